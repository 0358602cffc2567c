#pragma once

#include "core/base/notes.hpp"
#include "core/image/effort.hpp"
#include "core/image/image.hpp"

namespace flipsheet::core {

inline constexpr int longest_webp_side = 16'383;
/// The chunk that ends a WebP page of our own.
inline constexpr std::string_view webp_page_mark{"flip\x14\0\0\0Flipsheet atlas page", 28};

/// A lossless WebP file, which keeps the colour of transparent pixels too. Throws `Error`.
std::string encode_webp_page(const Image& image, Effort effort, const Progress& progress = {});

}  // namespace flipsheet::core
