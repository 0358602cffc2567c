// A scaled atlas keeps its frames' sizes, pivots and marks at full size. Other engines want them in its pages' pixels.
#pragma once

#include "core/project/marks.hpp"

namespace flipsheet::core {

/// A scaled frame's corner lies a whole number of these parts of a page's pixel into its first pixel.
inline constexpr int inset_parts = 64;

/// From the full-size frame to its picture on the page.
ArtMove move_to_page(const Frame& frame);
/// With a scale of 1, and all else to match.
Frame in_page_pixels(Frame frame);
AtlasData in_page_pixels(AtlasData atlas);

}  // namespace flipsheet::core
