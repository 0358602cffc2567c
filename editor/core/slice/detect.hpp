// Works out how a sheet is laid out from its pixels.
#pragma once

#include "core/slice/slicing.hpp"

namespace flipsheet::core {

struct Background {
    std::optional<Pixel> key;  ///< Empty when the background is transparent, or there is none.
    int tolerance = 0;
};

Background detect_background(const Image& sheet);

struct Guess {
    Slicing slicing;
    double confidence = 0;              ///< From 0 to 1.
    std::vector<Slicing> alternatives;  ///< The next most likely, best first.
    double score = 0;                   ///< Compares guesses at one sheet.

    bool unsure() const;
};

/// Finds the grid or the regions, or decides that the sheet is irregular. Every slicing it returns clears
/// `background`, unless art in boxes uses that colour, and gives at least one frame, within the limits.
Guess detect_slicing(const ImagePtr& sheet, const Background& background, bool keep_captions = false);

/// The titles, credits and labels that `detect_slicing` would leave out.
std::vector<Rect> detect_captions(const Image& sheet, const Background& background);

}  // namespace flipsheet::core
