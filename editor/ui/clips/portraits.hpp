#pragma once

#include "ui/model/session.hpp"

namespace flipsheet::ui {

/// Small pictures for lists, of clips and looks as the preview would show them. Each is made when it is first asked
/// for.
class Portraits {
public:
    explicit Portraits(Session& session) : session_(&session) {}

    /// Its first step that has art, in what the preview wears.
    core::Picture of_clip(const core::ProjectClip& clip);
    /// A look by itself, in the first clip that it covers. Those that face down come first.
    core::Picture of_look(const std::string& slot, const std::string& look);
    /// The bare body; an empty name is the project's own art.
    core::Picture of_skin(const std::string& skin);

private:
    /// Forgets the pictures that may be out of date.
    void follow_project();
    /// Nothing when it cannot be compiled.
    std::optional<core::Compiled> compiled(const core::ProjectClip& clip, const core::Wearing& wearing,
                                           const std::string& skin);
    std::vector<const core::ProjectClip*> clips_facing_us() const;

    Session* session_;
    std::uint64_t revision_ = 0;
    std::uint64_t reel_revision_ = 0;
    std::vector<core::ProjectSlot> slots_;
    std::vector<core::Skin> skins_;
    std::vector<std::pair<std::chrono::steady_clock::time_point, core::Slicing>> cuts_;
    std::pair<core::Wearing, std::string> worn_;
    std::map<std::string, core::Picture> of_frames_;
    std::map<std::pair<std::string, std::string>, core::Picture> of_looks_;  ///< A skin has no slot.
};

}  // namespace flipsheet::ui
