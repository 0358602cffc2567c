// Edits to a clip's steps. Each keeps loop-from on the step that it was on.
#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

/// Indices of steps, in rising order.
using StepSet = std::vector<std::size_t>;

/// Converts between a step's index and its position in play order, either way.
std::size_t play_position(const ClipContent& clip, std::size_t index);

/// Those that return steps return where the new or moved ones now are.
StepSet insert_steps(ClipContent& clip, std::size_t position, const std::vector<ProjectStep>& steps);
/// Puts copies after the last of them.
StepSet duplicate_steps(ClipContent& clip, const StepSet& steps);
/// Moves them to before the step now at `position`.
StepSet move_steps(ClipContent& clip, const StepSet& steps, std::size_t position);
/// Throws `Error` rather than leave the clip empty.
void delete_steps(ClipContent& clip, const StepSet& steps);
void reverse_steps(ClipContent& clip, const StepSet& steps);

}  // namespace flipsheet::core
