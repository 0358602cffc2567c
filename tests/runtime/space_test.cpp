#include "support/suite.hpp"

#include <flipsheet/space.hpp>
#include "runtime/atlas/atlas_json.hpp"

using namespace flipsheet;

namespace {

Placement placed(const Pose& pose, Vec2 offset = {}, Vec2 position = {100, 100}) {
    return {{.rect = {0, 0, 10, 20}, .trim = {4, 6}, .size = {32, 32}, .pivot = {16, 32}}, offset, position, pose};
}

}  // namespace

class SpaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_default_pivot_is_the_bottom_centre_rounded_down() { QCOMPARE(default_pivot({161, 106}), Vec2(80, 106)); }

    void points_are_in_the_untrimmed_frame() {
        QCOMPARE(placed({}).map(Vec2{0, 0}), Vec2(84, 68));
        QCOMPARE(placed({}).map(Vec2{16, 32}), Vec2(100, 100));
    }

    void offset_flip_scale_and_turn_apply_in_that_order() {
        const Vec2 hand{20, 22};
        const Vec2 offset{1, 2};
        QCOMPARE(placed({}, offset).map(hand), Vec2(105, 92));
        QCOMPARE(placed({.flip_x = true}, offset).map(hand), Vec2(95, 92));
        QCOMPARE(placed({.flip_y = true}, offset).map(hand), Vec2(105, 108));
        QCOMPARE(placed({.flip_x = true, .scale = 2}, offset).map(hand), Vec2(90, 84));
        QCOMPARE(placed({.flip_x = true, .scale = 2, .rotation = 90}, offset).map(hand), Vec2(116, 90));
    }

    void a_box_becomes_its_upright_bounds() {
        const RectF box{20, 22, 6, 2};
        QCOMPARE(placed({}, {1, 2}).map(box), (RectF{105, 92, 6, 2}));
        QCOMPARE(placed({.flip_x = true}).map(box), (RectF{90, 90, 6, 2}));
        QCOMPARE(placed({.rotation = -90}).map(box), (RectF{90, 90, 2, 6}));
        QVERIFY(std::abs(placed({.rotation = 45}).map(box).w - 8 / std::sqrt(2.0F)) < 0.001F);
    }

    void boxes_are_half_open() {
        const RectF box{0, 0, 4, 4};
        QVERIFY(box.contains(0, 0));
        QVERIFY(!box.contains(4, 0) && !box.contains(0, 4));
        QVERIFY(box.overlaps({3.5F, 3.5F, 4, 4}));
        QVERIFY(!box.overlaps({4, 0, 4, 4}) && !box.overlaps({0, -4, 4, 4}) && !box.overlaps({1, 1, 0, 0}));
    }

    void the_pivot_snaps_the_same_way_on_both_sides_of_zero() {
        QCOMPARE(placed({}, {}, {10.5, 10.49}).map(Vec2{16, 32}), Vec2(11, 10));
        QCOMPARE(placed({}, {}, {-10.5, -10.51}).map(Vec2{16, 32}), Vec2(-10, -11));
    }
};

FLIPSHEET_SUITE(SpaceTest)
#include "space_test.moc"
