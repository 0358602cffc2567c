// Which frames make a clip by themselves: a sheet's rows, or files that are numbered alike.
#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

struct Run {
    std::string part;  ///< Unique in its source.
    std::string name;
    std::string long_name;  ///< With its folder or source in front, for when names clash.
    std::vector<std::size_t> frames;
    bool grows = false;
};

/// By the source's clip rule. Frames that are lost or deleted are left out.
std::vector<Run> runs_of(const Source& source);
/// Gives each file of a folder its run as its row, and its place in that run as its column.
void place_in_runs(Source& source);

}  // namespace flipsheet::core
