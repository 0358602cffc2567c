#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace flipsheet::core {

/// Raw deflate. Unless `last`, the result ends on a byte and leaves the stream open, so that bands which were
/// compressed side by side can be joined.
std::string deflate_band(std::span<const std::uint8_t> bytes, int level, bool last);

/// Inflates a zlib stream that must fill `into` exactly. Throws `Error`.
void inflate_exactly(std::string_view stream, std::span<std::uint8_t> into);

}  // namespace flipsheet::core
