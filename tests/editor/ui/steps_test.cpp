#include "driver.hpp"

namespace test {

class StepsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_typed_event_is_kept_on_clicking_elsewhere_comes_into_view_and_opens_from_the_timeline() {
        Editor editor{{{0, 1, 2}}};
        editor.key("E");
        editor.type("step");
        editor.click(editor.on_card(0));
        QCOMPARE(editor.clip().steps[0].events.at(0).name, "step");
        QTRY_VERIFY(!editor.find("event_name").visibleRegion().isEmpty());
        auto& timeline = editor.find<ui::Timeline>("timeline");
        QTest::mouseDClick(
            editor.window.windowHandle(), Qt::LeftButton, {},
            timeline.mapTo(&editor.window, timeline.card_rect(0).bottomLeft().toPoint() + QPoint{20, 8}));
        QVERIFY(editor.find("event_name").hasFocus());
        editor.key("Ctrl+Z");
        QVERIFY(editor.clip().steps[0].events.empty());
    }

    void a_ping_pong_is_fitted_with_its_way_back() {
        Editor editor{{{0, 1, 2}}};
        editor.choose("direction", 2);
        editor.enter("length", "1 s");
        QCOMPARE(to_string(editor.clip().frame_time), "250ms");
    }

    void frames_are_dragged_in_and_steps_are_dragged_about() {
        Editor editor{{{0, 1, 2}, {3, 4, 5}}};
        editor.drag(editor.on_cell(3), editor.on_cell(4));
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_cell(4), editor.on_card(1, 0.2)), "Insert frames");
        QCOMPARE(editor.pictures(), (Numbers{0, 3, 4, 1, 2}));
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_card(1), editor.on_card(4, 0.8)), "Reorder steps");
        QCOMPARE(editor.pictures(), (Numbers{0, 1, 2, 3, 4}));
        editor.choose("direction", 1);
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_cell(5), editor.on_card(0, 0.2)), "Insert frames");
        QCOMPARE(editor.pictures(), (Numbers{0, 1, 2, 3, 4, 5}));
    }

    void an_edge_drags_to_whole_frames_and_escape_cancels() {
        Editor editor{{{0, 1, 2, 3}}};
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_card(0, 1), editor.on_card(2, 0.8)), "Hold");
        QCOMPARE(to_string(editor.clip().steps[0].hold), "x3");
        const core::Project before = editor.project();
        const QPoint to = editor.on_card(3, 0.9);
        editor.press_and_move(editor.on_card(1, 1), to);
        QVERIFY(editor.project() != before);
        editor.key("Escape");
        editor.release(to);
        QVERIFY(editor.project() == before);
        QCOMPARE(editor.history().count(), 1);
    }

    void a_duration_edit_on_many_steps_changes_them_all_in_one_undo() {
        Editor editor{{{0, 1, 2, 3, 4}}};
        editor.click(editor.on_card(0));
        editor.click(editor.on_card(3), Qt::ShiftModifier);
        editor.key("P");
        VERIFY_ONE_STEP(editor, editor.enter("80 ms"), "Hold");
        for (std::size_t i = 0; i < 5; ++i) QCOMPARE(to_string(editor.clip().steps[i].hold), i < 4 ? "80ms" : "x1");
        VERIFY_ONE_STEP(editor, editor.enter("length", "0.84 s"), "Fit to length");
        QCOMPARE(to_string(editor.clip().frame_time), "200ms");
        QCOMPARE(to_string(editor.clip().steps[0].hold), "160ms");
    }

    void selected_steps_are_duplicated_reversed_copied_pasted_and_deleted() {
        Editor editor{{{0, 1, 2}, {3, 4, -1}}};
        editor.click(editor.on_card(0));
        editor.click(editor.on_card(2), Qt::ControlModifier);
        VERIFY_ONE_STEP(editor, editor.key("Ctrl+D"), "Duplicate steps");
        VERIFY_ONE_STEP(editor, editor.key("Alt+I"), "Reverse steps");
        QCOMPARE(editor.pictures(), (Numbers{0, 1, 2, 2, 0}));
        editor.key("Ctrl+C");
        VERIFY_ONE_STEP(editor, editor.key("Del"), "Delete steps");
        QCOMPARE(editor.pictures(), (Numbers{0, 1, 2}));
        editor.click(editor.on_row(1));
        VERIFY_ONE_STEP(editor, editor.key("Ctrl+V"), "Paste steps");
        VERIFY_ONE_STEP(editor, editor.click("insert_blank"), "Insert blank");
        QCOMPARE(editor.pictures(), (Numbers{3, 2, 0, -1, 4}));
        VERIFY_ONE_STEP(editor, editor.key("L"), "Loop from");
        QCOMPARE(editor.clip().loop_from, 3U);
        editor.click("repeat2");
        VERIFY_ONE_STEP(editor, editor.enter("3"), "Repeat");
        QCOMPARE(editor.clip().repeat, 3);
    }

    void the_ruler_scrubs_and_keys_step() {
        Editor editor{{{0, 1, 2, 3}}};
        const int ruler = editor.find("timeline").mapTo(&editor.window, QPoint{0, 8}).y();
        editor.key("Return");
        editor.drag({editor.on_card(0).x(), ruler}, {editor.on_card(2).x(), ruler});
        QVERIFY(!editor.session().transport().playing());
        QVERIFY(std::abs(core::milliseconds(editor.session().transport().playhead()) - 250) < 2);
        Numbers visited;
        for (const char* key : {"Right", "Right", "Left", "Home", "End"}) {
            editor.key(key);
            visited.push_back(static_cast<int>(editor.session().transport().player().step()));
        }
        QCOMPARE(visited, (Numbers{3, 0, 3, 0, 3}));
        QCOMPARE(editor.history().count(), 0);
    }

    void the_pivot_is_dragged_for_a_frame_a_clip_or_all() {
        Editor editor{{{0, 1}, {2, 3}}};
        const auto frames_with = [&](flipsheet::Vec2 pivot) {
            const auto& frames = editor.project().sources[0]->frames;
            return std::count_if(frames.begin(), frames.end(),
                                 [&](const core::SourceFrame& frame) { return frame.pivot == pivot; });
        };
        editor.key("T");
        for (const int scope : {0, 1, 2}) {
            editor.choose("pivot_scope", scope);
            VERIFY_ONE_STEP(editor, editor.drag(editor.on_step(8, 12), editor.on_step(4 + scope, 9)), "Move pivot");
            QCOMPARE(frames_with({4 + scope, 9}), 1 << scope);
        }
        VERIFY_ONE_STEP(editor, editor.enter("pivot", "center"), "Pivot");
        QCOMPARE(frames_with({8, 8}), 4);
    }

    void nine_slice_borders_are_dragged_for_the_selected_steps_exported_and_cleared() {
        using flipsheet::Borders;
        Editor editor{{{0, 1, 2}}};
        const auto borders_of = [&](std::size_t step) {
            return editor.session().frames().find(editor.clip().steps[step].frame).borders();
        };
        editor.click(editor.on_card(1), Qt::ShiftModifier);
        editor.key("9");
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_step(0, 8), editor.on_step(4, 8)), "Move border");
        editor.drag(editor.on_step(8, 0), editor.on_step(8, 2));
        editor.drag(editor.on_step(8, 16), editor.on_step(8, 11));
        editor.key("F");
        editor.drag(editor.on_step(16, 8), editor.on_step(1, 8));
        QVERIFY(borders_of(0) == (Borders{4, 2, 12, 5}));
        editor.drag(editor.on_step(4.1, 8), editor.on_step(13.1, 8));
        QVERIFY(borders_of(0) == (Borders{4, 2, 3, 5}) && borders_of(1) == borders_of(0) && borders_of(2) == Borders{});

        editor.key("Ctrl+E");
        const auto atlas = flipsheet::Atlas::load(editor.folder / "hero (16x16).json");
        QVERIFY(flipsheet::Player(atlas, "row0").frame().borders == (Borders{4, 2, 3, 5}));
        VERIFY_ONE_STEP(editor, editor.menu("clear_borders"), "Clear borders");
        QVERIFY(borders_of(0) == Borders{} && borders_of(1) == Borders{});
    }

    void offsets_boxes_points_and_events_reach_the_runtime_and_a_mirror() {
        Editor editor{{{0, 1, 2}}};
        editor.key("Right");
        editor.key("O");
        QVERIFY(editor.session().view().onion);
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_step(6, 8), editor.on_step(8, 7)), "Move offset");
        VERIFY_ONE_STEP(editor, editor.key("Shift+Right"), "Nudge");
        editor.key("B");
        editor.drag(editor.on_step(3, 4), editor.on_step(9, 10));
        QCOMPARE(editor.history().undoText(), "Draw box");
        editor.enter("sword");
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_step(9, 7), editor.on_step(11, 7)), "Resize box");
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_step(6, 7), editor.on_step(6, 8)), "Move box");
        VERIFY_ONE_STEP(editor, editor.key("Shift+C"), "Copy to following steps");
        editor.key("N");
        editor.click(editor.on_step(5, 5));
        editor.enter("hand");
        VERIFY_ONE_STEP(editor, editor.drag(editor.on_step(5, 5), editor.on_step(6, 6)), "Move point");
        editor.key("E");
        VERIFY_ONE_STEP(editor, editor.enter("swing = hard"), "Add event");
        VERIFY_ONE_STEP(editor, editor.enter("event_value", "a=\"b\""), "Edit event");
        editor.key("Ctrl+M");
        editor.key("Ctrl+E");

        const auto atlas = flipsheet::Atlas::load(editor.folder / "hero (16x16).json");
        const auto& steps = atlas.find_clip("row0")->steps;
        QVERIFY(steps[0].boxes.empty());
        QCOMPARE(steps[1].offset, flipsheet::Vec2(3, -1));
        QCOMPARE(steps[1].boxes, (std::vector<flipsheet::Box>{{"sword", {3, 5, 8, 6}}}));
        QCOMPARE(steps[2].boxes, steps[1].boxes);
        QCOMPARE(steps[1].points, (std::vector<flipsheet::Point>{{"hand", {6, 6}}}));
        QCOMPARE(steps[1].events, (std::vector<flipsheet::AuthoredEvent>{{"swing", "a=\"b\""}}));
        const auto& mirrored = atlas.find_clip("row0_mirrored")->steps[1];
        QCOMPARE(mirrored.boxes.at(0).rect, (flipsheet::RectF{5, 5, 8, 6}));
        QCOMPARE(mirrored.points.at(0).position, flipsheet::Vec2(10, 6));

        editor.click(editor.on_row(0));
        editor.click(editor.on_card(1));
        VERIFY_ONE_STEP(editor, editor.click("remove_mark"), "Remove event");
        editor.key("V");
        editor.key("Ctrl+2");
        editor.click(editor.on_step(9, 9));
        VERIFY_ONE_STEP(editor, editor.key("Del"), "Remove box");
    }
};

}  // namespace test

using test::StepsTest;
FLIPSHEET_SUITE(StepsTest)
#include "steps_test.moc"
