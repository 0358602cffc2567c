#pragma once

#include "core/slice/slicing.hpp"

namespace flipsheet::core {

/// What a file's name says about its grid: `Run (32x32)` gives a cell, `run_strip8` a number of frames.
struct NameHint {
    std::string stem;  ///< Without the hint.
    Size cell;
    int frames = 0;
};

std::optional<NameHint> name_hint(const std::string& stem);
/// Empty when the hint does not fit the image.
std::optional<Grid> hinted_grid(const NameHint& hint, Size sheet);

}  // namespace flipsheet::core
