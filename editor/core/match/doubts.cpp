// A pair of frames with the very same pixels needs no second look. Any other pair rests in part on its place, and is
// in doubt when its place proves nothing: a look-alike beside it has come or gone, it has left all its neighbours, or
// another frame looks far more like it.
#include "core/match/doubts.hpp"

#include "core/match/match_sides.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

using namespace matching;

/// Whether a frame could stand in for another, as far as their looks tell.
bool passes_for(const Side& side, int a, int b) {
    return side.drawing(a).known ? side.drawing(a).id == side.drawing(b).id : !side.drawing(b).known;
}

/// Marks the frames of each unbroken run of look-alikes that has both an unpaired frame and more than one picture.
std::vector<bool> in_unsettled_runs(const Side& side, const Lines& lines) {
    std::vector<bool> marked(side.frames.size());
    for (const auto& [number, line] : lines.lines) {
        for (auto begin = line.begin(), end = begin; begin != line.end(); begin = end) {
            end = std::find_if(begin, line.end(), [&](int i) { return !passes_for(side, *begin, i); });
            const auto differs = [&](int i) { return side[i].picture.hash != side[*begin].picture.hash; };
            if (std::any_of(begin, end, [&](int i) { return side.free(i); }) && std::any_of(begin, end, differs))
                std::for_each(begin, end, [&](int i) { marked[static_cast<std::size_t>(i)] = true; });
        }
    }
    return marked;
}

/// Along a row, any frame may have been pushed aside. Down a column it takes a whole row that looks like the next.
std::vector<bool> beside_rivals(const Side& side) {
    const Lines rows{side, Lines::Kind::rows};
    std::vector<bool> marked = in_unsettled_runs(side, rows);
    const std::vector<bool> by_column = in_unsettled_runs(side, {side, Lines::Kind::columns});
    const auto unsettled = [&](int i) { return by_column[static_cast<std::size_t>(i)]; };
    for (const auto& [number, row] : rows.lines) {
        const auto is_anchor = [&](int i) { return side.drawing(i).known && !unsettled(i); };
        if (std::any_of(row.begin(), row.end(), unsettled) && std::none_of(row.begin(), row.end(), is_anchor))
            for (const int i : row) marked[static_cast<std::size_t>(i)] = true;
    }
    return marked;
}

/// Finds the unknown fresh frame that looks most like an earlier one, among those whose art is of about its size.
class LookAlikes {
public:
    LookAlikes(const Side& earlier, const Side& fresh) : old_(earlier), new_(fresh) {
        for (int i = 0; i < fresh.count(); ++i)
            if (fresh.art(i) && !fresh.drawing(i).known) by_area_.emplace_back(area(fresh[i].picture.art), i);
        std::sort(by_area_.begin(), by_area_.end());
    }

    bool has_likelier(int from, int to) const {
        constexpr std::ptrdiff_t reach = 32;
        const double bar = std::min(between(from, to) / lead - 0.005, close);
        const auto middle =
            std::lower_bound(by_area_.begin(), by_area_.end(), std::pair{area(old_[from].picture.art), to});
        return bar > 0 && std::any_of(middle - std::min(reach, middle - by_area_.begin()),
                                      middle + std::min(reach, by_area_.end() - middle),
                                      [&](const auto& other) { return between(from, other.second) < bar; });
    }

    /// Whether a new frame next to the chosen one looks about as much like the earlier frame.
    bool has_near_rival(int from, int to, const Lines& lines) const {
        const auto& was = old_.drawing(from).traits;
        const auto& is = new_.drawing(to).traits;
        if (was && is && was->lines == is->lines) return false;
        const double bar = std::min(between(from, to) * lead, close);
        const auto is_rival = [&](int other) {
            return other >= 0 && new_.free(other) && new_[other].picture.hash != new_[to].picture.hash &&
                   between(from, other) < bar;
        };
        return was && (is_rival(lines.beside(to, -1)) || is_rival(lines.beside(to, 1)));
    }

private:
    /// How many times as alike one frame must be to be clearly the likelier, and the most unlike that a rival may be.
    static constexpr double lead = 2;
    static constexpr double close = 0.1;

    double between(int from, int to) const {
        return unlikeness(old_[from], old_.drawing(from), new_[to], new_.drawing(to));
    }

    const Side& old_;
    const Side& new_;
    std::vector<std::pair<std::int64_t, int>> by_area_;
};

}  // namespace

std::vector<std::size_t> doubtful_matches(const std::vector<SourceFrame>& earlier,
                                          const std::vector<SourceFrame>& fresh, const Drawings& drawings,
                                          const Matches& matches) {
    Side old_side{earlier, drawings.earlier, matches};
    Side new_side{fresh, drawings.fresh};
    old_side.leave_out_lost();
    std::map<std::uint64_t, int> pictures;  // How many different ones each fresh drawing has.
    std::set<std::uint64_t> seen;
    for (int i = 0; i < new_side.count(); ++i)
        if (seen.insert(new_side[i].picture.hash).second) ++pictures[new_side.drawing(i).id];
    for (int i = 0; i < old_side.count(); ++i)
        if (!old_side.free(i) && old_side.art(i)) new_side.of(old_side.of(i)) = i;

    const std::vector<bool> old_rivals = beside_rivals(old_side);
    const std::vector<bool> new_rivals = beside_rivals(new_side);
    const Lines old_order{old_side, Lines::Kind::reading};
    const Lines new_order{new_side, Lines::Kind::reading};
    const auto has_neighbour = [&](int from, int to, int way) {
        const int beside = old_order.beside(from, way);
        return beside >= 0 && !old_side.free(beside) && old_side.of(beside) == new_order.beside(to, way);
    };
    const Lines new_columns{new_side, Lines::Kind::columns};
    const LookAlikes look_alikes{old_side, new_side};
    std::vector<std::size_t> doubtful;
    for (int from = 0; from < old_side.count(); ++from) {
        const int to = old_side.of(from);
        if (to < 0 || !old_side.art(from) || !new_side.art(to)) continue;
        if (new_side.drawing(to).known && new_side.drawing(to).exact) continue;
        const bool strayed = pictures[new_side.drawing(to).id] > 1 && old_side[from].cell != new_side[to].cell &&
                             !has_neighbour(from, to, -1) && !has_neighbour(from, to, 1);
        if (strayed || look_alikes.has_near_rival(from, to, new_order) ||
            look_alikes.has_near_rival(from, to, new_columns) || old_rivals[static_cast<std::size_t>(from)] ||
            new_rivals[static_cast<std::size_t>(to)] ||
            (!new_side.drawing(to).known && look_alikes.has_likelier(from, to)))
            doubtful.push_back(static_cast<std::size_t>(from));
    }
    return doubtful;
}

}  // namespace flipsheet::core
