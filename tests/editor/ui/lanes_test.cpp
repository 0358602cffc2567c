// Marks over time: lanes, the inspector's tabs, and copies. It follows docs/marks.md.
#include "core/clips/mark_edits.hpp"
#include "core/edits/frame_edits.hpp"
#include "driver.hpp"

#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>

#include <numeric>

namespace test {

class LanesTest : public QObject {
    Q_OBJECT

    using Boxes = std::vector<flipsheet::Box>;
    using RectF = flipsheet::RectF;
    using Step = flipsheet::StepSettings;

    static QPoint on_lane(Editor& editor, const std::string& name, int position, double fraction = 0.5) {
        const int x = editor.on_card(position, fraction).x();
        auto& timeline = editor.find<ui::Timeline>("timeline");
        if (timeline.lane_rect(name).isEmpty()) throw flipsheet::Error("no lane shows for " + name);
        return {x, timeline.mapTo(&editor.window, timeline.lane_rect(name).center().toPoint()).y()};
    }

    static std::string lane_steps(Editor& editor, const core::MarkMember& member, const std::string& name) {
        return core::steps_text(core::steps_with(editor.clip(), {member, name}));
    }

    static QString inspector_tab(Editor& editor) {
        const auto& tabs = editor.find<QTabBar>("inspector_tabs");
        const bool shows = tabs.rect().contains(tabs.tabRect(tabs.currentIndex()).center());
        return shows ? tabs.tabText(tabs.currentIndex()) : "(cut off)";
    }

    static void pick_copy(Editor& editor, const char* item) {
        auto& menu = editor.find<QMenu>("copy_menu");
        QAction* wanted = menu.findChild<QAction*>(item);
        QVERIFY2(wanted, item);
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(wanted).center());
        ++editor.actions;
        editor.settle();
    }

    static void rename_rows(Editor& editor, const std::vector<std::string>& names) {
        editor.session().edit("Name", [&](core::Project& project) {
            for (std::size_t i = 0; i < names.size(); ++i)
                core::rename_clip(project, "row" + std::to_string(i), names[i]);
        });
        editor.session().select_clips({names[0]}, names[0]);
    }

    static void press_keys(Editor& editor, const QString& keys) {
        for (const QString& key : keys.split(' ')) editor.key(key);
    }

    static void draw_hit(Editor& editor, int first, int last) {
        editor.click(editor.on_card(first));
        editor.click(editor.on_card(last), Qt::ShiftModifier);
        editor.key("B");
        editor.drag(editor.on_step(9, 4), editor.on_step(14, 10));
        editor.enter("hit");
    }

private Q_SLOTS:
    void one_hurt_box_goes_on_every_step_of_28_clips_in_at_most_8_actions() {
        // Four heroes of seven clips, each on a sheet with cells of its own size.
        Editor editor;
        int cell = 16;
        for (const std::string hero : {"elf", "knight", "mage", "orc"}) {
            int count = 2;
            for (const std::string action : {"idle", "walk", "run", "jump", "cut", "cast", "die"}) {
                Numbers pictures(static_cast<std::size_t>(count++));
                std::iota(pictures.begin(), pictures.end(), 0);
                const QString name = QString{"heroes/%1/%2 (%3x%3).png"}.arg(ui::qt(hero), ui::qt(action)).arg(cell);
                write_image(editor.folder / name.toStdString(), numbered_sheet({pictures}, cell));
            }
            cell += 4;
        }
        editor.drop(editor.folder / "heroes");
        QCOMPARE(editor.project().clips.size(), 28U);

        editor.actions = 0;
        editor.click(editor.on_card(0));
        editor.key("Ctrl+A");
        editor.key("B");
        editor.drag(editor.on_step(3, 4), editor.on_step(11, 14));
        editor.enter("hurt");
        editor.click("copy_mark");
        pick_copy(editor, "copy_to_all");
        QCOMPARE(editor.actions, 7);
        QCOMPARE(editor.says(), "Copied \"hurt\" to 27 clips.");

        editor.key("Ctrl+E");
        const auto atlas = flipsheet::Atlas::load(editor.folder / "heroes.json");
        QCOMPARE(atlas.clips().size(), 28U);
        for (const flipsheet::Clip& clip : atlas.clips()) {
            for (const flipsheet::Step& step : clip.steps) {
                const flipsheet::Vec2 pivot = atlas.frames()[step.frame].pivot;
                QCOMPARE(step.boxes, (Boxes{{"hurt", {pivot.x - 5, pivot.y - 12, 8, 10}}}));
            }
        }
    }

    void a_box_lands_on_the_selected_steps_and_moves_on_them_all() {
        Editor editor{{{0, 1, 2, 3, 4, 5}}};
        editor.session().edit("Pivot", [&](core::Project& project) {
            core::set_pivot(project, {editor.clip().steps[5].frame}, flipsheet::Vec2{6, 15});
        });
        editor.actions = 0;
        draw_hit(editor, 4, 5);
        QCOMPARE(editor.actions, 5);
        QCOMPARE(inspector_tab(editor), "BOX");
        QCOMPARE(editor.find<QLineEdit>("box_steps").text(), "5 to 6");
        const auto rect_on = [&](std::size_t step) { return editor.clip().steps[step].boxes.at(0).rect; };
        QCOMPARE(rect_on(5), (RectF{7, 3, 5, 6}));
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_step(11, 7), editor.on_step(10, 9)), "Move box");
        VERIFY_ONE_STEP(editor, editor.key("Shift+Up"), "Move box");
        QVERIFY(rect_on(4) == (RectF{8, 5, 5, 6}) && rect_on(5) == (RectF{6, 4, 5, 6}));
        VERIFY_ONE_STEP(editor, editor.enter("box_value", "4, 4, 2, 2"), "Edit box");
        QCOMPARE(rect_on(5), (RectF{2, 3, 2, 2}));
        VERIFY_ONE_STEP(editor, editor.click("fit_box"), "Fit box to art");
        QVERIFY(rect_on(4) == (RectF{2, 4, 9, 10}) && rect_on(5) == (RectF{3, 5, 8, 9}));

        editor.click(editor.on_card(5));
        QCOMPARE(inspector_tab(editor), "STEP");
        editor.click(editor.on_step(7, 9));
        editor.key("Shift+Left");
        QVERIFY(rect_on(4).x == 2 && rect_on(5).x == 2);
        VERIFY_ONE_STEP(editor, editor.enter("box_name", "blade"), "Rename box");
        QCOMPARE(lane_steps(editor, &Step::boxes, "blade"), "5 to 6");
        VERIFY_ONE_STEP(editor, editor.click("remove_box"), "Remove box");
        QCOMPARE(lane_steps(editor, &Step::boxes, "blade"), "5");
    }

    void a_bar_selects_its_mark_and_its_ends_drag() {
        Editor editor{{{0, 1, 2, 3, 4, 5}}};
        draw_hit(editor, 2, 3);
        editor.click(editor.on_card(0));
        editor.click(on_lane(editor, "hit", 3));
        QCOMPARE(editor.session().selection().steps, (core::StepSet{2, 3}));
        QCOMPARE(inspector_tab(editor), "BOX");
        const auto drag_end = [&](int from, double side, int to) {
            editor.drag(on_lane(editor, "hit", from, side), on_lane(editor, "hit", to, side));
        };
        VERIFY_ONE_STEP(editor, drag_end(3, 0.98, 5), "Change steps of box");
        VERIFY_ONE_STEP(editor, drag_end(2, 0.01, 4), "Change steps of box");
        QCOMPARE(lane_steps(editor, &Step::boxes, "hit"), "5 to 6");
        drag_end(5, 0.98, 0);
        QCOMPARE(lane_steps(editor, &Step::boxes, "hit"), "5");

        const core::Project before = editor.project();
        const QPoint to = on_lane(editor, "hit", 1, 0);
        editor.press_and_move(on_lane(editor, "hit", 4, 0.01), to);
        QCOMPARE(lane_steps(editor, &Step::boxes, "hit"), "2 to 5");
        editor.key("Escape");
        editor.release(to);
        QVERIFY(editor.project() == before);

        QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {}, on_lane(editor, "hit", 0));
        QCOMPARE(lane_steps(editor, &Step::boxes, "hit"), "1, 5");
        editor.enter("box_steps", "2 to 9");
        VERIFY_HAS(editor.find<QLabel>("refusal").text(), "this clip has 6 steps");
        editor.key("Escape");
        VERIFY_ONE_STEP(editor, editor.enter("box_steps", "2 to 3"), "Change steps of box");

        editor.choose("direction", 3);  // Steps 6 5 4 3 2 1, and back.
        drag_end(3, 0.01, 1);
        QCOMPARE(lane_steps(editor, &Step::boxes, "hit"), "2 to 5");
        editor.key("]");
        QCOMPARE(lane_steps(editor, &Step::boxes, "hit"), "1 to 5");
    }

    void flags_angles_and_a_clips_settings_reach_the_runtime() {
        Editor editor{{{0, 1, 2}}};
        editor.click("additive");
        editor.enter("ground_speed", "fast");
        VERIFY_HAS(editor.find<QLabel>("refusal").text(), "px/s");
        editor.key("Escape");
        VERIFY_ONE_STEP(editor, editor.enter("ground_speed", "48"), "Ground speed");
        editor.click(editor.on_card(1));
        editor.click(editor.on_card(2), Qt::ShiftModifier);
        editor.click("add_flag");
        VERIFY_ONE_STEP(editor, editor.enter("cancel"), "Add flag");
        QCOMPARE(inspector_tab(editor), "FLAG");
        editor.key("N");
        editor.click(editor.on_step(8, 8));
        editor.enter("hand");
        const QPoint hand = editor.on_step(8, 8);
        VERIFY_ONE_STEP(editor, editor.drag(hand - QPoint{0, 44}, hand + QPoint{90, 2}, Qt::ShiftModifier),
                        "Turn point");
        QCOMPARE(editor.find<QLineEdit>("point_angle").text(), QString{"90"} + u'°');
        QCOMPARE(editor.clip().steps[2].points.at(0).angle, 90.0F);
        VERIFY_ONE_STEP(editor, editor.enter("point_angle", "315"), "Turn point");

        editor.key("Ctrl+E");
        const auto atlas = flipsheet::Atlas::load(editor.folder / "hero (16x16).json");
        const flipsheet::Clip& clip = *atlas.find_clip("row0");
        QVERIFY(clip.additive && clip.ground_speed == 48 && clip.steps[0].flags.empty());
        QCOMPARE(clip.steps[2].flags.at(0).name, "cancel");
        QCOMPARE(clip.steps[2].points, (std::vector<flipsheet::Point>{{"hand", {8, 8}, -45}}));
    }

    void an_event_that_has_a_sound_has_a_note() {
        Editor editor{{{0, 1}}};
        editor.key("E");
        editor.enter("swing");
        auto& timeline = editor.find<ui::Timeline>("timeline");
        const auto picture_with_sound = [&](const char* event) {
            editor.session().edit("Sound", [&](core::Project& project) {
                project.sounds = {{event, editor.folder / "a.wav"}};
            });
            return timeline.grab().toImage();
        };
        const QImage silent = timeline.grab().toImage();
        QVERIFY(picture_with_sound("other") == silent);
        QVERIFY(picture_with_sound("swing") != silent);
    }

    void a_slot_that_is_put_behind_the_body_has_a_lane() {
        Editor editor{{{0, 1, 2}}};
        editor.session().edit("Slot", [](core::Project& project) { project.slots.push_back({"weapon"}); });
        editor.click(editor.on_card(1));
        VERIFY_ONE_STEP(editor, editor.menu("behind_menu", "weapon"), "Put behind the body");
        editor.drag(on_lane(editor, "weapon", 1, 0.99), on_lane(editor, "weapon", 2, 0.9));
        QCOMPARE(lane_steps(editor, &Step::behind, "weapon"), "2 to 3");
        QVERIFY(editor.find<QLineEdit>("behind_name").isReadOnly());
        editor.menu("behind_menu", "weapon");
        QCOMPARE(lane_steps(editor, &Step::behind, "weapon"), "");
    }

    void a_box_is_copied_to_facings_and_characters_and_guesses_are_named() {
        Editor editor{{{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, -1, -1}, {14, 15, -1, -1}}};
        rename_rows(editor, {"hero/cut_right", "hero/cut_left", "hero/cut_up", "orc/cut", "orc/idle"});
        const auto boxes_of = [&](const char* clip, std::size_t step) {
            return editor.project().clips[core::clip_index(editor.project(), clip)]->steps[step].boxes;
        };
        VERIFY_HAS(editor.says("verdict"), "Timing is shared by 3 facings.");
        draw_hit(editor, 2, 3);
        const auto& facings = editor.find<QComboBox>("box_facings");
        QCOMPARE(facings.currentText(), "right only");
        VERIFY_ONE_STEP(editor, editor.choose("box_facings", 1), "Copy box to clips");
        QCOMPARE(facings.currentText(), "right, mirrored to left");
        QCOMPARE(boxes_of("hero/cut_left", 3), (Boxes{{"hit", {2, 4, 5, 6}}}));
        QVERIFY(boxes_of("hero/cut_up", 3).empty());
        editor.key("Shift+Up");
        QCOMPARE(facings.currentText(), "right; others differ");
        editor.choose("box_facings", 2);
        QCOMPARE(facings.currentText(), "all 3");
        VERIFY_HAS(editor.says(), "It replaced the one in hero/cut_left.");

        editor.click("copy_mark");
        pick_copy(editor, "copy_to_characters");
        VERIFY_HAS(editor.says(), "Check its steps in orc/cut: the number of steps differs");
        QVERIFY(boxes_of("orc/cut", 0).empty() && boxes_of("orc/cut", 1).size() == 1 &&
                boxes_of("orc/idle", 1).empty());
        editor.click("copy_mark");
        pick_copy(editor, "copy_by_name");
        editor.enter("troll");
        VERIFY_HAS(editor.find<QLabel>("refusal").text(), "no other clip is named \"troll\"");
        editor.key("Ctrl+A");
        editor.enter("*/idle");
        QCOMPARE(boxes_of("orc/idle", 1), boxes_of("orc/cut", 1));
    }

    void the_main_job_is_done_by_keyboard_alone() {
        Editor editor;
        const fs::path sheet = write_image(editor.sheet(), numbered_sheet({{0, 1, 2, 3}, {4, 5, 6, 7}}));
        editor.answer({qt(sheet)});
        press_keys(editor, "Ctrl+O F2");
        editor.enter("cut");
        editor.key("Alt+1");
        editor.type("20 fps");
        press_keys(editor, "Tab Tab Space");  // Once.
        press_keys(editor, "F6 Home Ctrl+A Shift+B Return");
        press_keys(editor, "End Ctrl+Left Shift+B");
        editor.enter("hit");
        press_keys(editor, "Shift+Right Ctrl+Shift+Right Ctrl+Shift+Up { [ Shift+N");
        editor.enter("hand");
        press_keys(editor, "Ctrl+Shift+Right Home G");
        editor.enter("cancel");
        editor.key("Alt+3");
        editor.key("Tab");
        editor.enter("3 to 4");
        editor.key("E");
        editor.enter("swing");
        press_keys(editor, "F6 Up Up");
        QCOMPARE(editor.find<QLineEdit>("box_name").text(), "hurt");
        press_keys(editor, "Shift+T Ctrl+Shift+C");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        editor.settle();
        editor.key("Ctrl+E");

        const auto atlas = flipsheet::Atlas::load(editor.folder / "hero (16x16).json");
        const flipsheet::Clip& cut = *atlas.find_clip("cut");
        QCOMPARE(to_string(cut.frame_time), "20fps");
        QCOMPARE(cut.repeat, 1);
        QCOMPARE(cut.steps[0].boxes, (Boxes{{"hurt", {2, 3, 9, 11}}}));
        QCOMPARE(cut.steps[1].boxes, (Boxes{{"hurt", {3, 4, 8, 10}}, {"hit", {4, 3, 9, 10}}}));
        QVERIFY(cut.steps[2].boxes.size() == 2 && cut.steps[3].boxes.size() == 1);
        QCOMPARE(cut.steps[2].points.at(0).angle, 5.0F);
        QVERIFY(cut.steps[0].flags.empty() && cut.steps[3].flags.size() == 1);
        QCOMPARE(cut.steps[3].events.at(0).name, "swing");
        QCOMPARE(atlas.find_clip("row1")->steps[1].boxes, (Boxes{{"hurt", {3, 4, 8, 10}}}));
    }

    void tab_goes_through_each_page_in_reading_order_and_on_to_the_timeline() {
        Editor editor{{{0, 1}, {2, 3}}};
        const auto tab_order = [&](const char* page) {
            editor.key(page);
            QStringList names;
            for (const QWidget* focus = QApplication::focusWidget();
                 focus && editor.find("inspector_pages").isAncestorOf(focus); focus = QApplication::focusWidget()) {
                names += focus->objectName();
                editor.key("Tab");
            }
            return names.join(' ');
        };
        editor.key("E");
        editor.enter("step");
        press_keys(editor, "Shift+B Return");
        QCOMPARE(tab_order("Alt+1"),
                 "frame_time repeat0 repeat1 repeat2 passes direction additive then length ground_speed");
        QCOMPARE(tab_order("Alt+2"),
                 "hold offset pivot pivot_scope event_name event_value sound remove_mark add_event add_flag");
        QCOMPARE(tab_order("Alt+3"), "box_name box_value box_steps fit_box copy_mark remove_box");
        for (int i = 0; i < 15 && !editor.find("timeline").hasFocus(); ++i) editor.key("Tab");
        QVERIFY(editor.find("timeline").hasFocus());
        press_keys(editor, "Alt+3 Shift+Tab Left");
        QCOMPARE(inspector_tab(editor), "STEP");
    }

    void a_plain_sheet_shows_none_of_it() {
        Editor editor{{{0, 1, 2}}};
        const auto& tabs = editor.find<QTabBar>("inspector_tabs");
        QCOMPARE(inspector_tab(editor), "CLIP");
        for (int i = 0; i < tabs.count(); ++i) QCOMPARE(tabs.isTabVisible(i), i < 2);
        QVERIFY(!editor.says("verdict").contains("facings"));
        editor.click(editor.on_card(1));
        QVERIFY(editor.window.findChild<QWidget*>("hold")->isVisible());
        QVERIFY(!editor.window.findChild<QWidget*>("behind")->isVisible());
    }

    void a_small_screen_has_room_for_the_lanes_the_fields_and_the_preview() {
        Editor editor{{{0, 1, 2}, {3, 4, 5}}};
        editor.window.resize(1366, 768);
        rename_rows(editor, {"cut_right", "cut_left"});
        editor.session().edit_steps("Marks", [](core::ProjectStep& step) {
            step.events = {{"swing"}, {"shout"}};
            step.boxes = {{"hit", {1, 1, 4, 4}}, {"hurt", {2, 2, 8, 8}}};
            step.points = {{"hand", {3, 3}}};
            step.flags = {{"cancel"}};
        });
        editor.click(on_lane(editor, "hit", 0));
        for (const char* page : {"Alt+1", "Alt+2", "Alt+3"}) {
            editor.key(page);
            QTest::qWait(40);
            const auto* area =
                qobject_cast<QScrollArea*>(editor.find<QStackedWidget>("inspector_pages").currentWidget());
            QVERIFY2(area->verticalScrollBar()->maximum() == 0, page);
            QVERIFY2(area->widget()->width() <= area->viewport()->width(), page);
        }
        QCOMPARE(editor.window.size(), QSize(1366, 768));
        QVERIFY2(editor.find("preview").height() >= 150, qPrintable(QString::number(editor.find("preview").height())));
        QVERIFY(editor.window.minimumSizeHint().width() <= 1280);

        // Any number of lanes leave the window its size, and each can be reached.
        editor.session().edit_steps("Marks", [](core::ProjectStep& step) {
            for (int i = 0; i < 30; ++i) step.flags.push_back({'f' + std::to_string(i)});
        });
        press_keys(editor, "F6 Escape Up");
        auto& timeline = editor.find<ui::Timeline>("timeline");
        QVERIFY(!timeline.lane_rect("f29").isEmpty() && timeline.lane_rect("hit").isEmpty());
        editor.wheel({timeline.mapTo(&editor.window, QPoint{40, 0}).x(), on_lane(editor, "f29", 0).y()}, 40);
        QVERIFY(!timeline.lane_rect("hit").isEmpty());
        QCOMPARE(editor.window.size(), QSize(1366, 768));
    }
};

}  // namespace test

using test::LanesTest;
FLIPSHEET_SUITE(LanesTest)
#include "lanes_test.moc"
