#pragma once

#include "core/image/image.hpp"

#include <png.h>

#include <flipsheet/error.hpp>

#include <algorithm>
#include <random>

namespace test {

using flipsheet::Error;
using flipsheet::Size;
using flipsheet::core::Image;
using flipsheet::core::Pixel;

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
    bool chance(int percent) { return between(0, 99) < percent; }
    Pixel colour() { return static_cast<Pixel>(engine_()) | 0x0100'0000; }

private:
    std::mt19937 engine_;
};

inline Image read_with_libpng(const std::string& file) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0) throw Error(png.message);
    png.format = PNG_FORMAT_RGBA;
    Image image{Size{static_cast<int>(png.width), static_cast<int>(png.height)}};
    if (png_image_finish_read(&png, nullptr, image.row(0), 0, nullptr) == 0 || png.warning_or_error != 0)
        throw Error(png.message);
    return image;
}

inline bool same_pixels(const Image& a, const Image& b) {
    return a.size() == b.size() && std::equal(a.pixels().begin(), a.pixels().end(), b.pixels().begin());
}

}  // namespace test
