// Not part of the interface: it is in a header so that a player's usual update can be inlined.
#pragma once

#include <flipsheet/atlas.hpp>
#include <flipsheet/event.hpp>

#include <span>

namespace flipsheet::detail {

/// A step at its position in play order.
struct Slot {
    Time start;
    Time duration;
    std::uint32_t step = 0;
    std::span<const Event> events;
    const Frame* frame = nullptr;
};

/// A clip, laid out for playing.
struct Schedule {
    std::vector<Slot> slots;
    std::uint32_t loop_from = 0;
    std::uint32_t last = 0;
    bool pingpong = false;  ///< False when the passes cover a single step.
    std::int64_t passes = 0;
    const Clip* clip = nullptr;
    const Schedule* then = nullptr;
    Time period;  ///< After this time the passes repeat.
    Time total;   ///< Zero when endless.
    Time ring;    ///< When "then" leads back here, the time that takes; otherwise zero.
    std::vector<Event> events;
    Event looped;
    Event finished;
    std::uint64_t fingerprint = 0;  ///< Of its name and timing; the same in any process.
};

/// One showing of one step.
struct Cursor {
    const Schedule* schedule = nullptr;
    std::int64_t pass = 0;
    std::uint32_t position = 0;
    bool finished = false;

    const Slot& slot() const noexcept { return schedule->slots[position]; }

    /// Moves on to the next showing, and returns the notice that lies between the two, if any.
    const Event* next() noexcept {
        const Schedule& now = *schedule;
        const bool backward = now.pingpong && pass % 2 == 1;
        if (position != (backward ? now.loop_from : now.last)) {
            position = backward ? position - 1 : position + 1;
            return nullptr;
        }
        if (pass + 1 != now.passes) {
            ++pass;
            position = !now.pingpong ? now.loop_from : backward ? position + 1 : position - 1;
            return &now.looped;
        }
        if (now.then) {
            *this = {now.then};
        } else {
            finished = true;
        }
        return &now.finished;
    }

    /// The time since the clip began at which this showing starts.
    Time start() const noexcept;
};

/// A moment of playback.
struct Moment {
    Cursor cursor;
    Time left;  ///< Until the step ends; zero once played to the clip's end.
};

/// The moment that lies `time` after a clip's start, following "then". Its cost does not grow with `time`.
Moment locate(const Schedule& schedule, Time time) noexcept;

/// Where playing backwards comes to when it reaches `time` from a later time, `from`. A loop wraps, and another
/// clip finishes at its start, with the whole of its first step left.
Moment locate_backwards(const Schedule& schedule, Time from, Time time) noexcept;

}  // namespace flipsheet::detail
