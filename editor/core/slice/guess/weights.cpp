// Written by `bench-detect --fit`: see docs/performance.md.
#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core::guess {

const Weights& fitted_weights() {
    // clang-format off
    static constexpr Weights weights = weights_of({{
        {Clue::single, -2.54, -1.57},
        {Clue::many, -0.46, 0.19},
        {Clue::tiny, -6.28, 0.61},
        {Clue::round_size, 1.69, 1.23},
        {Clue::even_size, 0.43, 0.42},
        {Clue::round_gapped, 2.38, 1.5},
        {Clue::severed, -4.53, -4.78},
        {Clue::lucky_cuts, 2.02, 2.14},
        {Clue::seam, 3.37, 1.34},
        {Clue::alike, 1.16, 3.09},
        {Clue::inner_beat, -3.74, -3.42},
        {Clue::valley, -11.45, -3.49},
        {Clue::wander, -6.56, -3.69},
        {Clue::drift, -5.22, -5.37},
        {Clue::holes, -5.46, -5.99},
        {Clue::blank_end, -2.98, -3.32},
        {Clue::loose_end, -4.97, -1.69},
        {Clue::lost_art, -5.44, -3.47},
        {Clue::spilt, -4.16, -2.24},
        {Clue::extruded, 1.12, 0.39},
        {Clue::gapped, -1.97, -0.41},
        {Clue::wide_gaps, -1.53, -0.66},
        {Clue::odd_gaps, -2.69, -1.87},
        {Clue::snug, 0.57, 0.78},
        {Clue::guides_inside, -4.87, -1.56},
        {Clue::guides_beside, 5.92, 3.69},
        {Clue::whole, 0, -4.44},
        {Clue::square, 0, 2.13},
        {Clue::oblong, 0, -2.99},
        {Clue::unequal_gaps, 0, -7.03},
        {Clue::both_gapped, 0, -2.29},
        {Clue::both_loose, 0, -3.7},
        {Clue::crowded, 0, 1.88},
        {Clue::teeming, 0, -0.56},
        {Clue::shredded, 0, -1.04},
        {Clue::bare, 0, 1.16},
        {Clue::islands, 0, -7.8},
        {Clue::island_count, 0, 1.48},
        {Clue::island_page, 0, 1.42},
    }});
    // clang-format on
    return weights;
}

}  // namespace flipsheet::core::guess
