// What the C interface's pointers point to.
#pragma once

#include <flipsheet/flipsheet.h>
#include <flipsheet/draw.hpp>

/// Also a sheet as `BasicGroup` needs one, with or without pixels.
struct flipsheet_atlas : std::enable_shared_from_this<flipsheet_atlas> {
    std::shared_ptr<flipsheet_atlas> self;  ///< The game's share. Each player has another.
    std::optional<flipsheet::PixelSheet> sheet;
    std::optional<flipsheet::Atlas> without_pixels;
    bool from_memory = true;
    std::vector<std::array<flipsheet::PageImage, FLIPSHEET_PIXELS_KINDS>> pixels;  ///< Those asked for so far.

    const flipsheet::Atlas& atlas() const noexcept { return sheet ? sheet->atlas() : *without_pixels; }
    float reach() const noexcept { return sheet ? sheet->reach() : std::numeric_limits<float>::max(); }
    flipsheet::BasicSheet::Shown shown(const flipsheet::Player& player) const noexcept {
        return sheet ? sheet->shown(player) : flipsheet::BasicSheet::Shown{&player.frame(), &player.step_data()};
    }
};

/// Also a sprite as `BasicGroup` needs one.
struct flipsheet_player {
    mutable flipsheet::Player player;
    flipsheet::Vec2 position{};
    flipsheet::QuadOptions options{};
    bool visible = true;

    std::shared_ptr<const flipsheet_atlas> owner{};
    flipsheet::Passed passed{};
    flipsheet::Passed::iterator next_event{};
    flipsheet_group* group = nullptr;
    flipsheet::Handle handle{};
    std::string still{};                  ///< The name of the frame that it was added with, if any.
    flipsheet::Outfit* outfit = nullptr;  ///< Its group's, or `own_outfit`; null until it wears something.
    std::unique_ptr<flipsheet::Outfit> own_outfit{};

    /// The player, moved to its atlas's latest reload if that has its clip. The group moves one that has no clip.
    flipsheet::Player& current() const noexcept {
        if (player.atlas() != owner->atlas() && !player.clip().empty()) player.rebind(owner->atlas());
        return player;
    }
    /// No step for a still frame, and no frame either when a reload has taken away what was showing.
    flipsheet::BasicSheet::Shown shown() const noexcept {
        if (player.clip().empty()) return {owner->atlas().find_frame(still), nullptr};
        return owner->shown(current());
    }
};

struct flipsheet_group : flipsheet::BasicGroup<flipsheet_atlas, flipsheet_player> {};

namespace flipsheet::c {

template <class T>
const T* item(const std::vector<T>& items, int index) noexcept {
    return index >= 0 && static_cast<std::size_t>(index) < items.size() ? &items[index] : nullptr;
}

/// Leaves the message empty when there is no fault.
void report(flipsheet_error* error, std::string_view message) noexcept;

/// Gives what `make` does or, whatever it throws, null.
template <class Make>
auto or_null(flipsheet_error* error, const Make& make) noexcept -> decltype(make()) {
    try {
        report(error, {});
        return make();
    } catch (const std::bad_alloc&) {
        report(error, "out of memory");
    } catch (const std::exception& fault) {
        report(error, fault.what());
    } catch (...) {
        report(error, "the game's reader threw an exception");
    }
    return nullptr;
}

}  // namespace flipsheet::c
