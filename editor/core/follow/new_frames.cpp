#include "core/follow/new_frames.hpp"

#include "core/clips/step_edits.hpp"
#include "core/follow/identity.hpp"
#include "core/project/lookup.hpp"
#include "core/project/marks.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::core {
namespace {

/// What the artist has set on a step. An imported clip's file speaks for its new frames itself.
StepSettings artists_part(const ProjectClip& clip, const ProjectStep& step) {
    if (!clip.origin || !clip.origin->base) return step;
    const std::vector<ProjectStep>& base = (*clip.origin->base)->steps;
    const auto imported =
        std::find_if(base.begin(), base.end(), [&](const ProjectStep& one) { return one.frame == step.frame; });
    return imported == base.end() ? StepSettings{step} : added_settings(*imported, step);
}

}  // namespace

void grow_clips(Project& project, std::size_t index, const Change& change) {
    const Shared<Source> source = project.sources[index];
    const std::unordered_set<std::string> added(change.added.begin(), change.added.end());
    std::vector<NewClip> new_clips;
    for (const Run& run : runs_of(*source)) {
        Names order;
        Names gained;
        for (const std::size_t frame : run.frames)
            if (added.contains(order.emplace_back(source->frames[frame].id))) gained.push_back(order.back());
        if (gained.empty()) continue;
        if (!source->is_sheet() && std::count(source->parts.begin(), source->parts.end(), run.part) == 0) {
            project.sources[index].edit().parts.push_back(run.part);
            new_clips.push_back(clip_of_run(*source, run));
        }
        const std::unordered_set<std::string_view> members(order.begin(), order.end());
        const auto in_run = [&](const ProjectStep& step) { return members.contains(step.frame); };
        for (auto& clip : project.clips)
            if (clip->origin && clip->origin->grows && clip->origin->source == source->id &&
                (source->is_sheet() ? std::any_of(clip->steps.begin(), clip->steps.end(), in_run)
                                    : clip->origin->part == run.part))
                insert_in_order(clip.edit(), order, gained);
    }
    insert_clips(project, project.clips.size(), std::move(new_clips));
}

void insert_in_order(ClipContent& clip, const Names& order, const Names& added) {
    std::unordered_map<std::string_view, std::size_t> last_use;
    for (std::size_t i = 0; i < clip.steps.size(); ++i) last_use[clip.steps[i].frame] = i;
    const auto first =
        std::find_if(order.begin(), order.end(), [&](const auto& frame) { return last_use.contains(frame); });
    const auto is_first = [&](const ProjectStep& step) { return first != order.end() && step.frame == *first; };
    auto position =
        static_cast<std::size_t>(std::find_if(clip.steps.begin(), clip.steps.end(), is_first) - clip.steps.begin());

    std::unordered_set<std::string_view> waiting(added.begin(), added.end());
    std::map<std::size_t, std::vector<ProjectStep>, std::greater<>> gains;  // The last first, so that positions hold.
    for (const std::string& frame : order) {
        if (waiting.erase(frame) > 0) {
            gains[position].push_back({{}, frame});
        } else if (const auto used = last_use.find(frame); used != last_use.end()) {
            position = used->second + 1;
        }
    }
    for (const auto& [at, steps] : gains) insert_steps(clip, at, steps);
}

void settle_in(Project& project, const Names& frames) {
    const std::unordered_set<std::string_view> added(frames.begin(), frames.end());
    std::unordered_map<std::string, Vec2> pivots;
    const FrameIndex index{project};
    for (auto& shared : project.clips) {
        StepSet olds;
        for (std::size_t i = 0; i < shared->steps.size(); ++i)
            if (!added.contains(shared->steps[i].frame)) olds.push_back(i);
        if (olds.empty() || olds.size() == shared->steps.size()) continue;
        ProjectClip& clip = shared.edit();
        for (std::size_t i = 0; i < clip.steps.size(); ++i) {
            ProjectStep& step = clip.steps[i];
            if (!added.contains(step.frame)) continue;
            // At either end, its neighbours are the last step and the first.
            const auto next = std::upper_bound(olds.begin(), olds.end(), i);
            const ProjectStep& before = clip.steps[next == olds.begin() ? olds.back() : *(next - 1)];
            const ProjectStep& after = clip.steps[next == olds.end() ? olds.front() : *next];
            StepSettings common = common_settings(artists_part(clip, before), artists_part(clip, after));
            if (olds.size() == 1) common.events.clear();  // A lone step's event is not one that every step fires.
            static_cast<StepSettings&>(step) = merged_settings({}, common, step);
            const FrameRef one = index.find(before.frame);
            const FrameRef other = index.find(after.frame);
            if (one && other && one->pivot && one->pivot == other->pivot) pivots.emplace(step.frame, one.pivot());
        }
    }
    for (auto& source : project.sources)
        for (std::size_t i = 0; i < source->frames.size() && !pivots.empty(); ++i)
            if (const auto found = pivots.find(source->frames[i].id); found != pivots.end() && !source->frames[i].pivot)
                source.edit().frames[i].pivot = found->second;
}

void insert_added(Project& project, const Names& frames) {
    const FrameIndex index{project};
    std::map<std::pair<const Source*, int>, Names> rows;
    for (const std::string& id : frames)
        if (const FrameRef frame = index.find(id); frame && frame->available())
            rows[{frame.source, frame->cell.row}].push_back(id);
    for (const auto& [row, added] : rows) {
        Names order;
        for (const SourceFrame& frame : row.first->frames)
            if (frame.available() && frame.cell.row == row.second && !frame.picture.blank()) order.push_back(frame.id);
        const std::set<std::string> is_new(added.begin(), added.end());
        std::map<std::size_t, Names> gains;
        for (auto at = order.begin(); at != order.end(); ++at) {
            if (!is_new.contains(*at)) continue;
            const auto is_old = [&](const std::string& id) { return !is_new.contains(id); };
            const auto before = std::find_if(std::make_reverse_iterator(at), order.rend(), is_old);
            const auto after = std::find_if(at, order.end(), is_old);
            if (before == order.rend() && after == order.end()) break;
            const std::string& neighbour = before != order.rend() ? *before : *after;
            for (std::size_t i = 0; i < project.clips.size(); ++i)
                if (const auto& steps = project.clips[i]->steps; std::any_of(
                        steps.begin(), steps.end(), [&](const ProjectStep& step) { return step.frame == neighbour; }))
                    gains[i].push_back(*at);
        }
        for (const auto& [clip, gained] : gains) insert_in_order(project.clips[clip].edit(), order, gained);
        if (gains.empty()) make_clip(project, "row" + std::to_string(row.second), added);
    }
    settle_in(project, frames);
}

}  // namespace flipsheet::core
