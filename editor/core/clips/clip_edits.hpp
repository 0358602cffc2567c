// Edits to clips. Each throws `Error` when it is refused, and may then have changed part of the project: edit a copy.
#pragma once

#include "core/project/project.hpp"

#include <unordered_map>

namespace flipsheet::core {

using Names = std::vector<std::string>;

/// Without the spaces round it. Refuses an empty name.
std::string checked_name(std::string_view name);
/// Refuses a project with too many frames or steps, or a step that is too long or short.
void check_limits(const Project& project);
/// `wanted`, or else the first of `wanted2`, `wanted3`… that no clip has.
std::string free_clip_name(const Project& project, const std::string& wanted);

/// A clip's steps and times, to change: its original's when it is mirrored. It is no longer remade afterwards.
ProjectClip& edit_clip(Project& project, std::string_view name);

/// Those that make a clip return its name.
std::string make_clip(Project& project, const std::string& name, const Names& frames);
std::string duplicate_clip(Project& project, std::string_view name);
/// `walk_right` gives `walk_left`.
std::string mirror_clip(Project& project, std::string_view name);

/// From old names to new ones.
using Renames = std::unordered_map<std::string, std::string>;
/// The one place that knows which of a clip's fields name other clips. An empty new name clears the reference.
void rename_references(ClipContent& clip, const Renames& renames);
void rename_all_references(Project& project, const Renames& renames);
/// The new name carries to whatever names the clip.
void rename_clip(Project& project, const std::string& name, std::string_view new_name);
/// Their mirrors go too, and nothing is followed by them any more.
void delete_clips(Project& project, const Names& names);
/// Moves clips, in their order, to before the clip now at `position`.
void move_clips(Project& project, const Names& names, std::size_t position);

/// An endless clip loses its "then".
void set_repeat(ProjectClip& clip, int repeat);
/// An endless clip becomes one that plays once.
void set_then(ProjectClip& clip, const std::string& then);
/// Scales all times so that the steps, each once, take `length`.
void fit_length(ProjectClip& clip, Time length);

/// Copies clips to other frames: those that lie to `target` as theirs lie to the top-left cell of their block.
/// Returns the copies' names.
Names copy_clips_to(Project& project, const Names& names, const std::string& target, const std::string& prefix);

}  // namespace flipsheet::core
