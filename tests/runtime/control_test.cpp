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
