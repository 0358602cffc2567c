#pragma once

#include "core/project/look_art.hpp"

namespace flipsheet::core {

/// The slots of a source that is one of our atlases; none for any other. Each look is one part, which has its art and
/// is the layer `SLOT/LOOK`. Throws `Error`.
std::vector<ProjectSlot> read_atlas_slots(const Source& source);

}  // namespace flipsheet::core
