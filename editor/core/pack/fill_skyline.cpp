#include "core/pack/fill.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace flipsheet::core {
namespace {

constexpr std::uint32_t no_rank = std::numeric_limits<std::uint32_t>::max();

/// The rectangles that wait, by width. A rank is twice the place in the order, plus one when turned.
class Waiting {
public:
    Waiting(std::span<const Size> sizes, const FillOrder& order, int widest, bool rotate)
        : sizes_(sizes), order_(order), placed_(order.size()), next_(order.size() * 2) {
        int most = 0;
        for (const Size size : sizes) most = std::max({most, size.w, rotate ? size.h : 0});
        widest_ = std::min(most, widest);
        leaves_ = std::bit_ceil(static_cast<std::size_t>(widest_) + 1);
        first_.assign(leaves_ * 2, no_rank);
        for (auto rank = static_cast<std::uint32_t>(next_.size()); rank-- > 0;) {
            const Size size = size_of(rank);
            if ((rank % 2 == 0 || (rotate && size.w != size.h)) && size.w <= widest_)
                next_[rank] = std::exchange(first_[leaves_ + static_cast<std::size_t>(size.w)], rank);
        }
        for (std::size_t i = leaves_ - 1; i > 0; --i) first_[i] = std::min(first_[2 * i], first_[2 * i + 1]);
    }

    std::uint32_t index_of(std::uint32_t rank) const { return order_[rank / 2]; }
    Size size_of(std::uint32_t rank) const {
        const Size size = sizes_[index_of(rank)];
        return rank % 2 == 0 ? size : Size{size.h, size.w};
    }
    std::uint32_t exactly(int width) const {
        return width > widest_ ? no_rank : first_[leaves_ + static_cast<std::size_t>(width)];
    }
    std::uint32_t after(std::uint32_t rank) const {
        do rank = next_[rank];
        while (rank != no_rank && placed_[rank / 2]);
        return rank;
    }
    std::uint32_t at_most(int width) const {
        if (width >= widest_) return first_[1];
        std::uint32_t rank = no_rank;
        for (std::size_t i = leaves_ + static_cast<std::size_t>(width) + 1; i > 1; i /= 2)
            if (i % 2 == 1) rank = std::min(rank, first_[i - 1]);
        return rank;
    }
    void take(std::uint32_t rank) {
        placed_[rank / 2] = true;
        const Size size = size_of(rank);
        for (const int width : {size.w, size.h}) {
            const std::uint32_t head = exactly(width);
            if (head == no_rank || head / 2 != rank / 2) continue;
            std::size_t i = leaves_ + static_cast<std::size_t>(width);
            first_[i] = after(head);
            for (i /= 2; i > 0; i /= 2) first_[i] = std::min(first_[2 * i], first_[2 * i + 1]);
        }
    }

private:
    std::span<const Size> sizes_;
    const FillOrder& order_;
    std::vector<bool> placed_;
    std::vector<std::uint32_t> next_;   ///< The next rank of the same width.
    std::vector<std::uint32_t> first_;  ///< A tree of minima over the first rank of each width.
    std::size_t leaves_ = 0;
    int widest_ = 0;
};

/// The first rectangle of two that fill the gap between them, or one that fills it alone, if there is any.
std::uint32_t exact_start(const Waiting& waiting, int gap, std::uint32_t pressing) {
    const int rest = gap - waiting.size_of(pressing).w;
    if (rest == 0) return pressing;
    // Of the ways to fill it, the one that leaves the least of the pressing rectangle's height empty.
    const int height = waiting.size_of(pressing).h;
    const auto shortfall = [&](std::uint32_t rank) {
        const Size size = waiting.size_of(rank);
        return std::int64_t{size.w} * std::abs(height - size.h);
    };
    std::uint32_t best = waiting.exactly(gap);
    std::int64_t least = best == no_rank ? std::numeric_limits<std::int64_t>::max() : shortfall(best);
    for (int width = 1; width <= gap / 2 && least > 0; ++width) {
        const std::uint32_t one = waiting.exactly(width);
        if (one == no_rank) continue;
        const std::uint32_t other = 2 * width == gap ? waiting.after(one) : waiting.exactly(gap - width);
        if (other == no_rank || other / 2 == one / 2) continue;
        if (const std::int64_t loss = shortfall(one) + shortfall(other); loss < least)
            std::tie(least, best) = std::pair{loss, std::min(one, other)};
    }
    return best;
}

/// The start that leaves the narrowest sliver.
std::uint32_t snug_start(const Waiting& waiting, int gap, std::uint32_t pressing) {
    constexpr int widest_sliver = 4;
    for (int sliver = 0; sliver <= std::min(widest_sliver, gap / 16); ++sliver)
        if (const std::uint32_t rank = exact_start(waiting, gap - sliver, pressing); rank != no_rank) return rank;
    return pressing;
}

/// One of the next few of that width that is as tall as either step, or else the first.
std::uint32_t level_one(const Waiting& waiting, std::uint32_t first, int step, int other_step) {
    constexpr int looks = 100;
    std::uint32_t rank = first;
    for (int i = 0; i < looks && rank != no_rank; ++i, rank = waiting.after(rank))
        if (const int height = waiting.size_of(rank).h; height == step || height == other_step) return rank;
    return first;
}

struct Ledge {
    int x;
    int w;
    int y;
};

}  // namespace

std::optional<Filling> fill_skyline(std::span<const Size> sizes, const FillOrder& order, Size bin, bool rotate,
                                    int fussy, bool levelling) {
    Waiting waiting{sizes, order, bin.w, rotate};
    Filling filling{std::vector<Spot>(sizes.size())};
    std::vector<Ledge> ledges{{0, bin.w, 0}};
    for (std::size_t left = sizes.size(); left > 0;) {
        auto ledge = std::min_element(ledges.begin(), ledges.end(), [](Ledge a, Ledge b) { return a.y < b.y; });
        const int wall = std::numeric_limits<int>::max();
        const int before = ledge == ledges.begin() ? wall : ledge[-1].y;
        const int behind = ledge + 1 == ledges.end() ? wall : ledge[1].y;
        std::uint32_t rank = waiting.at_most(ledge->w);
        if (rank == no_rank) {
            if (ledges.size() == 1) return {};
            ledge->y = std::min(before, behind);
        } else {
            if (ledge->w < fussy * waiting.size_of(rank).w) rank = snug_start(waiting, ledge->w, rank);
            if (levelling) rank = level_one(waiting, rank, before - ledge->y, behind - ledge->y);
            const Size size = waiting.size_of(rank);
            if (ledge->y + size.h > bin.h) return {};
            waiting.take(rank);
            --left;
            // Against the neighbour that it is most level with, so that ledges stay wide.
            const int top = ledge->y + size.h;
            const bool at_right = top != before && (top == behind || behind > before);
            const Ledge raised{at_right ? ledge->x + ledge->w - size.w : ledge->x, size.w, top};
            filling.spots[waiting.index_of(rank)] = {0, raised.x, ledge->y, rank % 2 == 1};
            filling.used = {std::max(filling.used.w, raised.x + size.w), std::max(filling.used.h, top)};
            if (size.w == ledge->w) {
                *ledge = raised;
            } else {
                ledge->w -= size.w;
                if (!at_right) ledge->x += size.w;
                ledge = ledges.insert(ledge + (at_right ? 1 : 0), raised);
            }
        }
        if (ledge + 1 != ledges.end() && ledge[1].y == ledge->y) {
            ledge->w += ledge[1].w;
            ledges.erase(ledge + 1);
        }
        if (ledge != ledges.begin() && ledge[-1].y == ledge->y) {
            ledge[-1].w += ledge->w;
            ledges.erase(ledge);
        }
    }
    return filling;
}

}  // namespace flipsheet::core
