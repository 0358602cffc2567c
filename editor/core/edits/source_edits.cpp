#include "core/edits/source_edits.hpp"

#include "core/edits/looks.hpp"
#include "core/follow/adopt.hpp"
#include "core/follow/identity.hpp"
#include "core/follow/skins.hpp"
#include "core/follow/update.hpp"
#include "core/project/lookup.hpp"
#include "core/sources/pack_sources.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace flipsheet::core {
namespace {

/// Whether the artist has done anything that a fresh cut would lose.
bool is_worked_on(const Project& project, const Source& source) {
    const auto used = used_frames(project, false);
    return std::any_of(source.frames.begin(), source.frames.end(), [&](const SourceFrame& frame) {
        return frame.worked_on() || frame.deleted || used.contains(frame.id);
    });
}

}  // namespace

Change reload_source(Project& project, const std::string& source) {
    const std::size_t index = source_index(project, source);
    Change change =
        update_source(project, index, attempt([&] { return read_again(project, *project.sources[index]); }));
    Notes notes;
    if (project.sources[index]->problem.empty() && load_looks(project, notes, change.source) && change.summary.empty())
        change.summary = label_of(*project.sources[index]) + " changed: a layer of a slot redrawn";
    change.warnings.insert(change.warnings.end(), notes.warnings.begin(), notes.warnings.end());
    return change;
}

Change relink_source(Project& project, const std::string& source, const fs::path& path) {
    const std::size_t index = source_index(project, source);
    project.sources[index] = moved_to(*project.sources[index], path);
    return update_source(project, index, read_again(project, *project.sources[index]));
}

void remove_source(Project& project, const std::string& source) {
    const std::size_t index = source_index(project, source);
    const std::string id = project.sources[index]->id;  // `source` may go with it.
    for (ArtPack& pack : project.packs)
        for (const std::string& file : files_in_pack(pack, *project.sources[index]))
            if (path_exists(pack.path / from_utf8(file))) pack.overruled[file] = ImageRole::removed;
    Names frames;
    for (const SourceFrame& frame : project.sources[index]->frames) frames.push_back(frame.id);
    remove_steps(project, frames);
    for (auto& clip : project.clips)
        if (clip->origin && clip->origin->source == id) clip.edit().origin.reset();
    for (Skin& skin : project.skins) {
        skin.sources.erase(id);
        skin.states.erase(id);
    }
    std::erase_if(project.skins, [](const Skin& skin) { return skin.sources.empty(); });
    remove_looks_of(project, id);
    project.sources.erase(project.sources.begin() + static_cast<std::ptrdiff_t>(index));
}

void reslice(Project& project, const std::string& source, const Slicing& slicing) {
    const std::size_t index = source_index(project, source);
    const Shared<Source> earlier = project.sources[index];
    Source fresh = *earlier;
    fresh.slicing.pivot = slicing.pivot;
    if (fresh.slicing == slicing && !fresh.offer) {
        project.sources[index] = std::move(fresh);
        return;
    }
    const bool new_key = !keyed_alike(fresh.slicing, slicing);
    fresh.slicing = slicing;
    if (slicing.kind != Slicing::Kind::islands) fresh.slicing.regions.clear();
    if (slicing.kind != Slicing::Kind::manual) fresh.slicing.own_pixels = false;
    if (!fresh.is_sheet()) {
        fresh = read_again(project, fresh).source;
        const Matches matches = match_places(earlier->frames, fresh.frames);
        adopt_frames(project, index, std::move(fresh), matches, Follow::nothing);
        return;
    }
    if (!fresh.original) throw Error(fresh.path, "it cannot be cut until it can be read");
    if (new_key) fresh.image = keyed(fresh.original, slicing);
    fresh.offer.reset();
    fresh.size = fresh.image->size();
    if (!earlier->offer) fresh.frames = cut_sheet(fresh);
    fresh.hash = slicing.kind == Slicing::Kind::grid ? 0 : fresh.image->hash();

    const auto automatic = [&](const auto& clip) { return is_automatic(*clip, earlier->id); };
    const auto clips = clip_frames(project, *earlier);
    const bool remake = std::any_of(project.clips.begin(), project.clips.end(), automatic) ||
                        std::all_of(clips.begin(), clips.end(), [](const auto& frames) { return frames.empty(); });
    if (earlier->offer) {
        const Change change = settle_offer(project, index, std::move(fresh));
        project.sources[index].edit().warnings = change.warnings;
        keep_track_of_skins(project, index, *earlier);
    } else if (is_worked_on(project, *earlier)) {
        Matches matches = match_overlap(earlier->frames, fresh.frames);
        // With the same cells, only the key colour has changed.
        if (std::equal(earlier->frames.begin(), earlier->frames.end(), fresh.frames.begin(), fresh.frames.end(),
                       [](const SourceFrame& a, const SourceFrame& b) { return a.rect == b.rect && !a.lost(); }))
            std::iota(matches.begin(), matches.end(), 0);
        adopt_frames(project, index, std::move(fresh), matches, Follow::own_pivots);
    } else {
        FrameNamer{project, earlier->id}.name(fresh);
        project.sources[index] = std::move(fresh);
    }
    if (remake) remake_clips(project, earlier->id);
    drop_unneeded(project, index);
    check_limits(project);
}

void change_slicing(Project& project, const std::string& source, const std::function<void(Slicing&)>& change) {
    Slicing slicing = source_named(project, source).slicing;
    change(slicing);
    reslice(project, source, slicing);
}

Guess detect_again(Project& project, const std::string& source) {
    const Shared<Source> sheet = project.sources[source_index(project, source)];
    if (!sheet->original) throw Error(sheet->path, "it cannot be cut until it can be read");
    const Slicing& now = sheet->slicing;
    const Background background =
        now.key && !now.second_key ? Background{now.key, now.tolerance} : detect_background(*sheet->original);
    Guess guess = detect_slicing(sheet->original, background);
    guess.slicing.pivot = now.pivot;
    reslice(project, source, guess.slicing);
    return guess;
}

Change show_layer(Project& project, const std::string& source, const std::string& layer, bool shown) {
    // Only a difference from the file is kept, so that the layer follows the file again once it is switched back.
    Source& edited = project.sources[source_index(project, source)].edit();
    edited.layers.erase(layer);
    if (std::count(edited.layers_read.begin(), edited.layers_read.end(), std::pair{layer, !shown}) > 0)
        edited.layers[layer] = shown;
    return reload_source(project, source);
}

Names set_clip_rule(Project& project, const std::string& source, ClipRule rule) {
    project.sources[source_index(project, source)].edit().clip_rule = rule;
    return remake_clips(project, source);
}

void accept_by_cell(Project& project, const std::string& source) {
    const std::size_t index = source_index(project, source);
    if (const auto offer = project.sources[index]->offer) reslice(project, source, *offer);
    Source& edited = project.sources[index].edit();
    std::vector<SourceFrame> present;
    std::copy_if(edited.frames.begin(), edited.frames.end(), std::back_inserter(present),
                 [](const SourceFrame& frame) { return frame.state == SourceFrame::State::present; });
    const Matches places = match_places(edited.frames, present);
    auto used = used_frames(project);
    std::map<std::string, std::string> targets;
    std::set<std::size_t> taken_over;
    for (std::size_t i = present.size(); i < edited.frames.size(); ++i) {
        if (places[i] < 0) continue;
        const SourceFrame& lost = edited.frames[i];
        SourceFrame& now = edited.frames[static_cast<std::size_t>(places[i])];
        now.deleted = false;
        if (used.contains(now.id)) {
            targets[lost.id] = now.id;
            continue;
        }
        // Nothing knows the new frame yet, so it takes the lost one's identity.
        std::tie(now.id, now.name, now.renamed, now.pivot, now.borders) =
            std::tie(lost.id, lost.name, lost.renamed, lost.pivot, lost.borders);
        used.insert(now.id);
        taken_over.insert(i);
    }
    for (auto i = taken_over.rbegin(); i != taken_over.rend(); ++i)
        edited.frames.erase(edited.frames.begin() + static_cast<std::ptrdiff_t>(*i));
    repoint_steps(project, targets);
    drop_unneeded(project, index);
}

void repoint_frame(Project& project, const std::string& from, const std::string& to) {
    const FrameIndex frames{project};
    if (const FrameRef target = frames.find(to); !target || !target->available())
        throw Error("pick a frame on the sheet to point the steps at");
    const FrameRef old = frames.find(from);
    repoint_steps(project, {{from, to}});
    if (old) drop_unneeded(project, source_index(project, old.source->id));
}

}  // namespace flipsheet::core
