#include "core/image/picture.hpp"

#include "core/image/spill.hpp"

#include <algorithm>
#include <vector>

namespace flipsheet::core {
namespace {

bool any_art(const Pixel* pixels, int count) {
    Pixel all = 0;
    for (int i = 0; i < count; ++i) all |= pixels[i];
    return (all & opaque) != 0;
}

std::uint64_t hash_art(const Image& image, Rect place) {
    std::vector<std::uint64_t> rows;
    rows.reserve(static_cast<std::size_t>(place.h));
    for (int y = place.y; y < place.bottom(); ++y)
        rows.push_back(hash_bytes(image.row(y) + place.x, sizeof(Pixel) * static_cast<std::size_t>(place.w)));
    return hash_bytes(rows.data(), sizeof(std::uint64_t) * rows.size());
}

}  // namespace

Rect art_bounds(const Image& image, Rect rect) {
    rect = intersection(rect, image.bounds());
    int top = rect.y;
    int bottom = rect.bottom();
    while (top < bottom && !any_art(image.row(top) + rect.x, rect.w)) ++top;
    if (top == bottom) return {};
    while (!any_art(image.row(bottom - 1) + rect.x, rect.w)) --bottom;
    int left = rect.right();
    int right = rect.x;
    for (int y = top; y < bottom; ++y) {
        const Pixel* row = image.row(y);
        if (any_art(row + rect.x, left - rect.x))
            for (left = rect.x; (row[left] & opaque) == 0;) ++left;
        if (any_art(row + right, rect.right() - right))
            for (right = rect.right(); (row[right - 1] & opaque) == 0;) --right;
    }
    return {left, top, right - left, bottom - top};
}

Picture cut_picture(const ImagePtr& image, Rect rect) {
    const Rect place = art_bounds(*image, rect);
    if (place.empty()) return {{rect.w, rect.h}};
    return {{rect.w, rect.h},
            {place.x - rect.x, place.y - rect.y, place.w, place.h},
            hash_art(*image, place),
            image,
            place};
}

Picture whole_picture(Image image) {
    const Size size = image.size();
    const Rect art = art_bounds(image, image.bounds());
    if (art.empty()) return {size};
    const std::uint64_t hash = hash_art(image, art);
    if (art != image.bounds()) {
        Image kept{Size{art.w, art.h}};
        copy_pixels(image, art, kept, 0, 0);
        image = std::move(kept);
    }
    return {size, art, hash, share_or_spill(std::move(image)), {0, 0, art.w, art.h}};
}

Picture untrimmed(const Picture& picture, int x, int y, Size size) {
    const Rect art{picture.art.x + x, picture.art.y + y, picture.art.w, picture.art.h};
    const Rect kept = intersection(art, {0, 0, size.w, size.h});
    if (kept.empty()) return {size};
    if (kept == art) return {size, art, picture.hash, picture.image, picture.place};
    const Rect place{picture.place.x + kept.x - art.x, picture.place.y + kept.y - art.y, kept.w, kept.h};
    return untrimmed(cut_picture(picture.image, place), kept.x, kept.y, size);
}

Picture mirrored(const Picture& picture) {
    if (!picture.image) return {picture.size};
    Image art{Size{picture.art.w, picture.art.h}};
    for (int y = 0; y < picture.art.h; ++y) {
        const Pixel* row = picture.image->row(picture.place.y + y) + picture.place.x;
        std::reverse_copy(row, row + picture.art.w, art.row(y));
    }
    let_go(picture.image);
    return untrimmed(whole_picture(std::move(art)), picture.size.w - picture.art.right(), picture.art.y, picture.size);
}

bool same_art(const Picture& a, const Picture& b) {
    if (a.hash != b.hash || a.art.w != b.art.w || a.art.h != b.art.h) return false;
    bool same = true;
    for (int y = 0; same && y < a.art.h; ++y) {
        const Pixel* row = a.image->row(a.place.y + y) + a.place.x;
        same = std::equal(row, row + a.art.w, b.image->row(b.place.y + y) + b.place.x);
    }
    let_go(a.image);
    let_go(b.image);
    return same;
}

Image render(const Picture& picture) {
    Image image{Size{std::max(picture.size.w, 1), std::max(picture.size.h, 1)}};
    if (picture.image) copy_pixels(*picture.image, picture.place, image, picture.art.x, picture.art.y);
    let_go(picture.image);
    return image;
}

}  // namespace flipsheet::core
