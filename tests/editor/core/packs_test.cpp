#include "core/edits/packs.hpp"

#include "core/clips/clip_names.hpp"
#include "core/clips/clip_spec.hpp"
#include "core/edits/relink.hpp"
#include "core/edits/source_edits.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "editor/core/kit/sheets.hpp"
#include "support/suite.hpp"

using namespace test;
using core::ImageRole;

namespace {

/// A blob in each cell, a little different each time.
core::Image blob_strip(Size cell, int count, Size extra = {}) {
    core::Image image{Size{cell.w * count + extra.w, cell.h + extra.h}};
    for (int i = 0; i < count; ++i)
        for (int y = 2 + i % 3; y < cell.h - 2; ++y)
            for (int x = 3; x < cell.w - 3 - (y + i) % 2; ++x)
                image.row(y)[i * cell.w + x] = core::rgba(40 + 9 * i, 5 * x, 5 * y);
    return image;
}

/// "Bee/Attack=3 Off=1": each clip with its number of steps.
QString step_counts(const core::Project& project) {
    QStringList clips;
    for (const auto& clip : project.clips) clips += qt_text(clip->name + "=" + std::to_string(clip->steps.size()));
    return clips.join(' ');
}

}  // namespace

class PacksTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    core::Findings found_;

    fs::path at(const std::string& name) const { return *folder_ / name; }
    void draw(const std::string& file, Size cell, int count = 1, Size extra = {}) const {
        write_png(at("art/" + file), blob_strip(cell, count, extra));
    }
    core::Project open_pack() { return core::open_inputs({at("art")}, {.pack = true}, found_ = {}); }
    core::Project reopened(const core::Project& project) {
        core::save_project(project, at("art.flipsheet"));
        return core::open_inputs({at("art.flipsheet")}, {}, found_ = {});
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void strips_frames_and_stills_are_told_apart_without_a_guess() {
        draw("Bee/Attack (36x34).png", {36, 34}, 3);
        draw("Bee/Hit.png", {36, 34}, 2);
        draw("Bee/Off.png", {36, 34});
        draw("Fruits/Apple.png", {32, 32}, 6);
        for (const char* number : {"1", "2", "10"}) draw(std::string{"Hero/Run/"} + number + ".png", {20, 24});
        draw("Knight/Attack1.png", {24, 24}, 4);
        draw("Knight/Attack2.png", {24, 24}, 4);
        draw("preview.png", {40, 40});
        write_file(at("art/License.txt"), "CC0");
        const core::Project project = open_pack();
        QCOMPARE(step_counts(project),
                 "Bee/Attack=3 Bee/Hit=2 Bee/Off=1 Fruits/Apple=6 Hero/Run=3 Knight/Attack1=4 Knight/Attack2=4");
        QCOMPARE(clip_of(project, "Hero/Run").steps[2].frame, "Hero/Run:Hero/Run/10.png");
        QCOMPARE(texts_of(found_.notes.guesses), core::Names{});
        QCOMPARE(texts_of(found_.notes.warnings), core::Names{});
        VERIFY_HAS(qt_text(found_.notes.remarks.at(0).text), "preview.png");
    }

    void a_size_that_is_a_pixel_off_still_counts() {
        draw("a (36x30).png", {36, 31}, 4);
        draw("b (33x32).png", {32, 32}, 5);
        draw("c (32x32).png", {32, 32}, 5, {1, 0});
        draw("d (32x32).png", {32, 32}, 4, {-1, 0});
        const core::Project project = open_pack();
        QCOMPARE(step_counts(project), "a=4 b=5 c=5 d=4");
        QCOMPARE(project.sources[0]->slicing.grid.cell, (Size{36, 31}));
        QCOMPARE(project.sources[1]->slicing.grid.cell, (Size{32, 32}));
    }

    void a_strip_in_a_padded_texture_is_one() {
        draw("smoke.png", {20, 32}, 6, {8, 0});
        QCOMPARE(step_counts(open_pack()), "smoke=6");
    }

    void a_doubtful_judgement_is_said() {
        draw("pair.png", {20, 20}, 2);
        draw("props/rock1.png", {16, 16});
        draw("props/rock2.png", {48, 40});
        QCOMPARE(step_counts(open_pack()), "pair=2 props/rock1=1 props/rock2=1");
        QCOMPARE(found_.notes.guesses.size(), 2U);
        VERIFY_HAS(qt_text(found_.notes.guesses[0].text), "pair.png: taken for a strip of 20x20 cells");
    }

    void an_image_without_a_number_starts_the_run_that_is_named_after_it() {
        for (const char* name : {"nap", "nap2", "nap3", "door", "door2"}) draw(std::string{name} + ".png", {16, 16});
        const core::Project project = open_pack();
        QCOMPARE(step_counts(project), "door=1 door2=1 nap=3");
        QCOMPARE(clip_of(project, "nap").steps[0].frame, "nap:nap.png");
        QCOMPARE(texts_of(found_.notes.warnings), core::Names{});
    }

    void a_tile_set_has_frames_but_no_clip() {
        write_sheet(at("art/Terrain (16x16).png"), "abc/def");
        const core::Project project = open_pack();
        QCOMPARE(project.sources.at(0)->frames.size(), 6U);
        QCOMPARE(step_counts(project), "");
    }

    void adding_art_renames_no_clip() {
        draw("Bee/Attack (16x16).png", {16, 16}, 2);
        draw("walk_1.png", {16, 16});
        QCOMPARE(step_counts(open_pack()), "Bee/Attack=2 walk=1");
        draw("Ant/Attack (16x16).png", {16, 16}, 3);
        draw("walk_2.png", {16, 16});
        QCOMPARE(step_counts(open_pack()), "Ant/Attack=3 Bee/Attack=2 walk=2");
    }

    void a_run_stays_one_when_frames_of_other_sizes_are_added() {
        for (const char* name : {"hit_1.png", "hit_2.png"}) draw(name, {16, 16});
        draw("hit_3.png", {48, 40});
        draw("hit_4.png", {16, 16});
        QCOMPARE(step_counts(open_pack()), "hit=4");
    }

    void an_overruled_image_keeps_its_clips_name_timing_and_links() {
        draw("Apple.png", {32, 32}, 6);
        for (int i = 1; i <= 3; ++i) draw("b_" + std::to_string(i) + ".png", {20, 20});
        core::Project project = open_pack();
        core::retime_clips(project, core::parse_retiming("*@20fps:once"));
        core::rename_clip(project, "Apple", "fruit");
        core::set_then(core::edit_clip(project, "b"), "fruit");
        core::overrule_images(project, "Apple", {}, ImageRole::still, found_);
        core::overrule_images(project, "Apple", {}, ImageRole::strip, found_);
        core::overrule_images(project, "b", {"b_3.png"}, ImageRole::still, found_);
        project = reopened(project);
        QCOMPARE(step_counts(project), "fruit=6 b_3=1 b=2");
        QCOMPARE(core::length_of(clip_of(project, "fruit")), std::chrono::milliseconds{300});
        QCOMPARE(core::length_of(clip_of(project, "b_3")), std::chrono::milliseconds{50});
        QCOMPARE(clip_of(project, "fruit").repeat, core::repeat_once);
        QCOMPARE(clip_of(project, "b").then, "fruit");
    }

    void later_art_joins_and_what_was_removed_stays_removed() {
        for (const char* name : {"Hit", "Idle", "Run"}) draw(std::string{name} + " (18x22).png", {18, 22}, 2);
        draw("walk_1.png", {16, 16});
        core::Project project = open_pack();
        core::remove_source(project, "Hit");
        core::delete_clips(project, {"Idle"});
        draw("Jump.png", {18, 22}, 2);
        draw("new/deep/Fall (16x16).png", {16, 16}, 3);
        write_sheet(at("art/walk_2.png"), "a");
        project = reopened(project);
        QCOMPARE(step_counts(project), "Run=2 walk=2 Jump=2 new/deep/Fall=3");
        VERIFY_HAS(text_of(at("art.flipsheet")), "\"version\": 2");
        core::restore_removed(project, found_);
        QCOMPARE(step_counts(project), "Run=2 walk=2 Jump=2 new/deep/Fall=3 Hit=2");
    }

    void the_artists_word_on_an_image_is_saved() {
        draw("Apple.png", {32, 32}, 6);
        for (int i = 1; i <= 3; ++i) draw("b_" + std::to_string(i) + ".png", {20 + i, 20});
        core::Project project = open_pack();
        core::overrule_images(project, "Apple", {}, ImageRole::still, found_);
        core::overrule_images(project, "b", {"b_2.png"}, ImageRole::still, found_);
        project = reopened(project);
        QCOMPARE(step_counts(project), "Apple=1 b_2=1 b=2");
        core::overrule_images(project, "Apple", {}, ImageRole::strip, found_);
        core::overrule_images(project, "b_2", {}, ImageRole::frame, found_);
        QCOMPARE(step_counts(reopened(project)), "Apple=6 b=3");
    }

    void a_strip_that_gains_a_size_hint_stays_the_same_source() {
        draw("Apple.png", {32, 32}, 6);
        const core::Project project = open_pack();
        fs::rename(at("art/Apple.png"), at("art/Apple (32x32).png"));
        const core::Project later = reopened(project);
        QCOMPARE(step_counts(later), "Apple=6");
        QCOMPARE(later.sources[0]->problem, "");
    }

    void a_damaged_image_is_left_out_with_a_warning() {
        draw("a.png", {16, 16});
        write_file(at("art/b.png"), "half");
        QCOMPARE(step_counts(open_pack()), "a=1");
        VERIFY_HAS(qt_text(found_.notes.warnings.at(0).text), "b.png is left out");
    }

    void relinking_one_source_finds_the_whole_pack() {
        draw("a.png", {16, 16});
        draw("b.png", {18, 16});
        draw("x/c (16x16).png", {16, 16}, 2);
        core::Project project = open_pack();
        fs::rename(at("art"), at("moved"));
        core::relink_with_siblings(project, "x/c", at("moved/x/c (16x16).png"));
        QCOMPARE(project.packs[0].path, at("moved"));
        project = reopened(project);
        for (const auto& source : project.sources) QCOMPARE(source->problem, "");
    }

    void retiming_changes_only_what_it_gives() {
        for (const char* name : {"Bee/Hit 2", "Bee/Idle", "Hit"}) draw(std::string{name} + " (16x16).png", {16, 16}, 2);
        core::Project project = open_pack();
        core::edit_clip(project, "Hit").steps[1].hold = flipsheet::parse_hold("300ms");
        QVERIFY(core::retime_clips(project, core::parse_retiming("*:pingpong")));
        QVERIFY(core::retime_clips(project, core::parse_retiming("*Hit*@20fps:once")));
        QVERIFY(!core::retime_clips(project, core::parse_retiming("Idle@1fps")));
        QCOMPARE(core::length_of(clip_of(project, "Bee/Hit 2")), std::chrono::milliseconds{100});
        QCOMPARE(core::length_of(clip_of(project, "Hit")), std::chrono::milliseconds{200});
        QCOMPARE(clip_of(project, "Hit").repeat, core::repeat_once);
        QVERIFY(clip_of(project, "Hit").pingpong());
        QCOMPARE(clip_of(project, "Bee/Idle").repeat, 0);
        VERIFY_FAILS(core::parse_retiming("*Hit*"), "with a time or a mode");
    }

    void patterns_rename_clips_and_what_names_them() {
        for (const char* name : {"Bee/Hit", "Bee/Idle", "Pig/Hit"}) draw(std::string{name} + ".png", {16, 16});
        core::Project project = open_pack();
        core::set_then(core::edit_clip(project, "Bee/Hit"), "Bee/Idle");
        core::rename_clips(project, core::renames_by_pattern({"Bee/Hit", "Bee/Idle", "Pig/Hit"}, "B?e/*", "w?ep/*"));
        QCOMPARE(step_counts(project), "weep/Hit=1 weep/Idle=1 Pig/Hit=1");
        QCOMPARE(clip_of(project, "weep/Hit").then, "weep/Idle");
        QCOMPARE(core::renames_by_pattern({"a_b_c"}, "*_*", "*/*").at("a_b_c"), "a/b_c");
        QCOMPARE(core::renames_by_pattern({"a_b_c"}, "_", "-").at("a_b_c"), "a-b-c");
        VERIFY_FAILS(core::rename_clips(project, core::renames_into_folder({"weep/Hit"}, "weep", "Pig/")),
                     "two clips would be named \"Pig/Hit\"");
    }
};

FLIPSHEET_SUITE(PacksTest)
#include "packs_test.moc"
