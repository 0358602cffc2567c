// Carries identities from a source's earlier frames to its fresh ones.
#pragma once

#include "core/sources/change.hpp"
#include "core/sources/match.hpp"

namespace flipsheet::core {

/// The clips that use a source's frames, for `match_pictures`.
ClipFrames clip_frames(const Project& project, const Source& source);

/// What moves when a frame's art has moved within it.
enum class Follow : std::uint8_t {
    nothing,     ///< It is other art in the same cell.
    own_pivots,  ///< Boxes, points and the pivots that the artist set.
    all_pivots   ///< Other pivots too, so that the game draws the art where it did.
};

/// Puts `fresh` in the place of source `index`. Matched frames keep their ids, names and pivots; the others stay as
/// lost, for `drop_unneeded` to look at once the clips are settled.
Change adopt_frames(Project& project, std::size_t index, Source fresh, const Matches& matches, Follow follow);
/// Forgets the lost frames that no clip uses.
void drop_unneeded(Project& project, std::size_t index);

/// Moves the boxes and points of every step that uses these frames.
void shift_steps(Project& project, const std::map<std::string, Vec2>& shifts);
/// Points steps at other frames.
void repoint_steps(Project& project, const std::map<std::string, std::string>& targets);
/// Removes the steps that use these frames, and the clips that have no others.
void remove_steps(Project& project, const std::vector<std::string>& frames);

}  // namespace flipsheet::core
