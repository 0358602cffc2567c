#include "driver.hpp"
#include "ui/atlas/atlas_view.hpp"

#include <QLabel>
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
        editor.click(view.mapTo(&editor.window,
                                view.to_view().map(view.rect_of(atlas->compiled.data.frames[2]).center()).toPoint()));
        QCOMPARE(editor.session().selection().frames, core::Names{editor.project().sources[0]->frames[2].id});
        editor.enter("max_size", "8");
        QTRY_VERIFY(editor.window.exporter().problem().contains("too large"));
    }

    void a_change_of_timing_alone_packs_and_compresses_nothing() {
        Editor editor{{{0, 1, 2}}};
        const auto& atlas = editor.window.exporter().atlas();
        QTRY_VERIFY(atlas);
        editor.key("Ctrl+E");
        const auto before = atlas;
        const char* compressed = before->pages->files()[0].data();
        editor.enter("frame_time", "24fps");
        editor.key("Ctrl+E");
        QTRY_VERIFY(atlas != before);
        QCOMPARE(atlas->pages, before->pages);
        QVERIFY(atlas->pages->files()[0].data() == compressed);
        VERIFY_HAS(ui::qt(read_file(editor.folder / "hero (16x16).json")), "24fps");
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

    void a_clip_is_saved_as_a_strip() {
        Editor editor{{{0, 1, 2}}};
        editor.answer({qt(editor.folder / "strip.png")});
        editor.menu("render");
        editor.enter("2");
        QCOMPARE(core::load_image(editor.folder / "strip.png").size(), (flipsheet::Size{96, 32}));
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
