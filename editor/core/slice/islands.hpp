#pragma once

#include "core/slice/slicing.hpp"

namespace flipsheet::core {

/// The sprites of an irregular sheet whose background is transparent, as tight bounds, with loose bits joined to
/// their owner. Their bounds may overlap.
/// They come as `in_reading_order` gives them. Throws `Error` when there are too many.
std::vector<Cut> find_islands(const Image& sheet, const Joining& joining = {}, std::optional<Rect> within = {});

/// Sorts rectangles into rows, top to bottom and left to right. Each gets its row and position as its cell, and a
/// pivot that keeps the row's feet on one line.
std::vector<Cut> in_reading_order(std::vector<Rect> rects);

}  // namespace flipsheet::core
