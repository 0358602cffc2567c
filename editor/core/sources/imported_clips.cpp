#include "core/sources/imported_clips.hpp"

#include "core/project/lookup.hpp"
#include "core/sources/update.hpp"

#include <flipsheet/internal/text.hpp>

#include <algorithm>
#include <deque>

namespace flipsheet::core {
namespace {

constexpr std::size_t unpaired = std::numeric_limits<std::size_t>::max();

/// For each step of `from`, the step of `to` that is the same use of the same frame. When both are as long, what is
/// left pairs by position, as after a tag was moved to other frames.
std::vector<std::size_t> pair_steps(const ClipContent& from, const ClipContent& to, bool by_position) {
    std::unordered_map<std::string_view, std::deque<std::size_t>> uses;
    for (std::size_t i = 0; i < to.steps.size(); ++i) uses[to.steps[i].frame].push_back(i);
    std::vector<std::size_t> pairs;
    std::vector<bool> taken(to.steps.size());
    for (const Step& step : from.steps) {
        auto& left = uses[step.frame];
        pairs.push_back(left.empty() ? unpaired : left.front());
        if (left.empty()) continue;
        taken[left.front()] = true;
        left.pop_front();
    }
    if (by_position && from.steps.size() == to.steps.size())
        for (std::size_t i = 0; i < pairs.size(); ++i)
            if (pairs[i] == unpaired && !taken[i]) pairs[i] = i;
    return pairs;
}

template <class Value>
const Value& merged_value(const Value& base, const Value& ours, const Value& theirs) {
    return ours == base ? theirs : ours;
}

/// Whatever name the artist added, changed or removed is the artist's; the others are the file's.
template <class Item>
std::vector<Item> merged_items(const std::vector<Item>& base, const std::vector<Item>& ours,
                               const std::vector<Item>& theirs) {
    if (ours == base || theirs == base) return merged_value(base, ours, theirs);
    const auto named = [](std::vector<Item> items, const std::string& name) {
        std::erase_if(items, [&](const Item& item) { return item.name != name; });
        return items;
    };
    const auto edited = [&](const Item& item) { return named(base, item.name) != named(ours, item.name); };
    std::vector<Item> items;
    std::remove_copy_if(theirs.begin(), theirs.end(), std::back_inserter(items), edited);
    std::copy_if(ours.begin(), ours.end(), std::back_inserter(items), edited);
    return items;
}

Step merged_step(const Step& base, const Step& ours, const Step& theirs) {
    return {{merged_value(base.hold, ours.hold, theirs.hold), merged_value(base.offset, ours.offset, theirs.offset),
             merged_items(base.events, ours.events, theirs.events), merged_items(base.boxes, ours.boxes, theirs.boxes),
             merged_items(base.points, ours.points, theirs.points)},
            theirs.frame};
}

Names frames_in(const ClipContent& clip) {
    Names frames;
    for (const Step& step : clip.steps) frames.push_back(step.frame);
    return frames;
}

/// A step that the file dropped stays if the artist has worked on it.
std::vector<Step> merged_steps(const ClipContent& base, const ClipContent& ours, const ClipContent& theirs,
                               bool& kept) {
    const auto base_of = pair_steps(ours, base, false);
    const auto theirs_of = pair_steps(base, theirs, true);
    const bool rearranged = frames_in(ours) != frames_in(base);
    ClipContent result = rearranged ? ClipContent{} : theirs;
    std::vector<std::pair<std::size_t, Step>> orphans;
    for (std::size_t i = 0; i < ours.steps.size(); ++i) {
        const std::size_t old = base_of[i];
        const std::size_t now = old == unpaired ? unpaired : theirs_of[old];
        if (now == unpaired && old != unpaired && ours.steps[i] == base.steps[old]) continue;
        kept = kept || (now == unpaired && old != unpaired);
        const Step step =
            now == unpaired ? ours.steps[i] : merged_step(base.steps[old], ours.steps[i], theirs.steps[now]);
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
            std::replace(result.steps.begin(), result.steps.end(), Step{{}, order[i]}, theirs.steps[i]);
        }
    }
    return result.steps;
}

void merge_clip(Clip& clip, const ClipContent& theirs, Names& warnings) {
    const ClipContent base = **clip.origin->base;
    clip.origin->base = theirs;
    if (theirs == base) return;
    bool kept = false;
    clip.steps = merged_steps(base, clip, theirs, kept);
    const auto merge = [&](auto member) { clip.*member = merged_value(base.*member, clip.*member, theirs.*member); };
    merge(&ClipContent::frame_time);
    merge(&ClipContent::direction);
    merge(&ClipContent::repeat);
    merge(&ClipContent::loop_from);
    merge(&ClipContent::then);
    merge(&ClipContent::mirror_of);
    if (clip.loop_from >= clip.steps.size()) clip.loop_from = 0;
    if (kept) warnings.push_back("clip " + in_quotes(clip.name) + " keeps steps that you edited and its file dropped");
}

/// Among the tags that are new, the one that shares the most frames with a clip whose own tag is gone.
std::size_t renamed_to(const Clip& clip, const std::vector<NewClip>& fresh, const std::vector<bool>& known) {
    std::size_t best = unpaired;
    std::size_t most = 0;
    for (std::size_t i = 0; i < fresh.size(); ++i) {
        if (known[i]) continue;
        const auto pairs = pair_steps(**clip.origin->base, fresh[i].clip, false);
        const auto shared = pairs.size() - static_cast<std::size_t>(std::count(pairs.begin(), pairs.end(), unpaired));
        if (shared > most && shared * 2 >= pairs.size()) std::tie(best, most) = std::pair{i, shared};
    }
    return best;
}

}  // namespace

std::vector<NewClip> imported_clips(const Source& source, const std::vector<Clip>& clips) {
    if (clips.empty()) return {};
    std::unordered_map<std::string_view, const std::string*> ids;
    for (const Frame& frame : source.frames)
        if (frame.state == Frame::State::present) ids.emplace(frame.key, frame.deleted ? nullptr : &frame.id);
    UniqueNames parts;
    std::vector<NewClip> made;
    for (Clip clip : clips) {
        std::erase_if(clip.steps, [&](const Step& step) { return !step.frame.empty() && !ids[step.frame]; });
        if (clip.steps.empty() && clip.mirror_of.empty()) continue;
        for (Step& step : clip.steps)
            if (!step.frame.empty()) step.frame = *ids[step.frame];
        clip.name = parts.take(clip.name.empty() ? source.id : clip.name);
        clip.origin = Origin{source.id, clip.name, false, true, false, ClipContent{clip}};
        const std::string long_name = source.id + "/" + clip.name;
        made.push_back({std::move(clip), long_name});
    }
    return made;
}

bool merge_imported(Project& project, std::size_t source, const std::vector<Clip>& clips, Names& warnings) {
    const std::vector<Shared<Clip>> before = project.clips;
    const Shared<Source> from = project.sources[source];
    std::vector<NewClip> fresh = imported_clips(*from, clips);
    std::unordered_map<std::string, std::size_t> by_part;
    std::vector<bool> known;
    Names parts;
    const std::unordered_set<std::string> seen(from->parts.begin(), from->parts.end());
    for (const NewClip& made : fresh) {
        by_part.emplace(parts.emplace_back(made.clip.name), known.size());
        known.push_back(seen.contains(made.clip.name));
    }
    std::map<std::size_t, std::size_t> pairs;
    std::unordered_map<std::string, std::string> names;
    for (std::size_t i = 0; i < project.clips.size(); ++i) {
        const Shared<Clip> clip = project.clips[i];
        if (!clip->origin || !clip->origin->base || clip->origin->source != from->id) continue;
        const auto found = by_part.find(clip->origin->part);
        const std::size_t match = found != by_part.end() ? found->second : renamed_to(*clip, fresh, known);
        if (clip->origin->orphaned != (match == unpaired)) project.clips[i].edit().origin->orphaned = match == unpaired;
        if (match == unpaired) continue;
        known[match] = true;
        pairs[i] = match;
        if (const std::string& part = parts[match]; part != clip->origin->part) {
            project.clips[i].edit().origin->part = part;
            if (clip->name == clip->origin->part && !find_clip(project, part)) rename_clip(project, clip->name, part);
        }
        names[parts[match]] = project.clips[i]->name;
    }
    for (const auto& [index, match] : pairs) {
        ClipContent theirs = fresh[match].clip;
        for (std::string* reference : {&theirs.then, &theirs.mirror_of})
            if (names.contains(*reference)) *reference = names[*reference];
        if (theirs != **project.clips[index]->origin->base) merge_clip(project.clips[index].edit(), theirs, warnings);
    }
    std::vector<NewClip> added;
    for (std::size_t i = 0; i < fresh.size(); ++i)
        if (!known[i]) added.push_back(std::move(fresh[i]));
    if (!added.empty()) insert_clips(project, project.clips.size(), std::move(added));
    if (from->clip_rule == ClipRule::none && parts != from->parts) project.sources[source].edit().parts = parts;
    return project.clips != before;
}

bool differs_from_import(const Clip& clip) { return clip.origin && clip.origin->base && **clip.origin->base != clip; }

void revert_clip(Project& project, std::string_view name) {
    Clip& clip = project.clips[clip_index(project, name)].edit();
    if (!clip.origin || !clip.origin->base) throw Error(in_quotes(name) + " did not come from another tool's file");
    static_cast<ClipContent&>(clip) = **clip.origin->base;
}

}  // namespace flipsheet::core
