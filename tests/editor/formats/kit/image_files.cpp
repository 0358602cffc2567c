#include "editor/formats/kit/image_files.hpp"

#include "core/formats/gif_write.hpp"
#include "core/image/png.hpp"
#include "editor/formats/kit/ase_file.hpp"
#include "editor/formats/kit/support.hpp"

namespace test {
namespace {

std::string be(std::size_t width, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        const std::string little = le(width, {value});
        bytes.append(little.rbegin(), little.rend());
    }
    return bytes;
}

/// Its checksum is left at zero.
std::string png_chunk(const char* type, const std::string& data) {
    return be(4, {std::ssize(data)}) + type + data + be(4, {0});
}

std::string rgba_header(const core::Image& image) {
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", be(4, {image.width(), image.height()}) + be(1, {8, 6, 0, 0, 0}));
}

std::string rgba_data(const core::Image& image) {
    QByteArray rows;
    for (int y = 0; y < image.height(); ++y)
        rows.append('\0').append(QByteArrayView{std::as_bytes(std::span{image.row(y), image.row(y + 1)})});
    return qCompress(rows).mid(4).toStdString();
}

std::string jpeg_segment(int marker, const std::string& data) {
    return be(1, {0xFF, marker}) + be(2, {std::ssize(data) + 2}) + data;
}

}  // namespace

std::string png_of(std::string_view rows) { return core::encode_png(drawing(rows)); }

std::string gif_of(const std::vector<std::string_view>& frames) {
    core::GifWriter gif{drawing(frames[0]).size(), true};
    for (const std::string_view rows : frames) {
        core::Image image = drawing(rows);
        gif.add(image, 5);
    }
    core::Notes notes;
    return gif.finish(notes);
}

std::string apng_of(const std::vector<ApngPart>& frames, int plays, std::string_view cover) {
    const core::Image first = drawing(cover.empty() ? frames[0].rows : cover);
    std::string file = rgba_header(first) + png_chunk("acTL", be(4, {std::ssize(frames), plays}));
    if (!cover.empty()) file += png_chunk("IDAT", rgba_data(first));
    int sequence = 0;
    for (const ApngPart& frame : frames) {
        const core::Image image = drawing(frame.rows);
        file += png_chunk("fcTL", be(4, {sequence++, image.width(), image.height(), frame.x, 0}) +
                                      be(2, {frame.delay, frame.per_second}) + be(1, {frame.disposal, frame.blends}));
        file += sequence == 1 && cover.empty() ? png_chunk("IDAT", rgba_data(image))
                                               : png_chunk("fdAT", be(4, {sequence++}) + rgba_data(image));
    }
    return file + png_chunk("IEND", "");
}

std::string exif_of(int orientation, bool big_endian) {
    const auto put = big_endian ? be : le;
    const auto entry = [&](int tag, int value) { return put(2, {tag, 3}) + put(4, {1}) + put(2, {value, 0}); };
    return (big_endian ? "MM" : "II") + put(2, {42}) + put(4, {8}) + put(2, {2}) + entry(0x100, 3) +
           entry(0x112, orientation) + put(4, {0});
}

std::string jpeg_with(const std::string& exif) {
    // Each table has one code, a zero bit. Each block is that, six bits that add 32 to the last, and the end mark.
    const auto table = [](int kind, int symbol) {
        return jpeg_segment(0xC4, be(1, {kind, 1}) + std::string(15, '\0') + be(1, {symbol}));
    };
    return "\xFF\xD8" + jpeg_segment(0xFE, "a comment") + jpeg_segment(0xE1, "Exif" + be(2, {0}) + exif) +
           jpeg_segment(0xDB, '\0' + std::string(64, '\4')) +
           jpeg_segment(0xC0, be(1, {8}) + be(2, {16, 24}) + be(1, {1, 1, 0x11, 0})) + table(0, 6) + table(0x10, 0) +
           jpeg_segment(0xDA, be(1, {1, 1, 0, 0, 63, 0})) + std::string(6, '\x40') + "\xFF\xD9";
}

std::string png_with(const std::string& exif, std::string_view rows) {
    const core::Image image = drawing(rows);
    return rgba_header(image) + png_chunk("eXIf", exif) + png_chunk("IDAT", rgba_data(image)) + png_chunk("IEND", "");
}

}  // namespace test
