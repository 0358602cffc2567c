#pragma once

#include "name_index.hpp"

#include <flipsheet/detail/schedule.hpp>

namespace flipsheet::detail {

/// What copies of an atlas share. Its parts point into one another, so it is built in place.
struct AtlasState {
    AtlasData data;
    std::vector<Schedule> schedules;  ///< One for each clip.
    NameIndex frame_names;
    NameIndex clip_names;
};

/// Fills in all but `then` and `ring`.
void lay_out(Schedule& schedule, const Clip& clip, const std::vector<Frame>& frames);
/// Sets `ring` on one clip of each "then" chain that leads back to itself.
void measure_rings(std::vector<Schedule>& schedules);

}  // namespace flipsheet::detail
