#pragma once

#include "name_index.hpp"

#include <flipsheet/passed.hpp>
#include "runtime/base/text.hpp"

#include <algorithm>
#include <functional>

namespace flipsheet::detail {

inline constexpr std::uint32_t no_index = ~std::uint32_t{0};

/// A heading is a sixteenth of the circle. Whichever facings a set has, one of them is the nearest to all of it.
inline constexpr unsigned heading_count = 16;

/// How far the middle of a heading is from the start of another, in halves of one.
inline unsigned away_from(unsigned heading, unsigned boundary) noexcept {
    const unsigned clockwise = (2 * (heading - boundary) + 1) % (2 * heading_count);
    return std::min(clockwise, 2 * heading_count - clockwise);
}

/// A set, laid out for turning.
struct Turns {
    struct Side {
        std::uint32_t clip = 0;
        Facing facing = Facing::down;
    };
    std::array<Side, heading_count> sides{};  ///< By heading.
    std::uint64_t fingerprint = 0;
};

struct Character {
    std::vector<std::uint32_t> playables;
    NameIndex names;  ///< Theirs, without the character's.
};

/// What copies of an atlas share. Its parts point into one another, so it is built in place.
struct AtlasState {
    AtlasData data;
    std::vector<Schedule> schedules;  ///< One for each clip.
    NameIndex frame_names;
    NameIndex clip_names;               ///< Of the playables, which are the clips and then the sets.
    std::vector<Turns> turns;           ///< One for each set.
    std::vector<std::uint32_t> set_of;  ///< Each clip's first set. Empty without sets.
    std::vector<Character> characters;
    std::vector<std::uint32_t> character_of;  ///< Each playable's. Empty without characters.

    std::string_view name_of(std::uint32_t playable) const noexcept {
        return playable < schedules.size() ? data.clips[playable].name : data.sets[playable - schedules.size()].name;
    }
    std::string_view owner_of(std::uint32_t playable) const noexcept {
        if (playable >= character_of.size() || character_of[playable] == no_index) return {};
        return data.characters[character_of[playable]];
    }
    std::string_view short_name_of(std::uint32_t playable) const noexcept {
        const std::size_t owner = owner_of(playable).size();
        return name_of(playable).substr(owner == 0 ? 0 : owner + 1);
    }
    /// By its whole name, or by its short one if it is of the same character as `beside`. Otherwise `no_index`.
    std::uint32_t find_playable(std::string_view name, std::uint32_t beside = no_index) const noexcept;
};

/// Throws `Error` when two have one name. It leaves room for `spare` more.
template <class Item, class NameOf = std::string Item::*>
NameIndex index_names(const std::vector<Item>& items, const std::string& kind, NameOf name_of = &Item::name,
                      std::size_t spare = 0) {
    NameIndex names(items.size() + spare);
    for (const Item& item : items)
        if (const std::string& name = std::invoke(name_of, item); !names.add(name))
            throw Error(std::string{"two "} + kind + " are named " + in_quotes(name));
    return names;
}

/// Checks the sets, slots and characters, and fills in what belongs to them. The clips come first.
void lay_out_characters(AtlasState& state);

/// The schedule of a player that has no clip yet: one blank step, for ever.
const Schedule& blank_schedule();
/// The walk of an update that goes back from `cursor` to `time`, since the start of its clip.
Walk walk_backwards(const Cursor& cursor, Time time, bool entered) noexcept;

/// Fills in all but `then` and `ring`.
void lay_out(Schedule& schedule, const Clip& clip, const std::vector<Frame>& frames);
/// Sets `ring` on one clip of each "then" chain that leads back to itself.
void measure_rings(std::vector<Schedule>& schedules);

}  // namespace flipsheet::detail
