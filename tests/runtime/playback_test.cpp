// Which step shows when, and what an update reports.
#include "clips.hpp"
#include "support/suite.hpp"

using namespace flipsheet;
using namespace test;
using enum Direction;

class PlaybackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void each_direction_loops_in_its_order() {
        QCOMPARE(sequence(player_of(3), 7), "ABCABCA");
        QCOMPARE(sequence(player_of(3, {.direction = reverse}), 7), "CBACBAC");
        QCOMPARE(sequence(player_of(3, {.direction = pingpong}), 9), "ABCBABCBA");
        QCOMPARE(sequence(player_of(3, {.direction = pingpong_reverse}), 9), "CBABCBABC");
    }

    void repeat_counts_one_way_passes() {
        QCOMPARE(sequence(player_of(3, {.repeat = 2}), 8), "ABCABCcc");
        QCOMPARE(sequence(player_of(3, {.direction = reverse, .repeat = 1}), 5), "CBAaa");
        QCOMPARE(sequence(player_of(3, {.direction = pingpong, .repeat = 1}), 4), "ABCc");
        QCOMPARE(sequence(player_of(3, {.direction = pingpong, .repeat = 2}), 6), "ABCBAa");
        QCOMPARE(sequence(player_of(3, {.direction = pingpong, .repeat = 3}), 8), "ABCBABCc");
        QCOMPARE(sequence(player_of(2, {.direction = pingpong, .repeat = 2}), 4), "ABAa");
    }

    void ping_pong_with_one_step_plays_forward() {
        QCOMPARE(sequence(player_of(1, {.direction = pingpong, .repeat = 3}), 4), "AAAa");
        QCOMPARE(sequence(player_of(3, {.direction = pingpong, .repeat = 2, .loop_from = 2}), 5), "ABCCc");
    }

    void loop_from_is_a_position_in_play_order() {
        QCOMPARE(sequence(player_of(4, {.loop_from = 2}), 8), "ABCDCDCD");
        QCOMPARE(sequence(player_of(4, {.direction = reverse, .repeat = 2, .loop_from = 1}), 8), "DCBACBAa");
        QCOMPARE(sequence(player_of(4, {.direction = pingpong, .loop_from = 1}), 10), "ABCDCBCDCB");
    }

    void a_step_shows_up_to_but_not_including_its_end() {
        Clip clip = clip_of("a", 3);
        clip.steps[0].hold = parse_hold("x2");
        clip.steps[1].hold = parse_hold("110ms");
        Player player{atlas_of({clip}), "a"};
        for (const auto& [length, step] : {std::pair{200ms, "a0"}, {110ms, "a1"}, {100ms, "a2"}, {200ms, "a0"}}) {
            QCOMPARE(showing(player), step);
            QCOMPARE(player.time_left_in_step(), Time{length});
            player.advance(length - Time{1});
            QCOMPARE(showing(player), step);
            player.advance(Time{1});
        }
    }

    void a_clip_finishes_when_its_last_step_is_over_and_holds_it() {
        Player player = player_of(3, {.frame_time = {200}, .repeat = 1});
        QCOMPARE(events_in(player.advance(599ms)), "a0 a1 a2 ");
        QVERIFY(!player.finished());
        QCOMPARE(events_in(player.advance(1ms)), "finished:a ");
        QVERIFY(player.finished());
        QVERIFY(player.advance(1h).empty());
        QCOMPARE(showing(player), "a2");
        QCOMPARE(player.time(), Time{600ms});
        QCOMPARE(player.time_left_in_step(), Time{});
    }

    void a_lagging_update_gives_every_event_and_step_that_it_passed() {
        Player player = player_of(4, {.frame_time = {50}});
        player.advance(0ms);
        const Passed passed = player.advance(170ms);
        QCOMPARE(events_in(passed), "a1 a2 a3 ");
        QCOMPARE(steps_in(passed), "a1 a2 a3 ");
        QCOMPARE(showing(player), "a3");
        QCOMPARE(passed.steps().begin()->frame, &player.atlas().frames()[1]);
        QCOMPARE(passed.steps().begin()->step, &player.atlas().clips()[0].steps[1]);
    }

    void a_lagging_one_shot_reaches_its_last_step_and_finishes_once() {
        Player player = player_of(5, {.frame_time = {20}, .repeat = 1});
        QCOMPARE(events_in(player.advance(500ms)), "a0 a1 a2 a3 a4 finished:a ");
        QCOMPARE(showing(player), "a4");
    }

    void notices_come_before_the_next_steps_events() {
        Player player{atlas_of({clip_of("a", 2, {.repeat = 2, .then = "b"}), clip_of("b", 1)}), "a"};
        QCOMPARE(events_in(player.advance(500ms)), "a0 a1 looped:a a0 a1 finished:a b0 looped:b b0 ");
    }

    void an_event_carries_its_value_clip_and_step() {
        Clip clip = clip_of("a", 3, {.direction = reverse});
        clip.steps[2].events = {{"footstep", "left"}, {"dust"}};
        Player player{atlas_of({clip}), "a"};
        const Passed passed = player.advance(0ms);
        QCOMPARE(events_in(passed), "footstep dust ");
        QCOMPARE(passed.begin()->value, "left");
        QCOMPARE(passed.begin()->clip, "a");
        QCOMPARE(passed.begin()->step, 2U);
        QVERIFY(player.advance(0ms).empty());
    }

    void the_next_clip_gets_the_leftover_time_and_only_the_last_one_finishes() {
        Player player{atlas_of({clip_of("a", 2, {.repeat = 1, .then = "b"}), clip_of("b", 3, {.repeat = 1})}), "a"};
        player.advance(330ms);
        QCOMPARE(showing(player), "b1");
        QCOMPARE(player.time(), Time{130ms});
        QVERIFY(!player.finished());
        player.advance(170ms);
        QVERIFY(player.finished());
    }

    void what_was_passed_outlives_a_new_clip_the_player_and_the_atlas() {
        Passed passed;
        {
            Player player{atlas_of({clip_of("a", 3), clip_of("b", 2)}), "a"};
            passed = player.advance(200ms);
            player.play("b");
            player.advance(1s);
            player.rebind(atlas_of({clip_of("b", 1)}));
        }
        QCOMPARE(events_in(passed), "a0 a1 a2 ");
        QCOMPARE(events_in(passed), "a0 a1 a2 ");
    }

    void the_rate_of_updates_does_not_change_the_speed() {
        const auto steps_passed = [](Player player, int rate, int updates) {
            std::ptrdiff_t count = 0;
            player.advance(0s);
            for (int i = 0; i < updates; ++i) {
                const auto steps = player.advance(std::chrono::duration<double>{1.0 / rate}).steps();
                count += std::distance(steps.begin(), steps.end());
            }
            return count;
        };
        for (const int rate : {30, 60, 144})
            QCOMPARE(steps_passed(player_of(4, {.frame_time = {50}}), rate, 10 * rate + 1), 200);
        for (const int rate : {60, 240})
            QCOMPARE(steps_passed(player_of(4, {.frame_time = parse_frame_time("8fps")}), rate, rate), 8);
    }

    void an_hour_at_any_rate_ends_on_the_exact_step() {
        for (const int rate : {15, 24, 30, 60, 144}) {
            Player even = player_of(7, {.frame_time = parse_frame_time("12fps")});
            Player odd = player_of(13, {.frame_time = {70}, .direction = pingpong});
            for (int i = 0; i < 3600 * rate; ++i) {
                even.advance(std::chrono::duration<double>{1.0 / rate});
                odd.advance(std::chrono::duration<double>{1.0 / rate});
            }
            QCOMPARE(even.step(), 3600U * 12 % 7);
            QCOMPARE(even.time_left_in_step(), Time{1s} / 12);
            // 51,428 steps and 40 ms: 20 steps into a period of 24, so on the way back.
            QCOMPARE(odd.step(), 4U);
            QCOMPARE(odd.time_left_in_step(), Time{30ms});
        }
    }

    void years_in_one_update_land_exactly_also_on_a_ring_of_clips() {
        const Atlas atlas =
            atlas_of({clip_of("in", 1, {.repeat = 1, .then = "a"}), clip_of("a", 2, {.repeat = 2, .then = "b"}),
                      clip_of("b", 6, {.repeat = 1, .then = "a"})});
        Player player{atlas, "in"};
        player.advance(std::chrono::years{50} + 730ms);
        QCOMPARE(showing(player), "b2");
        QCOMPARE(player.time(), Time{230ms});
    }

    void centuries_of_playing_do_not_overflow() {
        for (const double speed : {1.0, 600.0}) {
            Player player = player_of(5);
            player.set_speed(speed);
            for (int i = 1; i <= 20; ++i) {
                player.advance(std::chrono::years{100} / static_cast<int>(speed) + 1s);
                player.advance(std::chrono::hours::max());
                QVERIFY(player.time() > 0s && player.time() < forever + 1s);
                QVERIFY(player.time_left_in_step() > 0s && player.time_left_in_step() <= 100ms);
            }
        }
    }
};

FLIPSHEET_SUITE(PlaybackTest)
#include "playback_test.moc"
