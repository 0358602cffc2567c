#include "core/edits/open.hpp"
#include "core/image/png.hpp"
#include "core/slice/islands.hpp"
#include "core/slice/name_hint.hpp"
#include "support/files.hpp"
#include "support/suite.hpp"

#include <fstream>
#include <random>

using namespace flipsheet;
using namespace flipsheet::core;

namespace {

constexpr Pixel red = rgba(200, 30, 30);
constexpr Pixel magenta = rgba(255, 0, 255);

void fill(Image& image, Rect rect, Pixel colour) {
    for (int y = rect.y; y < rect.bottom(); ++y) std::fill_n(image.row(y) + rect.x, rect.w, colour);
}

Image with_blocks(Size size, const std::vector<Rect>& blocks, Pixel ground = 0) {
    Image image{size};
    fill(image, image.bounds(), ground);
    for (const Rect block : blocks) fill(image, block, red);
    return image;
}

/// A round figure on two legs, whose pose changes from frame to frame.
void draw_figure(Image& image, Rect cell, int pose) {
    const int radius = std::min(cell.w, cell.h) / 4;
    const int middle = cell.x + cell.w / 2;
    const int belly = cell.y + cell.h / 2 - pose % 2;
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            if (x * x + y * y <= radius * radius)
                image.row(belly + y)[middle + x] = rgba(static_cast<unsigned>(120 + 60 * x / radius),
                                                        static_cast<unsigned>(120 + 60 * y / radius), 40);
    for (const int x : {middle - 2 - pose % 3, middle + 1 + pose % 3})
        fill(image, {x, belly, 2, cell.bottom() - 2 - belly}, red);
}

/// `between` is the colour of the margin and the spacing.
Image figures(Size size, const Grid& grid, Size shape, Pixel ground = 0, std::optional<Pixel> between = {}) {
    Image image = with_blocks(size, {}, between.value_or(ground));
    int pose = 0;
    for (const Cut& cut : grid_cuts(grid, size)) {
        fill(image, cut.rect, ground);
        if (cut.cell.column < shape.w && cut.cell.row < shape.h) draw_figure(image, cut.rect, pose++ + cut.cell.row);
    }
    return image;
}

Guess guess_of(Image image) {
    const ImagePtr sheet = share(std::move(image));
    return detect_slicing(sheet, detect_background(*sheet));
}

QString flags_of(Image image) { return QString::fromStdString(slicing_flags(guess_of(std::move(image)).slicing)); }

std::vector<Rect> rects_of(const std::vector<Cut>& cuts) {
    std::vector<Rect> rects(cuts.size());
    std::transform(cuts.begin(), cuts.end(), rects.begin(), [](const Cut& cut) { return cut.rect; });
    return rects;
}

struct Opened {
    Opened(const Image& image, const SlicingOptions& options, std::string_view name = "sheet.png") {
        const test::Scratch scratch;
        source = *open_inputs({test::write_file(scratch / name, encode_png(image))}, options, findings).sources.at(0);
        for (const std::string& warning : test::texts_of(findings.notes.warnings))
            warnings += QString::fromStdString(warning);
    }

    Findings findings;
    Source source;
    QString warnings;
};

}  // namespace

class SliceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void columns_that_do_not_divide_the_sheet_leave_a_pixel_and_a_warning() {
        const Opened opened{with_blocks({100, 32}, {{2, 2, 90, 9}}), {.shape = Size{3, 1}}};
        QCOMPARE(opened.source.frames.size(), 3U);
        QCOMPARE(opened.source.frames[2].rect, (Rect{66, 0, 33, 32}));
        VERIFY_HAS(opened.warnings, "1 px left over");
    }

    void the_last_cell_needs_no_spacing_after_it() {
        QCOMPARE(rects_of(grid_cuts({{16, 16}, {}, {1, 1}}, {50, 16})),
                 (std::vector<Rect>{{0, 0, 16, 16}, {17, 0, 16, 16}, {34, 0, 16, 16}}));
    }

    void art_in_a_partial_cell_is_reported_and_can_be_kept() {
        const Image sheet = with_blocks({40, 16}, {{2, 2, 8, 8}, {18, 2, 8, 8}, {33, 2, 7, 8}});
        const Opened dropped{sheet, {.cell = Size{16, 16}}};
        QCOMPARE(dropped.source.frames.size(), 2U);
        VERIFY_HAS(dropped.warnings, "8 px left over at the right, with art");
        const Opened kept{sheet, {.cell = Size{16, 16}, .keep_partial = true}};
        QCOMPARE(kept.source.frames.size(), 3U);
        QCOMPARE(kept.source.frames[2].picture.size, (Size{16, 16}));
        QCOMPARE(kept.source.frames[2].picture.art, (Rect{1, 2, 7, 8}));
        QCOMPARE(kept.warnings, "");
    }

    void rows_and_columns_may_differ_in_number() {
        const auto cuts = grid_cuts(grid_of_shape({}, {4, 2}, {64, 32}), {64, 32});
        QCOMPARE(cuts.size(), 8U);
        QCOMPARE(cuts[5].rect, (Rect{16, 16, 16, 16}));
    }

    void a_grid_that_cannot_fit_is_refused() {
        VERIFY_FAILS(grid_cuts({{65, 8}}, {64, 32}), "larger than the 64x32 sheet");
        VERIFY_FAILS(grid_of_shape({}, {65, 1}, {64, 32}), "65 columns cannot fit");
        VERIFY_FAILS(grid_cuts({{1, 1}}, {1000, 1000}), "200,000");
    }

    void a_slightly_uneven_background_does_not_fuse_sprites() {
        const std::vector<Rect> sprites{{2, 2, 8, 8}, {20, 2, 8, 8}};
        Image sheet = with_blocks({30, 12}, sprites, rgba(0, 0, 0));
        fill(sheet, {10, 5, 10, 1}, rgba(2, 1, 2));
        QCOMPARE(Opened(sheet, {.islands = true, .tolerance = 4}).source.frames.size(), 2U);
        QCOMPARE(Opened(sheet, {.islands = true, .tolerance = 0}).source.frames.size(), 1U);
        QCOMPARE(Opened(sheet, {.islands = true}).source.frames.size(), 2U);
    }

    void grids_are_found_with_their_margin_and_spacing() {
        QCOMPARE(flags_of(figures({192, 32}, {{32, 32}}, {6, 1})), "--cell 32x32");
        QCOMPARE(flags_of(figures({37, 205}, {{37, 41}}, {1, 5})), "--cell 37x41");
        QCOMPARE(flags_of(figures({216, 141}, {{27, 47}}, {8, 3})), "--cell 27x47");
        QCOMPARE(flags_of(figures({149, 99}, {{24, 24}, {}, {1, 1}}, {6, 4})), "--cell 24x24 --spacing 1");
        QCOMPARE(flags_of(figures({184, 112}, {{32, 32}, {4, 4}, {4, 4}}, {5, 3})),
                 "--cell 32x32 --margin 4 --spacing 4");
    }

    void a_grid_need_not_fill_its_sheet() {
        QCOMPARE(flags_of(figures({256, 256}, {{48, 48}}, {5, 4})), "--cell 48x48");
        QCOMPARE(flags_of(figures({256, 128}, {{32, 32}}, {5, 2})), "--cell 32x32");
    }

    void guide_lines_are_margin_and_spacing() {
        const Grid grid{{30, 36}, {1, 1}, {1, 1}};
        const Pixel blue = rgba(0, 0, 255);
        QCOMPARE(flags_of(figures({156, 112}, grid, {5, 3}, 0, blue)), "--cell 30x36 --margin 1 --spacing 1");
        QCOMPARE(flags_of(figures({156, 112}, grid, {5, 3}, magenta, blue)),
                 "--cell 30x36 --margin 1 --spacing 1 --key ff00ff");
        QCOMPARE(flags_of(figures({156, 38}, grid, {5, 1}, 0, blue)), "--cell 30x36 --margin 1 --spacing 1");
    }

    void extruded_edges_are_margin_and_spacing() {
        const Grid grid{{16, 16}, {1, 1}, {2, 2}};
        Image sheet{Size{108, 54}};
        for (const Cut& cut : grid_cuts(grid, sheet.size())) {
            fill(sheet, {cut.rect.x - 1, cut.rect.y + 12, 18, 5}, rgba(30, 160, 30));
            draw_figure(sheet, cut.rect, cut.cell.column);
        }
        QCOMPARE(flags_of(std::move(sheet)), "--cell 16x16 --margin 1 --spacing 2");
    }

    void a_flat_background_is_found_even_when_it_is_noisy() {
        Image sheet = figures({192, 64}, {{32, 32}}, {6, 2}, rgba(0, 128, 128));
        QCOMPARE(detect_background(sheet).key, rgba(0, 128, 128));
        QCOMPARE(detect_background(sheet).tolerance, 0);
        std::mt19937 random{1};
        for (Pixel& pixel : sheet.pixels())
            if (pixel == rgba(0, 128, 128) && random() % 2 == 0) pixel += rgba(random() % 4, random() % 4, 0, 0);
        VERIFY_HAS(flags_of(std::move(sheet)), "--cell 32x32 --key 008080 --tolerance 3");
    }

    void an_irregular_sheet_comes_in_reading_order_with_feet_on_one_line() {
        const std::vector<Rect> sprites{{3, 10, 20, 30}, {31, 4, 33, 36},  {70, 2, 17, 29},  {99, 15, 41, 25},
                                        {5, 55, 38, 22}, {52, 47, 15, 30}, {74, 50, 26, 27}, {112, 59, 19, 18}};
        QCOMPARE(flags_of(with_blocks({143, 81}, sprites)), "--islands");
        const auto cuts = find_islands(with_blocks({143, 81}, sprites));
        QCOMPARE(rects_of(cuts), sprites);
        for (const Cut& cut : cuts)
            QCOMPARE(static_cast<float>(cut.rect.y) + cut.pivot.value_or(Vec2{}).y, cut.cell.row == 0 ? 40.0F : 77.0F);
    }

    void sparks_and_shadows_join_their_owner() {
        const Image sheet =
            with_blocks({140, 50}, {{5, 5, 20, 30}, {7, 37, 16, 3}, {50, 5, 20, 30}, {73, 8, 2, 2}, {100, 5, 24, 30}});
        QCOMPARE(rects_of(find_islands(sheet)), (std::vector<Rect>{{5, 5, 20, 35}, {50, 5, 25, 30}, {100, 5, 24, 30}}));
    }

    void a_shadow_far_below_a_flier_joins_it() {
        const Image sheet = with_blocks({70, 50}, {{1, 1, 20, 24}, {4, 38, 14, 4}, {23, 1, 22, 24}, {47, 1, 20, 41}});
        QCOMPARE(rects_of(find_islands(sheet)), (std::vector<Rect>{{1, 1, 20, 41}, {23, 1, 22, 24}, {47, 1, 20, 41}}));
    }

    void a_lone_sprite_is_one_frame() { QCOMPARE(flags_of(figures({45, 52}, {{45, 52}}, {1, 1})), "--cell 45x52"); }

    void blank_flat_and_one_pixel_images_are_one_frame() {
        const Guess blank = guess_of(Image{Size{512, 256}});
        QCOMPARE(slicing_flags(blank.slicing), "--cell 512x256");
        QVERIFY(blank.unsure());
        QCOMPARE(flags_of(Image{Size{1, 1}}), "--cell 1x1");
        QCOMPARE(flags_of(with_blocks({1, 1}, {}, red)), "--cell 1x1");
        QCOMPARE(flags_of(with_blocks({256, 64}, {}, red)), "--cell 256x64");
        QCOMPARE(flags_of(with_blocks({64, 64}, {{20, 41, 1, 1}})), "--cell 64x64");
        VERIFY_HAS(Opened(Image{Size{8, 8}}, {}).warnings, "blank");
    }

    void noise_is_one_frame() {
        std::mt19937 random{1};
        for (const Size size : {Size{64, 64}, {256, 32}, {301, 207}, {1024, 1024}}) {
            for (const unsigned percent : {100U, 50U, 10U}) {
                Image image{size};
                for (Pixel& pixel : image.pixels())
                    pixel = random() % 100 < percent ? static_cast<Pixel>(random()) | opaque : 0;
                QCOMPARE(flags_of(std::move(image)), QString{"--cell %1x%2"}.arg(size.w).arg(size.h));
            }
        }
    }

    void every_slicing_offered_for_any_image_gives_frames() {
        std::mt19937 random{2};
        const auto up_to = [&](int most) { return 1 + static_cast<int>(random() % static_cast<unsigned>(most)); };
        for (int round = 0; round < 300; ++round) {
            const Size size{up_to(round % 3 == 0 ? 4 : 120), up_to(round % 5 == 0 ? 4 : 120)};
            std::vector<Rect> blocks(static_cast<std::size_t>(up_to(20)));
            for (Rect& block : blocks)
                block =
                    intersection({up_to(size.w) - 1, up_to(size.h) - 1, up_to(30), up_to(30)}, {0, 0, size.w, size.h});
            const ImagePtr sheet = share(with_blocks(size, blocks, round % 2 == 0 ? 0 : magenta));
            Guess guess = detect_slicing(sheet, detect_background(*sheet));
            QVERIFY(guess.confidence >= 0 && guess.confidence <= 1);
            QVERIFY(std::find(guess.alternatives.begin(), guess.alternatives.end(), guess.slicing) ==
                    guess.alternatives.end());
            guess.alternatives.push_back(guess.slicing);
            for (const Slicing& slicing : guess.alternatives)
                QVERIFY(slicing.kind == Slicing::Kind::grid ? !grid_cuts(slicing.grid, size).empty()
                                                            : !find_islands(*keyed(sheet, slicing)).empty());
        }
    }

    void a_size_in_the_name_is_used_when_it_fits() {
        const Image sheet = figures({192, 32}, {{32, 32}}, {6, 1});
        const auto cell = [&](std::string_view name) { return Opened{sheet, {}, name}.source.slicing.grid.cell; };
        QCOMPARE(cell("Run (64x32).png"), (Size{64, 32}));
        QCOMPARE(cell("run_strip8.png"), (Size{24, 32}));
        QCOMPARE(cell("Run (50x50).png"), (Size{32, 32}));
        QCOMPARE(cell("run_strip7.png"), (Size{32, 32}));
        QCOMPARE(name_hint("Double Jump (32x32)").value_or(NameHint{}).stem, "Double Jump");
        QCOMPARE(name_hint("run_strip8").value_or(NameHint{}).stem, "run");
        QVERIFY(!name_hint("airstrip8"));
        QVERIFY(!name_hint("hero@2x"));
    }

    void the_sample_fox_is_found_and_sure() {
        const Guess guess = guess_of(load_image(test::in_repository("samples/art/fox.png")));
        QCOMPARE(slicing_flags(guess.slicing), "--cell 64x48");
        QVERIFY(!guess.unsure());
    }

    void nineteen_in_twenty_of_the_real_grids_are_exactly_right() {
        NEEDS_CORPUS();
        std::ifstream table{test::in_corpus("sheets/truth.tsv")};
        std::string name;
        std::getline(table, name);
        std::string kind;
        std::string rest;
        Size cell;
        int grids = 0;
        int right = 0;
        for (int margin = 0, spacing = 0;
             table >> name >> kind >> cell.w >> cell.h >> margin >> spacing && std::getline(table, rest);) {
            if (kind != "grid") continue;
            const Slicing found = guess_of(load_image(test::in_corpus("sheets") / name)).slicing;
            ++grids;
            right += found.grid == Grid{cell, {margin, margin}, {spacing, spacing}} ? 1 : 0;
        }
        QVERIFY(grids > 0);
        QVERIFY2(20 * right >= 19 * grids, qPrintable(QString{"%1 of %2"}.arg(right).arg(grids)));
    }
};

FLIPSHEET_SUITE(SliceTest)
#include "slice_test.moc"
