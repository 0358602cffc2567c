#include "core/clips/set_edits.hpp"

#include "core/base/names.hpp"
#include "core/project/lookup.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <numeric>

namespace flipsheet::core {
namespace {

bool same_timing(const ClipContent& a, const ClipContent& b) {
    Playback playback = a;
    playback.then = b.then;  // Each goes on to its own facing.
    return playback == b && std::equal(a.steps.begin(), a.steps.end(), b.steps.begin(), b.steps.end(),
                                       [](const ProjectStep& one, const ProjectStep& other) {
                                           return one.hold == other.hold && one.events == other.events &&
                                                  one.flags == other.flags;
                                       });
}

bool same_frames(const ClipContent& a, const ClipContent& b) {
    return std::equal(a.steps.begin(), a.steps.end(), b.steps.begin(), b.steps.end(),
                      [](const ProjectStep& one, const ProjectStep& other) { return one.frame == other.frame; });
}

std::string in_facing(const Project& project, const std::string& clip, Facing facing) {
    const auto place = clip.empty() ? std::nullopt : set_of(project, clip);
    const std::string* turned = place ? &place->set.clips[static_cast<std::size_t>(facing)] : nullptr;
    return turned && !turned->empty() ? *turned : clip;
}

/// Both have the same number of steps.
void copy_timing(const ClipContent& from, ClipContent& to, const std::string& then) {
    static_cast<Playback&>(to) = from;
    to.then = from.repeat == 0 ? "" : then;
    for (std::size_t i = 0; i < from.steps.size(); ++i) {
        to.steps[i].hold = from.steps[i].hold;
        to.steps[i].events = from.steps[i].events;
        to.steps[i].flags = from.steps[i].flags;
    }
}

/// A facing's steps, rearranged as those of `was` have been in `now`. Nothing when that has gained other frames, for
/// which the facing has none.
std::optional<std::vector<ProjectStep>> rearranged_alike(const ClipContent& was, const ClipContent& now,
                                                         const ClipContent& facing) {
    std::unordered_map<std::string_view, std::vector<std::size_t>> uses;
    for (std::size_t i = was.steps.size(); i-- > 0;) uses[was.steps[i].frame].push_back(i);
    const auto is_known = [&](const ProjectStep& step) { return step.frame.empty() || uses.contains(step.frame); };
    if (!std::all_of(now.steps.begin(), now.steps.end(), is_known))
        return was.steps.size() == now.steps.size() ? std::optional{facing.steps} : std::nullopt;
    std::vector<ProjectStep> steps;
    for (const ProjectStep& step : now.steps) {
        std::vector<std::size_t>& left = uses[step.frame];
        steps.push_back(left.empty() ? ProjectStep{} : facing.steps[left.back()]);
        if (left.size() > 1) left.pop_back();
    }
    return steps;
}

bool are_linked(const ProjectClip& a, const ProjectClip& b) {
    return &a == &b || (!a.unlinked && !b.unlinked && same_timing(a, b));
}

SetPlace place_in_set(const Project& project, std::string_view clip) {
    auto place = set_of(project, clip);
    if (!place) throw Error(in_quotes(clip) + " is in no set of facings");
    return std::move(*place);
}

}  // namespace

void make_set(Project& project, const std::string& name, const std::vector<std::pair<std::string, Facing>>& clips) {
    const std::string set = checked_name(name);
    if (clips.size() < 2) throw Error("a set needs two clips or more");
    if (find_clip(project, set)) throw Error("a clip is named " + in_quotes(set) + "; give the set another name");
    std::array<std::string, facing_count> taken;
    for (const auto& [clip, facing] : clips)
        if (const std::string other = std::exchange(taken[static_cast<std::size_t>(facing)], clip); !other.empty())
            throw Error(in_quotes(other) + " and " + in_quotes(clip) + " cannot face the same way");
    for (const ClipSet& other : find_sets(project))
        for (std::size_t i = 0; i < facing_count && other.name == set; ++i)
            if (!taken[i].empty() && !other.clips[i].empty()) leave_sets(project, {other.clips[i]});
    for (const auto& [clip, facing] : clips) {
        ProjectClip& edited = project.clips[clip_index(project, clip)].edit();
        edited.member = Membership{set, facing};
        edited.mark_touched();
    }
    // What the names say by themselves is not stored.
    Project by_names = project;
    for (const auto& [clip, facing] : clips) by_names.clips[clip_index(project, clip)].edit().member.reset();
    if (find_sets(by_names) == find_sets(project)) project = std::move(by_names);
}

void leave_sets(Project& project, const Names& clips) {
    for (const std::string& name : clips) {
        ProjectClip& clip = project.clips[clip_index(project, name)].edit();
        clip.member = membership_by_name(name) ? std::optional{Membership{}} : std::nullopt;
        clip.unlinked = false;
        clip.mark_touched();
    }
}

Names mirror_missing_facings(Project& project, std::string_view clip) {
    const ProjectClip first = clip_named(project, clip);
    ClipSet set;
    if (const auto place = set_of(project, clip)) {
        set = place->set;
    } else if (const auto member = first.member ? first.member : membership_by_name(clip);
               member && !member->set.empty()) {
        set.name = member->set;
        set.clips[static_cast<std::size_t>(member->facing)] = first.name;
    } else {
        throw Error(in_quotes(clip) + " faces no way; end its name with one, such as _right");
    }
    Names made;
    for (std::size_t i = 0; i < facing_count; ++i) {
        const Membership wanted{set.name, mirrored(static_cast<Facing>(i))};
        if (set.clips[i].empty() || !set.clips[static_cast<std::size_t>(wanted.facing)].empty()) continue;
        std::string name = mirror_clip(project, set.clips[i]);
        if (membership_by_name(name) != wanted) {
            const std::string plain = free_clip_name(
                project, set.name + '_' + std::string(facing_names[static_cast<std::size_t>(wanted.facing)]));
            rename_clip(project, name, plain);
            name = plain;
        }
        if (membership_by_name(name) != wanted) project.clips[clip_index(project, name)].edit().member = wanted;
        made.push_back(name);
    }
    if (made.empty()) throw Error(in_quotes(set.name) + " lacks no facing that a mirror would give");
    return made;
}

Names linked_facings(const Project& project, std::string_view clip) {
    const auto place = set_of(project, clip);
    return place ? linked_facings(project, place->set, clip) : Names{std::string(clip)};
}

Names linked_facings(const Project& project, const ClipSet& set, std::string_view clip) {
    const ClipIndex clips{project};
    const ProjectClip& own = content_of(clips, *clips.find(clip));
    Names linked;
    for (const std::string& name : set.clips)
        if (!name.empty() && are_linked(own, content_of(clips, *clips.find(name)))) linked.push_back(name);
    return linked;
}

void unlink_facing(Project& project, std::string_view clip) {
    place_in_set(project, clip);
    edit_clip(project, clip).unlinked = true;
}

void link_facing(Project& project, std::string_view clip) {
    const SetPlace place = place_in_set(project, clip);
    const std::string own = content_of(project, clip_named(project, clip)).name;
    std::optional<ProjectClip> model;
    std::size_t most = 0;
    for (const std::string& name : place.set.clips) {
        if (name.empty()) continue;
        const ProjectClip& other = content_of(project, clip_named(project, name));
        const std::size_t linked =
            other.unlinked || other.name == own ? 0 : linked_facings(project, place.set, name).size();
        if (linked > most) std::tie(model, most) = std::pair{other, linked};
    }
    const auto own_place = set_of(project, own);
    const std::string then = model ? in_facing(project, model->then, own_place.value_or(place).facing) : "";
    ProjectClip& edited = edit_clip(project, own);
    edited.unlinked = false;
    if (!model) return;
    if (model->steps.size() != edited.steps.size())
        throw Error(in_quotes(own) + " has " + counted(edited.steps.size(), "step") + " and " + in_quotes(model->name) +
                    " has " + std::to_string(model->steps.size()) + "; give them as many to link them");
    copy_timing(*model, edited, then);
}

void share_within_sets(const Project& before, Project& after) {
    // What follows from changed art is not the artist's edit of a facing.
    const auto same = [](const auto& a, const auto& b) { return a.shares(b); };
    if (before.clips.size() != after.clips.size() ||
        !std::equal(before.sources.begin(), before.sources.end(), after.sources.begin(), after.sources.end(), same))
        return;
    std::unordered_map<std::string, std::size_t> changed;
    for (std::size_t i = 0; i < after.clips.size(); ++i) {
        const ProjectClip& was = *before.clips[i];
        const ProjectClip& now = *after.clips[i];
        if (was.name != now.name) return;
        if (&was != &now && !now.unlinked && (!same_timing(was, now) || was.then != now.then || !same_frames(was, now)))
            changed.emplace(now.name, i);
    }
    if (changed.empty()) return;
    const ClipIndex earlier{before};
    for (const ClipSet& set : find_sets(before)) {
        const auto edited = std::find_if(set.clips.begin(), set.clips.end(),
                                         [&](const std::string& name) { return changed.contains(name); });
        if (edited == set.clips.end()) continue;
        const ProjectClip& was = *before.clips[changed[*edited]];
        const Shared<ProjectClip> now = after.clips[changed[*edited]];
        for (std::size_t i = 0; i < facing_count; ++i) {
            const ProjectClip* other = set.clips[i].empty() ? nullptr : earlier.find(set.clips[i]);
            if (!other || !other->mirror_of.empty() || changed.contains(other->name) || !are_linked(was, *other))
                continue;
            const ProjectClip& current = clip_named(after, other->name);
            auto steps = rearranged_alike(was, *now, current);
            if (!steps) continue;
            ClipContent content{current, std::move(*steps)};
            copy_timing(*now, content,
                        was.then == now->then ? current.then : in_facing(after, now->then, static_cast<Facing>(i)));
            if (content != current) static_cast<ClipContent&>(edit_clip(after, other->name)) = std::move(content);
        }
    }
}

}  // namespace flipsheet::core
