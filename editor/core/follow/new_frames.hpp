// How the frames that a source gains come into clips.
#pragma once

#include "core/clips/clip_edits.hpp"
#include "core/follow/change.hpp"

namespace flipsheet::core {

/// Clips that stand for a whole file or run gain its new frames, and a new run of files becomes a clip.
void grow_clips(Project& project, std::size_t index, const Change& change);
/// Inserts new frames into the clips that use their neighbours. A row that no clip uses becomes a clip.
void insert_added(Project& project, const Names& frames);

/// Inserts each of `added` into the clip, after the nearest frame before it in `order` that the clip uses, else
/// before the nearest after it.
void insert_in_order(ClipContent& clip, const Names& order, const Names& added);
/// Gives these new frames, and their steps, what both of their neighbours share: pivot, hold, offset and marks.
void settle_in(Project& project, const Names& frames);

}  // namespace flipsheet::core
