// Diced, scaled and premultiplied pages, against plain ones.
#include "allocations/allocations.hpp"
#include "art.hpp"
#include "support/suite.hpp"

#include <flipsheet/draw.hpp>

#include <map>
#include <random>

using namespace flipsheet;
using namespace test;

class PagesTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    Screen screen_;
    static constexpr Size side{37, 29};

    /// Noise with holes, and with a clear corner.
    static Art noise(unsigned seed) {
        std::mt19937 random{seed};
        Art art{side};
        for (int y = 0; y < side.h; ++y)
            for (int x = 0; x < side.w; ++x)
                if (x + y > 17 && random() % 9 != 0)
                    art.at(x, y) = random() | (random() % 2 == 0 ? 0xFF000000 : 0x40000000);
        return art;
    }
    /// Stores a part of the art with its border, and returns whether any of that shows.
    static bool store(const Art& art, const Rect& part, bool rotated, Art& page, int left) {
        bool shows = false;
        for (int y = -1; y <= part.h; ++y)
            for (int x = -1; x <= part.w; ++x) {
                const std::uint32_t pixel =
                    art.at(std::clamp(part.x + x, 0, art.size.w - 1), std::clamp(part.y + y, 0, art.size.h - 1));
                (rotated ? page.at(left + part.h - 1 - y, 1 + x) : page.at(left + x, 1 + y)) = pixel;
                shows = shows || pixel != 0;
            }
        return shows;
    }
    /// One frame, `f`, in one clip, `c`. `entry` and `item` are members of its two objects.
    fs::path write(const std::string& name, const std::vector<Art>& pages, const QString& entry, const QString& item,
                   const QString& more = {}) {
        QStringList textures;
        for (const Art& page : pages) {
            const fs::path image =
                write_file(folder_ / (name + std::to_string(textures.size()) + ".tga"), encode(page));
            textures += QString{R"({"image": "%1", "frames": [%2]})"}.arg(
                qt(image.filename()), entry.isEmpty() ? entry : R"({"filename": "f", )" + entry + '}');
        }
        const QString layout = R"({"textures": [%1], "meta": {"flipsheet": {"version": 2, %3
            "frames": [{"name": "f", "pivot": [20, 17], %2}], "clips": [{"name": "c", "steps": [{"frame": "f"}]}]}}})";
        return write_file(folder_ / (name + ".json"), layout.arg(textures.join(','), item, more).toStdString());
    }
    fs::path write_plain(const std::string& name, const Art& art, const QString& item, const QString& more = {},
                         Size whole = {44, 34}, int trim = 2) {
        Art page{{64, 64}};
        store(art, {0, 0, art.size.w, art.size.h}, false, page, 1);
        return write(
            name, {page},
            QString::asprintf(
                R"("frame": {"x": 1, "y": 1, "w": %d, "h": %d}, "spriteSourceSize": {"x": %d, "y": %d}, "sourceSize": {"w": %d, "h": %d})",
                art.size.w, art.size.h, trim, trim, whole.w, whole.h),
            item, more);
    }
    /// Rows of pieces of any width, some rotated, so that corners lie on their neighbours' sides.
    fs::path write_diced(const Art& art, unsigned seed, std::size_t page_count, const QString& item) {
        std::mt19937 random{seed};
        std::vector<Art> pages(page_count, Art{{512, 32}, 0xFFFF00FF});
        QStringList pieces;
        for (int y = 0, left = 1; y < side.h; y += 7)
            for (int x = 0, w = 0; x < side.w; x += w) {
                w = std::min(5 + static_cast<int>(random() % 12), side.w - x);
                const Rect part{x, y, w, std::min(7, side.h - y)};
                const bool rotated = random() % 2 == 0;
                const auto page = static_cast<int>(random() % page_count);
                if (store(art, part, rotated, pages[page], left))
                    pieces +=
                        QString::asprintf("[%d, %d, 1, %d, %d, %d, %d, %d]", page, left, w, part.h, x, y, int{rotated});
                left += (rotated ? part.h : w) + 2;
            }
        return write("diced", pages, {},
                     item + R"(, "size": [44, 34], "trim": [2, 2, 37, 29], "pieces": [)" + pieces.join(',') + ']');
    }
    /// Draws over grey, so that a crack or a double blend shows.
    Art drawn(const Sheet& sheet, const DrawOptions& options, float zoom = 0) {
        SDL_SetRenderDrawColor(screen_.renderer(), 90, 90, 90, 255);
        SDL_RenderClear(screen_.renderer());
        Group group;
        const Sprite& sprite =
            *group.find(group.add(sheet, "c", Vec2{63.3, 61.2} * (zoom == 0 ? 1 : 1 / zoom), options));
        zoom == 0 ? sheet.draw(sprite.player, sprite.position, options) : static_cast<void>(group.draw({.zoom = zoom}));
        return screen_.take();
    }
    static int count_apart(const Art& a, const Art& b, int tolerance) {
        int count = 0;
        for (std::size_t i = 0; i < a.pixels.size(); ++i) {
            bool apart = false;
            for (const int shift : {0, 8, 16})
                apart = apart || std::abs(static_cast<int>(a.pixels[i] >> shift & 255) -
                                          static_cast<int>(b.pixels[i] >> shift & 255)) > tolerance;
            count += apart ? 1 : 0;
        }
        return count;
    }
    /// The pixels whose colour `expected` has neither there nor next to there.
    static int count_strays(const Art& actual, const Art& expected) {
        int count = 0;
        for (int y = 1; y < actual.size.h - 1; ++y)
            for (int x = 1; x < actual.size.w - 1; ++x) {
                bool found = actual.at(x, y) == expected.at(x, y);
                for (int i = 0; i < 9 && !found; ++i)
                    found = actual.at(x, y) == expected.at(x + i % 3 - 1, y + i / 3 - 1);
                count += found ? 0 : 1;
            }
        return count;
    }
    static constexpr const char* borders = R"("borders": [6, 8, 10, 4])";

private Q_SLOTS:
    void a_diced_frame_draws_as_the_plain_one() {
        const std::vector<DrawOptions> poses{{},
                                             {.flip_x = true, .scale = 2},
                                             {.flip_y = true, .rotation = 90},
                                             {.scale = 1.7F, .snap = false},
                                             {.scale = 2, .rotation = 33},
                                             {.flip_x = true, .rotation = 200, .alpha = 0.5F},
                                             {.flash = 0.5F},
                                             {.blend = SDL_BLENDMODE_ADD},
                                             {.size = {72, 56}},
                                             {.size = {100, 90}, .tile = true}};
        for (unsigned seed = 0; seed < 3; ++seed) {
            const Art art = noise(seed);
            const Sheet plain{screen_.renderer(), write_plain("plain", art, borders)};
            const Sheet diced{screen_.renderer(), write_diced(art, seed, seed == 0 ? 3 : 1, borders)};
            for (std::size_t pose = 0; pose < poses.size(); ++pose)
                for (const Filter filter : {Filter::nearest, Filter::linear})
                    for (const float zoom : {0.0F, 1.0F, 1.37F}) {
                        DrawOptions options = poses[pose];
                        options.filter = filter;
                        // Across pages, the colour that is spread into a clear pixel is not matched.
                        if (seed == 0 && filter == Filter::linear && screen_.opengl()) continue;
                        const Art expected = drawn(plain, options, zoom);
                        QVERIFY(count_apart(expected, Art{expected.size, 0xFF5A5A5A}, 0) > 500);
                        const Art actual = drawn(diced, options, zoom);
                        // A card rounds corners to 1/256 of a pixel: that may tip a sample which falls between two
                        // pixels of the art, and moves a filtered colour a little.
                        const bool exact =
                            !screen_.opengl() || (pose < 3 && zoom != 1.37F && filter == Filter::nearest);
                        const bool may_tip = !exact && filter == Filter::nearest;
                        const int apart =
                            may_tip ? count_strays(actual, expected) : count_apart(actual, expected, exact ? 0 : 4);
                        QVERIFY2(apart <= (exact || may_tip ? 0 : 1),
                                 qPrintable(QString::asprintf("seed %u, pose %zu, zoom %g: %d pixels, ", seed, pose,
                                                              double{zoom}, apart) +
                                            difference(actual, expected)));
                    }
        }
    }

    void turned_pieces_meet_corner_to_corner_and_nothing_allocates() {
        const PixelSheet sheet{write_diced(Art{side, 0xFFFFFFFF}, 5, 1, borders)};
        const Player player{sheet.atlas(), "c"};
        std::vector<Quad> quads;
        quads.reserve(999);
        const std::size_t before = allocations();
        sheet.quads(player, {3, 4}, {.rotation = 21}, [&](const Quad& quad) { quads.push_back(quad); });
        QCOMPARE(allocations(), before);
        std::map<std::pair<float, float>, int> corners;
        int area = 0;
        for (const Quad& quad : quads) {
            area += quad.source.w * quad.source.h;
            for (const Vec2 corner : quad.corners) ++corners[{corner.x, corner.y}];
        }
        QCOMPARE(area, side.w * side.h);
        QCOMPARE(std::count_if(corners.begin(), corners.end(), [](const auto& it) { return it.second % 2 == 1; }), 4);
        // Five rows of equally many quads.
        QCOMPARE(corners.size(), 6 * (quads.size() / 5 + 1));
    }

    void a_diced_crowd_takes_one_call() {
        const Sheet sheet{screen_.renderer(), write_diced(noise(1), 1, 1, borders)};
        Group group;
        for (int i = 0; i < 100; ++i) group.add(sheet, "c", {i, i});
        QCOMPARE(group.draw(), screen_.opengl() ? 1U : 100U);
        screen_.take();
    }

    void a_scaled_frame_draws_at_full_size() {
        const Art half = patterned({18, 14}, {0, 0, 18, 14});
        Art full{{36, 28}};
        for (int y = 0; y < 28; ++y)
            for (int x = 0; x < 36; ++x) full.at(x, y) = half.at(x / 2, y / 2);
        const Sheet large{screen_.renderer(), write_plain("large", full, borders)};
        const Sheet small{screen_.renderer(), write_plain("small", half, QString{borders} + R"(, "size": [44, 34])",
                                                          R"("scale": 0.5,)", {22, 17}, 1)};
        QCOMPARE(small.reach(), large.reach());
        for (const DrawOptions& options : std::vector<DrawOptions>{
                 {}, {.flip_x = true, .scale = 2}, {.flash = 1}, {.size = {72, 56}}, {.size = {90, 80}, .tile = true}})
            for (const float zoom : {0.0F, 1.0F})
                QCOMPARE(difference(drawn(small, options, zoom), drawn(large, options, zoom)), "");
        const Atlas moved = Atlas::load(
            write_plain("moved", half, R"("size": [44, 34], "origin": [-1, 0])", R"("scale": 0.5,)", {22, 17}, 1));
        QVERIFY(picture_rect(moved.frames()[0]) == (RectF{1, 2, 36, 28}));
    }

    void a_premultiplied_page_draws_as_the_straight_one() {
        const Art art = noise(7);
        Art multiplied = art;
        for (std::uint32_t& pixel : multiplied.pixels) {
            const std::uint32_t was = std::exchange(pixel, pixel & 0xFF000000);
            for (const int shift : {0, 8, 16}) pixel |= ((was >> shift & 255) * (was >> 24) + 127) / 255 << shift;
        }
        const Sheet straight{screen_.renderer(), write_plain("straight", art, borders)};
        const Sheet sheet{screen_.renderer(),
                          write_plain("multiplied", multiplied, borders, R"("premultiplied": true,)")};
        for (const DrawOptions& options :
             std::vector<DrawOptions>{{}, {.alpha = 0.5F}, {.blend = SDL_BLENDMODE_ADD}, {.blend = SDL_BLENDMODE_NONE}})
            QCOMPARE(count_apart(drawn(sheet, options), drawn(straight, options), 2), 0);
    }

    void pieces_that_contradict_the_frame_or_the_page_are_refused() {
        const auto load = [&](const QString& piece, const QString& more = {}) {
            const PixelSheet sheet{write("bad", {Art{{8, 4}}}, {},
                                         R"("size": [9, 9], "trim": [0, 0, 9, 9], "pieces": [)" + piece + ']', more)};
        };
        load("[0, 0, 0, 4, 8, 5, 1, 1]");
        VERIFY_FAILS(load("[0, 0, 0, 4, 8, 5, 1, 0]"), "outside the image");
        VERIFY_FAILS(load("[0, 0, 0, 4, 4, 6, 0, 0]"), "lies outside it");
        VERIFY_FAILS(load("[0, 0, 0, 0, 4, 0, 0, 0]"), "is empty");
        VERIFY_FAILS(load("[1, 0, 0, 4, 4, 0, 0, 0]"), "a page that the atlas does not have");
        VERIFY_FAILS(load("[0, 0, 0, 4, 4, 0, 0, 2]"), "0 or 1");
        VERIFY_FAILS(load("[0, 0, 0, 4]"), "a list of 8");
        VERIFY_FAILS(load("", R"("scale": 0,)"), "scale: 0 is not from");
    }
};

FLIPSHEET_SUITE(PagesTest)
#include "pages_test.moc"
