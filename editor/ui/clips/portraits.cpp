#include "ui/clips/portraits.hpp"

#include "core/compile/dress.hpp"
#include "core/project/look_art.hpp"

#include <algorithm>

namespace flipsheet::ui {

void Portraits::follow_project() {
    if (!became(reel_revision_, session_->reel_revision())) return;
    const bool edited = became(revision_, session_->document().revision());
    const bool dressed = became(worn_, {session_->view().wearing, session_->view().skin});
    const core::Project& project = session_->project();
    decltype(cuts_) cuts;
    for (const auto& source : project.sources) cuts.emplace_back(source->read_at, source->slicing);
    // With neither, it is a skin's files that have changed.
    if ((!edited && !dressed) || cuts != cuts_ || project.slots != slots_ || project.skins != skins_) {
        std::tie(cuts_, slots_, skins_) = std::tie(cuts, project.slots, project.skins);
        of_looks_.clear();
        of_frames_.clear();
    }
    if (dressed) of_frames_.clear();
}

std::optional<core::Compiled> Portraits::compiled(const core::ProjectClip& clip, const core::Wearing& wearing,
                                                  const std::string& skin) {
    auto made = attempt([&] {
        return session_->skin_art().compile(session_->project(), session_->frames(), clip.name, wearing, skin);
    });
    return made ? std::optional{std::move(*made)} : std::nullopt;
}

std::vector<const core::ProjectClip*> Portraits::clips_facing_us() const {
    std::vector<const core::ProjectClip*> clips;
    for (const auto& clip : session_->project().clips) clips.push_back(&*clip);
    std::stable_partition(clips.begin(), clips.end(), [this](const core::ProjectClip* clip) {
        return session_->sets().facing_of(clip->name) == Facing::down;
    });
    return clips;
}

core::Picture Portraits::of_clip(const core::ProjectClip& clip) {
    const auto& steps = core::content_of(session_->project(), clip).steps;
    const auto shown = std::find_if(steps.begin(), steps.end(), [this](const core::ProjectStep& step) {
        const core::FrameRef frame = session_->frames().find(step.frame);
        return frame && !frame->picture.blank();
    });
    if (shown == steps.end()) return {};
    const ViewOptions& view = session_->view();
    if (view.wearing.empty() && view.skin.empty()) {
        const core::Picture& picture = session_->frames().find(shown->frame)->picture;
        return clip.mirror_of.empty() ? picture : core::mirrored(picture);
    }
    follow_project();
    std::string key = shown->frame + (clip.mirror_of.empty() ? '>' : '<');
    for (const NamedMark& slot : shown->behind) key += slot.name + '\n';
    const auto [entry, added] = of_frames_.try_emplace(key);
    if (auto made = added ? compiled(clip, view.wearing, view.skin) : std::nullopt) {
        Clip only = made->data.clips.at(0);
        only.steps = {only.steps.at(static_cast<std::size_t>(shown - steps.begin()))};
        made->data.clips = {only};
        const core::Compiled flat = core::flattened(std::move(*made));
        entry->second = flat.pictures[flat.data.clips[0].steps[0].frame];
    }
    return entry->second;
}

core::Picture Portraits::of_look(const std::string& slot, const std::string& look) {
    follow_project();
    const auto [entry, added] = of_looks_.try_emplace({slot, look});
    if (!added) return entry->second;
    core::Picture& best = entry->second;
    std::vector<const core::LookPart*> parts;
    core::each_look_part(session_->project(), [&](const auto& in_slot, const auto& in_look, const auto& part) {
        if (in_slot.name == slot && in_look.name == look) parts.push_back(&part);
    });
    for (const core::ProjectClip* clip : clips_facing_us()) {
        for (const core::ProjectStep& step : clip->steps) {
            const core::FrameRef body = session_->frames().find(step.frame);
            for (const core::LookPart* part : parts) {
                if (!body || body.source->id != part->source) continue;
                const auto picture = core::look_picture(*part, *body.source, *body.frame);
                if (picture && core::area(picture->art) > core::area(best.art)) best = *picture;
            }
        }
        if (!best.blank()) break;
    }
    return best;
}

core::Picture Portraits::of_skin(const std::string& skin) {
    follow_project();
    const auto [entry, added] = of_looks_.try_emplace({{}, skin});
    if (!added || session_->project().clips.empty()) return entry->second;
    if (const auto made = compiled(*clips_facing_us().front(), {}, skin))
        entry->second = made->pictures[made->data.clips[0].steps[0].frame];
    return entry->second;
}

}  // namespace flipsheet::ui
