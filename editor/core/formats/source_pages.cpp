#include "core/formats/source_pages.hpp"

#include "core/base/names.hpp"
#include "core/formats/formats.hpp"
#include "core/image/animation.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

void unpremultiply(Image& image) {
    for (Pixel& pixel : image.pixels()) {
        const int alpha = channel(pixel, 3);
        if (alpha == 0 || alpha == 255) continue;
        const auto straight = [&](int index) {
            return std::min((channel(pixel, index) * 255 + alpha / 2) / alpha, 255);
        };
        pixel = rgba(straight(0), straight(1), straight(2), alpha);
    }
}

}  // namespace

PageFiles::PageFiles(const fs::path& atlas, std::vector<SourcePage> pages, Notes& notes) : pages_(std::move(pages)) {
    StatedPixels pixels;
    for (const SourcePage& page : pages_) {
        if (!path_exists(page.path))
            throw Error("its image " + in_quotes(to_utf8(page.path)) + " is missing, and none beside it fits its name");
        const std::string& file = files_.emplace_back(read_binary_file(page.path));
        const Size size = sizes_.emplace_back(in_file(page.path, [&] { return probe_art(file); }));
        pixels.add(std::max(area(size), static_cast<std::int64_t>(file.size())));
        if (is_resized(sizes_.size() - 1))
            notes.warnings.push_back("it was made for an image of " + size_text(page.stated) + ", but " +
                                     name_of(page.path) + " is " + size_text(size) +
                                     ", so frames may be cut at the wrong places; export the two again together");
        if (is_animation(file))
            notes.warnings.push_back(name_of(page.path) +
                                     " is an animation, and only one picture of it is used; save it as a still image");
    }
    if (pages_.size() == 1) warn_of_namesake(atlas, notes);
}

bool PageFiles::is_resized(std::size_t page) const {
    return area(pages_[page].stated) > 0 && pages_[page].stated != sizes_[page];
}

/// Flixel and Phaser games name the image themselves, nearly always after the atlas. So the name inside an atlas that
/// was copied from another goes stale unnoticed.
void PageFiles::warn_of_namesake(const fs::path& atlas, Notes& notes) const {
    const SourcePage& page = pages_[0];
    const std::string title = title_of(atlas);
    // Our own pages lie beside the sheet that they were cut from.
    if (lower(stem_of(page.path)) == lower(title) || stem_of(page.path) == title + ".page0") return;
    for (const std::string& extension : {std::string{".png"}, to_utf8(page.path.extension())}) {
        const fs::path namesake = atlas.parent_path() / from_utf8(title + extension);
        const auto file = attempt([&] { return read_binary_file(namesake); });
        if (!file || *file == files_[0]) continue;
        const auto size = attempt([&] { return probe_art(*file); });
        if (!size || (page.stated == sizes_[0] && page.stated != *size) || page.hash) continue;
        notes.warnings.push_back("it is cut from " + name_of(page.path) +
                                 ", which it names, but many games would load " + name_of(namesake) +
                                 " beside it; correct the name in it, or rename " + name_of(namesake));
        return;
    }
}

std::string PageFiles::describe(std::size_t page) const {
    return name_of(pages_[page].path) + ", which is " + size_text(sizes_[page]) +
           (is_resized(page) ? " and not " + size_text(pages_[page].stated) + " as stated" : "") +
           (pages_[page].hash ? " and may be from another export" : "");
}

std::vector<ImagePtr> PageFiles::decode(Notes& notes) {
    std::vector<ImagePtr> images;
    for (std::size_t i = 0; i < pages_.size(); ++i) {
        const SourcePage& page = pages_[i];
        Image image = in_file(page.path, [&] { return decode_raw(std::exchange(files_[i], {})); });
        if (page.hash && *page.hash != image.hash())
            notes.warnings.push_back("the pixels of " + name_of(page.path) +
                                     " are not those that it was exported with");
        clear_hidden_colour(image);
        if (page.premultiplied) unpremultiply(image);
        images.push_back(share(std::move(image)));
    }
    return images;
}

}  // namespace flipsheet::core
