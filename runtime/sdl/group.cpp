#include <flipsheet/group.hpp>

#include "quad.hpp"

#include <atomic>
#include <tuple>

namespace flipsheet {
namespace {

/// Shared by all groups, so that one group's handle names nothing in another.
std::atomic<std::uint64_t> last_serial{0};

/// What the sprites of one geometry call have in common.
struct BatchKey {
    SDL_Texture* texture = nullptr;
    SDL_BlendMode blend = SDL_BLENDMODE_BLEND;
    Filter filter = Filter::nearest;
    bool operator==(const BatchKey&) const = default;
};

void write_corners(SDL_Vertex* out, const Quad& quad, const Rect& stored, Size page, SDL_Color color) noexcept {
    const float left = static_cast<float>(stored.x) / static_cast<float>(page.w);
    const float right = static_cast<float>(stored.right()) / static_cast<float>(page.w);
    const float top = static_cast<float>(stored.y) / static_cast<float>(page.h);
    const float bottom = static_cast<float>(stored.bottom()) / static_cast<float>(page.h);
    const auto corner = [&](Vec2 at, float u, float v) { *out++ = {{at.x, at.y}, color, {u, v}}; };
    corner(quad.corner, left, top);
    corner(quad.corner + quad.top, right, top);
    corner(quad.corner + quad.top + quad.left, right, bottom);
    corner(quad.corner + quad.left, left, bottom);
}

}  // namespace

Handle Group::add(const Sheet& sheet, std::string_view clip, Vec2 position, const DrawOptions& options, int layer) {
    Sprite sprite{Player{sheet.atlas(), clip}, position, options};
    if (free_.empty()) grow();
    if (order_.size() > 2 * used_) std::erase_if(order_, [&](const Rank& rank) { return !holds(rank.handle); });
    Handle handle;
    handle.serial_ = newest_ = ++last_serial;
    handle.slot_ = free_.back();
    order_.push_back({.handle = handle});
    free_.pop_back();
    slot(handle.slot_) = {handle, &sheet, layer, std::move(sprite)};
    in_layer_order_ = false;
    return handle;
}

// Makes one more free slot, and the room that `remove` and `draw` need for it.
void Group::grow() {
    if (used_ == blocks_.size() * block_size) blocks_.push_back(std::make_unique<std::array<Slot, block_size>>());
    if (free_.capacity() <= used_) free_.reserve(2 * used_ + block_size);
    vertices_.resize(4 * (used_ + 1));
    const int first = static_cast<int>(4 * used_);
    indices_.insert(indices_.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    free_.push_back(used_++);
}

bool Group::remove(Handle handle) noexcept {
    if (!holds(handle)) return false;
    slot(handle.slot_) = {};
    free_.push_back(handle.slot_);
    in_layer_order_ = false;
    return true;
}

bool Group::set_layer(Handle handle, int layer) noexcept {
    if (!holds(handle)) return false;
    if (std::exchange(slot(handle.slot_).layer, layer) != layer) in_layer_order_ = false;
    return true;
}

void Group::clear() noexcept {
    for (std::size_t i = used_; i-- > 0;) remove(slot(i).handle);
    order_.clear();
}

void Group::sort(bool by_y) noexcept {
    const auto before = [](const Rank& a, const Rank& b) {
        return std::tie(a.layer, a.y, a.handle.serial_) < std::tie(b.layer, b.y, b.handle.serial_);
    };
    std::size_t kept = 0;
    bool sorted = true;
    for (const Rank& rank : order_) {
        const Sprite* sprite = find(rank.handle);
        if (!sprite) continue;
        // A position that is not a number would break the order that std::sort relies on.
        const float y = by_y && !std::isnan(sprite->position.y) ? sprite->position.y : 0;
        order_[kept] = {slot(rank.handle.slot_).layer, y, rank.handle};
        sorted = sorted && (kept == 0 || before(order_[kept - 1], order_[kept]));
        ++kept;
    }
    order_.resize(kept);
    if (!sorted) std::sort(order_.begin(), order_.end(), before);
    in_layer_order_ = !by_y;
}

std::size_t Group::draw(const GroupView& view) noexcept {
    if (view.sort_by_y || !in_layer_order_) sort(view.sort_by_y);
    const Vec2 camera{std::floor(view.camera.x + 0.5F), std::floor(view.camera.y + 0.5F)};
    std::size_t calls = 0;
    BatchKey batch;
    SDL_Renderer* renderer = nullptr;
    int quads = 0;
    const auto submit = [&] {
        if (quads == 0) return;
        prepare_texture(batch.texture, {255, 255, 255, 255}, batch.blend, batch.filter);
        SDL_RenderGeometry(renderer, batch.texture, vertices_.data(), 4 * quads, indices_.data(), 6 * quads);
        quads = 0;
        ++calls;
    };
    for (const Rank& rank : order_) {
        const Slot& at = slot(rank.handle.slot_);
        const Sprite& sprite = *at.sprite;
        const Sheet& sheet = *at.sheet;
        const auto [frame, step] = sheet.shown(sprite.player);
        if (!sprite.visible || !frame || frame->rect.empty()) continue;
        if (sheet.software_) {
            sheet.draw(*frame, step->offset, sprite.position - camera, sprite.options);
            ++calls;
            continue;
        }
        const Sheet::PageTexture& page = sheet.pages_[frame->page];
        if (const BatchKey key{page.texture.get(), sprite.options.blend, sprite.options.filter}; key != batch) {
            submit();
            batch = key;
            renderer = sheet.renderer_;
        }
        const Quad quad = place_quad(*frame, {*frame, step->offset, sprite.position - camera, sprite.options});
        write_corners(&vertices_[4 * quads++], quad, stored_rect(*frame), page.size, modulation(sprite.options));
    }
    submit();
    return calls;
}

}  // namespace flipsheet
