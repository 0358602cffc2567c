#include "core/formats/engine_limits.hpp"

#include "core/base/names.hpp"
#include "core/export/compile.hpp"
#include "core/timing/report.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

template <class Test>
bool any_step(const AtlasData& atlas, const Test& test) {
    return std::any_of(atlas.clips.begin(), atlas.clips.end(),
                       [&](const auto& clip) { return std::any_of(clip.steps.begin(), clip.steps.end(), test); });
}

}  // namespace

std::vector<std::size_t> spelt_out(const flipsheet::Clip& clip) {
    std::vector<std::size_t> steps;
    for (const Showing& showing : clip.repeat == 0 ? first_cycle(clip) : whole_play(clip))
        steps.push_back(showing.step);
    return steps;
}

EvenClip evened(const flipsheet::Clip& clip, int most, Notes& notes) {
    const std::vector<std::size_t> order = spelt_out(clip);
    std::vector<double> times;
    double total = 0;
    for (const std::size_t step : order)
        total += times.emplace_back(milliseconds(step_time(clip.frame_time, clip.steps[step].hold)));
    const double shortest = *std::min_element(times.begin(), times.end());
    const auto divides = [&](int parts) {
        // Times such as 13 fps are rounded, so their multiples are whole only very nearly.
        return std::all_of(times.begin(), times.end(),
                           [&](double time) { return std::abs(std::remainder(time, shortest / parts)) < 0.001; });
    };
    int parts = 1;
    while (parts < most && !divides(parts)) ++parts;
    const double count = std::round(total / shortest * parts);
    limits::check_steps(static_cast<std::size_t>(count));
    const double unit = total / count;
    if (!divides(parts))
        notes.warnings.push_back("clip " + in_quotes(clip.name) + ": this format has one time for all frames, so " +
                                 "holds are rounded to multiples of " + rounded_text(unit, 1) + " ms");
    EvenClip even{to_time(std::chrono::duration<double, std::milli>{unit})};
    double end = 0;
    for (std::size_t i = 0; i < order.size(); ++i)
        even.steps.resize(static_cast<std::size_t>(std::llround((end += times[i]) / unit)), order[i]);
    return even;
}

Rect round_pivot(const flipsheet::Frame& frame, Vec2 offset) {
    const Vec2 corner = offset - frame.pivot;
    return {static_cast<int>(std::floor(corner.x + 0.5F)), static_cast<int>(std::floor(corner.y + 0.5F)), frame.size.w,
            frame.size.h};
}

Rect bounds_round_pivot(std::span<const flipsheet::Clip> clips, const std::vector<flipsheet::Frame>& frames) {
    Rect bounds;
    for (const flipsheet::Clip& clip : clips)
        for (const flipsheet::Step& step : clip.steps)
            if (frames[step.frame].name != blank_frame_name)
                bounds = united(bounds, round_pivot(frames[step.frame], step.offset));
    return bounds.empty() ? Rect{0, 0, 1, 1} : bounds;
}

void warn_of_losses(const WriteJob& job, std::string_view format) {
    std::vector<std::string> lost;
    const auto& clips = job.atlas.clips;
    if (any_step(job.atlas, [](const auto& step) { return !step.events.empty(); })) lost.emplace_back("events");
    if (any_step(job.atlas, [](const auto& step) { return !step.boxes.empty(); })) lost.emplace_back("boxes");
    if (any_step(job.atlas, [](const auto& step) { return !step.points.empty(); })) lost.emplace_back("points");
    if (std::any_of(clips.begin(), clips.end(), [](const auto& clip) { return !clip.then.empty(); }))
        lost.emplace_back("\"then\"");
    if (std::any_of(clips.begin(), clips.end(),
                    [](const auto& clip) { return clip.repeat == 0 && clip.loop_from > 0; }))
        lost.emplace_back("loop-from");
    if (!lost.empty()) job.notes.warnings.push_back(std::string(format) + " cannot hold " + listed(lost, "or"));
}

void warn_of_rounded_pivots(const WriteJob& job) {
    if (any_step(job.atlas, [&](const flipsheet::Step& step) {
            const flipsheet::Frame& frame = job.atlas.frames[step.frame];
            const Rect rounded = round_pivot(frame, step.offset);
            return Vec2{rounded.x, rounded.y} != step.offset - frame.pivot;
        }))
        job.notes.warnings.emplace_back("pivots are rounded to whole pixels");
}

std::vector<NumberedFrame> numbered_frames(const WriteJob& job) {
    std::vector<NumberedFrame> frames;
    std::vector<bool> used(job.atlas.frames.size());
    UniqueNames names;
    for (const flipsheet::Clip& clip : job.atlas.clips) {
        const EvenClip even = evened(clip, 10, job.notes);
        limits::check_frames(frames.size() + even.steps.size());
        int index = 0;
        for (const std::size_t position : even.steps) {
            const flipsheet::Step& step = clip.steps[position];
            used[step.frame] = true;
            frames.push_back({clip.name, index++, step.frame, step.offset, even.frame_time, clip.repeat == 0});
        }
        names.add(clip.name);
    }
    for (std::size_t i = 0; i < used.size(); ++i)
        if (!used[i]) frames.push_back({names.take(job.atlas.frames[i].name), -1, i});
    return frames;
}

}  // namespace flipsheet::core
