// What one pass over a sheet's pixels learns. Everything after it works without the pixels.
#pragma once

#include "core/slice/detect.hpp"
#include "core/slice/guess/likeness.hpp"
#include "core/slice/pieces.hpp"

#include <algorithm>

namespace flipsheet::core::guess {

/// A value for each line of pixels, with sums over any range of lines.
class Series {
public:
    Series() = default;
    explicit Series(const std::vector<double>& values);

    /// Lines outside the sheet count as 0.
    double sum(int begin, int end) const { return before(end) - before(begin); }
    double operator[](int line) const { return sum(line, line + 1); }
    double total() const { return sums_.back(); }

private:
    double before(int line) const {
        return sums_[std::min(static_cast<std::size_t>(std::max(line, 0)), sums_.size() - 1)];
    }

    std::vector<double> sums_{0};
};

/// The sheet seen along one axis: a line is a column for x, and a row for y.
struct Profile {
    int length = 0;
    int art_begin = 0;
    int art_end = 0;
    Series ink;       ///< The line's opacity, summed.
    Series inked;     ///< 1 when it has any.
    Series moment;    ///< Ink times position.
    Series link;      ///< The opacity that it shares with the line before, which a cut between them would sever.
    Series contrast;  ///< How much it differs from the line before.
    Series guide;     ///< 1 for a guide line, which counts as blank in all the above.
    Likeness likeness;
    bool texture = false;  ///< Both of the sheet's sides are powers of two, so it may have been padded to them.
};

inline constexpr std::size_t most_listed_pieces = 5000;

struct Survey {
    Size size;
    Background background;
    Profile x;
    Profile y;
    std::vector<Piece> pieces;       ///< The heaviest, heaviest first.
    std::vector<Piece> sprites;      ///< As islands. Empty when that is no way to slice this sheet.
    std::vector<Piece> every_piece;  ///< Guide lines too. Empty when there are more than `most_listed_pieces`.
    std::size_t overlaps = 0;        ///< The pairs of sprites whose bounds overlap, when every piece is listed.
};

Survey survey_of(const Image& sheet, const Background& background);

}  // namespace flipsheet::core::guess
