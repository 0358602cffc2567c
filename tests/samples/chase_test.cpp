#include "play.hpp"

using namespace test;

class ChaseTest : public QObject {
    Q_OBJECT

    Arcade arcade_;

private Q_SLOTS:
    void the_fox_covers_a_tenth_of_the_way_each_sixtieth_at_every_rate() {
        const auto states = arcade_.play_at_every_rate(
            "chase", "0.013 click 700 330\n0.113 report\n0.31 click 100 100\n0.5 report\n1.5 report");
        // 700 - 300 * 0.9^6
        VERIFY_STATE(states[0], "x=540.57 y=330.00 facing=right clip=walk step=1");
        VERIFY_STATE(states[1], "facing=left clip=walk");
        VERIFY_STATE(states[2], "clip=idle step=1");
        QVERIFY(std::abs(states[2].number("x") - 100) < 0.5);
    }

    void the_ghost_keeps_up_only_at_60_fps() {
        const QString script = "0 press G\n0 click 700 330\n0.167 report";
        const auto lead = [&](int fps) {
            const State state = arcade_.play("chase", script, fps)[0];
            return state.number("ghost_x") - state.number("x");
        };
        QVERIFY(lead(30) < -50 && std::abs(lead(60)) < 1 && lead(144) > 50);
    }

    void f_goes_from_30_to_60_to_144_and_back() {
        // The ghost counts the frames: it has 300 * 0.9^frames left to go.
        const auto frames_after = [&](int presses) {
            const QString script =
                QString{"0 press F\n"}.repeated(presses) + "0.1 press G\n0.1 click 700 330\n0.35 report";
            const double left = 700 - arcade_.play("chase", script, 30)[0].number("ghost_x");
            return std::log(left / 300) / std::log(0.9);
        };
        for (const auto& [presses, fps] : {std::pair{1, 60}, {2, 144}, {3, 30}})
            QVERIFY(std::abs(frames_after(presses) - 0.25 * fps) < 1.1);
    }
};

FLIPSHEET_SUITE(ChaseTest)
#include "chase_test.moc"
