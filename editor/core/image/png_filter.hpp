#pragma once

#include <cstdint>

namespace flipsheet::core {

/// Numbered as in the file.
enum class RowFilter : std::uint8_t { none, sub, up, average, paeth };

/// Paeth's predictor, in bytes and without branches, so that loops over it vectorise.
inline std::uint8_t paeth_of(std::uint8_t left, std::uint8_t up, std::uint8_t corner) {
    using Byte = std::uint8_t;
    const auto distance = [](Byte a, Byte b) { return static_cast<Byte>((a > b ? a : b) - (a < b ? a : b)); };
    const Byte to_left = distance(up, corner);
    const Byte to_up = distance(left, corner);
    // The corner can only be the nearest when it lies between the other two.
    const Byte to_corner = distance(to_left, to_up) | ((up < corner) == (left < corner) ? 255 : 0);
    const Byte nearer = to_left <= to_up ? left : up;
    const Byte least = to_left < to_up ? to_left : to_up;
    return least <= to_corner ? nearer : corner;
}

}  // namespace flipsheet::core
