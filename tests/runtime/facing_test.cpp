// Sets, flags and the names of characters.
#include "allocations/allocations.hpp"
#include "clips.hpp"
#include "support/suite.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

using namespace flipsheet;
using namespace test;

static_assert(sizeof(Player) <= 64, "a crowd advances as fast as its players can be read");

class FacingTest : public QObject {
    Q_OBJECT

    /// Adds a set with a clip of four steps for every `stride`th facing. `then` is another such set.
    static void add_set(AtlasData& data, const std::string& name, std::size_t stride, int repeat = 0,
                        const std::string& then = {}) {
        ClipSet set{name};
        for (std::size_t i = 0; i < facing_count; i += stride) {
            const std::string side = '_' + std::string{facing_names[i]};
            set.clips[i] = name + side;
            data.clips.push_back(
                clip_of(name + side, 4, {.repeat = repeat, .then = then.empty() ? then : then + side}));
        }
        data.sets.push_back(set);
    }
    static AtlasData hero() {
        AtlasData data{.frames = {{"a"}, {"b"}, {"c"}, {"d"}}};
        add_set(data, "walk", 2);
        add_set(data, "fly", 1);
        add_set(data, "slide", 4);
        add_set(data, "hit", 2, 1, "walk");
        add_set(data, "fall", 2, 1);
        return data;
    }
    static Clip& clip_in(AtlasData& data, const std::string& name) {
        return *std::find_if(data.clips.begin(), data.clips.end(), [&](const Clip& clip) { return clip.name == name; });
    }
    const Atlas atlas_{hero()};

private Q_SLOTS:
    void any_set_shows_its_facing_that_is_nearest_to_any_vector() {
        std::mt19937 random{1};
        for (unsigned sides = 1; sides < 256; ++sides) {
            AtlasData data = hero();
            for (std::size_t i = 0; i < facing_count; ++i)
                if ((sides >> i & 1) == 0) data.sets[1].clips[i].clear();
            Player player{Atlas{std::move(data)}, "fly"};
            for (int turn = 0; turn < 20; ++turn) {
                const double angle = (static_cast<double>(random() % 360) + 0.25) * std::numbers::pi / 180;
                const auto closeness = [&](unsigned i) {
                    return std::cos(angle - i * std::numbers::pi / 4) + 3 * (sides >> i & 1);
                };
                unsigned best = 0;
                for (unsigned i = 1; i < facing_count; ++i) best = closeness(i) > closeness(best) ? i : best;
                player.face({std::cos(angle) * 7, std::sin(angle) * 7});
                QCOMPARE(player.clip(), std::string{"fly_"}.append(facing_names[best]));
                QVERIFY(player.facing() == static_cast<Facing>(best));
            }
        }
    }

    void halfway_between_two_facings_it_keeps_the_one_it_had() {
        Player player{atlas_, "walk"};
        QCOMPARE(player.clip(), "walk_down");
        const auto after = [&](Vec2 direction) {
            player.face(direction);
            return player.clip();
        };
        QCOMPARE(after({1, 1}), "walk_down");
        QCOMPARE(after({1, 0}), "walk_right");
        QCOMPARE(after({1, 1}), "walk_right");
        QCOMPARE(after({1, -1}), "walk_right");
        QCOMPARE(after({-1, -1}), "walk_up");
        QCOMPARE(after({0, 0}), "walk_up");
        QCOMPARE(after({NAN, 1}), "walk_up");
        player.play("slide");
        for (const int x : {-1, 1}) {
            const std::string side = after({x, 0});
            for (const int y : {1, -1, -1, 1}) QCOMPARE(after({0, y}), side);
        }
    }

    void turning_at_every_update_changes_no_step_or_event_and_allocates_nothing() {
        std::mt19937 random{2};
        for (const double speed : {1.0, 0.37, -1.3})
            for (const char* name : {"walk", "hit", "fall"}) {
                Player turning{atlas_, name};
                turning.set_speed(speed);
                Player steady = turning;
                for (int update = 0; update < 60; ++update) {
                    const std::size_t before = allocations();
                    turning.play(name);
                    turning.face(static_cast<Facing>(random() % 4 * 2));
                    QCOMPARE(allocations(), before);
                    const QString side =
                        QString::fromUtf8(facing_names[static_cast<std::size_t>(turning.facing())].data());
                    const Time dt{random() % 30'000'000};
                    QCOMPARE(events_in(turning.advance(dt)).replace(side, "down"), events_in(steady.advance(dt)));
                    QVERIFY(turning.time() == steady.time() && turning.finished() == steady.finished());
                }
            }
    }

    void the_facing_lasts_into_the_next_set_and_the_clip_that_follows_turns() {
        Player player{atlas_};
        player.face(Facing::left);
        QVERIFY(player.play("hit") && player.clip() == "hit_left");
        player.advance(550ms);
        player.face(Facing::up);
        QVERIFY(player.play("hit"));
        QCOMPARE(showing(player), "walk_up1");
        player.restart();
        QCOMPARE(showing(player), "hit_up0");
    }

    void turning_to_a_shorter_clip_still_gives_its_notice() {
        AtlasData data = hero();
        clip_in(data, "fall_up").steps.resize(1);
        Player player{Atlas{std::move(data)}, "fall"};
        player.advance(350ms);
        player.face(Facing::up);
        QCOMPARE(events_in(player.advance(1ms)), "finished:fall_up ");
    }

    void a_clip_asked_for_by_its_own_name_wins_and_does_not_turn() {
        AtlasData data = hero();
        data.clips.push_back(clip_of("fly", 1));
        Player player{Atlas{std::move(data)}, "fly"};
        QCOMPARE(player.clip(), "fly");
        player.play("walk_left");
        player.face(Facing::right);
        QVERIFY(player.clip() == "walk_left" && player.facing() == Facing::left);
        QVERIFY(!atlas_.find_clip("walk"));
    }

    void a_state_and_a_rebind_carry_the_set_and_the_facing() {
        Player player{atlas_, "walk"};
        player.face({-1, -0.6});
        player.advance(250ms);
        AtlasData data = hero();
        std::reverse(data.clips.begin(), data.clips.end());
        std::reverse(data.sets.begin(), data.sets.end());
        Player restored{Atlas{std::move(data)}};
        QVERIFY(restored.restore(player.save()) && player.rebind(restored.atlas()));
        for (Player* each : {&player, &restored}) {
            QVERIFY(each->play("walk"));
            QCOMPARE(showing(*each), "walk_left2");
            each->play("fly");
            QCOMPARE(each->clip(), "fly_up_left");
        }
    }

    void a_short_name_means_the_players_own_character() {
        AtlasData data{.frames = hero().frames, .characters = {"hero", "bat"}};
        add_set(data, "hero/walk", 2);
        for (const char* name : {"hero/run", "bat/run", "bat/bite"}) data.clips.push_back(clip_of(name, 4));
        Player player{Atlas{std::move(data)}, "hero/run"};
        player.advance(100ms);
        const std::size_t before = allocations();
        QVERIFY(player.play("run") && player.step() == 1 && !player.play("bite"));
        QVERIFY(player.play("walk") && player.clip() == "hero/walk_down" && player.character() == "hero");
        QVERIFY(player.play("bat/bite") && player.play("run") && player.clip() == "bat/run" && !player.play("walk"));
        QCOMPARE(allocations(), before);
    }

    void a_flag_holds_over_its_steps() {
        AtlasData data = hero();
        Clip& clip = clip_in(data, "walk_down");
        clip.steps[1].flags = clip.steps[2].flags = {{"loud"}, {"cancel"}};
        clip.ground_speed = 40;
        Player player{Atlas{std::move(data)}, "walk"};
        QCOMPARE(player.ground_speed(), 40.0F);
        for (const bool set : {false, true, true, false}) {
            QVERIFY(player.flag("cancel") == set && !player.flag("other"));
            player.advance(100ms);
        }
    }

    void a_set_that_contradicts_the_clips_is_refused() {
        const auto with = [](const ClipSet& set) {
            AtlasData data = hero();
            data.sets.push_back(set);
            return Atlas{std::move(data)};
        };
        VERIFY_FAILS(with({"swim", {"swim_right"}}), R"(set "swim": "swim_right" is no clip)");
        VERIFY_FAILS(with({"swim", {"walk"}}), "is no clip");
        VERIFY_FAILS(with({"swim"}), "it has no clips");
        VERIFY_FAILS(with({"walk", {"walk_up"}}), "two sets");
    }
};

FLIPSHEET_SUITE(FacingTest)
#include "facing_test.moc"
