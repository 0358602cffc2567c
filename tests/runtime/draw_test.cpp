// Drawing, one sprite at a time and through a group, against the source's pixels.
#include "art.hpp"
#include "clips.hpp"
#include "support/suite.hpp"

#include <random>

using namespace flipsheet;
using namespace test;

namespace {

/// Moves the centre of each source pixel by the documented steps, and paints a square around where it lands.
Art expected(const Cell& cell, Vec2 position, const DrawOptions& options = {}, Vec2 offset = {}) {
    Art screen{{128, 128}};
    const auto scale = static_cast<int>(options.scale);
    for (int y = 0; y < cell.art.size.h; ++y)
        for (int x = 0; x < cell.art.size.w; ++x) {
            Vec2 at = Vec2{x + 0.5, y + 0.5} + offset - cell.pivot;
            at = Vec2{options.flip_x ? -at.x : at.x, options.flip_y ? -at.y : at.y} * options.scale;
            for (int turn = 0; turn < static_cast<int>(options.rotation + 360) / 90; ++turn) at = {-at.y, at.x};
            at = at + position - Vec2{scale, scale} * 0.5F;
            for (int i = 0; i < scale * scale; ++i) {
                const int column = static_cast<int>(std::ceil(at.x - 0.5F)) + i % scale;
                const int row = static_cast<int>(std::ceil(at.y - 0.5F)) + i / scale;
                if (Rect{0, 0, 128, 128}.contains(column, row)) screen.at(column, row) = cell.art.at(x, y);
            }
        }
    return screen;
}

std::string still(const std::string& frame, Vec2 offset = {}) {
    return QString::asprintf(R"({"name": "%s", "steps": [{"frame": "%s", "offset": [%g, %g]}]})", frame.c_str(),
                             frame.c_str(), double{offset.x}, double{offset.y})
        .toStdString();
}

}  // namespace

class DrawTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    Screen screen_;

    Sheet sheet_of(const std::vector<Cell>& cells, const std::string& clips = {}) {
        return {screen_.renderer(), write_atlas(folder_ / "hero.json", cells, clips)};
    }

    /// Random frames, stored in every way and drawn in every exact pose, within `reach` of the screen's centre.
    void check_random_poses(int reach, int largest_scale, bool half_pivots) {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 engine{seed};
            const auto below = [&](int count) { return static_cast<int>(engine() % count); };
            std::vector<Cell> cells;
            for (int i = 0; i < 4; ++i) {
                const Rect part{below(4), below(4), 1 + below(9), 1 + below(9)};
                const Size size{part.right() + below(3), part.bottom() + below(3)};
                Vec2 pivot{below(size.w + 1), below(size.h + 1)};
                if (half_pivots) pivot = pivot + Vec2{below(2), below(2)} * 0.5F;
                cells.push_back({i == 0 ? "a" : "f" + std::to_string(i), patterned(size, part, i * 60), pivot,
                                 below(4) != 0, below(2) == 0, i / 2});
            }
            const Cell& cell = cells[below(4)];
            const Vec2 offset{below(5) - 2, below(5) - 2};
            const Sheet sheet = sheet_of(cells, still(cell.name, offset));
            for (int pose = 0; pose < 16; ++pose) {
                const DrawOptions options{pose % 2 == 1, pose / 2 % 2 == 1,
                                          static_cast<float>(1 + below(largest_scale)),
                                          static_cast<float>((pose >> 2) * 90 - 90)};
                const Vec2 position{64 - reach + below(2 * reach), 64 - reach + below(2 * reach)};
                sheet.draw(Player{sheet.atlas(), cell.name}, position, options);
                const Art right = expected(cell, position, options, offset);
                QString fault = difference(screen_.take(), right);
                Group group;
                group.add(sheet, cell.name, position + Vec2{500, -30}, options);
                group.draw({.camera = {500, -30}});
                if (const QString other = difference(screen_.take(), right); !other.isEmpty())
                    fault += " in a group " + other;
                QVERIFY2(fault.isEmpty(), qPrintable(QString{"seed %1, pose %2, scale %3, rotated %4: %5"}
                                                         .arg(seed)
                                                         .arg(pose)
                                                         .arg(options.scale)
                                                         .arg(cell.rotated)
                                                         .arg(fault)));
            }
        }
    }

private Q_SLOTS:
    void any_frame_draws_like_its_source_at_flips_whole_scales_and_quarter_turns() { check_random_poses(8, 3, false); }

    void a_frame_over_the_screens_edge_draws_like_its_source() { check_random_poses(70, 1, false); }

    void a_scaled_frame_over_the_screens_edge_draws_like_its_source() { check_random_poses(70, 4, false); }

    void a_pivot_between_pixels_keeps_the_picture_on_them() { check_random_poses(70, 1, true); }

    void a_rotated_entry_draws_upright() {
        const Cell cell{"f", patterned({3, 7}, {0, 0, 3, 7}), {}, true, true};
        QVERIFY(sheet_of({cell}).draw("f", {10, 10}));
        QCOMPARE(difference(screen_.take(), expected(cell, {10, 10})), "");
    }

    void trimming_moves_nothing_plain_or_flipped() {
        for (const bool trim : {false, true}) {
            const Sheet sheet = sheet_of({{"f", patterned({32, 32}, {4, 6, 10, 20}), {16, 32}, trim}});
            sheet.draw("f", {100, 100});
            QCOMPARE(screen_.take().bounds(), (Rect{84 + 4, 68 + 6, 10, 20}));
            sheet.draw("f", {16, 32}, {.flip_x = true});
            QCOMPARE(screen_.take().bounds(), (Rect{18, 6, 10, 20}));
        }
    }

    void a_position_between_pixels_shows_no_neighbour_and_does_not_shimmer() {
        const Art neighbour{{16, 16}, 0xFF0000FF};
        const Cell cell{"f", patterned({20, 20}, {3, 1, 16, 16}), {10, 20}};
        const Sheet sheet = sheet_of({{"before", neighbour}, cell, {"after", neighbour}});
        for (const Filter filter : {Filter::nearest, Filter::linear})
            for (int eighths = -24; eighths <= 88; ++eighths) {
                sheet.draw("f", {eighths / 8.0, 30.5}, {.filter = filter});
                QCOMPARE(difference(screen_.take(), expected(cell, {std::floor(eighths / 8.0 + 0.5), 31})), "");
            }
    }

    void linear_filtering_shows_no_neighbour_in_a_default_export() {
        write_file(folder_ / "art/red.tga", encode(Art{{8, 8}, 0xFFFF0000}));
        write_file(folder_ / "art/blue.tga", encode(Art{{8, 8}, 0xFF0000FF}));
        QCOMPARE(run("flipsheet", {"export", "art", "--pivot", "top-left", "-o", "two.json"}, folder_.path()).status,
                 0);
        const Sheet sheet{screen_.renderer(), folder_ / "two.json"};
        QVERIFY(sheet.draw("red.tga", {10, 10}, {.scale = 3.5F, .filter = Filter::linear}));
        const Art drawn = screen_.take();
        QCOMPARE(drawn.bounds(), (Rect{10, 10, 28, 28}));
        for (const std::uint32_t pixel : drawn.pixels) QCOMPARE(pixel & 0xFF, 0U);
    }

    void tint_alpha_blend_and_filter_hold_for_one_sprite_each() {
        Art art{{2, 1}, 0xFFC8C8C8};
        art.at(1, 0) = 0xFF000000;
        const Sheet sheet = sheet_of({{"f", art}}, still("f"));
        const std::vector<std::pair<DrawOptions, std::array<int, 3>>> cases{
            {{.tint = {255, 128, 0, 255}}, {200, 100, 0}},
            {{.alpha = 0.5F}, {120, 120, 120}},
            {{.tint = {255, 255, 255, 128}, .alpha = 0.5F}, {80, 80, 80}},
            {{.alpha = -1}, {40, 40, 40}},
            {{.blend = SDL_BLENDMODE_ADD}, {240, 240, 240}},
            {{.blend = SDL_BLENDMODE_MOD}, {31, 31, 31}},
            {{}, {200, 200, 200}}};
        for (const bool grouped : {false, true}) {
            SDL_SetRenderDrawColor(screen_.renderer(), 40, 40, 40, 255);
            SDL_RenderClear(screen_.renderer());
            Group group;
            const auto draw = [&](Vec2 at, const DrawOptions& options) {
                grouped ? void(group.add(sheet, "f", at, options)) : void(sheet.draw("f", at, options));
            };
            for (std::size_t i = 0; i < cases.size(); ++i) draw({0, i}, cases[i].first);
            draw({0, 20}, {.scale = 8});
            draw({0, 40}, {.scale = 8, .filter = Filter::linear});
            draw({0, 60}, {.scale = 8});
            group.draw();
            const Art drawn = screen_.take();
            for (std::size_t i = 0; i < cases.size(); ++i)
                for (int channel = 0; channel < 3; ++channel) {
                    const int value = static_cast<int>(drawn.at(0, static_cast<int>(i)) >> (16 - 8 * channel) & 255);
                    QVERIFY2(std::abs(value - cases[i].second[channel]) <= 2,
                             qPrintable(QString::asprintf("case %zu, channel %d: %d", i, channel, value)));
                }
            QCOMPARE(drawn.at(7, 24), 0xFFC8C8C8);
            QCOMPARE(drawn.at(7, 64), 0xFFC8C8C8);
            const std::uint32_t mixed = drawn.at(7, 44) >> 8 & 255;
            QVERIFY2(mixed > 60 && mixed < 160, qPrintable(QString::number(mixed)));
        }
    }

    void any_turn_carries_the_picture_to_where_its_points_go() {
        Art art{{16, 8}, 0xFF0000FF};
        for (int i = 0; i < 16; ++i) art.at(12 + i % 4, i / 4) = 0xFFFF0000;
        for (const bool rotated : {false, true}) {
            const Sheet sheet = sheet_of({{"f", art, {3, 8}, true, rotated}}, R"(
                {"name": "f", "steps": [{"frame": "f", "points": [{"name": "red", "at": [14, 2]}]}]})");
            const Player player{sheet.atlas(), "f"};
            for (int degrees = -400; degrees < 400; degrees += 37) {
                const DrawOptions options{degrees % 2 == 0, degrees % 3 == 0, 3, static_cast<float>(degrees)};
                const Vec2 red = Placed{player, {64, 64}, options}.point("red").value();
                sheet.draw(player, {64, 64}, options);
                QCOMPARE(screen_.take().at(static_cast<int>(red.x), static_cast<int>(red.y)), 0xFFFF0000);
            }
        }
    }

    void the_overlay_outlines_boxes_marks_points_and_keeps_the_draw_colour() {
        const Sheet sheet = sheet_of({{"f", Art{{20, 20}}, {10, 20}}}, R"({"name": "f", "steps": [{"frame": "f",
            "boxes": [{"name": "hit", "rect": [12, 2, 6, 4]}], "points": [{"name": "tip", "at": [0, 10]}]}]})");
        SDL_SetRenderDrawColor(screen_.renderer(), 1, 2, 3, 4);
        sheet.draw_debug(Player{sheet.atlas(), "f"}, {60, 60}, {.flip_x = true, .scale = 2});
        SDL_Color color;
        SDL_GetRenderDrawColor(screen_.renderer(), &color.r, &color.g, &color.b, &color.a);
        QCOMPARE(color.r * 1000 + color.g * 100 + color.b * 10 + color.a, 1234);
        Art drawn = screen_.take();
        QCOMPARE(drawn.at(60, 60), 0xFFFFFFFF);
        QVERIFY(drawn.at(80, 40) != 0 && drawn.at(50, 28) == 0);
        for (std::uint32_t& pixel : drawn.pixels) pixel = pixel == 0xFFFF4646 ? 1 : 0;
        QCOMPARE(drawn.bounds(), (Rect{44, 24, 12, 8}));
    }

    void a_clear_pixel_leaves_the_background() {
        Art art{{2, 1}, 0xFFFF0000};
        art.at(0, 0) = 0;
        SDL_SetRenderDrawColor(screen_.renderer(), 0, 255, 0, 255);
        SDL_RenderClear(screen_.renderer());
        sheet_of({{"f", art, {}, false}}).draw("f", {});
        const Art drawn = screen_.take();
        QCOMPARE(drawn.at(0, 0), 0xFF00FF00);
        QCOMPARE(drawn.at(1, 0), 0xFFFF0000);
    }

    void a_blank_frame_takes_its_time_and_draws_nothing() {
        const Sheet sheet =
            sheet_of({{"art", Art{{2, 2}, 0xFFFF0000}}, {"blank", Art{{2, 2}}}},
                     R"({"name": "a", "steps": [{"frame": "art"}, {"frame": "blank"}, {"frame": "art"}]})");
        Player player{sheet.atlas(), "a"};
        for (const int time : {0, 99, 100, 199, 200, 299}) {
            player.seek(time * 1ms);
            sheet.draw(player, {5, 5});
            QCOMPARE(screen_.take().bounds().empty(), time / 100 == 1);
        }
    }

    void an_unknown_frame_draws_nothing() {
        QVERIFY(!sheet_of({{"f", Art{{2, 2}, 0xFFFF0000}}}).draw("g", {5, 5}));
        QVERIFY(screen_.take().bounds().empty());
    }

    void a_player_of_another_atlas_is_drawn_by_clip_and_clamped_step() {
        const std::vector<Cell> cells{{"f", patterned({4, 4}, {0, 0, 4, 4})}, {"g", patterned({4, 4}, {1, 1, 2, 2})}};
        const Sheet skin = sheet_of(cells, R"({"name": "run", "steps": [{"frame": "f"}, {"frame": "g"}]})");
        Player player{atlas_of({clip_of("fly", 1), clip_of("run", 6)}), "run"};
        for (int step = 0; step < 6; ++step, player.advance(100ms)) {
            skin.draw(player, {5, 5});
            QCOMPARE(difference(screen_.take(), expected(cells[std::min(step, 1)], {5, 5})), "");
        }
        player.play("fly");
        skin.draw(player, {5, 5});
        QVERIFY(screen_.take().bounds().empty());
    }
};

FLIPSHEET_SUITE(DrawTest)
#include "draw_test.moc"
