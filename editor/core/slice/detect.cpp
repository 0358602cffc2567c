#include "core/slice/detect.hpp"

#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core {

bool Guess::unsure() const { return confidence < 0.85; }

Guess detect_slicing(const ImagePtr& sheet, const Background& background) {
    return guess::best_guess(guess::survey_of(*sheet, background), guess::fitted_weights());
}

}  // namespace flipsheet::core
