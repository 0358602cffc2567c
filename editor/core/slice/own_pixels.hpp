#pragma once

#include "core/image/picture.hpp"

#include <optional>
#include <vector>

namespace flipsheet::core {

/// The indices of each two rectangles that overlap.
std::vector<std::pair<std::size_t, std::size_t>> overlapping_pairs(const std::vector<Rect>& rects);

/// For each rectangle that overlaps another, its picture without the other's art. A piece of art belongs to the
/// smallest rectangle that holds all of it, and one that none holds stays in all. It needs only the rectangles, so a
/// saved project gives the same pictures again.
std::vector<std::optional<Picture>> own_pictures(const Image& sheet, const std::vector<Rect>& rects);

}  // namespace flipsheet::core
