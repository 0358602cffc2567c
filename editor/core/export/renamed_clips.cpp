#include "core/export/renamed_clips.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/project/lookup.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet::core {

void note_renamed_clips(const Project& project, const fs::path& atlas, Notes& notes) {
    if (project.clips.empty() || (project.sources.size() == 1 && !project.sources[0]->is_folder())) return;
    std::map<std::string, std::vector<std::string>> namesakes;
    for (const auto& clip : project.clips)
        if (clip->origin && clip->origin->untouched) namesakes[leaf_of(clip->name)].push_back(clip->name);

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
    for (const Clip& clip : earlier->clips()) {
        const auto heirs = namesakes.find(leaf_of(clip.name));
        if (clips.find(clip.name) || heirs == namesakes.end()) continue;
        // One of several that has simply gone leaves the others as they were.
        std::vector<std::string> arrived;
        for (const std::string& name : heirs->second)
            if (!earlier->find_clip(name)) arrived.push_back(in_quotes(name));
        if (!arrived.empty())
            notes.warnings.push_back("clip " + in_quotes(clip.name) + " of the last export is gone, and there is now " +
                                     listed(arrived) + ". Change the name in the game and delete " + name_of(atlas) +
                                     ", or keep the names in a project");
    }
}

}  // namespace flipsheet::core
