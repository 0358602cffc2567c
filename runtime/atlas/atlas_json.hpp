// The parts of the reader of JSON atlases that a project file shares.
#pragma once

#include <flipsheet/atlas.hpp>
#include "runtime/base/json.hpp"
#include "runtime/base/limits.hpp"

#include <array>

namespace flipsheet {

/// The newest that is read. An atlas is written in the lowest that holds it.
inline constexpr int atlas_version = 2;

inline constexpr float least_scale = 0.001F;
inline constexpr float most_scale = 1000;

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

template <std::size_t Count>
std::array<int, Count> read_integers(const json::Value& value, int least = 0, int most = limits::image_side) {
    if (value.list().size() != Count) value.fail("it must be a list of " + std::to_string(Count) + " whole numbers");
    std::array<int, Count> numbers{};
    std::size_t i = 0;
    for (const json::Value number : value) numbers[i++] = number.integer(least, most);
    return numbers;
}

/// The pixels that a frame covers on its page.
inline Rect stored_rect(const Frame& frame) {
    return frame.rotated ? Rect{frame.rect.x, frame.rect.y, frame.rect.h, frame.rect.w} : frame.rect;
}

inline Rect stored_rect(const FramePiece& piece) {
    return piece.rotated ? Rect{piece.rect.x, piece.rect.y, piece.rect.h, piece.rect.w} : piece.rect;
}

/// Calls `visit(page, const Rect&)` for a frame's rectangle, or for each of its pieces'. A blank frame has none.
template <class Visit>
void for_each_stored(const Frame& frame, const Visit& visit) {
    if (frame.pieces.empty() && !frame.rect.empty()) visit(frame.page, stored_rect(frame));
    for (const FramePiece& piece : frame.pieces) visit(piece.page, stored_rect(piece));
}

inline bool lies_within(const Rect& rect, Size size) {
    return rect.x >= 0 && rect.y >= 0 && rect.w <= std::int64_t{size.w} - rect.x &&
           rect.h <= std::int64_t{size.h} - rect.y;
}

/// The borders that leave `centre` in the middle of a frame, as Phaser and Aseprite state them.
inline Borders borders_around(const Rect& centre, Size size) {
    return {centre.x, centre.y, size.w - centre.right(), size.h - centre.bottom()};
}

inline Vec2 default_pivot(Size size) { return {size.w / 2, size.h}; }

}  // namespace flipsheet
