// What our atlas holds of a whole character: sets, slots, and boxes as Aseprite's importers read them.
#pragma once

#include "core/base/json_text.hpp"

#include <flipsheet/atlas.hpp>

namespace flipsheet::core {

/// Adds `sets` and `slots`, where there are any.
JsonText& write_sets_and_slots(JsonText& own, const AtlasData& atlas);

/// `meta.slices`, for an atlas whose first entries are its clips' steps. A key holds until the next, and an empty one
/// hides its slice. Boxes are rounded to whole pixels.
std::string slices_json(const AtlasData& atlas);

}  // namespace flipsheet::core
