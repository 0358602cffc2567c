#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace flipsheet::core::guess {

inline constexpr std::size_t bands = 32;
/// A line of pixels in brief: the opacity summed over each of its bands, then the brightness.
using Digest = std::array<std::uint32_t, 2 * bands>;

/// `Profile::likeness` of these lines.
std::vector<double> likeness_of(const std::vector<Digest>& lines);

}  // namespace flipsheet::core::guess
