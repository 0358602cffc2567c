#pragma once

#include <string_view>

namespace flipsheet::core {

/// In an atlas, the one-pixel frame that blank steps share.
inline constexpr std::string_view blank_frame_name = "(blank)";

}  // namespace flipsheet::core
