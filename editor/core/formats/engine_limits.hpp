// What the writers of other engines' formats share: clips spelt out step by step, and a word on what is lost.
#pragma once

#include "core/formats/formats.hpp"

namespace flipsheet::core {

/// The steps in the order that they show: one cycle of an endless clip, or all the passes of a finite one.
std::vector<std::size_t> spelt_out(const Clip& clip);

/// A clip for engines in which all of an animation's frames last equally long: holds become repeated frames.
struct EvenClip {
    Time frame_time;
    std::vector<std::size_t> steps;
};
/// Exact where that takes at most `most` copies of the shortest step. Otherwise it warns, and errors do not add up.
EvenClip evened(const Clip& clip, int most, Notes& notes);

/// The untrimmed frame in whole pixels, with its pivot at the origin.
Rect round_pivot(const Frame& frame, Vec2 offset);
/// The least rectangle that holds every step of the clips in that way.
Rect bounds_round_pivot(std::span<const Clip> clips, const std::vector<Frame>& frames);

/// What a format has a place for, beyond frames and times.
enum class Holds : std::uint8_t { nothing_more, borders };
/// Warns of events, boxes and the other things that only our own atlas holds.
void warn_of_losses(const WriteJob& job, std::string_view format, Holds holds = Holds::nothing_more);
/// For formats that hold pivots in whole pixels.
void warn_of_rounded_pivots(const WriteJob& job);

/// One entry of a format in which only the names make clips.
struct NumberedFrame {
    std::string name;
    int index = -1;  ///< -1 for a frame that no clip uses.
    std::size_t frame = 0;
    Size canvas;           ///< The frames of a clip share it, since engines size and place a whole animation as one.
    Vec2 trim;             ///< Where the frame's rectangle lies on the canvas.
    Vec2 pivot;            ///< On the canvas.
    bool rounded = false;  ///< It had to be moved by part of a pixel to share the canvas.
    Time time{};
    bool loops = false;
};
/// Every clip evened, then the frames that none uses.
std::vector<NumberedFrame> numbered_frames(const WriteJob& job);

}  // namespace flipsheet::core
