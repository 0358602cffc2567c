// Sets, slots and characters: checking them, and laying them out for players.
#include "atlas_state.hpp"

#include "runtime/base/decode.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet::detail {
namespace {

void lay_out_set(AtlasState& state, const ClipSet& set) {
    const auto refuse = [&](const std::string& why) { throw Error({}, "set " + in_quotes(set.name), why); };
    const std::string text = in_quotes(set.name);
    Turns turns{.fingerprint = hash_bytes(text.data(), text.size())};
    std::array<unsigned, heading_count> nearest{};
    nearest.fill(~0U);
    for (unsigned facing = 0; facing < facing_count; ++facing) {
        if (set.clips[facing].empty()) continue;
        const auto clip = state.clip_names.find(set.clips[facing]);
        if (!clip || *clip >= state.schedules.size()) return refuse(in_quotes(set.clips[facing]) + " is no clip");
        if (state.set_of[*clip] == no_index) state.set_of[*clip] = static_cast<std::uint32_t>(state.turns.size());
        for (unsigned heading = 0; heading < heading_count; ++heading)
            if (const unsigned away = away_from(heading, 2 * facing); away < nearest[heading]) {
                nearest[heading] = away;
                turns.sides[heading] = {static_cast<std::uint32_t>(*clip), static_cast<Facing>(facing)};
            }
    }
    if (nearest[0] == ~0U) refuse("it has no clips");
    state.turns.push_back(turns);
}

void check_slot(const OutfitSlot& slot, std::size_t frame_count) {
    const auto refuse = [&](const std::string& why) { throw Error({}, "slot " + in_quotes(slot.name), why); };
    NameIndex names(slot.looks.size());
    for (const Look& look : slot.looks) {
        if (look.name.empty()) refuse("one of its looks has no name");
        if (!names.add(look.name)) refuse("two of its looks are named " + in_quotes(look.name));
        for (const std::uint32_t frame : look.frames)
            if (frame != Look::no_frame && frame >= frame_count)
                refuse("its look " + in_quotes(look.name) + " names no frame");
    }
}

void sort_into_characters(AtlasState& state) {
    const NameIndex names = index_names(state.data.characters, "characters", std::identity{});
    state.character_of.assign(state.schedules.size() + state.turns.size(), no_index);
    state.characters.resize(state.data.characters.size());
    for (std::uint32_t i = 0; i < state.character_of.size(); ++i) {
        const std::string_view name = state.name_of(i);
        const std::size_t slash = name.find('/');
        if (const auto owner = slash == name.npos ? std::nullopt : names.find(name.substr(0, slash))) {
            state.character_of[i] = static_cast<std::uint32_t>(*owner);
            state.characters[*owner].playables.push_back(i);
        }
    }
    for (Character& character : state.characters) {
        character.names = NameIndex(character.playables.size());
        for (const std::uint32_t i : character.playables) character.names.add(state.short_name_of(i));
    }
}

}  // namespace

void lay_out_characters(AtlasState& state) {
    const AtlasData& data = state.data;
    index_names(data.sets, "sets");
    index_names(data.slots, "slots");
    if (!data.sets.empty()) state.set_of.assign(data.clips.size(), no_index);
    for (const ClipSet& set : data.sets) lay_out_set(state, set);
    for (const ClipSet& set : data.sets) state.clip_names.add(set.name);
    for (const OutfitSlot& slot : data.slots) check_slot(slot, data.frames.size());
    if (!data.characters.empty()) sort_into_characters(state);
}

std::uint32_t AtlasState::find_playable(std::string_view name, std::uint32_t beside) const noexcept {
    if (const auto found = clip_names.find(name)) return static_cast<std::uint32_t>(*found);
    if (beside >= character_of.size() || character_of[beside] == no_index) return no_index;
    const Character& own = characters[character_of[beside]];
    const auto found = own.names.find(name);
    return found ? own.playables[*found] : no_index;
}

}  // namespace flipsheet::detail
