// Whole exports under every mix of dicing, scales, premultiplying, WebP and several projects, read back from the files.
#include "core/edits/open.hpp"
#include "core/export/export.hpp"
#include "core/export/scales.hpp"
#include "core/image/png.hpp"
#include "core/image/resample.hpp"
#include "core/image/spill.hpp"
#include "core/project/project_file.hpp"
#include "pixels.hpp"
#include "runtime/atlas/atlas_json.hpp"
#include "support/files.hpp"
#include "support/suite.hpp"

#include <QScopeGuard>

#include <cmath>

using namespace flipsheet;
using namespace flipsheet::core;
using namespace test;

namespace {

void scribble(Dice& dice, Image& image, Rect rect) {
    rect = intersection(rect, image.bounds());
    const Pixel flat = dice.chance(30) ? dice.colour() : 0;
    for (int y = rect.y; y < rect.bottom(); ++y)
        for (int x = rect.x; x < rect.right(); ++x) image.row(y)[x] = flat != 0 ? flat : dice.colour();
}

/// A body that stays, with limbs that move and holes that open.
std::vector<Image> moving_limbs(Dice& dice, Size size, int count) {
    const auto somewhere = [&](int most) {
        return Rect{dice.between(-4, size.w - 1), dice.between(-4, size.h - 1), dice.between(5, most),
                    dice.between(5, most)};
    };
    Image body{size};
    for (int i = 0; i < 4; ++i) scribble(dice, body, somewhere(50));
    std::vector<Image> frames;
    for (int i = 0; i < count; ++i) {
        Image& frame = frames.emplace_back(dice.chance(8) ? Image{size} : copy_of(body));
        for (int limb = dice.between(0, 2); limb > 0; --limb) scribble(dice, frame, somewhere(14));
        if (dice.chance(30)) clear_pixels(frame, somewhere(20));
    }
    return frames;
}

std::string file_of_frame(std::size_t index) { return "run_" + std::to_string(index) + ".png"; }

Project project_of_frames(const fs::path& folder, const std::vector<Image>& frames) {
    for (std::size_t i = 0; i < frames.size(); ++i) write_file(folder / file_of_frame(i), encode_png(frames[i]));
    Findings findings;
    Project project = open_inputs({folder}, {}, findings);
    project.output.path = folder.parent_path() / "out/game.json";
    return project;
}

Pixel multiplied(Pixel pixel) {
    const auto part = [&](int index) {
        return static_cast<unsigned>(std::lround(channel(pixel, index) * channel(pixel, 3) / 255.0));
    };
    return rgba(part(0), part(1), part(2), pixel >> 24);
}

/// An atlas as a game has it.
struct Loaded {
    explicit Loaded(const fs::path& path) : atlas(Atlas::load(path)) {
        for (const Page& page : atlas.pages()) pages.push_back(decode_raw(read_file(path.parent_path() / page.image)));
    }

    Pixel texel(const FramePiece& piece, int x, int y) const {
        const Image& page = pages.at(piece.page);
        const int column = piece.rect.x + (piece.rotated ? piece.rect.h - 1 - y : x);
        const int row = piece.rect.y + (piece.rotated ? x : y);
        return page.row(std::clamp(row, 0, page.height() - 1))[std::clamp(column, 0, page.width() - 1)];
    }

    /// What is wrong with a frame. Every texel that linear filtering reads is compared, so also those round a piece.
    QString fault_in(const std::string& name, const Image& wanted, const PackOptions& options) const {
        const Frame* frame = atlas.find_frame(name);
        if (!frame) return "a frame is missing";
        const Rect kept{static_cast<int>(std::lround(frame->trim.x * frame->scale)),
                        static_cast<int>(std::lround(frame->trim.y * frame->scale)), frame->rect.w, frame->rect.h};
        if (!kept.empty() && intersection(kept, wanted.bounds()) != kept) return "a frame is too large";
        std::vector<FramePiece> pieces = frame->pieces;
        if (pieces.empty() && !kept.empty()) pieces.push_back({frame->page, frame->rect, frame->rotated});
        const int border = frame->pieces.empty() ? options.extrude : std::max(options.extrude, 1);
        Image covered{wanted.size()};
        for (const FramePiece& piece : pieces) {
            for (int y = -border; y < piece.rect.h + border; ++y) {
                for (int x = -border; x < piece.rect.w + border; ++x) {
                    const int column = kept.x + std::clamp(piece.x + x, 0, kept.w - 1);
                    const int row = kept.y + std::clamp(piece.y + y, 0, kept.h - 1);
                    const Pixel pixel =
                        options.premultiply ? multiplied(wanted.row(row)[column]) : wanted.row(row)[column];
                    const Pixel found = texel(piece, x, y);
                    const bool bled = options.bleed && !options.premultiply && pixel == 0;
                    if (bled ? (found & opaque) != 0 : found != pixel) return "a pixel differs";
                    if (Rect{0, 0, piece.rect.w, piece.rect.h}.contains(x, y) && covered.row(row)[column]++ != 0)
                        return "two pieces overlap";
                }
            }
        }
        for (int y = 0; y < wanted.height(); ++y)
            for (int x = 0; x < wanted.width(); ++x)
                if (const int reach = kept.contains(x, y) ? 1 : 0;
                    covered.row(y)[x] == 0 &&
                    !art_bounds(wanted, {x - reach, y - reach, 2 * reach + 1, 2 * reach + 1}).empty())
                    return "art, or the pixel beside it, is not drawn";
        return {};
    }

    std::int64_t page_area() const {
        std::int64_t total = 0;
        for (const Image& page : pages) total += area(page.size());
        return total;
    }

    Atlas atlas;
    std::vector<Image> pages;
};

Loaded exported(const Project& project, const fs::path& file = {}, double scale = 1) {
    Notes notes;
    export_project(project, {.project_file = file}, notes);
    return Loaded{scaled_path(project.output.path, scale)};
}

/// By the nearest pixel: the lower right of each four.
Image halved(const Image& image) {
    Image half{Size{(image.width() + 1) / 2, (image.height() + 1) / 2}};
    for (int y = 0; y < half.height(); ++y)
        for (int x = 0; x < half.width(); ++x)
            half.row(y)[x] = image.row(std::min(2 * y + 1, image.height() - 1))[std::min(2 * x + 1, image.width() - 1)];
    return half;
}

/// The middle of a frame's alpha, from its pivot and in full-size pixels.
Vec2 weight_from_pivot(const Loaded& loaded, const Frame& frame) {
    std::array<double, 3> sums{};
    for (int y = 0; y < frame.rect.h; ++y) {
        for (int x = 0; x < frame.rect.w; ++x) {
            const int alpha = channel(loaded.texel({frame.page, frame.rect, frame.rotated}, x, y), 3);
            sums = {sums[0] + alpha * (x + 0.5), sums[1] + alpha * (y + 0.5), sums[2] + alpha};
        }
    }
    return Vec2{sums[0] / sums[2] / frame.scale, sums[1] / sums[2] / frame.scale} + frame.trim - frame.pivot;
}

Image blot(Size size, Rect rect, Pixel colour) {
    Image image{size};
    for (int y = rect.y; y < rect.bottom(); ++y) std::fill_n(image.row(y) + rect.x, rect.w, colour);
    return image;
}

}  // namespace

class OptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void every_frame_comes_back_exactly_under_every_mix() {
        int diced = 0;
        int spread = 0;
        for (unsigned seed = 0; seed < 96; ++seed) {
            Dice dice{seed};
            const Scratch scratch;
            const Size size{dice.between(30, 70), dice.between(30, 70)};
            const std::vector<Image> hero = moving_limbs(dice, size, 4);
            const std::vector<Image> bat = moving_limbs(dice, {size.h, size.w}, 2);
            Project project = project_of_frames(scratch / "hero", hero);
            PackOptions& options = project.output.packing;
            options = {dice.between(0, 2), dice.between(0, 2), dice.between(0, 2), dice.chance(70),
                       dice.chance(30),    dice.chance(50),    dice.chance(15),    dice.chance(40) ? 128 : 4096,
                       Effort::fast};
            if (options.max_size == 128 && !options.power_of_two) options.max_size = 80;
            const auto has = [&](int option) { return (seed >> option & 1) != 0; };
            options.dice = has(0);
            options.premultiply = has(1);
            options.image = has(2) ? PageFormat::webp : PageFormat::png;
            if (has(3)) project.output.scales = {1, 0.5};
            if (has(4)) save_project(project_of_frames(scratch / "bat", bat), scratch / "bat.flipsheet");
            if (has(4)) project.output.with = {scratch / "bat.flipsheet"};
            project.output.format = dice.chance(50) ? "json" : "json-array";
            project.output.resampling = Resampling::nearest;
            exported(project, scratch / "hero.flipsheet");

            for (const double scale : project.output.scales) {
                const fs::path path = scaled_path(project.output.path, scale);
                const Loaded loaded{path};
                Findings findings;
                const Project again = open_inputs({path}, {}, findings);
                QCOMPARE(findings.notes.warnings.size(), has(4) ? 1U : 0U);  // That a shared one opens as one project.
                for (std::size_t i = 0; i < hero.size() + (has(4) ? bat.size() : 0); ++i) {
                    const Image& drawn = i < hero.size() ? hero[i] : bat[i - hero.size()];
                    const std::string name = (!has(4) ? "" : i < hero.size() ? "hero/" : "bat/") + file_of_frame(i % 4);
                    const Image wanted = scale == 1 ? copy_of(drawn) : halved(drawn);
                    const QString fault = loaded.fault_in(name, wanted, options);
                    QVERIFY2(fault.isEmpty(), qPrintable(QString{"seed %1: %2"}.arg(seed).arg(fault)));
                    const Frame& frame = *loaded.atlas.find_frame(name);
                    QCOMPARE(frame.size, drawn.size());
                    QCOMPARE(frame.pivot, default_pivot(drawn.size()));
                    diced += frame.pieces.empty() ? 0 : 1;
                    spread += !frame.pieces.empty() && frame.pieces[0].page != frame.pieces.back().page ? 1 : 0;

                    // Multiplying loses the low bits of faint colours, and nothing else.
                    const Image back = render(again.sources[0]->frames.at(i).picture);
                    QCOMPARE(back.size(), wanted.size());
                    QVERIFY(
                        std::equal(back.pixels().begin(), back.pixels().end(), wanted.pixels().begin(),
                                   [&](Pixel a, Pixel b) { return has(1) ? multiplied(a) == multiplied(b) : a == b; }));
                }
            }
        }
        QVERIFY(diced > 100);
        QVERIFY(spread > 0);
    }

    void dicing_stores_a_still_body_once_and_is_never_worse() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice{seed};
            const Scratch scratch;
            const int side = seed == 0 ? 96 : dice.between(4, 60);
            std::vector<Image> frames = moving_limbs(dice, {side, side}, seed == 0 ? 8 : dice.between(1, 4));
            for (std::size_t i = 0; seed == 0 && i < frames.size(); ++i) {
                Dice same{1};
                scribble(same, frames[i], {0, 0, 96, 96});
                scribble(dice, frames[i], {40, 40, 10, 10});
            }
            Project project = project_of_frames(scratch / "art", frames);
            project.output.packing = {
                .extrude = dice.between(0, 1), .power_of_two = seed % 3 == 1, .effort = Effort::fast};
            const std::int64_t plain = exported(project).page_area();
            project.output.packing.dice = true;
            const std::int64_t diced = exported(project).page_area();
            QVERIFY2(diced <= (seed == 0 ? plain / 3 : plain),
                     qPrintable(QString{"seed %1: %2 of %3"}.arg(seed).arg(diced).arg(plain)));
        }
    }

    void a_frame_of_the_pages_size_fits_and_a_larger_one_must_be_diced() {
        const Scratch scratch;
        Dice dice{3};
        std::vector<Image> frames;
        for (const Size size : {Size{64, 64}, {63, 64}, {20, 64}, {64, 9}, {5, 5}})
            scribble(dice, frames.emplace_back(size), {0, 0, 64, 64});
        Project project = project_of_frames(scratch / "art", frames);
        for (const bool rotate : {false, true}) {
            project.output.packing = {.rotate = rotate, .max_size = 64};
            const Loaded loaded = exported(project);
            for (std::size_t i = 0; i < frames.size(); ++i)
                QCOMPARE(loaded.fault_in(file_of_frame(i), frames[i], project.output.packing), "");
        }
        project.output.packing.max_size = 40;
        VERIFY_FAILS(exported(project), "it needs 64x64 px");
        project.output.packing.dice = true;
        QCOMPARE(exported(project).fault_in(file_of_frame(0), frames[0], project.output.packing), "");
    }

    void scaled_art_that_stands_still_neither_moves_nor_gains_a_fringe() {
        const Scratch scratch;
        constexpr Pixel orange = rgba(250, 120, 10);
        std::vector<Image> frames;
        frames.reserve(4);
        for (int i = 0; i < 4; ++i) frames.push_back(blot({50 + 3 * i, 50 + i}, {18 + i, 17 + i, 13, 15}, orange));
        Project project = project_of_frames(scratch / "art", frames);
        for (std::size_t i = 0; i < 4; ++i) project.sources[0].edit().frames[i].pivot = Vec2{20 + i, 40 + i};
        ProjectClip left;
        left.name = "left";
        left.mirror_of = project.clips.at(0)->name;
        project.clips.emplace_back(left);
        for (const Resampling resampling : {Resampling::smooth, Resampling::nearest}) {
            for (const double scale : {0.25, 0.5, 0.75, 1.5}) {
                project.output.scales = {scale};
                project.output.resampling = resampling;
                const Loaded loaded = exported(project, {}, scale);
                const Frame& first = loaded.atlas.frames()[0];
                const Vec2 middle = weight_from_pivot(loaded, first);
                const double slack = resampling == Resampling::smooth ? 0.1 : 0.51 / scale;
                QVERIFY(std::abs(middle.x - 4.5) < slack && std::abs(middle.y + 15.5) < slack);
                QCOMPARE(loaded.atlas.frames().size(), 8U);
                for (const Frame& frame : loaded.atlas.frames()) {
                    const Vec2 own = weight_from_pivot(loaded, frame);
                    QVERIFY(std::abs(std::abs(own.x) - middle.x) < 0.01 && std::abs(own.y - middle.y) < 0.01);
                }
                for (const Pixel pixel : loaded.pages[0].pixels()) QVERIFY(pixel == 0 || near_colour(pixel, orange, 1));
            }
        }
    }

    void a_scaled_tile_stays_opaque_and_hidden_colour_does_not_tint_it() {
        const Picture tile = whole_picture(blot({15, 9}, {0, 0, 15, 9}, rgba(9, 200, 9)));
        const Image half = render(resampled(tile, 0.5, {}, true));
        QVERIFY(same_pixels(half, blot({8, 5}, {0, 0, 8, 5}, rgba(9, 200, 9))));
        Image stripes = blot({16, 16}, {0, 0, 16, 16}, rgba(255, 0, 0));
        for (int y = 0; y < 16; y += 2) std::fill_n(stripes.row(y), 16, rgba(0, 0, 255, 1));
        const Pixel mixed = render(resampled(whole_picture(std::move(stripes)), 0.5, {}, true)).row(4)[4];
        QVERIFY(near_colour(mixed, rgba(255, 0, 0), 2) && std::abs(channel(mixed, 3) - 128) <= 1);
    }

    void art_that_waits_on_disk_gives_the_same_files() {
        NEEDS_POSIX();
        const Scratch scratch;
        Dice dice{1};
        std::vector<Image> frames = moving_limbs(dice, {300, 300}, 3);
        for (Image& frame : frames) frame.row(0)[0] = frame.row(299)[299] = opaque;
        const auto page = [&](bool spilled) {
            Project project = project_of_frames(scratch / "art", frames);
            if (is_spilled(project.sources[0]->frames[0].picture.image) != spilled) throw Error("it is elsewhere");
            project.output.packing.dice = true;
            return exported(project).pages.at(0).hash();
        };
        const std::uint64_t usual = page(false);
        const auto restore = qScopeGuard([] { set_spill_limit(usual_spill_limit); });
        set_spill_limit(0);
        QCOMPARE(page(true), usual);
    }
};

FLIPSHEET_SUITE(OptionsTest)
#include "options_test.moc"
