#include "core/sources/source_edits.hpp"

#include "core/base/names.hpp"
#include "core/formats/formats.hpp"
#include "core/project/lookup.hpp"
#include "core/sources/adopt.hpp"
#include "core/sources/identity.hpp"
#include "core/sources/update.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace flipsheet::core {
namespace {

Reading read_again(const Project& project, const Source& source) {
    PixelBudget budget{sources_of(project)};
    return read_source(source, sources_of(project), budget);
}

Source moved_to(Source source, const fs::path& path) {
    const bool same_kind = source.kind == Source::Kind::images  ? is_folder(path)
                           : source.kind == Source::Kind::sheet ? is_image_file(path)
                                                                : reader_for(path) != nullptr;
    if (!path_exists(path)) throw Error(path, "there is no such file or folder");
    if (!same_kind) throw Error(path, "it is not of the same kind as " + name_of(source.path));
    source.path = full_path(path);
    return source;
}

/// Whether the artist has done anything that a fresh cut would lose.
bool is_worked_on(const Project& project, const Source& source) {
    const auto used = used_frames(project, false);
    return std::any_of(source.frames.begin(), source.frames.end(), [&](const Frame& frame) {
        return frame.renamed || frame.pivot || frame.deleted || used.contains(frame.id);
    });
}

}  // namespace

Change reload_source(Project& project, const std::string& source) {
    const std::size_t index = source_index(project, source);
    return update_source(project, index, attempt([&] { return read_again(project, *project.sources[index]); }));
}

Change relink_source(Project& project, const std::string& source, const fs::path& path) {
    const std::size_t index = source_index(project, source);
    project.sources[index] = moved_to(*project.sources[index], path);
    return update_source(project, index, read_again(project, *project.sources[index]));
}

void replace_source(Project& project, const std::string& source, const fs::path& path, Notes& notes) {
    const std::size_t index = source_index(project, source);
    const Shared<Source> earlier = project.sources[index];
    Source fresh = read_again(project, moved_to(*earlier, path)).source;
    if (fresh.kind == Source::Kind::sheet) {
        const Slicing::Kind kind = fresh.slicing.kind;
        if (earlier->image && earlier->image->size() != fresh.image->size())
            notes.warnings.push_back(name_of(path) + " is " + size_text(fresh.image->size()) + ", but is cut like " +
                                     name_of(earlier->path) + ", which is " + size_text(earlier->image->size()));
        fresh.frames = earlier->frames;
        fresh.frames = cut_sheet(fresh);
        if (kind != Slicing::Kind::grid) fresh.hash = fresh.image->hash();
    }
    Matches matches = match_places(earlier->frames, fresh.frames);
    // Another skin's files may be named after it, and then pair in order.
    if (fresh.frames.size() == matches.size() &&
        std::count(matches.begin(), matches.end(), match_gone) == std::ssize(matches))
        std::iota(matches.begin(), matches.end(), 0);
    const auto used = used_frames(project);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const Frame& frame = earlier->frames[i];
        if (frame.state != Frame::State::present) {
            matches[i] = match_gone;
        } else if (matches[i] < 0 && used.contains(frame.id) && !frame.picture.blank()) {
            throw Error(path, "it has nothing in the place of frame " + in_quotes(frame.name));
        }
    }
    adopt_frames(project, index, std::move(fresh), matches, Follow::nothing);
}

Project with_skin(Project project, const Skin& skin, Notes& notes) {
    for (const auto& [source, path] : skin.sources) replace_source(project, source, path, notes);
    return project;
}

void remove_source(Project& project, const std::string& source) {
    const std::size_t index = source_index(project, source);
    const std::string id = project.sources[index]->id;  // `source` may go with it.
    Names frames;
    for (const Frame& frame : project.sources[index]->frames) frames.push_back(frame.id);
    remove_steps(project, frames);
    for (auto& clip : project.clips)
        if (clip->origin && clip->origin->source == id) clip.edit().origin.reset();
    for (Skin& skin : project.skins) skin.sources.erase(id);
    std::erase_if(project.skins, [](const Skin& skin) { return skin.sources.empty(); });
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
    const bool new_key = fresh.slicing.key != slicing.key || fresh.slicing.tolerance != slicing.tolerance;
    fresh.slicing = slicing;
    if (fresh.kind != Source::Kind::sheet) {
        fresh = read_again(project, fresh).source;
        const Matches matches = match_places(earlier->frames, fresh.frames);
        adopt_frames(project, index, std::move(fresh), matches, Follow::nothing);
        return;
    }
    if (!fresh.original) throw Error(fresh.path, "it cannot be cut until it can be read");
    if (new_key) fresh.image = keyed(fresh.original, slicing);
    fresh.offer.reset();
    fresh.frames = cut_sheet(fresh);
    fresh.hash = slicing.kind == Slicing::Kind::grid ? 0 : fresh.image->hash();

    const auto automatic = [&](const auto& clip) { return is_automatic(*clip, earlier->id); };
    const auto clips = clip_frames(project, *earlier);
    const bool remake = std::any_of(project.clips.begin(), project.clips.end(), automatic) ||
                        std::all_of(clips.begin(), clips.end(), [](const auto& frames) { return frames.empty(); });
    if (earlier->offer) {
        const Matches matches = match_pictures(earlier->frames, fresh.frames, clips);
        adopt_frames(project, index, std::move(fresh), matches, Follow::all_pivots);
    } else if (is_worked_on(project, *earlier)) {
        Matches matches = match_overlap(earlier->frames, fresh.frames);
        // With the same cells, only the key colour has changed.
        if (std::equal(earlier->frames.begin(), earlier->frames.end(), fresh.frames.begin(), fresh.frames.end(),
                       [](const Frame& a, const Frame& b) { return a.rect == b.rect && !a.lost(); }))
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

Names set_clip_rule(Project& project, const std::string& source, ClipRule rule) {
    project.sources[source_index(project, source)].edit().clip_rule = rule;
    return remake_clips(project, source);
}

void accept_by_cell(Project& project, const std::string& source) {
    const std::size_t index = source_index(project, source);
    if (const auto offer = project.sources[index]->offer) reslice(project, source, *offer);
    Source& edited = project.sources[index].edit();
    std::vector<Frame> present;
    std::copy_if(edited.frames.begin(), edited.frames.end(), std::back_inserter(present),
                 [](const Frame& frame) { return frame.state == Frame::State::present; });
    const Matches places = match_places(edited.frames, present);
    auto used = used_frames(project);
    std::map<std::string, std::string> targets;
    std::set<std::size_t> taken_over;
    for (std::size_t i = present.size(); i < edited.frames.size(); ++i) {
        if (places[i] < 0) continue;
        const Frame& lost = edited.frames[i];
        Frame& now = edited.frames[static_cast<std::size_t>(places[i])];
        now.deleted = false;
        if (used.contains(now.id)) {
            targets[lost.id] = now.id;
            continue;
        }
        // Nothing knows the new frame yet, so it takes the lost one's identity.
        std::tie(now.id, now.name, now.renamed, now.pivot) = std::tie(lost.id, lost.name, lost.renamed, lost.pivot);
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

void insert_added(Project& project, const Names& frames) {
    const FrameIndex index{project};
    std::map<std::pair<const Source*, int>, Names> rows;
    for (const std::string& id : frames)
        if (const FrameRef frame = index.find(id); frame && frame->available())
            rows[{frame.source, frame->cell.row}].push_back(id);
    for (const auto& [row, added] : rows) {
        Names order;
        for (const Frame& frame : row.first->frames)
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
                if (const auto& steps = project.clips[i]->steps;
                    std::any_of(steps.begin(), steps.end(), [&](const Step& step) { return step.frame == neighbour; }))
                    gains[i].push_back(*at);
        }
        for (const auto& [clip, gained] : gains) insert_in_order(project.clips[clip].edit(), order, gained);
        if (gains.empty()) make_clip(project, "row" + std::to_string(row.second), added);
    }
}

}  // namespace flipsheet::core
