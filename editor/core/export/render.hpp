// A clip as a picture to share. Its steps are aligned on their pivots. `scale` is a whole number from 1 to
// `largest_scale`. Both throw `Error`.
#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

inline constexpr int largest_scale = 64;

/// A GIF file that lasts as long as the clip, and loops if the clip does.
std::string render_gif(const Project& project, std::string_view clip, int scale, Notes& notes);
/// A PNG file with one cycle of the clip in equal cells, from left to right in play order.
std::string render_strip(const Project& project, std::string_view clip, int scale, Notes& notes);

}  // namespace flipsheet::core
