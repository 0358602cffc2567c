#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

/// `NAME=FRAMES[@TIME][:MODE]...`, as in `hit=6,7,7,9-8@80ms:pingpong:once`.
struct ClipSpec {
    std::string name;
    std::vector<std::size_t> frames;
    Playback playback;
};

/// Throws `Error`.
ClipSpec parse_clip_spec(std::string_view text);

/// Adds the clip, in place of any of that name. Frames count from 0 through the sources, empty cells included.
void add_clip(Project& project, const ClipSpec& spec);

/// `GLOB[@TIME][:MODE]...`, as in `*Hit*@20fps:once`. What it does not give stays as it is.
struct Retiming {
    std::string glob;
    std::optional<TimeSpec> frame_time;
    std::optional<int> repeat;
    std::optional<Direction> direction;
};

/// Throws `Error`.
Retiming parse_retiming(std::string_view text);
/// Returns whether any clip matches. A step's own time keeps its proportion to the frame time.
bool retime_clips(Project& project, const Retiming& retiming);

}  // namespace flipsheet::core
