// Two ways to fill one bin with rectangles, in one try each.
#pragma once

#include "core/pack/layout.hpp"

#include <optional>

namespace flipsheet::core {

struct Filling {
    std::vector<Spot> spots;
    Size used;
};

/// Indices of the rectangles, the most pressing first.
using FillOrder = std::vector<std::uint32_t>;

/// Always fills the lowest gap, with the most pressing rectangle that leaves no sliver. Quick, and at its best with
/// many rectangles. A gap under `fussy` widths of that rectangle is filled exactly where possible.
/// With `levelling`, one of the same width that comes level with a neighbour may go first.
std::optional<Filling> fill_skyline(std::span<const Size> sizes, const FillOrder& order, Size bin, bool rotate,
                                    int fussy, bool levelling);

/// Puts each rectangle in turn where it touches the most, or else as high up as it can go. Slow, and at its best
/// with few rectangles of mixed sizes.
/// Those that are not in `order` stay where `start` has them.
std::optional<Filling> fill_free_rects(std::span<const Size> sizes, const FillOrder& order, Size bin, bool rotate,
                                       bool by_contact, const Filling* start = nullptr);

inline Rect rect_at(const Spot& spot, Size size) {
    return {spot.x, spot.y, spot.rotated ? size.h : size.w, spot.rotated ? size.w : size.h};
}

}  // namespace flipsheet::core
