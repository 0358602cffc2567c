#include "ui/model/set_index.hpp"

#include "core/project/sets.hpp"

#include <unordered_set>

namespace flipsheet::ui {

SetIndex::SetIndex(const core::Project& project) : sets_(core::find_sets(project)), members_(sets_.size()) {
    for (std::size_t set = 0; set < sets_.size(); ++set)
        for (std::size_t facing = 0; facing < facing_count; ++facing)
            if (const std::string& clip = sets_[set].clips.at(facing); !clip.empty())
                places_[clip] = {set, static_cast<Facing>(facing)};
    for (const auto& clip : project.clips)
        if (const auto found = places_.find(clip->name); found != places_.end())
            members_[found->second.set].push_back(clip->name);
}

const ClipSet* SetIndex::set_of(const std::string& clip) const {
    const auto found = places_.find(clip);
    return found == places_.end() ? nullptr : &sets_[found->second.set];
}

std::optional<Facing> SetIndex::facing_of(const std::string& clip) const {
    const auto found = places_.find(clip);
    return found == places_.end() ? std::nullopt : std::optional{found->second.facing};
}

core::Names SetIndex::facings_with(const std::string& clip) const {
    const auto found = places_.find(clip);
    return found == places_.end() ? core::Names{clip} : members_[found->second.set];
}

core::Names SetIndex::whole(const core::Names& clips) const {
    core::Names all;
    std::unordered_set<std::string> seen;
    for (const std::string& clip : clips)
        for (const std::string& facing : facings_with(clip))
            if (seen.insert(facing).second) all.push_back(facing);
    return all;
}

const std::string& SetIndex::first_with(const std::string& clip) const {
    const auto found = places_.find(clip);
    return found == places_.end() ? clip : members_[found->second.set].front();
}

const std::string& SetIndex::turned(const std::string& clip, Facing facing) const {
    const ClipSet* set = set_of(clip);
    const auto wanted = static_cast<std::size_t>(facing);
    for (std::size_t distance = 0; set && distance < facing_count; ++distance)
        for (const std::size_t side : {wanted + facing_count - distance, wanted + distance})
            if (const std::string& found = set->clips.at(side % facing_count); !found.empty()) return found;
    return clip;
}

}  // namespace flipsheet::ui
