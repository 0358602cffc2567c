// Deflate sees only the last two or three rows of a wide page. So the frames of a clip, which are much alike, make a
// far smaller file when they lie side by side.
#pragma once

#include "core/pack/fill.hpp"

namespace flipsheet::core {

/// As `smallest_page`, for rectangles of which neighbours in the list are alike. On a large page it keeps them in
/// strips, as far as that costs under half a percent of the area.
std::optional<Filling> page_of_strips(std::span<const Size> padded, const PackOptions& options, Effort effort,
                                      const Progress& progress);

}  // namespace flipsheet::core
