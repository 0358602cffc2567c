#include "driver.hpp"
#include "ui/atlas/atlas_view.hpp"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QSettings>
#include <QThread>

namespace test {

class ExportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_packed_tab_follows_its_settings_and_links_to_the_sheet() {
        Editor editor{{{0, 1, 2, 1}}};
        editor.key("Ctrl+3");
        const auto& atlas = editor.window.exporter().atlas();
        QTRY_VERIFY(editor.find<QLabel>("atlas_summary").text().contains("1 duplicate merged"));
        VERIFY_ONE_STEP(editor, editor.enter("max_size", "16"), "Largest page");
        VERIFY_ONE_STEP(editor, editor.click("pot"), "Power-of-two pages");
        QTRY_VERIFY(atlas->pages->images().size() == 3 &&
                    atlas->pages->images()[0]->size() == (flipsheet::Size{16, 16}));
        auto& view = editor.find<ui::AtlasView>("atlas_view");
        editor.click(view.mapTo(
            &editor.window, view.to_view().map(view.rects_of(atlas->compiled.data.frames[2])[0].center()).toPoint()));
        QCOMPARE(editor.session().selection().frames, core::Names{editor.project().sources[0]->frames[2].id});
        editor.enter("max_size", "8");
        QTRY_VERIFY(editor.window.exporter().problem().contains("too large"));
    }

    void a_change_of_timing_alone_keeps_the_packed_pages() {
        Editor editor{{{0, 1, 2}}};
        const auto& atlas = editor.window.exporter().atlas();
        QTRY_VERIFY(atlas);
        editor.key("Ctrl+E");
        const auto before = atlas;
        editor.enter("frame_time", "24fps");
        editor.key("Ctrl+E");
        QTRY_VERIFY(atlas != before);
        QCOMPARE(atlas->pages, before->pages);
        VERIFY_HAS(ui::qt(read_file(editor.folder / "hero (16x16).json")), "24fps");
    }

    void choosing_an_engine_sets_what_it_needs_and_shows_its_lines() {
        Editor editor{{{0, 1, 2}}};
        const auto forget = qScopeGuard([] { QSettings{}.remove("engine"); });
        editor.key("Ctrl+3");
        QTRY_VERIFY(editor.window.exporter().atlas());
        const auto lines = [&] { return editor.find<QPlainTextEdit>("loading_lines").toPlainText(); };
        VERIFY_HAS(lines(), "sheet{renderer, \"hero (16x16).json\"}");
        editor.click("rotate");
        VERIFY_ONE_STEP(editor, editor.choose("engine", 2), "Engine");
        QVERIFY(!editor.project().output.packing.rotate);
        VERIFY_HAS(lines(), "load.aseprite('hero', \"hero (16x16).page0.png\"");
        editor.click("dice");
        QTRY_VERIFY(editor.window.findChild<QLabel*>("engine_lacks")->isVisible());
        VERIFY_HAS(editor.find<QLabel>("engine_lacks").text(), "Phaser alone cannot use diced frames");
        editor.choose("engine", 6);
        QCOMPARE(editor.project().output.format, "godot4");
        QTRY_VERIFY(editor.window.exporter().atlas() && lines().contains("hero (16x16).tres"));
        editor.click("copy_lines");
        QCOMPARE(QApplication::clipboard()->text(), lines());
    }

    void a_project_shares_its_atlas_with_another_at_two_sizes() {
        Editor editor{{{0, 1, 2}}};
        for (const char* name : {"bat.flipsheet", "hero.flipsheet"}) {
            editor.answer({qt(editor.folder / name)});
            editor.key("Ctrl+Shift+S");
        }
        editor.key("Ctrl+3");
        editor.answer({qt(editor.folder / "bat.flipsheet")});
        editor.click("share_atlas");
        VERIFY_ONE_STEP(editor, editor.enter("scales", "1, 0.5"), "Scales");
        editor.choose("resampling", 1);
        editor.choose("page_image", 1);
        editor.click("premultiply");
        const auto& atlas = editor.window.exporter().atlas();
        QTRY_VERIFY(atlas && atlas->compiled.data.characters == (core::Names{"hero", "bat"}));
        editor.key("Ctrl+E");
        const auto half = flipsheet::Atlas::load(editor.folder / "hero@0.5x.json");
        QCOMPARE(half.pages().at(0).image, "hero@0.5x.page0.webp");
        QVERIFY(half.pages()[0].premultiplied && half.clips().at(1).name.starts_with("bat/"));
        editor.click("unshare bat");
        QVERIFY(editor.project().output.with.empty());
    }

    void the_last_export_is_repeated_without_a_dialog_and_on_save() {
        Editor editor{{{0, 1, 2}}};
        editor.key("Ctrl+3");
        VERIFY_ONE_STEP(editor, editor.choose("format", 2), "Format");
        const fs::path target = editor.folder / "game.tres";
        editor.answer({qt(target)});
        editor.key("Ctrl+Shift+E");
        QVERIFY(fs::remove(target));
        editor.key("Ctrl+E");
        QVERIFY(fs::remove(target));
        VERIFY_ONE_STEP(editor, editor.click("on_save"), "Export on save");
        editor.answer({qt(editor.folder / "hero.flipsheet")});
        editor.key("Ctrl+S");
        VERIFY_HAS(ui::qt(read_file(target)), "SpriteFrames");
    }

    void another_tools_file_is_replaced_only_when_asked() {
        Editor editor{{{0, 1, 2}}};
        const fs::path target = write_file(editor.folder / "hero (16x16).json", "{}");
        editor.key("Ctrl+E");
        QCOMPARE(read_file(target), "{}");
        editor.take_offer("notices", "Replace it");
        QVERIFY(flipsheet::Atlas::load(target).find_clip("row0"));
    }

    void export_to_asks_again_about_another_tools_pages() {
        Editor editor{{{0, 1, 2}}};
        const fs::path atlas = write_file(editor.folder / "game.json", "{}");
        const fs::path page = write_file(editor.folder / "game.page0.png", "theirs");
        editor.answer({qt(atlas), "Yes"});
        editor.key("Ctrl+Shift+E");
        VERIFY_HAS(editor.says(), "game.page0.png was not written by Flipsheet");
        QCOMPARE(read_file(atlas) + read_file(page), "{}theirs");
        editor.take_offer("notices", "Replace it");
        QVERIFY(flipsheet::Atlas::load(atlas).find_clip("row0"));
    }

    void an_opened_folder_is_exported_and_saved_beside_itself() {
        Editor editor;
        write_image(editor.folder / "pack.v2/Fire/Hit (16x16).png", numbered_sheet({{0, 1, 2}}));
        write_image(editor.folder / "pack.v2/Frog/Run (16x16).png", numbered_sheet({{3, 4}}));
        editor.drop(editor.folder / "pack.v2");
        editor.key("Ctrl+E");
        QVERIFY(flipsheet::Atlas::load(editor.folder / "pack.v2.json").find_clip("Frog/Run"));
        editor.answer({""});
        editor.key("Ctrl+S");
        QCOMPARE(editor.session().document().path(), editor.folder / "pack.v2.flipsheet");
    }

    void every_export_shows_the_warnings_of_sources_that_are_not_selected() {
        Editor editor{{{0, 1, 2}}};
        editor.enter("cell", "20x16");
        write_image(editor.folder / "jump/1.png", numbered_sheet({{1}}));
        write_image(editor.folder / "jump/2.png", numbered_sheet({{2}}));
        editor.drop(editor.folder / "jump");
        const fs::path stray = write_file(editor.folder / "jump/sit_strip2.png", "half written");
        QTRY_VERIFY(editor.says().contains("sit_strip2.png"));
        editor.drop(write_image(editor.folder / "bat (16x16).png", numbered_sheet({{5, 6}})));
        editor.menu("export_on_save");
        editor.answer({qt(editor.folder / "all.flipsheet")});
        for (const char* key : {"Ctrl+S", "Ctrl+E", "Ctrl+S"}) {
            editor.key(key);
            VERIFY_HAS(editor.says(), "Exported all.json, with 2 warnings");
            VERIFY_HAS(editor.says(), "hero (16x16).png: 8 px left over");
            VERIFY_HAS(editor.says(), "sit_strip2.png is left out");
        }
        editor.answer({"Close"});
        editor.take_offer("notices", "Read all");

        fs::remove(stray);
        editor.key("F5");
        editor.key("Ctrl+E");
        VERIFY_HAS(editor.says(), "with a warning: hero (16x16).png");
    }

    void a_warning_about_a_change_outlasts_later_changes_until_an_export_has_shown_it_and_it_is_saved() {
        Editor editor{{{0, 1, 2}}};
        const auto paint_on_white = [&](const Numbers& row) {
            core::Image sheet = numbered_sheet({row});
            std::replace(sheet.pixels().begin(), sheet.pixels().end(), core::Pixel{0}, core::rgba(255, 255, 255));
            write_image(editor.sheet(), sheet);
            editor.key("F5");
        };
        const QString warning = "no longer transparent";
        const auto export_warns = [&] {
            editor.key("Ctrl+E");
            return editor.says().startsWith("Exported") && editor.says().contains(warning);
        };
        paint_on_white({0, 1, 2});
        paint_on_white({0, 7, 2});
        QVERIFY(!editor.says().contains(warning));
        editor.answer({qt(editor.folder / "hero.flipsheet")});
        editor.key("Ctrl+S");
        QVERIFY(export_warns());
        QVERIFY(export_warns());
        editor.key("Ctrl+S");
        QVERIFY(!export_warns());
    }

    void a_remedy_is_worded_as_a_menu_or_a_field_and_never_as_a_flag() {
        Editor editor{{{0, 1, 2}, {3, 4, 5}}};
        QString said;
        const auto export_as = [&](const char* format, int largest_page) {
            editor.session().edit("Set up", [&](core::Project& project) {
                core::choose_format(project.output, format);
                project.output.packing.max_size = largest_page;
            });
            editor.key("Ctrl+E");
            said += editor.says();
            return editor.says();
        };
        VERIFY_HAS(export_as("sparrow", 16), "raise Largest page");
        editor.menu("delete_clip");
        VERIFY_HAS(export_as("godot4", 512), "Used frames only");
        write_image(editor.sheet(), numbered_sheet({{0, 1, 2}, {3, 4, 5}}, 22));
        QTRY_VERIFY(editor.window.exporter().problem().contains("click Use the new grid"));
        VERIFY_HAS(export_as("json", 512), "click Use the new grid");
        QVERIFY2(!said.contains(" --") && !said.contains("(--"), qPrintable(said));
    }

    void a_gif_that_is_cancelled_replaces_nothing() {
        Editor editor{{{0, 1, 2}}};
        const fs::path gif = write_file(editor.folder / "old.gif", "old");
        editor.answer({qt(gif), "Yes"});
        editor.menu("render");
        // Every thread is kept busy, so that the GIF cannot be done before it is cancelled.
        ui::Jobs& jobs = editor.session().jobs();
        std::atomic<bool> held = true;
        for (int i = 0; i < ui::Jobs::threads; ++i)
            jobs.run({}, [&](const core::Progress&) -> ui::Jobs::Finish {
                while (held) QThread::msleep(1);
                return {};
            });
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
        const auto job = jobs.shown();
        if (job) job->cancelled = true;
        held = false;
        editor.settle();
        QVERIFY(job);
        QCOMPARE(read_file(gif), "old");
    }

    void a_clip_is_saved_as_a_strip() {
        Editor editor{{{0, 1, 2}}};
        editor.answer({qt(editor.folder / "strip.png")});
        editor.menu("render");
        editor.enter("2");
        QCOMPARE(core::load_image(editor.folder / "strip.png").size(), (flipsheet::Size{96, 32}));
    }

    void a_strip_is_not_saved_over_a_skin() {
        Editor editor{{{0, 1, 2}}};
        const fs::path red = write_image(editor.folder / "red.png", numbered_sheet({{7, 8, 9}}));
        const auto art = read_file(red);
        editor.answer({qt(red)});
        editor.menu("add_skin");
        editor.answer({qt(red), "Yes"});
        editor.menu("render");
        editor.enter("2");
        VERIFY_HAS(editor.says(), "never written to");
        QCOMPARE(read_file(red), art);
    }

    void long_work_shows_progress_and_can_be_cancelled() {
        Editor editor{{{0, 1, 2}}};
        bool finished = false;
        editor.session().jobs().run("Working", [&](const core::Progress& progress) -> ui::Jobs::Finish {
            for (int i = 0; i < 2000 && progress(0.5); ++i) QThread::msleep(5);
            return [&] { finished = true; };
        });
        auto* cancel = editor.window.findChild<QWidget*>("cancel_job");
        QTRY_VERIFY(cancel->isVisible());
        QTest::qWait(20);
        editor.click(cancel->mapTo(&editor.window, cancel->rect().center()));
        QVERIFY(!finished);
    }
};

}  // namespace test

using test::ExportTest;
FLIPSHEET_SUITE(ExportTest)
#include "export_test.moc"
