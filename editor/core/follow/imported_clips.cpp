#include "core/follow/imported_clips.hpp"

#include "core/follow/new_frames.hpp"
#include "core/project/lookup.hpp"
#include "core/project/marks.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <deque>

namespace flipsheet::core {
namespace {

constexpr std::size_t unpaired = std::numeric_limits<std::size_t>::max();

using FrameIds = std::unordered_set<std::string_view>;

/// For each step of `from`, the step of `to` that is the same use of the same frame. With `redrawn`, and when both are
/// as long, those frames and whatever else is left pair by position, as after a tag was moved to other frames.
std::vector<std::size_t> pair_steps(const ClipContent& from, const ClipContent& to, const FrameIds* redrawn = nullptr) {
    const bool by_position = redrawn && from.steps.size() == to.steps.size();
    std::unordered_map<std::string_view, std::deque<std::size_t>> uses;
    for (std::size_t i = 0; i < to.steps.size(); ++i) uses[to.steps[i].frame].push_back(i);
    std::vector<std::size_t> pairs;
    std::vector<bool> taken(to.steps.size());
    if (by_position) std::erase_if(uses, [&](const auto& use) { return redrawn->contains(use.first); });
    for (const ProjectStep& step : from.steps) {
        auto& left = uses[step.frame];
        pairs.push_back(left.empty() ? unpaired : left.front());
        if (left.empty()) continue;
        taken[left.front()] = true;
        left.pop_front();
    }
    // What is left is taken in order, except that a tag which slid along by a frame does not wrap round.
    for (std::size_t i = 0, next = 0; by_position && i < pairs.size(); ++i) {
        if (pairs[i] != unpaired) {
            next = pairs[i] + 1;
        } else if (next < taken.size() && !taken[next]) {
            taken[pairs[i] = next++] = true;
        }
    }
    return pairs;
}

Names frames_in(const ClipContent& clip) {
    Names frames;
    for (const ProjectStep& step : clip.steps) frames.push_back(step.frame);
    return frames;
}

/// A step that the file dropped stays if the artist has worked on it.
std::vector<ProjectStep> merged_steps(const ClipContent& base, const ClipContent& ours, const ClipContent& theirs,
                                      const FrameIds& redrawn, bool& kept) {
    const auto base_of = pair_steps(ours, base);
    const auto theirs_of = pair_steps(base, theirs, &redrawn);
    const bool rearranged = frames_in(ours) != frames_in(base);
    ClipContent result = rearranged ? ClipContent{} : theirs;
    std::vector<std::pair<std::size_t, ProjectStep>> orphans;
    for (std::size_t i = 0; i < ours.steps.size(); ++i) {
        const std::size_t old = base_of[i];
        const std::size_t now = old == unpaired ? unpaired : theirs_of[old];
        if (now == unpaired && old != unpaired && ours.steps[i] == base.steps[old]) continue;
        kept = kept || (now == unpaired && old != unpaired);
        const ProjectStep step = now == unpaired
                                     ? ours.steps[i]
                                     : ProjectStep{merged_settings(base.steps[old], ours.steps[i], theirs.steps[now]),
                                                   theirs.steps[now].frame};
        if (rearranged) {
            result.steps.push_back(step);
        } else if (now == unpaired) {
            orphans.emplace_back(i, step);
        } else {
            result.steps[now] = step;
        }
    }
    for (const auto& [position, step] : orphans)
        result.steps.insert(result.steps.begin() + static_cast<std::ptrdiff_t>(std::min(position, result.steps.size())),
                            step);
    if (rearranged) {
        const Names order = frames_in(theirs);
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (std::count(theirs_of.begin(), theirs_of.end(), i) > 0) continue;
            insert_in_order(result, order, {order[i]});
            std::replace(result.steps.begin(), result.steps.end(), ProjectStep{{}, order[i]}, theirs.steps[i]);
        }
    }
    return result.steps.empty() ? theirs.steps : result.steps;
}

void merge_clip(ProjectClip& clip, const ClipContent& theirs, const FrameIds& redrawn, std::vector<Note>& warnings) {
    const ClipContent base = **clip.origin->base;
    clip.origin->base = theirs;
    if (theirs == base) return;
    bool kept = false;
    clip.steps = merged_steps(base, clip, theirs, redrawn, kept);
    const auto merge = [&](auto member) { clip.*member = merged_value(base.*member, clip.*member, theirs.*member); };
    merge(&ClipContent::frame_time);
    merge(&ClipContent::direction);
    merge(&ClipContent::loop_from);
    merge(&ClipContent::then);
    merge(&ClipContent::additive);
    merge(&ClipContent::ground_speed);
    if (clip.then.empty() || theirs.repeat != 0) merge(&ClipContent::repeat);
    if (clip.repeat == 0) clip.then.clear();
    merge(&ClipContent::mirror_of);
    if (clip.loop_from >= clip.steps.size()) clip.loop_from = 0;
    if (kept) warnings.push_back("clip " + in_quotes(clip.name) + " keeps steps that you edited and its file dropped");
}

/// Finds the tag that each of a source's clips has become.
class TagMatcher {
public:
    TagMatcher(const Project& project, const Source& source, const std::vector<NewClip>& tags)
        : project_(project), tags_(tags), taken_(tags.size()), seen_(source.parts.begin(), source.parts.end()) {
        for (const NewClip& tag : tags) by_name_.emplace(tag.clip.name, by_name_.size());
        for (std::size_t i = 0; i < project.clips.size(); ++i)
            if (const auto& origin = project.clips[i]->origin; origin && origin->base && origin->source == source.id)
                matches_[i] = unpaired;
        // The surest first: its name on its frames, then its very frames under another name, and so on.
        match([&](const Origin& origin) { return shared(origin, named(origin)) > 0 ? named(origin) : unpaired; });
        match([&](const Origin& origin) { return twin(origin); });
        match([&](const Origin& origin) { return named(origin); });
        match([&](const Origin& origin) { return likest_new(origin); });
    }

    /// By the clip's index; `unpaired` when its tag is gone.
    const std::map<std::size_t, std::size_t>& matches() const { return matches_; }
    bool is_new(std::size_t tag) const { return !taken_[tag] && !seen_.contains(tags_[tag].clip.name); }

private:
    template <class Choose>
    void match(const Choose& choose) {
        for (auto& [clip, tag] : matches_) {
            if (tag == unpaired) tag = choose(*project_.clips[clip]->origin);
            if (tag != unpaired) taken_[tag] = true;
        }
    }

    std::size_t named(const Origin& origin) const {
        const auto found = by_name_.find(origin.part);
        return found == by_name_.end() || taken_[found->second] ? unpaired : found->second;
    }

    std::size_t shared(const Origin& origin, std::size_t tag) const {
        if (tag == unpaired) return 0;
        const auto pairs = pair_steps(**origin.base, tags_[tag].clip);
        return pairs.size() - static_cast<std::size_t>(std::count(pairs.begin(), pairs.end(), unpaired));
    }

    std::size_t twin(const Origin& origin) const {
        const Names frames = frames_in(**origin.base);
        for (std::size_t i = 0; i < tags_.size() && !frames.empty(); ++i)
            if ((by_name_.contains(origin.part) ? !taken_[i] : is_new(i)) && frames_in(tags_[i].clip) == frames)
                return i;
        return unpaired;
    }

    /// It must have at least half of the clip's frames.
    std::size_t likest_new(const Origin& origin) const {
        std::size_t best = unpaired;
        std::size_t most = 0;
        for (std::size_t i = 0; i < tags_.size(); ++i)
            if (const std::size_t count = is_new(i) ? shared(origin, i) : 0;
                count > most && count * 2 >= (*origin.base)->steps.size())
                std::tie(best, most) = std::pair{i, count};
        return best;
    }

    const Project& project_;
    const std::vector<NewClip>& tags_;
    std::vector<bool> taken_;
    std::unordered_set<std::string> seen_;
    std::unordered_map<std::string, std::size_t> by_name_;
    std::map<std::size_t, std::size_t> matches_;
};

/// A clip takes its tag's new name, unless the artist has named it or another clip keeps that name.
void follow_renames(Project& project, const std::map<std::size_t, std::size_t>& matches, const Names& parts) {
    std::vector<std::pair<std::size_t, std::string>> moving;
    for (const auto& [index, tag] : matches) {
        if (tag == unpaired || project.clips[index]->origin->part == parts[tag]) continue;
        const std::string name = project.clips[index]->name;
        if (std::exchange(project.clips[index].edit().origin->part, parts[tag]) != name) continue;
        // Out of the way first, since tags may have swapped names.
        rename_clip(project, name, free_clip_name(project, "(renamed)"));
        moving.emplace_back(index, name);
    }
    for (const auto& [index, old_name] : moving) {
        const ProjectClip clip = *project.clips[index];
        rename_clip(project, clip.name,
                    find_clip(project, clip.origin->part) ? free_clip_name(project, old_name) : clip.origin->part);
    }
}

FrameIds redrawn_frames(const Source* earlier, const Source& now) {
    FrameIds redrawn;
    if (!earlier) return redrawn;
    std::unordered_map<std::string_view, std::uint64_t> hashes;
    for (const SourceFrame& frame : earlier->frames) hashes.emplace(frame.id, frame.picture.hash);
    for (const SourceFrame& frame : now.frames)
        if (const auto found = hashes.find(frame.id); found != hashes.end() && found->second != frame.picture.hash)
            redrawn.insert(frame.id);
    return redrawn;
}

}  // namespace

std::vector<NewClip> imported_clips(const Source& source, const std::vector<ProjectClip>& clips) {
    if (clips.empty()) return {};
    std::unordered_map<std::string_view, const std::string*> ids;
    for (const SourceFrame& frame : source.frames)
        if (frame.state == SourceFrame::State::present) ids.emplace(frame.key, frame.deleted ? nullptr : &frame.id);
    UniqueNames parts;
    std::vector<NewClip> made;
    for (ProjectClip clip : clips) {
        std::erase_if(clip.steps, [&](const ProjectStep& step) { return !step.frame.empty() && !ids[step.frame]; });
        if (clip.steps.empty() && clip.mirror_of.empty()) continue;
        for (ProjectStep& step : clip.steps)
            if (!step.frame.empty()) step.frame = *ids[step.frame];
        clip.name = parts.take(clip.name.empty() ? source.id : clip.name);
        clip.origin = Origin{source.id, clip.name, false, true, false, ClipContent{clip}};
        const std::string long_name = source.id + "/" + clip.name;
        made.push_back({std::move(clip), long_name});
    }
    return made;
}

bool merge_imported(Project& project, std::size_t source, const std::vector<ProjectClip>& clips,
                    std::vector<Note>& warnings, const Source* earlier) {
    const std::vector<Shared<ProjectClip>> before = project.clips;
    const Shared<Source> from = project.sources[source];
    std::vector<NewClip> fresh = imported_clips(*from, clips);
    Names parts;
    for (const NewClip& made : fresh) parts.push_back(made.clip.name);
    const TagMatcher matcher{project, *from, fresh};
    follow_renames(project, matcher.matches(), parts);

    Renames names;
    for (const auto& [index, tag] : matcher.matches()) {
        Shared<ProjectClip>& clip = project.clips[index];
        if (tag != unpaired) names[parts[tag]] = clip->name;
        if (clip->origin->orphaned == (tag == unpaired)) continue;
        clip.edit().origin->orphaned = tag == unpaired;
        if (tag == unpaired)
            warnings.push_back("clip " + in_quotes(clip->name) + " is kept, though " + name_of(from->path) +
                               " no longer has it");
    }
    const FrameIds redrawn = redrawn_frames(earlier, *from);
    for (const auto& [index, tag] : matcher.matches()) {
        if (tag == unpaired) continue;
        ClipContent theirs = fresh[tag].clip;
        rename_references(theirs, names);
        if (theirs != **project.clips[index]->origin->base)
            merge_clip(project.clips[index].edit(), theirs, redrawn, warnings);
    }
    std::vector<NewClip> added;
    for (std::size_t i = 0; i < fresh.size(); ++i)
        if (matcher.is_new(i)) added.push_back(std::move(fresh[i]));
    if (!added.empty()) insert_clips(project, project.clips.size(), std::move(added));
    if (from->clip_rule == ClipRule::none && parts != from->parts) project.sources[source].edit().parts = parts;
    return project.clips != before;
}

bool differs_from_import(const ProjectClip& clip) {
    return clip.origin && clip.origin->base && **clip.origin->base != clip;
}

void revert_clip(Project& project, std::string_view name) {
    ProjectClip& clip = project.clips[clip_index(project, name)].edit();
    if (!clip.origin || !clip.origin->base) throw Error(in_quotes(name) + " did not come from another tool's file");
    static_cast<ClipContent&>(clip) = **clip.origin->base;
    clip.origin->untouched = clip.name == clip.origin->part;
}

}  // namespace flipsheet::core
