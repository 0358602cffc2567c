#include "core/follow/update.hpp"

#include "core/follow/adopt.hpp"
#include "core/follow/imported_clips.hpp"
#include "core/follow/new_frames.hpp"
#include "core/follow/skins.hpp"
#include "core/formats/formats.hpp"
#include "core/match/doubts.hpp"
#include "core/match/relayout.hpp"
#include "core/match/scaling.hpp"
#include "core/project/lookup.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// When every frame is as it was, gives the earlier ones their pixels and returns true.
bool keep_frames(const Source& earlier, Source& fresh) {
    if (!std::equal(earlier.frames.begin(), earlier.frames.end(), fresh.frames.begin(), fresh.frames.end(),
                    [](const SourceFrame& a, const SourceFrame& b) {
                        return a.state == SourceFrame::State::present && a.key == b.key && a.rect == b.rect &&
                               a.cell == b.cell && a.picture.hash == b.picture.hash && a.picture.art == b.picture.art &&
                               a.picture.size == b.picture.size && a.source_pivot == b.source_pivot;
                    }))
        return false;
    for (std::size_t i = 0; i < fresh.frames.size(); ++i) {
        const SourceFrame read = std::exchange(fresh.frames[i], earlier.frames[i]);
        fresh.frames[i].picture = read.picture;
        fresh.frames[i].source_borders = read.source_borders;
    }
    return true;
}

Change offer_grid(Project& project, std::size_t index, Source fresh) {
    Change change{fresh.id};
    const auto used = used_frames(project);
    fresh.frames = project.sources[index]->frames;
    fresh.size = project.sources[index]->size;
    for (SourceFrame& frame : fresh.frames) {
        if (frame.state == SourceFrame::State::present) frame.state = SourceFrame::State::unclear;
        if (frame.lost() && used.contains(frame.id)) change.lost.push_back(frame.id);
    }
    change.summary = name_of(fresh.path) + " no longer fits its grid; " + offer_text(fresh);
    project.sources[index] = std::move(fresh);
    return change;
}

/// Names the clips that use frames whose match is in doubt; empty when none does.
std::string doubt_warning(const Source& sheet, const std::vector<std::size_t>& doubtful, const Project& project,
                          const ClipFrames& clips) {
    Names names;
    const auto in_doubt = [&](std::size_t frame) {
        return std::binary_search(doubtful.begin(), doubtful.end(), frame);
    };
    for (std::size_t i = 0; i < clips.size(); ++i)
        if (std::any_of(clips[i].begin(), clips[i].end(), in_doubt)) names.push_back(in_quotes(project.clips[i]->name));
    if (names.empty()) return {};
    return name_of(sheet.path) + ": frames were redrawn while others came, went or moved, so " +
           listed(names, "and", 4) + " may show the wrong ones or lack one; check in the editor, and save the project";
}

Change follow_pictures(Project& project, std::size_t index, Source fresh) {
    const Shared<Source> earlier = project.sources[index];
    const Drawings drawings = recognise(earlier->frames, fresh.frames);
    const ClipFrames clips = clip_frames(project, *earlier);
    const Matches matches = match_pictures(earlier->frames, fresh.frames, drawings, clips);
    const std::string doubt =
        !fresh.is_sheet()
            ? ""
            : doubt_warning(fresh, doubtful_matches(earlier->frames, fresh.frames, drawings, matches), project, clips);
    Change change = adopt_frames(project, index, std::move(fresh), matches, Follow::all_pivots);
    if (!doubt.empty()) change.warnings.push_back(doubt);
    grow_clips(project, index, change);
    return change;
}

/// Whether the offer has been taken by typing it into the project's file.
bool is_typed_in(const Source& earlier, const Slicing& offer) {
    const Size cell = earlier.slicing.grid.cell;
    return earlier.slicing.kind == Slicing::Kind::grid && !earlier.frames.empty() &&
           earlier.frames[0].picture.size != cell && offer.grid.cell == cell;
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

Reading read_again(const Project& project, const Source& source) {
    PixelBudget budget{sources_of(project)};
    return read_source(source, sources_of(project), budget);
}

Source moved_to(Source source, const fs::path& path) {
    const bool same_kind = source.is_folder()  ? is_folder(path)
                           : source.is_sheet() ? is_image_file(path)
                                               : reader_for(path) != nullptr;
    if (!path_exists(path)) throw Error(path, "there is no such file or folder");
    if (!same_kind) throw Error(path, "it is not of the same kind as " + name_of(source.path));
    source.path = full_path(path);
    return source;
}

Change settle_offer(Project& project, std::size_t index, Source fresh) {
    const Shared<Source> earlier = project.sources[index];
    const auto scale = sheet_scale(*earlier, fresh.image);
    const bool drawn = fresh.slicing.kind == Slicing::Kind::manual;
    fresh.frames = drawn ? frames_of(fresh.image, scaled_cuts(*earlier, scale.value_or(Vec2{1, 1}))) : cut_sheet(fresh);
    const Drawings drawings = recognise(earlier->frames, fresh.frames);
    Matches matches = scale ? match_scaled(*earlier, fresh, *scale)
                            : match_pictures(earlier->frames, fresh.frames, drawings, clip_frames(project, *earlier));
    // The artist is here to be asked.
    if (!scale)
        for (const std::size_t frame : doubtful_matches(earlier->frames, fresh.frames, drawings, matches))
            matches[frame] = match_unclear;
    Change change = adopt_frames(project, index, std::move(fresh), matches, Follow::all_pivots, scale);
    return change;
}

Change update_source(Project& project, std::size_t index, Result<Reading> reading) {
    const Shared<Source> earlier = project.sources[index];
    if (reading && earlier->is_sheet()) {
        const auto cut = attempt([&] { return cut_changed_sheet(*earlier, reading->source); });
        if (cut) {
            reading->notes.warnings.insert(reading->notes.warnings.end(), cut->begin(), cut->end());
        } else {
            reading = cut.error();
        }
    }
    Change change{earlier->id};
    if (!reading) {
        change.summary = project.sources[index].edit().problem = reading.error().what();
        return change;
    }
    Source& fresh = reading->source;
    if (fresh.offer && !is_typed_in(*earlier, *fresh.offer)) return offer_grid(project, index, std::move(fresh));

    if (std::exchange(fresh.offer, {})) {
        change = settle_offer(project, index, std::move(fresh));
    } else if (keep_frames(*earlier, fresh)) {
        project.sources[index] = std::move(fresh);
    } else {
        change = follow_pictures(project, index, std::move(fresh));
    }
    change.warnings.insert(change.warnings.begin(), reading->notes.warnings.begin(), reading->notes.warnings.end());
    const bool clips_changed =
        earlier->brings_clips() && merge_imported(project, index, reading->clips, change.warnings, &*earlier);
    if (!change.added.empty() || !change.lost.empty()) {
        settle_in(project, change.added);
        const auto used = used_frames(project);
        std::erase_if(change.lost, [&](const std::string& frame) { return !used.contains(frame); });
        std::copy_if(change.added.begin(), change.added.end(), std::back_inserter(change.unplaced),
                     [&](const std::string& frame) { return !used.contains(frame); });
        drop_unneeded(project, index);
    }
    keep_track_of_skins(project, index, *earlier);
    if (const std::string what = summary_of(change, clips_changed); !what.empty() && !earlier->frames.empty())
        change.summary = label_of(*earlier) + " changed: " + what;
    return change;
}

}  // namespace flipsheet::core
