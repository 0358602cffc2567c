// Clips that came with another tool's file. They follow that file, and keep what the artist changed in them.
#pragma once

#include "core/follow/identity.hpp"

namespace flipsheet::core {

/// The clips of a reading, on the source's frames.
std::vector<NewClip> imported_clips(const Source& source, const std::vector<ProjectClip>& clips);
/// Merges the file's clips, as they are now, into the project's. Returns whether any changed. `earlier` is the
/// source as it was, which tells a frame that was redrawn from one that only moved.
bool merge_imported(Project& project, std::size_t source, const std::vector<ProjectClip>& clips,
                    std::vector<Note>& warnings, const Source* earlier);

bool differs_from_import(const ProjectClip& clip);
/// Drops the artist's changes.
void revert_clip(Project& project, std::string_view name);

}  // namespace flipsheet::core
