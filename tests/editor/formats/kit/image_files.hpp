// Writes small image files of the kinds that Flipsheet only reads. Pictures are given as `drawing` takes them.
#pragma once

#include "core/image/image.hpp"

#include <vector>

namespace test {

std::string png_of(std::string_view rows);
/// Each frame lasts 50 ms, and they loop.
std::string gif_of(const std::vector<std::string_view>& frames);

struct ApngPart {
    std::string_view rows;
    int x = 0;
    int delay = 8;  ///< In parts of a second.
    int per_second = 100;
    int disposal = 0;
    bool blends = false;
};
/// With a `cover`, that is what viewers show which cannot animate.
std::string apng_of(const std::vector<ApngPart>& frames, int plays = 0, std::string_view cover = {});

/// An EXIF block that holds this orientation, after another tag.
std::string exif_of(int orientation, bool big_endian);
/// Three blocks of 8 px by two, of the greys 144, 160… 224 in reading order.
std::string jpeg_with(const std::string& exif);
std::string png_with(const std::string& exif, std::string_view rows);

}  // namespace test
