// Where rectangles go on pages. It knows nothing of pixels.
#pragma once

#include "core/base/notes.hpp"
#include "core/pack/options.hpp"

#include <flipsheet/geometry.hpp>

#include <span>

namespace flipsheet::core {

struct Spot {
    std::size_t page = 0;
    int x = 0;
    int y = 0;
    bool rotated = false;
};

struct PageLayout {
    std::vector<Spot> spots;
    std::vector<Size> pages;
};

/// The longest side that a rectangle may have.
int longest_side(const PackOptions& options);

/// `sizes` include extrusion but not padding, and none is over `longest_side`. Each of `groups` stays on one page
/// where it fits. The search is bounded by a count of tries, so the result depends on the arguments alone.
PageLayout lay_out(std::span<const Size> sizes, const std::vector<std::vector<std::size_t>>& groups,
                   const PackOptions& options, const Progress& progress = {});

}  // namespace flipsheet::core
