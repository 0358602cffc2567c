// How an image file says that its stored rows are to be shown: EXIF in a JPEG or a PNG, or a flag in a TGA.
#pragma once

#include "runtime/base/decode.hpp"

namespace flipsheet {

/// The stored pixels are mirrored first, and then rows and columns change places.
struct Orientation {
    bool flip_x = false;
    bool flip_y = false;
    bool transpose = false;
    bool operator==(const Orientation&) const = default;
};

/// As in viewers, a damaged EXIF block counts as none.
Orientation orientation_of(std::string_view file);
Pixels oriented(Pixels stored, Orientation orientation);

}  // namespace flipsheet
