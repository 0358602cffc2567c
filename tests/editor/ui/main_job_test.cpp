#include "driver.hpp"
#include "ui/look/theme.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>

namespace test {

class MainJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_sheet_becomes_an_atlas_that_the_runtime_plays() {
        Editor editor;
        editor.drop(write_image(editor.folder / "hero.png", numbered_sheet({{0, 1, 2, 3}, {4, 5, 6, 7}})));
        QVERIFY(editor.session().transport().playing());
        editor.enter("cell", "32x16");
        editor.click("cell");
        editor.type("16x16");
        QCOMPARE(editor.project().sources[0]->frames.size(), 8U);  // Before Enter.
        editor.key("Return");
        editor.enter("margin", "0");
        editor.enter("spacing", "0");
        editor.menu("no_clips");

        editor.click(editor.on_cell(1));
        editor.click(editor.on_cell(4), Qt::ShiftModifier);
        editor.key("F2");
        editor.enter("run");
        editor.key("P");
        editor.enter("12 FPS");
        editor.drag(editor.on_cell(5), editor.on_cell(7));
        editor.key("F2");
        editor.enter("hit");
        editor.enter("frame_time", "80ms");
        editor.choose("direction", 2);
        editor.click("repeat1");
        editor.choose("then", 1);
        editor.click(editor.on_row(0));
        editor.key("F2");
        editor.enter("sprint");
        QCOMPARE(editor.project().clips[1]->then, "sprint");

        const core::Project whole = editor.project();
        const int steps = editor.history().index();
        for (int i = 0; i < steps; ++i) editor.key("Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified());
        for (int i = 0; i < steps; ++i) editor.key("Ctrl+Y");
        QVERIFY(editor.project() == whole);
        editor.answer({qt(editor.folder / "hero")});
        editor.key("Ctrl+S");
        editor.key("Ctrl+W");
        editor.answer({qt(editor.folder / "hero.flipsheet")});
        editor.key("Ctrl+O");
        QCOMPARE(editor.window.windowTitle(), "hero.flipsheet[*] – Flipsheet");
        QCOMPARE(editor.pictures("sprint"), (Numbers{1, 2, 3, 4}));
        editor.key("Ctrl+E");

        using namespace std::chrono_literals;
        flipsheet::Player player{flipsheet::Atlas::load(editor.folder / "hero.json"), "hit"};
        std::vector<std::string> shown;
        for (int i = 0; i < 7; ++i, player.advance(84ms)) shown.push_back(player.frame().name);
        QCOMPARE(shown,
                 (std::vector<std::string>{"hero_5", "hero_6", "hero_7", "hero_6", "hero_5", "hero_1", "hero_2"}));
        editor.key("Ctrl+W");
        editor.drop(editor.folder / "hero.json");
        QCOMPARE(editor.clip_names(), (QStringList{"sprint", "hit"}));
    }

    void a_wrong_value_is_refused_at_its_field() {
        Editor editor{{{0, 1, 2}}};
        const core::Project before = editor.project();
        for (const auto& [field, text, reason] : {std::array{"frame_time", "0ms", "0ms"},
                                                  {"cell", "99x99", "48x16"},
                                                  {"hold", "soon", "soon"},
                                                  {"passes", "0", "1 to"}}) {
            editor.enter(field, text);
            VERIFY_HAS(editor.find<QLabel>("refusal").text(), reason);
            editor.key("Escape");
        }
        editor.drop(write_file(editor.folder / "broken.png", "\x89PNG not really"));
        VERIFY_HAS(editor.says(), "broken.png");
        QVERIFY(editor.project() == before);
        QCOMPARE(editor.history().count(), 0);
    }

    void closing_with_unsaved_work_asks_first() {
        Editor editor{{{0, 1, 2}}};
        editor.click("repeat1");
        QVERIFY(editor.window.isWindowModified());
        editor.answer({"Cancel"});
        QVERIFY(!editor.window.close());
        editor.answer({"Save", qt(editor.folder / "kept.flipsheet")});
        QVERIFY(editor.window.close());
        VERIFY_HAS(ui::qt(read_file(editor.folder / "kept.flipsheet")), "\"once\"");
    }

    void the_wheel_zooms_about_the_cursor_and_space_or_the_middle_button_pans() {
        Editor editor{{{0, 1, 2, 3}, {4, 5, 6, 7}}};
        auto& view = editor.find<ui::SheetView>("sheet");
        const double fitted = view.scale();
        editor.key("3");
        QCOMPARE(view.scale(), 4.0);
        const QPoint at = editor.on_sheet(40, 8);
        editor.wheel(at, 2);
        QCOMPARE(view.scale(), 6.0);
        QVERIFY((editor.on_sheet(40, 8) - at).manhattanLength() <= 2);
        const QPointF origin = view.origin();
        editor.press_and_move(at, at + QPoint{20, 10}, {}, Qt::MiddleButton);
        editor.release(at + QPoint{20, 10}, {}, Qt::MiddleButton);
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Space);
        editor.drag(at, at + QPoint{10, 10});
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Space);
        QCOMPARE(view.origin() - origin, QPointF(30, 20));
        QVERIFY(!editor.session().transport().playing());
        editor.key("Space");
        QVERIFY(editor.session().transport().playing());
        editor.key("Ctrl+0");
        QCOMPARE(view.scale(), fitted);
    }

    void the_clip_list_filters_reorders_duplicates_mirrors_and_edits_all_that_are_selected() {
        Editor editor{{{0, 1}, {2, 3}, {4, 5}}};
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_row(0), editor.on_row(2, 45)), "Reorder clips");
        QCOMPARE(editor.clip_names(), (QStringList{"row1", "row2", "row0"}));
        editor.click(editor.on_row(0));
        editor.click(editor.on_row(1), Qt::ControlModifier);
        VERIFY_ONE_STEP(editor, editor.enter("frame_time", "20fps"), "Frame time");
        for (const auto& clip : editor.project().clips)
            QCOMPARE(to_string(clip->frame_time), clip->name == "row0" ? "100ms" : "20fps");
        editor.click(editor.on_row(2));
        editor.key("F2");
        VERIFY_ONE_STEP(editor, editor.enter("walk_right"), "Rename clip");
        VERIFY_ONE_STEP(editor, editor.key("Ctrl+M"), "Mirror clips");
        VERIFY_ONE_STEP(editor, editor.enter("hold", "x3"), "Hold");
        QCOMPARE(to_string(editor.project().clips[2]->steps[0].hold), "x3");
        editor.click(editor.on_row(0));
        VERIFY_ONE_STEP(editor, editor.key("Ctrl+Shift+D"), "Duplicate clips");
        editor.enter("filter", "LEFT");
        editor.click(editor.on_row(0));
        QCOMPARE(editor.session().selection().clip, "walk_left");
        VERIFY_ONE_STEP(editor, editor.key("Del"), "Delete clips");
        QCOMPARE(editor.clip_names(), (QStringList{"row1", "row1_copy", "row2", "walk_right"}));
    }

    void every_action_is_in_a_menu_and_every_control_is_described() {
        Editor editor{{{0, 1, 2}}};
        QSet<QAction*> listed;
        for (QMenu* menu : editor.window.findChildren<QMenu*>())
            for (QAction* action : menu->title().isEmpty() ? QList<QAction*>{} : menu->actions()) listed += action;
        QSet<QString> keys;
        for (QAction* action : editor.window.findChild<ui::Commands*>()->findChildren<QAction*>()) {
            QVERIFY2(listed.contains(action), qPrintable(action->objectName()));
            // These are for a selected point, and have the keys that a selected box has for its width.
            if (action->objectName() == "turn_back" || action->objectName() == "turn_on") continue;
            for (const QKeySequence& key :
                 action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>{}) {
                QVERIFY2(!key.toString().isEmpty() && !keys.contains(key.toString()), qPrintable(action->objectName()));
                keys += key.toString();
            }
        }
        int controls = 0;
        for (QWidget* widget : editor.window.centralWidget()->findChildren<QWidget*>()) {
            const bool control = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) ||
                                 qobject_cast<QComboBox*>(widget) || qobject_cast<ui::Surface*>(widget);
            if (!control || widget->parent()->inherits("QTabBar")) continue;
            ++controls;
            QVERIFY2(!widget->toolTip().isEmpty() && !widget->accessibleName().isEmpty(),
                     qPrintable(widget->objectName()));
        }
        QVERIFY(controls > 50);
        QCOMPARE(editor.window.size(), QSize(1280, 720));
    }

    void a_name_that_looks_like_markup_stays_text() {
        Editor editor{{{0, 1, 2}}};
        editor.key("F2");
        editor.enter("<b>a</b>");
        editor.key("Ctrl+M");
        editor.key("B");
        editor.click(editor.on_step(4, 4));
        VERIFY_HAS(editor.says(), "<b>a</b>");
        editor.turn_inspector_to("frame_time");
        int labels = 0;
        for (QWidget* widget : editor.window.findChildren<QWidget*>()) {
            QVERIFY2(!widget->toolTip().contains("<b>a"), qPrintable(widget->toolTip()));
            const auto* label = qobject_cast<QLabel*>(widget);
            if (!label || !label->text().contains("<b>a")) continue;
            ++labels;
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
        QVERIFY(labels >= 2);
        VERIFY_HAS(editor.find<QAbstractItemView>("clips").model()->index(0, 0).data(Qt::ToolTipRole).toString(),
                   "&lt;b&gt;a");
    }

    void the_theme_the_layout_and_recent_files_are_remembered() {
        Editor first{{{0, 1, 2}}};
        first.menu("light");
        first.click("rate1");
        QVERIFY(first.window.grab().toImage().pixelColor(4, 300).lightness() > 200);
        const int width = first.find("clips").width();
        const QPoint handle = first.find("clips").mapTo(&first.window, QPoint{width, 100});
        first.drag(handle, handle + QPoint{30, 0});
        QVERIFY(first.window.close());
        ui::apply_saved_theme();
        QVERIFY(!ui::theme().dark);
        Editor second;
        second.click("open_recent");
        QCOMPARE(second.project().sources.at(0)->path, first.sheet());
        QCOMPARE(second.session().transport().game_rate(), 24.0);
        QVERIFY(second.find("clips").width() != width);
    }

    void cleanup() {
        if (!ui::theme().dark) ui::apply_theme(true);
        QSettings{}.clear();
    }
};

}  // namespace test

using test::MainJobTest;
FLIPSHEET_SUITE(MainJobTest)
#include "main_job_test.moc"
