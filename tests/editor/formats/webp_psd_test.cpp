#include "kit/ase_file.hpp"
#include "kit/image_files.hpp"
#include "kit/support.hpp"

#include <webp/encode.h>

namespace test {
namespace {

using namespace std::string_literals;

std::string still_webp(std::string_view rows) {
    const core::Image image = drawing(rows);
    std::uint8_t* bytes = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(reinterpret_cast<const std::uint8_t*>(image.row(0)), image.width(),
                                                    image.height(), 4 * image.width(), &bytes);
    std::string file{reinterpret_cast<const char*>(bytes), size};
    WebPFree(bytes);
    return file;
}

/// Of one pixel, played twice. The frames last 50 ms, 100 ms and so on.
std::string moving_webp(std::string_view colours) {
    const auto chunk = [](const std::string& name, const std::string& body) {
        return name + le(4, {std::ssize(body)}) + body;
    };
    std::string body = "WEBP" + chunk("VP8X", le(4, {0x12}) + le(3, {0, 0})) + chunk("ANIM", le(4, {0}) + le(2, {2}));
    for (std::int64_t i = 0; i < std::ssize(colours); ++i)
        body += chunk("ANMF", le(3, {0, 0, 0, 0, 50 * (i + 1)}) + "\2" + still_webp(colours.substr(i, 1)).substr(12));
    return chunk("RIFF", body);
}

std::string psd_number(std::size_t width, std::int64_t value) {
    const std::string bytes = le(width, {value});
    return {bytes.rbegin(), bytes.rend()};
}

/// Two pixels wide. `pixels` starts with the kind of compression.
std::string psd_file(int channels, int layers, const std::string& pixels, int mode = 3, int bits = 8) {
    return "8BPS" + psd_number(2, 1) + std::string(6, '\0') + psd_number(2, channels) + psd_number(4, 1) +
           psd_number(4, 2) + psd_number(2, bits) + psd_number(2, mode) + psd_number(8, 0) + psd_number(4, 6) +
           psd_number(4, 2) + psd_number(2, layers) + pixels;
}

}  // namespace

class WebpPsdTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    fs::path put(const std::string& name, const std::string& bytes) { return write_file(*folder_ / name, bytes); }
    QString psd_art(const std::string& bytes) {
        return Opened{put("a.psd", bytes), {.shape = flipsheet::Size{1, 1}}}.art();
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void a_still_webp_is_a_sheet_and_a_page() {
        const std::string file = still_webp("r.gb");
        QCOMPARE((Opened{put("a.webp", file), {.cell = flipsheet::Size{2, 1}}}.art()), "r. gb");
        QCOMPARE(Opened{put("a.xml",
                            "<TextureAtlas imagePath='a.webp'><SubTexture name='a' x='2' y='0' width='2' "
                            "height='1'/></TextureAtlas>")}
                     .art(),
                 "gb");
        VERIFY_FAILS(Opened{put("a.webp", file.substr(0, file.size() - 4))}, "damaged or cut off");
    }

    void the_runtime_reads_a_webp_page_or_says_that_it_was_built_without_libwebp() {
#ifdef FLIPSHEET_RUNTIME_WEBP
        QVERIFY(same_pixels(core::Image{flipsheet::decode_image(still_webp("rg/bw"))}, drawing("rg/bw")));
#else
        VERIFY_FAILS(flipsheet::decode_image(still_webp("rg/bw")), "built without libwebp");
#endif
    }

    void an_animated_webp_brings_its_times_and_its_loop_count() {
        const Opened opened{put("blink.webp", moving_webp("r.g"))};
        QCOMPARE(opened.art(), "r . g");
        QCOMPARE(opened.clips(), "blink forward x2: 0@50 1@100 2@150");
    }

    void in_a_folder_webps_are_frames_and_copies_previews_and_originals_are_left_out() {
        put("run_1.webp", still_webp("r"));
        put("run_2.png", png_of("g"));
        put("run_2.webp", still_webp("k"));
        put("run_3.webp", still_webp("b"));
        put("run.webp", moving_webp("rg"));
        put("work.psd", "8BPS");
        const Opened opened{folder_->path()};
        QCOMPARE(opened.art(), "r g b");
        QCOMPARE(opened.warnings(), "");
        for (const char* name : {"run_2.webp", "run.webp", "work.psd"}) VERIFY_HAS(opened.remarks(), name);
    }

    void a_psd_has_its_transparency_without_the_white_that_it_lies_on() {
        const std::string half_red = "\0\0\xFF\xFF\0\x7F\0\x7F\xFF\x80"s;
        QCOMPARE(psd_art(psd_file(4, -1, half_red)), "r#ff000080");
        QCOMPARE(psd_art(psd_file(4, -1, "\0\0\xFF\xFF\0\0\0\0\xFF\x80"s)), "r#ff000080");
        // Its clear pixel is black, so the pale one was not laid on white.
        QCOMPARE(psd_art(psd_file(4, -1, "\0\0\0\xFF\0\x7F\0\x7F\0\x80"s)), ".#ff7f7f80");
        // There the fourth channel is a saved selection.
        QCOMPARE(psd_art(psd_file(4, 1, half_red)), "r#ff7f7fff");
    }

    void a_psd_may_be_compressed_grey_and_of_sixteen_bits() {
        QCOMPARE(psd_art(psd_file(1, 1, "\0\1\0\5\xFF\xFF\1\0\x10"s, 1, 16)), "wk");
    }

    void a_psd_that_cannot_be_read_names_the_cause() {
        VERIFY_FAILS(psd_art(psd_file(4, 1, "", 4)), "in CMYK mode");
        VERIFY_FAILS(psd_art(psd_file(3, 1, "", 3, 32)), "32 bits a channel");
        VERIFY_FAILS(psd_art(psd_file(3, 1, "\0\0\1\2\3"s)), "cut off");
    }
};

FLIPSHEET_SUITE(WebpPsdTest)

}  // namespace test

#include "webp_psd_test.moc"
