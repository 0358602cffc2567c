#include "core/sources/update.hpp"

#include "core/project/lookup.hpp"
#include "core/project/step_edits.hpp"
#include "core/sources/adopt.hpp"
#include "core/sources/imported_clips.hpp"
#include "core/sources/relayout.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// When every frame is as it was, gives the earlier ones their pixels and returns true.
bool keep_frames(const Source& earlier, Source& fresh) {
    if (!std::equal(earlier.frames.begin(), earlier.frames.end(), fresh.frames.begin(), fresh.frames.end(),
                    [](const Frame& a, const Frame& b) {
                        return a.state == Frame::State::present && a.key == b.key && a.rect == b.rect &&
                               a.cell == b.cell && a.picture.hash == b.picture.hash && a.picture.art == b.picture.art &&
                               a.picture.size == b.picture.size && a.source_pivot == b.source_pivot;
                    }))
        return false;
    for (std::size_t i = 0; i < fresh.frames.size(); ++i) {
        const Picture picture = fresh.frames[i].picture;
        fresh.frames[i] = earlier.frames[i];
        fresh.frames[i].picture = picture;
    }
    return true;
}

/// Clips that stand for a whole file or run gain its new frames, and a new run of files becomes a clip.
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
        if (source->kind != Source::Kind::sheet &&
            std::count(source->parts.begin(), source->parts.end(), run.part) == 0) {
            project.sources[index].edit().parts.push_back(run.part);
            new_clips.push_back(clip_of_run(*source, run));
        }
        const std::unordered_set<std::string_view> members(order.begin(), order.end());
        const auto in_run = [&](const Step& step) { return members.contains(step.frame); };
        for (auto& clip : project.clips)
            if (clip->origin && clip->origin->grows && clip->origin->source == source->id &&
                (source->kind == Source::Kind::sheet ? std::any_of(clip->steps.begin(), clip->steps.end(), in_run)
                                                     : clip->origin->part == run.part))
                insert_in_order(clip.edit(), order, gained);
    }
    insert_clips(project, project.clips.size(), std::move(new_clips));
}

Change offer_grid(Project& project, std::size_t index, Source fresh) {
    Change change{fresh.id};
    const auto used = used_frames(project);
    fresh.frames = project.sources[index]->frames;
    for (Frame& frame : fresh.frames) {
        if (frame.state == Frame::State::present) frame.state = Frame::State::unclear;
        if (frame.lost() && used.contains(frame.id)) change.lost.push_back(frame.id);
    }
    change.summary =
        name_of(fresh.path) + " no longer fits its grid; " +
        (fresh.offer->kind == Slicing::Kind::grid ? "its cells now seem to be " + size_text(fresh.offer->grid.cell)
                                                  : std::string("it now seems to be irregular"));
    project.sources[index] = std::move(fresh);
    return change;
}

std::string summary_of(const Change& change, bool clips_changed) {
    std::vector<std::string> parts;
    const auto add = [&](std::size_t count, const char* what) {
        if (count > 0) parts.push_back((parts.empty() ? counted(count, "frame") : std::to_string(count)) + what);
    };
    add(change.redrawn, " redrawn");
    add(change.moved, " moved");
    add(change.added.size(), " added");
    add(change.lost.size(), " gone or unclear");
    if (clips_changed) parts.emplace_back("its clips updated");
    return listed(parts);
}

}  // namespace

void insert_in_order(ClipContent& clip, const Names& order, const Names& added) {
    std::unordered_map<std::string_view, std::size_t> last_use;
    for (std::size_t i = 0; i < clip.steps.size(); ++i) last_use[clip.steps[i].frame] = i;
    const auto first =
        std::find_if(order.begin(), order.end(), [&](const auto& frame) { return last_use.contains(frame); });
    const auto is_first = [&](const Step& step) { return first != order.end() && step.frame == *first; };
    auto position =
        static_cast<std::size_t>(std::find_if(clip.steps.begin(), clip.steps.end(), is_first) - clip.steps.begin());

    std::unordered_set<std::string_view> waiting(added.begin(), added.end());
    std::map<std::size_t, std::vector<Step>, std::greater<>> gains;  // The last first, so that positions hold.
    for (const std::string& frame : order) {
        if (waiting.erase(frame) > 0) {
            gains[position].push_back({{}, frame});
        } else if (const auto used = last_use.find(frame); used != last_use.end()) {
            position = used->second + 1;
        }
    }
    for (const auto& [at, steps] : gains) insert_steps(clip, at, steps);
}

Change update_source(Project& project, std::size_t index, Result<Reading> reading) {
    const Shared<Source> earlier = project.sources[index];
    if (reading && earlier->kind == Source::Kind::sheet) {
        const auto cut = attempt([&] {
            cut_changed_sheet(*earlier, reading->source);
            return true;
        });
        if (!cut) reading = cut.error();
    }
    Change change{earlier->id};
    if (!reading) {
        change.summary = project.sources[index].edit().problem = reading.error().what();
        return change;
    }
    Source& fresh = reading->source;
    if (fresh.offer) return offer_grid(project, index, std::move(fresh));

    const auto fills_its_cell = [](const Frame& frame) { return area(frame.picture.art) == area(frame.picture.size); };
    if (fresh.kind == Source::Kind::sheet && std::all_of(fresh.frames.begin(), fresh.frames.end(), fills_its_cell) &&
        2 * std::count_if(earlier->frames.begin(), earlier->frames.end(), fills_its_cell) < std::ssize(earlier->frames))
        reading->notes.warnings.push_back(name_of(fresh.path) +
                                          ": its background is no longer transparent; pick the key colour");
    if (keep_frames(*earlier, fresh)) {
        project.sources[index] = std::move(fresh);
    } else {
        const Matches matches = match_pictures(earlier->frames, fresh.frames, clip_frames(project, *earlier));
        change = adopt_frames(project, index, std::move(fresh), matches, Follow::all_pivots);
        grow_clips(project, index, change);
    }
    change.warnings = reading->notes.warnings;
    const bool clips_changed = earlier->kind == Source::Kind::imported &&
                               merge_imported(project, index, reading->clips, change.warnings, &*earlier);
    if (!change.added.empty() || !change.lost.empty()) {
        const auto used = used_frames(project);
        std::erase_if(change.lost, [&](const std::string& frame) { return !used.contains(frame); });
        std::copy_if(change.added.begin(), change.added.end(), std::back_inserter(change.unplaced),
                     [&](const std::string& frame) { return !used.contains(frame); });
        drop_unneeded(project, index);
    }
    if (const std::string what = summary_of(change, clips_changed); !what.empty() && !earlier->frames.empty())
        change.summary = name_of(earlier->path) + " changed: " + what;
    return change;
}

}  // namespace flipsheet::core
