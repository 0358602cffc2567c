// Written by `bench-detect --fit`: see docs/performance.md.
#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core::guess {

const Weights& fitted_weights() {
    // clang-format off
    static constexpr Weights weights = weights_of({{
        {Clue::single, -3.14, -1.08},
        {Clue::many, -0.96, -0.22},
        {Clue::tiny, -3.71, -0.96},
        {Clue::round_size, 2.11, 1.49},
        {Clue::severed, -1.78, -4.09},
        {Clue::dirty_cuts, -2.48, -0.2},
        {Clue::lucky_cuts, 1.92, 0.62},
        {Clue::near_miss, -4.67, -0.38},
        {Clue::seam, 1.99, 0.81},
        {Clue::alike, -0.62, 4},
        {Clue::off_beat, -1.24, 0.4},
        {Clue::inner_beat, -5.99, -2.9},
        {Clue::valley, -7.9, -3.55},
        {Clue::off_centre, 0.99, -0.48},
        {Clue::wander, -6.09, -3.09},
        {Clue::drift, -2.75, -4.92},
        {Clue::uneven, 1.6, 2.31},
        {Clue::holes, -4.15, -5.25},
        {Clue::blank_end, -2.51, -1.08},
        {Clue::loose_end, -5.43, -1.78},
        {Clue::lost_art, -4.67, -1.95},
        {Clue::gapped, -1.47, -0.22},
        {Clue::wide_gaps, -1.16, -0.36},
        {Clue::odd_gaps, -3.31, -2.21},
        {Clue::snug, 1.29, 1.03},
        {Clue::guides_inside, -3.69, -0.95},
        {Clue::guides_beside, 4.07, 2.4},
        {Clue::whole, 0, -6.24},
        {Clue::square, 0, 2.16},
        {Clue::oblong, 0, -3.01},
        {Clue::unequal_gaps, 0, -6.59},
        {Clue::both_gapped, 0, -2.28},
        {Clue::both_loose, 0, -3.87},
        {Clue::split_pieces, 0, -3.11},
        {Clue::crowded, 0, -1.39},
        {Clue::scattered, 0, 3.3},
        {Clue::unlike_sizes, 0, 1.18},
        {Clue::islands, 0, -9.97},
        {Clue::island_count, 0, 0.29},
        {Clue::island_variety, 0, -0.53},
        {Clue::island_packing, 0, 1.33},
    }});
    // clang-format on
    return weights;
}

}  // namespace flipsheet::core::guess
