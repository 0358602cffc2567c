// The grids that a changed sheet may now have. The likeliest come first.
#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

/// Whether it gives at least one cell, and not too many.
bool is_usable(const Grid& grid, Size sheet);

/// The earlier grid, moved as the art seems to have: the canvas was padded or cropped. Each covers all the art, and
/// pads the cells that are cut off.
std::vector<Grid> moved_grids(const Source& earlier, const Image& fresh);
/// Those with other cells, margins or spacings that fill the sheet exactly.
std::vector<Grid> filling_grids(const Source& earlier, Size fresh);

}  // namespace flipsheet::core
