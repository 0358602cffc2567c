// Zoom, culling, flash, stretch and nine-slice frames, drawn singly and in groups, and without a renderer.
#include "allocations/allocations.hpp"
#include "art.hpp"
#include "clips.hpp"
#include "support/suite.hpp"

#include <flipsheet/draw.hpp>

#include <random>

using namespace flipsheet;
using namespace test;

namespace {

/// The pixel of a frame that shows at `at` along one axis of its resized self, by the manual's words.
int sliced(int at, int side, int before, int after, int wanted, bool tile) {
    if (at < before) return at;
    if (at >= wanted - after) return side - (wanted - at);
    const int middle = side - before - after;
    return before + (tile ? (at - before) % middle : (at - before) * middle / (wanted - before - after));
}

int channel(std::uint32_t pixel, int index) { return static_cast<int>(pixel >> (16 - 8 * index) & 255); }

}  // namespace

class QuadTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t red = 0xFFFF0000;
    static constexpr std::uint32_t green = 0xFF00FF00;
    static constexpr std::uint32_t blue = 0xFF0000FF;
    Scratch folder_;
    Screen screen_;

    Sheet sheet_of(const std::vector<Cell>& cells, const std::string& clips = {}, const char* name = "hero.json") {
        return {screen_.renderer(), write_atlas(folder_ / name, cells, clips)};
    }

    /// Frame 0, singly or as the one sprite of a group.
    Art drawn(const Sheet& sheet, bool grouped, Vec2 position, const DrawOptions& options) {
        Group group;
        grouped ? void(group.add(sheet, 0, position, options)) : void(sheet.draw(0, position, options));
        group.draw();
        return screen_.take();
    }

    void fill(Uint8 r, Uint8 g, Uint8 b) {
        SDL_SetRenderDrawColor(screen_.renderer(), r, g, b, 255);
        SDL_RenderClear(screen_.renderer());
    }

private Q_SLOTS:
    void tiles_meet_with_no_gap_or_overlap_at_any_zoom_and_camera() {
        std::mt19937 engine{1};
        const auto up_to = [&](float most) { return static_cast<float>(engine() % 10'000) * most / 10'000; };
        for (const bool snap : {true, false})
            for (const bool rotated : {false, true}) {
                // Added light shows an overlap as well as a gap. Unsnapped edges rely on extrusion, so there the tile
                // has the colour of the page around it.
                const Art tile{{15, 13}, snap ? 0xFFFFFF00 : 0xFFFF00FF};
                const Sheet sheet = sheet_of({{"tile", tile, {7, 13}, true, rotated}});
                Group group;
                for (int i = 0; i < 30 * 30; ++i)
                    group.add(sheet, 0, {5000 + i % 30 * 15, i / 30 * 13 - 200},
                              {.tint = {64, 0, 64, 255}, .blend = SDL_BLENDMODE_ADD, .snap = snap});
                for (int turn = 0; turn < 25; ++turn) {
                    const GroupView view{.camera = {5010 + up_to(50), up_to(50) - 190},
                                         .zoom = turn == 0 ? 1 : 0.45F + up_to(5)};
                    fill(0, 0, 0);
                    group.draw(view);
                    const QString fault = difference(screen_.take(), Art{{128, 128}, snap ? 0xFF400000 : 0xFF400040});
                    QVERIFY2(
                        fault.isEmpty(),
                        qPrintable(QString{"snap %1, rotated %2, zoom %3: "}.arg(snap).arg(rotated).arg(view.zoom) +
                                   fault));
                }
            }
    }

    void a_whole_zoom_draws_like_a_scale() {
        const Sheet sheet = sheet_of({{"f", patterned({9, 7}, {1, 2, 7, 5}), {4, 7}}});
        Group group;
        group.add(sheet, 0, {120.3, 30}, {.flip_x = true});
        group.draw({.camera = {100, 10}, .zoom = 3});
        const Art zoomed = screen_.take();
        QCOMPARE(difference(zoomed, drawn(sheet, false, {60, 60}, {.flip_x = true, .scale = 3})), "");
    }

    void a_group_gives_just_the_quads_that_touch_the_screen_in_order() {
        const PixelSheet sheet{write_atlas(folder_ / "hero.json", {{"f", patterned({20, 9}, {2, 1, 17, 8}), {-6, 9}}},
                                           R"({"name": "f", "steps": [{"frame": "f", "offset": [9, -4]}]})")};
        std::mt19937 engine{2};
        const auto below = [&](int count) { return static_cast<int>(engine() % count); };
        QuadGroup group;
        std::vector<Handle> handles;
        for (int i = 0; i < 250; ++i) {
            QuadOptions options{.scale = 0.5F * static_cast<float>(1 + below(5)),
                                .rotation = static_cast<float>(below(2) * below(360)),
                                .tint = {static_cast<std::uint8_t>(i)},
                                .stretch = {1, 1 + below(3)}};
            if (i % 10 == 0) options.size = {below(200), below(200)};
            handles.push_back(group.add(sheet, "f", {below(900), below(900)}, options));
        }
        std::size_t total = 0;
        for (int turn = 0; turn < 60; ++turn) {
            group.find(handles[below(250)])->position = {below(900), below(900)};
            const GroupView view{
                {below(700), below(700)}, turn % 4 == 3, 0.5F * static_cast<float>(1 + below(4)), {200, 150}};
            std::vector<std::pair<float, int>> wanted;
            group.for_each([&](Handle, const QuadSprite& sprite) {
                const auto test = [&](const Quad& quad) {
                    const auto [left, right] =
                        std::minmax({quad.corners[0].x, quad.corners[1].x, quad.corners[2].x, quad.corners[3].x});
                    const auto [top, bottom] =
                        std::minmax({quad.corners[0].y, quad.corners[1].y, quad.corners[2].y, quad.corners[3].y});
                    if (right > 0 && left < 200 && bottom > 0 && top < 150)
                        wanted.emplace_back(view.sort_by_y ? sprite.position.y : 0, quad.color.r);
                };
                for_each_quad(sprite.player.frame(), {9, -4}, sprite.position, sprite.options, test,
                              {.camera = view.camera, .zoom = view.zoom});
            });
            std::sort(wanted.begin(), wanted.end());
            std::vector<int> given;
            group.quads(view, [&](const PixelSheet&, const Quad& quad) { given.push_back(quad.color.r); });
            QCOMPARE(given.size(), wanted.size());
            for (std::size_t i = 0; i < given.size(); ++i) QCOMPARE(given[i], wanted[i].second);
            total += given.size();
        }
        QVERIFY(total > 300);
    }

    void what_is_off_the_screen_takes_no_call() {
        const Sheet sheet = sheet_of({{"f", Art{{8, 8}, red}}});
        Group group;
        for (const Vec2 at : {Vec2{-8, 0}, Vec2{128, 0}, Vec2{0, -8}, Vec2{0, 128}, Vec2{qQNaN(), 0}})
            group.add(sheet, 0, at);
        QCOMPARE(group.draw(), 0U);
        QCOMPARE(group.draw({.camera = {1, 0}}), 1U);
        QCOMPARE(screen_.take().bounds(), (Rect{127, 0, 1, 8}));
    }

    void a_game_in_metres_draws_and_collides_exactly() {
        const Sheet sheet =
            sheet_of({{"f", patterned({8, 8}, {0, 0, 8, 8}), {3, 8}}},
                     R"({"name": "f", "steps": [{"frame": "f", "boxes": [{"name": "hit", "rect": [1, 2, 4, 6]}]}]})");
        const DrawOptions options{.scale = 1.0F / 16, .snap = false};
        QCOMPARE(Placed(Player{sheet.atlas(), "f"}, {2.5, 1.25}, options).box("hit").value(),
                 (RectF{2.375F, 0.875F, 0.25F, 0.375F}));
        const Art in_pixels = drawn(sheet, false, {120, 60}, {.scale = 3});
        for (const bool grouped : {false, true}) {
            Group group;
            SDL_RenderSetScale(screen_.renderer(), 48, 48);
            grouped ? void(group.add(sheet, 0, {2.5, 1.25}, options)) : void(sheet.draw(0, {2.5, 1.25}, options));
            group.draw();
            SDL_RenderSetScale(screen_.renderer(), 1, 1);
            QCOMPARE(difference(screen_.take(), in_pixels), "");
        }
    }

    void stretch_is_about_the_pivot_and_moves_boxes_too() {
        const Sheet sheet =
            sheet_of({{"f", Art{{8, 8}, red}, {4, 8}, true, true}},
                     R"({"name": "f", "steps": [{"frame": "f", "boxes": [{"name": "hit", "rect": [0, 0, 8, 8]}]}]})");
        for (const bool grouped : {false, true}) {
            QCOMPARE(drawn(sheet, grouped, {50, 50}, {.stretch = {2, 0.5}}).bounds(), (Rect{42, 46, 16, 4}));
            QCOMPARE(drawn(sheet, grouped, {50, 50}, {.rotation = 90, .stretch = {2, 0.5}}).bounds(),
                     (Rect{50, 42, 4, 16}));
        }
        const Placed placed{Player{sheet.atlas(), "f"}, {50, 50}, DrawOptions{.stretch = {2, 0.5}}};
        QCOMPARE(placed.box("hit").value(), (RectF{42, 46, 16, 4}));
    }

    void a_flash_mixes_the_art_with_its_colour_and_keeps_its_outline() {
        Art art{{3, 1}, 0xFF28C800};
        art.at(1, 0) = 0x8028C800;
        art.at(2, 0) = 0;
        const Sheet sheet = sheet_of({{"f", art, {}, false}});
        for (const bool grouped : {false, true})
            for (const float flash : {0.0F, 0.3F, 1.0F, 7.0F})
                for (const float alpha : {1.0F, 0.5F}) {
                    fill(60, 60, 60);
                    const Art seen =
                        drawn(sheet, grouped, {}, {.alpha = alpha, .flash = flash, .flash_color = {255, 0, 200, 255}});
                    for (int x = 0; x < 3; ++x)
                        for (int i = 0; i < 3; ++i) {
                            const double mixed =
                                std::lerp(channel(art.at(0, 0), i), channel(0xFF00C8, i), std::min(flash, 1.0F));
                            const double right = std::lerp(60, mixed, alpha * (art.at(x, 0) >> 24) / 255);
                            QVERIFY2(std::abs(channel(seen.at(x, 0), i) - right) <= 4,
                                     qPrintable(QString{"flash %1, pixel %2: %3"}.arg(flash).arg(x).arg(seen.at(x, 0),
                                                                                                        0, 16)));
                        }
                }
        QCOMPARE(drawn(sheet, false, {}, {.flash = 1}).at(0, 0), 0xFFFFFFFF);
    }

    void a_large_page_flashes_with_or_without_being_prepared() {
        write_file(folder_ / "large.tga", encode(Art{{2049, 2048}, red}));
        const fs::path path =
            write_file(folder_ / "large.json", R"({"frames": {"f": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}}},
            "meta": {"image": "large.tga"}})");
        for (const bool prepared : {false, true}) {
            Sheet sheet{screen_.renderer(), path};
            QVERIFY(!prepared || sheet.prepare_flash());
            const std::size_t before = allocations();
            sheet.draw(0, {1, 2}, {.flash = 1});
            QCOMPARE(allocations() == before, prepared);
            QCOMPARE(screen_.take().at(0, 0), 0xFFFFFFFF);
        }
    }

    void any_nine_slice_frame_draws_like_its_source_stretched_or_tiled() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 engine{seed};
            const auto below = [&](int count) { return static_cast<int>(engine() % count); };
            const Borders borders{below(4), below(4), below(4), below(4)};
            const Size middle{4 + below(3), 4 + below(3)};
            const Size size{borders.left + middle.w + borders.right, borders.top + middle.h + borders.bottom};
            const Vec2 cut{below(3), below(3)};
            const Rect part{static_cast<int>(cut.x), static_cast<int>(cut.y),
                            size.w - static_cast<int>(cut.x) - below(2), size.h - static_cast<int>(cut.y) - below(2)};
            const Cell cell{"f", patterned(size, part), {}, true, seed % 2 == 1, 0, borders};
            const bool tile = seed / 2 % 2 == 1;
            const bool flip = below(2) == 1;
            const auto length = [&](int side, int centre) {
                return side - centre + (tile ? below(30) : centre * (1 + below(4)));
            };
            const Size wanted{length(size.w, middle.w), length(size.h, middle.h)};
            Art right{{128, 128}};
            for (int y = 0; y < wanted.h; ++y)
                for (int x = 0; x < wanted.w; ++x)
                    right.at(flip ? 63 - x : 64 + x, 20 + y) =
                        cell.art.at(sliced(x, size.w, borders.left, borders.right, wanted.w, tile),
                                    sliced(y, size.h, borders.top, borders.bottom, wanted.h, tile));
            const Sheet sheet = sheet_of({cell});
            for (const bool grouped : {false, true}) {
                const QString fault = difference(
                    drawn(sheet, grouped, {64, 20}, {.flip_x = flip, .size = {wanted.w, wanted.h}, .tile = tile}),
                    right);
                QVERIFY2(fault.isEmpty(), qPrintable(QString{"seed %1, grouped %2: "}.arg(seed).arg(grouped) + fault));
            }
        }
    }

    void a_resized_frame_keeps_its_pivots_fraction_and_fills_any_size() {
        const Sheet sheet = sheet_of({{"f", Art{{8, 8}, red}, {4, 8}, true, false, 0, {4, 3, 4, 3}}});
        for (const bool grouped : {false, true})
            for (const auto& [size, bounds] :
                 {std::pair{Vec2{40, 20}, Rect{44, 44, 40, 20}}, {{4, own_size}, {62, 56, 4, 8}}, {{-3, 8}, {}}}) {
                const Art seen = drawn(sheet, grouped, {64, 64}, {.size = size});
                QCOMPARE(seen.bounds(), bounds);
                QCOMPARE(std::count(seen.pixels.begin(), seen.pixels.end(), red), bounds.w * bounds.h);
            }
    }

    void more_quads_than_a_group_has_room_for_are_all_drawn_without_allocating() {
        const Sheet sheet = sheet_of({{"f", Art{{2, 2}, red}}});
        Group group;
        group.add(sheet, 0, {}, {.size = {128, 128}, .tile = true});
        const std::size_t before = allocations();
        group.draw();
        sheet.draw(0, {300, 0}, {.flash = 0.5F, .size = {9, 9}});
        QCOMPARE(allocations(), before);
        QCOMPARE(difference(screen_.take(), Art{{128, 128}, red}), "");
    }

    void a_frame_in_a_group_follows_its_name_through_a_reload_and_can_change() {
        const Cell r{"r", Art{{4, 4}, red}};
        const Cell g{"g", Art{{4, 4}, green}};
        const std::string clip = R"({"name": "go", "steps": [{"frame": "g"}]})";
        Sheet sheet = sheet_of({r, g}, clip);
        Group group;
        VERIFY_FAILS(group.add(sheet, 2, {}), "no frame 2");
        QVERIFY(!sheet.draw(2, {}));
        const Handle tile = group.add(sheet, sheet.atlas().frame_index("r").value(), {});
        const auto shown = [&] {
            group.draw();
            return screen_.take().at(0, 0);
        };
        group.advance(1s, [](Handle, const Event&) { QFAIL("A frame has no events."); });
        write_atlas(folder_ / "hero.json", {{"b", Art{{4, 4}, blue}}, g, r}, clip);
        QVERIFY(sheet.reload());
        QCOMPARE(shown(), red);
        QVERIFY(group.find(tile)->player.play("go"));
        QCOMPARE(shown(), green);
        QVERIFY(group.set_frame(tile, 0) && !group.set_frame(tile, 3));
        QCOMPARE(shown(), blue);
    }

    void a_game_can_draw_with_a_sheets_texture() {
        const Sheet sheet = sheet_of({{"f", Art{{4, 4}, green}}});
        const SDL_Rect page{0, 0, 300, 40};
        SDL_RenderCopy(screen_.renderer(), sheet.texture(), nullptr, &page);
        QCOMPARE(screen_.take().at(1, 1), green);
        QVERIFY(!sheet.texture(1));
    }

    void a_filter_change_off_the_screen_leaves_other_sheets_their_pixels() {
        const Sheet a = sheet_of({{"f", Art{{4, 4}, red}}}, {}, "a.json");
        const Sheet b = sheet_of({{"f", Art{{4, 4}, blue}}}, {}, "b.json");
        a.draw("f", {});
        b.draw("f", {-500, 0}, {.filter = Filter::linear});
        a.draw("f", {10, 0});
        QCOMPARE(screen_.take().at(10, 0), red);
    }

    void linear_filtering_leaves_no_dark_fringe_in_a_default_export() {
        Art art{{9, 9}};
        for (int i = 1; i < 8; ++i) art.at(i, 4) = art.at(4, i) = 0xFFFFFFFF;
        write_file(folder_ / "art/cross.tga", encode(art));
        write_file(folder_ / "art/dark.tga", encode(Art{{7, 7}, 0xFF000000}));
        QCOMPARE(run("flipsheet", {"export", "art", "-o", "cross.json"}, folder_.path()).status, 0);
        const Sheet sheet{screen_.renderer(), folder_ / "cross.json"};
        for (const bool grouped : {false, true}) {
            fill(255, 255, 255);
            for (const std::uint32_t pixel :
                 drawn(sheet, grouped, {64, 100}, {.scale = 7.5F, .filter = Filter::linear}).pixels)
                QVERIFY(channel(pixel, 0) >= 250);
        }
    }

    void a_blend_that_multiplies_shows_no_colour_from_clear_pixels() {
        Art art{{2, 1}};
        art.at(0, 0) = red;
        fill(90, 90, 90);
        const Art seen = drawn(sheet_of({{"f", art, {}, false}}), false, {}, {.blend = SDL_BLENDMODE_MUL});
        QCOMPARE(seen.at(0, 0) & 0xFFFFFF, 0x5A0000U);
        QCOMPARE(seen.at(1, 0) & 0xFFFFFF, 0x5A5A5AU);
    }

    void your_own_renderer_gets_pages_quads_and_reloads() {
        const std::string clip = R"({"name": "f", "steps": [{"frame": "f", "offset": [1, 0]}]})";
        const fs::path path = write_atlas(folder_ / "own.json", {{"f", Art{{4, 2}, red}, {2, 2}}}, clip);
        PixelSheet sheet{path};
        const Player player{sheet.atlas(), "f"};
        write_atlas(path, {{"f", Art{{4, 2}, blue}, {2, 2}, true, true}}, clip);
        QVERIFY(sheet.reload());
        std::vector<Quad> quads;
        sheet.quads(player, {10, 20}, {}, [&](const Quad& quad) { quads.push_back(quad); });
        QCOMPARE(quads.size(), 1U);
        QCOMPARE(quads[0].source, (Rect{1, 1, 2, 4}));
        QCOMPARE(quads[0].corners, (std::array<Vec2, 4>{{{9, 20}, {9, 18}, {13, 18}, {13, 20}}}));
        const PageImage& page = sheet.pages().at(quads[0].page);
        QCOMPARE(QByteArray(reinterpret_cast<const char*>(page.rgba.get()) + 4 * (page.size.w + 1), 4).toHex(),
                 "0000ffff");
    }
};

FLIPSHEET_SUITE(QuadTest)
#include "quad_test.moc"
