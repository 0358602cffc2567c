// The idea: pair what is certain first, and let each pair vouch for its neighbours.
//
// 1. When no picture has left its clip, frames keep their cells, whatever is now drawn in them.
// 2. Otherwise pictures that occur once on each side pair, then rows and columns that have moved whole.
// 3. Identical pictures pair by the neighbours that already have, then by place, then in reading order.
// 4. What is left was redrawn. It pairs where it lies between the same neighbours as before, and else is unclear.
//
// "The same picture" is whatever `recognise` says it is, so recoloured frames are matched in the same way.
#include "core/match/match_sides.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_map>

namespace flipsheet::core {
namespace {

using namespace matching;

// Where the matcher keeps those kinds of lines.
constexpr std::size_t by_rows = 0;
constexpr std::size_t by_reading = 1;
constexpr std::size_t by_columns = 2;

class Matcher {
public:
    Matcher(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh, const Drawings& drawings)
        : old_{earlier, drawings.earlier}, new_{fresh, drawings.fresh}, places_(match_places(earlier, fresh)) {
        old_.leave_out_lost();
        for (const auto kind : {Lines::Kind::rows, Lines::Kind::reading, Lines::Kind::columns}) {
            old_lines_.emplace_back(old_, kind);
            new_lines_.emplace_back(new_, kind);
        }
    }

    Matches run(const ClipFrames& clips) {
        if (stays_in_place(clips)) {
            for (int i = 0; i < old_.count(); ++i)
                if (old_.in_place(i) && place(i) >= 0 && (new_.art(place(i)) || !old_.art(i) || traded_.contains(i)) &&
                    !is_return(i))
                    pair(i, place(i));
            for (const Look look : {Look::placed_art, Look::art_alone}) pair_twins(look, false);
            return old_.partner;
        }
        for (const Look look : {Look::placed_art, Look::art_alone}) pair_unique(look);
        for (const std::size_t kind : {by_rows, by_columns}) pair_lines(kind);
        for (const Look look : {Look::placed_art, Look::art_alone}) {
            pair_twins_by_neighbours(look);
            pair_twins(look, true);
        }
        prefer_own_cells(clips);
        pair_redrawn();
        pair_blanks();
        return old_.partner;
    }

private:
    int place(int i) const { return places_[static_cast<std::size_t>(i)]; }
    void pair(int from, int to) {
        old_.of(from) = to;
        new_.of(to) = from;
    }

    /// Whether the blank that took a lost frame's cell now holds that frame's picture again.
    bool is_return(int i) {
        if (old_.art(i) || !new_.art(place(i))) return false;
        if (!lost_) {
            lost_.emplace();
            for (int other = 0; other < old_.count(); ++other)
                if (!old_.in_place(other)) lost_->insert(old_.look(other));
        }
        return lost_->contains(new_.look(place(i)));
    }

    bool same_layout() const {
        if (new_.count() > 0 && !new_[0].key.empty()) return true;  // Files keep their names however many there are.
        int count = 0;
        for (int i = 0; i < old_.count(); ++i) {
            if (!old_.in_place(i)) continue;
            if (place(i) < 0) return false;
            ++count;
        }
        return count == new_.count();
    }

    /// True when no picture has moved, or some have only traded places within one clip.
    bool stays_in_place(const ClipFrames& clips) {
        if (!same_layout()) return false;
        std::vector<bool> unchanged(new_.frames.size());
        std::unordered_map<std::uint64_t, Indices> left;
        for (int i = 0; i < old_.count(); ++i) {
            if (!old_.in_place(i)) continue;
            if (place(i) >= 0 && old_.look(i) == new_.look(place(i))) {
                unchanged[static_cast<std::size_t>(place(i))] = true;
            } else {
                left[old_.look(i)].push_back(i);
            }
        }
        Indices before(new_.frames.size(), -1);
        for (int i = 0; i < old_.count(); ++i)
            if (old_.in_place(i) && place(i) >= 0) before[static_cast<std::size_t>(place(i))] = i;
        std::map<int, int> moves;  // From an earlier frame, to the one whose place it took.
        for (int to = 0; to < new_.count(); ++to) {
            const auto found = left.find(new_.look(to));
            if (unchanged[static_cast<std::size_t>(to)] || found == left.end() || found->second.empty()) continue;
            moves[found->second.back()] = before[static_cast<std::size_t>(to)];
            found->second.pop_back();
        }
        // A blank counts as a picture only where art has taken its cell, and not when one cell is erased and another
        // drawn.
        std::set<int> taken;
        for (const auto& [from, to] : moves)
            if (old_.art(from)) taken.insert(to);
        std::erase_if(moves, [&](const auto& move) { return !old_.art(move.first) && !taken.contains(move.first); });
        if (moves.empty()) return true;
        for (const auto& move : moves) traded_.insert(move.first);
        std::vector<std::set<std::size_t>> clips_of(old_.frames.size());
        for (std::size_t clip = 0; clip < clips.size(); ++clip)
            for (const std::size_t frame : clips[clip]) clips_of[frame].insert(clip);
        return std::all_of(moves.begin(), moves.end(), [&](const auto& move) {
            if (!moves.contains(move.second)) return false;
            const auto& from = clips_of[static_cast<std::size_t>(move.first)];
            const auto& to = clips_of[static_cast<std::size_t>(move.second)];
            // A longer clip may cover both as well, but each must not have a clip of its own.
            const auto& fewer = from.size() < to.size() ? from : to;
            const auto& more = from.size() < to.size() ? to : from;
            return from.empty() == to.empty() && std::includes(more.begin(), more.end(), fewer.begin(), fewer.end());
        });
    }

    void pair_unique(Look look) {
        const auto fresh = new_.free_by_look(look);
        for (const auto& [key, earlier] : old_.free_by_look(look))
            if (const auto found = fresh.find(key);
                earlier.size() == 1 && found != fresh.end() && found->second.size() == 1)
                pair(earlier[0], found->second[0]);
    }

    /// Pairs rows, or columns, that have moved whole, which tells their identical pictures apart.
    void pair_lines(std::size_t kind) {
        std::map<std::vector<std::uint64_t>, std::array<std::vector<const Indices*>, 2>> alike;
        for (const bool fresh : {false, true}) {
            for (const auto& [number, line] : (fresh ? new_lines_ : old_lines_)[kind].lines) {
                std::vector<std::uint64_t> looks;
                for (const int i : line) looks.push_back((fresh ? new_ : old_).look(i, Look::placed_art));
                alike[looks][fresh ? 1 : 0].push_back(&line);
            }
        }
        for (const auto& [looks, lines] : alike) {
            if (lines[0].size() != lines[1].size()) continue;
            for (std::size_t n = 0; n < lines[0].size(); ++n)
                for (std::size_t i = 0; i < looks.size(); ++i)
                    if (const int from = (*lines[0][n])[i], to = (*lines[1][n])[i]; old_.free(from) && new_.free(to))
                        pair(from, to);
        }
    }

    /// Spreads from the frames already paired to identical pictures that are their neighbours on both sides.
    void pair_twins_by_neighbours(Look look) {
        for (std::size_t kind = 0; kind < old_lines_.size(); ++kind) {
            for (const int way : {1, -1}) {
                for (int n = 0; n < old_.count(); ++n) {
                    const int i = way > 0 ? n : old_.count() - 1 - n;
                    if (old_.free(i)) continue;
                    const int from = old_lines_[kind].beside(i, way);
                    const int to = new_lines_[kind].beside(old_.of(i), way);
                    if (from >= 0 && to >= 0 && old_.free(from) && new_.free(to) &&
                        old_.look(from, look) == new_.look(to, look))
                        pair(from, to);
                }
            }
        }
    }

    /// Identical pictures that are left: those in the same place, then the others in reading order.
    void pair_twins(Look look, bool placed_too) {
        for (int i = 0; i < old_.count(); ++i)
            if (const int to = place(i);
                old_.free(i) && old_.art(i) && to >= 0 && new_.free(to) && old_.look(i, look) == new_.look(to, look))
                pair(i, to);
        auto fresh = new_.free_by_look(look);
        for (auto& [key, earlier] : old_.free_by_look(look)) {
            if (!placed_too) std::erase_if(earlier, [&](int i) { return old_.in_place(i); });
            const Indices& found = fresh[key];
            for (std::size_t i = 0; i < std::min(earlier.size(), found.size()); ++i) pair(earlier[i], found[i]);
        }
    }

    /// The old frame that is paired and next in reading order, or -1.
    int paired_beside(int frame, int way) const {
        do frame = old_lines_[by_reading].beside(frame, way);
        while (frame >= 0 && old_.free(frame));
        return frame;
    }

    /// Where a frame would be had it kept its place among the others of its row, if most of them agree on that.
    std::optional<Cell> cell_by_row(int frame) {
        const Indices& row = *old_lines_[by_rows].where[static_cast<std::size_t>(frame)].first;
        std::map<std::pair<int, int>, std::size_t> votes;
        for (const int other : row)
            if (other != frame && !old_.free(other)) {
                const Cell now = new_[old_.of(other)].cell;
                ++votes[{now.column + old_[frame].cell.column - old_[other].cell.column, now.row}];
            }
        for (const auto& [cell, count] : votes)
            if (2 * count >= row.size()) return Cell{cell.first, cell.second};
        return {};
    }

    /// A frame that alone has left its row, while new art has its cell, was redrawn and its old picture used elsewhere.
    void prefer_own_cells(const ClipFrames& clips) {
        std::map<std::pair<int, int>, int> unclaimed;
        for (int i = 0; i < new_.count(); ++i)
            if (new_.free(i) && new_.art(i)) unclaimed[{new_[i].cell.column, new_[i].cell.row}] = i;
        // In a clip that runs down a column, leaving its row is how a frame makes room.
        std::set<std::size_t> in_columns;
        for (const auto& clip : clips)
            for (std::size_t i = 1; i < clip.size(); ++i)
                if (clip[i] != clip[i - 1] && old_.frames[clip[i]].cell.column == old_.frames[clip[i - 1]].cell.column)
                    in_columns.insert({clip[i - 1], clip[i]});
        std::map<int, int> redrawn;
        for (int i = 0; i < old_.count() && !unclaimed.empty(); ++i) {
            if (old_.free(i) || !old_.art(i) || !old_.in_place(i)) continue;
            const int before = paired_beside(i, -1);
            const int after = paired_beside(i, 1);
            const bool strayed =
                (after >= 0 && old_.of(after) < old_.of(i)) || (before >= 0 && old_.of(before) > old_.of(i));
            int own = old_[i].key.empty() ? -1 : place(i);
            if (own < 0 && strayed && !in_columns.contains(static_cast<std::size_t>(i)))
                if (const auto cell = cell_by_row(i); cell && unclaimed.contains({cell->column, cell->row}))
                    own = unclaimed.at({cell->column, cell->row});
            if (own >= 0 && new_.free(own) && new_.art(own) && new_[own].cell.row != new_[old_.of(i)].cell.row)
                redrawn[i] = own;
        }
        // In a sheet that was laid out anew, a place says nothing.
        if (intact_rows(redrawn).empty()) return;
        for (const auto& [from, to] : redrawn) {
            if (!new_.free(to)) continue;
            new_.of(old_.of(from)) = match_gone;
            pair(from, to);
        }
    }

    /// When no row has been split or joined with another: which old row each new one is.
    std::map<int, int> intact_rows(const std::map<int, int>& but_for = {}) {
        std::map<int, int> was;
        std::map<int, int> became;
        for (int i = 0; i < old_.count(); ++i) {
            if (old_.free(i) || !old_.in_place(i) || but_for.contains(i)) continue;
            const int from = old_[i].cell.row;
            const int to = new_[old_.of(i)].cell.row;
            if (was.emplace(to, from).first->second != from || became.emplace(from, to).first->second != to) return {};
        }
        return was;
    }

    /// Whether a frame's row has shifted against the anchor's, after which lying in the anchor's column says nothing.
    bool rows_have_slid(int frame, int anchor) {
        for (const int way : {1, -1}) {
            const int one = old_lines_[by_rows].beside(frame, way);
            const int other = old_lines_[by_rows].beside(anchor, way);
            if (one >= 0 && other >= 0 && !old_.free(one) && !old_.free(other) &&
                old_[one].cell.column == old_[other].cell.column &&
                new_[old_.of(one)].cell.column != new_[old_.of(other)].cell.column)
                return true;
        }
        return false;
    }

    /// Where a run of unpaired frames lies beside a paired one, and so does a run of that length now, each gets a vote.
    void vote(std::size_t kind, std::map<int, std::map<int, int>>& votes) {
        const auto run_from = [](const Side& side, const Lines& lines, int anchor, int way) {
            Indices run;
            for (int i = lines.beside(anchor, way); i >= 0 && side.free(i); i = lines.beside(i, way)) run.push_back(i);
            return run;
        };
        for (int anchor = 0; anchor < old_.count(); ++anchor) {
            if (old_.free(anchor)) continue;
            for (const int way : {1, -1}) {
                const Indices earlier = run_from(old_, old_lines_[kind], anchor, way);
                if (earlier.empty()) continue;
                const Indices fresh = run_from(new_, new_lines_[kind], old_.of(anchor), way);
                if (earlier.size() != fresh.size()) continue;
                const int old_end = old_lines_[kind].beside(earlier.back(), way);
                if ((old_end < 0 ? -1 : old_.of(old_end)) != new_lines_[kind].beside(fresh.back(), way)) continue;
                for (std::size_t i = 0; i < earlier.size(); ++i)
                    if (kind != by_columns || !rows_have_slid(earlier[i], anchor)) votes[earlier[i]][fresh[i]] += 2;
            }
        }
    }

    void pair_redrawn() {
        std::map<int, std::map<int, int>> votes;
        for (std::size_t kind = 0; kind < old_lines_.size(); ++kind) vote(kind, votes);
        // Reading order runs on from one row into the next, which only a sheet that was wrapped anew does too.
        const std::map<int, int> rows = intact_rows();
        for (auto& [from, cast] : votes)
            std::erase_if(cast, [&, row = old_[from].cell.row](const auto& to) {
                const auto found = rows.find(new_[to.first].cell.row);
                return found != rows.end() && found->second != row;
            });
        std::map<int, int> claims;
        std::map<int, int> choices;
        for (int i = 0; i < old_.count(); ++i) {
            if (!old_.free(i) || !old_.art(i) || !old_.in_place(i)) continue;
            if (!old_[i].key.empty() && place(i) >= 0 && new_.free(place(i))) ++votes[i][place(i)];
            const auto& cast = votes[i];
            const auto by_count = [](const auto& a, const auto& b) { return a.second < b.second; };
            const auto best = std::max_element(cast.begin(), cast.end(), by_count);
            if (std::count_if(cast.begin(), cast.end(), [&](const auto& other) { return !by_count(other, *best); }) !=
                1)
                continue;
            choices[i] = best->first;
            ++claims[best->first];
        }
        for (const auto& [from, to] : choices)
            if (claims[to] == 1) pair(from, to);
        bool candidates = false;
        for (int i = 0; i < new_.count(); ++i) candidates = candidates || (new_.free(i) && new_.art(i));
        for (int i = 0; i < old_.count(); ++i)
            if (candidates && old_.free(i) && old_.art(i)) old_.of(i) = match_unclear;
    }

    /// A blank keeps its distance from the frame before it where that cell is blank too, else its own cell.
    void pair_blanks() {
        const auto takes = [&](int to) { return to >= 0 && to < new_.count() && new_.free(to) && !new_.art(to); };
        for (int i = 0; i < old_.count(); ++i) {
            if (old_.art(i) || !old_.in_place(i)) continue;
            const int next = i > 0 && !old_.free(i - 1) ? old_.of(i - 1) + 1 : -1;
            if (takes(next) || takes(place(i))) pair(i, takes(next) ? next : place(i));
        }
    }

    Side old_;
    Side new_;
    Matches places_;
    std::deque<Lines> old_lines_;
    std::deque<Lines> new_lines_;
    std::optional<std::set<std::uint64_t>> lost_;
    std::set<int> traded_;
};

}  // namespace

Matches match_pictures(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh,
                       const Drawings& drawings, const ClipFrames& clips) {
    return Matcher{earlier, fresh, drawings}.run(clips);
}

}  // namespace flipsheet::core
