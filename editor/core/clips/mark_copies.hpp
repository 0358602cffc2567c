// Copying a lane to other clips, facings and characters.
#pragma once

#include "core/clips/clip_edits.hpp"
#include "core/clips/mark_edits.hpp"

namespace flipsheet::core {

/// What became of a copy, by the names of clips.
struct LaneCopies {
    Names given;
    Names mirrored;   ///< They face the other way.
    Names stretched;  ///< They have another number of steps, and the lane is not the same on every step.
    Names replaced;   ///< They had other marks in that lane.
};

/// Gives clips a lane of the clip `from`, in place of their own of that name. Marks keep their place from the pivot,
/// and are mirrored about it between a clip that faces left and one that faces right. Steps pair up in play order;
/// where their numbers differ they do so in proportion, and no bar is lost. A mirrored clip stands for its original.
LaneCopies copy_lane(Project& project, const FrameIndex& frames, std::string_view from, const Lane& lane,
                     const Names& to);

}  // namespace flipsheet::core
