// Fits the detector's weights: a conditional logit, in which a candidate's odds are the exponential of its score.
#pragma once

#include "core/slice/guess/ranking.hpp"
#include "sheets.hpp"

namespace bench {

struct Case {
    std::string name;
    std::string source;
    Slicing truth;
    ImagePtr image;
    guess::Survey survey;
    bool sprites_right = false;  ///< The islands found are the sheet's true sprites.
    double weight = 1;           ///< In fitting.

    explicit Case(const Sheet& sheet);
    Case() = default;
    bool is_right(const Slicing& slicing) const;
};

/// Candidates, of which the first is the right one.
struct Choice {
    std::vector<guess::Clues> candidates;
    const Case* of = nullptr;
};

/// The choices among one axis's spans, and among whole slicings. Those without a right candidate are left out.
std::vector<Choice> span_choices(const std::vector<Case>& cases);
std::vector<Choice> slicing_choices(const std::vector<Case>& cases, const guess::Clues& shortlist);

/// The likeliest weights, given the choices from every source but `left_out`. The search begins at `start`.
guess::Clues fit(const std::vector<Choice>& choices, const std::string& left_out = {}, const guess::Clues& start = {});

/// The text of weights.cpp.
std::string source_of(const guess::Weights& weights);

}  // namespace bench
