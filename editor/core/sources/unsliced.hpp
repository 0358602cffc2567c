#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

/// Warns of each of a folder's frames that is plainly a sheet, and says how to have it sliced.
void warn_of_unsliced_sheets(const Source& images, Notes& notes);

}  // namespace flipsheet::core
