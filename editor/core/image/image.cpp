#include "core/image/image.hpp"

#include "core/base/disk.hpp"
#include "core/base/names.hpp"
#include "core/image/animation.hpp"
#include "core/image/png.hpp"
#include "core/image/psd.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/orientation.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace flipsheet::core {

Image::Image(Size size) {
    limits::check_image(size.w, size.h);
    pixels_.size = size;
    pixels_.data.reset(static_cast<Pixel*>(std::calloc(static_cast<std::size_t>(area(size)), sizeof(Pixel))));
    if (!pixels_.data) throw Error("there is not enough memory for a " + size_text(size) + " image");
#ifdef MADV_HUGEPAGE
    // Touching a large image for the first time costs more than painting it, unless it comes in large pages.
    constexpr std::size_t huge = std::size_t{1} << 21;
    void* start = pixels_.data.get();
    if (std::size_t bytes = pixels().size_bytes(); bytes > 2 * huge && std::align(huge, huge, start, bytes))
        madvise(start, bytes / huge * huge, MADV_HUGEPAGE);
#endif
}

void StatedPixels::add(std::int64_t pixels) {
    if ((total_ += pixels) > limits::project_pixels)
        throw Error("its images are over the limit of 2^31 decoded pixels");
}

bool is_image_file(const fs::path& path) {
    return std::count(image_extensions.begin(), image_extensions.end(), extension_of(path)) > 0;
}

Size probe_art(std::string_view bytes) {
    if (is_webp(bytes)) return probe_webp(bytes);
    if (is_psd(bytes)) return probe_psd(bytes);
    return is_gif(bytes) ? probe_gif(bytes) : probe_image(bytes);
}

Image decode_raw(std::string_view bytes) {
    if (is_psd(bytes)) return decode_psd(bytes);
    if (is_gif(bytes) || is_webp(bytes)) {
        Image first{Size{1, 1}};
        (is_gif(bytes) ? decode_gif : decode_webp)(bytes, [&](const Image& canvas, double /*milliseconds*/) {
            first = copy_of(canvas);
            return false;
        });
        return first;
    }
    auto quick = orientation_of(bytes) == Orientation{} ? decode_rgba_png(bytes) : std::nullopt;
    return quick ? std::move(*quick) : Image{decode_image(bytes)};
}

void clear_hidden_colour(Image& image) {
    for (Pixel& pixel : image.pixels()) pixel = (pixel & opaque) != 0 ? pixel : 0;
}

Image decode_art(std::string_view bytes) {
    Image image = decode_raw(bytes);
    clear_hidden_colour(image);
    return image;
}

Image load_image(const fs::path& path) {
    return in_file(path, [&] { return decode_art(read_binary_file(path)); });
}

bool near_colour(Pixel a, Pixel b, int tolerance) {
    const auto distance = [&](int index) { return std::abs(channel(a, index) - channel(b, index)); };
    return std::max({distance(0), distance(1), distance(2)}) <= tolerance;
}

Image without_colour(const Image& image, Pixel key, int tolerance) {
    Image result{image.size()};
    std::transform(image.pixels().begin(), image.pixels().end(), result.pixels().begin(),
                   [=](Pixel pixel) { return near_colour(pixel, key, tolerance) ? 0 : pixel; });
    return result;
}

Image copy_of(const Image& image) {
    Image copy{image.size()};
    copy_pixels(image, image.bounds(), copy, 0, 0);
    return copy;
}

void clear_pixels(Image& image, Rect rect) {
    rect = intersection(rect, image.bounds());
    for (int y = rect.y; y < rect.bottom(); ++y) std::fill_n(image.row(y) + rect.x, rect.w, 0);
}

void copy_pixels(const Image& source, Rect from, Image& target, int x, int y) {
    for (int row = 0; row < from.h; ++row)
        std::copy_n(source.row(from.y + row) + from.x, from.w, target.row(y + row) + x);
}

Image turned(const Image& source, Rect from, int quarter_turns) {
    const int turns = quarter_turns & 3;
    Image result{turns % 2 == 1 ? Size{from.h, from.w} : Size{from.w, from.h}};
    for (int y = 0; y < from.h; ++y) {
        const Pixel* row = source.row(from.y + y) + from.x;
        for (int x = 0; x < from.w; ++x) {
            switch (turns) {
                case 1: result.row(x)[from.h - 1 - y] = row[x]; break;
                case 2: result.row(from.h - 1 - y)[from.w - 1 - x] = row[x]; break;
                case 3: result.row(from.w - 1 - x)[y] = row[x]; break;
                default: result.row(y)[x] = row[x];
            }
        }
    }
    return result;
}

std::int64_t area(Size size) { return std::int64_t{size.w} * size.h; }
std::int64_t area(Rect rect) { return area(Size{rect.w, rect.h}); }

Rect intersection(Rect a, Rect b) {
    if (!a.overlaps(b)) return {};
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

Rect united(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

Pixel parse_colour(std::string_view text) {
    std::string hex = squeezed(text);
    hex.erase(0, hex.starts_with('#') ? 1 : hex.starts_with("0x") ? 2 : 0);
    unsigned value = 0;
    if (hex.size() != 6 || std::from_chars(hex.data(), hex.data() + 6, value, 16).ptr != hex.data() + 6)
        throw Error(in_quotes(text) + " is not a colour: write it as RRGGBB, such as ff00ff");
    return rgba(value >> 16, value >> 8 & 255, value & 255);
}

std::string colour_text(Pixel colour) {
    return '#' + hex_text((colour & 255) << 16 | (colour & 0xFF00) | (colour >> 16 & 255), 6);
}

}  // namespace flipsheet::core
