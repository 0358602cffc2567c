// Finds a changed sheet's frames again.
#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

/// Cuts `fresh`, the sheet that `earlier` has become. A new margin, spacing or key colour is adopted. When the sheet
/// has been scaled, or its pictures are only found in cells of another size, or not at all, it gets an `offer` and no
/// frames. Returns warnings.
std::vector<std::string> cut_changed_sheet(const Source& earlier, Source& fresh);

/// Rectangles that the artist drew go where their pictures have gone. Those that cannot be placed are left out.
std::vector<SourceFrame> follow_drawn_frames(const Source& earlier, const ImagePtr& fresh);

}  // namespace flipsheet::core
