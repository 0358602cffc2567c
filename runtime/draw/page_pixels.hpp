#pragma once

#include "runtime/base/decode.hpp"

#include <flipsheet/basic_sheet.hpp>

namespace flipsheet::detail {

/// Gives each clear pixel in or around a frame the mean colour of that frame's pixels next to it. Linear filtering
/// reads one pixel beyond the art, and would otherwise mix in the black of a clear one.
void bleed_frames(Pixels& pixels, const std::vector<Frame>& frames, std::size_t page);

/// From premultiplied to straight alpha. Multiplying again gives the same bytes.
void divide_by_alpha(Pixels& pixels);

PageImage to_page_image(Pixels pixels);

}  // namespace flipsheet::detail
