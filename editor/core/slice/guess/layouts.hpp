// What people add to a plain sheet: boxes round its cells, captions, and parts with cells of their own.
#pragma once

#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core::guess {

/// The cells that outlines or coloured boxes mark, when most of the art lies in such boxes.
std::optional<Guess> boxed_guess(const Image& sheet, const Survey& survey);

struct Captions {
    std::vector<Rect> banners;  ///< Bars of one colour along the top or the bottom, with writing on them.
    std::vector<Rect> lines;    ///< Writing on the background.

    std::vector<Rect> all() const;
};

Captions find_captions(const Image& sheet, const Survey& survey);

/// Regions, when blocks of different cells lie one above another or side by side, and `whole` does not suit them all.
std::optional<Guess> block_guess(const Image& sheet, const Survey& survey, const Guess& whole, const Weights& weights);

/// The same by the pitch of rows, which also finds cells that have spacing, but only one block above another. Where
/// their grids are not clear, it is `whole`, with less confidence.
std::optional<Guess> banded_guess(const Image& sheet, const Survey& survey, const Guess& whole, const Weights& weights);

/// The best guess at a part of the sheet, with its margins counted from that part's corner.
Guess guess_within(const Image& sheet, Rect part, const Background& background, const Weights& weights);

/// The best guess of all these kinds.
Guess guess_layout(const Image& sheet, const Survey& survey, const Weights& weights, bool keep_captions = false);

inline bool is_ground(Pixel pixel, const Background& background) {
    return pixel == 0 || (background.key && near_colour(pixel, *background.key, background.tolerance));
}

}  // namespace flipsheet::core::guess
