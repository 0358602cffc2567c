#pragma once

#include "core/clips/clip_edits.hpp"

namespace flipsheet::core {

/// Lines each clip's frames up by their pixels, so that a body stays still when an arm swings out. It moves steps
/// through their offsets: so boxes and points go with the art, and other clips that use the frames are as
/// they were. A clip's first picture stays where it is. Returns how many steps moved. Throws `Error`.
std::size_t steady_clips(Project& project, const Names& clips);

}  // namespace flipsheet::core
