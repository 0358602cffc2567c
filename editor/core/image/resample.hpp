#pragma once

#include "core/image/picture.hpp"

namespace flipsheet::core {

/// The untrimmed frame at exactly `scale`, with its corner `inset` into the first new pixel. Where the new pixels reach
/// past the frame, its edge goes on. `smooth` weighs colours by their alpha; otherwise each pixel is the one under its
/// middle. Throws `Error`.
Picture resampled(const Picture& picture, double scale, Vec2 inset, bool smooth);
Size resampled_size(Size size, double scale, Vec2 inset);

/// Few colours, and hardly any levels of alpha.
bool is_pixel_art(const Picture& picture);

}  // namespace flipsheet::core
