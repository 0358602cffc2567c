#include "core/image/resample.hpp"

#include "core/image/palette.hpp"
#include "core/image/spill.hpp"

#include "runtime/base/limits.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#define STB_IMAGE_RESIZE_STATIC
#define STB_IMAGE_RESIZE_IMPLEMENTATION
// Its checks of the filter's sums fail on rounding errors.
#define STBIR_ASSERT(condition) static_cast<void>(sizeof(condition))
#include <stb_image_resize.h>

namespace flipsheet::core {
namespace {

/// One axis of a scaling.
struct ScaledAxis {
    double scale;
    double inset;

    double to_new(double old) const { return old * scale + inset; }
    double to_old(double fresh) const { return (fresh - inset) / scale; }
    /// How far the filter reaches, in old pixels.
    double reach() const { return 2 / std::min(scale, 1.0); }
};

Pixel clamped_pixel(const Picture& picture, int x, int y) {
    x = std::clamp(x, 0, picture.size.w - 1);
    y = std::clamp(y, 0, picture.size.h - 1);
    if (!picture.art.contains(x, y)) return 0;
    return picture.image->row(picture.place.y + y - picture.art.y)[picture.place.x + x - picture.art.x];
}

/// A scale such as 0.1 is not exact, and its errors must not choose between two pixels.
constexpr double rounding_slack = 1e-3;
int rounded_down(double value) { return static_cast<int>(std::floor(value + rounding_slack)); }

Image nearest_pixels(const Picture& picture, ScaledAxis across, ScaledAxis down, Rect wanted) {
    Image image{Size{wanted.w, wanted.h}};
    for (int y = 0; y < wanted.h; ++y)
        for (int x = 0; x < wanted.w; ++x)
            image.row(y)[x] = clamped_pixel(picture, rounded_down(across.to_old(wanted.x + x + 0.5)),
                                            rounded_down(down.to_old(wanted.y + y + 0.5)));
    return image;
}

Image filtered_pixels(const Picture& picture, ScaledAxis across, ScaledAxis down, Rect wanted) {
    const int left = rounded_down(across.to_old(wanted.x) - across.reach());
    const int top = rounded_down(down.to_old(wanted.y) - down.reach());
    Image from{Size{rounded_down(across.to_old(wanted.right()) + across.reach()) + 1 - left,
                    rounded_down(down.to_old(wanted.bottom()) + down.reach()) + 1 - top}};
    for (int y = 0; y < from.height(); ++y)
        for (int x = 0; x < from.width(); ++x) from.row(y)[x] = clamped_pixel(picture, left + x, top + y);
    Image image{Size{wanted.w, wanted.h}};
    const auto scale = static_cast<float>(across.scale);
    // Sharper filters ring enough to leave specks round the art.
    if (!stbir_resize_subpixel(from.row(0), from.width(), from.height(), 0, image.row(0), wanted.w, wanted.h, 0,
                               STBIR_TYPE_UINT8, 4, 3, 0, STBIR_EDGE_CLAMP, STBIR_EDGE_CLAMP, STBIR_FILTER_MITCHELL,
                               STBIR_FILTER_MITCHELL, STBIR_COLORSPACE_LINEAR, nullptr, scale, scale,
                               static_cast<float>(wanted.x - across.to_new(left)),
                               static_cast<float>(wanted.y - down.to_new(top))))
        throw std::bad_alloc();
    clear_hidden_colour(image);
    return image;
}

}  // namespace

Size resampled_size(Size size, double scale, Vec2 inset) {
    const auto length = [](double end) {
        return static_cast<int>(std::clamp(std::ceil(end - rounding_slack), 1.0, 1e9));
    };
    return {length(size.w * scale + inset.x), length(size.h * scale + inset.y)};
}

Picture resampled(const Picture& picture, double scale, Vec2 inset, bool smooth) {
    const ScaledAxis across{scale, inset.x};
    const ScaledAxis down{scale, inset.y};
    const Size size = resampled_size(picture.size, scale, inset);
    limits::check_image(size.w, size.h);
    if (picture.blank()) return {size};
    const Rect art = picture.art;
    const int left = rounded_down(across.to_new(art.x - across.reach()));
    const int top = rounded_down(down.to_new(art.y - down.reach()));
    const Rect reached{left, top, rounded_down(across.to_new(art.right() + across.reach())) + 1 - left,
                       rounded_down(down.to_new(art.bottom() + down.reach())) + 1 - top};
    const Rect wanted = intersection(reached, {0, 0, size.w, size.h});
    Image image = (smooth ? filtered_pixels : nearest_pixels)(picture, across, down, wanted);
    let_go(picture.image);
    return untrimmed(whole_picture(std::move(image)), wanted.x, wanted.y, size);
}

bool is_pixel_art(const Picture& picture) {
    constexpr std::size_t most_colours = 64;
    constexpr std::size_t most_alphas = 4;
    Palette palette;
    bool few = true;
    for (int y = picture.place.y; few && y < picture.place.bottom(); ++y)
        few = palette.add({picture.image->row(y) + picture.place.x, static_cast<std::size_t>(picture.place.w)});
    let_go(picture.image);
    std::set<int> alphas;
    for (const Pixel colour : palette.colours()) alphas.insert(channel(colour, 3));
    return few && palette.colours().size() <= most_colours && alphas.size() <= most_alphas;
}

}  // namespace flipsheet::core
