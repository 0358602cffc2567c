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

Rect grown_by_one(const Rect& rect) { return {rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2}; }

Rect shared_by(const Rect& a, const Rect& b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

/// The clear pixels of `area` take their colours from `art`. Neither reaches more than a pixel beyond the other.
struct Bleed {
    Rect art;
    Rect area;
    bool operator==(const Bleed&) const = default;
};

void bleed(Pixels& pixels, const Rect& art, const Rect& area) {
    const auto row_at = [&](int y) { return pixels.data.get() + std::ptrdiff_t{y} * pixels.size.w; };
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto art_row = [&](int near) { return row_at(std::clamp(near, art.y, art.bottom() - 1)); };
        const std::uint32_t* above = art_row(y - 1);
        const std::uint32_t* level = art_row(y);
        const std::uint32_t* below = art_row(y + 1);
        const auto column = [&](int x) { return x < art.right() ? above[x] | level[x] | below[x] : 0; };
        std::uint32_t* row = row_at(y);
        std::uint32_t left = area.x > art.x ? column(area.x - 1) : 0;
        std::uint32_t middle = area.x >= art.x ? column(area.x) : 0;
        for (int x = area.x, end = area.right(); x < end; ++x) {
            const std::uint32_t right = column(x + 1);
            if ((row[x] & alpha_bits) == 0 && ((left | middle | right) & alpha_bits) != 0)
                row[x] = mean_colour(pixels, x, y, art);
            left = std::exchange(middle, right);
        }
    }
}

void bleed_each(Pixels& pixels, std::vector<Bleed> jobs) {
    const auto key = [](const Bleed& job) { return std::tie(job.art.y, job.art.x, job.art.w, job.art.h); };
    std::sort(jobs.begin(), jobs.end(), [&](const Bleed& a, const Bleed& b) { return key(a) < key(b); });
    jobs.erase(std::unique(jobs.begin(), jobs.end()), jobs.end());
    // Frames that overlap could make the work many times the page's.
    const Rect page{0, 0, pixels.size.w, pixels.size.h};
    std::int64_t work = 0;
    for (const Bleed& job : jobs) work += std::int64_t{job.art.w} * job.art.h;
    if (work > std::int64_t{2} * page.w * page.h) jobs = {{page, page}};
    for (const Bleed& job : jobs) bleed(pixels, shared_by(job.art, page), shared_by(job.area, page));
}

Rect place_of(const FramePiece& piece) { return {piece.x, piece.y, piece.rect.w, piece.rect.h}; }

/// Where a piece and its border store a part of the frame.
Rect stored_by(const FramePiece& piece, const Rect& part) {
    return detail::stored_part(piece.rect, piece.rotated, {part.x - piece.x, part.y - piece.y, part.w, part.h});
}

/// A border's clear pixels have seen only the art on their own side. This gives them the colours that they have in the
/// neighbouring piece, so that filtering is the same on both sides of a seam.
void match_borders(Pixels& pixels, const Frame& frame, std::size_t page) {
    constexpr std::size_t most_pieces = 2048;  // Every pair is tried.
    if (frame.pieces.size() > most_pieces) return;
    const auto pixel = [&](const FramePiece& piece, int x, int y) -> std::uint32_t* {
        const Rect at = stored_by(piece, {x, y, 1, 1});
        return lies_within(at, pixels.size) ? pixels.data.get() + std::ptrdiff_t{at.y} * pixels.size.w + at.x : nullptr;
    };
    for (const FramePiece& piece : frame.pieces) {
        if (piece.page != page) continue;
        const Rect around = grown_by_one(place_of(piece));
        for (const FramePiece& other : frame.pieces) {
            const Rect seam = shared_by(around, place_of(other));
            if (seam.empty() || other.page != page || std::min(seam.w, seam.h) > 1) continue;
            for (int y = seam.y; y < seam.bottom(); ++y)
                for (int x = seam.x; x < seam.right(); ++x)
                    if (std::uint32_t* own = pixel(piece, x, y); own && (*own & alpha_bits) == 0)
                        *own = *pixel(other, x, y) & ~alpha_bits;
        }
    }
}

}  // namespace

void detail::bleed_frames(Pixels& pixels, const std::vector<Frame>& frames, std::size_t page) {
    std::vector<Bleed> around;
    std::vector<Bleed> inside;
    for (const Frame& frame : frames) {
        if (frame.pieces.empty() && frame.page == page && !frame.rect.empty())
            around.push_back({stored_rect(frame), grown_by_one(stored_rect(frame))});
        for (const FramePiece& piece : frame.pieces) {
            if (piece.page != page) continue;
            const Rect art =
                stored_by(piece, shared_by(grown_by_one(place_of(piece)), {0, 0, frame.rect.w, frame.rect.h}));
            around.push_back({art, grown_by_one(stored_rect(piece))});
            inside.push_back({art, stored_rect(piece)});
        }
    }
    bleed_each(pixels, std::move(around));
    for (const Frame& frame : frames) match_borders(pixels, frame, page);
    // Again, since one piece's border may lie inside another.
    bleed_each(pixels, std::move(inside));
}

void detail::divide_by_alpha(Pixels& pixels) {
    std::uint32_t* const first = pixels.data.get();
    for (std::uint32_t* at = first; at != first + std::ptrdiff_t{pixels.size.w} * pixels.size.h; ++at) {
        auto pixel = std::bit_cast<Channels>(*at);
        const int alpha = pixel[3];
        if (alpha == 0 || alpha == 255) continue;
        for (std::size_t i = 0; i < 3; ++i)
            pixel[i] = static_cast<std::uint8_t>(std::min((pixel[i] * 255 + alpha / 2) / alpha, 255));
        *at = std::bit_cast<std::uint32_t>(pixel);
    }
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
