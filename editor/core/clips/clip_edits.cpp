#include "core/clips/clip_edits.hpp"

#include "core/base/names.hpp"
#include "core/project/lookup.hpp"
#include "core/timing/report.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

constexpr std::array clip_references{static_cast<std::string ClipContent::*>(&ClipContent::then),
                                     &ClipContent::mirror_of};

std::string insert_after(Project& project, std::size_t index, ProjectClip clip) {
    std::string name = clip.name = free_clip_name(project, clip.name);
    project.clips.emplace(project.clips.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(clip));
    return name;
}

std::string mirrored_name(std::string name) {
    // Each is beside its opposite.
    constexpr std::array<std::string_view, 12> sides{"right", "left", "Right", "Left", "RIGHT", "LEFT",
                                                     "east",  "west", "East",  "West", "EAST",  "WEST"};
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto within_word = [&](std::size_t at) {
        return at > 0 && (is_capital(name[at - 1]) ? is_capital(name[at]) || is_small(name[at])
                                                   : is_small(name[at - 1]) && is_small(name[at]));
    };
    for (std::size_t i = 0; i < sides.size(); ++i)
        if (const auto at = name.rfind(sides[i]);
            at != std::string::npos && !within_word(at) && !within_word(at + sides[i].size()))
            return name.replace(at, sides[i].size(), sides[i ^ 1]);
    return name + "_mirrored";
}

/// The top-left cell of the frames that some clips use.
Cell block_corner(const std::vector<ProjectClip>& clips, const FrameIndex& frames) {
    Cell corner{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
    for (const ProjectClip& clip : clips)
        for (const ProjectStep& step : clip.steps)
            if (const FrameRef frame = frames.find(step.frame))
                corner = {std::min(corner.column, frame->cell.column), std::min(corner.row, frame->cell.row)};
    return corner;
}

}  // namespace

std::string checked_name(std::string_view name) {
    std::string clean = trimmed(name);
    if (clean.empty()) throw Error("a name cannot be empty");
    return clean;
}

void check_limits(const Project& project) {
    std::size_t frames = 0;
    for (const auto& source : project.sources) frames += source->frames.size();
    limits::check_frames(frames);
    std::size_t steps = 0;
    for (const auto& clip : project.clips) {
        steps += clip->steps.size();
        for (const ProjectStep& step : clip->steps) {
            if (step.hold == single_hold) continue;
            if (const Time time = step_time(clip->frame_time, step.hold);
                time < limits::shortest_step || time > limits::longest_step)
                throw Error({}, "clip " + in_quotes(clip->name), "a step lasts from 0.001 ms to one hour");
        }
    }
    limits::check_steps(steps);
}

std::string free_clip_name(const Project& project, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; find_clip(project, name); ++number)
        name = wanted + (is_digits(wanted.substr(wanted.size() - 1)) ? "_" : "") + std::to_string(number);
    return name;
}

ProjectClip& edit_clip(Project& project, std::string_view name) {
    const ProjectClip& content = content_of(project, clip_named(project, name));
    ProjectClip& clip = project.clips[clip_index(project, content.name)].edit();
    clip.mark_touched();
    return clip;
}

std::string make_clip(Project& project, const std::string& name, const Names& frames) {
    if (frames.empty()) throw Error("pick some frames on the sheet first");
    ProjectClip clip{{}, free_clip_name(project, checked_name(name))};
    for (const std::string& frame : frames) clip.steps.push_back({{}, frame});
    return project.clips.emplace_back(std::move(clip))->name;
}

std::string duplicate_clip(Project& project, std::string_view name) {
    const std::size_t index = clip_index(project, name);
    return insert_after(project, index, {ClipContent{*project.clips[index]}, std::string(name) + "_copy"});
}

std::string mirror_clip(Project& project, std::string_view name) {
    const std::size_t index = clip_index(project, name);
    if (!project.clips[index]->mirror_of.empty())
        throw Error(in_quotes(name) + " is already a mirror of " + in_quotes(project.clips[index]->mirror_of));
    ProjectClip mirror{{}, mirrored_name(std::string(name))};
    mirror.mirror_of = edit_clip(project, name).name;
    return insert_after(project, index, std::move(mirror));
}

void rename_references(ClipContent& clip, const Renames& renames) {
    for (const auto field : clip_references)
        if (const auto found = renames.find(clip.*field); found != renames.end()) clip.*field = found->second;
}

void rename_all_references(Project& project, const Renames& renames) {
    for (auto& clip : project.clips)
        if (std::any_of(clip_references.begin(), clip_references.end(),
                        [&](auto field) { return renames.contains((*clip).*field); }))
            rename_references(clip.edit(), renames);
}

void rename_clip(Project& project, const std::string& name, std::string_view new_name) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `name` may be the clip's own.
    const std::string old_name = name;
    const std::string clean = checked_name(new_name);
    const std::size_t index = clip_index(project, old_name);
    if (clean == old_name) return;
    if (find_clip(project, clean)) throw Error("another clip is named " + in_quotes(clean));
    ProjectClip& renamed = project.clips[index].edit();
    renamed.name = clean;
    renamed.mark_touched();
    rename_all_references(project, {{old_name, clean}});
}

void delete_clips(Project& project, const Names& names) {
    Renames gone;
    for (const std::string& name : names) gone[name];
    for (const auto& clip : project.clips)
        if (!clip->mirror_of.empty() && gone.contains(clip->mirror_of)) gone[clip->name];
    std::erase_if(project.clips, [&](const auto& clip) { return gone.contains(clip->name); });
    rename_all_references(project, gone);
}

void move_clips(Project& project, const Names& names, std::size_t position) {
    const std::unordered_set<std::string_view> moved(names.begin(), names.end());
    const auto middle = project.clips.begin() + static_cast<std::ptrdiff_t>(std::min(position, project.clips.size()));
    std::stable_partition(project.clips.begin(), middle, [&](const auto& clip) { return !moved.contains(clip->name); });
    std::stable_partition(middle, project.clips.end(), [&](const auto& clip) { return moved.contains(clip->name); });
}

void set_repeat(ProjectClip& clip, int repeat) {
    clip.repeat = repeat;
    if (repeat == 0) clip.then.clear();
}

void set_then(ProjectClip& clip, const std::string& then) {
    clip.then = then;
    if (!then.empty() && clip.repeat == 0) clip.repeat = repeat_once;
}

void fit_length(ProjectClip& clip, Time length) {
    if (clip.steps.empty()) throw Error("the clip has no steps");
    const double factor = static_cast<double>(length.count()) / static_cast<double>(cycle_length(clip).count());
    const auto scale = [&](TimeSpec& spec) {
        const double ms = (spec.unit == TimeSpec::Unit::fps ? 1000 / spec.amount : spec.amount) * factor;
        const auto is_neat = [](double value) { return std::abs(value * 100 - std::round(value * 100)) < 1e-4; };
        const bool as_fps = is_neat(1000 / ms) && (spec.unit == TimeSpec::Unit::fps || !is_neat(ms));
        spec = parse_frame_time(as_fps ? rounded_text(1000 / ms, 2) + "fps" : rounded_text(ms, 6) + "ms");
    };
    scale(clip.frame_time);
    for (ProjectStep& step : clip.steps)
        if (step.hold.unit != TimeSpec::Unit::times) scale(step.hold);
}

Names copy_clips_to(Project& project, const Names& names, const std::string& target, const std::string& prefix) {
    const FrameIndex frames{project};
    const FrameRef anchor = frames.find(target);
    if (!anchor) throw Error("pick the top-left frame of the block to copy to");
    std::map<std::pair<int, int>, const SourceFrame*> by_cell;
    for (const SourceFrame& frame : anchor.source->frames)
        if (frame.available()) by_cell[{frame.cell.column, frame.cell.row}] = &frame;

    std::vector<ProjectClip> copies;
    Renames new_names;
    UniqueNames taken;
    for (const auto& clip : project.clips) taken.add(clip->name);
    for (const std::string& name : names)
        copies.push_back(
            {ClipContent{clip_named(project, name)}, new_names[name] = taken.take(checked_name(prefix + name))});
    const Cell corner = block_corner(copies, frames);

    Names made;
    std::unordered_map<std::string, Vec2> pivots;
    for (ProjectClip& copy : copies) {
        if (!copy.mirror_of.empty() && !new_names.contains(copy.mirror_of))
            throw Error("copy " + in_quotes(copy.mirror_of) + " together with its mirror");
        rename_references(copy, new_names);
        for (ProjectStep& step : copy.steps) {
            const FrameRef frame = frames.find(step.frame);
            if (!frame) continue;
            const auto found = by_cell.find({frame->cell.column - corner.column + anchor->cell.column,
                                             frame->cell.row - corner.row + anchor->cell.row});
            if (found == by_cell.end())
                throw Error("the clips do not fit there: " + in_quotes(copy.name) + " would run past the last frame");
            step.frame = found->second->id;
            if (frame->pivot) pivots.emplace(step.frame, *frame->pivot);
        }
        made.push_back(copy.name);
        project.clips.emplace_back(std::move(copy));
    }
    if (!pivots.empty())
        for (SourceFrame& frame : project.sources[source_index(project, anchor.source->id)].edit().frames)
            if (!frame.pivot && pivots.contains(frame.id)) frame.pivot = pivots[frame.id];
    return made;
}

}  // namespace flipsheet::core
