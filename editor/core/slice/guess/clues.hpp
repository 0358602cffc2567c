// The measurements by which one way of slicing a sheet is preferred to another. Most run from 0 to 1.
#pragma once

#include "core/slice/guess/spans.hpp"

#include <array>

namespace flipsheet::core::guess {

enum class Clue : std::uint8_t {
    // Of a span. A grid has the sum of its two.
    single,         ///< One cell.
    many,           ///< The logarithm of the count.
    tiny,           ///< A cell of a few pixels.
    round_size,     ///< A multiple of 8, better of 16, best a power of two.
    even_size,      ///< An even one.
    round_gapped,   ///< It is round, and has a margin or spacing.
    severed,        ///< The art that the cuts go through, against cuts made anywhere.
    lucky_cuts,     ///< How unlikely it is that cuts so clean are chance.
    seam,           ///< The picture changes more at the cuts than beside them.
    alike,          ///< Neighbouring cells resemble each other.
    inner_beat,     ///< The art repeats within a cell.
    valley,         ///< A cell's art falls into two halves.
    wander,         ///< The art's place differs from cell to cell.
    drift,          ///< It moves steadily one way.
    holes,          ///< Blank cells before the last art.
    blank_end,      ///< Blank cells after it.
    mostly_blank,   ///< They are over a third of the span, and the sheet is no texture.
    loose_end,      ///< The grid does not fill the sheet.
    lost_art,       ///< Art lies beyond the last cell.
    spilt,          ///< Some lies in the margin or the spacing.
    extruded,       ///< They repeat the cells' edges.
    gapped,         ///< It has a margin or spacing.
    wide_gaps,      ///< The logarithm of those.
    odd_gaps,       ///< They are not a pair that tools write.
    snug,           ///< It has them, and the art reaches both sides of the cell.
    guides_inside,  ///< Guide lines fall inside cells.
    guides_beside,  ///< Guide lines run along the cells' edges.
    padded_end,     ///< It starts in a texture's corner, holds all the art, and does not fill the texture.
    padded_blank,   ///< Blank cells after the art of such a texture.
    padded_flush,   ///< How many of a padded span's cells have art on their last line.
    padded_slack,   ///< How much of every cell is blank at its end, beyond what is blank at its start, in a texture.
    padded_tight,   ///< A padded span's art reaches both ends of the cell.
    // Of a grid.
    whole,          ///< One frame.
    square,         ///< Square cells.
    oblong,         ///< How far from square they are.
    unequal_gaps,   ///< The axes differ in margin or spacing.
    both_gapped,    ///< Either has one.
    both_loose,     ///< Either does not fill the sheet.
    both_padded,    ///< Either is padded.
    padded_square,  ///< It is, and its cells are square.
    crowded,        ///< Cells hold several large pieces.
    teeming,        ///< The square of that.
    shredded,       ///< The logarithm of how many cells a piece covers.
    bare,           ///< The art covers little of its cells.
    clipped,        ///< The share of sprites that would fit a cell, and that a cut goes through.
    // Of islands.
    islands,       ///< Always 1.
    island_count,  ///< Its logarithm, with light ones counting for little.
    island_page,   ///< Its sides are powers of two.
    island_crowd,  ///< The share of them whose bounds overlap those of another.
    count
};

/// A number for each clue: how strongly it shows, or how much it counts.
struct Clues {
    static constexpr auto size = static_cast<std::size_t>(Clue::count);
    std::array<float, size> values{};

    constexpr void set(Clue clue, double value) { values[static_cast<std::size_t>(clue)] = static_cast<float>(value); }
    void set_if(Clue clue, bool holds) { set(clue, holds ? 1 : 0); }
    float operator[](Clue clue) const { return values[static_cast<std::size_t>(clue)]; }
    double score(const Clues& weights) const;
};

struct SpanClues {
    Span span;
    Clues clues;
};

SpanClues span_clues(const Span& span, const Profile& profile);
Clues grid_clues(const SpanClues& x, const SpanClues& y, const Survey& survey);
Clues island_clues(const Survey& survey);

/// Whether two spans have the margin and the spacing in common, as far as each has any.
bool same_gaps(const Span& x, const Span& y);

}  // namespace flipsheet::core::guess
