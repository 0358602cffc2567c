#pragma once

#include "name_index.hpp"

#include <flipsheet/passed.hpp>

namespace flipsheet::detail {

/// What copies of an atlas share. Its parts point into one another, so it is built in place.
struct AtlasState {
    AtlasData data;
    std::vector<Schedule> schedules;  ///< One for each clip.
    NameIndex frame_names;
    NameIndex clip_names;
};

/// The schedule of a player that has no clip yet: one blank step, for ever.
const Schedule& blank_schedule();
/// The walk of an update that goes back from `cursor` to `time`, since the start of its clip.
Walk walk_backwards(const Cursor& cursor, Time time, bool entered) noexcept;

/// Fills in all but `then` and `ring`.
void lay_out(Schedule& schedule, const Clip& clip, const std::vector<Frame>& frames);
/// Sets `ring` on one clip of each "then" chain that leads back to itself.
void measure_rings(std::vector<Schedule>& schedules);

}  // namespace flipsheet::detail
