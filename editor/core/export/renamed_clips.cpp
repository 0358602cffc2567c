#include "core/export/renamed_clips.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/project/lookup.hpp"
#include "core/sources/judge.hpp"
#include "core/sources/pack_sources.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// The automatic clips, by their names without a prefix.
std::map<std::string, std::vector<std::string>> namesakes_in(const Project& project) {
    std::map<std::string, std::vector<std::string>> namesakes;
    for (const auto& clip : project.clips)
        if (clip->origin && clip->origin->untouched) namesakes[leaf_of(clip->name)].push_back(clip->name);
    return namesakes;
}

/// The clips of packs, by the names that their files would give if the art beside them were otherwise.
std::map<std::string, std::string> other_names_in_packs(const Project& project) {
    std::map<std::string, std::string> clips;
    for (const auto& source : project.sources) {
        const auto pack = pack_of(project, *source);
        if (!pack) continue;
        for (const std::string& file : files_in_pack(project.packs[*pack], *source))
            for (const std::string& name : {path_less_hint(file), run_name(file)})
                if (name != source->id) clips.try_emplace(name, source->id);
    }
    return clips;
}

}  // namespace

void note_renamed_clips(const Project& project, const fs::path& atlas, Notes& notes) {
    if (project.clips.empty()) return;
    if (project.packs.empty() && project.sources.size() == 1 && !project.sources[0]->is_folder()) return;
    auto namesakes = namesakes_in(project);
    const auto earlier = Atlas::try_load(atlas);
    if (!earlier) {
        std::vector<std::string> shared;
        for (const auto& [name, clips] : namesakes)
            if (clips.size() > 1) shared.push_back(in_quotes(name));
        if (!shared.empty())
            notes.remarks.push_back("more than one clip would be called " + listed(shared, "or", 3) +
                                    ", so each has its folder or source in front");
        return;
    }
    const ClipIndex clips{project};
    if (std::all_of(earlier->clips().begin(), earlier->clips().end(),
                    [&](const Clip& clip) { return clips.find(clip.name) != nullptr; }))
        return;
    const auto in_packs = other_names_in_packs(project);
    for (const Clip& clip : earlier->clips()) {
        if (clips.find(clip.name)) continue;
        std::vector<std::string> heirs;
        // One of several that has simply gone leaves the others as they were.
        for (const std::string& name : namesakes[leaf_of(clip.name)])
            if (!earlier->find_clip(name)) heirs.push_back(in_quotes(name));
        if (heirs.empty() && in_packs.contains(clip.name)) heirs.push_back(in_quotes(in_packs.at(clip.name)));
        if (!heirs.empty())
            notes.warnings.push_back("clip " + in_quotes(clip.name) + " of the last export is gone, and there is now " +
                                     listed(heirs) +
                                     ", since other art has come or gone. Change the name in the game and delete " +
                                     name_of(atlas) + ", or keep the names in a project");
    }
}

}  // namespace flipsheet::core
