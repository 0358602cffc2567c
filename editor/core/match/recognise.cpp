// Every frame starts with its pixels' hash as its drawing. Drawings that one side has more of than the other are still
// open, and each looser test in turn joins the open ones that it cannot tell apart.
#include "core/match/recognise.hpp"

#include "core/base/parallel.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace flipsheet::core {
namespace {

/// The most unlike that a touched-up row may be, and how many times as unlike the next best must be.
constexpr double touch_up = 0.15;
constexpr double clear_lead = 1.5;
/// A row is looked for this many open rows either way, which keeps the time linear.
constexpr std::size_t row_reach = 24;

class Recogniser {
public:
    Recogniser(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh)
        : frames_{&earlier, &fresh} {
        for (const std::size_t side : {before, after})
            for (const SourceFrame& frame : *frames_[side]) drawings_[side].push_back({frame.picture.hash});
        count();
    }

    Drawings run() {
        // Files have names, which say more than their looks do.
        if (!frames_[after]->empty() && frames_[after]->front().key.empty()) {
            find_traits();
            join_by(&Traits::lines);
            join_by(&Traits::outline);
            join_rows();
        }
        for (auto& side : drawings_) {
            for (Drawing& drawing : side) {
                const Group& group = groups_[drawing.id];
                drawing.known = drawing.id != 0 && group.count[before] > 0 && group.count[after] > 0;
                drawing.exact = !group.mixed;
            }
        }
        return {std::move(drawings_[before]), std::move(drawings_[after])};
    }

private:
    static constexpr std::size_t before = 0;
    static constexpr std::size_t after = 1;
    using Row = std::vector<std::size_t>;

    struct Group {
        std::array<int, 2> count{};
        bool mixed = false;
    };

    void count() {
        groups_.clear();
        for (const std::size_t side : {before, after}) {
            for (std::size_t i = 0; i < drawings_[side].size(); ++i) {
                Group& group = groups_[drawings_[side][i].id];
                ++group.count[side];
                group.mixed = group.mixed || drawings_[side][i].id != (*frames_[side])[i].picture.hash;
            }
        }
    }

    /// An earlier drawing that is now short of frames, or a fresh one that has no earlier frame.
    bool is_open(std::size_t side, std::size_t i) {
        const std::uint64_t id = drawings_[side][i].id;
        const auto counts = groups_[id].count;
        return id != 0 && (side == before ? counts[before] > counts[after] : counts[before] == 0);
    }

    void find_traits() {
        for (const std::size_t side : {before, after}) {
            std::vector<std::size_t> open;
            for (std::size_t i = 0; i < drawings_[side].size(); ++i)
                if (is_open(side, i)) open.push_back(i);
            parallel_for(open.size(), [&](std::size_t n) {
                drawings_[side][open[n]].traits = traits_of((*frames_[side])[open[n]]);
            });
        }
    }

    void rename(const std::unordered_map<std::uint64_t, std::uint64_t>& joined) {
        for (auto& side : drawings_)
            for (Drawing& drawing : side)
                if (const auto found = joined.find(drawing.id); found != joined.end()) drawing.id = found->second;
        count();
    }

    void join_by(std::uint32_t Traits::*hash) {
        std::unordered_map<std::uint32_t, std::array<std::vector<std::uint64_t>, 2>> alike;
        for (const std::size_t side : {before, after})
            for (std::size_t i = 0; i < drawings_[side].size(); ++i)
                if (const Drawing& drawing = drawings_[side][i]; drawing.traits && is_open(side, i))
                    alike[*drawing.traits.*hash][side].push_back(drawing.id);
        std::unordered_map<std::uint64_t, std::uint64_t> joined;
        for (const auto& [key, ids] : alike) {
            if (ids[before].empty() || ids[after].empty()) continue;
            for (const auto& side : ids)
                for (const std::uint64_t id : side) joined[id] = ids[before].front();
        }
        rename(joined);
    }

    /// The rows of which more than half of the art is open.
    std::vector<Row> open_rows(std::size_t side) {
        std::map<int, Row> rows;
        const std::vector<SourceFrame>& frames = *frames_[side];
        // Lost frames come last, and their cells mean nothing. While a grid is on offer, all are lost.
        for (std::size_t i = 0; i < frames.size(); ++i)
            if (!frames[i].picture.blank() && frames[i].state == frames[0].state) rows[frames[i].cell.row].push_back(i);
        std::vector<Row> open;
        for (auto& [number, row] : rows)
            if (2 * std::count_if(row.begin(), row.end(), [&](std::size_t i) { return is_open(side, i); }) >
                std::ssize(row))
                open.push_back(std::move(row));
        return open;
    }

    double row_unlikeness(const Row& earlier, const Row& fresh) const {
        double sum = 0;
        for (std::size_t n = 0; n < earlier.size(); ++n) {
            const Drawing& from = drawings_[before][earlier[n]];
            const Drawing& to = drawings_[after][fresh[n]];
            if (from.id != to.id)
                sum += unlikeness((*frames_[before])[earlier[n]], from, (*frames_[after])[fresh[n]], to);
        }
        return sum / static_cast<double>(earlier.size());
    }

    /// The two likest rows so far.
    struct Likest {
        std::size_t row = 0;
        double best = 1;
        double next = 1;

        void offer(std::size_t other, double value) {
            next = std::min(next, std::max(best, value));
            if (value < best) std::tie(row, best) = std::pair{other, value};
        }
        bool clear() const { return best < touch_up && best * clear_lead < next; }
    };

    /// A touched-up frame may look no more like its old self than its neighbour does, but a whole row is distinctive.
    void join_rows() {
        const std::vector<Row> earlier = open_rows(before);
        const std::vector<Row> fresh = open_rows(after);
        std::vector<Likest> became(earlier.size());
        std::vector<Likest> was(fresh.size());
        for (std::size_t from = 0; from < earlier.size(); ++from) {
            for (std::size_t to = from - std::min(from, row_reach); to < std::min(fresh.size(), from + row_reach);
                 ++to) {
                if (earlier[from].size() != fresh[to].size()) continue;
                const double value = row_unlikeness(earlier[from], fresh[to]);
                became[from].offer(to, value);
                was[to].offer(from, value);
            }
        }
        const auto is_joined = [&](std::size_t from) {
            return became[from].clear() && was[became[from].row].clear() && was[became[from].row].row == from;
        };
        std::set<int> unexplained;
        for (std::size_t from = 0; from < earlier.size(); ++from)
            if (!is_joined(from)) unexplained.insert((*frames_[before])[earlier[from][0]].cell.row);
        std::unordered_map<std::uint64_t, std::uint64_t> joined;
        for (std::size_t from = 0; from < earlier.size(); ++from) {
            const std::size_t to = became[from].row;
            // The row that was in that place may as well have been redrawn there.
            if (!is_joined(from) || unexplained.contains((*frames_[after])[fresh[to][0]].cell.row)) continue;
            for (std::size_t n = 0; n < fresh[to].size(); ++n)
                if (is_open(before, earlier[from][n]) && is_open(after, fresh[to][n]))
                    joined.emplace(drawings_[after][fresh[to][n]].id, drawings_[before][earlier[from][n]].id);
        }
        rename(joined);
    }

    std::array<const std::vector<SourceFrame>*, 2> frames_;
    std::array<std::vector<Drawing>, 2> drawings_;
    std::unordered_map<std::uint64_t, Group> groups_;
};

}  // namespace

double unlikeness(const SourceFrame& a, const Drawing& of_a, const SourceFrame& b, const Drawing& of_b) {
    if (of_a.traits && of_b.traits) return sketch_distance(*of_a.traits, *of_b.traits);
    const Rect one = a.picture.art;
    const Rect other = b.picture.art;
    return 1 - static_cast<double>(area(intersection(one, other))) / static_cast<double>(area(united(one, other)));
}

Drawings recognise(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh) {
    return Recogniser{earlier, fresh}.run();
}

}  // namespace flipsheet::core
