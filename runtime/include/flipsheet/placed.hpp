// The boxes and points of a step, in the world. It needs no SDL.
//
//     const flipsheet::Placed attacker{hero, hero_position, {.flip_x = facing_left}};
//     if (attacker.overlaps("hit", {slime, slime_position}, "hurt")) squash();
#pragma once

#include <flipsheet/player.hpp>
#include <flipsheet/space.hpp>

namespace flipsheet {

/// A step at the position and in the pose that it is drawn with. It points into the step's atlas, so make one when
/// you need it instead of keeping it. A turned box counts as its upright bounds.
class Placed {
public:
    Placed(const Player& player, Vec2 position, const Pose& pose = {}) noexcept
        : Placed(player.frame(), player.step_data(), position, pose) {}
    /// For `Passed::steps()`, so that a box on one short step is not missed at a low game rate.
    Placed(const EnteredStep& entered, Vec2 position, const Pose& pose = {}) noexcept
        : Placed(*entered.frame, *entered.step, position, pose) {}

    /// Several may share a name: `index` counts those. Empty when the step has no such one.
    std::optional<RectF> box(std::string_view name, std::size_t index = 0) const noexcept;
    std::optional<Vec2> point(std::string_view name, std::size_t index = 0) const noexcept;

    /// Whether any box of that name overlaps `area`, or any of the other's boxes named `other_name`.
    bool overlaps(std::string_view name, const RectF& area) const noexcept;
    bool overlaps(std::string_view name, const Placed& other, std::string_view other_name) const noexcept;

private:
    Placed(const Frame& frame, const Step& step, Vec2 position, const Pose& pose) noexcept
        : step_(&step), placement_(frame, step.offset, position, pose) {}

    const Step* step_;
    Placement placement_;
};

/// Where and how to draw something that hangs on a point.
template <class Options>
struct Hung {
    Vec2 position;
    Options options;
};

/// Give it what the holder is drawn with. What hangs takes those options, turned by the point's angle and flipped as
/// the holder is, also by a mirrored clip. Empty when the step has no such point.
template <class Options = Pose>
std::optional<Hung<Options>> hang(const Player& holder, std::string_view point, Vec2 position,
                                  const Options& options = {}) noexcept {
    const Step& step = holder.step_data();
    for (const Point& mark : step.points) {
        if (mark.name != point) continue;
        Hung<Options> hung{Placement{holder.frame(), step.offset, position, options}.map(mark.position), options};
        const bool mirrored = (options.flip_x != options.flip_y) != (options.stretch.x * options.stretch.y < 0);
        hung.options.rotation += mirrored ? -mark.angle : mark.angle;
        hung.options.flip_x = options.flip_x != !holder.clip_data().mirror_of.empty();
        if constexpr (requires { options.size; }) hung.options.size = Options{}.size;
        return hung;
    }
    return {};
}

}  // namespace flipsheet
