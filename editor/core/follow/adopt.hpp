// Carries identities from a source's earlier frames to its fresh ones.
#pragma once

#include "core/follow/change.hpp"
#include "core/match/match.hpp"
#include "core/project/marks.hpp"

namespace flipsheet::core {

/// The clips that use a source's frames, for `match_pictures`.
ClipFrames clip_frames(const Project& project, const Source& source);

/// What moves when a frame's art has moved within it.
enum class Follow : std::uint8_t {
    nothing,     ///< It is other art in the same cell, unless that has been scaled.
    own_pivots,  ///< Boxes, points and the pivots that the artist set.
    all_pivots   ///< Other pivots too, so that the game draws the art where it did.
};

/// Puts `fresh` in the place of source `index`. Matched frames keep their ids, names and pivots; the others stay as
/// lost, for `drop_unneeded` to look at once the clips are settled. `scale` is given when a whole sheet was scaled.
Change adopt_frames(Project& project, std::size_t index, Source fresh, const Matches& matches, Follow follow,
                    std::optional<Vec2> scale = {});
/// Forgets the lost frames that no clip uses.
void drop_unneeded(Project& project, std::size_t index);

/// Moves the marks of every step that uses these frames.
void move_marks(Project& project, const std::map<std::string, ArtMove>& moves);
/// Points steps at other frames.
void repoint_steps(Project& project, const std::map<std::string, std::string>& targets);
/// Removes the steps that use these frames, and the clips that have no others.
void remove_steps(Project& project, const std::vector<std::string>& frames);

}  // namespace flipsheet::core
