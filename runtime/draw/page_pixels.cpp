#include "page_pixels.hpp"

#include "runtime/atlas/atlas_json.hpp"

#include <bit>
#include <tuple>

namespace flipsheet {
namespace {

using Channels = std::array<std::uint8_t, 4>;
constexpr auto alpha_bits = std::bit_cast<std::uint32_t>(Channels{0, 0, 0, 255});

std::uint32_t mean_colour(const Pixels& pixels, int x, int y, const Rect& art) {
    std::array<int, 3> sum{};
    int count = 0;
    for (int row = std::max(y - 1, art.y); row < std::min(y + 2, art.bottom()); ++row)
        for (int column = std::max(x - 1, art.x); column < std::min(x + 2, art.right()); ++column) {
            const auto pixel = std::bit_cast<Channels>(pixels.data.get()[std::ptrdiff_t{row} * pixels.size.w + column]);
            if (pixel[3] == 0) continue;
            for (std::size_t i = 0; i < 3; ++i) sum[i] += pixel[i];
            ++count;
        }
    const auto mean = [&](std::size_t i) { return static_cast<std::uint8_t>(sum[i] / count); };
    return std::bit_cast<std::uint32_t>(Channels{mean(0), mean(1), mean(2), 0});
}

void bleed(Pixels& pixels, const Rect& art) {
    const auto row_at = [&](int y) { return pixels.data.get() + std::ptrdiff_t{y} * pixels.size.w; };
    for (int y = std::max(art.y - 1, 0); y < std::min(art.bottom() + 1, pixels.size.h); ++y) {
        const auto art_row = [&](int near) { return row_at(std::clamp(near, art.y, art.bottom() - 1)); };
        const std::uint32_t* above = art_row(y - 1);
        const std::uint32_t* level = art_row(y);
        const std::uint32_t* below = art_row(y + 1);
        const auto column = [&](int x) { return x < art.right() ? above[x] | level[x] | below[x] : 0; };
        std::uint32_t* row = row_at(y);
        std::uint32_t left = 0;
        std::uint32_t middle = art.x == 0 ? column(0) : 0;
        for (int x = std::max(art.x - 1, 0), end = std::min(art.right() + 1, pixels.size.w); x < end; ++x) {
            const std::uint32_t right = column(x + 1);
            if ((row[x] & alpha_bits) == 0 && ((left | middle | right) & alpha_bits) != 0)
                row[x] = mean_colour(pixels, x, y, art);
            left = std::exchange(middle, right);
        }
    }
}

}  // namespace

void detail::bleed_frames(Pixels& pixels, const std::vector<Frame>& frames, std::size_t page) {
    std::vector<Rect> rects;
    for (const Frame& frame : frames)
        if (frame.page == page && !frame.rect.empty()) rects.push_back(stored_rect(frame));
    std::sort(rects.begin(), rects.end(),
              [](const Rect& a, const Rect& b) { return std::tie(a.y, a.x, a.w, a.h) < std::tie(b.y, b.x, b.w, b.h); });
    rects.erase(std::unique(rects.begin(), rects.end()), rects.end());
    // Frames that overlap could make the work many times the page's.
    std::int64_t area = 0;
    for (const Rect& rect : rects) area += std::int64_t{rect.w} * rect.h;
    if (area > std::int64_t{2} * pixels.size.w * pixels.size.h) rects = {{0, 0, pixels.size.w, pixels.size.h}};
    for (const Rect& rect : rects) bleed(pixels, rect);
}

PageImage detail::to_page_image(Pixels pixels) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(pixels.data.get());
    return {pixels.size, {std::shared_ptr<const std::uint32_t>{std::move(pixels.data)}, bytes}};
}

PageImage silhouette_of(const PageImage& image) {
    const std::uint8_t* art = image.rgba.get();
    const auto white = std::make_shared<std::vector<std::uint8_t>>(std::size_t{4} * image.size.w * image.size.h, 255);
    std::uint8_t* bytes = white->data();
    for (std::size_t i = 3, end = white->size(); i < end; i += 4) bytes[i] = art[i];
    return {image.size, {white, bytes}};
}

}  // namespace flipsheet
