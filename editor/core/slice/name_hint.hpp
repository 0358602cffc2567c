#pragma once

#include "core/slice/slicing.hpp"

#include <functional>

namespace flipsheet::core {

/// What a file's name says about its grid: `run_strip8` gives a number of frames, and `Run (32x32)` a cell or, as
/// in `walk_8x8`, columns and rows.
struct NameHint {
    std::string stem;  ///< Without the hint.
    Size cell;
    int frames = 0;
    bool in_pixels = false;  ///< `32x32px` cannot be a count.
};

std::optional<NameHint> name_hint(const std::string& stem);
/// Empty when the hint does not fit the image. `pixels` is called only when the hint may be a count, for them to
/// decide.
std::optional<Grid> hinted_grid(const NameHint& hint, Size sheet, const std::function<ImagePtr()>& pixels);
/// For a size that does not fit: the grid when the name, or the image, is a pixel off in either direction.
std::optional<Grid> nearly_hinted_grid(const NameHint& hint, Size sheet, const std::function<ImagePtr()>& pixels);

}  // namespace flipsheet::core
