#include "play.hpp"

using namespace test;

class FirefliesTest : public QObject {
    Q_OBJECT

    Arcade arcade_;

private Q_SLOTS:
    void the_child_turns_in_mid_stride_and_mid_swing_at_every_rate() {
        const auto states = arcade_.play_at_every_rate(
            "fireflies",
            "0 press Space\n0 down Up\n0.1 report\n0.1 up Up\n0.1 down Right\n0.11 report\n0.11 up Right\n"
            "0.2 press Space\n0.27 report\n0.27 down Left\n0.28 report\n0.28 up Left\n0.45 report");
        // 70 px/s at 1.3 times the clip's speed.
        VERIFY_STATE(states[0], "x=226.0 y=190.9 clip=kid/walk_up step=1");
        VERIFY_STATE(states[1], "clip=kid/walk_right step=1");
        VERIFY_STATE(states[2], "clip=kid/swing_right step=1 catching=1 net_angle=-35 net_flipped=0");
        VERIFY_STATE(states[3], "clip=kid/swing_left step=1 catching=1 net_angle=35 net_flipped=1");
        VERIFY_STATE(states[4], "step=4 catching=0");
    }

    void a_round_wins_a_hat_and_ends_in_the_dialog() {
        QString script = "0 down Right\n0.5 report\n0.5 up Right\n0.5 press Space\n";
        const std::array keys{"Right", "Up", "Left", "Left", "Down", "Down", "Right", "Right", "Up", "Left"};
        for (int i = 0; i < 40; ++i)
            script +=
                QString{"%1 down %2\n%3 up %2\n"}.arg(0.5 + 1.5 * i).arg(keys[i % keys.size()]).arg(1.9 + 1.5 * i);
        for (int i = 0; i < 150; ++i) script += QString{"%1 press Space\n"}.arg(1 + 0.4 * i);
        const auto states = arcade_.play("fireflies", script + "30.5 report\n62 report\n62 press Space\n63 report", 1);
        VERIFY_STATE(states[0], "x=226.0 hat= zoom=6.0");
        VERIFY_STATE(states[1], "left=30.0 zoom=3.0 toads=3");
        VERIFY_STATE(states[2], "left=0.0 zoom=6.0 best=" + states[2]["score"]);
        QVERIFY2(states[2].number("score") >= 15 && !states[2]["hat"].isEmpty(), qPrintable(states[2].line));
        QVERIFY(states[2].number("swats") > 0);
        VERIFY_STATE(states[3], "left=59.0 score=0 hat= toads=0 best=" + states[2]["score"]);
    }

    void a_toad_bumps_a_child_who_stands_still() {
        const State state = arcade_.play("fireflies", "0 press Space\n14 report", 1)[0];
        QVERIFY2(state.number("bumps") > 0 && state["score"] == "0", qPrintable(state.line));
    }
};

FLIPSHEET_SUITE(FirefliesTest)
#include "fireflies_test.moc"
