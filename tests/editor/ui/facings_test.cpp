// Sets of facings in the list of clips and the preview, and the layouts that make them.
#include "core/project/sets.hpp"
#include "wardrobe_kit.hpp"

namespace test {

class FacingsTest : public QObject {
    Q_OBJECT

    static QString frame_times(Editor& editor, const std::string& set) {
        QStringList times;
        for (const std::string& name : editor.session().sets().facings_with(set + "_down"))
            times += ui::qt(to_string(editor.project().clips[core::clip_index(editor.project(), name)]->frame_time));
        return times.join(' ');
    }

private Q_SLOTS:
    void a_plain_sheet_shows_none_of_it() {
        Editor editor{{{0, 1}, {2, 3}}};
        for (const char* name : {"art_tabs", "slots", "face_down", "all_facings"})
            QVERIFY2(!editor.window.findChild<QWidget*>(name)->isVisible(), name);
        QVERIFY(!editor.says().contains("layout"));
        editor.key("Ctrl+L");
        VERIFY_HAS(editor.says(), "No layout");
        editor.menu("layout_lpc");
        VERIFY_HAS(editor.says(), "13 columns");
        QCOMPARE(editor.history().count(), 0);
        editor.key("W");
        QCOMPARE(rows_of(editor, "slots"), QStringList{"body: hero (16x16)"});
    }

    void the_layout_that_fits_is_one_click_for_a_sheet_that_is_opened_or_added() {
        Editor editor;
        editor.drop(write_image(editor.folder / "$hero.png", walker_sheet(1, walker_body)));
        VERIFY_ONE_STEP(editor, editor.take_offer("notices", "Use its clips"), "Use layout");
        QCOMPARE(rows_of(editor, "clips"), (QStringList{"idle", "walk"}));
        QCOMPARE(editor.session().selection().clip, "walk_down");
        VERIFY_HAS(editor.find<QListView>("clips").model()->index(1, 0).data(Qt::ToolTipRole).toString(), "4 facings");
        editor.drop(write_image(editor.folder / "$orc.png", walker_sheet(2, walker_body)));
        editor.take_offer("notices", "Use its clips");
        QCOMPARE(core::find_sets(editor.project()).size(), 4U);
    }

    void turning_keeps_the_moment_and_the_selected_steps() {
        Editor editor;
        open_walker(editor);
        const ui::Selection& selection = editor.session().selection();
        const flipsheet::Time moment = std::chrono::milliseconds{340};
        editor.session().scrub(moment);
        editor.click("face_right");
        QCOMPARE(selection.clip, "walk_right");
        for (const char* next : {"walk_down", "walk_left", "walk_up", "walk_right"}) {
            editor.key("D");
            QCOMPARE(selection.clip, next);
        }
        editor.key("Shift+D");
        QCOMPARE(selection.clip, "walk_up");
        QCOMPARE(editor.session().transport().player().time(), moment);
        QCOMPARE(selection.step, 2U);
        editor.click(editor.on_row(0));
        QCOMPARE(selection.clip, "idle_up");
        editor.key("PgDown");
        QCOMPARE(selection.clip, "walk_up");
        QCOMPARE(editor.session().transport().player().time(), flipsheet::Time{});
    }

    void all_facings_play_on_one_clock_and_a_click_turns_to_one() {
        Editor editor;
        open_walker(editor);
        editor.key("A");
        editor.session().scrub(std::chrono::milliseconds{160});
        auto& preview = editor.find<ui::Stage>("preview");
        QStringList shown;
        for (const flipsheet::Player& player : preview.players())
            shown += ui::qt(player.clip()) + QString::number(player.step());
        QCOMPARE(shown, (QStringList{"walk_down1", "walk_left1", "walk_right1", "walk_up1"}));
        editor.key("D");
        editor.click(preview.mapTo(&editor.window, preview.to_view().map(QPoint{0, -6})));
        QCOMPARE(editor.session().selection().clip, "walk_down");
        editor.click("all_facings");
        QCOMPARE(preview.players().size(), 1U);
    }

    void timing_is_shared_until_a_facing_is_unlinked() {
        Editor editor;
        open_walker(editor);
        VERIFY_ONE_STEP(editor, editor.enter("frame_time", "90ms"), "Frame time");
        QCOMPARE(frame_times(editor, "walk"), "90ms 90ms 90ms 90ms");
        editor.session().document().try_out(
            "Drag", editor.session().on_step([](core::ProjectStep& step) { step.flags = {{"cancel"}}; }));
        editor.key("D");
        QCOMPARE(editor.step().flags.size(), 1U);
        editor.session().document().commit();
        VERIFY_ONE_STEP(editor, editor.menu("link_facing"), "Unlink facing");
        editor.enter("frame_time", "50ms");
        QCOMPARE(frame_times(editor, "walk"), "90ms 50ms 90ms 90ms");
        VERIFY_ONE_STEP(editor, editor.menu("link_facing"), "Link facing");
        QCOMPARE(frame_times(editor, "walk"), "90ms 90ms 90ms 90ms");
    }

    void a_sets_row_is_renamed_copied_moved_and_deleted_whole() {
        Editor editor;
        open_walker(editor);
        editor.key("F2");
        VERIFY_ONE_STEP(editor, editor.enter("run"), "Rename set");
        QCOMPARE(editor.clip_names().mid(4), (QStringList{"run_down", "run_left", "run_right", "run_up"}));
        VERIFY_ONE_STEP(editor, editor.key("Ctrl+Shift+D"), "Duplicate clips");
        QCOMPARE(editor.session().selection().clip, "run_copy_down");
        editor.key("Ctrl+Up");
        QCOMPARE(rows_of(editor, "clips"), (QStringList{"idle", "run_copy", "run"}));
        editor.drag(editor.on_row(1), editor.on_row(0, 4));
        QCOMPARE(rows_of(editor, "clips"), (QStringList{"run_copy", "idle", "run"}));
        editor.key("F2");
        editor.enter("idle");
        VERIFY_HAS(editor.find<QLabel>("refusal").text(), "Another set");
        editor.key("Escape");
        editor.click(editor.on_row(0));
        VERIFY_ONE_STEP(editor, editor.key("Del"), "Delete clips");
        QCOMPARE(editor.clip_names().size(), 8);

        // The filter shows each facing by itself.
        editor.key("Ctrl+F");
        editor.enter("run_up");
        editor.key("Del");
        QCOMPARE(editor.clip_names().mid(4), (QStringList{"run_down", "run_left", "run_right"}));
    }

    void a_set_is_made_mirrored_and_broken_up_by_hand() {
        Editor editor{{{0, 1}, {2, 3}, {4, 5}}};
        editor.click(editor.on_row(2), Qt::ShiftModifier);
        editor.menu("make_set");
        editor.enter("walk: down, sideways, up");
        VERIFY_HAS(editor.find<QLabel>("refusal").text(), "not a facing");
        editor.key("Ctrl+A");
        VERIFY_ONE_STEP(editor, editor.enter("walk: down, right, up"), "Make set");
        VERIFY_ONE_STEP(editor, editor.menu("mirror_facings"), "Mirror facings");
        editor.click("face_left");
        QCOMPARE(editor.session().clip()->mirror_of, "row1");
        editor.key("F2");
        editor.enter("run");
        editor.key("Ctrl+Shift+D");
        QCOMPARE(rows_of(editor, "clips"), (QStringList{"run", "run_copy"}));
        const flipsheet::ClipSet copy = core::find_sets(editor.project()).at(1);
        QCOMPARE(editor.session().clip()->mirror_of, copy.clips[0]);
        editor.menu("move_to_folder");
        editor.enter("orc");
        QCOMPARE(core::find_sets(editor.project()).at(1).name, "orc/run_copy");
        editor.click(editor.on_row(0));
        VERIFY_ONE_STEP(editor, editor.menu("leave_set"), "Leave set");
        QCOMPARE(editor.session().sets().facings_with("row0").size(), 3U);
        editor.click(editor.on_row(0));
        VERIFY_ONE_STEP(editor, editor.menu("break_up_set"), "Break up set");
        QCOMPARE(core::find_sets(editor.project()).size(), 1U);
    }
};

}  // namespace test

using test::FacingsTest;
FLIPSHEET_SUITE(FacingsTest)
#include "facings_test.moc"
