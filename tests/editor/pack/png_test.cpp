#include "core/image/png.hpp"

#include "core/image/deflate_pixels.hpp"
#include "pixels.hpp"
#include "support/suite.hpp"

#include <zlib.h>

using namespace flipsheet;
using namespace flipsheet::core;
using namespace test;

namespace {

std::string noise_by_libpng(Size size, int depth, int filter, Dice& dice) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp from, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(bytes, bytes + count);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_IHDR(png, info, static_cast<png_uint_32>(size.w), static_cast<png_uint_32>(size.h), depth,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, 0, filter);
    png_write_info(png, info);
    std::vector<png_byte> row(static_cast<std::size_t>(size.w * depth / 2));
    for (int y = 0; y < size.h; ++y) {
        // Close values give the ties that Paeth's predictor must break in order.
        for (png_byte& byte : row) byte = static_cast<png_byte>(dice.between(0, y % 8 < 4 ? 255 : 5));
        png_write_row(png, row.data());
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

/// Flat areas, gradients and noise, so that its bands suit different filters.
Image patchwork(Size size, Dice& dice) {
    Image image{size};
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            const auto u = static_cast<unsigned>(x);
            const auto v = static_cast<unsigned>(y);
            const std::array kinds{rgba(u / 9 * 40 % 256, 7, v / 5 * 90 % 256),
                                   rgba(u * v / 64 % 256, (u + v) % 256, 9, 200), dice.colour()};
            image.row(y)[x] = kinds[static_cast<std::size_t>(3 * y / size.h)];
        }
    }
    return image;
}

}  // namespace

class PngTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void libpng_and_stb_image_read_pages_of_many_bands() {
        Dice dice{1};
        for (const Size size : {Size{1, 1}, {1, 700}, {700, 1}, {613, 1500}, {16'384, 40}}) {
            const Image image = patchwork(size, dice);
            for (const Effort effort : {Effort::fast, Effort::normal, Effort::best}) {
                const std::string file = encode_png(image, {effort});
                QVERIFY(same_pixels(read_with_libpng(file), image));
                QVERIFY(same_pixels(decode_raw(file), image));
            }
        }
    }

    void any_pixels_survive_the_pixel_wise_deflate() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice{seed};
            const int width = dice.chance(10) ? dice.between(8000, 9000) : dice.between(1, 300);
            const auto stride = 4 * static_cast<std::size_t>(width) + 1;
            std::vector<std::uint8_t> rows(stride *
                                           static_cast<std::size_t>(dice.between(1, 200'000 / (4 * width) + 1)));
            // Values of very uneven frequency make deep trees, and copies make matches of every length and distance.
            const int copies = dice.between(0, 3) * 4;
            const int rarity = dice.between(0, 9) * 10;
            for (std::size_t at = 0; at < rows.size();) {
                const auto back =
                    static_cast<std::size_t>(1 << dice.between(0, 15)) + static_cast<std::size_t>(dice.between(0, 4));
                for (int i = back <= at && dice.chance(copies) ? dice.between(1, 600) : 0;
                     i > 0 && at + 1 < rows.size(); --i, ++at)
                    rows[at] = rows[at - back];
                while (dice.chance(rarity)) ++rows[at];
                ++at;
            }
            const std::string stream = deflate_pixels(rows, width, dice.between(1, 2), true);
            std::string wrapped = "\x78\x9C" + stream;
            for (const int shift : {24, 16, 8, 0})
                wrapped += static_cast<char>(adler32_z(1, rows.data(), rows.size()) >> shift);
            std::vector<std::uint8_t> back(rows.size());
            uLongf size = back.size();
            QCOMPARE(uncompress(back.data(), &size, reinterpret_cast<const Bytef*>(wrapped.data()), wrapped.size()),
                     Z_OK);
            QVERIFY(back == rows);
        }
    }

    void the_quick_png_reader_agrees_with_stb_image_on_every_filter_and_depth() {
        Dice dice{1};
        for (const int depth : {8, 16}) {
            for (const int filter :
                 {PNG_FILTER_NONE, PNG_FILTER_SUB, PNG_FILTER_UP, PNG_FILTER_AVG, PNG_FILTER_PAETH}) {
                for (const Size size : {Size{1, 1}, {2, 40}, {97, 130}}) {
                    const std::string file = noise_by_libpng(size, depth, filter, dice);
                    const Image quick = decode_rgba_png(file).value_or(Image{Size{3, 3}});
                    QVERIFY(same_pixels(quick, Image{decode_image(file)}));
                }
            }
        }
    }

    void a_png_file_cut_off_anywhere_is_refused() {
        Dice dice{1};
        const std::string file = noise_by_libpng({5, 4}, 8, PNG_FILTER_PAETH, dice);
        // The checksum of the closing chunk is never needed.
        for (std::size_t size = 0; size + 4 < file.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(Error, decode_raw(file.substr(0, size)));
    }

    void a_page_has_a_palette_up_to_256_colours() {
        constexpr std::size_t colour_type_at = 25;
        for (const unsigned colours : {1U, 2U, 256U, 257U}) {
            Image image{Size{1500, 1500}};
            unsigned i = 0;
            for (Pixel& pixel : image.pixels()) pixel = ++i / 3 % colours * 0x00C1'0301U;
            const std::string file = encode_png(image);
            QCOMPARE(int{file[colour_type_at]}, colours <= 256 ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA);
            QVERIFY(same_pixels(read_with_libpng(file), image));
        }
    }
};

FLIPSHEET_SUITE(PngTest)
#include "png_test.moc"
