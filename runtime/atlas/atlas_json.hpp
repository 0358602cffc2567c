// The parts of the reader of JSON atlases that a project file shares.
#pragma once

#include <flipsheet/atlas.hpp>
#include "runtime/base/json.hpp"

#include <array>

namespace flipsheet {

inline constexpr int atlas_version = 1;

/// Indexed by `Direction`.
inline constexpr std::array<std::string_view, 4> direction_names{"forward", "reverse", "pingpong", "pingpong_reverse"};

/// Refuses a file from a newer Flipsheet.
void check_version(const json::Value& version, int newest);
/// Reads `[x, y]`.
Vec2 read_vec2(const json::Value& value);
/// Reads 16 hexadecimal digits.
std::uint64_t read_hash(const json::Value& value);
Direction read_direction(const json::Value& value);
/// Reads all but `repeat`, which a project spells differently.
Playback read_playback(const json::Value& clip);
StepSettings read_step_settings(const json::Value& step);

/// The pixels that a frame covers on its page.
inline Rect stored_rect(const Frame& frame) {
    return frame.rotated ? Rect{frame.rect.x, frame.rect.y, frame.rect.h, frame.rect.w} : frame.rect;
}

bool fits_on_page(const Frame& frame, Size page);

/// The borders that leave `centre` in the middle of a frame, as Phaser and Aseprite state them.
inline Borders borders_around(const Rect& centre, Size size) {
    return {centre.x, centre.y, size.w - centre.right(), size.h - centre.bottom()};
}

inline Vec2 default_pivot(Size size) { return {size.w / 2, size.h}; }

}  // namespace flipsheet
