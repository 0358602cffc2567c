#pragma once

#include "core/slice/guess/clues.hpp"

namespace flipsheet::core::guess {

struct Weights {
    Clues shortlist;  ///< For a span alone.
    Clues choice;     ///< For a whole slicing.
};

struct Weight {
    Clue clue = Clue::count;
    double shortlist = 0;
    double choice = 0;
};

constexpr Weights weights_of(const std::array<Weight, Clues::size>& list) {
    Weights weights;
    for (const Weight& weight : list) {
        if (weight.clue == Clue::count) continue;
        weights.shortlist.set(weight.clue, weight.shortlist);
        weights.choice.set(weight.clue, weight.choice);
    }
    return weights;
}

const Weights& fitted_weights();

struct Candidate {
    Slicing slicing;
    Clues clues;
};

/// The likeliest grids, one frame of the whole sheet, and islands where there are any.
std::vector<Candidate> candidates_of(const Survey& survey, const Clues& shortlist);
Guess best_guess(const Survey& survey, const Weights& weights);

}  // namespace flipsheet::core::guess
