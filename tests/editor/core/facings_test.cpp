#include "core/clips/set_edits.hpp"
#include "core/clips/step_edits.hpp"
#include "core/edits/layouts.hpp"
#include "core/project/project_file.hpp"
#include "editor/core/kit/sheets.hpp"
#include "support/suite.hpp"

using namespace test;
using flipsheet::Facing;

class FacingsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    core::Project project_;

    void open_with(const std::vector<std::string>& specs) {
        project_ = with_clips(open(write_sheet(*folder_ / "hero.png", "abc/def/ghi/jkl"), cells_of_16), specs);
    }
    void open_walk() { open_with({"walk_down=0-2", "walk_left=3-5", "walk_right=6-8", "walk_up=9-11"}); }

    /// As the editor makes an edit.
    void edit(const std::string& clip, const std::function<void(core::ProjectClip&)>& change) {
        const core::Project before = project_;
        change(core::edit_clip(project_, clip));
        core::share_within_sets(before, project_);
    }

    /// "walk: right=walk_right left=walk_left; …"
    QString sets() const {
        QStringList all;
        for (const flipsheet::ClipSet& set : core::find_sets(project_)) {
            std::string text = set.name + ':';
            for (std::size_t i = 0; i < flipsheet::facing_count; ++i)
                if (!set.clips[i].empty()) text += ' ' + std::string(flipsheet::facing_names[i]) + '=' + set.clips[i];
            all += qt_text(text);
        }
        return all.join("; ");
    }
    QString saved() const { return qt_text(core::project_text(project_, *folder_ / "hero.flipsheet")); }
    void reopen() {
        core::save_project(project_, *folder_ / "hero.flipsheet");
        project_ = open(*folder_ / "hero.flipsheet");
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void names_say_the_set_and_the_facing() {
        const auto said = [](const char* name) {
            const auto member = core::membership_by_name(name);
            return member ? qt_text(member->set + '>' +
                                    std::string(flipsheet::facing_names[static_cast<std::size_t>(member->facing)]))
                          : "";
        };
        for (const auto& [name, meaning] :
             std::initializer_list<std::pair<const char*, const char*>>{{"walk_up_left", "walk>up_left"},
                                                                        {"Walk NW", "Walk>up_left"},
                                                                        {"walkUpLeft", "walk>up_left"},
                                                                        {"run-south-east", "run>down_right"},
                                                                        {"hero/Idle/Front", "hero/Idle>down"},
                                                                        {"hero/left_walk", "hero/walk>left"},
                                                                        {"ATTACK_R", "ATTACK>right"},
                                                                        {"pickup", ""},
                                                                        {"bright", ""},
                                                                        {"up", ""},
                                                                        {"_up", ""},
                                                                        {"", ""},
                                                                        {"row3", ""}})
            QCOMPARE(said(name), meaning);
    }

    void a_pair_is_a_set_only_from_left_to_right_and_needs_no_new_version() {
        open_with({"jump_up=0", "jump_down=1", "run_right=2-3"});
        QCOMPARE(sets(), "");
        QCOMPARE(core::mirror_missing_facings(project_, "run_right"), core::Names{"run_left"});
        QCOMPARE(sets(), "run: right=run_right left=run_left");
        VERIFY_FAILS(core::mirror_missing_facings(project_, "run_right"), "lacks no facing");
        VERIFY_HAS(saved(), "\"version\": 1");
        export_to(project_, *folder_ / "hero.json");
        VERIFY_HAS(text_of(*folder_ / "hero.json"), R"({"right": "run_right", "left": "run_left"})");
    }

    void a_set_made_by_hand_is_saved_and_outlasts_renaming() {
        open_with({"a=0", "b=1", "c=2", "go_left=3", "go_right=4"});
        VERIFY_FAILS(core::make_set(project_, "s", {{"a", Facing::up}, {"b", Facing::up}}), "the same way");
        core::make_set(project_, "climb", {{"a", Facing::up}, {"b", Facing::down_right}});
        core::rename_clip(project_, "a", "z");
        core::mirror_missing_facings(project_, "z");
        core::leave_sets(project_, {"go_left"});
        reopen();
        QCOMPARE(sets(), "climb: down_right=b down_left=climb_down_left up=z");
        VERIFY_HAS(saved(), "\"version\": 2");
    }

    void timing_events_and_flags_are_shared_and_boxes_are_not() {
        open_walk();
        edit("walk_left", [](core::ProjectClip& clip) {
            clip.frame_time = flipsheet::parse_frame_time("12fps");
            clip.steps[1].hold = flipsheet::parse_hold("x2");
            clip.steps[1].events.push_back({"step"});
            clip.steps[2].flags.push_back({"cancel"});
            clip.steps[0].boxes.push_back({"hurt", {1, 1, 2, 2}});
        });
        const core::ProjectClip& up = clip_of(project_, "walk_up");
        QCOMPARE(up.frame_time.amount, 12);
        QCOMPARE(up.steps[1].hold.amount, 2);
        QCOMPARE(up.steps[1].events.size() + up.steps[2].flags.size(), 2U);
        QVERIFY(up.steps[0].boxes.empty());
        QCOMPARE(core::linked_facings(project_, "walk_up").size(), 4U);
    }

    void each_facing_keeps_its_own_frames_when_steps_are_rearranged() {
        open_walk();
        edit("walk_down", [](core::ProjectClip& clip) { core::duplicate_steps(clip, {0}); });
        edit("walk_up", [](core::ProjectClip& clip) { core::move_steps(clip, {3}, 0); });
        edit("walk_left", [](core::ProjectClip& clip) { core::delete_steps(clip, {3}); });
        QCOMPARE(all_letters(project_), "walk_down=caa walk_left=fdd walk_right=igg walk_up=ljj");
    }

    void then_goes_on_to_the_same_facing() {
        open_with({"hit_left=0", "hit_right=1", "idle_left=2", "idle_right=3"});
        edit("hit_left", [](core::ProjectClip& clip) { core::set_then(clip, "idle_left"); });
        QCOMPARE(clip_of(project_, "hit_right").then, "idle_right");
        QCOMPARE(clip_of(project_, "hit_right").repeat, core::repeat_once);
    }

    void an_unlinked_facing_and_one_timed_apart_keep_their_own_until_linked() {
        open_with({"walk_down=0-2", "walk_left=3-5", "walk_right=6-8@50ms", "walk_up=9-11", "walk_up_left=0-1"});
        core::unlink_facing(project_, "walk_up");
        reopen();
        edit("walk_down", [](core::ProjectClip& clip) { clip.frame_time.amount = 70; });
        const auto time = [&](const char* clip) { return clip_of(project_, clip).frame_time.amount; };
        QCOMPARE(QList({time("walk_left"), time("walk_right"), time("walk_up")}), QList({70.0, 50.0, 100.0}));
        core::link_facing(project_, "walk_right");
        core::link_facing(project_, "walk_up");
        QCOMPARE(QList({time("walk_right"), time("walk_up")}), QList({70.0, 70.0}));
        VERIFY_FAILS(core::link_facing(project_, "walk_up_left"), "has 2 steps");
    }

    void rpg_makers_layouts_name_their_rows_in_their_own_order() {
        core::Notes notes;
        const auto laid_out = [&](const char* file, const char* rows, const char* layout) {
            project_ = open(write_sheet(*folder_ / file, rows));
            core::apply_layout(project_, project_.sources[0]->id, core::layout_named(layout), notes);
        };
        laid_out("$one.png", "abc/def/ghi/jkl", "rpgmaker");
        QCOMPARE(all_letters(project_),
                 "idle_down=b idle_left=e idle_right=h idle_up=k walk_down=bcba walk_left=efed walk_right=hihg "
                 "walk_up=klkj");
        QVERIFY(!core::layout_that_fits(project_, project_.sources[0]->id));
        laid_out("old.png", "abc/def/ghi/jkl", "RPGMaker-2000");
        QCOMPARE(letters(project_, "idle_up") + letters(project_, "idle_right") + letters(project_, "idle_left"),
                 "bek");
        laid_out("xp.png", "abcd/efgh/ijkl/mnop", "rpgmaker-xp");
        QCOMPARE(letters(project_, "walk_right") + letters(project_, "idle_up"), "ijklm");
        VERIFY_FAILS(laid_out("odd.png", "ab/cd", "lpc"), "13 columns and 21 rows");
        QVERIFY(notes.warnings.empty());
    }

    void a_layout_is_offered_only_where_the_sheet_says_so() {
        const auto offer = [&](const fs::path& sheet) {
            const core::Project project = open(sheet);
            const core::SheetLayout* layout = core::layout_that_fits(project, project.sources[0]->id);
            return layout ? qt_text(std::string(layout->name)) : "";
        };
        QCOMPARE(offer(write_sheet(*folder_ / "plain.png", "abc/def/ghi/jkl")), "");
        QCOMPARE(offer(write_sheet(*folder_ / "!$door.png", "abc/def/ghi/jkl")), "rpgmaker");
        NEEDS_CORPUS();
        QCOMPARE(offer(in_corpus("layers/body/orc.png")), "lpc");
        QCOMPARE(offer(in_corpus("sheets/easyrpg-001.png")), "rpgmaker-2000");
    }
};

FLIPSHEET_SUITE(FacingsTest)
#include "facings_test.moc"
