#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace flipsheet::core {

/// How long to work for a smaller result, in packing and in compression.
enum class Effort : std::uint8_t { fast, normal, best };
/// Indexed by `Effort`.
inline constexpr std::array<std::string_view, 3> effort_names{"fast", "normal", "best"};

}  // namespace flipsheet::core
