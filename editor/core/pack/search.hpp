#pragma once

#include "core/pack/fill.hpp"

namespace flipsheet::core {

/// The page that a filling needs, whose rectangles each have the padding at their right and bottom.
Size page_size(Size used, const PackOptions& options);

/// Tries widths, orders and methods for the smallest single page. Empty when none holds them all.
std::optional<Filling> smallest_page(std::span<const Size> padded, const PackOptions& options, Effort effort,
                                     const Progress& progress);

}  // namespace flipsheet::core
