#include "core/edits/frame_edits.hpp"
#include "core/edits/open.hpp"
#include "core/edits/source_edits.hpp"
#include "core/image/png.hpp"
#include "core/project/project_file.hpp"
#include "core/slice/regions.hpp"
#include "support/files.hpp"
#include "support/suite.hpp"

#include <set>

using namespace flipsheet;
using namespace flipsheet::core;

namespace {

constexpr Pixel brown = rgba(190, 90, 30);
constexpr Pixel navy = rgba(20, 20, 90);
constexpr Pixel teal = rgba(0, 160, 160);
constexpr Pixel dark = rgba(0, 64, 64);

void paint(Image& image, Rect rect, Pixel colour) {
    for (int y = rect.y; y < rect.bottom(); ++y) std::fill_n(image.row(y) + rect.x, rect.w, colour);
}

void paint_oval(Image& image, Rect rect, Pixel colour = brown) {
    for (int y = 0; y < rect.h; ++y)
        for (int x = 0; x < rect.w; ++x)
            if (std::hypot((2.0 * x + 1) / rect.w - 1, (2.0 * y + 1) / rect.h - 1) <= 1)
                image.row(rect.y + y)[rect.x + x] = colour;
}

void paint_row(Image& image, Rect first, int count, int inset, Pixel colour = brown) {
    for (int i = 0; i < count; ++i)
        paint_oval(
            image,
            {first.x + i * first.w + inset, first.y + inset + i % 2, first.w - 2 * inset, first.h - 2 * inset - i % 2},
            colour);
}

void paint_word(Image& image, int x, int y) {
    for (int i = 0; i < 8; ++i) {
        paint(image, {x + 4 * i, y, 1, 5}, navy);
        for (int bar = 0; bar <= i % 3; ++bar) paint(image, {x + 4 * i, y + 2 * bar, 3, 1}, navy);
    }
}

/// Two labelled rows of boxes, of two sizes.
Image boxes_and_labels(Pixel art = brown) {
    Image image{Size{140, 90}};
    paint(image, image.bounds(), dark);
    for (const auto& [top, side] : {std::pair{12, 20}, {50, 30}}) {
        paint_word(image, 4, top - 8);
        for (int i = 0; i < 4; ++i) {
            const Rect box{4 + i * (side + 2), top, side, side};
            paint(image, box, teal);
            paint_oval(image, {box.x + 3, box.y + 3 + i, side - 6, side - 6 - i}, art);
        }
    }
    return image;
}

std::set<Pixel> colours_of(const SourceFrame& frame) {
    const Image image = render(frame.picture);
    return {image.pixels().begin(), image.pixels().end()};
}

struct Work {
    explicit Work(const Image& image, const SlicingOptions& options = {}) {
        project = open_inputs({save_art(image)}, options, findings);
    }
    fs::path save_art(const Image& image) const { return test::write_file(scratch / "sheet.png", encode_png(image)); }
    const Source& sheet() const { return *project.sources.at(0); }
    void reopen() {
        const fs::path file = scratch / "sheet.flipsheet";
        findings = {};
        project = open_inputs({test::write_file(file, project_text(project, file))}, {}, findings);
    }

    test::Scratch scratch;
    Findings findings;
    Project project;
};

}  // namespace

class LayoutsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void tight_cells_in_a_padded_texture_are_found() {
        Image image{Size{256, 64}};
        for (const int y : {0, 19}) paint_row(image, {0, y, 21, 19}, 11, 0);
        QCOMPARE(slicing_flags(Work{image}.sheet().slicing), "--cell 21x19");
    }

    void boxes_give_frames_without_either_colour_or_their_labels_and_are_followed_when_redrawn() {
        Work work{boxes_and_labels()};
        QCOMPARE(work.sheet().slicing.left_out.size(), 2U);
        QVERIFY(work.findings.notes.remarks.at(0).text.find("left out 2 parts") != std::string::npos);
        for (const Pixel art : {brown, rgba(250, 200, 0)}) {
            work.save_art(boxes_and_labels(art));
            work.reopen();
            QVERIFY(work.findings.notes.warnings.empty());
            QCOMPARE(work.sheet().frames.size(), 8U);
            QVERIFY((work.sheet().frames[7].rect == Rect{100, 50, 30, 30}));
            for (const SourceFrame& frame : work.sheet().frames)
                QVERIFY((colours_of(frame) == std::set<Pixel>{0, art}));
        }
    }

    void a_credit_is_left_out_until_it_is_brought_back() {
        Image image{Size{160, 44}};
        paint_row(image, {0, 0, 32, 32}, 5, 0);
        paint_word(image, 10, 36);
        Work work{image};
        QCOMPARE(work.sheet().frames.size(), 5U);
        QVERIFY((work.sheet().frames[4].rect == Rect{128, 0, 32, 32}));
        Slicing slicing = work.sheet().slicing;
        bring_back(slicing, image);
        reslice(work.project, work.sheet().id, slicing);
        QCOMPARE(work.sheet().frames.size(), 6U);
        QVERIFY(colours_of(work.sheet().frames[5]).contains(navy));
    }

    void rows_of_two_cell_sizes_become_regions_and_art_beyond_them_is_warned_of() {
        Image image{Size{384, 192}};
        for (const int y : {0, 32}) paint_row(image, {0, y, 32, 32}, 8, 4);
        for (const int y : {64, 128}) paint_row(image, {0, y, 64, 64}, 6, 6);
        Work work{image};
        QCOMPARE(slicing_flags(work.sheet().slicing), "--region 0,0,256,64:32x32 --region 0,64,384,128:64x64");
        QCOMPARE(work.sheet().frames.size(), 28U);
        paint_oval(image, {300, 4, 20, 20});
        work.save_art(image);
        work.reopen();
        QVERIFY(work.findings.notes.warnings.at(0).text.find("regions") != std::string::npos);
    }

    void blocks_of_two_cell_sizes_side_by_side_become_regions() {
        Image image{Size{352, 128}};
        for (const int y : {0, 32, 64}) paint_row(image, {0, y, 32, 32}, 5, 4);
        for (const int y : {0, 64}) paint_row(image, {160, y, 64, 64}, 3, 6);
        const Work work{image};
        QCOMPARE(slicing_flags(work.sheet().slicing), "--region 0,0,160,96:32x32 --region 160,0,192,128:64x64");
        QCOMPARE(work.sheet().frames.size(), 21U);
    }

    void cells_below_a_title_are_counted_up_from_the_bottom() {
        Image image{Size{160, 77}};
        paint_word(image, 4, 2);
        for (const int y : {13, 45}) paint_row(image, {0, y, 32, 32}, 5, 5);
        QCOMPARE(Work{image}.sheet().slicing.grid, (Grid{{32, 32}, {0, 13}}));
    }

    void dust_and_shadows_among_crowded_sprites_join_them() {
        Image image{Size{120, 70}};
        for (int i = 0; i < 4; ++i) paint_oval(image, {22 * i, 22 * (i % 2), 24, 24});
        paint(image, {70, 52, 16, 3}, navy);
        paint(image, {70, 2, 2, 2}, navy);
        QCOMPARE((Work{image, {.islands = true}}.sheet().frames.size()), 4U);
    }

    void a_drawn_region_takes_its_place_from_the_grid() {
        Slicing slicing{Slicing::Kind::grid, {{16, 16}}};
        add_region(slicing, parse_region("0,16,64,32:32"), {64, 64});
        QCOMPARE(slicing_flags(slicing),
                 "--region 0,0,64,16:16x16 --region 0,16,64,32:32x32 --region 0,48,64,16:16x16");
        QVERIFY_THROWS_EXCEPTION(Error, parse_region("0,0,8,8:16"));
        QVERIFY_THROWS_EXCEPTION(Error, parse_region("0,0"));
    }

    void sprites_whose_bounds_overlap_keep_their_own_pixels_through_saving_and_editing() {
        Image image{Size{100, 60}};
        for (int i = 0; i < 40; ++i) paint(image, {i, i, 2, 1}, navy);
        for (const Rect oval : {Rect{24, 2, 14, 14}, {2, 30, 14, 16}, {70, 10, 16, 14}}) paint_oval(image, oval);
        Work work{image, {.islands = true}};
        for (int pass = 0; pass < 3; ++pass) {
            QCOMPARE(work.sheet().frames.size(), 4U);
            for (const SourceFrame& frame : work.sheet().frames) QCOMPARE(colours_of(frame).size(), 2U);
            if (pass == 1) set_frame_rect(work.project, std::string(work.sheet().frames[0].id), {0, 0, 42, 41});
            work.reopen();
        }
    }

    void the_artist_sets_how_far_and_how_small_sparkles_are() {
        Image image{Size{120, 30}};
        for (const int x : {0, 60}) {
            paint_oval(image, {x, 4, 20, 20});
            paint(image, {x + 26, 8, 4, 4}, navy);
        }
        QCOMPARE((Work{image, {.joining = {6, 5}}}.sheet().frames.size()), 2U);
        QCOMPARE((Work{image, {.joining = {5, 5}}}.sheet().frames.size()), 4U);
        QCOMPARE((Work{image, {.joining = {6, 4}}}.sheet().frames.size()), 4U);
    }
};

FLIPSHEET_SUITE(LayoutsTest)
#include "layouts_test.moc"
