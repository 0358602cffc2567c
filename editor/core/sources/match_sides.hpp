// The two sets of frames that `match_pictures` compares, and who lies beside whom in each.
#pragma once

#include "core/sources/match.hpp"

namespace flipsheet::core::matching {

using Indices = std::vector<int>;
using LookOf = std::uint64_t (*)(const Frame&);

/// Tells apart one drawing at two places in its cell, as in a bobbing idle.
inline std::uint64_t placed_art(const Frame& frame) {
    const Rect art = frame.picture.art;
    return frame.picture.hash + static_cast<std::uint64_t>(art.x) * 65'537 + static_cast<std::uint64_t>(art.y);
}
inline std::uint64_t art_alone(const Frame& frame) { return frame.picture.hash; }

/// One side of the comparison: its frames, and who each has been paired with.
struct Side {
    const std::vector<Frame>& frames;
    Indices partner = Indices(frames.size(), match_gone);
    std::vector<bool> placed = std::vector<bool>(frames.size(), true);  ///< Whether its cell means anything.

    int count() const { return static_cast<int>(frames.size()); }
    const Frame& operator[](int i) const { return frames[static_cast<std::size_t>(i)]; }
    int& of(int i) { return partner[static_cast<std::size_t>(i)]; }
    bool free(int i) const { return partner[static_cast<std::size_t>(i)] < 0; }
    bool in_place(int i) const { return placed[static_cast<std::size_t>(i)]; }
    bool art(int i) const { return !(*this)[i].picture.blank(); }

    std::map<std::uint64_t, Indices> free_by_look(LookOf look) const {
        std::map<std::uint64_t, Indices> groups;
        for (int i = 0; i < count(); ++i)
            if (free(i) && art(i)) groups[look((*this)[i])].push_back(i);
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
