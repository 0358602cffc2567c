#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

/// Without a project to hold them, clips are named afresh by each export: a clash gives both a prefix, and new art in a
/// pack can turn stills into a run of frames. A game that asks for the old name would then get nothing, so this warns
/// of the names that differ from those in `atlas`.
void note_renamed_clips(const Project& project, const fs::path& atlas, Notes& notes);

}  // namespace flipsheet::core
