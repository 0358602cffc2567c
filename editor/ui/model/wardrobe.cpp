#include "ui/model/wardrobe.hpp"

#include "core/follow/skins.hpp"

#include <algorithm>

namespace flipsheet::ui {
namespace {

/// The one of the same name, or else the one that differs only in its name.
template <class Named, class Content>
const Named* counterpart(const Named& one, const std::vector<Named>& others, Content Named::*content) {
    auto found = std::find_if(others.begin(), others.end(), [&](const Named& each) { return each.name == one.name; });
    if (found == others.end())
        found = std::find_if(others.begin(), others.end(),
                             [&](const Named& each) { return each.*content == one.*content; });
    return found == others.end() ? nullptr : &*found;
}

bool is_cut_alike(const core::Shared<core::Source>& a, const core::Shared<core::Source>& b) {
    const auto same_place = [](const core::SourceFrame& x, const core::SourceFrame& y) {
        return x.id == y.id && x.rect == y.rect && x.state == y.state;
    };
    return a.shares(b) ||
           (a->read_at == b->read_at && a->slicing == b->slicing &&
            std::equal(a->frames.begin(), a->frames.end(), b->frames.begin(), b->frames.end(), same_place));
}

bool has_other_sizes(const core::Project& skinned, const core::FrameIndex& plain) {
    for (const auto& source : skinned.sources)
        for (const core::SourceFrame& frame : source->frames)
            if (const core::FrameRef own = plain.find(frame.id); own && own->picture.size != frame.picture.size)
                return true;
    return false;
}

void swap_pictures(core::Compiled& compiled, const core::FrameIndex& skinned) {
    for (std::size_t i = 0; i < compiled.ids.size(); ++i) {
        const core::FrameRef other = skinned.find(compiled.ids[i]);
        if (!other) continue;
        Frame& frame = compiled.data.frames[i];
        compiled.pictures[i] = frame.mirror_of.empty() ? other->picture : core::mirrored(other->picture);
        const Rect art = compiled.pictures[i].art;
        frame.rect = {0, 0, art.w, art.h};
        frame.trim = {art.x, art.y};
    }
}

}  // namespace

core::Wearing still_wearing(const core::Wearing& wearing, const std::vector<core::ProjectSlot>& before,
                            const std::vector<core::ProjectSlot>& after) {
    core::Wearing now;
    for (const core::ProjectSlot& slot : after) {
        const core::ProjectSlot* was = counterpart(slot, before, &core::ProjectSlot::looks);
        if (slot.looks.empty() || (was && !wearing.contains(was->name))) continue;
        now[slot.name] = slot.looks.front().name;
        if (!was) continue;
        for (const core::ProjectLook& worn : was->looks)
            if (worn.name == wearing.at(was->name))
                if (const core::ProjectLook* look = counterpart(worn, slot.looks, &core::ProjectLook::parts))
                    now[slot.name] = look->name;
    }
    return now;
}

const SkinArt::Cut& SkinArt::cut_of(const core::Project& project, const core::FrameIndex& frames,
                                    const core::Skin& skin) {
    if (const auto found = cuts_.find(skin.name); found != cuts_.end()) {
        Cut& cut = found->second;
        const auto& sources = cut.plain.sources;
        // With frames of other sizes its pivots and marks are its own too, so any edit may change it.
        if (cut.resized ? cut.plain == project
                        : cut.plain.skins == project.skins &&
                              std::equal(sources.begin(), sources.end(), project.sources.begin(), project.sources.end(),
                                         is_cut_alike)) {
            cut.plain.sources = project.sources;
            return cut;
        }
    }
    core::Notes repeated_at_export;
    const core::Project skinned = core::with_skin(project, skin, repeated_at_export);
    Cut cut{project, skinned, core::FrameIndex{skinned}, has_other_sizes(skinned, frames)};
    return cuts_.insert_or_assign(skin.name, std::move(cut)).first->second;
}

core::Compiled SkinArt::compile(const core::Project& project, const core::FrameIndex& frames, const std::string& clip,
                                const core::Wearing& wearing, const std::string& skin) {
    const auto found = std::find_if(project.skins.begin(), project.skins.end(),
                                    [&](const core::Skin& each) { return each.name == skin; });
    if (found == project.skins.end()) return core::compile_clip(project, frames, clip, wearing);
    const Cut& cut = cut_of(project, frames, *found);
    if (cut.resized) return core::compile_clip(cut.skinned, cut.frames, clip, wearing);
    core::Compiled compiled = core::compile_clip(project, frames, clip, wearing);
    swap_pictures(compiled, cut.frames);
    return compiled;
}

}  // namespace flipsheet::ui
