// Looks for the smallest page by filling many bins in many ways and keeping the best. A round has three stages:
//
//   sweep    quick skyline fillings, over a range of widths
//   squeeze  slow free-rectangle fillings, in bins a little smaller than the best page so far
//   tighten  the best page's last rectangles packed again in a little less room, with the rest left in place
//
// Each try takes the next turn of a counter, which picks its width and an entry from each table below. The tables of
// a stage have lengths with no common factor, so that every mix comes round. Nothing depends on the clock or on the
// threads, and any change to these numbers changes exported pages.
#include "core/pack/search.hpp"

#include "core/base/parallel.hpp"
#include "core/image/image.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>

namespace flipsheet::core {
namespace {

enum class Method : std::uint8_t { skyline, top_left, contact };

/// What the rectangles are sorted by, the largest first. It indexes `sort_keys`.
enum SortBy : std::uint8_t { by_height, by_width, by_area, by_girth };
constexpr std::array<std::int64_t (*)(Size), 4> sort_keys{
    [](Size s) { return std::int64_t{s.h} << 20 | s.w; }, [](Size s) { return std::int64_t{s.w} << 20 | s.h; },
    [](Size s) { return area(s); }, [](Size s) { return std::int64_t{s.w + s.h} << 20 | s.h; }};

/// A table's entry for a turn. It starts again after its last.
template <class Entry, std::size_t Count>
constexpr Entry on_turn(const std::array<Entry, Count>& table, std::size_t turn) {
    return table[turn % Count];
}

/// The first entries are the way that most often fits everything. `fill_skyline` says what each setting does.
namespace sweeping {
constexpr std::array orders{by_height, by_area, by_girth, by_area, by_girth, by_width, by_area};
constexpr std::array fussiness{3, 3, 3, 2, 0};
constexpr std::array levelling{false, true, true, true, true, true, true, true, true};
constexpr std::array across{false, true};
}  // namespace sweeping

namespace squeezing {
constexpr std::array methods{Method::top_left, Method::contact, Method::contact, Method::contact, Method::contact};
/// How much of the best page's waste a bin is to save. Each order is tried with all of these before the next.
constexpr std::array<std::int64_t, 3> sixteenths_saved{0, 1, 2};
constexpr std::array orders{by_height, by_width, by_area, by_girth};
/// How many batches of the first round take their orders as they are, before shuffling begins.
constexpr std::size_t plain_batches = 9;
}  // namespace squeezing

namespace tightening {
/// For each batch, the most rectangles that are packed again. The least is a quarter of that.
constexpr std::array<std::size_t, 3> most_moved{90, 90, 240};
/// For each try, the bin shrinks by up to the wasted length over this.
constexpr std::array<std::size_t, 4> slack_divisors{2, 4, 8, 16};
/// The others shorten the page.
constexpr std::size_t narrows_one_in = 4;
}  // namespace tightening

/// A shuffle swaps one rectangle in so many with one at most so far after it.
namespace shuffling {
constexpr std::size_t one_in = 4;
constexpr std::size_t reach = 4;
}  // namespace shuffling

/// Widths are in sides of a square of the rectangles' area. These two give pages up to about three times as long as
/// broad.
namespace widths {
constexpr double least = 0.58;
constexpr double most = 1.8;
/// Many rectangles waste little but at the far end, which is shorter on a narrow page.
constexpr std::size_t many = 400;
constexpr std::array narrow_for_many{false, true, true, true, true};
constexpr double most_when_narrow = 0.75;
/// A narrow page may still be this much wider than the least that could hold everything.
constexpr double leeway = 1.1;
/// The golden ratio's steps spread evenly over the range, however many are taken.
constexpr double stride = 0.618'033'988'749'895;
}  // namespace widths

struct Try {
    Method method;
    Size bin;
    std::size_t order;
    // For the skyline.
    int fussy = 0;
    bool levelling = false;
    bool across = false;  ///< It grows from the left, and `bin` is turned to match.
    // For the others.
    std::uint32_t shuffle = 0;  ///< A seed for a few swaps in the order; 0 for none.
    Size kept;                  ///< The rectangles within this corner of the best filling so far stay as they are.
};

class Search {
public:
    Search(std::span<const Size> padded, const PackOptions& options)
        : sizes_(padded.begin(), padded.end()), options_(options) {
        room_ = longest_side(options) + options.padding;
        for (Size& size : sizes_) {
            // Lying flat, they keep the skyline low.
            if (options.rotate && size.h > size.w) std::swap(size.w, size.h);
            turned_.push_back({size.h, size.w});
            tallest_ = std::max(tallest_, size.h);
            total_ += area(size);
            narrowest_ = std::max(narrowest_, options.rotate ? size.h : size.w);
        }
        for (const auto key : sort_keys) {
            FillOrder& order = orders_.emplace_back(sizes_.size());
            std::iota(order.begin(), order.end(), 0);
            std::stable_sort(order.begin(), order.end(),
                             [&](auto a, auto b) { return key(sizes_[a]) > key(sizes_[b]); });
        }
    }

    bool hopeless() const { return total_ > std::int64_t{room_} * room_; }
    /// No try can do better by more than a rounding error.
    bool perfect() const { return best_ && area(best_->used) * 1000 <= total_ * 1001; }

    /// Sets the best filling aside, so that the next tries start afresh.
    void restart() {
        keep_better(best_, aside_);
        best_.reset();
    }
    std::optional<Filling> finish() {
        restart();
        return std::move(aside_);
    }

    /// `count` tries of the skyline.
    void sweep_skyline(std::size_t count) {
        std::vector<Try> tries;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t turn = turn_;
            const bool across = on_turn(sweeping::across, turn) && !options_.rotate;
            tries.push_back({.method = Method::skyline,
                             .bin = {next_width(across), room_},
                             .order = on_turn(sweeping::orders, turn),
                             .fussy = on_turn(sweeping::fussiness, turn),
                             .levelling = on_turn(sweeping::levelling, turn),
                             .across = across});
        }
        run(tries);
    }

    /// `count` tries of the slow methods, in bins a little smaller than the best page so far.
    void squeeze(std::size_t count, bool shuffled) {
        std::vector<Try> tries;
        for (std::size_t i = 0; i < count; ++i) {
            const int width = next_width();
            const std::int64_t used = best_ ? area(best_->used) : 0;
            const std::int64_t wanted = used - 1 - (used - total_) * on_turn(squeezing::sixteenths_saved, turn_) / 16;
            int height = best_ ? static_cast<int>(std::min<std::int64_t>(wanted / width, room_)) : room_;
            if (options_.power_of_two && best_)
                height = std::min(room_of_side(area(page_size(best_->used, options_)) / 2 / side_of(width)), room_);
            if (height < 1 || std::int64_t{width} * height < total_) continue;
            tries.push_back({on_turn(squeezing::methods, turn_),
                             {width, height},
                             on_turn(squeezing::orders, turn_ / squeezing::sixteenths_saved.size())});
            if (shuffled) tries.back().shuffle = static_cast<std::uint32_t>(turn_);
        }
        run(tries);
    }

    /// `count` tries to pack the best filling's last rectangles again, at most `most` of them, in a little less room.
    /// Nearly all of its waste lies among those, where the choice of sizes had run out.
    void tighten(std::size_t count, std::size_t most) {
        if (!best_) return;
        std::vector<Try> tries;
        const Size used = best_->used;
        std::vector<int> ends(sizes_.size());
        for (std::size_t i = 0; i < count; ++i) {
            const bool sideways = random_() % tightening::narrows_one_in == 0;
            const auto axis = sideways ? &Size::w : &Size::h;
            for (std::size_t k = 0; k < ends.size(); ++k) {
                const Rect rect = rect_at(best_->spots[k], sizes_[k]);
                ends[k] = sideways ? rect.right() : rect.bottom();
            }
            const std::size_t moved = std::min(most / 4 + random_() % (most - most / 4), ends.size() - 1);
            const auto cut = ends.end() - 1 - static_cast<std::ptrdiff_t>(moved);
            std::nth_element(ends.begin(), cut, ends.end());
            const auto slack = static_cast<std::size_t>((area(used) - total_) * (used.*axis) / area(used));
            Try attempt{Method::contact, used, random_() % orders_.size()};
            attempt.shuffle = static_cast<std::uint32_t>(random_());
            attempt.kept = used;
            attempt.bin.*axis -= 1 + static_cast<int>(random_() % (slack / on_turn(tightening::slack_divisors, i) + 1));
            attempt.kept.*axis = std::min(*cut, attempt.bin.*axis);
            if (area(attempt.bin) >= total_) tries.push_back(attempt);
        }
        run(tries);
    }

private:
    int side_of(int room) const { return room - options_.padding + 2 * options_.border; }
    int room_of_side(std::int64_t side) const {
        return static_cast<int>(std::min<std::int64_t>(side, options_.max_size)) + options_.padding -
               2 * options_.border;
    }

    /// Takes a turn. The first width is the widest.
    int next_width(bool across = false) {
        const int narrowest = across ? tallest_ : narrowest_;
        const double square = std::sqrt(static_cast<double>(total_));
        const bool narrow =
            sizes_.size() > widths::many && on_turn(widths::narrow_for_many, turn_) && !options_.power_of_two;
        const double most =
            narrow ? std::max(square * widths::most_when_narrow, widths::leeway * static_cast<double>(total_) / room_)
                   : square * widths::most;
        const int widest = std::clamp(static_cast<int>(most) + 2, narrowest, room_);
        const int least = std::clamp(
            std::max(static_cast<int>(square * widths::least), static_cast<int>(total_ / room_)), narrowest, widest);
        const double where = std::fmod(static_cast<double>(turn_++) * widths::stride, 1.0);
        const int width = widest - static_cast<int>(where * (widest - least + 1));
        return options_.power_of_two
                   ? std::min(room_of_side(std::bit_ceil(static_cast<unsigned>(side_of(width)))), room_)
                   : width;
    }

    std::optional<Filling> fill(const Try& attempt) const {
        const FillOrder& order = orders_[attempt.order];
        if (attempt.method == Method::skyline) {
            auto filling = fill_skyline(attempt.across ? turned_ : sizes_, order, attempt.bin, options_.rotate,
                                        attempt.fussy, attempt.levelling);
            if (!filling || !attempt.across) return filling;
            std::swap(filling->used.w, filling->used.h);
            for (Spot& spot : filling->spots) std::swap(spot.x, spot.y);
            return filling;
        }
        FillOrder shuffled = order;
        const Filling* start = attempt.kept == Size{} ? nullptr : &*best_;
        std::erase_if(shuffled, [&](std::uint32_t i) {
            const Rect rect = start ? rect_at(start->spots[i], sizes_[i]) : Rect{};
            return start && rect.right() <= attempt.kept.w && rect.bottom() <= attempt.kept.h;
        });
        std::minstd_rand random{attempt.shuffle};
        for (std::size_t i = 0; attempt.shuffle != 0 && i < shuffled.size() / shuffling::one_in + 1; ++i) {
            const std::size_t at = random() % shuffled.size();
            std::swap(shuffled[at],
                      shuffled[std::min<std::size_t>(at + 1 + random() % shuffling::reach, shuffled.size() - 1)]);
        }
        return fill_free_rects(sizes_, shuffled, attempt.bin, options_.rotate, attempt.method == Method::contact,
                               start);
    }

    void run(const std::vector<Try>& tries) {
        std::vector<std::optional<Filling>> results(tries.size());
        parallel_for(tries.size(), [&](std::size_t i) { results[i] = fill(tries[i]); });
        for (auto& result : results) keep_better(result, best_);
    }

    void keep_better(std::optional<Filling>& offered, std::optional<Filling>& kept) const {
        const auto cost = [&](const Filling& filling) {
            const Size page = page_size(filling.used, options_);
            return std::pair{area(page), std::max(page.w, page.h)};
        };
        if (offered && (!kept || cost(*offered) < cost(*kept))) kept = std::move(offered);
    }

    std::vector<Size> sizes_;
    std::vector<Size> turned_;
    const PackOptions& options_;
    std::vector<FillOrder> orders_;
    std::int64_t total_ = 0;
    int room_ = 0;
    int narrowest_ = 1;
    int tallest_ = 1;
    std::size_t turn_ = 0;
    std::minstd_rand random_;
    std::optional<Filling> best_;
    std::optional<Filling> aside_;
};

/// Tries are made this many at a time, side by side.
constexpr std::size_t batch = 8;

/// How many batches of each kind make a round. The first round of best effort is the whole of normal effort.
struct Plan {
    std::size_t rounds = 1;
    std::size_t sweeps = 1;
    std::size_t squeezes = 0;
    std::size_t tightenings = 0;
};

/// What a plan may spend on n rectangles. A skyline try costs about n, a squeeze about n squared, and a tightening the
/// same whatever n is.
namespace budget {
constexpr std::size_t rounds_times_n = 600'000;
constexpr std::size_t most_rounds = 100;
constexpr std::size_t sweeps_times_n = 16'000;
constexpr std::size_t least_sweeps = 3;
constexpr std::size_t one_sweep_above = 20'000;
constexpr std::size_t most_sweeps = 16;
constexpr std::size_t most_sweeps_of_powers = 4;  ///< Powers of two leave few widths to try.
constexpr std::size_t squeezes_times_n_squared = 300'000;
constexpr std::size_t most_squeezes = 12;
constexpr std::size_t tightenings = 6;
}  // namespace budget

Plan plan_for(std::size_t n, Effort effort, bool power_of_two) {
    using namespace budget;
    if (effort == Effort::fast) return {};
    return {.rounds = effort == Effort::best ? std::clamp<std::size_t>(rounds_times_n / n, 1, most_rounds) : 1,
            .sweeps = std::clamp<std::size_t>(sweeps_times_n / n, n > one_sweep_above ? 1 : least_sweeps,
                                              power_of_two ? most_sweeps_of_powers : most_sweeps),
            .squeezes = std::min(squeezes_times_n_squared / (n * n), most_squeezes),
            .tightenings = power_of_two ? 0 : tightenings};
}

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
    const Plan plan = plan_for(padded.size(), effort, options.power_of_two);
    for (std::size_t round = 0; round < plan.rounds && !search.perfect(); ++round) {
        search.restart();
        const Progress part = part_of(progress, round, plan.rounds);
        const std::size_t steps = plan.sweeps + plan.squeezes + plan.tightenings;
        for (std::size_t i = 0; i < steps && !search.perfect(); ++i) {
            report(part, static_cast<double>(i) / static_cast<double>(steps));
            if (i < plan.sweeps) {
                search.sweep_skyline(batch);
            } else if (i < plan.sweeps + plan.squeezes) {
                search.squeeze(batch, round > 0 || i - plan.sweeps >= squeezing::plain_batches);
            } else {
                search.tighten(batch, on_turn(tightening::most_moved, i));
            }
        }
    }
    std::optional<Filling> best = search.finish();
    for (std::size_t i = 0; best && options.rotate && i < padded.size(); ++i)
        if (padded[i].h > padded[i].w) best->spots[i].rotated = !best->spots[i].rotated;
    return best;
}

}  // namespace flipsheet::core
