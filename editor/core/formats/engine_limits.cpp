#include "core/formats/engine_limits.hpp"

#include "core/base/names.hpp"
#include "core/timing/report.hpp"

#include <flipsheet/internal/atlas_json.hpp>
#include <flipsheet/internal/limits.hpp>
#include <flipsheet/internal/text.hpp>
#include <flipsheet/player.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flipsheet::core {

std::vector<std::size_t> spelt_out(const flipsheet::Clip& clip) {
    std::vector<std::size_t> steps;
    for (const Showing& showing : clip.repeat == 0 ? first_cycle(clip) : whole_play(clip))
        steps.push_back(showing.step);
    return steps;
}

Time common_time(const flipsheet::Clip& clip, int most) {
    std::int64_t common = 0;
    Time shortest = forever;
    for (const flipsheet::Step& step : clip.steps) {
        const Time time = step_time(clip.frame_time, step.hold);
        common = std::gcd(common, time.count());
        shortest = std::min(shortest, time);
    }
    // A frame time such as 13 fps is rounded, so its multiples have no exact divisor.
    const auto whole_multiple = [](const flipsheet::Step& step) {
        return step.hold.unit == TimeSpec::Unit::times && step.hold.amount == std::round(step.hold.amount);
    };
    if (common * most >= shortest.count()) return Time{common};
    return std::all_of(clip.steps.begin(), clip.steps.end(), whole_multiple) ? step_time(clip.frame_time)
                                                                             : shortest / most;
}

std::vector<int> copies_for(const flipsheet::Clip& clip, const std::vector<std::size_t>& steps, Time unit) {
    std::vector<int> copies;
    Time end{};
    std::int64_t given = 0;
    for (const std::size_t step : steps) {
        end += step_time(clip.frame_time, clip.steps[step].hold);
        const std::int64_t count = std::max<std::int64_t>((end + unit / 2) / unit - given, 1);
        limits::check_steps(static_cast<std::size_t>(given += count));
        copies.push_back(static_cast<int>(count));
    }
    return copies;
}

void warn_of_losses(const WriteJob& job, const Holds& holds) {
    std::vector<std::string> lost;
    const auto& clips = job.atlas.clips;
    const auto in_clips = [&](const char* what, const auto& has) {
        if (std::any_of(clips.begin(), clips.end(), has)) lost.emplace_back(what);
    };
    const auto in_steps = [&](const char* what, const auto& has) {
        in_clips(what, [&](const auto& clip) { return std::any_of(clip.steps.begin(), clip.steps.end(), has); });
    };
    in_steps("events", [](const auto& step) { return !step.events.empty(); });
    in_steps("boxes", [](const auto& step) { return !step.boxes.empty(); });
    in_steps("points", [](const auto& step) { return !step.points.empty(); });
    in_clips("\"then\"", [](const auto& clip) { return !clip.then.empty(); });
    in_clips("loop-from", [](const auto& clip) { return clip.repeat == 0 && clip.loop_from > 0; });
    if (!holds.looping) in_clips("which clips play once", [](const auto& clip) { return clip.repeat != 0; });
    if (!holds.pivots)
        in_steps("pivots", [&](const auto& step) {
            const flipsheet::Frame& frame = job.atlas.frames[step.frame];
            return frame.pivot != default_pivot(frame.size) && !job.pictures[step.frame].blank();
        });
    if (!lost.empty()) job.notes.warnings.push_back(std::string(holds.format) + " cannot hold " + listed(lost));
}

std::vector<NumberedFrame> numbered_frames(const WriteJob& job) {
    std::vector<NumberedFrame> frames;
    std::vector<bool> used(job.atlas.frames.size());
    std::vector<std::string> rates;
    UniqueNames names;
    for (const flipsheet::Clip& clip : job.atlas.clips) {
        const Time unit = common_time(clip, 4);
        const auto steps = spelt_out(clip);
        const auto copies = copies_for(clip, steps, unit);
        int index = 0;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const flipsheet::Step& step = clip.steps[steps[i]];
            used[step.frame] = true;
            for (int copy = 0; copy < copies[i]; ++copy)
                frames.push_back({clip.name, index++, step.frame, step.offset});
        }
        limits::check_frames(frames.size());
        names.add(clip.name);
        rates.push_back(clip.name + " at " + rounded_text(1000 / milliseconds(unit), 3) + " fps");
    }
    for (std::size_t i = 0; i < used.size(); ++i)
        if (!used[i]) frames.push_back({names.take(job.atlas.frames[i].name), -1, i});
    if (!rates.empty()) job.notes.remarks.push_back("this format holds no times: play " + listed(rates, "and", 100));
    return frames;
}

}  // namespace flipsheet::core
