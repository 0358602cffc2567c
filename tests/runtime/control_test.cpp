// What a game asks of a player between updates.
#include "clips.hpp"
#include "support/suite.hpp"

using namespace flipsheet;
using namespace test;

namespace {

Atlas hero() {
    return atlas_of({clip_of("idle", 2), clip_of("run", 8), clip_of("walk", 4),
                     clip_of("attack", 3, {.repeat = 1, .then = "idle"}), clip_of("swing", 3, {.repeat = 1}),
                     clip_of("recover", 2, {.repeat = 1})});
}

}  // namespace

class ControlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void an_unknown_first_clip_is_an_error_that_lists_the_known_ones() {
        VERIFY_FAILS((Player{hero(), "Run"}), "no clip named \"Run\"; it has \"idle\", \"run\"");
    }

    void playing_an_unknown_clip_changes_nothing() {
        Player player{hero(), "run"};
        player.advance(250ms);
        QVERIFY(!player.play("fly"));
        QVERIFY(!player.play_in_phase("fly"));
        QCOMPARE(player.time(), Time{250ms});
        player.restart();
        QCOMPARE(showing(player), "run0");
    }

    void play_is_safe_to_call_every_frame() {
        for (const auto& [clip, end] : {std::pair{"run", "run5"}, {"attack", "idle0"}, {"swing", "swing2"}}) {
            Player player{hero(), "idle"};
            for (int i = 0; i < 50; ++i) {
                QVERIFY(player.play(clip));
                player.advance(10ms);
            }
            QCOMPARE(showing(player), end);
        }
    }

    void a_hero_attacks_twice_through_a_then_chain() {
        const QString attack = "attack0 attack1 attack2 finished:attack idle0 ";
        Player player{hero(), "idle"};
        player.play("attack");
        QCOMPARE(events_in(player.advance(350ms)), attack);
        player.restart();
        QCOMPARE(events_in(player.advance(350ms)), attack);
        player.play("idle");
        player.play("attack");
        QCOMPARE(events_in(player.advance(350ms)), attack);
        QVERIFY(!player.finished());
    }

    void a_clip_started_by_the_finish_handler_plays_whole() {
        Player player{hero(), "swing"};
        for (const Event& event : player.advance(1s))
            if (event.kind == Event::Kind::finished) player.play("recover");
        QCOMPARE(showing(player), "recover0");
        QVERIFY(!player.finished());
        QCOMPARE(events_in(player.advance(200ms)), "recover0 recover1 finished:recover ");
    }

    void seeking_fires_nothing() {
        Player player{hero(), "run"};
        player.seek(1130ms);
        QCOMPARE(showing(player), "run3");
        QVERIFY(player.advance(0ms).steps().empty());
        QCOMPARE(events_in(player.advance(70ms)), "run4 ");
        player.seek(0ms);
        QVERIFY(player.advance(0ms).empty());
    }

    void seeking_passes_the_end_and_comes_back() {
        Player player{hero(), "swing"};
        player.seek(1s);
        QVERIFY(player.finished());
        QVERIFY(player.advance(1s).empty());
        player.seek(150ms);
        QCOMPARE(events_in(player.advance(1s)), "swing2 finished:swing ");
    }

    void a_paused_player_stands_still() {
        Player player{hero(), "run"};
        player.advance(50ms);
        player.set_paused(true);
        QVERIFY(player.paused());
        QVERIFY(player.advance(1s).empty());
        player.set_paused(false);
        QCOMPARE(events_in(player.advance(50ms)), "run1 ");
    }

    void a_slow_speed_drops_no_remainder() {
        Player player{hero(), "run"};
        player.set_speed(1.0 / 3);
        for (int i = 0; i < 3000; ++i) player.advance(Time{1});
        QCOMPARE(player.time().count(), 1000);
    }

    void speed_is_kept_from_minus_600_to_600() {
        Player player{hero(), "run"};
        for (const auto& [asked, kept] :
             {std::pair{-1.0, -1.0}, {-qInf(), -600.0}, {qQNaN(), 0.0}, {1.5, 1.5}, {qInf(), 600.0}}) {
            player.set_speed(asked);
            QCOMPARE(player.speed(), kept);
        }
    }

    void backwards_a_loop_wraps_and_steps_fire_as_they_are_entered() {
        Player player = player_of(3);
        player.advance(150ms);
        player.set_speed(-1);
        QCOMPARE(events_in(player.advance(50ms)), "");
        QCOMPARE(events_in(player.advance(250ms)), "a0 looped:a a2 a1 ");
        QCOMPARE(player.time(), Time{150ms});
    }

    void backwards_a_clip_that_ends_stops_at_its_start_and_can_turn_again() {
        Player door = player_of(3, {.repeat = 1});
        door.advance(1s);
        door.set_speed(-1);
        QVERIFY(!door.finished());
        QCOMPARE(events_in(door.advance(300ms)), "a1 a0 finished:a ");
        QVERIFY(door.finished() && door.advance(1s).empty());
        QCOMPARE(door.progress(), 0.0);
        door.set_speed(1);
        QCOMPARE(events_in(door.advance(300ms)), "a1 a2 finished:a ");
    }

    void replay_starts_the_same_clip_again() {
        Player player = player_of(2, {.repeat = 1});
        player.advance(1s);
        QVERIFY(!player.replay("b") && player.finished());
        QVERIFY(player.replay("a"));
        QCOMPARE(events_in(player.advance(0s)), "a0 ");
    }

    void progress_is_the_part_of_the_length_that_has_played() {
        Player twice = player_of(4, {.repeat = 2});
        twice.advance(200ms);
        QCOMPARE(twice.length(), Time{800ms});
        QCOMPARE(twice.progress(), 0.25);
        twice.advance(1h);
        QCOMPARE(twice.progress(), 1.0);
        Player loop = player_of(4, {.direction = Direction::pingpong, .loop_from = 1});
        loop.advance(650ms);
        QCOMPARE(loop.length(), Time{500ms});
        QCOMPARE(loop.progress(), 0.5);
    }

    void a_state_that_does_not_fit_is_refused_and_changes_nothing() {
        static_assert(std::is_trivially_copyable_v<PlayerState> &&
                      std::has_unique_object_representations_v<PlayerState>);
        Player player = player_of(3, {.repeat = 1});
        player.advance(150ms);
        const PlayerState state = player.save();
        PlayerState late = state;
        late.time = Time{300ms}.count();
        for (const PlayerState& wrong : {PlayerState{}, late, player_of(4, {.repeat = 1}).save(), player_of(3).save(),
                                         Player{atlas_of({clip_of("b", 3, {.repeat = 1})}), "b"}.save()})
            QVERIFY(!player.restore(wrong) && player.save() == state);
    }

    void a_state_saved_by_another_process_is_restored() {
        Player player{atlas_of({clip_of("added since", 1), clip_of("a", 3)}), "added since"};
        QVERIFY(player.restore({0x6FDB89EA5D8DF805, 0x6FDB89EA5D8DF805, Time{150ms}.count(), 7'056'000}));
        QCOMPARE(showing(player), "a1");
    }

    void a_player_without_a_clip_is_blank_until_it_plays() {
        Player player{hero()};
        QVERIFY(player.clip().empty() && player.frame().rect.empty() && !player.play(""));
        QVERIFY(player.advance(1s).empty());
        QVERIFY(player.rebind(hero()) && player.play("run"));
        QCOMPARE(showing(player), "run0");
    }

    void a_switch_in_phase_from_a_finished_clip_stays_on_the_last_step() {
        const Atlas atlas = atlas_of({clip_of("left", 3, {.repeat = 1}), clip_of("right", 4, {.repeat = 1}),
                                      clip_of("twice", 2, {.repeat = 2}), clip_of("loop", 5)});
        Player player{atlas, "left"};
        player.advance(1s);
        for (const auto& [clip, last] : {std::pair{"right", "right3"}, {"twice", "twice1"}, {"left", "left2"}}) {
            QVERIFY(player.play_in_phase(clip));
            QVERIFY(player.advance(1s).empty() && player.finished());
            QCOMPARE(showing(player), last);
        }
        player.play_in_phase("loop");
        QCOMPARE(showing(player), "loop4");
    }

    void a_switch_in_phase_keeps_the_fraction_of_the_cycle() {
        Player player{hero(), "walk"};
        player.advance(530ms);
        QVERIFY(player.play_in_phase("run"));
        QCOMPARE(showing(player), "run2");
        QCOMPARE(player.time(), Time{260ms});
        QVERIFY(player.advance(0ms).empty());
    }

    void rebinding_keeps_the_clip_and_the_time_and_fires_nothing() {
        Player player{hero(), "run"};
        player.advance(550ms);
        const Atlas shorter = atlas_of({clip_of("other", 1), clip_of("run", 2)});
        QVERIFY(player.rebind(shorter));
        QCOMPARE(player.atlas(), shorter);
        QCOMPARE(showing(player), "run1");
        QVERIFY(player.advance(0ms).empty());
        player.play("run");
        QCOMPARE(player.time(), Time{550ms});
    }

    void rebinding_to_an_atlas_without_the_clip_keeps_the_old_one_playing() {
        Player player{hero(), "run"};
        player.advance(550ms);
        QVERIFY(!player.rebind(atlas_of({clip_of("idle", 2)})));
        QCOMPARE(events_in(player.advance(50ms)), "run6 ");
    }

    void rebinding_remembers_the_clip_that_was_asked_for() {
        Player player{hero(), "attack"};
        player.advance(400ms);
        QVERIFY(player.rebind(hero()));
        player.play("attack");
        QCOMPARE(showing(player), "idle1");
        player.restart();
        QCOMPARE(showing(player), "attack0");
    }

    void a_finished_clip_stays_finished_when_it_becomes_longer() {
        Player player{hero(), "swing"};
        player.advance(1s);
        QVERIFY(player.rebind(atlas_of({clip_of("swing", 6, {.repeat = 1})})));
        QVERIFY(player.finished());
        QCOMPARE(showing(player), "swing5");
    }

    void a_copy_of_a_player_goes_its_own_way() {
        Player player{hero(), "run"};
        Player copy = player;
        copy.advance(300ms);
        QCOMPARE(events_in(player.advance(0ms)), "run0 ");
        QCOMPARE(&copy.frame(), &player.atlas().frames()[3]);
    }
};

FLIPSHEET_SUITE(ControlTest)
#include "control_test.moc"
