#include "core/slice/detect.hpp"

#include "core/slice/guess/layouts.hpp"

namespace flipsheet::core {

bool Guess::unsure() const { return confidence < 0.85; }

Guess detect_slicing(const ImagePtr& sheet, const Background& background, bool keep_captions) {
    return guess::guess_layout(*sheet, guess::survey_of(*sheet, background), guess::fitted_weights(), keep_captions);
}

std::vector<Rect> detect_captions(const Image& sheet, const Background& background) {
    const guess::Survey survey = guess::survey_of(sheet, background);
    const auto boxed = guess::boxed_guess(sheet, survey);
    return boxed ? boxed->slicing.left_out : guess::find_captions(sheet, survey).all();
}

}  // namespace flipsheet::core
