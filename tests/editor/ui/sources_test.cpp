#include "core/edits/source_edits.hpp"
#include "driver.hpp"
#include "editor/formats/kit/ase_file.hpp"
#include "ui/clips/side_by_side.hpp"

namespace test {

class SourcesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void another_likely_grid_and_other_automatic_clips_are_one_click() {
        Editor editor;
        editor.drop(write_image(editor.folder / "hero.png", numbered_sheet({{0, 1, 2}, {3, 4, 5}})));
        const core::Guess guess = *editor.session().guess("hero");
        VERIFY_ONE_STEP(editor, editor.click("guess", 1), "Choose a grid");
        QVERIFY(editor.project().sources[0]->slicing == guess.alternatives.at(0));
        editor.enter("shape", "3x2");
        editor.enter("margin", "0");
        editor.enter("spacing", "0");
        editor.enter("cell", "16");
        VERIFY_ONE_STEP(editor, editor.menu("clip_per_column"), "Automatic clips");
        QCOMPARE(editor.pictures("column2"), (Numbers{2, 5}));
        VERIFY_ONE_STEP(editor, editor.menu("clip_per_sheet"), "Automatic clips");
        QCOMPARE(editor.clip_names(), QStringList{"hero"});
        editor.enter("cell", "5");
        VERIFY_ONE_STEP(editor, editor.key("Ctrl+G"), "Detect");
        QVERIFY(editor.project().sources[0]->slicing == guess.slicing);
    }

    void a_region_is_drawn_and_a_part_that_was_left_out_is_brought_back() {
        Editor editor{{{0, 1}, {2, 3}}};
        editor.session().edit("Leave out", [](core::Project& project) {
            core::Slicing slicing = project.sources[0]->slicing;
            slicing.left_out = {{16, 16, 16, 16}};
            core::reslice(project, "hero", slicing);
        });
        editor.settle();
        QCOMPARE(editor.pictures("row1"), Numbers{2});
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Bring back"), "Bring back");
        QCOMPARE(editor.pictures("row1"), (Numbers{2, 3}));

        editor.menu("tool_region");
        editor.drag(editor.on_sheet(0.2, 16.2), editor.on_sheet(31.8, 31.8));
        VERIFY_ONE_STEP(editor, editor.enter("0,16,32,16:32x16"), "Draw region");
        QCOMPARE(editor.project().sources[0]->frames.size(), 3U);
        QVERIFY((editor.project().sources[0]->frames[2].rect == flipsheet::Rect{0, 16, 32, 16}));
    }

    void frames_are_drawn_moved_resized_split_merged_renamed_and_deleted() {
        Editor editor{{{0, 1, -1}}};
        const auto rects = [&] {
            std::vector<flipsheet::Rect> found;
            for (const core::SourceFrame& frame : editor.project().sources[0]->frames)
                if (frame.available()) found.push_back(frame.rect);
            return found;
        };
        VERIFY_ONE_STEP(editor, editor.menu("islands"), "Find sprites");
        editor.drag(editor.on_cell(0), editor.on_cell(1));
        VERIFY_ONE_STEP(editor, editor.key("M"), "Merge frames");
        QCOMPARE(rects(), (std::vector<flipsheet::Rect>{{2, 3, 25, 11}}));
        VERIFY_ONE_STEP(editor, editor.menu("split_across"), "Split frame");
        QCOMPARE(editor.pictures(), (Numbers{0, 1}));
        editor.key("R");
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_sheet(34, 4), editor.on_sheet(42, 12)), "Draw frame");
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_sheet(38, 8), editor.on_sheet(39, 9)), "Move frame");
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_sheet(43, 9), editor.on_sheet(46, 9)), "Resize frame");
        QCOMPARE(rects().back(), (flipsheet::Rect{35, 5, 11, 8}));
        editor.key("Shift+F2");
        VERIFY_ONE_STEP(editor, editor.enter("gap"), "Rename frame");
        QCOMPARE(editor.project().sources[0]->frames.back().name, "gap");
        VERIFY_ONE_STEP(editor, editor.key("Del"), "Delete frames");
        QCOMPARE(rects().size(), 2U);
    }

    void the_key_is_picked_from_the_image_and_partial_cells_can_be_kept() {
        Editor editor{{{0, 1, 2}}};
        editor.key("K");
        VERIFY_ONE_STEP(editor, editor.click(editor.on_sheet(5.5, 6.5)), "Pick key colour");
        QCOMPARE(editor.project().sources[0]->slicing.key, core::rgba(0, 100, 96));
        editor.enter("cell", "20x16");
        VERIFY_HAS(editor.says("source_banner"), "8 px left over");
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Keep partial cells"), "Partial cells");
        QCOMPARE(editor.clip().steps.size(), 3U);
    }

    void clips_are_copied_to_another_block() {
        Editor editor{{{0, 1, 2, 3}, {4, 5, 6, 7}}};
        editor.drag(editor.on_cell(0), editor.on_cell(1));
        editor.key("F2");
        editor.enter("walk");
        editor.click(editor.on_cell(6));
        editor.key("Ctrl+B");
        VERIFY_ONE_STEP(editor, editor.enter("elf_"), "Copy clips");
        QCOMPARE(editor.pictures("elf_walk"), (Numbers{6, 7}));
    }

    void a_sheet_that_changes_is_reloaded_while_the_preview_plays() {
        Editor editor{{{0, 1}, {2, 3}}};
        editor.key("Return");
        fs::rename(write_image(editor.folder / "saving.tmp", numbered_sheet({{0, 8, 1}, {2, 9, 3}})), editor.sheet());
        QTRY_COMPARE(editor.history().undoText(), "Reload from disk");
        QVERIFY(editor.session().transport().playing());
        VERIFY_HAS(editor.says(), "2 frames moved and 2 added");
        QCOMPARE(editor.pictures("row1"), (Numbers{2, 3}));
        VERIFY_ONE_STEP(editor, editor.take_offer("notices", "Insert the new frames"), "Insert new frames");
        QCOMPARE(editor.pictures("row1"), (Numbers{2, 9, 3}));
        write_image(editor.sheet(), numbered_sheet({{0, 8, 1}, {2, 7, 3}}));
        QTRY_COMPARE(editor.pictures("row1"), (Numbers{2, 7, 3}));
        editor.take_offer("notices", "Undo");
        QCOMPARE(editor.pictures("row1"), (Numbers{2, 9, 3}));
    }

    void a_sheet_that_changes_while_it_is_being_opened_is_reloaded() {
        Editor editor;
        const fs::path sheet = write_image(editor.folder / "hero (16x16).png", numbered_sheet({{0, 1, 2}}));
        const fs::path saving = write_image(editor.folder / "saving.tmp", numbered_sheet({{0, 7, 2}}));
        core::Findings findings;
        const core::Project opened = core::open_inputs({sheet}, {}, findings);
        QTest::qSleep(30);  // Files are dated by a coarse clock.
        fs::rename(saving, sheet);
        editor.session().document().reset(opened, {}, "hero");
        QTRY_COMPARE_WITH_TIMEOUT(editor.pictures(), (Numbers{0, 7, 2}), 30'000);
    }

    void a_lost_frame_blocks_export_until_it_is_pointed_elsewhere_or_accepted() {
        Editor editor{{{0, 1, 2}, {3, 4, 5}}};
        write_image(editor.sheet(), numbered_sheet({{0, -1, 2}, {3, 4, -1}}));
        QTRY_VERIFY(editor.says("source_banner").contains("2 frames gone"));
        editor.key("Ctrl+E");
        VERIFY_HAS(editor.says(), "_1\" is gone");
        editor.click(editor.on_card(1));
        editor.click(editor.on_cell(4));
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Point step at frame"), "Point at frame");
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Accept all by cell"), "Accept by cell");
        QCOMPARE(editor.pictures("row0"), (Numbers{0, 4, 2}));
        QCOMPARE(editor.pictures("row1"), (Numbers{3, 4, -1}));
        editor.key("Ctrl+E");
        VERIFY_HAS(editor.says(), "Exported");
    }

    void grown_cells_are_offered() {
        Editor editor{{{0, 1, 2}, {3, 4, 5}}};
        write_image(editor.sheet(), numbered_sheet({{0, 1, 2}, {3, 4, 5}}, 22));
        QTRY_VERIFY(editor.says("source_banner").contains("22 × 22"));
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Use the new grid"), "Use the new grid");
        QCOMPARE(editor.pictures("row1"), (Numbers{3, 4, 5}));
        QCOMPARE(editor.session().frames().find(editor.step().frame).pivot(), flipsheet::Vec2(11, 19));
    }

    void a_missing_file_keeps_its_last_picture_until_it_is_relinked() {
        Editor editor{{{0, 1, 2}}};
        fs::rename(editor.sheet(), editor.folder / "moved.png");
        QTRY_VERIFY(editor.says("source_banner").contains("hero (16x16).png"));
        QCOMPARE(editor.pictures(), (Numbers{0, 1, 2}));
        editor.answer({qt(editor.folder / "moved.png")});
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Relink…"), "Relink source");
        QCOMPARE(editor.says("source_banner"), "");
    }

    void relinking_one_source_finds_the_others_that_moved_with_it() {
        Editor editor;
        write_image(editor.folder / "pack/Fire/Hit (16x16).png", numbered_sheet({{0, 1, 2}}));
        write_image(editor.folder / "pack/Frog/Big/Run (16x16).png", numbered_sheet({{3, 4}}));
        write_image(editor.folder / "pack/sit/1.png", numbered_sheet({{5}}));
        const fs::path skin = write_image(editor.folder / "pack/.skins/red.png", numbered_sheet({{7, 8, 9}}));
        editor.drop(editor.folder / "pack");
        editor.session().edit("Set up", [&](core::Project& project) {
            project.skins.push_back({"red", {{"Fire/Hit", skin}}});
            project.output.path = editor.folder / "pack/.out/pack.json";
        });
        fs::rename(editor.folder / "pack", editor.folder / "art");
        QTRY_VERIFY(editor.says("source_banner").contains("Hit (16x16).png"));
        editor.answer({qt(editor.folder / "art/Fire/Hit (16x16).png")});
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Relink…"), "Relink source");
        VERIFY_HAS(editor.says(), "found 2 more");
        QCOMPARE(editor.clip_names(), (QStringList{"Fire/Hit", "Frog/Big/Run", "sit"}));
        editor.key("Ctrl+E");
        QVERIFY2(fs::exists(editor.folder / "art/.out/pack.red.json"), qPrintable(editor.says()));
        QVERIFY(!fs::exists(editor.folder / "pack"));
    }

    void watching_goes_on_when_a_folder_above_the_art_is_swapped_for_a_copy() {
        Editor editor;
        const fs::path sheet = write_image(editor.folder / "game/art/fox/hero (16x16).png", numbered_sheet({{0, 1}}));
        editor.drop(sheet);
        int picture = 2;
        for (const char* folder : {"game/art/fox", "game/art", "game"}) {
            const fs::path old = editor.folder / ("old" + std::to_string(++picture));
            fs::rename(editor.folder / folder, old);
            fs::copy(old, editor.folder / folder, fs::copy_options::recursive);
            QTest::qWait(400);
            write_image(sheet, numbered_sheet({{0, picture}}));
            QTRY_COMPARE_WITH_TIMEOUT(editor.pictures(), (Numbers{0, picture}), 30'000);
        }
    }

    void the_oldest_undo_steps_go_when_their_art_takes_too_much_memory() {
        Editor editor;
        editor.drop(write_image(editor.folder / "hero (128x128).png", numbered_sheet({{0, 1}}, 128)));
        ui::Document& document = editor.session().document();
        constexpr std::size_t sheet_bytes = 256 * 128 * 4;
        document.limit_history(sheet_bytes * 7 / 2);
        std::vector<std::weak_ptr<const core::Image>> versions;
        for (int picture = 2; picture < 10; ++picture) {
            versions.emplace_back(editor.project().sources[0]->image);
            if (picture == 8) document.mark_saved(editor.folder / "hero.flipsheet");
            write_image(editor.folder / "hero (128x128).png", numbered_sheet({{0, picture}}, 128));
            QTRY_COMPARE_WITH_TIMEOUT(editor.pictures(), (Numbers{0, picture}), 30'000);
        }
        QCOMPARE(editor.history().count(), 3);
        const auto is_kept = [](const auto& version) { return !version.expired(); };
        QTRY_COMPARE(std::count_if(versions.begin(), versions.end(), is_kept), 3);
        for (const int picture : {8, 7, 6}) {
            editor.key("Ctrl+Z");
            QCOMPARE(editor.pictures(), (Numbers{0, picture}));
            QCOMPARE(document.modified(), picture != 7);
        }
        document.limit_history(0);
        editor.enter("frame_time", "80ms");
        QVERIFY(editor.history().canUndo() && document.modified());
    }

    void art_that_an_undo_has_brought_back_is_marked_as_older_than_its_file() {
        Editor editor{{{0, 1, 2}}};
        write_image(editor.sheet(), numbered_sheet({{0, 7, 2}}));
        QTRY_COMPARE_WITH_TIMEOUT(editor.pictures(), (Numbers{0, 7, 2}), 30'000);
        QCOMPARE(editor.says("source_banner"), "");
        editor.key("Ctrl+Z");
        editor.enter("frame_time", "80ms");
        VERIFY_HAS(editor.says("source_banner"), "older than its file");
        editor.key("Ctrl+E");
        VERIFY_HAS(editor.says(), "its art is older than");
        VERIFY_ONE_STEP(editor, editor.take_offer("source_banner", "Reload"), "Reload from disk");
        QCOMPARE(editor.pictures(), (Numbers{0, 7, 2}));
        QCOMPARE(editor.says("source_banner"), "");
    }

    void a_skin_replaces_the_source_or_is_exported_beside_it() {
        Editor editor{{{0, 1, 2}}};
        const QString red = qt(write_image(editor.folder / "red.png", numbered_sheet({{7, 8, 9}})));
        editor.answer({red});
        VERIFY_ONE_STEP(editor, editor.menu("add_skin"), "Add skin");
        editor.key("Ctrl+E");
        QVERIFY(flipsheet::Atlas::load(editor.folder / "hero (16x16).red.json").find_clip("row0"));
        editor.answer({red});
        VERIFY_ONE_STEP(editor, editor.menu("replace"), "Replace source");
        QCOMPARE(editor.pictures(), (Numbers{7, 8, 9}));
        VERIFY_ONE_STEP(editor, editor.menu("skins", "red"), "Remove skin");
        QVERIFY(editor.project().skins.empty());
    }

    void an_aseprite_files_layers_are_switched_and_its_clips_reverted() {
        Editor editor;
        AseFile file{{2, 1}};
        file.layer("Body", {}).layer("Hat", {}).tags({{"idle", 0, 0}}).cel(0, "r").cel(1, "g", 1);
        editor.drop(write_file(editor.folder / "hero.aseprite", file.bytes()));
        const auto art_width = [&] { return editor.project().sources[0]->frames[0].picture.art.w; };
        QCOMPARE(art_width(), 2);
        VERIFY_ONE_STEP(editor, editor.menu("layers", "Hat"), "Switch layer");
        QCOMPARE(art_width(), 1);

        const core::ProjectClip from_file = editor.clip();
        editor.click("repeat1");
        QVERIFY(editor.clip() != from_file);
        VERIFY_ONE_STEP(editor, editor.menu("revert_clip"), "Revert clips");
        QVERIFY(editor.clip() == from_file);
    }

    void a_folder_of_sheets_is_sliced_without_sizes_in_its_names() {
        Editor editor;
        write_image(editor.folder / "frog/run.png", numbered_sheet({{0, 1, 2, 3}}));
        write_image(editor.folder / "frog/idle.png", numbered_sheet({{4, 5, 6}}));
        editor.answer({qt(editor.folder / "frog")});
        editor.menu("open_sheets");
        QCOMPARE(editor.pictures("run"), (Numbers{0, 1, 2, 3}));
        QCOMPARE(editor.pictures("idle"), (Numbers{4, 5, 6}));
    }

    void a_pack_is_a_tree_whose_clips_can_be_moved_renamed_and_judged_anew() {
        Editor editor;
        write_image(editor.folder / "art/Bee/Hit (16x16).png", numbered_sheet({{0, 1}}));
        write_image(editor.folder / "art/Bee/Idle (16x16).png", numbered_sheet({{2, 3}}));
        write_image(editor.folder / "art/Pig/Run (16x16).png", numbered_sheet({{4, 5}}));
        editor.drop(editor.folder / "art");
        editor.click(editor.on_row(0, 14));
        QCOMPARE(editor.session().selection().clips, (core::Names{"Bee/Hit", "Bee/Idle"}));
        editor.menu("play_side_by_side");
        QCOMPARE(dynamic_cast<ui::SideBySide&>(editor.find("side_by_side")).clips(),
                 (core::Names{"Bee/Hit", "Bee/Idle"}));
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_row(2), editor.on_row(3, 14)), "Move clips");
        editor.menu("rename_by_pattern");
        editor.enter("Pig/* -> Hog/*");
        QCOMPARE(editor.clip_names(), (QStringList{"Bee/Hit", "Hog/Run", "Hog/Idle"}));
        write_image(editor.folder / "art/Ant/Dig (16x16).png", numbered_sheet({{6, 7}}));
        QTRY_VERIFY(editor.clip_names().contains("Ant/Dig"));
        editor.session().select_source("Ant/Dig");
        VERIFY_ONE_STEP(editor, editor.menu("treat_as_still"), "Judge image");
        QCOMPARE(editor.project().clips.back()->steps.size(), 1U);
    }

    void a_folder_of_strips_is_a_clip_per_file_and_a_later_drop_is_added() {
        Editor editor;
        write_image(editor.folder / "frog/Run (16x16).png", numbered_sheet({{0, 1, 2}}));
        write_image(editor.folder / "frog/idle_strip2.png", numbered_sheet({{3, 4}}));
        editor.drop(editor.folder / "frog");
        QCOMPARE(editor.clip_names(), (QStringList{"idle", "Run"}));
        editor.click("repeat1");
        for (const int i : {1, 2, 10})
            write_image(editor.folder / ("jump/" + std::to_string(i) + ".png"), numbered_sheet({{i}}));
        VERIFY_ONE_STEP(editor, editor.drop(editor.folder / "jump"), "Add art");
        QCOMPARE(editor.pictures("jump"), (Numbers{1, 2, 10}));
        write_image(editor.folder / "jump/3.png", numbered_sheet({{3}}));
        QTRY_COMPARE(editor.pictures("jump"), (Numbers{1, 2, 3, 10}));
        VERIFY_ONE_STEP(editor, editor.menu("remove_source"), "Remove source");
        QCOMPARE(editor.clip_names(), (QStringList{"idle", "Run"}));
    }
};

}  // namespace test

using test::SourcesTest;
FLIPSHEET_SUITE(SourcesTest)
#include "sources_test.moc"
