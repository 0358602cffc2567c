#include "core/image/deflate.hpp"
#include "core/image/png.hpp"
#include "core/image/png_filter.hpp"

#include "runtime/base/files.hpp"

#include <array>
#include <cstring>

namespace flipsheet::core {
namespace {

/// The compressed pixels. Empty when the file has any chunk that changes their meaning, or does not end properly.
std::string joined_data(std::string_view chunks) {
    std::string data;
    data.reserve(chunks.size());
    while (chunks.size() >= 12) {
        std::size_t size = 0;
        for (const char byte : chunks.substr(0, 4)) size = size << 8 | static_cast<std::uint8_t>(byte);
        const std::string_view type = chunks.substr(4, 4);
        if (type == "IEND") return data;
        const bool optional = (type[0] & 32) != 0 && type != "tRNS";
        if (size > chunks.size() - 12 || (type != "IDAT" && !optional)) break;
        if (type == "IDAT") data += chunks.substr(8, size);
        chunks.remove_prefix(size + 12);
    }
    return {};
}

/// Undoes a filter on the high bytes alone, each of which is `step` from the next. A byte depends only on the same
/// byte of other pixels, so the low ones of a 16-bit image are never needed.
template <std::size_t step, class Predict>
void restore(const std::uint8_t* __restrict in, const std::uint8_t* __restrict above, std::size_t size,
             std::uint8_t* __restrict out, const Predict& predict) {
    for (std::size_t i = 0; i < 4; ++i) out[i] = static_cast<std::uint8_t>(in[i * step] + predict(0, above[i], 0));
    for (std::size_t i = 4; i < size; ++i)
        out[i] = static_cast<std::uint8_t>(in[i * step] + predict(out[i - 4], above[i], above[i - 4]));
}

template <std::size_t step>
bool unfilter(const std::uint8_t* in, Image& image) {
    const std::size_t size = 4 * static_cast<std::size_t>(image.width());
    const std::vector<std::uint8_t> blank(size);
    const std::uint8_t* above = blank.data();
    for (int y = 0; y < image.height(); ++y, in += size * step + 1) {
        auto* const out = reinterpret_cast<std::uint8_t*>(image.row(y));
        const auto with = [&](const auto& predict) { restore<step>(in + 1, above, size, out, predict); };
        switch (static_cast<RowFilter>(*in)) {
            case RowFilter::none: with([](int, int, int) { return 0; }); break;
            case RowFilter::sub: with([](int left, int, int) { return left; }); break;
            case RowFilter::up: with([](int, int up, int) { return up; }); break;
            case RowFilter::average: with([](int left, int up, int) { return (left + up) / 2; }); break;
            case RowFilter::paeth:
                with([](auto left, auto up, auto corner) { return paeth_of(left, up, corner); });
                break;
            default: return false;
        }
        above = out;
    }
    return true;
}

}  // namespace

std::optional<Image> decode_rgba_png(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::size_t header_size = 33;
    if (bytes.size() < header_size || !bytes.starts_with("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv)) return {};
    const std::size_t step = static_cast<std::size_t>(bytes[24]) / 8;
    if ((bytes[24] != 8 && bytes[24] != 16) || bytes.substr(25, 4) != "\x06\0\0\0"sv) return {};
    const Size size = probe_image(bytes);
    const std::string data = joined_data(bytes.substr(header_size));
    const std::size_t length = (4 * step * static_cast<std::size_t>(size.w) + 1) * static_cast<std::size_t>(size.h);
    // Deflate shrinks nothing by more than 1032 times, so a file that claims more gets no memory for it.
    if (length / 1032 >= data.size()) return {};
    const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(length);
    if (!attempt([&] { return inflate_exactly(data, {rows.get(), length}), true; })) return {};
    Image image{size};
    if (!(step == 1 ? unfilter<1>(rows.get(), image) : unfilter<2>(rows.get(), image))) return {};
    return image;
}

}  // namespace flipsheet::core
