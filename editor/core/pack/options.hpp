#pragma once

#include "core/image/effort.hpp"

namespace flipsheet::core {

enum class PageFormat : std::uint8_t { png, webp };

struct PackOptions {
    int padding = 0;  ///< The empty gap between neighbours.
    int extrude = 1;  ///< How far a frame's edge is repeated outside its rectangle.
    int border = 0;   ///< The empty gap round a page.
    bool trim = true;
    bool bleed = false;  ///< Transparent pixels take the colour of the nearest art.
    bool rotate = false;
    bool power_of_two = false;
    int max_size = 4096;
    Effort effort = Effort::normal;
    bool used_only = false;  ///< Leaves out frames that are neither in a clip nor renamed.
    bool dice = false;       ///< Cuts frames into pieces, of which the empty are dropped and the equal stored once.
    bool premultiply = false;
    PageFormat image = PageFormat::png;
    bool operator==(const PackOptions&) const = default;
};

/// The most that padding, extrusion and border may be.
inline constexpr int widest_gap = 256;

}  // namespace flipsheet::core
