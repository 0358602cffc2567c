#include "core/follow/skins.hpp"

#include "core/base/names.hpp"
#include "core/follow/adopt.hpp"
#include "core/follow/update.hpp"
#include "core/match/scaling.hpp"
#include "core/project/look_art.hpp"
#include "core/sources/scan.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <numeric>

namespace flipsheet::core {
namespace {

/// Zero when they cannot be read.
std::uint64_t hash_of_files(const fs::path& path) {
    const auto hash = attempt([&] {
        std::vector<std::uint64_t> hashes;
        const auto add = [&](const std::string& bytes) { hashes.push_back(hash_bytes(bytes.data(), bytes.size())); };
        if (!is_folder(path)) add(read_binary_file(path));
        for (const std::string& file : is_folder(path) ? FolderScan{path}.images : std::vector<std::string>{})
            add(file + read_binary_file(path / from_utf8(file)));
        return hash_bytes(hashes.data(), sizeof(std::uint64_t) * hashes.size());
    });
    return hash ? *hash : 0;
}

/// A frame as it was, and as it is now that it lies elsewhere.
using Journey = std::pair<const SourceFrame*, const SourceFrame*>;

std::vector<Journey> journeys_of(const Project& project, const Source& earlier, const Source& now) {
    std::unordered_map<std::string_view, const SourceFrame*> before;
    for (const SourceFrame& frame : earlier.frames) before.emplace(frame.id, &frame);
    std::vector<Journey> journeys;
    for (const SourceFrame& frame : now.frames) {
        const auto found = before.find(frame.id);
        if (found == before.end() || frame.lost() || frame.picture.blank()) continue;
        const SourceFrame& was = *found->second;
        // Islands come and go by a pixel as they are redrawn, and a skin is cut into its own.
        if (now.slicing.kind == Slicing::Kind::islands ? was.cell != frame.cell
                                                       : was.key != frame.key || was.rect != frame.rect)
            journeys.emplace_back(&was, &frame);
    }
    if (journeys.empty()) return {};
    const auto used = used_frames(project);
    std::erase_if(journeys, [&](const Journey& journey) { return !used.contains(journey.second->id); });
    return journeys;
}

/// Whether the skin's pictures are clearly in the frames' new places, or clearly in their old ones.
std::optional<bool> has_followed(const Project& project, const Source& earlier, const Source& now, const fs::path& path,
                                 const std::vector<Journey>& journeys) {
    const auto skin = attempt([&] { return read_again(project, moved_to(now, path)).source; });
    if (!skin) return {};
    if (now.is_sheet() && earlier.size != Size{} && earlier.size != now.size) {
        if (skin->size == now.size || skin->size == earlier.size) return skin->size == now.size;
    }
    std::unordered_map<std::string_view, const Picture*> by_key;
    for (const SourceFrame& frame : skin->frames) by_key.emplace(frame.key, &frame.picture);
    const auto outline_at = [&](const SourceFrame& place) -> std::optional<std::uint32_t> {
        const auto named = by_key.find(place.key);
        const Picture picture = skin->image             ? cut_picture(skin->image, place.rect)
                                : named == by_key.end() ? Picture{}
                                                        : *named->second;
        return picture.blank() ? std::nullopt : std::optional{traits_of(picture).outline};
    };
    std::size_t at_new = 0;
    std::size_t at_old = 0;
    for (const auto& [was, is] : journeys) {
        const std::uint32_t outline = traits_of(is->picture).outline;
        at_new += outline_at(*is) == outline ? 1 : 0;
        at_old += outline_at(*was) == outline ? 1 : 0;
    }
    if (at_new == at_old || 2 * std::max(at_new, at_old) < journeys.size()) return {};
    return at_new > at_old;
}

/// Cuts a sheet like `base`, and returns by how much it is scaled.
std::optional<Vec2> cut_like(const Source& base, Source& skin, Notes& notes) {
    const auto scale = base.image && !base.offer ? sheet_scale(base, skin.image) : std::nullopt;
    if (base.image && base.image->size() != skin.size && !scale) {
        const std::string sizes = " is " + size_text(skin.size) + ", but is cut like " + name_of(base.path) +
                                  ", which is " + size_text(base.image->size());
        notes.warnings.push_back(name_of(skin.path) + sizes + "; lay both out alike");
    }
    skin.frames = base.frames;
    if (scale) skin.slicing = scaled_slicing(base, skin.image, *scale);
    if (!keyed_alike(skin.slicing, base.slicing)) skin.image = keyed(skin.original, skin.slicing);
    if (scale && skin.slicing.kind != Slicing::Kind::islands)
        skin.frames = frames_of(skin.image, scaled_cuts(base, *scale));
    skin.frames = cut_sheet(skin);
    if (skin.slicing.kind != Slicing::Kind::grid) skin.hash = skin.image->hash();
    return scale;
}

/// How many of the base's outlines the skin has in the same place, and how many only elsewhere.
struct Agreement {
    std::size_t in_place = 0;
    std::size_t elsewhere = 0;
    std::size_t frames = 0;

    bool is_recolouring() const { return 10 * (in_place + elsewhere) >= 9 * frames; }
};

Agreement agreement_of(const Source& base, const Source& skin, const Matches& matches) {
    std::vector<std::uint32_t> outlines;
    outlines.reserve(skin.frames.size());
    for (const SourceFrame& frame : skin.frames) outlines.push_back(traits_of(frame).value_or(Traits{}).outline);
    const std::unordered_set<std::uint32_t> all(outlines.begin(), outlines.end());
    Agreement agreement;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const auto traits = matches[i] < 0 ? std::nullopt : traits_of(base.frames[i]);
        if (!traits) continue;
        ++agreement.frames;
        if (outlines[static_cast<std::size_t>(matches[i])] == traits->outline) {
            ++agreement.in_place;
        } else if (all.contains(traits->outline)) {
            ++agreement.elsewhere;
        }
    }
    return agreement;
}

/// `tracked` is set for a project's own skins, of which it is known whether they are behind.
void dress(Project& project, const std::string& source, const fs::path& path, bool tracked, Notes& notes) {
    const std::size_t index = source_index(project, source);
    const Shared<Source> base = project.sources[index];
    Reading reading = read_again(project, moved_to(*base, path));
    notes.add(reading.notes);
    Source& skin = reading.source;
    const auto scale = skin.is_sheet() ? cut_like(*base, skin, notes) : std::nullopt;
    Matches matches = match_places(base->frames, skin.frames);
    // Another skin's files may be named after it, and then pair in order.
    if (skin.frames.size() == matches.size() &&
        std::count(matches.begin(), matches.end(), match_gone) == std::ssize(matches))
        std::iota(matches.begin(), matches.end(), 0);
    const auto used = used_frames(project);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const SourceFrame& frame = base->frames[i];
        if (frame.state != SourceFrame::State::present) {
            matches[i] = match_gone;
        } else if (matches[i] < 0 && used.contains(frame.id) && !frame.picture.blank()) {
            throw Error(path, "it has nothing in the place of frame " + in_quotes(frame.name));
        }
    }
    const Agreement agreement = agreement_of(*base, skin, matches);
    if (agreement.is_recolouring() && agreement.elsewhere > 0) {
        notes.warnings.push_back(name_of(path) + " has " + counted(agreement.elsewhere, "frame") + " of " +
                                 name_of(base->path) + " in other places; lay both out alike");
    } else if (base->rearranged && !tracked && !agreement.is_recolouring()) {
        notes.warnings.push_back("frames of " + name_of(base->path) + " have moved, and " + name_of(path) +
                                 " is cut as if its own had too; see that they have, and save the project");
    }
    const Change change = adopt_frames(project, index, std::move(skin), matches, Follow::nothing, scale);
    notes.warnings.insert(notes.warnings.end(), change.warnings.begin(), change.warnings.end());
}

}  // namespace

void replace_source(Project& project, const std::string& source, const fs::path& path, Notes& notes) {
    dress(project, source, path, false, notes);
}

Project with_skin(Project project, const Skin& skin, Notes& notes) {
    for (const auto& [source, path] : skin.sources) {
        if (const auto state = skin.states.find(source);
            state != skin.states.end() && state->second.behind && state->second.hash == hash_of_files(path))
            throw Error("skin " + in_quotes(skin.name) + " is behind: frames of " +
                        name_of(source_named(project, source).path) + " have moved, but " + name_of(path) +
                        " has not changed. Move its frames alike or, if you have, add it as this skin again");
        dress(project, source, path, true, notes);
    }
    return project;
}

void add_skin(Project& project, const std::string& source, const fs::path& path) {
    std::string name = stem_of(path);
    if (const std::string own = stem_of(source_named(project, source).path); name.starts_with(own))
        if (const auto start = name.find_first_not_of(" _-.", own.size()); start != std::string::npos)
            name.erase(0, start);
    auto skin =
        std::find_if(project.skins.begin(), project.skins.end(), [&](const Skin& one) { return one.name == name; });
    if (skin == project.skins.end()) skin = project.skins.insert(skin, {name});
    skin->sources[source] = full_path(path);
    skin->states[source] = {hash_of_files(path)};
    Notes repeated_at_export;
    Project trial = project;
    dress(trial, source, path, true, repeated_at_export);
}

void keep_track_of_skins(Project& project, std::size_t index, const Source& earlier) {
    const Shared<Source> now = project.sources[index];
    const std::vector<Journey> journeys = journeys_of(project, earlier, *now);
    for (Skin& skin : project.skins) {
        const auto art = skin.sources.find(now->id);
        const std::uint64_t hash = art == skin.sources.end() ? 0 : hash_of_files(art->second);
        if (hash == 0) continue;
        SkinState& state = skin.states[now->id];
        const bool edited = state.hash != 0 && state.hash != hash;
        state = {hash, state.behind && !edited};
        if (!journeys.empty())
            state.behind = !has_followed(project, earlier, *now, art->second, journeys).value_or(edited);
    }
    if (journeys.empty()) return;
    project.sources[index].edit().rearranged = true;
    // Reading a look that has changed clears the mark. One that already has the sheet's new size has gone ahead.
    each_look_part(project, [&](const ProjectSlot& /*slot*/, const ProjectLook& /*look*/, LookPart& part) {
        const bool ahead =
            part.art && part.art->sheet && part.art->sheet->size() == now->size && earlier.size != now->size;
        if (part.source == now->id && part.layer.empty()) part.state.behind = !ahead;
    });
}

}  // namespace flipsheet::core
