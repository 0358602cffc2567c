#include "core/image/png.hpp"

#include "core/base/parallel.hpp"
#include "core/image/deflate.hpp"
#include "core/image/deflate_pixels.hpp"
#include "core/image/palette.hpp"
#include "core/image/png_filter.hpp"

#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <atomic>

namespace flipsheet::core {
namespace {

using namespace std::string_view_literals;
using Bytes = std::vector<std::uint8_t>;

constexpr std::string_view page_mark = "Software\0Flipsheet atlas page"sv;
constexpr std::size_t band_bytes = std::size_t{1} << 20;

void append_number(std::string& out, std::uint32_t value) {
    for (const int shift : {24, 16, 8, 0}) out += static_cast<char>(value >> shift);
}

void append_chunk(std::string& out, std::string_view type, std::string_view data) {
    append_number(out, static_cast<std::uint32_t>(data.size()));
    out.append(type).append(data);
    append_number(out, libdeflate_crc32(0, out.data() + out.size() - data.size() - 4, data.size() + 4));
}

void filter_row(const std::uint8_t* __restrict row, const std::uint8_t* __restrict above, std::size_t size,
                RowFilter filter, std::uint8_t* __restrict out) {
    if (filter == RowFilter::none) {
        std::copy_n(row, size, out);
    } else if (filter == RowFilter::sub) {
        std::copy_n(row, 4, out);
        for (std::size_t i = 4; i < size; ++i) out[i] = static_cast<std::uint8_t>(row[i] - row[i - 4]);
    } else {
        for (std::size_t i = 0; i < 4; ++i) out[i] = static_cast<std::uint8_t>(row[i] - above[i]);
        for (std::size_t i = 4; i < size; ++i)
            out[i] = static_cast<std::uint8_t>(row[i] - paeth_of(row[i - 4], above[i], above[i - 4]));
    }
}

Bytes filtered_rows(const Image& image, int top, int bottom, RowFilter filter) {
    const std::size_t size = static_cast<std::size_t>(image.width()) * 4;
    Bytes bytes((size + 1) * static_cast<std::size_t>(bottom - top));
    std::uint8_t* out = bytes.data();
    for (int y = top; y < bottom; ++y, out += size + 1) {
        const RowFilter used = y == 0 && filter == RowFilter::paeth ? RowFilter::sub : filter;
        *out = static_cast<std::uint8_t>(used);
        filter_row(reinterpret_cast<const std::uint8_t*>(image.row(y)),
                   reinterpret_cast<const std::uint8_t*>(image.row(std::max(y - 1, 0))), size, used, out + 1);
    }
    return bytes;
}

Bytes indexed_rows(const Image& image, int top, int bottom, const Palette& palette) {
    Bytes bytes;
    bytes.reserve(static_cast<std::size_t>(image.width() + 1) * static_cast<std::size_t>(bottom - top));
    for (int y = top; y < bottom; ++y) {
        bytes.push_back(0);
        for (int x = 0; x < image.width(); ++x) bytes.push_back(palette.index_of(image.row(y)[x]));
    }
    return bytes;
}

int shortest_match(RowFilter filter) { return filter == RowFilter::none ? 1 : 2; }

/// Pixel art compresses best unfiltered and painted art filtered, so a few rows of each band are tried every way.
RowFilter best_filter(const Image& image, int top, int bottom, Effort effort) {
    const int rows = std::min(std::max((bottom - top) / (effort == Effort::best ? 2 : 24), 3), bottom - top);
    const int from = top + (bottom - top - rows) / 2;
    std::pair<std::size_t, RowFilter> best{std::numeric_limits<std::size_t>::max(), RowFilter::none};
    for (const RowFilter filter : {RowFilter::none, RowFilter::sub, RowFilter::paeth}) {
        const Bytes bytes = filtered_rows(image, from, from + rows, filter);
        best = std::min(best, {deflate_pixels(bytes, image.width(), shortest_match(filter), true).size(), filter});
    }
    return best.second;
}

struct Band {
    std::string stream;
    std::uint32_t sum = 0;
    std::size_t size = 0;
};

/// `palette` is null for an image that has none.
Band compressed_band(const Image& image, int top, int bottom, const Palette* palette, Effort effort) {
    // libdeflate is a little tighter, and on a small page or one with a palette its time hardly counts.
    const bool by_pixel = !palette && effort != Effort::best && bottom - top < image.height();
    const int level = std::array{1, 6, 9}[static_cast<std::size_t>(effort)];
    const RowFilter filter = palette ? RowFilter::none : best_filter(image, top, bottom, effort);
    const Bytes rows = palette ? indexed_rows(image, top, bottom, *palette) : filtered_rows(image, top, bottom, filter);
    const bool last = bottom == image.height();
    return {
        by_pixel ? deflate_pixels(rows, image.width(), shortest_match(filter), last) : deflate_band(rows, level, last),
        libdeflate_adler32(1, rows.data(), rows.size()), rows.size()};
}

}  // namespace

std::string encode_png(const Image& image, const PngOptions& options) {
    Palette palette;
    const bool indexed = palette.add(image.pixels());
    const int band_rows =
        static_cast<int>(band_bytes / (static_cast<std::size_t>(image.width()) * (indexed ? 1 : 4))) + 1;
    std::vector<Band> bands(static_cast<std::size_t>((image.height() + band_rows - 1) / band_rows));
    std::atomic<std::size_t> done = 0;
    parallel_for(bands.size(), [&](std::size_t i) {
        report(options.progress, static_cast<double>(done++) / static_cast<double>(bands.size()));
        const int top = static_cast<int>(i) * band_rows;
        const int bottom = std::min(top + band_rows, image.height());
        bands[i] = compressed_band(image, top, bottom, indexed ? &palette : nullptr, options.effort);
        if (options.effort != Effort::best) return;
        // Matching whole pixels sometimes finds what a longer search by bytes does not.
        Band usual = compressed_band(image, top, bottom, indexed ? &palette : nullptr, Effort::normal);
        if (usual.stream.size() < bands[i].stream.size()) bands[i] = std::move(usual);
    });

    std::string out{"\x89PNG\r\n\x1A\n"};
    std::string header;
    append_number(header, static_cast<std::uint32_t>(image.width()));
    append_number(header, static_cast<std::uint32_t>(image.height()));
    append_chunk(out, "IHDR", header.append(indexed ? "\x08\x03\0\0\0"sv : "\x08\x06\0\0\0"sv));
    if (options.page) append_chunk(out, "tEXt", page_mark);
    if (indexed) {
        std::string colours;
        std::string alphas;
        for (const Pixel colour : palette.colours())
            for (int i = 0; i < 4; ++i) (i < 3 ? colours : alphas) += static_cast<char>(channel(colour, i));
        append_chunk(out, "PLTE", colours);
        append_chunk(out, "tRNS", alphas);
    }
    uLong sum = 1;
    std::size_t total = out.size() + 32;
    for (const Band& band : bands) {
        sum = adler32_combine(sum, band.sum, static_cast<z_off_t>(band.size));
        total += band.stream.size() + 12;
    }
    out.reserve(total);
    bands.front().stream.insert(0, "\x78\x9C");
    append_number(bands.back().stream, static_cast<std::uint32_t>(sum));
    for (Band& band : bands) append_chunk(out, "IDAT", std::exchange(band.stream, {}));
    append_chunk(out, "IEND", {});
    return out;
}

bool has_page_mark(std::string_view bytes) { return bytes.substr(0, 100).find(page_mark) != std::string_view::npos; }

}  // namespace flipsheet::core
