#include "core/formats/engine_limits.hpp"

#include "core/base/names.hpp"
#include "core/formats/blank_frame.hpp"
#include "core/project/marks.hpp"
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

/// One entry for each step, without its name, index and time.
std::vector<NumberedFrame> on_one_canvas(const Clip& clip, const std::vector<Frame>& frames) {
    const auto is_blank = [&](const Step& step) { return frames[step.frame].name == blank_frame_name; };
    // The first step keeps its pivot exactly, and the others lie whole pixels from it.
    const auto first = std::find_if_not(clip.steps.begin(), clip.steps.end(), is_blank);
    const Vec2 pivot = first == clip.steps.end() ? Vec2{} : frames[first->frame].pivot - first->offset;
    Rect canvas;
    for (const Step& step : clip.steps)
        if (!is_blank(step)) canvas = united(canvas, round_pivot(frames[step.frame], step.offset + pivot));
    if (canvas.empty()) canvas = {0, 0, 1, 1};
    const Vec2 origin{canvas.x, canvas.y};
    std::vector<NumberedFrame> entries;
    for (const Step& step : clip.steps) {
        const Frame& frame = frames[step.frame];
        NumberedFrame& entry = entries.emplace_back(NumberedFrame{{}, 0, step.frame, {canvas.w, canvas.h}});
        entry.pivot = pivot - origin;
        if (is_blank(step)) continue;
        const Rect placed = round_pivot(frame, step.offset + pivot);
        const Vec2 error = step.offset + pivot - frame.pivot - Vec2{placed.x, placed.y};
        entry.trim = Vec2{placed.x, placed.y} - origin + frame.trim;
        entry.rounded = std::abs(error.x) + std::abs(error.y) > 0.001F;
    }
    return entries;
}

}  // namespace

std::vector<std::size_t> spelt_out(const Clip& clip) {
    std::vector<std::size_t> steps;
    for (const Showing& showing : clip.repeat == 0 ? first_cycle(clip) : whole_play(clip))
        steps.push_back(showing.step);
    return steps;
}

EvenClip evened(const Clip& clip, int most, Notes& notes) {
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

Rect round_pivot(const Frame& frame, Vec2 offset) {
    const Vec2 corner = offset - frame.pivot;
    return {static_cast<int>(std::floor(corner.x + 0.5F)), static_cast<int>(std::floor(corner.y + 0.5F)), frame.size.w,
            frame.size.h};
}

Rect bounds_round_pivot(std::span<const Clip> clips, const std::vector<Frame>& frames) {
    Rect bounds;
    for (const Clip& clip : clips)
        for (const Step& step : clip.steps)
            if (frames[step.frame].name != blank_frame_name)
                bounds = united(bounds, round_pivot(frames[step.frame], step.offset));
    return bounds.empty() ? Rect{0, 0, 1, 1} : bounds;
}

void warn_of_losses(const WriteJob& job, std::string_view format, Holds holds) {
    std::vector<std::string> lost;
    const auto& clips = job.atlas.clips;
    const auto names = mark_names(job.atlas);
    for (const auto& [kind, used] : names)
        if (!used.empty()) lost.emplace_back(kind);
    if (holds != Holds::borders && std::any_of(job.atlas.frames.begin(), job.atlas.frames.end(),
                                               [](const auto& frame) { return frame.borders != Borders{}; }))
        lost.emplace_back("nine-slice borders");
    if (std::any_of(clips.begin(), clips.end(), [](const auto& clip) { return !clip.then.empty(); }))
        lost.emplace_back("\"then\"");
    if (std::any_of(clips.begin(), clips.end(),
                    [](const auto& clip) { return clip.repeat == 0 && clip.loop_from > 0; }))
        lost.emplace_back("loop-from");
    if (std::any_of(clips.begin(), clips.end(), [](const auto& clip) { return clip.additive; }))
        lost.emplace_back("additive blending");
    if (std::any_of(clips.begin(), clips.end(), [](const auto& clip) { return clip.ground_speed != 0; }))
        lost.emplace_back("ground speeds");
    if (!job.atlas.slots.empty())
        job.notes.warnings.push_back(std::string(format) + " cannot hold slots, so its clips show the body alone; " +
                                     "export an outfit flattened to have it dressed");
    if (!lost.empty()) job.notes.warnings.push_back(std::string(format) + " cannot hold " + listed(lost, "or"));
}

void warn_of_rounded_pivots(const WriteJob& job) {
    if (any_step(job.atlas, [&](const Step& step) {
            const Frame& frame = job.atlas.frames[step.frame];
            const Rect rounded = round_pivot(frame, step.offset);
            return Vec2{rounded.x, rounded.y} != step.offset - frame.pivot;
        }))
        job.notes.warnings.emplace_back("pivots are rounded to whole pixels");
}

std::vector<NumberedFrame> numbered_frames(const WriteJob& job) {
    std::vector<NumberedFrame> frames;
    std::vector<bool> used(job.atlas.frames.size());
    UniqueNames names;
    for (const Clip& clip : job.atlas.clips) {
        const EvenClip even = evened(clip, 10, job.notes);
        limits::check_frames(frames.size() + even.steps.size());
        const std::vector<NumberedFrame> steps = on_one_canvas(clip, job.atlas.frames);
        int index = 0;
        for (const std::size_t position : even.steps) {
            NumberedFrame& entry = frames.emplace_back(steps[position]);
            entry.name = clip.name;
            entry.index = index++;
            entry.time = even.frame_time;
            entry.loops = clip.repeat == 0;
            used[entry.frame] = true;
        }
        names.add(clip.name);
    }
    for (std::size_t i = 0; i < used.size(); ++i)
        if (const Frame& frame = job.atlas.frames[i]; !used[i])
            frames.push_back({names.take(frame.name), -1, i, frame.size, frame.trim, frame.pivot});
    return frames;
}

}  // namespace flipsheet::core
