#include "atlas_state.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::detail {
namespace {

Time first_pass_end(const Schedule& schedule) { return schedule.slots.back().start + schedule.slots.back().duration; }

/// The length of a backward pass, which leaves out the step that it turned on.
Time way_back(const Schedule& schedule) {
    return schedule.slots.back().start - schedule.slots[schedule.loop_from].start;
}

std::uint32_t position_at(const Schedule& schedule, Time time) {
    const auto after = std::upper_bound(schedule.slots.begin(), schedule.slots.end(), time,
                                        [](Time t, const Slot& slot) { return t < slot.start; });
    return static_cast<std::uint32_t>(after - schedule.slots.begin() - 1);
}

Cursor last_showing(const Schedule& schedule) {
    const bool backward = schedule.pingpong && schedule.passes % 2 == 0;
    return {&schedule, schedule.passes - 1, backward ? schedule.loop_from : schedule.last, true};
}

Cursor showing_at(const Schedule& schedule, Time time) {
    const Time later = time - first_pass_end(schedule);
    if (later < Time::zero()) return {&schedule, 0, position_at(schedule, time)};
    const std::int64_t periods = later / schedule.period;
    const Time rest = later % schedule.period;
    if (!schedule.pingpong)
        return {&schedule, periods + 1, position_at(schedule, schedule.slots[schedule.loop_from].start + rest)};
    const Time back = way_back(schedule);
    if (rest < back)
        return {&schedule, 2 * periods + 1, position_at(schedule, schedule.slots.back().start - rest - Time{1})};
    return {&schedule, 2 * periods + 2,
            position_at(schedule, schedule.slots[schedule.loop_from + 1].start + rest - back)};
}

}  // namespace

Time Cursor::start() const noexcept {
    const Schedule& s = *schedule;
    if (pass == 0 || !s.pingpong) return slot().start + pass * s.period;
    const Time turn = first_pass_end(s) + (pass - 1) / 2 * s.period;
    if (pass % 2 == 1) return turn + s.slots.back().start - slot().start - slot().duration;
    return turn + way_back(s) + slot().start - s.slots[s.loop_from + 1].start;
}

Moment locate(const Schedule& schedule, Time time) noexcept {
    const Schedule* now = &schedule;
    while (now->passes != 0 && time >= now->total) {
        if (!now->then) return {last_showing(*now), {}};
        if (now->ring != Time::zero() && time >= now->ring) {
            time %= now->ring;
        } else {
            time -= now->total;
            now = now->then;
        }
    }
    // Whole periods are dropped from centuries of playing, so that a clip's time always fits.
    if (time > forever) time -= (time - forever) / now->period * now->period;
    const Cursor cursor = showing_at(*now, time);
    return {cursor, cursor.start() + cursor.slot().duration - time};
}

void lay_out(Schedule& schedule, const Clip& clip, const std::vector<Frame>& frames) {
    const auto count = static_cast<std::uint32_t>(clip.steps.size());
    std::size_t events = 0;
    for (const Step& step : clip.steps) events += step.events.size();
    schedule.events.reserve(events);  // The slots point into it.
    schedule.slots.reserve(count);

    Time end{};
    for (std::uint32_t position = 0; position < count; ++position) {
        const std::uint32_t index = clip.reversed() ? count - 1 - position : position;
        const Step& step = clip.steps[index];
        for (const AuthoredEvent& event : step.events)
            schedule.events.push_back({Event::Kind::authored, event.name, event.value, clip.name, index});
        const Time duration = step_time(clip.frame_time, step.hold);
        schedule.slots.push_back(
            {end, duration, index, std::span{schedule.events}.last(step.events.size()), &frames[step.frame]});
        end += duration;
    }
    schedule.clip = &clip;
    schedule.loop_from = static_cast<std::uint32_t>(clip.loop_from);
    schedule.last = count - 1;
    schedule.pingpong = clip.pingpong() && schedule.loop_from < schedule.last;
    schedule.passes = clip.repeat;
    schedule.looped = {Event::Kind::looped, {}, {}, clip.name};
    schedule.finished = {Event::Kind::finished, {}, {}, clip.name};
    schedule.period = schedule.pingpong ? way_back(schedule) + end - schedule.slots[schedule.loop_from + 1].start
                                        : end - schedule.slots[schedule.loop_from].start;
    if (schedule.passes == 0) return;
    if (schedule.passes > (forever - end) / schedule.period)
        throw Error({}, "clip " + in_quotes(clip.name), "it would play for over a century; loop it instead");
    const Cursor last = last_showing(schedule);
    schedule.total = last.start() + last.slot().duration;
}

void measure_rings(std::vector<Schedule>& schedules) {
    const auto index = [&](const Schedule* schedule) { return static_cast<std::size_t>(schedule - schedules.data()); };
    std::vector<const Schedule*> reached_from(schedules.size());
    for (const Schedule& start : schedules) {
        const Schedule* now = &start;
        for (; now && !reached_from[index(now)]; now = now->then) reached_from[index(now)] = &start;
        if (!now || reached_from[index(now)] != &start) continue;
        Time ring = now->total;
        for (const Schedule* next = now->then; next != now && ring <= forever; next = next->then) ring += next->total;
        if (ring <= forever) schedules[index(now)].ring = ring;
    }
}

}  // namespace flipsheet::detail
