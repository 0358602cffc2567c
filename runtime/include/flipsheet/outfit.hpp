// What a character wears: a look for any of its slots.
//
//     flipsheet::Outfit outfit{hero};
//     outfit.wear("hair", "ponytail");
//     sheet.draw(hero, outfit, {x, y});
#pragma once

#include <flipsheet/player.hpp>

namespace flipsheet {

/// It has no time of its own, so a look can change mid-clip and many players can share one outfit. A sheet with another
/// atlas, as after a reload, finds the looks by their names. Only the constructors and `wear` allocate.
class Outfit {
public:
    /// Wears nothing. In an atlas of several characters, "hair" then means that character's slot.
    explicit Outfit(Atlas atlas, std::string_view character = {});
    explicit Outfit(const Player& player) : Outfit(player.atlas(), player.character()) {}

    /// Replaces what the slot had; an empty look leaves it bare. An unknown name returns false and changes nothing.
    bool wear(std::string_view slot, std::string_view look);
    /// Empty when the slot is bare.
    std::string_view look(std::string_view slot) const noexcept;

    const Atlas& atlas() const noexcept { return atlas_; }
    /// Moves to another atlas, to wear what is new in it. A look that it lacks is remembered, and does not show.
    void rebind(const Atlas& atlas) noexcept;

    /// Calls `visit(const Frame&)` for `body`, which is one of `atlas.frames()`, and for what is worn with it, back to
    /// front. Each goes on the same pivot. `step` is null for a frame that is drawn by itself.
    template <class Visit>
    void for_each_frame(const Atlas& atlas, const Frame& body, const StepSettings* step, Visit&& visit) const {
        const std::vector<Frame>& frames = atlas.frames();
        const auto index = static_cast<std::size_t>(&body - frames.data());
        for (const bool behind : {true, false}) {
            const auto show = [&](const OutfitSlot* slot, const Look* worn) {
                if (!worn || (step ? slot->is_behind(*step) : slot->behind) != behind) return;
                if (const std::uint32_t frame = worn->frame_for(index); frame != Look::no_frame) visit(frames[frame]);
            };
            if (atlas == atlas_) {
                for (const Choice& choice : choices_) show(choice.slot, choice.look);
            } else {
                for (const OutfitSlot& slot : atlas.slots()) show(&slot, worn_in(slot));
            }
            if (behind) visit(body);
        }
    }

private:
    struct Choice {
        std::string slot_name;
        std::string look_name;
        const OutfitSlot* slot = nullptr;  ///< Both in `atlas_`; null where it lacks them.
        const Look* look = nullptr;
    };

    const OutfitSlot* find_slot(std::string_view name) const noexcept;
    const Look* worn_in(const OutfitSlot& slot) const noexcept;
    void sort() noexcept;

    Atlas atlas_;
    std::string prefix_;
    std::vector<Choice> choices_;  ///< In the order of the atlas's slots.
};

}  // namespace flipsheet
