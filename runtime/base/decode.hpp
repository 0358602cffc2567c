#pragma once

#include <flipsheet/geometry.hpp>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace flipsheet {

struct FreePixels {
    void operator()(void* pixels) const { std::free(pixels); }
};

/// Rows of pixels with no gap between them. Each is the bytes R, G, B, A, with straight alpha.
struct Pixels {
    Size size;
    std::unique_ptr<std::uint32_t, FreePixels> data;
};

bool is_webp(std::string_view bytes);

/// Reads the header of a PNG, JPEG, BMP or TGA file, or with FLIPSHEET_RUNTIME_WEBP of a still WebP. Throws `Error`,
/// also when the size is over the limits.
Size probe_image(std::string_view bytes);
/// Both give the image as a viewer shows it, which may be turned from how it is stored.
Pixels decode_image(std::string_view bytes);

/// XXH3-64.
std::uint64_t hash_bytes(const void* bytes, std::size_t count);
std::uint64_t hash_pixels(const Pixels& pixels);

}  // namespace flipsheet
