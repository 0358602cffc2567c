#include "core/pack/search.hpp"

#include "core/base/parallel.hpp"
#include "core/image/image.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace flipsheet::core {
namespace {

enum class Method : std::uint8_t { skyline, top_left, contact };

struct Try {
    Method method;
    Size bin;
    std::size_t order;
    int fussy = 0;
    std::uint32_t shuffle = 0;  ///< A seed for a few swaps in the order; 0 for none.
};

class Search {
public:
    Search(std::span<const Size> padded, const PackOptions& options)
        : sizes_(padded.begin(), padded.end()), options_(options) {
        room_ = longest_side(options) + options.padding;
        for (Size& size : sizes_) {
            // Lying flat, they keep the skyline low.
            if (options.rotate && size.h > size.w) std::swap(size.w, size.h);
            total_ += area(size);
            narrowest_ = std::max(narrowest_, options.rotate ? size.h : size.w);
        }
        using Key = std::int64_t (*)(Size);
        for (const Key key : std::initializer_list<Key>{[](Size s) { return std::int64_t{s.h} << 20 | s.w; },
                                                        [](Size s) { return std::int64_t{s.w} << 20 | s.h; },
                                                        [](Size s) { return area(s); },
                                                        [](Size s) { return std::int64_t{s.w + s.h} << 20 | s.h; }}) {
            FillOrder& order = orders_.emplace_back(sizes_.size());
            std::iota(order.begin(), order.end(), 0);
            std::stable_sort(order.begin(), order.end(),
                             [&](auto a, auto b) { return key(sizes_[a]) > key(sizes_[b]); });
        }
    }

    bool hopeless() const { return total_ > std::int64_t{room_} * room_; }
    /// No try can do better by more than a rounding error.
    bool perfect() const { return best_ && area(best_->used) * 1000 <= total_ * 1001; }
    std::optional<Filling>& best() { return best_; }

    /// `count` tries of the skyline, over widths that give pages no longer than about three times their width.
    void sweep_skyline(std::size_t count) {
        std::vector<Try> tries;
        for (std::size_t i = 0; i < count; ++i) {
            static constexpr std::array<std::pair<std::size_t, int>, 4> ways{{{0, 3}, {0, 2}, {2, 3}, {1, 2}}};
            const auto [order, fussy] = ways[(turn_ + turn_ / 4) % (sizes_.size() > 1000 ? 2 : 4)];
            tries.push_back({Method::skyline, {next_width(), room_}, order, fussy});
        }
        run(tries);
    }

    /// `count` tries of the slow methods, in bins a little smaller than the best page so far.
    void squeeze(std::size_t count, bool shuffled) {
        std::vector<Try> tries;
        for (std::size_t i = 0; i < count; ++i) {
            const int width = next_width();
            const std::int64_t wanted =
                best_ ? area(best_->used) - 1 - (area(best_->used) - total_) * static_cast<std::int64_t>(turn_ % 3) / 16
                      : 0;
            int height = best_ ? static_cast<int>(std::min<std::int64_t>(wanted / width, room_)) : room_;
            if (options_.power_of_two && best_)
                height = std::min(room_of_side(area(page_size(best_->used, options_)) / 2 / side_of(width)), room_);
            if (height < 1 || std::int64_t{width} * height < total_) continue;
            tries.push_back({turn_ % 5 == 0 ? Method::top_left : Method::contact,
                             {width, height},
                             turn_ / 3 % 4,
                             0,
                             shuffled ? static_cast<std::uint32_t>(turn_) : 0});
        }
        run(tries);
    }

private:
    int side_of(int room) const { return room - options_.padding + 2 * options_.border; }
    int room_of_side(std::int64_t side) const {
        return static_cast<int>(std::min<std::int64_t>(side, options_.max_size)) + options_.padding -
               2 * options_.border;
    }

    /// Spreads evenly over the range however many are taken, from the widest.
    int next_width() {
        const double square = std::sqrt(static_cast<double>(total_));
        const int widest = std::clamp(static_cast<int>(square * 1.8) + 2, narrowest_, room_);
        const int least =
            std::clamp(std::max(static_cast<int>(square * 0.6), static_cast<int>(total_ / room_)), narrowest_, widest);
        const double where = std::fmod(static_cast<double>(turn_++) * 0.618'033'988'749'895, 1.0);
        const int width = widest - static_cast<int>(where * (widest - least + 1));
        return options_.power_of_two
                   ? std::min(room_of_side(std::bit_ceil(static_cast<unsigned>(side_of(width)))), room_)
                   : width;
    }

    std::optional<Filling> fill(const Try& attempt) const {
        const FillOrder& order = orders_[attempt.order];
        if (attempt.method == Method::skyline)
            return fill_skyline(sizes_, order, attempt.bin, options_.rotate, attempt.fussy);
        FillOrder shuffled = order;
        std::minstd_rand random{attempt.shuffle};
        for (std::size_t i = 0; attempt.shuffle != 0 && i < order.size() / 4 + 1; ++i) {
            const std::size_t at = random() % order.size();
            std::swap(shuffled[at], shuffled[std::min<std::size_t>(at + 1 + random() % 4, order.size() - 1)]);
        }
        return fill_free_rects(sizes_, shuffled, attempt.bin, options_.rotate, attempt.method == Method::contact);
    }

    void run(const std::vector<Try>& tries) {
        std::vector<std::optional<Filling>> results(tries.size());
        parallel_for(tries.size(), [&](std::size_t i) { results[i] = fill(tries[i]); });
        const auto cost = [&](const Filling& filling) {
            const Size page = page_size(filling.used, options_);
            return std::pair{area(page), std::max(page.w, page.h)};
        };
        for (auto& result : results)
            if (result && (!best_ || cost(*result) < cost(*best_))) best_ = std::move(result);
    }

    std::vector<Size> sizes_;
    const PackOptions& options_;
    std::vector<FillOrder> orders_;
    std::int64_t total_ = 0;
    int room_ = 0;
    int narrowest_ = 1;
    std::size_t turn_ = 0;
    std::optional<Filling> best_;
};

}  // namespace

Size page_size(Size used, const PackOptions& options) {
    const auto side = [&](int length) {
        const auto exact = static_cast<unsigned>(length - options.padding + 2 * options.border);
        return static_cast<int>(options.power_of_two ? std::bit_ceil(exact) : exact);
    };
    return {side(used.w), side(used.h)};
}

std::optional<Filling> smallest_page(std::span<const Size> padded, const PackOptions& options, Effort effort,
                                     const Progress& progress) {
    Search search{padded, options};
    if (search.hopeless()) return {};
    // A skyline try costs about n, and a try of the others about n squared.
    const std::size_t n = padded.size();
    const std::size_t work = effort == Effort::fast ? 1 : effort == Effort::normal ? 16 : 1600;
    constexpr std::size_t batch = 8;
    const std::size_t sweeps = std::clamp<std::size_t>(work * 600 / n, 1, options.power_of_two ? 4 : work);
    const std::size_t squeezes = effort == Effort::fast ? 0 : std::min(work * 25'000 / (n * n), work);
    for (std::size_t i = 0; i < sweeps + squeezes && !search.perfect(); ++i) {
        report(progress, static_cast<double>(i) / static_cast<double>(sweeps + squeezes));
        if (i < sweeps) {
            search.sweep_skyline(batch);
        } else {
            search.squeeze(batch, i - sweeps > 8);
        }
    }
    std::optional<Filling>& best = search.best();
    for (std::size_t i = 0; best && options.rotate && i < n; ++i)
        if (padded[i].h > padded[i].w) best->spots[i].rotated = !best->spots[i].rotated;
    return std::move(best);
}

}  // namespace flipsheet::core
