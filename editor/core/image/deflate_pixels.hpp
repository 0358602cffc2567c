// A deflate writer for rows of RGBA pixels. It looks for matches a pixel at a time and not a byte at a time, which is
// several times quicker than a general one, and it can leave its stream open for the next band.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace flipsheet::core {

/// As `deflate_band`, for rows that are each a filter byte and `width` pixels. `shortest` is the fewest pixels that
/// are worth a match, 1 or 2: the small numbers that a filter leaves cost less than a match of one.
std::string deflate_pixels(std::span<const std::uint8_t> rows, int width, int shortest, bool last);

}  // namespace flipsheet::core
