// Written by `bench-detect --fit`: see docs/performance.md.
#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core::guess {

const Weights& fitted_weights() {
    // clang-format off
    static constexpr Weights weights = weights_of({{
        {Clue::single, -2.11, -1.8},
        {Clue::many, -0.67, 0.59},
        {Clue::tiny, -4.71, 0.58},
        {Clue::round_size, 1.9, 1.47},
        {Clue::even_size, 0.39, 0.32},
        {Clue::round_gapped, 2.15, 1.37},
        {Clue::severed, -5.37, -4.82},
        {Clue::lucky_cuts, 2.59, 2.26},
        {Clue::seam, 3.17, 1.71},
        {Clue::alike, 1.43, 3.88},
        {Clue::inner_beat, -4.95, -4.49},
        {Clue::valley, -10.97, -1.9},
        {Clue::wander, -6.49, -3.58},
        {Clue::drift, -4.33, -5.2},
        {Clue::holes, -5.14, -4.59},
        {Clue::blank_end, 0.23, -3.5},
        {Clue::mostly_blank, -1.8, -2.05},
        {Clue::loose_end, -5.17, -2.78},
        {Clue::lost_art, -4.83, -0.36},
        {Clue::spilt, -3.96, -2.17},
        {Clue::extruded, 1.09, 1.26},
        {Clue::gapped, -1.96, -0.39},
        {Clue::wide_gaps, -1.49, -0.69},
        {Clue::odd_gaps, -2.68, -1.93},
        {Clue::snug, 0.57, 0.73},
        {Clue::guides_inside, -4.81, -1.72},
        {Clue::guides_beside, 5.92, 3.49},
        {Clue::padded_end, -3.25, -2.96},
        {Clue::padded_blank, 0.92, -3.4},
        {Clue::padded_flush, 2.51, 3.47},
        {Clue::padded_slack, -5.73, -7.63},
        {Clue::padded_tight, 3.61, 2.18},
        {Clue::whole, 0, -3.65},
        {Clue::square, 0, 2.36},
        {Clue::oblong, 0, -3.05},
        {Clue::unequal_gaps, 0, -7.1},
        {Clue::both_gapped, 0, -2.23},
        {Clue::both_loose, 0, -2.59},
        {Clue::both_padded, 0, -1.43},
        {Clue::padded_square, 0, -1.45},
        {Clue::crowded, 0, 0.71},
        {Clue::teeming, 0, 0.16},
        {Clue::shredded, 0, -1.33},
        {Clue::bare, 0, 1.52},
        {Clue::clipped, 0, -1.96},
        {Clue::islands, 0, -7.63},
        {Clue::island_count, 0, 2.48},
        {Clue::island_page, 0, 1.34},
        {Clue::island_crowd, 0, 1.08},
    }});
    // clang-format on
    return weights;
}

}  // namespace flipsheet::core::guess
