// How the hero runs and jumps, in fixed steps.
#pragma once

#include <flipsheet/geometry.hpp>
#include <flipsheet/time.hpp>

#include <optional>

namespace platformer {

inline constexpr int steps_a_second = 60;
inline constexpr flipsheet::Time step = flipsheet::Time{std::chrono::seconds{1}} / steps_a_second;

struct Controls {
    int run = 0;  ///< -1 is left and 1 is right.
    bool jump_held = false;
    std::optional<flipsheet::Time> jump_pressed;  ///< When, unless a jump has used that press.
};

class Body {
public:
    explicit Body(flipsheet::Vec2 start) : feet(start), before(start) {}

    /// Moves through the step that begins at `now`. Returns true when a jump began.
    bool move(Controls& controls, flipsheet::Time now);

    flipsheet::Vec2 feet;
    flipsheet::Vec2 before;  ///< `feet`, one step ago.
    float fall_speed = 0;
    bool grounded = true;

private:
    /// Returns false when a tile stopped it.
    bool slide(float& coordinate, float distance);

    std::optional<flipsheet::Time> last_stood_;  ///< Empty after a jump.
};

}  // namespace platformer
