#include "core/pack/blocks.hpp"

#include "core/image/spill.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// Spreads the colour of the art outwards over the transparent pixels, a ring at a time.
void bleed(Image& image) {
    const Rect rect = image.bounds();
    std::vector<std::pair<int, int>> ring;
    std::vector<bool> reached(static_cast<std::size_t>(area(rect)));
    const auto mark = [&](int x, int y) { return reached[static_cast<std::size_t>(std::int64_t{y} * rect.w + x)]; };
    for (int y = 0; y < rect.h; ++y) {
        for (int x = 0; x < rect.w; ++x) {
            if (image.row(y)[x] == 0) continue;
            mark(x, y) = true;
            ring.emplace_back(x, y);
        }
    }
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const auto [x, y] = ring[i];
        for (const auto& [nx, ny] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (!rect.contains(nx, ny) || mark(nx, ny)) continue;
            mark(nx, ny) = true;
            image.row(ny)[nx] = image.row(y)[x] & ~opaque;
            ring.emplace_back(nx, ny);
        }
    }
}

}  // namespace

const Pixel* KeptFrame::row(int x, int y, int count, Pixel* spare) const {
    const Rect art = picture.art;
    y = std::clamp(y, kept.y, kept.bottom() - 1);
    if (y < art.y || y >= art.bottom()) {
        std::fill_n(spare, count, 0);
        return spare;
    }
    const Pixel* line = picture.image->row(picture.place.y + y - art.y) + picture.place.x;
    if (x >= art.x && x + count <= art.right()) return line + (x - art.x);
    const int before = std::clamp(art.x - x, 0, count);
    const int behind = std::clamp(x + count - art.right(), 0, count);
    std::fill_n(spare, before, art.x == kept.x ? line[0] : 0);
    if (before + behind < count) std::copy_n(line + (x + before - art.x), count - before - behind, spare + before);
    std::fill_n(spare + count - behind, behind, art.right() == kept.right() ? line[art.w - 1] : 0);
    return spare;
}

Block whole_block(std::size_t frame, Rect kept, const PackOptions& options) {
    Rect outer = grown_by(kept, options.extrude);
    const int longest = longest_side(options);
    for (const auto& [start, length] : {std::pair{&Rect::x, &Rect::w}, {&Rect::y, &Rect::h}}) {
        if (options.border > 0 || outer.*length <= longest || kept.*length > longest) continue;
        outer.*start = kept.*start - (longest - kept.*length) / 2;
        outer.*length = longest;
    }
    return {frame, kept, outer};
}

bool fits_a_page(const Block& block, const PackOptions& options) {
    return std::max(block.outer.w, block.outer.h) <= longest_side(options);
}

KeptFrame bled(const KeptFrame& frame) {
    const Picture& picture = frame.picture;
    if (picture.blank()) return frame;
    Image image{size_of(frame.kept)};
    copy_pixels(*picture.image, picture.place, image, picture.art.x - frame.kept.x, picture.art.y - frame.kept.y);
    let_go(picture.image);
    bleed(image);
    const Rect bounds = image.bounds();
    return {
        {picture.size, frame.kept, picture.hash, share_or_spill(std::move(image)), bounds}, frame.kept, frame.whole};
}

Rect place_on_page(const Block& block, const Spot& spot, Rect rect, bool counter_clockwise) {
    const int left = rect.x - block.outer.x;
    const int top = rect.y - block.outer.y;
    if (!spot.rotated) return {spot.x + left, spot.y + top, rect.w, rect.h};
    if (counter_clockwise) return {spot.x + top, spot.y + block.outer.right() - rect.right(), rect.w, rect.h};
    return {spot.x + block.outer.bottom() - rect.bottom(), spot.y + left, rect.w, rect.h};
}

void paint_block(Image& page, const KeptFrame& frame, const Block& block, const Spot& spot, bool counter_clockwise) {
    const Rect outer = block.outer;
    std::vector<Pixel> spare(spot.rotated ? static_cast<std::size_t>(outer.w) : 0);
    for (int y = 0; y < outer.h; ++y) {
        Pixel* target = spot.rotated ? spare.data() : page.row(spot.y + y) + spot.x;
        const Pixel* row = frame.row(outer.x, outer.y + y, outer.w, target);
        if (spot.rotated) {
            const int column = spot.x + (counter_clockwise ? y : outer.h - 1 - y);
            for (int x = 0; x < outer.w; ++x)
                page.row(spot.y + (counter_clockwise ? outer.w - 1 - x : x))[column] = row[x];
        } else if (row != target) {
            std::copy_n(row, outer.w, target);
        }
    }
    let_go(frame.picture.image);
}

void premultiply(Image& page) {
    for (Pixel& pixel : page.pixels()) {
        const unsigned alpha = pixel >> 24;
        const auto weighed = [&](int index) { return ((pixel >> 8 * index & 255) * alpha + 127) / 255; };
        if (alpha != 255 && pixel != 0) pixel = rgba(weighed(0), weighed(1), weighed(2), alpha);
    }
}

}  // namespace flipsheet::core
