#pragma once

#include "core/base/notes.hpp"
#include "core/image/effort.hpp"
#include "core/image/image.hpp"

#include <optional>

namespace flipsheet::core {

struct PngOptions {
    Effort effort = Effort::normal;
    bool page = false;  ///< Marks it as a page of our own, which is never read as a source by accident.
    Progress progress;
};

/// An ordinary, lossless PNG file, with a palette where that holds every colour.
std::string encode_png(const Image& image, const PngOptions& options = {});
/// Reads the commonest kind of PNG file, RGBA and not interlaced, in under half of stb_image's time. Empty for any
/// other file, and for a damaged one. The pixels are as stored, whatever its EXIF says.
std::optional<Image> decode_rgba_png(std::string_view bytes);
/// Whether the start of a PNG file has the mark of a page.
bool has_page_mark(std::string_view bytes);

}  // namespace flipsheet::core
