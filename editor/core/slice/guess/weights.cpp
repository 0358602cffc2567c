// Written by `bench-detect --fit`: see docs/performance.md.
#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core::guess {

const Weights& fitted_weights() {
    // clang-format off
    static constexpr Weights weights = weights_of({{
        {Clue::single, -1.82, -1.31},
        {Clue::many, -0.73, 0.41},
        {Clue::tiny, -4.92, 0.88},
        {Clue::round_size, 1.92, 1.43},
        {Clue::even_size, 0.39, 0.36},
        {Clue::round_gapped, 2.14, 1.34},
        {Clue::severed, -5.18, -5.15},
        {Clue::lucky_cuts, 2.66, 2.63},
        {Clue::seam, 3.16, 2.17},
        {Clue::alike, 1.46, 3.77},
        {Clue::inner_beat, -5, -4.19},
        {Clue::valley, -11.22, -2.41},
        {Clue::wander, -6.44, -3.97},
        {Clue::drift, -4.38, -5},
        {Clue::holes, -4.85, -6.58},
        {Clue::blank_end, -1.7, -2.15},
        {Clue::loose_end, -5.18, -2.71},
        {Clue::lost_art, -4.99, -2.65},
        {Clue::spilt, -3.96, -2.51},
        {Clue::extruded, 1.1, 0.38},
        {Clue::gapped, -1.97, -0.44},
        {Clue::wide_gaps, -1.49, -0.64},
        {Clue::odd_gaps, -2.68, -1.9},
        {Clue::snug, 0.58, 0.81},
        {Clue::guides_inside, -4.81, -1.79},
        {Clue::guides_beside, 5.92, 3.48},
        {Clue::padded_end, -3.44, -2.98},
        {Clue::padded_blank, 0.83, -1.98},
        {Clue::padded_flush, 2.61, 3.37},
        {Clue::padded_slack, -5.09, -6.62},
        {Clue::padded_tight, 3.8, 2.5},
        {Clue::whole, 0, -4.33},
        {Clue::square, 0, 2.42},
        {Clue::oblong, 0, -2.94},
        {Clue::unequal_gaps, 0, -7.1},
        {Clue::both_gapped, 0, -2.27},
        {Clue::both_loose, 0, -2.65},
        {Clue::both_padded, 0, -1.25},
        {Clue::padded_square, 0, -1.38},
        {Clue::crowded, 0, 1.12},
        {Clue::teeming, 0, 0.15},
        {Clue::shredded, 0, -0.94},
        {Clue::bare, 0, 2.22},
        {Clue::islands, 0, -8.16},
        {Clue::island_count, 0, 2.81},
        {Clue::island_page, 0, 2.84},
    }});
    // clang-format on
    return weights;
}

}  // namespace flipsheet::core::guess
