#include "core/slice/own_pixels.hpp"

#include <algorithm>
#include <numeric>

namespace flipsheet::core {
namespace {

/// Clears the piece that has a pixel at `start`, and returns its pixels.
std::vector<Rect> take_piece(Image& image, Rect start) {
    std::vector<Rect> taken{start};
    image.row(start.y)[start.x] = 0;
    for (std::size_t i = 0; i < taken.size(); ++i) {
        const Rect around = intersection({taken[i].x - 1, taken[i].y - 1, 3, 3}, image.bounds());
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                if (image.row(y)[x] == 0) continue;
                image.row(y)[x] = 0;
                taken.push_back({x, y, 1, 1});
            }
        }
    }
    return taken;
}

Picture picture_among(const Image& sheet, const std::vector<Rect>& rects, std::size_t own,
                      const std::vector<std::size_t>& others) {
    const Rect rect = rects[own];
    const Rect inside = intersection(rect, sheet.bounds());
    Image kept{Size{rect.w, rect.h}};
    if (inside.empty()) return whole_picture(std::move(kept));
    copy_pixels(sheet, inside, kept, inside.x - rect.x, inside.y - rect.y);
    for (const std::size_t other : others) {
        const Rect theirs = rects[other];
        const Rect shared = intersection(theirs, inside);
        if (shared.empty()) continue;
        // One pixel more each way shows whether a piece goes on beyond their rectangle.
        const Rect seen = intersection({theirs.x - 1, theirs.y - 1, theirs.w + 2, theirs.h + 2}, sheet.bounds());
        Image rest = turned(sheet, seen, 0);
        const bool yields = std::pair{area(theirs), other} < std::pair{area(rect), own};
        for (int y = shared.y - seen.y; y < shared.bottom() - seen.y; ++y) {
            for (int x = shared.x - seen.x; x < shared.right() - seen.x; ++x) {
                if (rest.row(y)[x] == 0) continue;
                const std::vector<Rect> piece = take_piece(rest, {x, y, 1, 1});
                Rect bounds;
                for (const Rect pixel : piece) bounds = united(bounds, pixel);
                bounds = {bounds.x + seen.x, bounds.y + seen.y, bounds.w, bounds.h};
                if (intersection(bounds, theirs) != bounds || (intersection(bounds, rect) == bounds && !yields))
                    continue;
                for (const Rect pixel : piece)
                    if (inside.contains(pixel.x + seen.x, pixel.y + seen.y))
                        kept.row(pixel.y + seen.y - rect.y)[pixel.x + seen.x - rect.x] = 0;
            }
        }
    }
    return whole_picture(std::move(kept));
}

}  // namespace

std::vector<std::pair<std::size_t, std::size_t>> overlapping_pairs(const std::vector<Rect>& rects) {
    std::vector<std::size_t> order(rects.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return rects[a].y < rects[b].y; });
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (auto a = order.begin(); a != order.end(); ++a)
        for (auto b = a + 1; b != order.end() && rects[*b].y < rects[*a].bottom(); ++b)
            if (rects[*a].overlaps(rects[*b])) pairs.emplace_back(*a, *b);
    return pairs;
}

std::vector<std::optional<Picture>> own_pictures(const Image& sheet, const std::vector<Rect>& rects) {
    std::vector<std::vector<std::size_t>> neighbours(rects.size());
    for (const auto& [a, b] : overlapping_pairs(rects)) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    std::vector<std::optional<Picture>> pictures(rects.size());
    for (std::size_t i = 0; i < rects.size(); ++i)
        if (!neighbours[i].empty()) pictures[i] = picture_among(sheet, rects, i, neighbours[i]);
    return pictures;
}

}  // namespace flipsheet::core
