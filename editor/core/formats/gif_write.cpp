#include "core/formats/gif_write.hpp"

#include "core/image/palette.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flipsheet::core {
namespace {

int append_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
}

/// Colours that will become one, each with how many pixels have it.
struct ColourBox {
    explicit ColourBox(std::span<std::pair<Pixel, int>> members) : colours(members) {
        std::array<double, 3> spread{};
        double pixels = 0;
        for (const auto& [colour, count] : colours) {
            pixels += count;
            for (int i = 0; i < 3; ++i) mean[i] += static_cast<double>(count) * channel(colour, i);
        }
        for (double& sum : mean) sum /= pixels;
        for (const auto& [colour, count] : colours)
            for (int i = 0; i < 3; ++i)
                spread[i] += count * (channel(colour, i) - mean[i]) * (channel(colour, i) - mean[i]);
        widest = static_cast<int>(std::max_element(spread.begin(), spread.end()) - spread.begin());
        error = spread[widest];
    }

    std::span<std::pair<Pixel, int>> colours;
    std::array<double, 3> mean{};
    int widest = 0;
    double error = 0;
};

template <class Visit>
void for_each_run(Image& image, const Visit& visit) {
    Pixel* const end = image.row(image.height());
    for (Pixel *start = image.row(0), *next = start; start != end; start = next) {
        while (next != end && *next == *start) ++next;
        visit({start, next});
    }
}

/// Leaves 255 opaque colours, by cutting the box with the largest error in two until there are that many.
void reduce_colours(Image& image) {
    std::unordered_map<Pixel, int> counts;
    for_each_run(image, [&](std::span<Pixel> run) {
        if (run[0] != 0) counts[run[0]] += static_cast<int>(run.size());
    });
    std::vector<std::pair<Pixel, int>> colours(counts.begin(), counts.end());
    std::sort(colours.begin(), colours.end());
    std::vector<ColourBox> boxes{ColourBox{colours}};
    while (boxes.size() < 255) {
        ColourBox& worst =
            *std::max_element(boxes.begin(), boxes.end(), [](auto& a, auto& b) { return a.error < b.error; });
        const ColourBox box = worst;
        const auto cut = std::stable_partition(box.colours.begin(), box.colours.end(), [&](const auto& entry) {
            return channel(entry.first, box.widest) <= box.mean[box.widest];
        });
        worst = ColourBox{{box.colours.begin(), cut}};
        boxes.emplace_back(std::span{cut, box.colours.end()});
    }
    std::unordered_map<Pixel, Pixel> nearest{{0, 0}};
    for (const ColourBox& box : boxes)
        for (const auto& entry : box.colours)
            nearest[entry.first] = rgba(std::lround(box.mean[0]), std::lround(box.mean[1]), std::lround(box.mean[2]));
    for_each_run(image, [&](std::span<Pixel> run) { std::fill(run.begin(), run.end(), Pixel{nearest[run[0]]}); });
}

}  // namespace

GifWriter::GifWriter(Size size, bool loops)
    : file_(EGifOpen(&bytes_, append_bytes, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    if (!file_) throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), size.w, size.h, 8, 0, nullptr));
    if (!loops) return;
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), 3, "\1\0\0"));
    check(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add(Image& frame, std::int64_t delay) {
    for (Pixel& pixel : frame.pixels()) {
        lost_alpha_ = lost_alpha_ || channel(pixel, 3) % 255 != 0;
        pixel = channel(pixel, 3) < 128 ? 0 : pixel | opaque;
    }
    // Some viewers clear a frame that has no transparent colour to an opaque background, so each has one if it fits.
    Palette palette;
    if (!palette.add(frame.pixels())) {
        lost_colours_ = true;
        reduce_colours(frame);
        palette = {};
        palette.add(frame.pixels());
    }
    const bool has_clear = palette.add(std::array<Pixel, 1>{0});
    std::array<GifColorType, 256> colours{};
    std::transform(palette.colours().begin(), palette.colours().end(), colours.begin(), [](Pixel colour) {
        const auto byte = [&](int index) { return static_cast<GifByteType>(channel(colour, index)); };
        return GifColorType{byte(0), byte(1), byte(2)};
    });
    const int bits = GifBitSize(static_cast<int>(palette.colours().size()));
    const ColorMapObject map{1 << bits, bits, false, colours.data()};

    // A delay has 16 bits, so a very long step is written more than once.
    constexpr std::int64_t longest = 60'000;
    std::vector<GifPixelType> line(static_cast<std::size_t>(frame.width()));
    for (std::int64_t part = 0; delay > 0; delay -= part) {
        part = delay > 0xFFFF ? longest : delay;
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, static_cast<int>(part),
                                           has_clear ? palette.index_of(0) : NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        check(EGifPutImageDesc(file_.get(), 0, 0, frame.width(), frame.height(), false, &map));
        for (int y = 0; y < frame.height(); ++y) {
            std::transform(frame.row(y), frame.row(y + 1), line.begin(),
                           [&](Pixel pixel) { return palette.index_of(pixel); });
            check(EGifPutLine(file_.get(), line.data(), frame.width()));
        }
    }
}

std::string GifWriter::finish(Notes& notes) {
    file_.reset();
    if (lost_alpha_) notes.warnings.emplace_back("a GIF has no partial transparency, so each pixel is clear or solid");
    if (lost_colours_) notes.warnings.emplace_back("a GIF frame has at most 256 colours, so similar ones were merged");
    return std::move(bytes_);
}

void GifWriter::check(int status) const {
    if (status != GIF_OK) throw Error("the GIF could not be made (giflib error " + std::to_string(file_->Error) + ")");
}

}  // namespace flipsheet::core
