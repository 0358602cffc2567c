// An imported file is saved again after the artist has worked on its clips.
#include "core/clips/step_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/imported_clips.hpp"
#include "core/project/project_file.hpp"
#include "editor/formats/kit/ase_file.hpp"
#include "editor/formats/kit/support.hpp"

using namespace test;

class ResaveTest : public QObject {
    Q_OBJECT

    /// A frame for each word of `art`. `slow` is the one that lasts 300 ms.
    void save(const QString& art, const std::vector<AseFile::Tag>& tags, int slow = -1, bool sliced = false) const {
        AseFile file{{2, 1}, 1, slow == 0 ? 300 : 100};
        file.layer("art", {}).tags(tags);
        if (sliced) file.slice("body", 0, {0, 0, 2, 1});
        int index = 0;
        for (const QString& word : art.split(' ')) {
            if (index++ > 0) file.frame(index - 1 == slow ? 300 : 100);
            file.cel(0, word.toStdString());
        }
        write_file(folder_ / "hero.aseprite", file.bytes());
    }

    /// Either the editor sees the change, or the project is opened after it.
    void follow() {
        QFETCH_GLOBAL(bool, watching);
        if (watching) {
            warnings_ = Opened::joined(core::reload_source(project_, "hero").warnings);
            return;
        }
        core::save_project(project_, folder_ / "hero.flipsheet");
        const Opened opened{folder_ / "hero.flipsheet"};
        project_ = opened.project;
        warnings_ = opened.warnings();
    }

    /// With each frame's number replaced by its art.
    QString clips() const {
        const core::Compiled compiled = core::compile_project(project_);
        QString text = clips_text(compiled.data).remove(" forward x0").replace("@100", "@");
        for (std::size_t i = 0; i < compiled.pictures.size(); ++i)
            text.replace(" " + QString::number(i) + "@", " " + letters(compiled.pictures[i]));
        return text.replace('\n', " | ");
    }

    const core::ProjectClip& clip(const char* name) const { return *project_.clips[core::clip_index(project_, name)]; }

    Scratch folder_;
    core::Project project_;
    QString warnings_;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("watching");
        QTest::newRow("watching") << true;
        QTest::newRow("reopened") << false;
    }

    void init() {
        save("rr gg bb ww kk", {{"idle", 0, 1}, {"hit", 2, 4}});
        project_ = Opened{folder_ / "hero.aseprite"}.project;
        core::ProjectStep& step = core::edit_clip(project_, "hit").steps[1];
        step.events.push_back({"thud", ""});
        step.boxes.push_back({"blade", {0, 0, 1, 1}});
    }

    void the_files_changes_arrive_and_the_artists_stay_marked_and_revertible() {
        core::edit_clip(project_, "hit").steps[0].hold = flipsheet::parse_hold("50ms");
        save("rr gg bb ww kk", {{"idle", 0, 1, flipsheet::Direction::reverse, 2}, {"hit", 2, 4}}, 4);
        follow();
        QCOMPARE(clips(), "idle reverse x2: rr gg | hit: bb50 ww!thud[blade 0,0,1,1] kk300");
        QVERIFY(core::differs_from_import(clip("hit")) && !core::differs_from_import(clip("idle")));
        core::revert_clip(project_, "hit");
        QCOMPARE(clips(), "idle reverse x2: rr gg | hit: bb ww kk300");
    }

    void a_new_slice_joins_the_artists_boxes() {
        save("rr gg bb ww kk", {{"hit", 2, 4}, {"idle", 0, 1}}, -1, true);
        follow();
        VERIFY_HAS(clips(), "ww!thud[body 0,0,2,1][blade 0,0,1,1] kk[body");
    }

    void a_shifted_tag_keeps_its_boxes_and_events() {
        save("rg rr gg bb rb ww kk", {{"idle", 0, 2}, {"hit", 3, 6}});
        follow();
        QCOMPARE(clips(), "idle: rg rr gg | hit: bb rb ww!thud[blade 0,0,1,1] kk");
    }

    void a_tag_that_is_shifted_and_redrawn_keeps_them_by_position() {
        save("rr gg rg b. w. k.", {{"idle", 0, 2}, {"hit", 3, 5}});
        follow();
        QCOMPARE(clips(), "idle: rr gg rg | hit: b. w.!thud[blade 0,0,1,1] k.");
    }

    void a_tag_that_slides_over_the_same_frames_leaves_them_with_their_picture() {
        save("rr gg bb ww kk", {{"idle", 0, 0}, {"hit", 1, 3}});
        follow();
        QCOMPARE(clips(), "idle: rr | hit: gg bb ww!thud[blade 0,0,1,1]");
    }

    void repeated_pictures_do_not_confuse_a_shift() {
        save("rr rr gg ww bb ww kk", {{"idle", 0, 3}, {"hit", 4, 6}});
        follow();
        QCOMPARE(clips(), "idle: rr rr gg ww | hit: bb ww!thud[blade 0,0,1,1] kk");
    }

    void a_renamed_tag_keeps_them_and_what_follows_it() {
        core::set_then(core::edit_clip(project_, "idle"), "hit");
        save("rg rr gg bb ww kk", {{"idle", 1, 2}, {"slash", 3, 5}});
        follow();
        QCOMPARE(clips(), "idle forward x1: rr gg | slash: bb ww!thud[blade 0,0,1,1] kk");
        QCOMPARE(clip("idle").then, "slash");
    }

    void two_tags_that_swap_names_keep_their_own() {
        save("rr gg bb ww kk", {{"hit", 0, 1}, {"idle", 2, 4}});
        follow();
        QCOMPARE(clips(), "hit: rr gg | idle: bb ww!thud[blade 0,0,1,1] kk");
    }

    void a_deleted_tags_clip_is_kept_and_marked_until_the_tag_returns() {
        save("rr gg bb ww kk", {{"idle", 0, 1}});
        follow();
        QCOMPARE(clips(), "idle: rr gg | hit: bb ww!thud[blade 0,0,1,1] kk");
        QVERIFY(clip("hit").origin->orphaned);
        VERIFY_HAS(warnings_, "\"hit\" is kept");
        save("rr gg bb ww kk", {{"idle", 0, 1}, {"hit", 2, 3}});
        follow();
        QCOMPARE(clips(), "idle: rr gg | hit: bb ww!thud[blade 0,0,1,1]");
        QVERIFY(!clip("hit").origin->orphaned);
    }

    void a_clip_that_the_artist_deleted_or_renamed_stays_so_and_a_new_tag_arrives() {
        core::delete_clips(project_, {"idle"});
        core::rename_clip(project_, "hit", "attack");
        save("rr gg bb ww kk rg", {{"idle", 0, 1}, {"hit", 3, 4}, {"jump", 5, 5}});
        follow();
        QCOMPARE(clips(), "attack: ww!thud[blade 0,0,1,1] kk | jump: rg");
    }

    void an_edited_step_that_the_file_drops_stays_with_a_warning() {
        save("rr gg bb ww kk", {{"idle", 0, 1}, {"hit", 2, 2}});
        follow();
        QCOMPARE(clips(), "idle: rr gg | hit: bb ww!thud[blade 0,0,1,1]");
        VERIFY_HAS(warnings_, "keeps steps that you edited");
    }

    void rearranged_steps_keep_their_order_and_gain_new_frames() {
        core::reverse_steps(core::edit_clip(project_, "hit"), {0, 1, 2});
        save("rr gg bb ww kk rg", {{"idle", 0, 1}, {"hit", 2, 5}}, 5);
        follow();
        QCOMPARE(clips(), "idle: rr gg | hit: kk rg300 ww!thud[blade 0,0,1,1] bb");
    }

    void a_frame_deleted_from_the_file_leaves_its_clip_whole() {
        save("gg bb ww kk", {{"idle", 0, 0}, {"hit", 1, 3}});
        follow();
        QCOMPARE(clips(), "idle: gg | hit: bb ww!thud[blade 0,0,1,1] kk");
        QCOMPARE(warnings_, "");
    }

    void the_artists_frame_rate_keeps_the_files_holds_in_proportion() {
        core::edit_clip(project_, "hit").frame_time = flipsheet::parse_frame_time("50ms");
        save("rr gg bb ww kk", {{"idle", 0, 1}, {"hit", 2, 4}}, 2);
        follow();
        QCOMPARE(clips(), "idle: rr gg | hit: bb150 ww50!thud[blade 0,0,1,1] kk50");
    }
};

FLIPSHEET_SUITE(ResaveTest)
#include "resave_test.moc"
