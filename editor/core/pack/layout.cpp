#include "core/pack/layout.hpp"

#include "core/image/webp_write.hpp"
#include "core/pack/search.hpp"
#include "core/pack/strips.hpp"

#include <map>
#include <numeric>

namespace flipsheet::core {
namespace {

using Unit = std::vector<std::size_t>;

/// Shares rectangles out among pages, in units that stay together.
class Pager {
public:
    Pager(const std::vector<Size>& padded, const PackOptions& options) : padded_(padded), options_(options) {
        const std::int64_t room = longest_side(options) + options.padding;
        capacity_ = room * room;
    }

    std::optional<Filling> fill(const Unit& unit, Effort effort, const Progress& progress = {}) const {
        std::vector<Size> sizes;
        sizes.reserve(unit.size());
        for (const std::size_t i : unit) sizes.push_back(padded_[i]);
        return page_of_strips(sizes, options_, effort, progress);
    }

    /// Groups that share a rectangle stay together if they can; else each alone; else their rectangles go loose.
    void make_units(const std::vector<Unit>& groups) {
        std::vector<std::size_t> parent(padded_.size());
        std::iota(parent.begin(), parent.end(), 0);
        const auto root = [&](std::size_t i) {
            while (parent[i] != i) i = parent[i] = parent[parent[i]];
            return i;
        };
        for (const Unit& group : groups)
            for (const std::size_t i : group) parent[root(i)] = root(group[0]);
        std::map<std::size_t, Unit> joined;
        for (std::size_t i = 0; i < padded_.size(); ++i) joined[root(i)].push_back(i);

        std::vector<bool> taken(padded_.size());
        const auto add = [&](Unit unit) {
            std::sort(unit.begin(), unit.end());
            unit.erase(std::unique(unit.begin(), unit.end()), unit.end());
            std::erase_if(unit, [&](std::size_t i) { return taken[i]; });
            if (unit.empty() || (unit.size() > 1 && !fill(unit, Effort::fast))) return;
            std::int64_t total = 0;
            for (const std::size_t i : unit) {
                taken[i] = true;
                total += area(padded_[i]);
            }
            waiting_.emplace(total, std::move(unit));
        };
        for (const auto& [first, unit] : joined) add(unit);
        for (const Unit& group : groups) add(group);
        for (std::size_t i = 0; i < padded_.size(); ++i) add({i});
    }

    bool done() const { return waiting_.empty(); }

    /// Takes the largest units that fill a page, asking less of it until they fit.
    std::pair<Unit, Filling> next_page() {
        for (std::int64_t budget = capacity_;;) {
            decltype(waiting_) chosen;
            std::int64_t total = 0;
            Unit page;
            while (!waiting_.empty()) {
                const auto unit = chosen.empty() ? waiting_.begin() : waiting_.lower_bound(budget - total);
                if (unit == waiting_.end()) break;
                total += unit->first;
                page.insert(page.end(), unit->second.begin(), unit->second.end());
                chosen.insert(waiting_.extract(unit));
            }
            if (auto filling = fill(page, Effort::fast)) return {std::move(page), std::move(*filling)};
            waiting_.merge(chosen);
            budget = total - std::max<std::int64_t>(total / 25, 1);
        }
    }

private:
    const std::vector<Size>& padded_;
    const PackOptions& options_;
    std::int64_t capacity_ = 0;
    std::multimap<std::int64_t, Unit, std::greater<>> waiting_;  ///< By area.
};

}  // namespace

int longest_side(const PackOptions& options) {
    const auto side = static_cast<unsigned>(options.max_size);
    // A square page of 16,384 px is as many pixels as an image may have.
    const unsigned most = std::min(side, options.image == PageFormat::webp ? unsigned{longest_webp_side} : 16'384U);
    return static_cast<int>(options.power_of_two ? std::bit_floor(most) : most) - 2 * options.border;
}

PageLayout lay_out(std::span<const Size> sizes, const std::vector<Unit>& groups, const PackOptions& options,
                   const Progress& progress) {
    std::vector<Size> padded;
    padded.reserve(sizes.size());
    for (const Size size : sizes) padded.push_back({size.w + options.padding, size.h + options.padding});
    PageLayout layout{std::vector<Spot>(sizes.size())};
    const auto add_page = [&](const Unit& unit, const Filling& filling) {
        for (std::size_t i = 0; i < unit.size(); ++i) {
            const Spot& spot = filling.spots[i];
            layout.spots[unit[i]] = {layout.pages.size(), spot.x + options.border, spot.y + options.border,
                                     spot.rotated};
        }
        layout.pages.push_back(page_size(filling.used, options));
    };
    if (sizes.empty()) return layout;

    Pager pager{padded, options};
    Unit all(sizes.size());
    std::iota(all.begin(), all.end(), 0);
    if (const auto filling = pager.fill(all, options.effort, progress)) {
        add_page(all, *filling);
        return layout;
    }
    pager.make_units(groups);
    std::vector<std::pair<Unit, Filling>> pages;
    while (!pager.done()) {
        report(progress, 0);
        pages.push_back(pager.next_page());
    }
    // The search costs as much for each page, so many pages get less of it.
    const Effort effort = pages.size() > 32  ? Effort::fast
                          : pages.size() > 2 ? std::min(options.effort, Effort::normal)
                                             : options.effort;
    for (const auto& [unit, quick] : pages) {
        const auto searched = pager.fill(unit, effort, part_of(progress, layout.pages.size(), pages.size()));
        add_page(unit, searched.value_or(quick));
    }
    return layout;
}

}  // namespace flipsheet::core
