// Edits to the marks that hold over steps. A mark that goes to another step keeps its place from the pivot.
#pragma once

#include "core/clips/lane.hpp"
#include "core/clips/step_edits.hpp"
#include "core/project/lookup.hpp"

namespace flipsheet::core {

struct LaneBars {
    Lane lane;
    std::vector<Bar> bars;  ///< In rising order.
};
/// The clip's lanes of one kind, by name.
std::vector<LaneBars> lanes_of(const ClipContent& clip, const MarkMember& member);
bool has_mark(const StepSettings& step, const Lane& lane);
StepSet steps_with(const ClipContent& clip, const Lane& lane);

StepSet steps_of(Bar bar);
std::vector<Bar> bars_of(const StepSet& steps);
/// Counted from 1: "1 to 3, 6".
std::string steps_text(const StepSet& steps);
/// Reads that, or `1-3 6`, or `all`, for a clip of `count` steps. Throws `Error`.
StepSet parse_steps(std::string_view text, std::size_t count);

/// The pivot of the step's frame, or (0, 0) for a blank.
Vec2 pivot_of(const ProjectStep& step, const FrameIndex& frames);
/// A step that has only the lane's marks of this one, measured from its pivot.
StepSettings lifted_marks(const ProjectStep& step, const FrameIndex& frames, const Lane& lane);
/// Gives a step such marks, in place of those that it has in that lane.
void put_marks(ProjectStep& step, const FrameIndex& frames, const Lane& lane, StepSettings lifted);
void remove_marks(StepSettings& step, const Lane& lane);

/// Gives these steps the lane's marks of step `from`, in place of their own.
void spread_marks(ClipContent& clip, const FrameIndex& frames, const Lane& lane, std::size_t from, const StepSet& to);
/// Makes these the lane's steps. One that joins takes the marks of the nearest that had any, of which there must be
/// one.
void set_lane_steps(ClipContent& clip, const FrameIndex& frames, const Lane& lane, const StepSet& steps);
/// Moves a bar's ends. A step that joins takes the marks of the end beside it, unless it has its own.
void resize_bar(ClipContent& clip, const FrameIndex& frames, const Lane& lane, Bar from, Bar to);
/// Where the name is taken the two lanes become one, and a step keeps one of marks that are then alike.
void rename_lane(ClipContent& clip, const Lane& lane, const std::string& name);

}  // namespace flipsheet::core
