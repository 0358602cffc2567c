// Many sprites, advanced and drawn together.
//
//     flipsheet::Group group;
//     group.add(sheet, "spark", {x, y});
//     group.advance(dt, [&](flipsheet::Handle sprite, const flipsheet::Event& event) {
//         if (event.kind == flipsheet::Event::Kind::finished) group.remove(sprite);
//     });
//     group.draw({.camera = camera});
#pragma once

#include <flipsheet/sheet.hpp>

#include <array>

namespace flipsheet {

struct Sprite {
    Player player;
    Vec2 position;
    DrawOptions options;
    bool visible = true;
};

/// Names one sprite of one group, and after its removal nothing, ever again. A new handle names nothing.
class Handle {
public:
    bool operator==(const Handle&) const = default;

private:
    friend class Group;
    std::uint64_t serial_ = 0;
    std::size_t slot_ = 0;
};

struct GroupView {
    Vec2 camera;             ///< The point of the world at the top-left corner. It is snapped to a pixel.
    bool sort_by_y = false;  ///< Within a layer, lower sprites are in front. Otherwise the later added are.
};

/// Only `add` throws or allocates. Sprites follow their sheet's reloads, keeping their clip and time.
class Group {
public:
    /// The sheet must stay where it is for as long as the sprite lives. Throws `Error` when it has no such clip.
    Handle add(const Sheet& sheet, std::string_view clip, Vec2 position, const DrawOptions& options = {},
               int layer = 0);
    Handle add(const Sheet&&, std::string_view, Vec2, const DrawOptions& = {}, int = 0) = delete;
    /// Returns false when the handle names nothing.
    bool remove(Handle handle) noexcept;
    /// Higher layers are drawn over lower ones. Returns false when the handle names nothing.
    bool set_layer(Handle handle, int layer) noexcept;
    void clear() noexcept;
    std::size_t size() const noexcept { return used_ - free_.size(); }

    /// Null when the handle names nothing. The pointer is good until that sprite is removed.
    Sprite* find(Handle handle) noexcept { return holds(handle) ? &*slot(handle.slot_).sprite : nullptr; }
    const Sprite* find(Handle handle) const noexcept { return holds(handle) ? &*slot(handle.slot_).sprite : nullptr; }

    /// Calls `visit(Handle, Sprite&)` for each sprite. It may add and remove sprites; those added are not visited.
    template <class Visit>
    void for_each(Visit&& visit) {
        const std::uint64_t newest = newest_;
        for (std::size_t i = 0; i < used_; ++i)
            if (Slot& at = slot(i); at.sprite && at.handle.serial_ <= newest) visit(Handle{at.handle}, *at.sprite);
    }

    /// Advances every sprite, and calls `on_event(Handle, const Event&)` for what each passed. That may add and
    /// remove sprites: one added starts with the next `advance`, and one removed gives no more events.
    template <class Rep, class Period, class OnEvent>
    void advance(std::chrono::duration<Rep, Period> dt, OnEvent&& on_event) {
        const Time time = to_time(dt);
        for_each([&](Handle handle, Sprite& sprite) {
            const Atlas& newest = slot(handle.slot_).sheet->atlas();
            if (sprite.player.atlas() != newest) sprite.player.rebind(newest);
            for (const Event& event : sprite.player.advance(time)) {
                on_event(Handle{handle}, event);
                if (!holds(handle)) break;
            }
        });
    }
    template <class Rep, class Period>
    void advance(std::chrono::duration<Rep, Period> dt) noexcept {
        advance(dt, [](Handle, const Event&) {});
    }

    /// Draws every visible sprite, and returns how many draw calls that took. Neighbours in the order that share a
    /// page, blend mode and filter take one call, except on the software renderer, whose geometry is not exact.
    std::size_t draw(const GroupView& view = {}) noexcept;

private:
    struct Slot {
        Handle handle;
        const Sheet* sheet = nullptr;
        int layer = 0;
        std::optional<Sprite> sprite;
    };
    struct Rank {
        int layer = 0;
        float y = 0;
        Handle handle;
    };
    static constexpr std::size_t block_size = 64;

    Slot& slot(std::size_t index) const noexcept { return (*blocks_[index / block_size])[index % block_size]; }
    bool holds(Handle handle) const noexcept {
        return handle.slot_ < used_ && handle.serial_ != 0 && slot(handle.slot_).handle == handle;
    }
    void grow();
    void sort(bool by_y) noexcept;

    std::vector<std::unique_ptr<std::array<Slot, block_size>>> blocks_;  ///< So that a sprite never moves.
    std::size_t used_ = 0;
    std::uint64_t newest_ = 0;
    std::vector<std::size_t> free_;
    std::vector<Rank> order_;     ///< As last drawn, which is mostly right for the next time. May hold stale handles.
    bool in_layer_order_ = true;  ///< Whether `order_` is whole and right for drawing by layer alone.
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace flipsheet
