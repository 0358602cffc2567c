// Edits to sets of facings. Each throws `Error` when it is refused: edit a copy.
#pragma once

#include "core/clips/clip_edits.hpp"
#include "core/project/sets.hpp"

namespace flipsheet::core {

/// Makes clips one set, whatever they are called.
void make_set(Project& project, const std::string& name, const std::vector<std::pair<std::string, Facing>>& clips);
/// Takes clips out of their sets.
void leave_sets(Project& project, const Names& clips);
/// Gives the clip's set a mirror for each side that it lacks. Returns the new clips.
Names mirror_missing_facings(Project& project, std::string_view clip);

/// The clips that share this one's timing, events and flags, itself among them: those of its set that are not unlinked
/// and have the same. So facings that were timed apart before they formed a set stay apart.
Names linked_facings(const Project& project, std::string_view clip);
/// The same, for a caller that knows the clip's set.
Names linked_facings(const Project& project, const ClipSet& set, std::string_view clip);
void unlink_facing(Project& project, std::string_view clip);
/// Gives it what the rest of its set shares. Refuses one with another number of steps.
void link_facing(Project& project, std::string_view clip);

/// After an edit of the artist's: what it changed in one facing's timing, events, flags or order of steps, it changes
/// in those that were linked to it. Its cost is that of the changed clips' sets.
void share_within_sets(const Project& before, Project& after);

}  // namespace flipsheet::core
