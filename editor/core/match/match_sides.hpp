// The two sets of frames that `match_pictures` compares, and who lies beside whom in each.
#pragma once

#include "core/match/match.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::core::matching {

using Indices = std::vector<int>;

/// What counts as the same picture. `placed_art` tells apart one drawing at two places in its cell, as in a bobbing
/// idle.
enum class Look : std::uint8_t { placed_art, art_alone };

/// One side of the comparison: its frames, and who each has been paired with.
struct Side {
    const std::vector<SourceFrame>& frames;
    const std::vector<Drawing>& drawings;
    Indices partner = Indices(frames.size(), match_gone);
    std::vector<bool> placed = std::vector<bool>(frames.size(), true);  ///< Whether its cell means anything.

    int count() const { return static_cast<int>(frames.size()); }
    const SourceFrame& operator[](int i) const { return frames[static_cast<std::size_t>(i)]; }
    int& of(int i) { return partner[static_cast<std::size_t>(i)]; }
    bool free(int i) const { return partner[static_cast<std::size_t>(i)] < 0; }
    bool in_place(int i) const { return placed[static_cast<std::size_t>(i)]; }
    bool art(int i) const { return !(*this)[i].picture.blank(); }

    const Drawing& drawing(int i) const { return drawings[static_cast<std::size_t>(i)]; }
    std::uint64_t look(int i, Look kind = Look::art_alone) const {
        const Rect place = kind == Look::placed_art ? (*this)[i].picture.art : Rect{};
        return drawing(i).id + static_cast<std::uint64_t>(place.x) * 65'537 + static_cast<std::uint64_t>(place.y);
    }

    /// While a new grid is on offer every frame is unclear, and all still have their old cells.
    void leave_out_lost() {
        const auto present = [](const SourceFrame& frame) { return frame.state == SourceFrame::State::present; };
        if (std::any_of(frames.begin(), frames.end(), present))
            std::transform(frames.begin(), frames.end(), placed.begin(), present);
    }

    std::map<std::uint64_t, Indices> free_by_look(Look kind) const {
        std::map<std::uint64_t, Indices> groups;
        for (int i = 0; i < count(); ++i)
            if (free(i) && art(i)) groups[look(i, kind)].push_back(i);
        return groups;
    }
};

/// The frames with art, in lines: rows, columns, or one line in reading order.
struct Lines {
    enum class Kind : std::uint8_t { rows, columns, reading };
    std::map<int, Indices> lines;
    std::vector<std::pair<const Indices*, int>> where;

    Lines(const Side& side, Kind kind) : where(side.frames.size()) {
        for (int i = 0; i < side.count(); ++i) {
            if (!side.art(i) || !side.in_place(i)) continue;
            Indices& line = lines[kind == Kind::rows      ? side[i].cell.row
                                  : kind == Kind::columns ? side[i].cell.column
                                                          : 0];
            where[static_cast<std::size_t>(i)] = {&line, static_cast<int>(line.size())};
            line.push_back(i);
        }
    }
    /// The frame `distance` further along its line, or -1.
    int beside(int frame, int distance) const {
        const auto [line, position] = where[static_cast<std::size_t>(frame)];
        const int other = position + distance;
        return line && other >= 0 && other < static_cast<int>(line->size()) ? (*line)[static_cast<std::size_t>(other)]
                                                                            : -1;
    }
};

}  // namespace flipsheet::core::matching
