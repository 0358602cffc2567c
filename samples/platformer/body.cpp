#include "body.hpp"

#include "level.hpp"

namespace platformer {
namespace {

// In pixels and seconds.
constexpr float run_speed = 240;
constexpr float gravity = 3600;
constexpr float jump_speed = 900;
constexpr float released_jump_speed = 240;
constexpr float fastest_fall = 720;
constexpr flipsheet::Vec2 body_size{16, 30};

constexpr std::chrono::milliseconds jump_buffer{100};  ///< How long before landing a press still jumps.
constexpr std::chrono::milliseconds coyote_time{100};  ///< How long after leaving an edge one does.

}  // namespace

bool Body::move(Controls& controls, flipsheet::Time now) {
    before = feet;
    if (grounded) last_stood_ = now;
    // Both windows are measured from the press itself, so that neither depends on when a frame noticed it.
    const auto& pressed = controls.jump_pressed;
    const bool jumps =
        pressed && last_stood_ && now - *pressed <= jump_buffer && *pressed - *last_stood_ <= coyote_time;
    if (jumps) {
        fall_speed = -jump_speed;
        controls.jump_pressed.reset();
        last_stood_.reset();
    }
    fall_speed = std::min(fall_speed + gravity / steps_a_second, fastest_fall);
    if (!controls.jump_held) fall_speed = std::max(fall_speed, -released_jump_speed);

    slide(feet.x, static_cast<float>(controls.run) * run_speed / steps_a_second);
    if (!slide(feet.y, fall_speed / steps_a_second)) fall_speed = 0;
    grounded = fall_speed >= 0 && blocked({feet.x - body_size.x / 2, feet.y, body_size.x, 1});
    if (grounded) fall_speed = 0;
    return jumps;
}

// Every speed above is a whole number of pixels a step.
bool Body::slide(float& coordinate, float distance) {
    const float pixel = distance < 0 ? -1 : 1;
    for (auto left = std::lround(std::abs(distance)); left > 0; --left) {
        coordinate += pixel;
        if (!blocked({feet.x - body_size.x / 2, feet.y - body_size.y, body_size.x, body_size.y})) continue;
        coordinate -= pixel;
        return false;
    }
    return true;
}

}  // namespace platformer
