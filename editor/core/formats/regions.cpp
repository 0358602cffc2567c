#include "core/formats/regions.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// Every step holds its frame's name, so long ones would multiply.
constexpr std::size_t longest_name = 1024;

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

void check_regions(const std::vector<Region>& regions, const std::vector<SourcePage>& pages,
                   const std::vector<Size>& sizes) {
    limits::check_frames(regions.size());
    StatedPixels pixels;
    for (const Region& region : regions) {
        const auto refuse = [&](const std::string& why) {
            throw Error({}, "frame " + in_quotes(region.name.substr(0, longest_name)), why);
        };
        if (region.name.size() > longest_name) refuse("its name is over the limit of 1,024 bytes");
        try {
            limits::check_image(std::max(region.size.w, 1), std::max(region.size.h, 1));
        } catch (const Error& error) {
            refuse(error.reason());
        }
        if (region.stored.empty()) continue;
        const Size page = sizes[region.page];
        if (intersection(region.stored, {0, 0, page.w, page.h}) != region.stored)
            refuse("its rectangle lies outside " + name_of(pages[region.page].path) + ", which is " + size_text(page) +
                   (pages[region.page].hash ? " and may be from another export" : ""));
        pixels.add(area(region.stored));
    }
}

Picture cut_region(const ImagePtr& page, const Region& region) {
    if (region.quarter_turns == 0 && !region.flip_x && !region.flip_y)
        return untrimmed(cut_picture(page, region.stored), region.left, region.top, region.size);
    // A flip from top to bottom is a half turn and a mirror.
    Picture art = whole_picture(turned(*page, region.stored, (region.quarter_turns + (region.flip_y ? 2 : 0)) % 4));
    if (region.flip_x != region.flip_y) art = mirrored(art);
    return untrimmed(art, region.left, region.top, region.size);
}

}  // namespace

void StatedPixels::add(std::int64_t pixels) {
    if ((total_ += pixels) > limits::project_pixels)
        throw Error("its images are over the limit of 2^31 decoded pixels");
}

void add_regions(Imported& found, const std::vector<SourcePage>& pages, const std::vector<Region>& regions) {
    std::vector<std::string> files;
    std::vector<Size> sizes;
    StatedPixels pixels;
    for (const SourcePage& page : pages) {
        if (!path_exists(page.path))
            throw Error("its image " + in_quotes(to_utf8(page.path)) + " is missing, and none beside it fits its name");
        found.files_read.push_back(page.path);
        files.push_back(read_binary_file(page.path));
        sizes.push_back(in_file(page.path, [&] { return probe_image(files.back()); }));
        pixels.add(std::max(area(sizes.back()), static_cast<std::int64_t>(files.back().size())));
    }
    check_regions(regions, pages, sizes);

    std::vector<ImagePtr> images;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        Image image = in_file(pages[i].path, [&] { return decode_raw(std::exchange(files[i], {})); });
        if (pages[i].hash && *pages[i].hash != image.hash())
            found.notes.warnings.push_back("the pixels of " + name_of(pages[i].path) +
                                           " are not those that it was exported with");
        clear_hidden_colour(image);
        if (pages[i].premultiplied) unpremultiply(image);
        images.push_back(share(std::move(image)));
    }
    UniqueNames keys;
    for (const Region& region : regions)
        found.frames.push_back(
            {keys.take(region.name), {{std::max(region.size.w, 1), std::max(region.size.h, 1)}}, region.pivot});
    parallel_for(regions.size(), [&](std::size_t i) {
        if (!regions[i].stored.empty() && area(regions[i].size) > 0)
            found.frames[i].picture = cut_region(images[regions[i].page], regions[i]);
    });
}

void add_timeline(Imported& found, Timeline timeline) {
    TimelineClips made = clips_of(std::move(timeline));
    for (std::size_t i = 0; i < made.pivots.size(); ++i)
        if (made.pivots[i]) found.frames[i].pivot = made.pivots[i];
    for (flipsheet::Clip& from : made.clips) {
        Clip& clip = found.clips.emplace_back();
        static_cast<Playback&>(clip) = from;
        clip.name = from.name;
        for (flipsheet::Step& step : from.steps) {
            const std::string& key = found.frames[step.frame].key;
            clip.steps.push_back({std::move(step), key});
        }
    }
    found.notes.add({std::move(made.warnings), {}, {}});
}

}  // namespace flipsheet::core
