// Reading a look's art, and finding which of the body's cells it goes with. Both throw `Error`.
#pragma once

#include "core/project/look_art.hpp"
#include "core/sources/reading.hpp"

namespace flipsheet::core {

/// Gives the part its art and its hash. Art that has changed is no longer behind. When it is first read, a sheet that
/// is not of the body's size is given its cell and first row, or refused if it could go with no rows or with several.
void read_look_part(const Project& project, LookPart& part, PixelBudget& budget, Notes& notes);

/// Refuses art that fits no clip, or one only in part.
void check_look_part(const Project& project, const LookPart& part);

}  // namespace flipsheet::core
