// Finds a changed sheet's frames again.
#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

/// Cuts `fresh`, the sheet that `earlier` has become. A new margin or spacing is adopted. When the pictures are only
/// found in cells of another size, or no cell fits any more, it gets an `offer` and no frames.
void cut_changed_sheet(const Source& earlier, Source& fresh);

}  // namespace flipsheet::core
