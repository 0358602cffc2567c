// Image files that hold several pictures: GIF, APNG and WebP. Each is told by its bytes, whatever its name.
#pragma once

#include "core/image/image.hpp"

#include <functional>

namespace flipsheet::core {

/// Gets each frame as a browser shows it, with the delay that the file states. Returning false stops the decoding.
using ShowFrame = std::function<bool(const Image& canvas, double milliseconds)>;

bool is_gif(std::string_view bytes);
/// Checks the whole file against the limits, without decoding it.
Size probe_gif(std::string_view bytes);
bool is_animated_gif(std::string_view bytes);
bool is_animated_png(std::string_view bytes);
Size probe_webp(std::string_view bytes);
bool is_animated_webp(std::string_view bytes);
/// Each returns how often the whole file plays; 0 is endless. They throw `Error`.
int decode_gif(std::string_view bytes, const ShowFrame& show);
int decode_apng(std::string_view bytes, const ShowFrame& show);
int decode_webp(std::string_view bytes, const ShowFrame& show);

/// False for a still picture, and for what cannot be read.
inline bool is_animation(std::string_view bytes) {
    return is_animated_gif(bytes) || is_animated_png(bytes) || is_animated_webp(bytes);
}
/// The same, reading only the start of an ordinary PNG.
bool is_animation_file(const std::filesystem::path& path);

}  // namespace flipsheet::core
