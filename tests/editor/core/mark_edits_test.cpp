// Lanes of marks, and their copies in other clips.
#include "core/clips/mark_copies.hpp"
#include "core/edits/frame_edits.hpp"
#include "kit/sheets.hpp"
#include "support/suite.hpp"

using namespace flipsheet::core;
using namespace test;
using flipsheet::Box;
using flipsheet::RectF;
using flipsheet::StepSettings;
using flipsheet::Vec2;

class MarkEditsTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    Project sheet_ = open(write_sheet(folder_ / "hero.png", "abcdef/ghijkl"), cells_of_16);
    const Lane hit_{&StepSettings::boxes, "hit"};

    /// A digit is a hit box of that width, and a dot is none.
    static void give_boxes(Project& project, std::string_view clip, std::string_view widths) {
        for (std::size_t i = 0; i < widths.size(); ++i)
            if (widths[i] != '.')
                edit_clip(project, clip)
                    .steps.at(i)
                    .boxes.push_back({"hit", {9, 2, static_cast<float>(widths[i] - '0'), 4}});
    }

    static QString box_widths(const Project& project, std::string_view clip) {
        QString widths;
        for (const ProjectStep& step : clip_of(project, clip).steps)
            widths += step.boxes.empty() ? "." : QString::number(step.boxes.back().rect.w);
        return widths;
    }

private Q_SLOTS:
    void steps_are_written_and_read_as_an_artist_counts_them() {
        QCOMPARE(steps_text({0, 1, 2, 5}), "1 to 3, 6");
        QCOMPARE(parse_steps(" 1 to 3, 6", 6), (StepSet{0, 1, 2, 5}));
        QCOMPARE(parse_steps("6 3-2 2", 6), (StepSet{1, 2, 5}));
        QCOMPARE(parse_steps("all", 2), (StepSet{0, 1}));
        VERIFY_FAILS(parse_steps("5 to 7", 6), "there is no step 7: this clip has 6 steps");
        VERIFY_FAILS(parse_steps("0", 6), "no step 0");
        VERIFY_FAILS(parse_steps("99999999999999999999999", 6), "no step 9999");
        for (const char* text : {"", "2 to", "-1", "1.5", "two"}) VERIFY_FAILS(parse_steps(text, 6), "write steps as");
    }

    void a_lane_has_a_bar_for_each_run_of_steps() {
        Project project = with_clips(sheet_, {"a=0-5"});
        give_boxes(project, "a", "11.1.1");
        give_boxes(project, "a", "2");
        edit_clip(project, "a").steps[2].boxes.push_back({"Guard", {0, 0, 1, 1}});
        const auto lanes = lanes_of(clip_of(project, "a"), &StepSettings::boxes);
        QCOMPARE(lanes.size(), 2U);
        QCOMPARE(lanes[0].lane.name, "Guard");
        QVERIFY(lanes[1].bars == (std::vector<Bar>{{0, 1}, {3, 3}, {5, 5}}));
    }

    void a_step_that_joins_a_lane_takes_the_mark_beside_it() {
        Project project = with_clips(sheet_, {"a=0-5"});
        const FrameIndex frames{project};
        give_boxes(project, "a", ".12.3.");
        resize_bar(edit_clip(project, "a"), frames, hit_, {1, 2}, {0, 5});
        QCOMPARE(box_widths(project, "a"), "112232");
        resize_bar(edit_clip(project, "a"), frames, hit_, {0, 5}, {1, 4});
        QCOMPARE(box_widths(project, "a"), ".1223.");
        set_lane_steps(edit_clip(project, "a"), frames, hit_, {0, 2, 5});
        QCOMPARE(box_widths(project, "a"), "1.2..3");
    }

    void renaming_a_flag_to_another_leaves_one_on_each_step() {
        ClipContent clip;
        clip.steps.resize(2);
        clip.steps[0].flags = {{"a"}, {"b"}};
        clip.steps[1].flags = {{"a"}};
        rename_lane(clip, {&StepSettings::flags, "a"}, "b");
        for (const ProjectStep& step : clip.steps) QVERIFY(step.flags == (std::vector<flipsheet::NamedMark>{{"b"}}));
    }

    void a_copy_keeps_its_place_from_the_pivot_and_is_mirrored_to_the_other_side() {
        Project project = with_clips(sheet_, {"cut_right=0,1", "cut_left=2,3", "cut_up=4,5", "orc/cut_down_left=6,7"});
        set_pivot(project, {frame_at(project, 4).id, frame_at(project, 6).id}, Vec2{20, 30});
        const FrameIndex frames{project};
        give_boxes(project, "cut_right", "55");
        edit_clip(project, "cut_right").steps[0].points.push_back({"hand", {10, 6}, 30});
        const Names others{"cut_left", "cut_up", "orc/cut_down_left"};
        const LaneCopies copies = copy_lane(project, frames, "cut_right", hit_, others);
        QCOMPARE(copies.given, others);
        QCOMPARE(copies.mirrored, (Names{"cut_left", "orc/cut_down_left"}));
        QVERIFY(copies.stretched.empty() && copies.replaced.empty());
        QCOMPARE(clip_of(project, "cut_left").steps[1].boxes, (std::vector<Box>{{"hit", {2, 2, 5, 4}}}));
        QCOMPARE(clip_of(project, "cut_up").steps[0].boxes.at(0).rect, (RectF{21, 16, 5, 4}));
        QCOMPARE(clip_of(project, "cut_up").steps[1].boxes.at(0).rect, (RectF{9, 2, 5, 4}));
        QCOMPARE(clip_of(project, "orc/cut_down_left").steps[0].boxes.at(0).rect, (RectF{14, 16, 5, 4}));
        QVERIFY(clip_of(project, "cut_left").steps[0].points.empty());

        copy_lane(project, frames, "cut_right", {&StepSettings::points, "hand"}, others);
        QCOMPARE(clip_of(project, "cut_left").steps[0].points, (std::vector<flipsheet::Point>{{"hand", {6, 6}, -30}}));
        const Project copied = project;
        QVERIFY(copy_lane(project, frames, "cut_left", hit_, {"cut_right"}).replaced.empty());
        QVERIFY(project == copied);
    }

    void a_mirrored_clip_stands_for_its_original() {
        Project project = with_clips(sheet_, {"cut_right=0,1", "run_right=2,3"});
        mirror_clip(project, "cut_right");
        mirror_clip(project, "run_right");
        give_boxes(project, "cut_right", ".5");
        const LaneCopies copies = copy_lane(project, FrameIndex{project}, "cut_left", hit_, {"cut_right", "run_left"});
        QCOMPARE(copies.given, Names{"run_right"});
        QCOMPARE(clip_of(project, "run_right").steps[1].boxes, clip_of(project, "cut_right").steps[1].boxes);
    }

    void other_numbers_of_steps_pair_up_in_proportion_and_are_named() {
        Project project = with_clips(sheet_, {"a=0-5", "short=0-2", "long=0-11", "back=0-5:reverse"});
        const FrameIndex frames{project};
        give_boxes(project, "a", "....12");
        give_boxes(project, "short", "7");
        const LaneCopies copies = copy_lane(project, frames, "a", hit_, {"short", "long", "back"});
        QCOMPARE(box_widths(project, "short"), "..2");
        QCOMPARE(box_widths(project, "long"), "........1122");
        QCOMPARE(box_widths(project, "back"), "21....");
        QCOMPARE(copies.stretched, (Names{"short", "long"}));
        QCOMPARE(copies.replaced, Names{"short"});
        VERIFY_FAILS(copy_lane(project, frames, "a", {&StepSettings::flags, "hit"}, {"long"}), "has no \"hit\"");
        VERIFY_FAILS(copy_lane(project, frames, "a", hit_, {"lost"}), "no clip named");
    }

    void no_bar_is_lost_and_a_whole_lane_stays_whole_whatever_the_numbers_of_steps() {
        for (std::size_t from = 1; from <= 9; ++from) {
            for (std::size_t to = 1; to <= 9; ++to) {
                const Project plain =
                    with_clips(sheet_, {"a=0-" + std::to_string(from - 1), "b=0-" + std::to_string(to - 1)});
                const FrameIndex frames{plain};
                Project whole = plain;
                give_boxes(whole, "a", std::string(from, '3'));
                QVERIFY(copy_lane(whole, frames, "a", hit_, {"b"}).stretched.empty());
                QCOMPARE(box_widths(whole, "b"), QString(static_cast<qsizetype>(to), '3'));
                for (std::size_t step = 0; step < from; ++step) {
                    Project one = plain;
                    give_boxes(one, "a", std::string(step, '.') + '3');
                    copy_lane(one, frames, "a", hit_, {"b"});
                    QCOMPARE(bars_of(steps_with(clip_of(one, "b"), hit_)).size(), 1U);
                }
            }
        }
    }
};

FLIPSHEET_SUITE(MarkEditsTest)
#include "mark_edits_test.moc"
