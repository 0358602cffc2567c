#include "core/pack/strips.hpp"

#include "core/image/image.hpp"
#include "core/pack/search.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flipsheet::core {
namespace {

/// On a page under this many pixels deflate sees enough rows as it is.
constexpr std::int64_t least_area_for_strips = 250'000;
/// Rectangles further apart in the list than this are not taken to be alike.
constexpr std::size_t alike_within = 40;
/// In sides of a square of the rectangles' area.
constexpr double longest_strip = 1.2;
/// A page may grow by one part in so many.
constexpr std::int64_t growth_divisor = 200;

/// Strips leave gaps, which the smallest of them fill once taken apart. These percentages of the area are tried in
/// turn. A smaller page needs more filling, and is written too quickly for a second search to go unnoticed.
std::vector<int> loose_shares(std::int64_t total) {
    constexpr std::int64_t large_page = 2'500'000;
    return total >= large_page ? std::vector{25, 45} : std::vector{55};
}

/// Rectangles of one height, side by side.
struct Strip {
    std::vector<std::size_t> members;
    Size size;
};

/// The smallest first.
std::vector<Strip> strips_of(std::span<const Size> sizes, int widest) {
    std::vector<Strip> strips;
    std::unordered_map<int, std::size_t> latest;  // By height.
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        std::size_t& index = latest.try_emplace(sizes[i].h, strips.size()).first->second;
        if (index == strips.size() || i - strips[index].members.back() > alike_within ||
            strips[index].size.w + sizes[i].w > widest) {
            index = strips.size();
            strips.push_back({{}, {0, sizes[i].h}});
        }
        strips[index].members.push_back(i);
        strips[index].size.w += sizes[i].w;
    }
    std::stable_sort(strips.begin(), strips.end(),
                     [](const Strip& a, const Strip& b) { return area(a.size) < area(b.size); });
    return strips;
}

/// With the first of them taken apart, up to an area of `loose`.
std::vector<Strip> loosened(const std::vector<Strip>& strips, std::span<const Size> sizes, std::int64_t loose) {
    std::vector<Strip> result;
    for (const Strip& strip : strips) {
        if ((loose -= area(strip.size)) < 0) {
            result.push_back(strip);
        } else {
            for (const std::size_t member : strip.members) result.push_back({{member}, sizes[member]});
        }
    }
    return result;
}

std::optional<Filling> fill_with(const std::vector<Strip>& strips, std::span<const Size> sizes,
                                 const PackOptions& options, Effort effort, const Progress& progress) {
    std::vector<Size> outlines;
    outlines.reserve(strips.size());
    for (const Strip& strip : strips) outlines.push_back(strip.size);
    const auto of_strips = smallest_page(outlines, options, effort, progress);
    if (!of_strips) return {};
    Filling filling{std::vector<Spot>(sizes.size()), of_strips->used};
    for (std::size_t i = 0; i < strips.size(); ++i) {
        Spot spot = of_strips->spots[i];
        for (const std::size_t member : strips[i].members) {
            filling.spots[member] = spot;
            (spot.rotated ? spot.y : spot.x) += sizes[member].w;
        }
    }
    return filling;
}

}  // namespace

std::optional<Filling> page_of_strips(std::span<const Size> padded, const PackOptions& options, Effort effort,
                                      const Progress& progress) {
    std::int64_t total = 0;
    for (const Size size : padded) total += area(size);
    if (effort == Effort::fast || total < least_area_for_strips)
        return smallest_page(padded, options, effort, progress);
    const std::vector<int> shares = loose_shares(total);
    const Progress quick = effort == Effort::best ? part_of(progress, 0, 100) : progress;
    const auto part = [&](std::size_t index) { return part_of(quick, index, shares.size() + 1); };
    auto plain = smallest_page(padded, options, Effort::normal, part(0));
    const std::int64_t least = plain ? area(page_size(plain->used, options)) : 0;
    const int widest =
        std::min(static_cast<int>(std::sqrt(static_cast<double>(total)) * longest_strip), longest_side(options));
    const std::vector<Strip> strips = strips_of(padded, widest);
    for (std::size_t i = 0; plain && i < shares.size(); ++i) {
        const std::vector<Strip> some = loosened(strips, padded, total * shares[i] / 100);
        if (some.size() == padded.size()) break;
        auto filling = fill_with(some, padded, options, Effort::normal, part(i + 1));
        if (!filling || area(page_size(filling->used, options)) > least + least / growth_divisor) continue;
        return effort == Effort::best ? fill_with(some, padded, options, effort, progress) : std::move(filling);
    }
    return effort == Effort::best ? smallest_page(padded, options, effort, progress) : std::move(plain);
}

}  // namespace flipsheet::core
