#pragma once

#include "core/clips/clip_edits.hpp"

namespace flipsheet::ui {

/// A project's sets of facings, for many questions.
class SetIndex {
public:
    SetIndex() = default;
    explicit SetIndex(const core::Project& project);

    /// Null for a clip that is in no set.
    const ClipSet* set_of(const std::string& clip) const;
    std::optional<Facing> facing_of(const std::string& clip) const;
    bool in_one_set(const std::string& a, const std::string& b) const { return set_of(a) && set_of(a) == set_of(b); }
    /// The facings of the clip's set in the project's order, or else the clip alone.
    core::Names facings_with(const std::string& clip) const;
    /// The same for several clips, each once.
    core::Names whole(const core::Names& clips) const;
    /// The first clip of its set, or else itself.
    const std::string& first_with(const std::string& clip) const;
    /// The clip of its set that is nearest to that facing, or else itself.
    const std::string& turned(const std::string& clip, Facing facing) const;

private:
    struct Place {
        std::size_t set = 0;
        Facing facing = Facing::right;
    };
    std::vector<ClipSet> sets_;
    std::vector<core::Names> members_;  ///< Of each set, in the project's order.
    std::unordered_map<std::string, Place> places_;
};

}  // namespace flipsheet::ui
