#pragma once

#include "runtime/base/decode.hpp"

#include <array>
#include <bit>
#include <filesystem>
#include <span>
#include <string>

namespace flipsheet::core {

/// The bytes R, G, B, A with straight alpha, which read as 0xAABBGGRR.
using Pixel = std::uint32_t;
static_assert(std::endian::native == std::endian::little);

inline constexpr Pixel opaque = 0xFF000000;
constexpr Pixel rgba(unsigned r, unsigned g, unsigned b, unsigned a = 255) { return r | g << 8 | b << 16 | a << 24; }
/// Channel 0 is red and 3 is alpha.
constexpr int channel(Pixel pixel, int index) { return static_cast<int>(pixel >> (8 * index) & 255); }

/// In art that has been loaded, a transparent pixel is 0, whatever colour the file kept under it.
class Image {
public:
    /// Transparent. Throws `Error` when the size is over the limits.
    explicit Image(Size size);
    explicit Image(Pixels pixels) : pixels_(std::move(pixels)) {}

    Size size() const { return pixels_.size; }
    int width() const { return size().w; }
    int height() const { return size().h; }
    Rect bounds() const { return {0, 0, width(), height()}; }
    Pixel* row(int y) { return pixels_.data.get() + std::ptrdiff_t{y} * width(); }
    const Pixel* row(int y) const { return pixels_.data.get() + std::ptrdiff_t{y} * width(); }
    std::span<Pixel> pixels() { return {row(0), row(height())}; }
    std::span<const Pixel> pixels() const { return {row(0), row(height())}; }
    std::uint64_t hash() const { return hash_pixels(pixels_); }

private:
    Pixels pixels_;
};

using ImagePtr = std::shared_ptr<const Image>;
inline ImagePtr share(Image image) { return std::make_shared<const Image>(std::move(image)); }

/// Adds up the pixels that a file states, so that too many are refused before any is decoded.
class StatedPixels {
public:
    void add(std::int64_t pixels);

private:
    std::int64_t total_ = 0;
};

inline constexpr std::array<std::string_view, 10> image_extensions{".png", ".jpg", ".jpeg", ".jfif", ".jpe",
                                                                   ".bmp", ".tga", ".gif",  ".webp", ".psd"};
/// By its name alone, so it may turn out to be an animation.
bool is_image_file(const std::filesystem::path& path);
/// Reads only a file's headers. Throws `Error`, also when the size is over the limits.
Size probe_art(std::string_view bytes);
/// Decodes an image file, with any colour under zero alpha. Of an animation it gives one picture.
Image decode_raw(std::string_view bytes);
void clear_hidden_colour(Image& image);
Image decode_art(std::string_view bytes);
Image load_image(const std::filesystem::path& path);

/// Whether no colour channel differs by more than `tolerance`.
bool near_colour(Pixel a, Pixel b, int tolerance);
/// A copy in which the key colour is transparent.
Image without_colour(const Image& image, Pixel key, int tolerance);

Image copy_of(const Image& image);
/// Makes transparent what the image has of `rect`.
void clear_pixels(Image& image, Rect rect);
/// Copies `from` of `source` to (x, y) of `target`. Both must hold it.
void copy_pixels(const Image& source, Rect from, Image& target, int x, int y);
/// A copy of `from`, turned clockwise by a number of quarter turns.
Image turned(const Image& source, Rect from, int quarter_turns);

std::int64_t area(Size size);
std::int64_t area(Rect rect);
/// Empty when they do not overlap.
Rect intersection(Rect a, Rect b);
/// The bounds of both. An empty one counts for nothing.
Rect united(Rect a, Rect b);

/// Reads `ff00ff` or `#FF00FF`. Throws `Error`.
Pixel parse_colour(std::string_view text);
/// `#ff00ff`.
std::string colour_text(Pixel colour);

}  // namespace flipsheet::core
