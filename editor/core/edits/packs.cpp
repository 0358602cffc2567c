#include "core/edits/packs.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/adopt.hpp"
#include "core/project/lookup.hpp"
#include "core/sources/pack_sources.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

struct Followed {
    Names added;
    Names changed;
};

Followed follow_pack(Project& project, std::size_t index, Findings& findings) {
    Newcomers found = find_newcomers(project, index, findings.notes);
    const Slicing& common = project.packs[index].slicing;
    SlicingOptions options;
    options.key = common.key;
    if (common.tolerance > 0) options.tolerance = common.tolerance;
    return {found.sources.empty() ? Names{} : take_in_sources(project, found.sources, options, findings),
            std::move(found.changed)};
}

void read_again_all(Project& project, const Names& sources, Findings& findings) {
    for (const std::string& source : sources) findings.changes.push_back(reload_source(project, source));
}

/// Takes some files out of a run, with their steps.
void take_out_files(Project& project, std::size_t index, const Names& files) {
    const std::unordered_set<std::string> gone(files.begin(), files.end());
    Source& run = project.sources[index].edit();
    Names frames;
    for (const SourceFrame& frame : run.frames)
        if (gone.contains(frame.key)) frames.push_back(frame.id);
    std::erase_if(run.files, [&](const std::string& file) { return gone.contains(file); });
    std::erase_if(run.frames, [&](const SourceFrame& frame) { return gone.contains(frame.key); });
    remove_steps(project, frames);
    reload_source(project, std::string{run.id});
}

/// Keeps a clip, and what names it, while its art is judged again: under a name that no art has, with a blank step.
std::string set_aside(Project& project, const std::string& name) {
    std::string spare = free_clip_name(project, '/' + name);
    rename_clips(project, {{name, spare}});
    project.clips[clip_index(project, spare)].edit().steps = {{}};
    return spare;
}

/// Gives the clips from `first` on the way of playing that the artist chose for `earlier`.
void hand_on_playback(Project& project, std::size_t first, const ProjectClip& earlier) {
    Playback playback = earlier;
    playback.loop_from = 0;  // It counts steps that are gone.
    for (std::size_t i = first; i < project.clips.size() && playback != Playback{}; ++i) {
        ProjectClip& clip = project.clips[i].edit();
        static_cast<Playback&>(clip) = playback;
        clip.mark_touched();
    }
}

/// Removes the clip that was set aside. What named it then names the clip of the first of `sources`.
void hand_on_references(Project& project, const std::string& spare, const Names& sources) {
    const auto is_heir = [&](const auto& clip) {
        return clip->origin && !sources.empty() && clip->origin->source == sources[0];
    };
    if (const auto heir = std::find_if(project.clips.begin(), project.clips.end(), is_heir);
        heir != project.clips.end())
        rename_all_references(project, {{spare, (*heir)->name}});
    delete_clips(project, {spare});
}

}  // namespace

Names add_pack(Project& project, const fs::path& folder, const SlicingOptions& options, Findings& findings) {
    ArtPack pack{spelt_path(folder)};
    pack.slicing.key = options.key;
    pack.slicing.tolerance = options.tolerance.value_or(0);
    pack.slicing.pivot = options.pivot.value_or(PivotRule{});
    for (const ArtPack& other : project.packs)
        if (std::mismatch(other.path.begin(), other.path.end(), pack.path.begin(), pack.path.end()).first ==
            other.path.end())
            throw Error(folder, "this folder is in the project already");
    project.packs.push_back(std::move(pack));
    const Followed followed = follow_pack(project, project.packs.size() - 1, findings);
    if (followed.added.empty())
        throw Error(folder, "this folder holds no PNG, JPEG, BMP, TGA, GIF, WebP or PSD image to add" +
                                (findings.notes.warnings.empty() ? "" : ": " + findings.notes.warnings[0].text));
    return followed.added;
}

Names follow_packs(Project& project, Findings& findings) {
    Names changed;
    for (std::size_t i = 0; i < project.packs.size(); ++i) {
        // Its sources each say that they are missing.
        if (!is_folder(project.packs[i].path)) continue;
        const Followed followed = follow_pack(project, i, findings);
        changed.insert(changed.end(), followed.changed.begin(), followed.changed.end());
        if (!followed.added.empty())
            findings.changes.push_back(
                {.source = followed.added[0],
                 .summary = name_of(project.packs[i].path) + " gained " + listed(followed.added, "and", 4)});
    }
    return changed;
}

Names overrule_images(Project& project, const std::string& source, Names files, ImageRole role, Findings& findings) {
    const std::size_t index = source_index(project, source);
    const Shared<Source> earlier = project.sources[index];
    const auto pack = pack_of(project, *earlier);
    if (!pack || earlier->brings_clips()) throw Error("only an image of a pack is judged");
    if (!earlier->problem.empty()) throw Error(earlier->problem);
    const Names all = files_in_pack(project.packs[*pack], *earlier);
    if (files.empty()) files = all;
    const auto place = std::find_if(project.clips.begin(), project.clips.end(),
                                    [&](const auto& clip) { return clip->origin && clip->origin->source == source; }) -
                       project.clips.begin();
    std::optional<Shared<ProjectClip>> own;
    if (place < std::ssize(project.clips)) own = project.clips[static_cast<std::size_t>(place)];
    std::string spare;
    if (files.size() < all.size()) {
        take_out_files(project, index, files);
    } else {
        if (own) spare = set_aside(project, (*own)->name);
        remove_source(project, earlier->id);
    }
    for (const std::string& file : files) project.packs[*pack].overruled[file] = role;

    const auto sources = std::ssize(project.sources);
    const auto clips = std::ssize(project.clips);
    Followed followed = follow_pack(project, *pack, findings);
    read_again_all(project, followed.changed, findings);
    if (own) hand_on_playback(project, static_cast<std::size_t>(clips), **own);
    const bool one_for_one = !spare.empty() && std::ssize(project.clips) == clips + 1;
    if (one_for_one && (*own)->origin->part == "whole" && (*own)->name != earlier->id &&
        !find_clip(project, (*own)->name))
        rename_clips(project, {{project.clips.back()->name, (*own)->name}});
    std::rotate(project.sources.begin() + static_cast<std::ptrdiff_t>(index), project.sources.begin() + sources,
                project.sources.end());
    std::rotate(project.clips.begin() + std::min(place, clips), project.clips.begin() + clips, project.clips.end());
    followed.added.insert(followed.added.end(), followed.changed.begin(), followed.changed.end());
    if (!spare.empty()) hand_on_references(project, spare, followed.added);
    return followed.added;
}

void restore_removed(Project& project, Findings& findings) {
    for (ArtPack& pack : project.packs)
        std::erase_if(pack.overruled, [](const auto& said) { return said.second == ImageRole::removed; });
    read_again_all(project, follow_packs(project, findings), findings);
}

}  // namespace flipsheet::core
