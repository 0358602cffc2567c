// A compiled character with its looks on.
#pragma once

#include "core/compile/compile.hpp"

#include <span>

namespace flipsheet::core {

/// The frames that a step shows, from back to front, when every slot wears its first look.
std::vector<std::size_t> dressed_frames(std::span<const OutfitSlot> slots, const Step& step);

/// Draws the first look of every slot into the body's frames, and leaves no slots. Where a look overruns its frame, the
/// frames of that clip grow, and their pivots and marks stay on the art.
Compiled flattened(Compiled compiled);

/// The project with only the looks that are worn, which it exports flattened.
Project wearing_only(Project project, const Wearing& wearing);

}  // namespace flipsheet::core
