// Two changes in one save, changes of scale, and what hangs on a source: its skins, and the names of its clips.
#include "core/base/names.hpp"
#include "core/edits/frame_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/new_frames.hpp"
#include "core/follow/skins.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "kit/sheets.hpp"
#include "support/suite.hpp"

using namespace flipsheet::core;
using namespace test;
using flipsheet::Rect;
using flipsheet::RectF;
using flipsheet::Vec2;

class FollowingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    fs::path sheet_;

    /// With a pivot on every frame and a box on every step.
    static Project marked(Project project) {
        for (auto& clip : project.clips)
            for (ProjectStep& step : edit_clip(project, clip->name).steps) step.boxes = {{"hurt", {2, 4, 6, 8}}};
        for (SourceFrame& frame : project.sources[0].edit().frames) frame.pivot = Vec2{6, 14};
        return project;
    }
    Project start(std::string_view rows) { return marked(open(write_sheet(sheet_, rows), cells_of_16)); }

    Project reopened(const Project& project) {
        save_project(project, *folder_ / "hero.flipsheet");
        return open(*folder_ / "hero.flipsheet");
    }
    Change save_over(Project& project, const Image& sheet) {
        write_png(sheet_, sheet);
        return reload_source(project, project.sources[0]->id);
    }

    static Image recoloured(Image sheet) {
        for (Pixel& pixel : sheet.pixels()) pixel = pixel == 0 ? 0 : pixel ^ rgba(0, 1, 3, 0);
        return sheet;
    }
    static Image scaled(const Image& sheet, Size size) {
        Image result{size};
        for (int y = 0; y < size.h; ++y)
            for (int x = 0; x < size.w; ++x)
                result.row(y)[x] = sheet.row(y * sheet.height() / size.h)[x * sheet.width() / size.w];
        return result;
    }
    /// What lies in `canvas`, which may reach past the sheet.
    static Image on_canvas(Image sheet, Rect canvas) { return render(cut_picture(share(std::move(sheet)), canvas)); }

    QString export_warnings(Project project) {
        project.output.path = *folder_ / "out/hero.json";
        Notes notes;
        export_project(project, {}, notes);
        return qt_text(listed(texts_of(notes.warnings)));
    }

private Q_SLOTS:
    void init() { sheet_ = folder_.emplace() / "hero.png"; }

    void a_recoloured_sheet_is_followed_by_its_outlines() {
        Project project = reopened(start("abcd/efgh"));
        QVERIFY(save_over(project, recoloured(sheet_of("Xefgh/ijkln/Yabcd"))).warnings.empty());
        QCOMPARE(all_letters(project), "row0=abcd row1=efgh");
    }

    void a_cropped_canvas_is_padded_back_and_stays_a_grid_in_a_version_1_file() {
        Project project = start("abcd/efgh");
        const Rect art = frame_at(project, 0).picture.art;
        QVERIFY(save_over(project, on_canvas(sheet_of("abcd/efgh"), {2, 2, 60, 28})).warnings.empty());
        project = reopened(project);
        QCOMPARE(all_letters(project), "row0=abcd row1=efgh");
        QVERIFY((frame_at(project, 0).rect == Rect{-2, -2, 16, 16} && frame_at(project, 0).picture.art == art));
        QVERIFY(project.sources[0]->slicing.kind == Slicing::Kind::grid);

        // As a reader that does not know the key has it.
        const std::string text = replaced(read_file(*folder_ / "hero.flipsheet"), "cut_off", "unknown");
        VERIFY_HAS(qt_text(text), "\"version\": 1");
        const Project older = open(write_file(*folder_ / "older.flipsheet", text));
        QCOMPARE(all_letters(older), "row0=abcd row1=efgh");
        QVERIFY(frame_at(older, 0).picture.art == art);

        save_over(project, sheet_of("abcd/efgh/ijkl"));
        QCOMPARE(qt_text(slicing_flags(project.sources[0]->slicing)), "--cell 16x16");
        QCOMPARE(project.sources[0]->frames.size(), 12U);
    }

    void a_scaled_sheet_is_offered_and_its_pivots_and_boxes_scale() {
        Project project = reopened(start("abcd/efgh"));
        project.clips[0].edit().steps[0].offset = {1, -2};
        VERIFY_HAS(qt_text(save_over(project, scaled(sheet_of("abcd/efgh"), {128, 64})).summary), "32x32");
        try {
            export_to(project, *folder_ / "hero.json");
            QFAIL("It was exported.");
        } catch (const Refusal& refusal) {
            QCOMPARE(qt_text(refusal.reasons().at(0).flags), "--cell 32x32");
        }
        save_project(project, *folder_ / "hero.flipsheet");
        const std::string typed =
            replaced(read_file(*folder_ / "hero.flipsheet"), "\"cell\": [16, 16]", "\"cell\": [32, 32]");
        reslice(project, "hero", project.sources[0]->offer.value_or(Slicing{}));
        for (const Project& each : {project, open(write_file(*folder_ / "typed.flipsheet", typed))}) {
            QCOMPARE(all_letters(each), "row0=abcd row1=efgh");
            QVERIFY(frame_at(each, 5).pivot == Vec2(12, 28));
            QVERIFY((each.clips[1]->steps[1].boxes.at(0).rect == RectF{4, 8, 12, 16}));
            QVERIFY(each.clips[0]->steps[0].offset == Vec2(2, -4));
        }
    }

    void a_sheet_that_is_scaled_smoothly_is_offered_though_its_art_spreads_over_the_cells() {
        const Layout low{.shift = {0, 2}};
        Project project = open(write_sheet(sheet_, "cccc/abde", low), cells_of_16);
        Image sheet = scaled(sheet_of("cccc/abde", low), {128, 64});
        // Upwards, so that each faint row is made from the one above as it was.
        for (int pass = 0; pass < 5; ++pass)
            for (int y = sheet.height() - 1; y > 0; --y)
                for (int x = 0; x < sheet.width(); ++x)
                    if (sheet.row(y)[x] == 0 && sheet.row(y - 1)[x] != 0) sheet.row(y)[x] = rgba('~', 0, 0, 9);
        VERIFY_HAS(qt_text(save_over(project, sheet).summary), "32x32");
    }

    void scaled_irregular_sheets_and_folders_scale_their_boxes_too() {
        Project islands = marked(open(write_sheet(sheet_, "abcd/efgh"), {.islands = true}));
        save_over(islands, scaled(sheet_of("abcd/efgh"), {128, 64}));
        QVERIFY(islands.sources[0]->offer);
        reslice(islands, "hero", islands.sources[0]->offer.value_or(Slicing{}));

        write_sheet(*folder_ / "art/run_1.png", "a");
        write_sheet(*folder_ / "art/run_2.png", "b");
        Project files = marked(open(*folder_ / "art"));
        write_png(*folder_ / "art/run_1.png", scaled(sheet_of("a"), {32, 32}));
        write_png(*folder_ / "art/run_2.png", scaled(sheet_of("b"), {32, 32}));
        reload_source(files, "art");
        for (const Project& each : {islands, files}) {
            QVERIFY(frame_at(each, 1).pivot == Vec2(12, 28));
            QVERIFY((each.clips[0]->steps[1].boxes.at(0).rect == RectF{4, 8, 12, 16}));
        }
    }

    void a_frame_inserted_in_a_redrawn_row_gets_a_warning() {
        Project project = start("abc./efgh");
        const Change change = save_over(project, sheet_of("UXVW/efgh"));
        QCOMPARE(change.warnings.size(), 1U);
        VERIFY_HAS(qt_text(change.warnings[0].text), "\"row0\" may show the wrong ones");
    }

    void art_that_comes_to_run_over_its_cell_gets_a_warning() {
        Project project = start("abcd/efgh");
        Image sheet = sheet_of("abcd/efgh");
        std::fill_n(sheet.row(6) + 8, 12, rgba('a', 0, 0));
        VERIFY_HAS(qt_text(listed(texts_of(save_over(project, sheet).warnings))), "runs past the edge of 2 frames");
    }

    void drawn_frames_follow_a_padded_and_recoloured_sheet() {
        Project project = with_clips(open(write_sheet(sheet_, "abc/def"), {.islands = true}), {"walk=0-5"});
        set_frame_rect(project, frame_at(project, 0).id, {0, 0, 16, 16});
        project = reopened(project);
        QVERIFY(save_over(project, recoloured(on_canvas(sheet_of("abc/def"), {-7, -5, 70, 50}))).warnings.empty());
        QCOMPARE(all_letters(project), "walk=abcdef");
        QVERIFY((frame_at(project, 0).rect == Rect{7, 5, 16, 16}));
    }

    void a_new_frame_takes_what_both_of_its_neighbours_share() {
        for (const bool strip : {true, false}) {
            Project project = start(strip ? "abc" : "abc/def");
            project.clips[0].edit().steps[0].events = {{"footstep", ""}};
            project.clips[0].edit().steps[1].points = {{"hand", {1, 1}}};
            insert_added(project, save_over(project, sheet_of(strip ? "aXbc" : "aXbc/def.")).unplaced);
            QCOMPARE(letters(project, "row0"), "aXbc");
            QVERIFY(frame_at(project, 1).pivot == Vec2(6, 14));
            const ProjectStep& step = project.clips[0]->steps[1];
            QVERIFY(step.boxes == project.clips[0]->steps[0].boxes && step.events.empty() && step.points.empty());
        }
    }

    void a_skin_that_has_not_followed_its_sheet_stops_the_export_data() {
        QTest::addColumn<bool>("other_art");
        QTest::newRow("a recolouring") << false;
        QTest::newRow("other art") << true;
    }
    void a_skin_that_has_not_followed_its_sheet_stops_the_export() {
        QFETCH(bool, other_art);
        const auto paint_skin = [&](bool swapped) {
            return write_png(*folder_ / "hero_red.png",
                             other_art ? sheet_of(swapped ? "EFGH/ABCD" : "ABCD/EFGH")
                                       : recoloured(sheet_of(swapped ? "efgh/abcd" : "abcd/efgh")));
        };
        Project project = start("abcd/efgh");
        add_skin(project, "hero", paint_skin(false));
        save_project(project, *folder_ / "closed.flipsheet");
        save_over(project, sheet_of("efgh/abcd"));
        project = reopened(project);
        VERIFY_FAILS(export_warnings(project), "skin \"red\" is behind");
        VERIFY_FAILS(export_warnings(open(*folder_ / "closed.flipsheet")), "skin \"red\" is behind");

        paint_skin(true);
        for (const Project& each : {project, open(*folder_ / "closed.flipsheet")}) {
            QCOMPARE(export_warnings(each), "");
            QCOMPARE(atlas_letters(*folder_ / "out/hero.red.json"),
                     other_art ? "row0=ABCD row1=EFGH" : "row0=abcd row1=efgh");
        }
    }

    void a_replacement_that_is_laid_out_otherwise_gets_a_warning() {
        Project project = start("abcd/efgh");
        Notes notes;
        replace_source(project, "hero", write_png(*folder_ / "red.png", recoloured(sheet_of("efgh/abcd"))), notes);
        VERIFY_HAS(qt_text(listed(texts_of(notes.warnings))), "red.png has 8 frames of hero.png in other places");
    }

    void a_skin_of_half_the_size_gets_pivots_and_boxes_to_match() {
        Project project = start("abcd/efgh");
        add_skin(project, "hero", write_png(*folder_ / "hero_small.png", scaled(sheet_of("abcd/efgh"), {32, 16})));
        QCOMPARE(export_warnings(project), "");
        QCOMPARE(atlas_letters(*folder_ / "out/hero.small.json"), "row0=abcd row1=efgh");
        const auto atlas = flipsheet::Atlas::load(*folder_ / "out/hero.small.json");
        const flipsheet::Step& step = atlas.clips()[1].steps[2];
        QVERIFY((step.boxes.at(0).rect == RectF{1, 2, 3, 4} && atlas.frames()[step.frame].pivot == Vec2(3, 7)));
    }

    void a_clip_that_a_namesake_renames_gets_a_warning() {
        write_sheet(*folder_ / "pack/Bee/Attack (16x16).png", "ab");
        write_sheet(*folder_ / "pack/Bee/Idle (16x16).png", "cd");
        QCOMPARE(export_warnings(open(*folder_ / "pack")), "");
        write_sheet(*folder_ / "pack/Pig/Attack (16x16).png", "ef");
        VERIFY_HAS(export_warnings(open(*folder_ / "pack")),
                   R"("Attack" of the last export is gone, and there is now "Bee/Attack")");
        QCOMPARE(export_warnings(open(*folder_ / "pack")), "");
        fs::remove_all(*folder_ / "pack/Pig");
        VERIFY_HAS(export_warnings(open(*folder_ / "pack")), R"("Bee/Attack" of the last export is gone)");
    }
};

FLIPSHEET_SUITE(FollowingTest)
#include "following_test.moc"
