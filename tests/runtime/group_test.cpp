#include "allocations/allocations.hpp"
#include "art.hpp"
#include "clips.hpp"
#include "support/suite.hpp"

#include <random>

using namespace flipsheet;
using namespace test;

class GroupTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t red = 0xFFFF0000;
    static constexpr std::uint32_t green = 0xFF00FF00;
    static constexpr std::uint32_t blue = 0xFF0000FF;
    Scratch folder_;
    Screen screen_;

    /// Clips `red`, `green` and, on a second page, `blue` are squares of 8; `a` has an event on each step.
    fs::path export_squares(const std::string& frame_time = "100ms") {
        return write_atlas(
            folder_ / "squares.json",
            {{"r", Art{{8, 8}, red}}, {"g", Art{{8, 8}, green}}, {"b", Art{{8, 8}, blue}, {}, true, false, 1}},
            R"({"name": "red", "steps": [{"frame": "r"}]}, {"name": "green", "steps": [{"frame": "g"}]},
            {"name": "blue", "steps": [{"frame": "b"}]}, {"name": "a", "frame_time": ")" +
                frame_time + R"(", "steps": [
            {"frame": "r", "events": [{"name": "0"}], "boxes": [{"name": "hit", "rect": [0, 0, 8, 8]}]},
            {"frame": "g", "events": [{"name": "1"}]}, {"frame": "b", "events": [{"name": "2"}]}]})");
    }
    Sheet sheet_{screen_.renderer(), export_squares()};

private Q_SLOTS:
    void a_stale_new_or_foreign_handle_names_nothing() {
        Group group;
        Group other;
        const Handle foreign = other.add(sheet_, "red", {});
        const Handle old = group.add(sheet_, "red", {});
        QVERIFY(group.remove(old));
        QVERIFY(!group.find(Handle{}));
        const Handle in_its_place = group.add(sheet_, "green", {});
        for (const Handle handle : {old, foreign, Handle{}}) QVERIFY(!group.find(handle) && !group.remove(handle));
        QCOMPARE(group.find(in_its_place)->player.clip(), "green");
        group.clear();
        group.add(sheet_, "red", {});
        QVERIFY(!group.find(in_its_place));
        QCOMPARE(group.size(), 1U);
    }

    void an_unknown_clip_adds_nothing() {
        Group group;
        VERIFY_FAILS(group.add(sheet_, "pink", {}), "pink");
        QCOMPARE(group.size(), 0U);
    }

    void a_handler_may_add_and_remove_sprites() {
        Group group;
        const Handle first = group.add(sheet_, "a", {1, 0});
        const Handle second = group.add(sheet_, "a", {2, 0});
        const Handle third = group.add(sheet_, "a", {3, 0});
        const Sprite* kept = group.find(third);
        std::string heard;
        Handle added;
        group.advance(250ms, [&](Handle sprite, const Event& event) {
            heard += (sprite == first ? "first" : sprite == third ? "third" : "other") + event.name + " ";
            if (sprite != first || event.name != "1") return;
            group.remove(first);
            group.remove(second);
            for (int i = 0; i < 500; ++i) added = group.add(sheet_, "a", {});
        });
        QCOMPARE(heard, "first0 first1 third0 third1 third2 ");
        QCOMPARE(group.find(third), kept);
        QCOMPARE(group.find(added)->player.time(), Time{});
        int events = 0;
        group.advance(0ms, [&](Handle, const Event&) { ++events; });
        QCOMPARE(events, 500);
    }

    void a_handler_may_clear_the_group() {
        Group group;
        for (int i = 0; i < 3; ++i) group.add(sheet_, "a", {});
        int events = 0;
        group.advance(1s, [&](Handle, const Event&) {
            ++events;
            group.clear();
        });
        QCOMPARE(events, 1);
        QCOMPARE(group.draw(), 0U);
    }

    void layers_come_first_then_y_if_asked_then_the_order_of_adding() {
        Group group;
        const Handle low = group.add(sheet_, "red", {0, 2});
        const Handle high = group.add(sheet_, "green", {0, 0});
        const auto top = [&](bool by_y) {
            group.draw({.sort_by_y = by_y});
            return screen_.take().at(4, 4);
        };
        QCOMPARE(top(false), green);
        QCOMPARE(top(true), red);
        QCOMPARE(top(false), green);
        QVERIFY(group.set_layer(high, -1));
        QCOMPARE(top(false), red);
        group.set_layer(high, 1);
        QCOMPARE(top(true), green);
        group.find(high)->visible = false;
        QCOMPARE(top(true), red);
        *group.find(high) = {Player{sheet_.atlas(), "green"}, {0, 2}};
        group.set_layer(high, 0);
        group.remove(low);
        QVERIFY(!group.set_layer(low, 5));
        group.add(sheet_, "blue", {0, 2});
        QCOMPARE(top(true), blue);
    }

    void a_moving_camera_keeps_still_sprites_together() {
        Group group;
        group.add(sheet_, "red", {30.2, 10});
        group.add(sheet_, "red", {50.7, 10});
        for (int tenths = 0; tenths < 20; ++tenths) {
            group.draw({.camera = {tenths / 10.0, 4}});
            QCOMPARE(screen_.take().bounds(), (Rect{30 - (tenths + 5) / 10, 6, 29, 8}));
        }
    }

    void neighbours_that_share_a_page_take_one_call() {
        Group group;
        for (int i = 0; i < 100; ++i)
            group.add(sheet_, i % 2 == 0 ? "red" : "green", {i, i}, {.tint = {static_cast<Uint8>(i), 9, 9, 255}});
        QCOMPARE(group.draw(), screen_.opengl() ? 1U : 100U);
        group.add(sheet_, "blue", {});
        group.add(sheet_, "red", {});
        group.add(sheet_, "red", {}, {.blend = SDL_BLENDMODE_ADD});
        QCOMPARE(group.draw(), screen_.opengl() ? 4U : 103U);
        screen_.take();
    }

    void after_any_adding_and_removing_it_draws_like_one_sprite_at_a_time() {
        std::mt19937 engine{1};
        const auto layer_at = [](Vec2 at) { return static_cast<int>(at.x) % 3; };
        Group group;
        std::vector<Handle> alive;
        for (int round = 0; round < 40; ++round) {
            for (int change = 0; change < 60; ++change)
                if (engine() % 100 < (round < 20 ? 65U : 40U) || alive.empty()) {
                    const Vec2 at{engine() % 120, engine() % 120};
                    alive.push_back(group.add(sheet_, "a", at, {}, layer_at(at)));
                } else {
                    const auto gone = alive.begin() + static_cast<int>(engine() % alive.size());
                    QVERIFY(group.remove(*gone));
                    alive.erase(gone);
                }
            QCOMPARE(group.size(), alive.size());
            group.advance(70ms);
            if (round % 8 < 6) continue;
            std::vector<const Sprite*> sprites;
            sprites.reserve(alive.size());
            for (const Handle handle : alive) sprites.push_back(group.find(handle));
            std::stable_sort(sprites.begin(), sprites.end(), [&](const Sprite* a, const Sprite* b) {
                return std::pair{layer_at(a->position), a->position.y} <
                       std::pair{layer_at(b->position), b->position.y};
            });
            for (const Sprite* sprite : sprites) sheet_.draw(sprite->player, sprite->position);
            const Art one_by_one = screen_.take();
            group.draw({.sort_by_y = true});
            QCOMPARE(difference(screen_.take(), one_by_one), "");
        }
    }

    void sprites_follow_a_reload_and_restored_textures() {
        Sheet sheet{screen_.renderer(), export_squares()};
        Group group;
        const Handle sprite = group.add(sheet, "a", {});
        group.advance(120ms);
        export_squares("50ms");
        QVERIFY(sheet.reload() && sheet.restore_textures());
        group.advance(0ms, [](Handle, const Event&) { QFAIL("A reload fires nothing."); });
        QCOMPARE(group.find(sprite)->player.time(), Time{120ms});
        group.draw();
        QCOMPARE(screen_.take().at(4, 4), blue);
    }

    void only_adding_allocates() {
        Group group;
        std::vector<Handle> handles(300);
        for (int i = 0; i < 300; ++i) handles[i] = group.add(sheet_, "a", {i % 100, i * 7 % 100});
        group.draw();
        screen_.take();
        const std::size_t before = allocations();
        int hits = 0;
        for (const Handle handle : handles) {
            const Sprite& sprite = *group.find(handle);
            hits += Placed{sprite.player, sprite.position}.overlaps("hit", RectF{0, 0, 50, 50}) ? 1 : 0;
            sheet_.draw_debug(sprite.player, sprite.position);
        }
        group.advance(150ms, [&](Handle sprite, const Event&) {
            if (sprite == handles[7]) group.remove(sprite);
        });
        group.draw({.sort_by_y = true});
        group.clear();
        QCOMPARE(allocations(), before);
        QVERIFY(hits > 0);
        screen_.take();
    }

    void five_hundred_sorted_sprites_of_thirty_projects_take_one_call() {
        QStringList command{"export", "-o", "game.json"};
        const auto colour = [](int character) { return 0xFF000010 | static_cast<std::uint32_t>(character) << 19; };
        for (int i = 0; i < 30; ++i) {
            const std::string name = 'c' + std::to_string(i);
            write_file(folder_ / (name + ".tga"), encode(Art{{4, 4}, colour(i)}));
            command +=
                qt(write_file(folder_ / (name + ".flipsheet"), QString{R"({"format": "flipsheet-project", "version": 1,
                "sources": [{"id": "s", "kind": "sheet", "path": "%1.tga", "slicing": {"kind": "grid", "cell": [4, 4]}}],
                "clips": [{"name": "idle", "steps": [{"frame": "s:0"}]}, {"name": "run", "steps": [{"frame": "s:0"}]}]})"}
                                                                   .arg(name.c_str())
                                                                   .toStdString()));
        }
        const Outcome outcome = run("flipsheet", command, folder_.path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Sheet sheet{screen_.renderer(), folder_ / "game.json"};
        Group group;
        const auto place = [](int i) { return Vec2{2 + i / 20 * 5, 4 + i * 7 % 20 * 5}; };
        for (int i = 0; i < 500; ++i)
            QVERIFY(group.find(group.add(sheet, 'c' + std::to_string(i % 30) + "/idle", place(i)))->player.play("run"));
        screen_.take();
        QCOMPARE(group.draw({.sort_by_y = true}), screen_.opengl() ? 1U : 500U);
        const Art art = screen_.take();
        for (int i = 0; i < 500; ++i)
            QCOMPARE(art.at(static_cast<int>(place(i).x), static_cast<int>(place(i).y) - 1), colour(i % 30));
    }
};

FLIPSHEET_SUITE(GroupTest)
#include "group_test.moc"
