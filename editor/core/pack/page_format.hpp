#pragma once

#include "core/pack/options.hpp"

namespace flipsheet::core {

/// Indexed by `PageFormat`. Each is its files' extension too.
inline constexpr std::array<std::string_view, 2> page_format_names{"png", "webp"};

}  // namespace flipsheet::core
