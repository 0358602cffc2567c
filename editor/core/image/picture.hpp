#pragma once

#include "core/image/image.hpp"

namespace flipsheet::core {

/// A frame's pixels: a view of the part of an image that holds its art.
struct Picture {
    Size size;               ///< Untrimmed.
    Rect art;                ///< The tight bounds of what is not transparent, within the frame. Empty when blank.
    std::uint64_t hash = 0;  ///< Of the art alone, wherever in the frame it lies. Zero when blank.
    ImagePtr image;          ///< Null when the source could not be read.
    Rect place;              ///< Where the art is in `image`.

    bool blank() const { return art.empty(); }
    bool operator==(const Picture&) const = default;
};

/// The tight bounds of what is not transparent within `rect`.
Rect art_bounds(const Image& image, Rect rect);

/// What lies outside the image is transparent.
Picture cut_picture(const ImagePtr& image, Rect rect);
/// A picture of the whole image that keeps only the pixels it needs.
Picture whole_picture(Image image);
/// Puts a trimmed picture at (x, y) of a frame of `size`, cropping what overruns it.
Picture untrimmed(const Picture& picture, int x, int y, Size size);
Picture mirrored(const Picture& picture);

bool same_art(const Picture& a, const Picture& b);
/// The untrimmed frame.
Image render(const Picture& picture);

}  // namespace flipsheet::core
