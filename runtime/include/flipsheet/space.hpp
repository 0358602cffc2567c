// Where a step's picture, boxes and points land in the world. Drawing and the editor's preview both ask here.
#pragma once

#include <flipsheet/atlas.hpp>

#include <cmath>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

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
    /// The same with half the arithmetic, for a pose without rotation.
    Vec2 map_unturned(Vec2 point) const noexcept { return corner_ + Vec2{across_.x * point.x, down_.y * point.y}; }
    /// The upright bounds of the mapped rectangle.
    RectF map(const RectF& rect) const noexcept {
        const Vec2 a = across_ * rect.w;
        const Vec2 b = down_ * rect.h;
        const Vec2 corner = map(Vec2{rect.x, rect.y});
        return {corner.x + negative(a.x) + negative(b.x), corner.y + negative(a.y) + negative(b.y),
                std::abs(a.x) + std::abs(b.x), std::abs(a.y) + std::abs(b.y)};
    }

    /// The nearest whole pixel.
    static Vec2 snap(Vec2 point) noexcept {
#ifdef __SSE2__
        // A plain x86-64 has no instruction for floor, and the compiler's stand-in takes a third of a sprite's time.
        const __m128 value = _mm_add_ps(_mm_setr_ps(point.x, point.y, 0, 0), _mm_set1_ps(0.5F));
        const __m128 cut = _mm_cvtepi32_ps(_mm_cvttps_epi32(value));
        const __m128 floor = _mm_sub_ps(cut, _mm_and_ps(_mm_cmpgt_ps(cut, value), _mm_set1_ps(1)));
        const __m128 fits = _mm_cmpgt_ps(cut, _mm_set1_ps(-0x1p31F));
        const __m128 whole = _mm_or_ps(_mm_and_ps(fits, floor), _mm_andnot_ps(fits, value));
        return {_mm_cvtss_f32(whole), _mm_cvtss_f32(_mm_shuffle_ps(whole, whole, 1))};
#else
        return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)};
#endif
    }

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
    const RectF rect{frame.trim.x, frame.trim.y, static_cast<float>(frame.rect.w), static_cast<float>(frame.rect.h)};
    if (frame.scale == 1) [[likely]]
        return rect;
    return {rect.x, rect.y, rect.w / frame.scale, rect.h / frame.scale};
}

}  // namespace flipsheet
