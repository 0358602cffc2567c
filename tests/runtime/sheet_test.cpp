// Loading an atlas with its pages.
#include "allocations/allocations.hpp"
#include "art.hpp"
#include "clips.hpp"
#include "no_exceptions/game.hpp"
#include "support/suite.hpp"

#include "runtime/base/decode.hpp"

using namespace flipsheet;
using namespace test;

namespace {

constexpr std::uint32_t red = 0xFFFF0000;
constexpr std::uint32_t green = 0xFF00FF00;

/// The start of a PNG file that claims this size.
std::string png_header(std::uint32_t width, std::uint32_t height) {
    std::string bytes{"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16};
    for (const std::uint32_t side : {width, height})
        for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(side >> shift);
    return bytes + std::string{"\x08\x06\0\0\0\0\0\0\0", 9};
}

}  // namespace

class SheetTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    Screen screen_;
    fs::path atlas_ = folder_ / "d\u00E9j\u00E0 vu/hero.json";
    fs::path page_ = atlas_.parent_path() / "hero.page0.tga";

    void export_hero(std::uint32_t color) {
        write_atlas(atlas_, {{"f", Art{{4, 4}, color}}}, R"(
            {"name": "run", "steps": [{"frame": "f"}, {"frame": "f", "events": [{"name": "footstep"}]}]},
            {"name": "a name too long for a small string", "repeat": 1, "then": "run", "steps": [{"frame": "f"}]})");
    }

    std::uint32_t color_of(const Sheet& sheet) {
        sheet.draw("f", {});
        return screen_.take().at(0, 0);
    }

    QString refusal_of_page(std::string_view bytes) {
        write_file(page_, bytes);
        return error_of([&] { const Sheet sheet{screen_.renderer(), atlas_}; });
    }

private Q_SLOTS:
    void init() { export_hero(red); }

    void a_missing_or_damaged_page_is_named_with_the_cause() {
        const std::string whole = read_file(page_);
        VERIFY_HAS(refusal_of_page(""), "hero.page0.tga: the file is empty");
        VERIFY_HAS(refusal_of_page("GIF89a and so on"), "hero.page0.tga: this is not a PNG");
        VERIFY_HAS(refusal_of_page(whole.substr(0, whole.size() - 1)), "hero.page0.tga: the image is cut off");
        VERIFY_HAS(refusal_of_page(png_header(8, 8)), "cut off");
        VERIFY_HAS(refusal_of_page(encode(Art{{4, 4}})), "frame \"f\": its rectangle lies outside the image");
        fs::remove(page_);
        QCOMPARE(Sheet::try_load(screen_.renderer(), atlas_).error().file(), page_);
    }

    void a_page_over_the_limits_is_refused_from_its_header() {
        VERIFY_HAS(refusal_of_page(png_header(32'768, 1)), "32768x1, over the limit of 32,767 px a side");
        VERIFY_HAS(refusal_of_page(png_header(16'385, 16'384)), "over the limit of 2^28");
        VERIFY_HAS(refusal_of_page(png_header(0xFFFFFFFF, 0xFFFFFFFF)), "over the limit");
    }

    void a_renderer_that_cannot_make_the_texture_is_an_error() {
        VERIFY_FAILS((Sheet{nullptr, atlas_}), "SDL cannot make a 300x40 texture");
    }

    void the_hash_is_xxh3_64() { QCOMPARE(hash_bytes("", 0), 0x2D06800538D394C2U); }

    void a_page_with_other_pixels_loads_at_first_but_is_not_reloaded() {
        write_file(page_, encode(Art{{300, 40}, green}));
        Sheet sheet{screen_.renderer(), atlas_};
        QCOMPARE(color_of(sheet), green);
        QVERIFY(!sheet.reload());
        VERIFY_HAS(sheet.reload_error()->what(), "not those that the atlas was exported with");
    }

    void two_exports_within_a_second_are_both_reloaded() {
        Sheet sheet{screen_.renderer(), atlas_};
        for (const std::uint32_t color : {green, red, green}) {
            QTest::qSleep(30);
            export_hero(color);
            QVERIFY(QTest::qWaitFor([&] { return sheet.reload_if_changed(); }));
            QCOMPARE(color_of(sheet), color);
        }
    }

    void a_half_written_export_leaves_the_old_one_until_it_is_whole() {
        Sheet sheet{screen_.renderer(), atlas_};
        QVERIFY(!sheet.reload_if_changed());
        export_hero(green);
        const std::string whole = read_file(atlas_);
        write_file(atlas_, whole.substr(0, whole.size() / 2));
        QVERIFY(QTest::qWaitFor([&] { return sheet.reload_if_changed() || sheet.reload_error(); }));
        QCOMPARE(color_of(sheet), red);
        VERIFY_HAS(sheet.reload_error()->what(), "cut off");
        write_file(atlas_, whole);
        QVERIFY(QTest::qWaitFor([&] { return sheet.reload_if_changed() || !sheet.reload_error(); }));
        QCOMPARE(color_of(sheet), green);
    }

    void pages_come_through_the_games_reader_too() {
        const ReadFile pack = [&](const fs::path& path) { return read_file(atlas_.parent_path() / path.filename()); };
        QCOMPARE(color_of(Sheet{screen_.renderer(), "pack/hero.json", pack}), red);
    }

    void a_reader_that_throws_is_an_error_wherever_nothing_may_throw() {
        int failure = 0;
        const ReadFile pack = [&](const fs::path& path) {
            if (failure == 1 && path == page_) throw std::out_of_range{"the pack is closed"};
            if (failure == 2) throw 404;
            return read_file(path);
        };
        Sheet sheet{screen_.renderer(), atlas_, pack};
        failure = 1;
        QVERIFY(!sheet.reload());
        VERIFY_HAS(sheet.reload_error()->what(), "hero.page0.tga: cannot be read: the pack is closed");
        QCOMPARE(Sheet::try_load(screen_.renderer(), atlas_, pack).error().file(), page_);
        failure = 2;
        QVERIFY(!sheet.reload());
        QCOMPARE(Atlas::try_load(atlas_, pack).error().file(), atlas_);
        QCOMPARE(color_of(sheet), red);
    }

    void textures_are_restored_without_the_files() {
        Sheet sheet{screen_.renderer(), atlas_};
        fs::remove(page_);
        QVERIFY(sheet.restore_textures());
        QCOMPARE(color_of(sheet), red);
    }

    void a_game_without_exceptions_loads_plays_and_draws() {
        QCOMPARE(play_without_exceptions(screen_.renderer(), folder_ / "none.json"), "no such file");
        QCOMPARE(play_without_exceptions(screen_.renderer(), atlas_), "footstep");
        QCOMPARE(screen_.take().bounds(), (Rect{10, 20, 4, 4}));
    }

    void nothing_that_a_game_calls_every_frame_allocates() {
        const std::size_t before_loading = allocations();
        const Sheet sheet{screen_.renderer(), atlas_};
        Player player{sheet.atlas(), "run"};
        const std::size_t before = allocations();
        int events = 0;
        for (int i = 0; i < 100; ++i) {
            player.play(i % 10 < 5 ? "run" : "a name too long for a small string");
            player.set_speed(i % 4 == 0 ? -1 : 1 + i % 3);
            player.restore(player.save());
            for (const Event& event : player.advance(70ms)) events += event.name == "footstep" ? 1 : 0;
            sheet.draw(player, {20, 20}, {.flip_x = i % 2 == 0});
            sheet.draw("a frame that this atlas does not have", {});
        }
        QCOMPARE(allocations(), before);
        QVERIFY(before > before_loading && events > 0);
        screen_.take();
    }
};

FLIPSHEET_SUITE(SheetTest)
#include "sheet_test.moc"
