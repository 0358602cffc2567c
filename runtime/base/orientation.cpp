#include "runtime/base/orientation.hpp"

#include <array>
#include <new>

namespace flipsheet {
namespace {

using namespace std::string_view_literals;

/// Zero past the end.
std::size_t field_at(std::string_view bytes, std::size_t start, std::size_t count, bool big_endian = true) {
    if (start > bytes.size() || count > bytes.size() - start) return 0;
    std::size_t value = 0;
    for (std::size_t i = 0; i < count; ++i)
        value = value << 8 | static_cast<unsigned char>(bytes[start + (big_endian ? i : count - 1 - i)]);
    return value;
}

std::string_view exif_of_jpeg(std::string_view rest) {
    constexpr std::size_t start_of_scan = 0xDA;
    constexpr std::size_t app1 = 0xE1;
    for (rest.remove_prefix(2); rest.starts_with('\xFF') && field_at(rest, 1, 1) != start_of_scan;) {
        const std::size_t marker = field_at(rest, 1, 1);
        const std::size_t size = marker == 0xFF ? 1 : 2 + field_at(rest, 2, 2);  // FF before a marker is padding.
        if (size > rest.size()) break;
        if (marker == app1 && size >= 10 && rest.substr(4, 6) == "Exif\0\0"sv) return rest.substr(10, size - 10);
        rest.remove_prefix(size);
    }
    return {};
}

std::string_view exif_of_png(std::string_view rest) {
    for (rest.remove_prefix(8); rest.size() >= 12 && rest.substr(4, 4) != "IDAT";) {
        const std::size_t size = field_at(rest, 0, 4);
        if (size > rest.size() - 12) break;
        if (rest.substr(4, 4) == "eXIf") return rest.substr(8, size);
        rest.remove_prefix(size + 12);
    }
    return {};
}

Orientation read_exif(std::string_view exif) {
    constexpr std::size_t orientation_tag = 0x0112;
    constexpr std::size_t entry_size = 12;
    // By EXIF's numbers, from 1.
    constexpr std::array<Orientation, 8> orientations{{{false, false, false},
                                                       {true, false, false},
                                                       {true, true, false},
                                                       {false, true, false},
                                                       {false, false, true},
                                                       {false, true, true},
                                                       {true, true, true},
                                                       {true, false, true}}};
    const bool big_endian = exif.starts_with("MM\0*"sv);
    if (!big_endian && !exif.starts_with("II*\0"sv)) return {};
    const std::size_t table = field_at(exif, 4, 4, big_endian);
    for (std::size_t i = 0; i < field_at(exif, table, 2, big_endian); ++i) {
        const std::size_t entry = table + 2 + i * entry_size;
        if (field_at(exif, entry, 2, big_endian) != orientation_tag) continue;
        const bool is_long = field_at(exif, entry + 2, 2, big_endian) == 4;
        const std::size_t value = field_at(exif, entry + 8, is_long ? 4 : 2, big_endian);
        if (value >= 1 && value <= orientations.size()) return orientations[value - 1];
    }
    return {};
}

}  // namespace

Orientation orientation_of(std::string_view file) {
    if (file.starts_with("\xFF\xD8")) return read_exif(exif_of_jpeg(file));
    if (file.starts_with("\x89PNG\r\n\x1A\n")) return read_exif(exif_of_png(file));
    // A TGA has no signature, but its second byte is 0 or 1. stb_image heeds its order of rows, and not of columns.
    return {field_at(file, 1, 1) <= 1 && (field_at(file, 17, 1) & 0x10) != 0};
}

Pixels oriented(Pixels stored, Orientation orientation) {
    if (orientation == Orientation{}) return stored;
    const auto w = static_cast<std::size_t>(stored.size.w);
    const auto h = static_cast<std::size_t>(stored.size.h);
    Pixels shown{orientation.transpose ? Size{stored.size.h, stored.size.w} : stored.size, {}};
    shown.data.reset(static_cast<std::uint32_t*>(std::malloc(w * h * sizeof(std::uint32_t))));
    if (!shown.data) throw std::bad_alloc();
    for (std::size_t y = 0; y < h; ++y) {
        const std::uint32_t* row = stored.data.get() + (orientation.flip_y ? h - 1 - y : y) * w;
        for (std::size_t x = 0; x < w; ++x)
            shown.data.get()[orientation.transpose ? x * h + y : y * w + x] = row[orientation.flip_x ? w - 1 - x : x];
    }
    return shown;
}

}  // namespace flipsheet
