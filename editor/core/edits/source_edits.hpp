// Edits to sources, which keep each frame's identity. Each throws `Error` when it is refused: edit a copy.
#pragma once

#include "core/base/notes.hpp"
#include "core/clips/clip_edits.hpp"
#include "core/follow/change.hpp"
#include "core/slice/detect.hpp"

namespace flipsheet::core {

/// Reads a source again. When it is missing or damaged, its last good pictures stay and it gets a `problem`.
/// When its pictures are only found on another grid, its frames become unclear and that grid is its `offer`.
Change reload_source(Project& project, const std::string& source);
/// Points a source at the place that its file has moved to, and reads it as `reload_source` does.
Change relink_source(Project& project, const std::string& source, const fs::path& path);
/// Removes it with its steps, and the clips that have no others.
void remove_source(Project& project, const std::string& source);

/// Cuts a sheet again, and remakes its untouched clips. For other sources it applies the key colour and the pivot.
/// Passing a source's `offer` accepts it.
void reslice(Project& project, const std::string& source, const Slicing& slicing);
/// The same, with a change to the slicing that it has.
void change_slicing(Project& project, const std::string& source, const std::function<void(Slicing&)>& change);
/// Cuts a sheet as its pixels suggest. Its key colour and its pivot rule stay.
Guess detect_again(Project& project, const std::string& source);
/// Switches a layer of another tool's file, and reads that again.
Change show_layer(Project& project, const std::string& source, const std::string& layer, bool shown);
/// Replaces the source's untouched clips with those of the rule. Returns the new clips' names.
Names set_clip_rule(Project& project, const std::string& source, ClipRule rule);

/// Gives every lost frame of the source what is now in its old cell, where there is such a cell.
void accept_by_cell(Project& project, const std::string& source);
/// Points every step that uses one frame at another.
void repoint_frame(Project& project, const std::string& from, const std::string& to);

}  // namespace flipsheet::core
