// Sets of facings. They are worked out from the clips' names each time, unless a clip's `member` overrules its name.
#pragma once

#include "core/project/project.hpp"

namespace flipsheet::core {

/// What a name says: `walk_up_left`, `Walk NW` and `walkUpLeft` are the set `walk` or `Walk`, facing up and left.
std::optional<Membership> membership_by_name(std::string_view clip);

/// Those of two facings or more, in the order of their first clips.
std::vector<ClipSet> find_sets(const Project& project);

struct SetPlace {
    ClipSet set;
    Facing facing = Facing::right;
};
/// Nothing for a clip that is in no set.
std::optional<SetPlace> set_of(const Project& project, std::string_view clip);

/// The same facing, flipped from left to right.
Facing mirrored(Facing facing);

}  // namespace flipsheet::core
