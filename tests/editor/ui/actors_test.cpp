// The Stage tab: its actors, their blows and the ground.
#include "core/edits/looks.hpp"
#include "core/image/animation.hpp"
#include "duel.hpp"

#include <QMenu>
#include <QPainter>
#include <QTabBar>

#include <random>

namespace test {

class ActorsTest : public QObject {
    Q_OBJECT

    static QImage painted(const ui::Show& show, flipsheet::Time time) {
        QImage picture{240, 120, QImage::Format_RGB32};
        QPainter painter{&picture};
        show.paint(painter, picture.rect(), {3, 0, 0, 3, 120, 80}, time);
        return picture;
    }

    /// The orc's two steps of 100 ms, with a footstep on the second.
    static void start_walking(Duel& editor, const std::string& name) {
        editor.session().select_clips({"orc/idle"}, "orc/idle");
        editor.session().edit("Name", [&](core::Project& project) { core::rename_clip(project, "orc/idle", name); });
        editor.change_clip([](core::ProjectClip& clip) { clip.steps[1].events = {{"footstep"}}; });
        editor.key("Ctrl+5");
    }

private Q_SLOTS:
    void a_hit_box_is_drawn_tried_and_recorded_in_at_most_15_actions() {
        Duel editor;
        editor.actions = 0;
        editor.click(editor.on_card(4));
        editor.click(editor.on_card(5), Qt::ShiftModifier);
        editor.menu("tab_4");
        editor.click("tool_box");
        editor.drag(editor.on_stage(1, -12), editor.on_stage(8, -6));
        editor.enter("hit");
        editor.click("add_actor");
        QCOMPARE(editor.verdict(), "At 60 FPS: | start-up 16 · active 8 · recovery 4 | hits orc at 267 ms");
        editor.answer({qt(editor.folder / "blow.gif")});
        editor.click("record");
        qInfo("%d actions", editor.actions);
        QVERIFY(editor.actions <= 15);
        QCOMPARE(editor.window.size(), QSize(1280, 720));

        for (std::size_t i = 0; i < 7; ++i)
            QCOMPARE(editor.clip().steps[i].boxes,
                     (std::vector<flipsheet::Box>(i == 4 || i == 5 ? 1 : 0, {"hit", {9, 4, 7, 6}})));
        // The blow is marked, in the recording, for just the time of those steps.
        const QPoint edge = editor.view().to_view().map(QPointF{3, -9}).toPoint() + QPoint{1, 0};
        double total = 0;
        double marked = 0;
        core::decode_gif(read_file(editor.folder / "blow.gif"), [&](const core::Image& picture, double lasts) {
            total += lasts;
            if (std::abs(core::channel(picture.row(edge.y())[edge.x()], 2) - ui::theme().text.blue()) < 8)
                marked += lasts;
            return true;
        });
        QCOMPARE(total, 470);
        QCOMPARE(marked, 130);
    }

    void a_plain_sheet_has_no_stage_until_it_is_asked_for() {
        Editor editor{{{0, 1}}};
        auto& tabs = editor.find<QTabBar>("tabs");
        QVERIFY(!tabs.isTabVisible(4));
        editor.key("Shift+A");
        QCOMPARE(tabs.currentIndex(), 4);
        const ui::Actors& actors = editor.find<ui::ActorsView>("actors").cast().show()->actors();
        QCOMPARE(actors.at(1).name, "row0 2");
        QVERIFY(actors.at(1).flip && actors.at(1).place.x() > 6);
        QCOMPARE(editor.window.size(), QSize(1280, 720));
        editor.key("Ctrl+1");
        QVERIFY(tabs.isTabVisible(4));
    }

    void actors_are_moved_by_mouse_and_keys_and_the_project_stays_as_it_was() {
        Duel editor;
        editor.give_hit_box({5, 6});
        const core::Project before = editor.project();
        const int steps = editor.history().count();
        editor.key("Shift+A");
        QCOMPARE(editor.actor(1).place, QPoint(6, 0));
        editor.drag(editor.on_stage(9, -6), editor.on_stage(14, -6) + QPoint{0, 5});
        QCOMPARE(editor.actor(1).place, QPoint(11, 0));
        VERIFY_HAS(editor.verdict(), "misses orc");  // The boxes only touch.
        editor.key("Alt+Left");
        VERIFY_HAS(editor.verdict(), "hits orc at 267 ms");
        editor.key("Shift+Up");
        QCOMPARE(editor.actor(1).place, QPoint(10, -1));
        editor.press_and_move(editor.on_stage(12, -6), editor.on_stage(18, -12));
        editor.key("Escape");
        editor.release(editor.on_stage(18, -12));
        QCOMPARE(editor.actor(1).place, QPoint(10, -1));
        editor.key("Ctrl+Shift+F");
        QVERIFY(!editor.actor(1).flip);
        editor.enter("actor_place", "-9, 0");
        editor.key("S");
        editor.click("flip_actor");
        QVERIFY(editor.session().view().flip);
        VERIFY_HAS(editor.verdict(), "hits orc");
        editor.drag(editor.on_stage(2, -6), editor.on_stage(7, -6));
        QCOMPARE(editor.actor(0).place, QPoint(5, 0));
        editor.key("Del");
        QCOMPARE(editor.show().actors().size(), 2U);
        editor.choose("actor", 1);
        editor.choose("actor_clip", 0);
        QCOMPARE(editor.actor(1).name, "hero 2");
        VERIFY_HAS(editor.verdict(), "hero 2 has no hurt box");
        editor.click(editor.on_stage(-11, -6));
        editor.key("Del");
        QCOMPARE(editor.show().actors().size(), 1U);
        QVERIFY(editor.project() == before);
        QCOMPARE(editor.history().count(), steps);
    }

    void a_box_is_drawn_where_the_first_actor_stands_and_del_removes_it() {
        Duel editor;
        editor.key("Ctrl+5");
        editor.enter("actor_place", "4, -2");
        editor.click("flip_actor");
        editor.click("tool_box");
        editor.drag(editor.on_stage(-4, -14), editor.on_stage(3, -8));
        editor.enter("hit");
        QCOMPARE(editor.step().boxes.at(0).rect, (flipsheet::RectF{9, 4, 7, 6}));
        editor.key("Del");
        QVERIFY(editor.step().boxes.empty());
        QCOMPARE(editor.clip().steps.size(), 7U);
    }

    void a_rate_that_skips_the_active_step_says_so() {
        Duel editor;
        editor.give_hit_box({2});
        editor.key("Shift+A");
        editor.enter("other_rate", "7.5");
        QCOMPARE(
            editor.verdict(),
            "At 7.5 FPS: | never active | reaches orc only between refreshes | skips active step 2: hold it longer");
        editor.give_hit_box({2, 5, 7});
        editor.enter("other_rate", "30");
        VERIFY_HAS(editor.verdict(), "start-up 2 · active 2 · gap 4 · active 2 · gap 2 · active 2 · recovery 0");
    }

    void the_verdict_is_what_a_game_loop_finds() {
        Duel editor;
        editor.key("Shift+A");
        editor.enter("actor_place", "6, 0");
        std::mt19937 random{15};
        int hits = 0;
        for (int round = 0; round < 40; ++round) {
            editor.session().edit("Shuffle", [&](core::Project& project) {
                for (const auto& [clip, box] : {std::pair{"hero/slash", "hit"}, {"orc/idle", "hurt"}})
                    for (core::ProjectStep& step : core::edit_clip(project, clip).steps) {
                        step.hold = {static_cast<double>(5 + random() % 90), flipsheet::TimeSpec::Unit::ms};
                        step.boxes = {{box, {static_cast<float>(random() % 14), 4, 4, 4}}};
                    }
            });
            const int rate = std::array{15, 24, 60, 144}.at(random() % 4);
            editor.session().transport().set_game_rate(rate);
            flipsheet::Player hero{editor.actor(0).reel->atlas, "hero/slash"};
            flipsheet::Player orc{editor.actor(1).reel->atlas, "orc/idle"};
            QString expected;
            for (int refresh = 0, last = -1; expected.isEmpty() && !(hero.finished() && last == 6); ++refresh) {
                if (flipsheet::Placed{hero, {}}.overlaps("hit", {orc, {6, 0}, {.flip_x = true}}, "hurt"))
                    expected = QString{"hits orc at %1 ms"}.arg(ui::decimal(1000.0 * refresh / rate, 0));
                last = static_cast<int>(hero.step());
                for (flipsheet::Player* player : {&hero, &orc}) player->advance(flipsheet::Time{705'600'000 / rate});
            }
            hits += expected.isEmpty() ? 0 : 1;
            if (expected.isEmpty()) QVERIFY2(!editor.verdict().contains("hits"), qPrintable(editor.verdict()));
            VERIFY_HAS(editor.verdict(), expected);
        }
        QVERIFY(hits > 10 && hits < 40);
    }

    void scrubbing_moves_every_actor() {
        Duel editor;
        editor.key("Shift+A");
        for (const auto& [card, orc_step] : {std::pair{0, 0U}, {2, 1U}, {4, 0U}}) {
            editor.click(editor.on_card(card));
            QCOMPARE(editor.actor(1).player_at(editor.view().shown_time()).step(), orc_step);
        }
    }

    void a_newcomer_takes_the_opposite_facing_and_has_an_outfit_of_its_own() {
        Editor editor{{{0, 1}, {2, 3}, {4, 5}, {6, 7}}};
        core::Image hat{flipsheet::Size{32, 64}};
        for (int y = 0; y < 64; y += 16)
            for (int x = 0; x < 32; x += 16) std::fill_n(hat.row(y + 1) + x + 4, 4, core::rgba(255, 0, 255));
        editor.session().edit("Set up", [&](core::Project& project) {
            core::rename_clip(project, "row0", "walk_up");
            core::rename_clip(project, "row1", "walk_down");
            core::rename_clip(project, "row2", "walk_left");
            core::rename_clip(project, "row3", "walk_right");
            core::Notes notes;
            core::add_look(project, "hat", write_image(editor.folder / "hats" / "cap.png", hat), notes);
        });
        editor.session().change_view([](ui::ViewOptions& view) { view.wearing = {{"hat", "cap"}}; });
        editor.key("Shift+A");
        const ui::Cast& cast = editor.find<ui::ActorsView>("actors").cast();
        QCOMPARE(cast.actor().clip, "walk_down");
        const QPoint place = cast.actor().place;
        QVERIFY(!cast.actor().flip && place.x() == 0 && place.y() < -11);
        const auto wears_hat = [&](QPoint pivot) {
            QImage picture{64, 96, QImage::Format_RGB32};
            QPainter painter{&picture};
            cast.show()->paint(painter, picture.rect(), QTransform::fromTranslate(32, 80), {});
            return picture.pixel(pivot + QPoint{32 - 3, 80 - 15}) == qRgb(255, 0, 255);
        };
        QVERIFY(wears_hat({}) && wears_hat(place));
        QMenu& outfit = *editor.window.findChild<QMenu*>("outfit");
        outfit.popup({10, 10});
        editor.menu("outfit_hat", "Nothing");
        outfit.close();
        QVERIFY(wears_hat({}) && !wears_hat(place));
    }

    void an_actor_follows_a_renaming_outlives_a_deletion_and_is_remembered() {
        Duel editor;
        editor.key("Shift+A");
        editor.enter("actor_place", "20, 3");
        editor.session().edit("Name",
                              [](core::Project& project) { core::rename_clip(project, "orc/idle", "troll/idle"); });
        QCOMPARE(editor.actor(1).name, "troll");
        editor.session().edit("Delete", [](core::Project& project) { project.clips.pop_back(); });
        VERIFY_HAS(editor.verdict(), "the clip troll/idle is gone");
        editor.key("Ctrl+Z");
        QVERIFY(editor.actor(1).reel);
        editor.answer({qt(editor.folder / "duel")});
        editor.key("Ctrl+S");
        editor.key("Ctrl+W");
        editor.drop(editor.folder / "duel.flipsheet");
        editor.key("Ctrl+5");
        QCOMPARE(editor.actor(1).place, QPoint(20, 3));
        QVERIFY(editor.actor(1).flip);
        editor.key("Ctrl+W");
        editor.drop(editor.sheet());
        editor.key("Ctrl+5");
        QCOMPARE(editor.show().actors().size(), 1U);
    }

    void the_ground_moves_against_the_heading_and_carries_the_footprints() {
        using namespace std::chrono_literals;
        Duel editor;
        start_walking(editor, "walk_left");
        QVERIFY(editor.show().ground().footprints_at(150ms).empty());
        VERIFY_ONE_STEP(editor, editor.enter("ground", "50"), "Ground speed");
        QCOMPARE(editor.show().ground().shift_at(1s), QPointF(50, 0));
        // The art's lowest row has its middle at (-1.5, -2).
        const std::vector<QPointF> prints = editor.show().ground().footprints_at(160ms);
        QVERIFY(QLineF(prints.back(), {-1.5 + 3, -2}).length() < 1e-6);
        QVERIFY(QLineF(prints.at(prints.size() - 2), {-1.5 + 13, -2}).length() < 1e-6);
        QVERIFY(painted(editor.show(), 20ms) != painted(editor.show(), 60ms));
        QCOMPARE(painted(editor.show(), 20ms), painted(editor.show(), 20ms + editor.show().length()));
        editor.click("flip_actor");
        QCOMPARE(editor.show().ground().shift_at(1s), QPointF(-50, 0));

        editor.enter("ground", "-5");
        QCOMPARE(editor.clip().ground_speed, 50);
        editor.key("Escape");
        editor.key("Ctrl+E");
        const auto atlas = flipsheet::Atlas::load(editor.window.exporter().target());
        QCOMPARE(atlas.find_clip("walk_left")->ground_speed, 50);
    }

    void the_ground_is_seen_from_above_for_a_clip_that_heads_up_and_stops_with_it() {
        using namespace std::chrono_literals;
        Duel editor;
        start_walking(editor, "walk_up");
        editor.enter("ground", "40 px/s");
        QVERIFY(editor.show().ground().from_the_side());  // It is in no set yet.
        editor.change_clip([](core::ProjectClip& clip) { clip.member = {"walk", flipsheet::Facing::up}; });
        editor.session().edit("Set", [](core::Project& project) {
            core::edit_clip(project, "hero/slash").member = {"walk", flipsheet::Facing::down};
        });
        QVERIFY(!editor.show().ground().from_the_side());
        QCOMPARE(editor.show().ground().shift_at(1s), QPointF(0, 40));
        editor.change_clip([](core::ProjectClip& clip) { clip.repeat = 2; });
        QCOMPARE(editor.show().ground().shift_at(1s), QPointF(0, 16));
        QCOMPARE(editor.show().ground().footprints_at(1s).size(), 2U);
    }
};

}  // namespace test

using test::ActorsTest;
FLIPSHEET_SUITE(ActorsTest)
#include "actors_test.moc"
