// The hero starts at (90, 288), on flat ground that ends at x = 396.
#include "play.hpp"

using namespace test;

class PlatformerTest : public QObject {
    Q_OBJECT

    Arcade arcade_;

    QList<State> play(const QString& script) { return arcade_.play_at_every_rate("platformer", script); }

    /// Reports just after each of the first steps.
    static QString each_step(int count) {
        QString script;
        for (int step = 1; step <= count; ++step) script += QString{"\n%1 report"}.arg(step / 60.0 + 0.001);
        return script;
    }
    static double extreme(const QList<State>& states, const QString& name, double sign) {
        double most = -1e9;
        for (const State& state : states) most = std::max(most, sign * state.number(name));
        return sign * most;
    }

private Q_SLOTS:
    void it_runs_at_240_with_footsteps_and_is_drawn_between_steps() {
        const auto states = play("0 down Right\n1 report\n1.0125 report\n1.02 up Right\n1.1 report");
        VERIFY_STATE(states[0], "x=330 drawn_x=326.00 clip=run footsteps=4");
        VERIFY_STATE(states[1], "x=330 drawn_x=329.00");
        VERIFY_STATE(states[2], "clip=idle");
    }

    void a_held_jump_is_105_high_with_space_or_up() {
        for (const QString key : {"Space", "Up"}) {
            const auto states = play("0 down " + key + each_step(50));
            QCOMPARE(extreme(states, "y", -1), 288 - 105);
            QCOMPARE(extreme(states, "vy", 1), 720);
            QStringList clips;
            for (const State& state : states) clips += state["clip"];
            clips.removeDuplicates();
            QCOMPARE(clips.join(' '), "jump fall land idle");
            VERIFY_STATE(states.back(), "jumps=1 y=288");
        }
    }

    void letting_go_cuts_the_rise_to_240() {
        const auto states = play("0 down Space\n0.051 up Space" + each_step(20));
        VERIFY_STATE(states[2], "vy=-720");
        VERIFY_STATE(states[3], "vy=-240");
        QCOMPARE(extreme(states, "y", -1), 288 - (14 + 13 + 12) - (4 + 3 + 2 + 1));
    }

    void a_press_up_to_100_ms_before_landing_jumps_and_an_earlier_one_does_not() {
        const QString jump = "0 down Space\n0.3 up Space\n";
        const auto landing = play(jump + "0.499 report\n0.5 report");
        VERIFY_STATE(landing[0], "grounded=0");
        VERIFY_STATE(landing[1], "grounded=1");
        VERIFY_STATE(play(jump + "0.4 down Space\n0.6 report")[0], "jumps=2 grounded=0");
        VERIFY_STATE(play(jump + "0.399 down Space\n0.6 report")[0], "jumps=1 grounded=1");
    }

    void a_press_up_to_100_ms_after_an_edge_jumps_and_a_later_one_does_not() {
        // It last stands at 1.3 s.
        VERIFY_STATE(play("0 down Right\n1.4 down Space\n1.45 report")[0], "jumps=1");
        const auto late = play("0 down Right\n1.401 down Space\n1.45 report\n1.9 up Right\n2 report");
        VERIFY_STATE(late[0], "jumps=0 clip=fall");
        VERIFY_STATE(late[1], "setbacks=1 y=288");
        VERIFY_STATE(play("0 press Space\n0.05 down Space\n0.1 report")[0], "jumps=1");
    }

    void the_attack_hits_only_through_its_box_and_only_ahead() {
        // It stops at x = 518 under the bricks, and the slime comes from the right.
        const QString wait = "0 down Right\n1.35 down Space\n1.38 up Space\n1.79 up Right\n";
        VERIFY_STATE(play(wait + "3.5 press X\n4.2 report")[0], "slimes=1 setbacks=0");
        VERIFY_STATE(play(wait + "2.5 press X\n4.2 report")[0], "slimes=2 setbacks=1");
        VERIFY_STATE(play(wait + "3 down Left\n3.02 up Left\n3.5 press X\n4.2 report")[0], "slimes=2 setbacks=1");
    }

    void it_stretches_to_jump_squashes_to_land_and_flashes_when_sent_back() {
        const auto jump = arcade_.play("platformer", "0 down Space\n0.02 report\n0.5 report\n1 report", 30);
        VERIFY_STATE(jump[0], "stretch=1.25");
        VERIFY_STATE(jump[1], "stretch=0.75");
        VERIFY_STATE(jump[2], "stretch=1.00 flash=0.0");
        const auto fall = arcade_.play("platformer", "0 down Right\n1.9 up Right\n2 report\n2.1 report", 30);
        QVERIFY(extreme(fall, "flash", 1) > 0.3);
    }

    void it_attacks_twice() {
        const auto states = play("0 press X\n0.2 press X\n0.5 report\n0.6 press X\n0.7 report");
        VERIFY_STATE(states[0], "clip=idle");
        VERIFY_STATE(states[1], "clip=attack step=1");
    }

    void the_level_can_be_won_with_every_coin_and_played_again() {
        const QString demo = QString::fromStdString(read_file(in_repository("samples/platformer/demo.txt")));
        const auto states = play(demo + "9.1 press R\n9.2 report");
        VERIFY_STATE(states[0], "won=1 coins=12 setbacks=0 clip=cheer");
        VERIFY_STATE(states[1], "won=0 coins=0 slimes=2 x=90");
    }
};

FLIPSHEET_SUITE(PlatformerTest)
#include "platformer_test.moc"
