#include "clips.hpp"
#include "support/suite.hpp"

#include <flipsheet/clock.hpp>

#include <random>

using namespace flipsheet;
using namespace test;

class ClockTest : public QObject {
    Q_OBJECT

    /// Frame times of a display, measured with up to 0.3 ms of error at each end.
    static std::vector<Time> jittery(double rate, int count) {
        std::mt19937 engine{3};
        std::vector<Time> frames;
        Time last{};
        for (int i = 1; i <= count; ++i) {
            const double error = (static_cast<double>(engine() % 601) - 300) * 1e-6;
            const Time now = to_time(std::chrono::duration<double>{i / rate + error});
            frames.push_back(now - last);
            last = now;
        }
        return frames;
    }

    static int steps_skipped(const std::vector<Time>& frames, Clock clock) {
        Player player = player_of(100, {.frame_time = {60, TimeSpec::Unit::fps}});
        int skipped = 0;
        for (const Time frame : frames) {
            const std::size_t before = player.step();
            player.advance(clock.tick(frame));
            skipped += (player.step() + 100 - before) % 100 > 1 ? 1 : 0;
        }
        return skipped;
    }

private Q_SLOTS:
    void a_60_fps_clip_skips_no_step_under_jitter() {
        const auto frames = jittery(60, 6000);
        QVERIFY(steps_skipped(frames, Clock{0}) > 1200);
        QCOMPARE(steps_skipped(frames, Clock{60}), 0);
    }

    void it_never_drifts_whatever_the_real_rate() {
        for (const double rate : {23.0, 30.0, 50.0, 59.94, 60.0, 60.1, 75.0, 144.0, 1000.0}) {
            Clock clock{60};
            Time behind{};
            for (const Time frame : jittery(rate, 20'000)) {
                const Time dt = clock.tick(frame);
                behind += frame - dt;
                QVERIFY(dt >= Time::zero() && std::chrono::abs(behind) <= Time{1s} / 240);
            }
        }
    }

    void a_missed_refresh_is_two_periods() { QCOMPARE(Clock{60}.tick(33.1ms), Time{1s} / 30); }

    void a_stall_is_capped_and_never_made_up() {
        Clock clock{60, 100ms};
        QCOMPARE(clock.tick(1h), Time{100ms});
        QCOMPARE(clock.tick(16.5ms), Time{1s} / 60);
        QCOMPARE(clock.tick(-1s), Time{});
        clock.set_rate(2);
        QCOMPARE(clock.tick(501ms), Time{500ms});
    }

    void it_measures_from_its_first_tick() {
        Clock clock{0};
        QCOMPARE(clock.tick(), Time{});
        QTest::qSleep(20);
        QVERIFY(clock.tick() >= 15ms);
    }
};

FLIPSHEET_SUITE(ClockTest)
#include "clock_test.moc"
