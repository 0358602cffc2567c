// stb_image is not used here: it takes a saved selection for transparency, wraps faint colours round, misreads
// compressed 16-bit files, and reads neither greys nor palettes.
#include "core/image/psd.hpp"

#include "runtime/base/limits.hpp"

#include <flipsheet/error.hpp>

#include <algorithm>
#include <optional>

namespace flipsheet::core {
namespace {

/// Big-endian.
struct PsdBytes {
    std::string_view rest;

    std::string_view take(std::size_t count) {
        if (count > rest.size()) throw Error("the Photoshop file is damaged or cut off");
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }
    std::uint32_t number(std::size_t width) {
        std::uint32_t value = 0;
        for (const char byte : take(width)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }
    /// What follows a length of four bytes.
    PsdBytes section() { return {take(number(4))}; }
};

enum class PsdMode : std::uint8_t { grey = 1, indexed = 2, rgb = 3 };

struct Psd {
    Size size;
    PsdMode mode = PsdMode::rgb;
    std::size_t channels = 0;
    std::size_t depth = 1;  ///< In bytes.
    std::string_view palette;
    std::optional<unsigned> clear_index;
    bool transparent = true;  ///< The channel after the colours is transparency, and not a saved selection.
    PsdBytes pixels;

    std::size_t colours() const { return mode == PsdMode::rgb ? 3 : 1; }
};

void read_psd_resources(PsdBytes resources, Psd& psd) {
    constexpr unsigned clear_index = 1047;
    constexpr unsigned channel_ids = 1053;
    constexpr unsigned version_info = 1057;
    while (resources.rest.size() >= 12) {
        resources.take(4);
        const unsigned id = resources.number(2);
        resources.take(resources.number(1) | 1);  // A name, padded.
        PsdBytes data = resources.section();
        resources.take(std::min(data.rest.size() % 2, resources.rest.size()));
        if (id == clear_index) psd.clear_index = data.number(2);
        if (id == channel_ids && !data.rest.empty()) psd.transparent = data.number(4) == 0;
        if (id == version_info && data.take(5)[4] == 0)
            throw Error("this Photoshop file holds no flattened picture; save it with Maximize Compatibility on");
    }
}

/// A negative count of layers says that the picture has transparency. A 16-bit file has its layers in a later block.
void read_psd_layers(PsdBytes all, Psd& psd) {
    if (all.rest.empty()) return;
    const auto heed_count = [&](PsdBytes layers) {
        if (const unsigned count = layers.rest.empty() ? 0 : layers.number(2); count != 0)
            psd.transparent = count >= 0x8000;
    };
    heed_count(all.section());
    if (all.rest.size() >= 4 && !all.rest.starts_with("8BIM")) all.section();  // The mask.
    bool marked = false;
    while (all.rest.size() >= 12 && all.take(4) == "8BIM") {
        const std::string_view key = all.take(4);
        const PsdBytes data = all.section();
        all.take(std::min((4 - data.rest.size() % 4) % 4, all.rest.size()));
        if (key == "Lr16") heed_count(data);
        marked = marked || key == "Mtrn" || key == "Mt16";
    }
    psd.transparent = psd.transparent || marked;
}

Psd parse_psd(std::string_view bytes) {
    PsdBytes file{bytes};
    file.take(4);
    if (file.number(2) != 1) throw Error("this is a large Photoshop document (PSB); save it as a PSD or a PNG");
    file.take(6);
    Psd psd;
    psd.channels = file.number(2);
    const std::int64_t height = file.number(4);
    const std::int64_t width = file.number(4);
    limits::check_image(width, height);
    psd.size = {static_cast<int>(width), static_cast<int>(height)};
    const unsigned bits = file.number(2);
    const unsigned mode = file.number(2);
    if (mode < 1 || mode > 3) {
        constexpr std::array<std::string_view, 10> names{"Bitmap",       "",        "",   "", "CMYK", "", "",
                                                         "Multichannel", "Duotone", "Lab"};
        throw Error("this Photoshop file is in " +
                    std::string(mode < names.size() && !names[mode].empty() ? names[mode] : "an unknown") +
                    " mode, which is not read; change it to RGB with Image > Mode");
    }
    if (bits != 8 && bits != 16)
        throw Error("this Photoshop file has " + std::to_string(bits) +
                    " bits a channel, which is not read; change it to 8 or 16 with Image > Mode");
    psd.mode = static_cast<PsdMode>(mode);
    psd.depth = bits / 8;
    PsdBytes colours = file.section();
    if (psd.mode == PsdMode::indexed) psd.palette = colours.take(768);
    if (psd.channels < psd.colours()) throw Error("the Photoshop file is damaged: it has too few channels");
    read_psd_resources(file.section(), psd);
    read_psd_layers(file.section(), psd);
    psd.transparent = psd.transparent && psd.channels > psd.colours() && psd.mode != PsdMode::indexed;
    psd.pixels = file;
    return psd;
}

/// PackBits.
std::string_view unpack_psd_row(PsdBytes packed, std::size_t size, std::string& row) {
    for (row.clear(); row.size() < size;) {
        const unsigned code = packed.number(1);
        if (code < 128) row += packed.take(code + 1);
        if (code > 128) row.append(257 - code, packed.take(1)[0]);
    }
    return row;
}

/// Photoshop stores the picture laid over white. Some other programs do not, which shows in colours too dark for that.
void take_off_white(Image& image) {
    const auto darkest = [](Pixel pixel) {
        return std::min({channel(pixel, 0), channel(pixel, 1), channel(pixel, 2)});
    };
    constexpr int rounding = 2;
    for (const Pixel pixel : image.pixels())
        if (darkest(pixel) + rounding < 255 - channel(pixel, 3)) return;
    for (Pixel& pixel : image.pixels()) {
        const int alpha = channel(pixel, 3);
        if (alpha == 0 || alpha == 255) continue;
        const auto own = [&](int index) {
            return std::max(((channel(pixel, index) - 255 + alpha) * 255 + alpha / 2) / alpha, 0);
        };
        pixel = rgba(own(0), own(1), own(2), alpha);
    }
}

}  // namespace

Size probe_psd(std::string_view bytes) { return parse_psd(bytes).size; }

Image decode_psd(std::string_view bytes) {
    Psd psd = parse_psd(bytes);
    const unsigned compression = psd.pixels.number(2);
    if (compression > 1)
        throw Error("this Photoshop file's picture has ZIP compression, which is not read; save it as a PNG");
    PsdBytes lengths{psd.pixels.take(compression == 1 ? psd.channels * psd.size.h * 2 : 0)};
    Image image{psd.size};
    const std::size_t row_size = psd.depth * psd.size.w;
    std::string unpacked;
    for (std::size_t plane = 0; plane < psd.colours() + (psd.transparent ? 1 : 0); ++plane) {
        const Pixel into = plane == psd.colours() ? 1U << 24 : psd.mode == PsdMode::rgb ? 1U << 8 * plane : 0x010101;
        for (int y = 0; y < psd.size.h; ++y) {
            const std::string_view row = compression == 1
                                             ? unpack_psd_row({psd.pixels.take(lengths.number(2))}, row_size, unpacked)
                                             : psd.pixels.take(row_size);
            for (int x = 0; x < psd.size.w; ++x)
                image.row(y)[x] |= into * static_cast<unsigned char>(row[x * psd.depth]);
        }
    }
    if (psd.transparent) {
        take_off_white(image);
        return image;
    }
    for (Pixel& pixel : image.pixels()) {
        const unsigned index = pixel & 255;
        const auto entry = [&](std::size_t plane) {
            return static_cast<unsigned char>(psd.palette[256 * plane + index]);
        };
        pixel = psd.mode != PsdMode::indexed ? pixel | opaque
                                             : rgba(entry(0), entry(1), entry(2), index == psd.clear_index ? 0 : 255);
    }
    return image;
}

}  // namespace flipsheet::core
