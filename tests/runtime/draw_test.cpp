// Drawing on SDL's software renderer, against the source's pixels.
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
        for (unsigned seed = 0; seed < 60; ++seed) {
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
                const QString fault = difference(screen_.take(), expected(cell, position, options, offset));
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

    void linear_filtering_shows_no_neighbour() {
        const Sheet sheet = sheet_of({{"red", Art{{8, 8}, 0xFFFF0000}}, {"blue", Art{{8, 8}, 0xFF0000FF}}});
        sheet.draw("red", {10, 10}, {.scale = 3.5F, .filter = Filter::linear});
        const Art drawn = screen_.take();
        QCOMPARE(drawn.bounds(), (Rect{10, 10, 28, 28}));
        for (const std::uint32_t pixel : drawn.pixels) QCOMPARE(pixel & 0xFF, 0U);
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
