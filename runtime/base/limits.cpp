#include "runtime/base/limits.hpp"
#include <flipsheet/error.hpp>

namespace flipsheet::limits {

void check_image(std::int64_t width, std::int64_t height) {
    const auto refuse = [&](const char* why) {
        throw Error("the image is " + std::to_string(width) + "x" + std::to_string(height) + ", " + why);
    };
    if (width < 1 || height < 1) refuse("so it has no pixels");
    if (width > image_side || height > image_side) refuse("over the limit of 32,767 px a side");
    if (width * height > image_pixels) refuse("over the limit of 2^28 (268,435,456) pixels");
}

void check_frames(std::size_t count) {
    if (count > frames) throw Error(std::to_string(count) + " frames is over the limit of 200,000 frames");
}

void check_steps(std::size_t count) {
    if (count > steps) throw Error(std::to_string(count) + " steps is over the limit of 200,000 steps");
}

}  // namespace flipsheet::limits
