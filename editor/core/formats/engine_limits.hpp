// What the writers of other engines' formats share: clips spelt out step by step, and a word on what is lost.
#pragma once

#include "core/formats/formats.hpp"

namespace flipsheet::core {

/// The steps in the order that they show: one cycle of an endless clip, or all the passes of a finite one.
std::vector<std::size_t> spelt_out(const flipsheet::Clip& clip);

/// The shortest time that every step is a whole number of, if that takes at most `most` copies of a step; else the
/// nearest that does.
Time common_time(const flipsheet::Clip& clip, int most);
/// How many times each of `steps` is shown to fill its time, without the error adding up.
std::vector<int> copies_for(const flipsheet::Clip& clip, const std::vector<std::size_t>& steps, Time unit);

struct Holds {
    std::string_view format;
    bool pivots = false;
    bool looping = false;
};
/// Warns of what the atlas has and the format cannot hold.
void warn_of_losses(const WriteJob& job, const Holds& holds);

/// A clip as files named by number, for formats in which only the names make clips.
struct NumberedFrame {
    std::string name;
    int index = -1;  ///< -1 for a frame that no clip uses.
    std::size_t frame = 0;
    Vec2 offset;
};
/// Holds become repeated frames, and a remark gives each clip's rate.
std::vector<NumberedFrame> numbered_frames(const WriteJob& job);

}  // namespace flipsheet::core
