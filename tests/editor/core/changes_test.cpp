// What happens to a project when its art changes on disk.
#include "core/edits/frame_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/new_frames.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "kit/sheets.hpp"
#include "support/suite.hpp"

using namespace flipsheet::core;
using namespace test;
using flipsheet::Vec2;

class ChangesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    fs::path sheet_;

    /// Without `clips` it has the automatic ones.
    Project start(std::string_view rows, const std::vector<std::string>& clips = {}) {
        const Project project = open(write_sheet(sheet_, rows), cells_of_16);
        return clips.empty() ? project : with_clips(project, clips);
    }

    Change change(Project& project, std::string_view rows, const Layout& layout = {}) {
        write_sheet(sheet_, rows, layout);
        return reload_source(project, "hero");
    }

    Project reopened(const Project& project) {
        save_project(project, *folder_ / "hero.flipsheet");
        return open(*folder_ / "hero.flipsheet");
    }

private Q_SLOTS:
    void init() { sheet_ = folder_.emplace() / "hero.png"; }

    void clips_follow_the_art_whether_the_project_is_open_or_closed_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* before, const char* after, const char* shown) {
            QTest::newRow(name) << QByteArray(before) << QByteArray(after) << shown;
        };
        row("nothing", "abcd/efgh", "abcd/efgh", "walk=abcd jump=efgh");
        row("a cell is redrawn", "abcd/efgh", "abXd/efgh", "walk=abXd jump=efgh");
        row("every cell is redrawn", "abcd/efgh", "ABCD/EFGH", "walk=ABCD jump=EFGH");
        row("a cell becomes a copy of another", "abcd/efgh", "abad/efgh", "walk=abad jump=efgh");
        row("a cell takes a copy of another clip's", "abcd/efgh", "abed/efgh", "walk=abed jump=efgh");
        row("a blank is drawn in", "ab.d/efgh", "abXd/efgh", "walk=abXd jump=efgh");
        row("two trade places in a clip", "abcd/efgh", "acbd/efgh", "walk=acbd jump=efgh");
        row("a clip is reversed", "abcd/efgh", "dcba/efgh", "walk=dcba jump=efgh");
        row("two trade places and one is redrawn", "abcd/efgh", "acbd/eXgh", "walk=acbd jump=eXgh");
        row("a cell is copied over its neighbour and redrawn", "abcd/efgh", "aXbd/efgh", "walk=ab!d jump=efgh");
        row("a picture and a blank trade places in a clip", "a.cd/efgh", "ac.d/efgh", "walk=ac.d jump=efgh");
        row("rows trade places", "abcd/efgh", "efgh/abcd", "walk=abcd jump=efgh");
        row("a column at the right", "abcd/efgh", "abcdX/efghY", "walk=abcd jump=efgh");
        row("a column at the left", "abcd/efgh", "Xabcd/Yefgh", "walk=abcd jump=efgh");
        row("a column in the middle", "abcd/efgh", "abXcd/efYgh", "walk=abcd jump=efgh");
        row("a row at the top", "abcd/efgh", "WXYZ/abcd/efgh", "walk=abcd jump=efgh");
        row("laid out anew", "abcd/efgh", "hfa/c.e/bgd", "walk=abcd jump=efgh");
        row("identical pictures", "abab/aacc", "Xabab/Yaacc", "walk=abab jump=aacc");
        row("one of two twins is erased", "abab/efgh", "ab.b/efgh", "walk=ab!b jump=efgh");
        row("blanks", "a..d/.fg.", "Xa..d/Y.fg.", "walk=a..d jump=.fg.");
        row("blanks are squeezed out", "a..d/.fg.", "adfg", "walk=a..d jump=.fg.");
        row("moved and one redrawn", "abcd/efgh", "Xabcd/YeZgh", "walk=abcd jump=eZgh");
        row("moved and the last redrawn", "abcd/efgh", "Xabcd/YefgZ", "walk=abcd jump=efgZ");
        row("moved and the first redrawn", "abcd/efgh", "XZbcd/Yefgh", "walk=Zbcd jump=efgh");
        row("widened and the last redrawn", "abcd/efgh", "abcZX/efghY", "walk=abcZ jump=efgh");
        row("widened and a whole row redrawn", "abcd/efgh", "abcdX/EFGHY", "walk=abcd jump=EFGH");
        row("wrapped and one redrawn", "abcd/efgh", "abc/Zef/gh.", "walk=abcZ jump=efgh");
        row("moved and a twin redrawn", "abab/efgh", "XabZb/Yefgh", "walk=abZb jump=efgh");
        row("a cell is erased", "abcd/efgh", "ab.d/efgh", "walk=ab!d jump=efgh");
        row("a frame is cut out", "abcd/efgh", "abd./efgh", "walk=ab!d jump=efgh");
        row("a frame is cut out and another added", "abcd/efgh", "abde/fghX", "walk=ab!d jump=efgh");
        row("one row gains a last frame and the next loses its first", "abc./efgh", "abcX/fgh.", "walk=abc. jump=!fgh");
        row("the first column goes and a last one comes", "abcd/efgh", "bcdX/fghY", "walk=!bcd jump=!fgh");
        row("a redrawn cell's old picture starts a new row", "abcd/efgh", "abcd/Xfgh/eYZW", "walk=abcd jump=Xfgh");
        row("the same with a twin", "abcd/afgh", "abcd/Xfgh/aYZW", "walk=abcd jump=Xfgh");
        row("the same in a new column", "abcd/efgh", "aXcdY/efghb", "walk=aXcd jump=efgh");
        row("a new frame pushes the rest on into the next row", "abcd/efgh", "abcX/defg/h...", "walk=abcd jump=efgh");
        row("a row is gone", "abcd/efgh", "efgh", "walk=!!!! jump=efgh");
        row("one became two", "abcd/efgh", "abXYd/efgh.", "walk=ab!d jump=efgh");
        row("all is redrawn and moved", "abcd/efgh", "ABC/DEF/GH.", "walk=!!!! jump=!!!!");
    }
    void clips_follow_the_art_whether_the_project_is_open_or_closed() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, shown);
        Project project = start(before.data(), {"walk=0-3", "jump=4-7"});
        save_project(project, *folder_ / "closed.flipsheet");
        QCOMPARE(change(project, after.data()).summary.empty(), before == after);
        QCOMPARE(all_letters(project), shown);
        QCOMPARE(all_letters(open(*folder_ / "closed.flipsheet")), shown);
        QCOMPARE(all_letters(reopened(project)), shown);
        QCOMPARE(qt_text(reload_source(project, "hero").summary), "");
        QCOMPARE(all_letters(project), shown);
    }

    void widening_a_sheet_keeps_a_rows_pictures_names_and_pivots() {
        Project project = start("abcd/efgh");
        rename_frame(project, frame_at(project, 5).id, "guard");
        set_pivot(project, {frame_at(project, 5).id}, Vec2{3, 4});
        const Change made = change(project, "abcdX/efghY");
        QCOMPARE(qt_text(made.summary), "hero.png changed: 2 frames added");
        QCOMPARE(all_letters(project), "row0=abcd row1=efgh");
        QCOMPARE(qt_text(frame_at(project, 5).name), "hero_4");
        QCOMPARE(qt_text(frame_at(project, 6).name), "guard");
        QVERIFY(frame_at(project, 6).pivot == Vec2(3, 4));
    }

    void identical_pictures_keep_their_own_identities() {
        Project project = start("abab/aaaa");
        const Project before = project;
        change(project, "WXYZ/abab/aaaa");
        for (std::size_t i = 0; i < 8; ++i)
            QCOMPARE(qt_text(frame_at(project, i + 4).id), qt_text(frame_at(before, i).id));
    }

    void a_new_margin_or_spacing_is_adopted() {
        Project project = start("abcd/efgh");
        change(project, "abcd/efgh", {.margin = 3, .spacing = 2});
        QCOMPARE(all_letters(project), "row0=abcd row1=efgh");
        QCOMPARE(qt_text(slicing_flags(project.sources[0]->slicing)), "--cell 16x16 --margin 3 --spacing 2");
    }

    void art_that_is_nudged_within_its_cells_keeps_its_grid() {
        Project project = start("abcd/efgh");
        QCOMPARE(change(project, "abcd/efgh", {.shift = {1, 1}}).redrawn, 8U);
        QCOMPARE(qt_text(slicing_flags(project.sources[0]->slicing)), "--cell 16x16");
    }

    void cells_that_grow_all_round_are_not_taken_for_a_spacing() {
        Project project = start("abcd/efgh");
        VERIFY_HAS(qt_text(change(project, "abcd/efgh", {.cell = {20, 20}, .shift = {2, 2}}).summary), "20x20");
    }

    void a_strips_clip_gains_a_new_frame_in_place() {
        Project project = start("abc");
        QVERIFY(change(project, "aXbcY").unplaced.empty());
        QCOMPARE(all_letters(project), "row0=aXbcY");
    }

    void a_numbered_run_gains_a_new_file_in_place_and_a_new_run_becomes_a_clip() {
        write_sheet(*folder_ / "art/run_1.png", "a");
        write_sheet(*folder_ / "art/run_3.png", "c");
        Project project = open(*folder_ / "art");
        write_sheet(*folder_ / "art/run_2.png", "b");
        write_sheet(*folder_ / "art/hit_1.png", "d");
        write_sheet(*folder_ / "art/hit_2.png", "e");
        QCOMPARE(all_letters(reopened(project)), "run=abc hit=de");
    }

    void renumbered_files_keep_their_steps() {
        write_sheet(*folder_ / "art/run_1.png", "a");
        write_sheet(*folder_ / "art/run_2.png", "c");
        Project project = open(*folder_ / "art");
        project.clips[0].edit().steps[1].events = {{"step", ""}};
        write_sheet(*folder_ / "art/run_2.png", "b");
        write_sheet(*folder_ / "art/run_3.png", "c");
        project = reopened(project);
        QCOMPARE(all_letters(project), "run=abc");
        QCOMPARE(clip_of(project, "run").steps[2].events.size(), 1U);
        QCOMPARE(qt_text(frame_at(project, 1).name + " " + frame_at(project, 2).name), "run_2.png run_3.png");
    }

    void a_backup_of_a_redrawn_file_does_not_take_its_steps() {
        write_sheet(*folder_ / "art/run_1.png", "a");
        write_sheet(*folder_ / "art/run_2.png", "b");
        const Project project = open(*folder_ / "art");
        write_sheet(*folder_ / "art/run_2 - Copy.png", "b");
        write_sheet(*folder_ / "art/run_2.png", "X");
        QCOMPARE(all_letters(reopened(project)), "run=aX");
    }

    void a_strip_that_arrives_among_frames_is_not_taken_for_one() {
        write_sheet(*folder_ / "art/run_1.png", "a");
        write_sheet(*folder_ / "art/run_2.png", "b");
        Project project = open(*folder_ / "art");
        write_sheet(*folder_ / "art/Hit (16x16).png", "cd");
        VERIFY_HAS(qt_text(reload_source(project, "art").warnings.at(0).text), "Hit (16x16).png");
        QCOMPARE(all_letters(project), "run=ab");
    }

    void a_frame_makes_room_in_a_clip_that_runs_down_a_column() {
        Project project = start("abc/def/ghi", {"down=0,3,6"});
        change(project, "abc/def/Xhi/g..");
        QCOMPARE(all_letters(project), "down=adg");
    }

    void a_blank_in_a_single_column_keeps_its_time() { QCOMPARE(all_letters(start("a/./b/.")), "hero=a.b"); }

    void a_sheet_that_has_lost_its_transparency_gets_a_warning() {
        Project project = start("abc");
        VERIFY_HAS(qt_text(change(project, "abc", {.background = rgba(0, 255, 0)}).warnings.at(0).text), "key colour");
    }

    void clips_keep_their_order_when_the_sheet_is_cut_again() {
        Project project = start("ab/cd/ef");
        rename_clip(project, "row1", "jump");
        set_clip_rule(project, "hero", ClipRule::rows);
        QCOMPARE(all_letters(project), "row0=ab jump=cd row2=ef");
    }

    void other_new_frames_are_announced_and_can_be_inserted() {
        Project project = start("abc/def", {"walk=0-2", "jump=3-5"});
        const Change made = change(project, "aXbc/defY/ZW..");
        QCOMPARE(made.unplaced.size(), 4U);
        QCOMPARE(all_letters(project), "walk=abc jump=def");
        insert_added(project, made.unplaced);
        QCOMPARE(all_letters(project), "walk=aXbc jump=defY row2=ZW");
    }

    void grown_cells_are_offered_and_pivots_boxes_and_points_move_with_the_art() {
        Project project = start("abc/def", {"walk=0-2", "jump=3-5"});
        set_pivot(project, {frame_at(project, 1).id}, Vec2{5, 6});
        project.clips[0].edit().steps[2].boxes = {{"hit", {1, 2, 3, 4}}};
        project.clips[0].edit().steps[2].points = {{"hand", {7, 8}}};
        VERIFY_HAS(qt_text(change(project, "abX/def", {.cell = {24, 20}, .shift = {5, 3}}).summary), "24x20");
        VERIFY_FAILS(export_to(project, *folder_ / "hero.json"), "no longer fits its grid");
        for (Project each : {project, reopened(project)}) {
            const std::optional<Slicing> offer = each.sources[0]->offer;
            QVERIFY(offer);
            reslice(each, "hero", offer.value_or(Slicing{}));
            QCOMPARE(all_letters(each), "walk=abX jump=def");
            const FrameIndex frames{each};
            QVERIFY(frames.find(frame_at(each, 0).id).pivot() == Vec2(13, 19));
            QVERIFY(frames.find(frame_at(each, 1).id).pivot() == Vec2(10, 9));
            QVERIFY((each.clips[0]->steps[2].boxes[0].rect == flipsheet::RectF{6, 5, 3, 4}));
            QVERIFY(each.clips[0]->steps[2].points[0].position == Vec2(12, 11));
        }
    }

    void an_offer_goes_when_the_old_sheet_comes_back() {
        Project project = start("abc/def");
        change(project, "abc/def", {.cell = {24, 20}});
        change(project, "abc/def");
        QVERIFY(!project.sources[0]->offer);
        QCOMPARE(all_letters(project), "row0=abc row1=def");
    }

    void a_lost_frame_stops_the_export_until_it_is_settled() {
        Project project = start("abcd/efgh", {"walk=0-3"});
        QCOMPARE(change(project, "abXYd/efgh.").lost.size(), 1U);
        VERIFY_FAILS(export_to(project, *folder_ / "hero.json"), "clip \"walk\": frame \"hero_2\" has no clear match");
        QCOMPARE(files_in(folder_->path()), "hero.png");

        Project accepted = reopened(project);
        accept_by_cell(accepted, "hero");
        QCOMPARE(all_letters(accepted), "walk=abXd");
        repoint_frame(project, clip_of(project, "walk").steps[2].frame, frame_at(project, 3).id);
        export_to(project, *folder_ / "hero.json");
        QCOMPARE(atlas_letters(*folder_ / "hero.json"), "walk=abYd");
    }

    void a_lost_frame_comes_back_with_its_picture() {
        Project project = start("abcd/efgh");
        change(project, "ab.d/efgh");
        project = reopened(project);
        change(project, "abcd/efgh");
        QCOMPARE(all_letters(project), "row0=abcd row1=efgh");
    }

    void a_cell_that_is_erased_saved_and_drawn_again_waits_to_be_accepted() {
        Project project = start("abcd/efgh");
        change(project, "ab.d/efgh");
        change(project, "abXd/efgh");
        QCOMPARE(letters(project, "row0"), "ab!d");
        accept_by_cell(project, "hero");
        QCOMPARE(qt_text(frame_at(project, 2).name), "hero_2");
        QCOMPARE(all_letters(project), "row0=abXd row1=efgh");
    }

    void a_missing_or_half_written_file_keeps_the_last_pictures_and_can_be_relinked() {
        Project project = start("abc");
        const std::string whole = read_file(sheet_);
        write_file(sheet_, whole.substr(0, whole.size() / 2));
        VERIFY_HAS(qt_text(reload_source(project, "hero").summary), "cut off");
        QCOMPARE(all_letters(project), "row0=abc");
        fs::remove(sheet_);
        VERIFY_HAS(qt_text(reload_source(project, "hero").summary), "hero.png: no such file");
        QCOMPARE(all_letters(project), "row0=abc");
        VERIFY_FAILS(export_to(project, *folder_ / "hero.json"), "hero.png: no such file");

        project = reopened(project);
        relink_source(project, "hero", write_sheet(*folder_ / "moved/knight.png", "Xabc"));
        QCOMPARE(qt_text(project.sources[0]->problem), "");
        QCOMPARE(all_letters(project), "row0=Xabc");
    }

    void irregular_sprites_and_drawn_frames_follow_their_pictures() {
        for (const bool by_hand : {false, true}) {
            Project project = with_clips(open(write_sheet(sheet_, "abc/def"), {.islands = true}), {"walk=0-5"});
            if (by_hand) set_frame_rect(project, frame_at(project, 0).id, {0, 0, 16, 16});
            change(project, "Xd./fea/.cb", {.cell = {20, 20}, .shift = {1, 1}});
            QCOMPARE(all_letters(project), "walk=abcdef");
        }
    }

    void a_deleted_frame_stays_deleted() {
        Project project = start("abc");
        delete_frames(project, {frame_at(project, 1).id});
        project = reopened(project);
        change(project, "Xabc");
        QCOMPARE(all_letters(project), "row0=Xac");
    }
};

FLIPSHEET_SUITE(ChangesTest)
#include "changes_test.moc"
