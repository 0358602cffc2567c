#include "core/clips/step_edits.hpp"

#include <algorithm>
#include <numeric>

namespace flipsheet::core {
namespace {

bool has(const StepSet& steps, std::size_t index) { return std::binary_search(steps.begin(), steps.end(), index); }

StepSet range(std::size_t first, std::size_t count) {
    StepSet steps(count);
    std::iota(steps.begin(), steps.end(), first);
    return steps;
}

/// Rebuilds the clip from the steps of `pool` that `order` lists. The pool starts with the clip's own steps.
void arrange(ClipContent& clip, const std::vector<ProjectStep>& pool, const StepSet& order) {
    const bool has_intro = clip.loop_from > 0 && clip.loop_from < clip.steps.size();
    const auto loop_step =
        has_intro ? std::find(order.begin(), order.end(), play_position(clip, clip.loop_from)) : order.end();
    std::vector<ProjectStep> steps;
    steps.reserve(order.size());
    for (const std::size_t index : order) steps.push_back(pool[index]);
    clip.steps = std::move(steps);
    clip.loop_from = loop_step != order.end() ? play_position(clip, static_cast<std::size_t>(loop_step - order.begin()))
                                              : std::min(clip.loop_from, std::max(order.size(), std::size_t{1}) - 1);
}

}  // namespace

std::size_t play_position(const ClipContent& clip, std::size_t index) {
    return clip.reversed() ? clip.steps.size() - 1 - index : index;
}

StepSet insert_steps(ClipContent& clip, std::size_t position, const std::vector<ProjectStep>& steps) {
    position = std::min(position, clip.steps.size());
    std::vector<ProjectStep> pool = clip.steps;
    pool.insert(pool.end(), steps.begin(), steps.end());
    StepSet order = range(0, pool.size());
    std::rotate(order.begin() + static_cast<std::ptrdiff_t>(position), order.begin() + std::ssize(clip.steps),
                order.end());
    arrange(clip, pool, order);
    return range(position, steps.size());
}

StepSet duplicate_steps(ClipContent& clip, const StepSet& steps) {
    std::vector<ProjectStep> copies;
    for (const std::size_t index : steps) copies.push_back(clip.steps.at(index));
    return insert_steps(clip, steps.empty() ? 0 : steps.back() + 1, copies);
}

StepSet move_steps(ClipContent& clip, const StepSet& steps, std::size_t position) {
    StepSet order = range(0, clip.steps.size());
    const auto middle = order.begin() + static_cast<std::ptrdiff_t>(std::min(position, order.size()));
    const auto first =
        std::stable_partition(order.begin(), middle, [&](std::size_t index) { return !has(steps, index); });
    std::stable_partition(middle, order.end(), [&](std::size_t index) { return has(steps, index); });
    arrange(clip, clip.steps, order);
    return range(static_cast<std::size_t>(first - order.begin()), steps.size());
}

void delete_steps(ClipContent& clip, const StepSet& steps) {
    StepSet order = range(0, clip.steps.size());
    std::erase_if(order, [&](std::size_t index) { return has(steps, index); });
    if (order.empty()) throw Error("a clip needs at least one step; delete the clip instead");
    arrange(clip, clip.steps, order);
}

void reverse_steps(ClipContent& clip, const StepSet& steps) {
    StepSet order = range(0, clip.steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) order.at(steps[i]) = steps[steps.size() - 1 - i];
    arrange(clip, clip.steps, order);
}

}  // namespace flipsheet::core
