// Many sprites, advanced together and turned into quads in order. It needs no renderer.
#pragma once

#include <flipsheet/detail/rank.hpp>

namespace flipsheet {

struct QuadSprite {
    Player player;
    Vec2 position;
    QuadOptions options;
    bool visible = true;
};

/// Names one sprite of one group, and after its removal nothing, ever again. A new handle names nothing.
class Handle {
public:
    bool operator==(const Handle&) const = default;

private:
    template <class, class>
    friend class BasicGroup;
    std::uint64_t serial_ = 0;
    std::size_t slot_ = 0;
};

/// Only `add` and `outfit` throw or allocate. Sprites follow their sheet's reloads, keeping their clip and time, or
/// their frame.
template <class SheetType, class SpriteType = QuadSprite>
class BasicGroup {
public:
    using Options = decltype(SpriteType::options);

    /// The sheet must stay where it is for as long as the sprite lives. Throws `Error` when it has no such clip.
    Handle add(const SheetType& sheet, std::string_view clip, Vec2 position, const Options& options = {},
               int layer = 0) {
        return insert(sheet, {Player{sheet.atlas(), clip}, position, options}, layer, no_frame);
    }
    /// Adds one of `sheet.atlas().frames()`, as for a tile. It shows until the sprite's player is given a clip.
    Handle add(const SheetType& sheet, std::size_t frame, Vec2 position, const Options& options = {}, int layer = 0) {
        detail::check_frame_index(sheet.atlas(), frame);
        return insert(sheet, {Player{sheet.atlas()}, position, options}, layer, static_cast<std::uint32_t>(frame));
    }
    template <class What>
    Handle add(const SheetType&&, const What&, Vec2, const Options& = {}, int = 0) = delete;

    /// Returns false when the handle names nothing.
    bool remove(Handle handle) noexcept {
        if (!holds(handle)) return false;
        if (slot(handle.slot_).dressed) outfits_[handle.slot_].reset();
        slot(handle.slot_) = {};
        free_.push_back(handle.slot_);
        order_stale_ = true;
        return true;
    }
    /// Higher layers are drawn over lower ones. Returns false when the handle names nothing.
    bool set_layer(Handle handle, int layer) noexcept {
        if (!holds(handle)) return false;
        if (std::exchange(slot(handle.slot_).layer, layer) != layer) order_stale_ = true;
        return true;
    }
    /// Makes a sprite show a frame. Returns false when the handle names nothing or its sheet has no such frame.
    bool set_frame(Handle handle, std::size_t frame) noexcept {
        if (!holds(handle) || frame >= slot(handle.slot_).sheet->atlas().frames().size()) return false;
        Slot& at = slot(handle.slot_);
        at.sprite->player = Player{at.sheet->atlas()};
        at.frame = static_cast<std::uint32_t>(frame);
        return true;
    }
    void clear() noexcept {
        for (std::size_t i = used_; i-- > 0;) remove(handle_of(i));
    }
    std::size_t size() const noexcept { return used_ - free_.size(); }

    /// Null when the handle names nothing. The pointer is good until that sprite is removed.
    SpriteType* find(Handle handle) noexcept { return holds(handle) ? &*slot(handle.slot_).sprite : nullptr; }
    const SpriteType* find(Handle handle) const noexcept {
        return holds(handle) ? &*slot(handle.slot_).sprite : nullptr;
    }

    /// What a sprite wears, which at first is nothing. The pointer is as `find`'s.
    Outfit* outfit(Handle handle) {
        if (!holds(handle)) return nullptr;
        Slot& at = slot(handle.slot_);
        if (!at.dressed) {
            if (outfits_.size() <= handle.slot_) outfits_.resize(used_);
            outfits_[handle.slot_] = std::make_unique<Outfit>(at.sprite->player);
            at.dressed = true;
        }
        outfits_[handle.slot_]->rebind(at.sheet->atlas());
        return outfits_[handle.slot_].get();
    }

    /// Calls `visit(Handle, Sprite&)` for each sprite. It may add and remove sprites; those added are not visited.
    template <class Visit>
    void for_each(Visit&& visit) {
        const std::uint64_t newest = newest_;
        for (std::size_t i = 0; i < used_; ++i)
            if (Slot& at = slot(i); at.serial != 0 && at.serial <= newest) visit(handle_of(i), *at.sprite);
    }

    /// Advances every sprite, and calls `on_event(Handle, const Event&)` for what each passed. That may add and
    /// remove sprites: one added starts with the next `advance`, and one removed gives no more events.
    template <class Rep, class Period, class OnEvent>
    void advance(std::chrono::duration<Rep, Period> dt, OnEvent&& on_event) {
        for_each_playing([&, time = to_time(dt)](Handle handle, Player& player) {
            for (const Event& event : player.advance(time)) {
                on_event(Handle{handle}, event);
                if (!holds(handle)) break;
            }
        });
    }
    template <class Rep, class Period>
    void advance(std::chrono::duration<Rep, Period> dt) noexcept {
        for_each_playing([time = to_time(dt)](Handle, Player& player) { player.advance(time); });
    }

    /// Calls `emit(const Sheet&, const Quad&)` for all that the view shows, back to front, in the screen's pixels.
    /// It must not change the group.
    template <class Emit>
    void quads(const GroupView& view, Emit&& emit) {
        emit_all(view, false, emit);
    }

protected:
    /// `whole` is the lens's.
    template <class Emit>
    void emit_all(const GroupView& view, bool whole, Emit&& emit) {
        if (!(view.zoom > 0)) return;
        detail::Lens lens{view};
        lens.whole = whole;
        const Vec2 half = lens.bounded ? view.size * (0.5F / view.zoom) : Vec2{own_size, own_size};
        const Window window{lens.bounded ? view.camera + half : Vec2{}, half + Vec2{1, 1} * (2 + 1 / view.zoom)};
        update_order(window, view.sort_by_y);
        for (const detail::Rank& rank : order_) {
            Slot& at = slot(rank.slot);
            const SpriteType& sprite = *at.sprite;
            const auto [frame, offset] = picture_of(at);
            const auto with_sheet = [&emit, &sheet = *at.sheet](const Quad& quad) { emit(sheet, quad); };
            const bool additive = sprite.player.clip_data().additive;
            bool seen = frame && sprite.visible;
            if (seen && at.dressed) [[unlikely]] {
                const auto copy = with_sheet;
                seen = emit_worn(rank.slot, *frame, detail::Lens{lens}, detail::sink_of(copy));
            } else if (seen) [[likely]] {
                seen = detail::emit_frame(*frame, offset, sprite.position, sprite.options, lens, with_sheet, additive);
            }
            if (!seen && !close_to(window, at)) {
                at.listed = false;
                order_stale_ = true;
            }
        }
    }

private:
    static constexpr std::size_t block_size = 64;
    static constexpr std::uint32_t no_frame = (1U << 30) - 1;

    struct Slot {
        std::uint64_t serial = 0;  ///< Zero when free.
        const SheetType* sheet = nullptr;
        int layer = 0;
        std::uint32_t frame : 30 = no_frame;  ///< In the atlas of the sprite's player.
        std::uint32_t listed : 1 = false;     ///< Whether it has a rank in `order_`.
        std::uint32_t dressed : 1 = false;    ///< Whether it has one of `outfits_`.
        std::optional<SpriteType> sprite;
    };
    /// The part of the world that is on the screen, and what snapping may bring onto it.
    struct Window {
        Vec2 centre;
        Vec2 half;
    };

    Slot& slot(std::size_t index) const noexcept { return (*blocks_[index / block_size])[index % block_size]; }
    Handle handle_of(std::size_t index) const noexcept {
        Handle handle;
        handle.serial_ = slot(index).serial;
        handle.slot_ = index;
        return handle;
    }
    bool holds(Handle handle) const noexcept {
        return handle.slot_ < used_ && handle.serial_ != 0 && slot(handle.slot_).serial == handle.serial_;
    }
    static bool still(const Slot& at) noexcept { return at.frame != no_frame && at.sprite->player.clip().empty(); }

    template <class Play>
    void for_each_playing(const Play& play) {
        for_each([&](Handle handle, SpriteType& sprite) {
            const Slot& at = slot(handle.slot_);
            if (still(at)) return;
            if (sprite.player.atlas() != at.sheet->atlas()) sprite.player.rebind(at.sheet->atlas());
            play(handle, sprite.player);
        });
    }

    Handle insert(const SheetType& sheet, SpriteType sprite, int layer, std::uint32_t frame) {
        if (free_.empty()) {
            // One more free slot, and the room that `remove` and `quads` need for it.
            if (used_ == blocks_.size() * block_size)
                blocks_.push_back(std::make_unique<std::array<Slot, block_size>>());
            if (free_.capacity() <= used_) free_.reserve(2 * used_ + block_size);
            order_.reserve(free_.capacity());
            free_.push_back(used_++);
        }
        const std::size_t index = free_.back();
        free_.pop_back();
        slot(index) = {newest_ = detail::next_serial(), &sheet, layer, frame, false, false, std::move(sprite)};
        return handle_of(index);
    }

    static std::pair<const Frame*, Vec2> picture_of(Slot& at) noexcept {
        Player& player = at.sprite->player;
        if (!still(at)) [[likely]] {
            if (player.atlas() == at.sheet->atlas()) [[likely]]
                return {&player.frame(), player.step_data().offset};
            const auto [frame, step] = at.sheet->shown(player);
            return {frame, step ? step->offset : Vec2{}};
        }
        // After a reload the frame is found again by its name. While there is none of that name, nothing shows.
        if (const Atlas& newest = at.sheet->atlas(); player.atlas() != newest) {
            const std::vector<Frame>& frames = player.atlas().frames();
            const auto index = at.frame < frames.size() ? newest.frame_index(frames[at.frame].name) : std::nullopt;
            if (!index) return {};
            at.frame = static_cast<std::uint32_t>(*index);
            player.rebind(newest);
        }
        const std::vector<Frame>& frames = player.atlas().frames();
        return {at.frame < frames.size() ? &frames[at.frame] : nullptr, {}};
    }

    bool emit_worn(std::size_t index, const Frame& body, const detail::Lens& lens, detail::QuadSink sink) {
        const Slot& at = slot(index);
        const SpriteType& sprite = *at.sprite;
        const Step* step = still(at) ? nullptr : at.sheet->shown(sprite.player).step;
        if (step && sprite.player.clip().empty()) return false;  // Its blank frame is not one of the atlas's.
        Outfit& worn = *outfits_[index];
        worn.rebind(at.sheet->atlas());
        return detail::emit_dressed(worn.atlas(), worn, body, step, sprite.position,
                                    detail::with_blend(sprite.options, sprite.player.clip_data().additive), lens, sink);
    }

    /// A quick test that looks at no frame, and errs towards yes.
    static bool close_to(const Window& window, const Slot& at) noexcept {
        const Options& options = at.sprite->options;
        const Vec2 away = at.sprite->position - window.centre;
        const float reach = at.sheet->reach() * std::abs(options.scale) *
                            std::max(std::abs(options.stretch.x), std::abs(options.stretch.y));
        return std::max(std::abs(away.x) - window.half.x, std::abs(away.y) - window.half.y) <= reach ||
               detail::resized(options);
    }

    /// Brings `order_` to the sprites near the window, sorted. Only those are ever sorted, or looked at closely.
    void update_order(const Window& window, bool by_y) noexcept {
        // A position that is not a number would break the order that std::sort relies on.
        const auto rank_of = [&](const Slot& at, std::size_t index) {
            const float y = at.sprite->position.y;
            return detail::Rank{at.layer, by_y && !std::isnan(y) ? y : 0, at.serial, index};
        };
        bool changed = std::exchange(order_stale_, by_y) || by_y;
        if (changed) {
            std::size_t kept = 0;
            for (const detail::Rank& rank : order_)
                if (const Slot& at = slot(rank.slot); at.serial == rank.serial && at.listed)
                    order_[kept++] = rank_of(at, rank.slot);
            order_.resize(kept);
        }
        if (order_.size() != size())
            for (std::size_t first = 0; first < used_; first += block_size)
                for (std::size_t i = first; Slot & at : *blocks_[first / block_size]) {
                    if (at.sheet && close_to(window, at) && !at.listed) {
                        at.listed = changed = true;
                        order_.push_back(rank_of(at, i));
                    }
                    ++i;
                }
        if (changed) detail::sort_ranks(order_);
    }

    std::vector<std::unique_ptr<std::array<Slot, block_size>>> blocks_;  ///< So that a sprite never moves.
    std::vector<std::unique_ptr<Outfit>> outfits_;  ///< By slot, and apart, since advancing does not need them.
    std::size_t used_ = 0;
    std::uint64_t newest_ = 0;
    std::vector<std::size_t> free_;
    std::vector<detail::Rank> order_;  ///< As last drawn, which is mostly right for the next time.
    bool order_stale_ = false;         ///< Whether it needs going through before it serves to draw by layer alone.
};

}  // namespace flipsheet
