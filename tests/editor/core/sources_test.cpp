// From what is dropped to frames and automatic clips, and edits to both.
#include "core/clips/clip_edits.hpp"
#include "core/edits/frame_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/skins.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "kit/sheets.hpp"
#include "support/suite.hpp"

using namespace flipsheet::core;
using namespace test;
using flipsheet::Rect;
using flipsheet::Vec2;

class SourcesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    Findings findings_;

    Project cut(const Image& image, const SlicingOptions& options) {
        findings_ = {};
        return open_inputs({write_png(*folder_ / "hero.png", image)}, options, findings_);
    }
    Project hero(std::string_view rows) { return cut(sheet_of(rows), cells_of_16); }
    QString warnings() const {
        return qt_text(findings_.notes.warnings.empty() ? "" : findings_.notes.warnings[0].text);
    }

    static Image filled(Size size) {
        Image image{size};
        std::fill(image.pixels().begin(), image.pixels().end(), rgba('a', 0, 0));
        return image;
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void columns_that_do_not_divide_the_sheet_warn_of_what_is_left() {
        const Project project = cut(filled({100, 32}), {.shape = Size{3, 1}});
        QVERIFY((frame_at(project, 2).rect == Rect{66, 0, 33, 32}));
        VERIFY_HAS(warnings(), "1 px left over at the right");
    }

    void spacing_loses_no_frame() {
        const Project project = cut(filled({50, 16}), {.cell = Size{16, 16}, .spacing = Size{1, 1}});
        QCOMPARE(project.sources[0]->frames.size(), 3U);
        for (int i = 0; i < 3; ++i) QCOMPARE(frame_at(project, i).rect.x, 17 * i);
        QCOMPARE(warnings(), "");
    }

    void a_partial_edge_cell_is_announced_and_can_be_kept() {
        QCOMPARE(cut(filled({40, 16}), cells_of_16).sources[0]->frames.size(), 2U);
        VERIFY_HAS(warnings(), "8 px left over at the right, with art");
        const Project kept = cut(filled({40, 16}), {.cell = Size{16, 16}, .keep_partial = true});
        QVERIFY((frame_at(kept, 2).picture.size == Size{16, 16} && frame_at(kept, 2).picture.art == Rect{0, 0, 8, 16}));
    }

    void rows_need_not_equal_columns() {
        const Project project = cut(filled({64, 32}), {.shape = Size{4, 2}});
        QCOMPARE(project.sources[0]->frames.size(), 8U);
        QVERIFY((frame_at(project, 5).rect == Rect{16, 16, 16, 16}));
    }

    void an_uneven_background_does_not_fuse_sprites() {
        Image image{Size{32, 16}};
        std::fill(image.pixels().begin(), image.pixels().end(), rgba(0, 0, 0));
        std::fill_n(image.row(8) + 4, 24, rgba(2, 1, 2));
        for (const int x : {2, 22}) copy_pixels(filled({8, 8}), {0, 0, 8, 8}, image, x, 4);
        QCOMPARE(cut(image, {.islands = true, .key = rgba(0, 0, 0), .tolerance = 4}).sources[0]->frames.size(), 2U);
    }

    void a_sheet_gets_a_clip_per_row_without_trailing_blanks() {
        QCOMPARE(all_letters(hero("a.b./..../cd..")), "row0=a.b row2=cd");
        QCOMPARE(all_letters(hero("a/b/c")), "hero=abc");
    }

    void a_clip_per_column_or_one_for_the_sheet_replaces_the_untouched_ones() {
        Project project = hero("ab./cde");
        set_clip_rule(project, "hero", ClipRule::columns);
        QCOMPARE(all_letters(project), "column0=ac column1=bd column2=.e");
        rename_clip(project, "column1", "idle");
        set_clip_rule(project, "hero", ClipRule::whole);
        QCOMPARE(all_letters(project), "hero=abcde idle=bd");
    }

    void slicing_again_remakes_untouched_clips_and_keeps_the_others_on_their_art() {
        Project project = cut(sheet_of("abc/def", {.spacing = 2}), {.cell = Size{17, 17}});
        rename_clip(project, "row1", "jump");
        project.clips[1].edit().steps[1].points = {{"hand", {5, 5}}};
        reslice(project, "hero", {.grid = {.cell = {16, 16}, .spacing = {2, 2}}});
        QCOMPARE(all_letters(project), "row0=abc jump=def");
        QVERIFY(clip_of(project, "jump").steps[1].points[0].position == Vec2(4, 4));
    }

    void a_wrong_cell_size_on_the_way_to_the_right_one_loses_nothing() {
        Project project = with_clips(hero("abc/def"), {"walk=0-5"});
        for (const int side : {1, 3, 32, 16}) reslice(project, "hero", {.grid = {.cell = {side, side}}});
        QCOMPARE(all_letters(project), "walk=abcdef");
    }

    void numbered_files_sort_by_value_and_make_a_clip_per_run_or_folder() {
        const std::map<std::string, std::string> files{
            {"run_10.png", "c"},  {"run_2.PNG", "b"},     {"Run_1.png", "a"},   {"icon.png", "x"},
            {"jump/01.png", "d"}, {"jump/02.png", "e"},   {"hit (1).png", "f"}, {"hit (2).png", "g"},
            {".hidden.png", "y"}, {"__MACOSX/a.png", "z"}};
        for (const auto& [name, letter] : files) write_sheet(*folder_ / ("art/" + name), letter);
        for (const char* stray : {"Thumbs.db", "._run_1.png", "notes.txt"})
            write_file(*folder_ / "art" / stray, "stray");
        const Project project = open(*folder_ / "art");
        QCOMPARE(all_letters(project), "hit=fg jump=de Run=abc");
        QCOMPARE(project.sources[0]->frames.size(), 8U);
        QCOMPARE(qt_text(frame_at(project, 3).name), "jump/01.png");
    }

    void a_folder_of_strips_gets_a_clip_per_file() {
        write_sheet(*folder_ / "pack/Frog/Run (16x16).png", "abc");
        write_sheet(*folder_ / "pack/Frog/idle_strip2.png", "de");
        write_sheet(*folder_ / "pack/Toad/Run (16x16).png", "fg/h.");
        QCOMPARE(all_letters(open(*folder_ / "pack")), "idle=de Frog/Run=abc Toad/Run=fgh");
        write_sheet(*folder_ / "plain/walk.png", "abcd");
        write_sheet(*folder_ / "plain/fall.png", "efg");
        QCOMPARE(all_letters(open(*folder_ / "plain", cells_of_16)), "fall=efg walk=abcd");
        QCOMPARE(all_letters(open(*folder_ / "plain", {.sheets = true})), "fall=efg walk=abcd");
    }

    void a_guess_is_stored_and_not_made_again() {
        Project project = cut(sheet_of("abcd/efgh", {.background = rgba(255, 0, 255)}), {});
        QCOMPARE(findings_.guesses.size(), 1U);
        save_project(project, *folder_ / "hero.flipsheet");
        findings_ = {};
        QCOMPARE(all_letters(open_inputs({*folder_ / "hero.flipsheet"}, {}, findings_)), "row0=abcd row1=efgh");
        QVERIFY(findings_.guesses.empty() && findings_.changes.empty());
    }

    void frames_can_be_merged_split_drawn_and_deleted() {
        Project project = with_clips(hero("abc"), {"walk=0-2"});
        const std::string first = frame_at(project, 0).id;
        project.clips[0].edit().steps[1].points = {{"hand", {5, 5}}};
        merge_frames(project, {first, frame_at(project, 1).id});
        QVERIFY((frame_at(project, 0).rect == Rect{0, 0, 32, 16}));
        QCOMPARE(qt_text(project.clips[0]->steps[1].frame), qt_text(first));
        QVERIFY(project.clips[0]->steps[1].points[0].position == Vec2(21, 5));

        const std::string second = split_frame(project, first, Split::left_right);
        QVERIFY(frame_at(project, 0).rect == art_of('a'));
        make_clip(project, "parts", {second, draw_frame(project, "hero", {30, -5, 100, 100})});
        QCOMPARE(all_letters(project), "walk=aac parts=bc");
        delete_frames(project, {first});
        save_project(project, *folder_ / "hero.flipsheet");
        QCOMPARE(all_letters(open(*folder_ / "hero.flipsheet")), "walk=c parts=bc");
        VERIFY_FAILS(draw_frame(project, "hero", {100, 0, 5, 5}), "must cover some of the sheet");
    }

    void resizing_a_frame_leaves_its_pivot_and_boxes_on_the_art() {
        Project project = with_clips(hero("ab"), {"walk=0-1"});
        const std::string frame = frame_at(project, 1).id;
        set_pivot(project, {frame}, Vec2{8, 12});
        project.clips[0].edit().steps[1].boxes = {{"hit", {4, 4, 2, 2}}};
        set_frame_rect(project, frame, {18, 1, 12, 14});
        QVERIFY(frame_at(project, 1).pivot == Vec2(6, 11));
        QVERIFY((project.clips[0]->steps[1].boxes[0].rect == flipsheet::RectF{2, 3, 2, 2}));
    }

    void two_frames_never_share_a_name() {
        Project project = hero("ab");
        rename_frame(project, frame_at(project, 0).id, " idle ");
        VERIFY_FAILS(rename_frame(project, frame_at(project, 1).id, "idle"), "another frame is named \"idle\"");
        VERIFY_FAILS(rename_frame(project, frame_at(project, 1).id, "12"), "only digits");
        add_sources(project, {write_sheet(*folder_ / "other/hero.png", "cd")}, cells_of_16, findings_);
        QCOMPARE(qt_text(project.sources[1]->frames[1].name), "hero_1~2");
        QCOMPARE(all_letters(project), "row0=ab other/hero/row0=cd");
    }

    void clips_are_copied_to_another_block_or_source() {
        Project project = with_clips(hero("abAB/cdCD"), {"walk=0,1,0@12fps", "hit=4-5:once"});
        set_then(edit_clip(project, "hit"), "walk");
        copy_clips_to(project, {"walk", "hit"}, frame_at(project, 2).id, "red_");
        QCOMPARE(all_letters(project), "walk=aba hit=cd red_walk=ABA red_hit=CD");
        QCOMPARE(qt_text(clip_of(project, "red_hit").then), "red_walk");
        QVERIFY(clip_of(project, "red_walk").frame_time == clip_of(project, "walk").frame_time);
        VERIFY_FAILS(Project copy = project; copy_clips_to(copy, {"walk"}, frame_at(copy, 3).id, "x"), "do not fit");

        add_sources(project, {write_sheet(*folder_ / "orc.png", "wx/yz")}, cells_of_16, findings_);
        copy_clips_to(project, {"walk", "hit"}, project.sources[1]->frames[0].id, "orc_");
        QCOMPARE(letters(project, "orc_walk") + letters(project, "orc_hit"), "wxwyz");
    }

    void eight_characters_of_a_real_sheet_take_one_characters_work() {
        NEEDS_CORPUS();
        Project project = open(in_corpus("sheets/easyrpg-002.png"), {.cell = Size{24, 32}});
        project = with_clips(project, {"up=0-2", "right=12-14", "down=24-26", "left=36-38"});
        for (const int corner : {3, 6, 9, 48, 51, 54, 57})
            copy_clips_to(project, {"up", "right", "down", "left"}, frame_at(project, corner).id,
                          std::to_string(corner) + "_");
        QCOMPARE(used_frames(project).size(), 96U);
        QCOMPARE(qt_text(clip_of(project, "57_left").steps[2].frame), qt_text(frame_at(project, 95).id));
    }

    void another_skin_goes_by_cell_and_skins_are_exported_together() {
        Project project = with_clips(hero("abc"), {"walk=2,0"});
        project.skins = {{"red", {{"hero", write_sheet(*folder_ / "red.png", "cXa")}}}};
        export_to(project, *folder_ / "out/hero.json");
        QCOMPARE(atlas_letters(*folder_ / "out/hero.json"), "walk=ca");
        QCOMPARE(atlas_letters(*folder_ / "out/hero.red.json"), "walk=ac");
        VERIFY_FAILS(replace_source(project, "hero", write_sheet(*folder_ / "short.png", "AB"), findings_.notes),
                     "short.png: it has nothing in the place of frame \"hero_2\"");
        Notes notes;
        replace_source(project, "hero", write_sheet(*folder_ / "large.png", "ABC", {.cell = {32, 32}}), notes);
        VERIFY_HAS(qt_text(notes.warnings.at(0).text), "large.png is 96x32, but is cut like hero.png");
    }

    void removing_a_source_takes_its_steps() {
        Project project = hero("ab");
        add_sources(project, {write_sheet(*folder_ / "orc.png", "cd")}, cells_of_16, findings_);
        project = with_clips(project, {"both=1-2", "one=0"});
        remove_source(project, "hero");
        QCOMPARE(all_letters(project), "both=c");
    }
};

FLIPSHEET_SUITE(SourcesTest)
#include "sources_test.moc"
