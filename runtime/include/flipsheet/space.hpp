// Where a step's picture, boxes and points land in the world. Drawing and the editor's preview both ask here.
#pragma once

#include <flipsheet/atlas.hpp>

#include <cmath>

namespace flipsheet {

/// Applied after the step's offset, in this order: flip about the pivot, stretch and scale, turn.
struct Pose {
    bool flip_x = false;
    bool flip_y = false;
    float scale = 1;
    float rotation = 0;  ///< Clockwise degrees.
    bool snap = true;    ///< Puts the picture on whole pixels. Without it nothing is rounded.
    Vec2 stretch{1, 1};  ///< Factors along the frame's own axes, for squash and stretch.
};

/// Maps the pixels of an untrimmed frame to the world.
class Placement {
public:
    /// `position` is where the pivot lands. It is snapped to a pixel once, so that trimmed frames do not shimmer.
    Placement(const Frame& frame, Vec2 offset, Vec2 position, const Pose& pose) noexcept
        : Placement(frame.pivot - offset, position, pose) {}
    /// Puts `anchor`, a point of the frame, on `position`.
    Placement(Vec2 anchor, Vec2 position, const Pose& pose) noexcept {
        // Without branches, which a crowd that faces both ways would mispredict.
        const float sx = pose.scale * pose.stretch.x * static_cast<float>(1 - 2 * int{pose.flip_x});
        const float sy = pose.scale * pose.stretch.y * static_cast<float>(1 - 2 * int{pose.flip_y});
        if (pose.rotation == 0) {
            across_ = {sx, 0};
            down_ = {0, sy};
            // A pivot between pixels would leave the whole picture between pixels.
            const Vec2 reach{anchor.x * sx, anchor.y * sy};
            corner_ = pose.snap ? snap(position) - snap(reach) : position - reach;
        } else {
            const Vec2 turn = unit_vector(pose.rotation);
            across_ = turn * sx;
            down_ = Vec2{-turn.y, turn.x} * sy;
            const Vec2 reach = across_ * anchor.x + down_ * anchor.y;
            corner_ =
                pose.snap ? snap(position) - (turn.x == 0 || turn.y == 0 ? snap(reach) : reach) : position - reach;
        }
    }

    /// One pixel of the frame to the right, and one down, in the world.
    Vec2 across() const noexcept { return across_; }
    Vec2 down() const noexcept { return down_; }

    Vec2 map(Vec2 point) const noexcept { return corner_ + across_ * point.x + down_ * point.y; }
    /// The upright bounds of the mapped rectangle.
    RectF map(const RectF& rect) const noexcept {
        const Vec2 a = across_ * rect.w;
        const Vec2 b = down_ * rect.h;
        const Vec2 corner = map(Vec2{rect.x, rect.y});
        return {corner.x + negative(a.x) + negative(b.x), corner.y + negative(a.y) + negative(b.y),
                std::abs(a.x) + std::abs(b.x), std::abs(a.y) + std::abs(b.y)};
    }

    /// The nearest whole pixel.
    static Vec2 snap(Vec2 point) noexcept { return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)}; }

private:
    static float negative(float value) noexcept { return value < 0 ? value : 0; }
    /// Exact at quarter turns.
    static Vec2 unit_vector(float degrees) noexcept;

    Vec2 corner_;
    Vec2 across_;
    Vec2 down_;
};

/// The part of the untrimmed frame that holds its picture.
inline RectF picture_rect(const Frame& frame) noexcept {
    return {frame.trim.x, frame.trim.y, static_cast<float>(frame.rect.w), static_cast<float>(frame.rect.h)};
}

}  // namespace flipsheet
