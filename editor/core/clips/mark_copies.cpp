#include "core/clips/mark_copies.hpp"

#include "core/project/marks.hpp"
#include "core/project/sets.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// 1 for a clip that faces to the right, -1 to the left, and 0 for any other.
int side_faced(const ProjectClip& clip) {
    const auto member = clip.member ? clip.member : membership_by_name(clip.name);
    if (!member || member->set.empty() || mirrored(member->facing) == member->facing) return 0;
    return member->facing >= Facing::down_left && member->facing <= Facing::up_left ? -1 : 1;
}

/// A lane's marks in play order.
using Lifted = std::vector<StepSettings>;

Lifted lifted_lane(const ClipContent& clip, const FrameIndex& frames, const Lane& lane) {
    Lifted marks;
    for (std::size_t position = 0; position < clip.steps.size(); ++position)
        marks.push_back(lifted_marks(clip.steps[play_position(clip, position)], frames, lane));
    return marks;
}

Lifted stretched_lane(const Lifted& marks, const Lane& lane, std::size_t count) {
    const auto at_middle = [](std::size_t index, std::size_t of, std::size_t among) {
        return (2 * index + 1) * among / (2 * of);
    };
    Lifted made;
    for (std::size_t i = 0; i < count; ++i) made.push_back(marks[at_middle(i, count, marks.size())]);
    // A short bar may have fallen between two of the fewer steps.
    for (std::size_t i = 0; i < marks.size() && count > 0; ++i)
        if (StepSettings& under = made[at_middle(i, marks.size(), count)]; !has_mark(under, lane)) under = marks[i];
    return made;
}

}  // namespace

LaneCopies copy_lane(Project& project, const FrameIndex& frames, std::string_view from, const Lane& lane,
                     const Names& to) {
    // The indices stay good, since the clips are read from a copy that is not edited.
    const Project before = project;
    const ClipIndex clips{before};
    const auto original_of = [&](std::string_view name) -> const ProjectClip& {
        const ProjectClip* clip = clips.find(name);
        return content_of(clips, clip ? *clip : clip_named(before, name));
    };
    const ProjectClip& source = original_of(from);
    if (steps_with(source, lane).empty())
        throw Error("clip " + in_quotes(source.name) + " has no " + in_quotes(lane.name));
    const Lifted marks = lifted_lane(source, frames, lane);
    const bool constant = std::equal(marks.begin() + 1, marks.end(), marks.begin());
    const int side = side_faced(source);

    LaneCopies copies;
    std::unordered_set<const ProjectClip*> done{&source};
    for (const std::string& name : to) {
        const ProjectClip& target = original_of(name);
        if (!done.insert(&target).second || target.steps.empty()) continue;
        Lifted made = stretched_lane(marks, lane, target.steps.size());
        if (side * side_faced(target) < 0 && std::any_of(made.begin(), made.end(), has_placed_marks)) {
            for (StepSettings& step : made) mirror_marks(step, 0);
            copies.mirrored.push_back(target.name);
        }
        copies.given.push_back(target.name);
        if (!constant && made.size() != marks.size()) copies.stretched.push_back(target.name);
        if (lifted_lane(target, frames, lane) == made) continue;
        if (!steps_with(target, lane).empty()) copies.replaced.push_back(target.name);
        ProjectClip& edited = edit_clip(project, target.name);
        for (std::size_t position = 0; position < made.size(); ++position)
            put_marks(edited.steps[play_position(edited, position)], frames, lane, std::move(made[position]));
    }
    return copies;
}

}  // namespace flipsheet::core
