#include "clips.hpp"
#include "support/suite.hpp"

#include <flipsheet/placed.hpp>

using namespace flipsheet;
using namespace test;

class PlacedTest : public QObject {
    Q_OBJECT

    /// Three steps of a 32x32 frame with its pivot at the bottom centre. Only the middle one hits.
    static Player fighter() {
        Clip clip = clip_of("attack", 3);
        for (Step& step : clip.steps) {
            step.frame = 0;
            step.boxes = {{"hurt", {12, 8, 8, 24}}};
        }
        Step& swing = clip.steps[1];
        swing.offset = {2, 0};
        swing.boxes.insert(swing.boxes.end(), {{"hit", {20, 0, 4, 4}}, {"hit", {24, 10, 8, 6}}});
        swing.points = {{"tip", {30, 12}}, {"tip", {16, 0}}};
        return {
            Atlas{{{Page{"page.png", {32, 32}}}, {Frame{.name = "f", .size = {32, 32}, .pivot = {16, 32}}}, {clip}}},
            "attack"};
    }

private Q_SLOTS:
    void boxes_and_points_follow_the_offset_flip_scale_and_position() {
        Player player = fighter();
        QVERIFY(!Placed(player, {}).box("hit") && !Placed(player, {}).point("tip"));
        player.advance(100ms);
        const Placed plain{player, {100, 100}};
        QCOMPARE(plain.box("hit"), (RectF{106, 68, 4, 4}));
        QCOMPARE(plain.box("hit", 1), (RectF{110, 78, 8, 6}));
        QCOMPARE(plain.point("tip", 1), Vec2(102, 68));
        QVERIFY(!plain.box("hit", 2) && !plain.point("tip", 2));
        const Placed flipped{player, {100, 100}, {.flip_x = true, .scale = 2}};
        QCOMPARE(flipped.box("hit", 1), (RectF{64, 56, 16, 12}));
        QCOMPARE(flipped.point("tip"), Vec2(68, 60));
    }

    void any_box_of_the_name_overlaps_but_touching_does_not() {
        const Player victim = fighter();
        Player attacker = fighter();
        attacker.advance(100ms);
        const auto hits = [&](int x, bool flipped) {
            return Placed{attacker, {}, {.flip_x = flipped}}.overlaps("hit", {victim, {x, 0}}, "hurt");
        };
        QVERIFY(hits(21, false) && !hits(22, false) && !hits(-21, false));
        QVERIFY(hits(-21, true) && !hits(-22, true) && !hits(21, true));
        QVERIFY(!hits(0, false));
        QVERIFY(!Placed(attacker, {}).overlaps("hit", {victim, {21, 0}}, "shield"));
    }

    void a_box_on_a_step_that_an_update_passed_over_still_hits() {
        Player player = fighter();
        int hits = 0;
        for (const EnteredStep& step : player.advance(250ms).steps())
            hits += Placed{step, {}}.overlaps("hit", RectF{10, -30, 50, 50}) ? 1 : 0;
        QCOMPARE(hits, 1);
        QCOMPARE(player.step(), 2U);
    }
};

FLIPSHEET_SUITE(PlacedTest)
#include "placed_test.moc"
