#include "core/clips/mark_edits.hpp"

#include "core/base/names.hpp"
#include "core/project/marks.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace flipsheet::core {
namespace {

void extend_bars(std::vector<Bar>& bars, std::size_t step) {
    if (bars.empty() || bars.back().last + 1 < step) bars.push_back({step, step});
    bars.back().last = step;
}

void shift_marks(StepSettings& step, Vec2 by) { move_marks(step, {.shift = by}); }

/// Reads the words of a list of steps, one by one.
class StepWords {
public:
    explicit StepWords(std::string_view text) : rest_(text) { skip(); }
    bool ended() const { return rest_.empty(); }

    bool take(std::string_view word) {
        if (!rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        skip();
        return true;
    }

    /// The index of a step.
    std::size_t step(std::size_t count) {
        std::size_t number = 0;
        const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr;
        const std::string digits{rest_.data(), end};
        if (digits.empty()) throw Error("write steps as 5, as 2 to 4, as 1, 3 to 6, or as all");
        if (number < 1 || number > count)
            throw Error("there is no step " + digits + ": this clip has " + counted(count, "step"));
        take(digits);
        return number - 1;
    }

private:
    void skip() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,;"), rest_.size())); }

    std::string_view rest_;
};

}  // namespace

std::vector<LaneBars> lanes_of(const ClipContent& clip, const MarkMember& member) {
    std::map<std::string_view, std::vector<Bar>> by_name;
    const auto collect = [&](auto list) {
        for (std::size_t step = 0; step < clip.steps.size(); ++step)
            for (const auto& mark : clip.steps[step].*list) extend_bars(by_name[mark.name], step);
    };
    std::visit(collect, member);
    std::vector<LaneBars> lanes;
    lanes.reserve(by_name.size());
    for (auto& [name, bars] : by_name) lanes.push_back({{member, std::string(name)}, std::move(bars)});
    std::stable_sort(lanes.begin(), lanes.end(),
                     [](const LaneBars& a, const LaneBars& b) { return natural_less(a.lane.name, b.lane.name); });
    return lanes;
}

bool has_mark(const StepSettings& step, const Lane& lane) {
    const auto in_lane = [&](const auto& mark) { return mark.name == lane.name; };
    return std::visit([&](auto list) { return std::any_of((step.*list).begin(), (step.*list).end(), in_lane); },
                      lane.member);
}

StepSet steps_with(const ClipContent& clip, const Lane& lane) {
    StepSet steps;
    for (std::size_t step = 0; step < clip.steps.size(); ++step)
        if (has_mark(clip.steps[step], lane)) steps.push_back(step);
    return steps;
}

StepSet steps_of(Bar bar) {
    StepSet steps(bar.last + 1 - bar.first);
    std::iota(steps.begin(), steps.end(), bar.first);
    return steps;
}

std::vector<Bar> bars_of(const StepSet& steps) {
    std::vector<Bar> bars;
    for (const std::size_t step : steps) extend_bars(bars, step);
    return bars;
}

std::string steps_text(const StepSet& steps) {
    std::string text;
    for (const Bar bar : bars_of(steps)) {
        if (!text.empty()) text += ", ";
        text += std::to_string(bar.first + 1);
        if (bar.last > bar.first) text.append(" to ").append(std::to_string(bar.last + 1));
    }
    return text;
}

StepSet parse_steps(std::string_view text, std::size_t count) {
    if (trimmed(text) == "all" && count > 0) return steps_of({0, count - 1});
    std::vector<bool> named(count);
    StepWords words{text};
    do {
        const std::size_t from = words.step(count);
        const std::size_t to = words.take("to") || words.take("-") ? words.step(count) : from;
        for (std::size_t step = std::min(from, to); step <= std::max(from, to); ++step) named[step] = true;
    } while (!words.ended());
    StepSet steps;
    for (std::size_t step = 0; step < count; ++step)
        if (named[step]) steps.push_back(step);
    return steps;
}

Vec2 pivot_of(const ProjectStep& step, const FrameIndex& frames) {
    const FrameRef frame = frames.find(step.frame);
    return frame ? frame.pivot() : Vec2{};
}

StepSettings lifted_marks(const ProjectStep& step, const FrameIndex& frames, const Lane& lane) {
    StepSettings lifted;
    const auto lift = [&](auto list) {
        for (const auto& mark : step.*list)
            if (mark.name == lane.name) (lifted.*list).push_back(mark);
    };
    std::visit(lift, lane.member);
    shift_marks(lifted, Vec2{} - pivot_of(step, frames));
    return lifted;
}

void put_marks(ProjectStep& step, const FrameIndex& frames, const Lane& lane, StepSettings lifted) {
    shift_marks(lifted, pivot_of(step, frames));
    const auto put = [&](auto list) {
        // They keep their place in the list, so that putting the same ones again changes nothing.
        auto& marks = step.*list;
        const auto in_lane = [&](const auto& mark) { return mark.name == lane.name; };
        const auto place = std::find_if(marks.begin(), marks.end(), in_lane) - marks.begin();
        std::erase_if(marks, in_lane);
        marks.insert(marks.begin() + place, (lifted.*list).begin(), (lifted.*list).end());
    };
    std::visit(put, lane.member);
}

void remove_marks(StepSettings& step, const Lane& lane) {
    const auto in_lane = [&](const auto& mark) { return mark.name == lane.name; };
    std::visit([&](auto list) { std::erase_if(step.*list, in_lane); }, lane.member);
}

void spread_marks(ClipContent& clip, const FrameIndex& frames, const Lane& lane, std::size_t from, const StepSet& to) {
    const StepSettings lifted = lifted_marks(clip.steps.at(from), frames, lane);
    for (const std::size_t step : to)
        if (step != from) put_marks(clip.steps.at(step), frames, lane, lifted);
}

void set_lane_steps(ClipContent& clip, const FrameIndex& frames, const Lane& lane, const StepSet& steps) {
    const StepSet before = steps_with(clip, lane);
    if (before.empty()) throw Error("no step has " + in_quotes(lane.name));
    for (const std::size_t step : steps) {
        auto nearest = std::lower_bound(before.begin(), before.end(), step);
        if (nearest == before.end() || (nearest != before.begin() && step - nearest[-1] <= *nearest - step)) --nearest;
        spread_marks(clip, frames, lane, *nearest, {step});
    }
    for (const std::size_t step : before)
        if (!std::binary_search(steps.begin(), steps.end(), step)) remove_marks(clip.steps[step], lane);
}

void resize_bar(ClipContent& clip, const FrameIndex& frames, const Lane& lane, Bar from, Bar to) {
    const StepSettings at_first = lifted_marks(clip.steps.at(from.first), frames, lane);
    const StepSettings at_last = lifted_marks(clip.steps.at(from.last), frames, lane);
    for (std::size_t step = from.first; step <= from.last; ++step)
        if (step < to.first || step > to.last) remove_marks(clip.steps[step], lane);
    for (std::size_t step = to.first; step <= to.last; ++step)
        if (!has_mark(clip.steps.at(step), lane))
            put_marks(clip.steps[step], frames, lane, step < from.first ? at_first : at_last);
}

void rename_lane(ClipContent& clip, const Lane& lane, const std::string& name) {
    if (name == lane.name) return;
    const auto rename = [&](auto list) {
        for (ProjectStep& step : clip.steps) {
            auto& marks = step.*list;
            for (auto mark = marks.begin(); mark != marks.end();) {
                const bool renamed = mark->name == lane.name;
                if (renamed) mark->name = name;
                mark = renamed && std::count(marks.begin(), marks.end(), *mark) > 1 ? marks.erase(mark) : mark + 1;
            }
        }
    };
    std::visit(rename, lane.member);
}

}  // namespace flipsheet::core
