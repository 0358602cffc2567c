// Sheets that are cut in parts, and parts that are not cut at all.
#pragma once

#include "core/slice/slicing.hpp"

namespace flipsheet::core {

/// The frames of an `islands` slicing: of each region in turn, or else of the whole sheet. A region's blank cells are
/// no frames. Throws `Error`.
std::vector<Cut> irregular_cuts(const Image& sheet, const Slicing& slicing);

/// Whether any art lies outside the regions, or beyond their last whole cells.
bool has_art_outside(const Image& sheet, const std::vector<SheetRegion>& regions);

/// Adds a region, which takes its place from those that it overlaps. What was cut as a whole goes on being cut so,
/// round it.
void add_region(Slicing& slicing, SheetRegion region, Size sheet);

/// Makes frames of what was left out.
void bring_back(Slicing& slicing, const Image& original);

}  // namespace flipsheet::core
