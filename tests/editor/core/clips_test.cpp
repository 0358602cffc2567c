// Clip specs, edits to clips and their steps, and the timing report.
#include "core/clips/clip_edits.hpp"
#include "core/clips/step_edits.hpp"
#include "core/project/lookup.hpp"
#include "core/timing/report.hpp"
#include "kit/sheets.hpp"
#include "support/suite.hpp"

using namespace flipsheet::core;
using namespace test;
using flipsheet::Direction;

class ClipsTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    Project sheet_ = open(write_sheet(folder_ / "hero.png", "abcde/fghij"), cells_of_16);

    QString verdict(const std::string& spec, double rate) const {
        const Project project = with_clips(sheet_, {spec});
        return qt_text(describe(timing_report(compile_project(project).data.clips[0], rate), rate, 0));
    }

private Q_SLOTS:
    void a_spec_gives_frames_time_and_modes_as_people_type_them() {
        for (const char* spec :
             {"hit=6,7,7,9-8@80ms:pingpong:once", " hit = 6, 7,7 , 9 - 8 @ 80 MS : Once : Ping-Pong"}) {
            const Project project = with_clips(sheet_, {spec});
            QCOMPARE(all_letters(project), "hit=ghhji");
            QCOMPARE(qt_text(to_string(project.clips[0]->frame_time)), "80ms");
            QVERIFY(project.clips[0]->direction == Direction::pingpong);
            QCOMPARE(passes_of(*project.clips[0]), 2);
        }
        const Project project = with_clips(sheet_, {"a=0:x3:reverse", "b=0:reverse:pingpong"});
        QVERIFY(project.clips[0]->direction == Direction::reverse && project.clips[0]->repeat == 3);
        QVERIFY(project.clips[1]->direction == Direction::pingpong_reverse && project.clips[1]->repeat == 0);
        QCOMPARE(qt_text(to_string(project.clips[1]->frame_time)), "100ms");
    }

    void a_bad_spec_is_refused_with_the_cause() {
        const std::map<std::string, const char*> causes{{"run", "write it as NAME=FRAMES"},
                                                        {"=0", "a name cannot be empty"},
                                                        {"run=", "is not a frame number"},
                                                        {"run=-1", "is not a frame number"},
                                                        {"run=1.5", "is not a frame number"},
                                                        {"run=0-10", "there is no frame 10; they run from 0 to 9"},
                                                        {"run=99999999999999999999", "there is no frame"},
                                                        {"run=0-999999999", "limit of 200,000 steps"},
                                                        {"run=0@0ms", "more than zero"},
                                                        {"run=0@12", "12fps or 80ms"},
                                                        {"run=0:x0", "x1 to x1000000"},
                                                        {"run=0:loop:once", "only one of"},
                                                        {"run=0:bounce", "is not a mode"}};
        for (const auto& entry : causes) VERIFY_FAILS(with_clips(sheet_, {entry.first}), entry.second);
    }

    void renaming_and_deleting_carry_to_what_names_the_clip() {
        Project project = with_clips(sheet_, {"idle_right=0", "hit=1"});
        set_then(edit_clip(project, "hit"), "idle_right");
        QCOMPARE(qt_text(mirror_clip(project, "idle_right")), "idle_left");
        rename_clip(project, "idle_right", "rest");
        QCOMPARE(qt_text(clip_of(project, "hit").then + " " + clip_of(project, "idle_left").mirror_of), "rest rest");
        VERIFY_FAILS(rename_clip(project, "hit", "rest"), "another clip is named");
        delete_clips(project, {"rest"});
        QCOMPARE(all_letters(project), "hit=b");
        QCOMPARE(qt_text(clip_of(project, "hit").then), "");
    }

    void a_mirror_is_followed_by_the_mirror_of_what_follows_its_original() {
        Project project = with_clips(sheet_, {"idle_right=0", "hit_right=1"});
        set_then(edit_clip(project, "hit_right"), "idle_right");
        mirror_clip(project, "hit_right");
        QCOMPARE(qt_text(then_of(project, clip_of(project, "hit_left"))), "idle_right");
        mirror_clip(project, "idle_right");
        QCOMPARE(qt_text(then_of(project, clip_of(project, "hit_left"))), "idle_left");
    }

    void only_a_whole_word_is_mirrored_in_a_name() {
        Project project = with_clips(sheet_, {"beast_walk=0", "fright=0", "walkRight=0", "LEFT=0", "run-east2=0"});
        QStringList names;
        for (const auto& clip : Project{project}.clips) names << qt_text(mirror_clip(project, clip->name));
        QCOMPARE(names.join(' '), "beast_walk_mirrored fright_mirrored walkLeft RIGHT run-west2");
    }

    void an_edit_leaves_earlier_copies_alone() {
        const Project before = with_clips(sheet_, {"a=0", "b=1", "c=2"});
        Project after = before;
        insert_steps(edit_clip(after, duplicate_clip(after, "a")), 0, {ProjectStep{}});
        move_clips(after, {"c"}, 0);
        QCOMPARE(all_letters(after), "c=c a=a a_copy=.a b=b");
        QCOMPARE(all_letters(before), "a=a b=b c=c");
    }

    void loop_from_stays_on_its_step_through_edits() {
        for (const std::string mode : {"loop", "reverse"}) {
            Project project = with_clips(sheet_, {"run=0-4:" + mode});
            ProjectClip& clip = edit_clip(project, "run");
            clip.loop_from = 2;
            duplicate_steps(clip, {0, 1});
            move_steps(clip, {6}, 1);
            reverse_steps(clip, {0, 2});
            delete_steps(clip, {3});
            QCOMPARE(letters(project, "run"), "beabcd");
            QCOMPARE(play_position(clip, clip.loop_from), 4U);
            VERIFY_FAILS(delete_steps(clip, {0, 1, 2, 3, 4, 5}), "at least one step");
        }
    }

    void a_clip_is_fitted_to_a_length() {
        Project project = with_clips(sheet_, {"run=0-2@10fps"});
        ProjectClip& clip = edit_clip(project, "run");
        clip.steps[1].hold = flipsheet::parse_hold("x2");
        clip.steps[2].hold = flipsheet::parse_hold("200ms");
        fit_length(clip, std::chrono::milliseconds{250});
        QCOMPARE(qt_text(to_string(clip.frame_time) + " " + to_string(clip.steps[2].hold)), "20fps 100ms");
    }

    void the_timing_report_names_uneven_and_skipped_steps() {
        QCOMPARE(verdict("run=0-5@12fps", 60), "At 60 FPS every step shows, and is held evenly.");
        QCOMPARE(verdict("run=0-5@12fps", 30),
                 "At 30 FPS this clip holds steps for 2 or 3 refreshes. 10 fps or 15 fps would be even.");
        VERIFY_HAS(verdict("run=0-3@30fps", 15), "never shows steps 1 and 3");
        VERIFY_HAS(verdict("run=0-2@30fps", 15), "skips steps on some loops");
    }
};

FLIPSHEET_SUITE(ClipsTest)
#include "clips_test.moc"
