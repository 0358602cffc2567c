// What the preview wears: looks, and a skin.
#pragma once

#include "core/compile/compile.hpp"

namespace flipsheet::ui {

/// What to wear once the slots have changed. A slot or a look that was renamed stays on, and a new slot or one that has
/// lost its look wears its first.
core::Wearing still_wearing(const core::Wearing& wearing, const std::vector<core::ProjectSlot>& before,
                            const std::vector<core::ProjectSlot>& after);

/// Keeps the art of skins, which is not in the project, so that an edit does not read it from the disk again.
class SkinArt {
public:
    /// `compile_clip` on a skin's art, or on the project's own when it has no such skin. Throws `Error`.
    core::Compiled compile(const core::Project& project, const core::FrameIndex& frames, const std::string& clip,
                           const core::Wearing& wearing, const std::string& skin);
    /// Whether the skin, as it was last compiled, has frames of other sizes than the project's.
    bool is_resized(const std::string& skin) const { return cuts_.contains(skin) && cuts_.at(skin).resized; }
    void forget() { cuts_.clear(); }

private:
    struct Cut {
        core::Project plain;
        core::Project skinned;
        core::FrameIndex frames;
        bool resized = false;
    };
    const Cut& cut_of(const core::Project& project, const core::FrameIndex& frames, const core::Skin& skin);

    std::map<std::string, Cut> cuts_;
};

}  // namespace flipsheet::ui
