#include "core/project/project_file.hpp"
#include "driver.hpp"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <fstream>
#include <random>

namespace test {

class SafetyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// The test runs itself as the editor that is killed.
    void an_editor_that_is_killed_mid_edit_offers_its_work_back() {
        if (qEnvironmentVariableIsSet("FLIPSHEET_TEST_CHILD")) {
            Editor doomed;
            doomed.drop(ui::path_of(qEnvironmentVariable("FLIPSHEET_TEST_CHILD")));
            doomed.enter("frame_time", "7fps");
            doomed.press_and_move(doomed.on_card(0, 1), doomed.on_card(2, 0.9));
            QTest::qWait(60'000);
            return;
        }
        const Scratch folder;
        QProcess child;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FLIPSHEET_TEST_CHILD",
                           qt(write_image(folder / "a_strip3.png", numbered_sheet({{0, 1, 2}}))));
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"safety", QTest::currentTestFunction()});
        const QDir recovery{QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
        const auto autosaved = [&] {
            const auto copies = recovery.entryInfoList({"*.flipsheet"}, QDir::Files);
            return !recovery.entryList({"*.label"}, QDir::Files).isEmpty() &&
                   read_file(ui::path_of(copies.at(0).filePath())).find("x3") != std::string::npos;
        };
        QTRY_VERIFY_WITH_TIMEOUT(autosaved(), 50'000);
        QCOMPARE(Editor{}.says("alert"), "");  // Its editor still lives.
        child.kill();
        child.waitForFinished();

        Editor editor;
        editor.take_offer("alert", "Restore");
        QCOMPARE(to_string(editor.clip().frame_time), "7fps");
        QCOMPARE(editor.pictures(), (Numbers{0, 1, 2}));
        QVERIFY(editor.window.isWindowModified());
        editor.answer({qt(folder / "a.flipsheet")});
        editor.key("Ctrl+S");
        QCOMPARE(recovery.entryList({"*.label", "*.flipsheet"}, QDir::Files), QStringList{});
    }

    void two_editors_on_one_project_never_overwrite_each_other_silently() {
        Editor first{{{0, 1, 2}}};
        const fs::path path = first.folder / "hero.flipsheet";
        first.answer({qt(path)});
        first.key("Ctrl+S");
        first.stop_answering();
        Editor second;
        second.drop(path);
        first.settle();
        first.enter("frame_time", "5fps");
        first.key("Ctrl+S");
        second.settle();
        second.enter("frame_time", "6fps");
        second.answer({"Cancel"});
        second.key("Ctrl+S");
        VERIFY_HAS(ui::qt(read_file(path)), "5fps");
        QTRY_VERIFY(second.says("alert").contains("changed on disk"));
        second.take_offer("alert", "Load that version");
        QCOMPARE(to_string(second.clip().frame_time), "5fps");
        QVERIFY(!second.window.isWindowModified());
        second.key("Ctrl+Z");
        QCOMPARE(to_string(second.clip().frame_time), "6fps");
    }

    void a_save_that_fails_keeps_the_work_and_offers_save_as() {
        Editor editor{{{0, 1, 2}}};
        fs::create_directory(editor.folder / "usb");
        editor.answer({qt(editor.folder / "usb/hero.flipsheet")});
        editor.key("Ctrl+S");
        editor.enter("frame_time", "5fps");
#ifdef Q_OS_WIN
        const std::ifstream other_program{editor.folder / "usb/hero.flipsheet"};
        const QString cause = "another program has it open";
#else
        fs::remove_all(editor.folder / "usb");
        const QString cause = "folder does not exist";
#endif
        editor.key("Ctrl+S");
        VERIFY_HAS(editor.says("alert"), cause);
        QVERIFY(editor.window.isWindowModified());
        editor.answer({qt(editor.folder / "safe.flipsheet")});
        editor.take_offer("alert", "Save As…");
        VERIFY_HAS(ui::qt(read_file(editor.folder / "safe.flipsheet")), "5fps");
        QCOMPARE(editor.says("alert"), "");
    }

    void thousands_of_random_edits_undo_to_the_first_project() {
        Editor editor{{{0, 1, 2, 3}, {4, 5, 6, -1}, {7, 8, 1, 2}}};
        const fs::path path = editor.folder / "hero.flipsheet";
        editor.answer({qt(path)});
        editor.key("Ctrl+S");
        const core::Project first = editor.project();
        ui::Session& session = editor.session();
        const ui::Commands& commands = *editor.window.findChild<ui::Commands*>();
        const std::array names{"undo",
                               "undo",
                               "redo",
                               "new_clip",
                               "duplicate_clip",
                               "mirror_clip",
                               "delete_clip",
                               "clip_up",
                               "next_clip",
                               "cut",
                               "copy",
                               "paste",
                               "insert_frames",
                               "insert_blank",
                               "duplicate_steps",
                               "reverse_steps",
                               "loop_from",
                               "repoint",
                               "delete_steps",
                               "nudge_left",
                               "next_step",
                               "select_steps",
                               "islands",
                               "keep_partial",
                               "clip_per_row",
                               "clip_per_column",
                               "split_across",
                               "merge_frames",
                               "delete_frames",
                               "accept_by_cell",
                               "copy_shapes",
                               "play",
                               "compare",
                               "tool_box",
                               "tool_select",
                               "tool_frame",
                               "tool_pivot",
                               "tool_point",
                               "save"};
        std::mt19937 random{20'261'225};
        const auto somewhere = [&](const QWidget& widget) {
            return widget.mapTo(&editor.window,
                                QPoint(static_cast<int>(random() % static_cast<unsigned>(widget.width())),
                                       static_cast<int>(random() % static_cast<unsigned>(widget.height()))));
        };
        for (int turn = 0; turn < 3000; ++turn) {
            if (const auto kind = random() % 20; kind < 5) {
                const QWidget& surface = editor.find(kind < 2                               ? "timeline"
                                                     : session.view().tab == ui::Tab::sheet ? "sheet"
                                                                                            : "step_view");
                const QPoint to = somewhere(surface);
                editor.press_and_move(somewhere(surface), to);
                QTest::mouseRelease(editor.window.windowHandle(), Qt::LeftButton, {}, to);
            } else if (kind == 5) {
                const std::array<std::pair<const char*, const char*>, 4> values{
                    {{"cell", "16"}, {"cell", "8x16"}, {"hold", "x2"}, {"passes", "2"}}};
                const auto [field, text] = values.at(random() % values.size());
                if (editor.find(field).isEnabled()) editor.enter(field, text);
            } else if (QAction* action = commands.findChild<QAction*>(names.at(random() % names.size()));
                       action->isEnabled()) {
                action->trigger();
            }
            if (turn % 10 == 0) editor.settle();
            if (turn % 50 == 0) {
                const std::string text = core::project_text(editor.project(), path);
                core::Project reloaded = core::parse_project(text, path);
                core::Findings findings;
                core::load_sources(reloaded, findings);
                QCOMPARE(ui::qt(core::project_text(reloaded, path)), ui::qt(text));
            }
            if (turn % 500 != 499) continue;
            session.act([] {});
            while (editor.history().canUndo()) session.document().undo();
            QVERIFY(editor.project() == first);
        }
    }
};

}  // namespace test

using test::SafetyTest;
FLIPSHEET_SUITE(SafetyTest)
#include "safety_test.moc"
