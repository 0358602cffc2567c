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
std::optional<Filling> fill_skyline(std::span<const Size> sizes, const FillOrder& order, Size bin, bool rotate,
                                    int fussy);

/// Puts each rectangle in turn where it touches the most, or else as high up as it can go. Slow, and at its best
/// with few rectangles of mixed sizes.
std::optional<Filling> fill_free_rects(std::span<const Size> sizes, const FillOrder& order, Size bin, bool rotate,
                                       bool by_contact);

}  // namespace flipsheet::core
