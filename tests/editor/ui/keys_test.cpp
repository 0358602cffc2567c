// Keys go to what has the focus or is selected, and nowhere else.
#include "driver.hpp"
#include "ui/look/theme.hpp"

#include <QAbstractItemView>
#include <QComboBox>

#include <random>

namespace test {

class KeysTest : public QObject {
    Q_OBJECT

    static void name_clips(Editor& editor, const std::vector<std::string>& names) {
        editor.session().edit("Name", [&](core::Project& project) {
            for (std::size_t i = 0; i < names.size(); ++i)
                core::rename_clip(project, "row" + std::to_string(i), names[i]);
        });
    }

    static void close_popups() {
        while (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    }

private Q_SLOTS:
    void shift_and_an_arrow_move_the_selected_box_or_point_and_otherwise_the_step() {
        Editor editor{{{0, 1}}};
        editor.key("B");
        editor.drag(editor.on_step(2, 2), editor.on_step(8, 8));
        editor.key("Return");
        VERIFY_ONE_STEP(editor, editor.key("Shift+Right"), "Move box");
        QCOMPARE(editor.step().boxes[0].rect, (flipsheet::RectF{3, 2, 6, 6}));
        editor.key("F");
        editor.key("Shift+Right");
        QCOMPARE(editor.step().boxes[0].rect, (flipsheet::RectF{2, 2, 6, 6}));
        editor.key("F");
        editor.key("N");
        editor.click(editor.on_step(12, 12));
        editor.key("Return");
        VERIFY_ONE_STEP(editor, editor.key("Shift+Up"), "Move point");
        QCOMPARE(editor.step().points[0].position, flipsheet::Vec2(12, 11));
        QCOMPARE(editor.step().offset, flipsheet::Vec2{});
        editor.key("Escape");
        VERIFY_ONE_STEP(editor, editor.key("Shift+Down"), "Nudge");
        QCOMPARE(editor.step().offset, flipsheet::Vec2(0, 1));
    }

    void keys_move_among_the_clips_that_the_filter_shows() {
        Editor editor{{{0, 1}, {2, 3}, {4, 5}, {6, 7}, {8, 9}}};
        name_clips(editor, {"idle", "run_left", "hit", "run_right", "run_up"});
        const std::string& current = editor.session().selection().clip;
        editor.key("Ctrl+F");
        editor.enter("run");
        QCOMPARE(current, "run_left");
        QVERIFY(!editor.session().transport().playing());
        editor.key("PgDown");
        QCOMPARE(current, "run_right");
        editor.key("Ctrl+F");
        editor.key("Down");
        QCOMPARE(current, "run_up");
        editor.key("PgDown");
        QCOMPARE(current, "run_left");
        editor.click(editor.on_row(0));
        editor.key("Del");
        QCOMPARE(current, "run_right");
        QCOMPARE(editor.find<QLineEdit>("filter").text(), "run");

        editor.enter("filter", "nothing");
        editor.key("PgUp");
        QCOMPARE(current, "run_right");
        editor.key("Ctrl+F");
        editor.key("Escape");
        QCOMPARE(editor.find<QLineEdit>("filter").text(), "");
    }

    void the_filter_gives_way_to_a_new_clip_and_to_another_project() {
        Editor editor{{{0, 1}, {2, 3}}};
        editor.enter("filter", "row1");
        editor.click(editor.on_cell(0));
        editor.key("F2");
        editor.enter("jump");
        QCOMPARE(editor.find<QLineEdit>("filter").text(), "");
        editor.enter("filter", "row0");
        editor.answer({"Discard"});
        editor.window.open({qt(editor.sheet())});
        editor.settle();
        QCOMPARE(editor.find<QLineEdit>("filter").text(), "");
    }

    void enter_in_a_drop_down_list_only_chooses_and_its_highlighted_row_can_be_read() {
        Editor editor{{{0, 1, 2}}};
        editor.choose("direction", 1);
        QCOMPARE(editor.clip().direction, flipsheet::Direction::reverse);
        QVERIFY(!editor.session().transport().playing());

        editor.click("direction");
        QAbstractItemView* list = editor.find<QComboBox>("direction").view();
        const QImage row = list->viewport()->grab(list->visualRect(list->currentIndex())).toImage();
        close_popups();
        int lightest = 0;
        for (int y = 0; y < row.height(); ++y)
            for (int x = 0; x < row.width(); ++x) lightest = std::max(lightest, qGray(row.pixel(x, y)));
        QVERIFY(lightest > qGray(ui::theme().selected.rgb()) + 100);
    }

    // The editor's driver fails a test on any warning of Qt's.
    void a_button_that_is_squeezed_to_nothing_draws_no_warning() {
        Editor editor{{{0, 1}}};
        editor.key("E");
        editor.enter("step");
        QWidget& button = editor.find("remove_mark");
        for (int height = 1; height < 12; ++height) {
            button.resize(button.width(), height);
            QCOMPARE(button.grab().height(), height);
        }
    }

    void random_clicks_and_keys_draw_no_warning_and_can_all_be_undone() {
        Editor editor;
        editor.drop(
            write_image(editor.folder / "hero.png", numbered_sheet({{0, 1, 2, 3}, {4, 5, 6, -1}, {7, 8, 1, 2}})));
        // Steps that differ in their marks have the inspector laid out again and again.
        editor.session().edit("Marks", [](core::Project& project) {
            for (auto& clip : project.clips)
                for (std::size_t i = 0; i < clip->steps.size(); ++i) {
                    clip.edit().steps[i].events.resize(3 * i, {"step"});
                    clip.edit().steps[i].boxes.resize(i % 2, {"hit", {2, 2, 8, 8}});
                }
        });
        const core::Project first = editor.project();
        // None of these saves, opens or quits.
        const QStringList keys =
            QString{
                "V R K T O B N E F C L I M P 1 3 6 0 9 X - + F2 F3 Return Escape Space Tab Del Left Right Up Down "
                "PgUp PgDown Home End Shift+Left Shift+Up Shift+C Alt+B Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+A Ctrl+D "
                "Ctrl+F Ctrl+G Ctrl+M Ctrl+Z Ctrl+Y Ctrl+C Ctrl+V Ctrl+0 G Shift+B Shift+N Shift+T Ctrl+Left "
                "Ctrl+Right Ctrl+Shift+Left [ ] { } F6 Alt+2 Alt+3"}
                .split(' ');
        std::mt19937 random{static_cast<unsigned>(qEnvironmentVariableIntValue("FLIPSHEET_SEED"))};
        const auto below = [&](qsizetype count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
        const auto somewhere = [&] {
            const QRect area = editor.window.centralWidget()->geometry();
            const int x = below(area.width());
            return area.topLeft() + QPoint{x, below(area.height())};
        };
        QTimer closer;  // A button's menu does not return until it is closed.
        closer.callOnTimeout(&close_popups);
        closer.start(20);
        for (int turn = 0; turn < 1200 && !QTest::currentTestFailed(); ++turn) {
            const QPoint at = somewhere();
            switch (below(16)) {
                case 0: editor.wheel(at, below(9) - 4); break;
                case 1:
                case 2: editor.drag(at, somewhere()); break;
                case 3: QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {}, at); break;
                case 4:
                case 5:
                case 6:
                case 7: editor.click(at); break;
                case 8: editor.window.resize(700 + at.x() % 700, 500 + at.y() % 300); break;
                default: editor.key(keys[below(keys.size())]);
            }
            close_popups();
        }
        editor.session().act([] {});
        editor.settle();
        while (editor.history().index() > 1) editor.session().document().undo();
        QVERIFY(editor.project() == first);
    }
};

}  // namespace test

using test::KeysTest;
FLIPSHEET_SUITE(KeysTest)
#include "keys_test.moc"
