#include "atlas_state.hpp"

#include "runtime/base/decode.hpp"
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

/// Backwards, a clip that ends finishes on reaching its start, where any other step is left only on passing it.
Time early_finish(const Cursor& cursor) {
    return Time{cursor.schedule->passes != 0 && cursor.pass == 0 && cursor.position == 0 ? 1 : 0};
}

std::uint64_t fingerprint_of(const Schedule& schedule) {
    std::string text = in_quotes(schedule.clip->name) + in_quotes(schedule.clip->then);
    const auto add = [&](std::int64_t number) {
        for (int shift = 0; shift < 64; shift += 8) text += static_cast<char>(number >> shift);
    };
    add(schedule.passes);
    add(schedule.loop_from);
    add(static_cast<std::int64_t>(schedule.clip->direction));
    for (const Slot& slot : schedule.slots) add(slot.duration.count());
    return hash_bytes(text.data(), text.size());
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

Moment locate_backwards(const Schedule& schedule, Time from, Time time) noexcept {
    if (schedule.passes != 0 && time <= Time::zero()) return {{&schedule, 0, 0, true}, schedule.slots[0].duration};
    // The steps before loop-from play once, so the passes never run back into them.
    const Time loop = schedule.slots[schedule.loop_from].start;
    const Time floor = from >= loop ? loop : Time::zero();
    if (schedule.passes == 0 && time < floor)
        time = loop + schedule.period - Time{1} - (floor - time - Time{1}) % schedule.period;
    return locate(schedule, time);
}

Walk walk_backwards(const Cursor& cursor, Time time, bool entered) noexcept {
    return {cursor, cursor.start() - time - Time{1} + early_finish(cursor), entered, true};
}

StepBack step_back(const Schedule& schedule, std::int64_t pass, std::uint32_t position) noexcept {
    const Cursor from{&schedule, pass, position};
    if (early_finish(from) != Time::zero()) return {{&schedule, 0, 0, true}, {}, &schedule.finished};
    const Time time = from.start() - Time{1};
    const Cursor to =
        schedule.passes != 0 ? showing_at(schedule, time) : locate_backwards(schedule, from.start(), time).cursor;
    // As forwards, ping-pong gives its notice on leaving the step that it turns on.
    const bool wrapped = to.start() > time;
    const bool turned = position == (pass % 2 == 1 ? schedule.loop_from : schedule.last) && pass + 1 != schedule.passes;
    const bool looped = wrapped || (schedule.pingpong ? turned : to.pass != pass);
    return {to, to.slot().duration - early_finish(to), looped ? &schedule.looped : nullptr};
}

const Schedule& blank_schedule() {
    static const struct Blank {
        std::vector<Frame> frames{1};
        Clip clip{{}, {}, {Step{}}};
        Schedule schedule;
        Blank() { lay_out(schedule, clip, frames); }
    } blank;
    return blank.schedule;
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
    schedule.fingerprint = fingerprint_of(schedule);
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
