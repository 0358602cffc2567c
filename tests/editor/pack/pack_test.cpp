#include "core/edits/open.hpp"
#include "core/export/export.hpp"
#include "core/image/png.hpp"
#include "core/pack/search.hpp"
#include "pixels.hpp"
#include "support/files.hpp"
#include "support/suite.hpp"

#include <QScopeGuard>
#include <QThreadPool>

#include <set>

using namespace flipsheet;
using namespace flipsheet::core;
using namespace test;

namespace {

/// Art of so many colours, with holes, somewhere in a frame.
Picture random_picture(Dice& dice, int longest, int colours) {
    const Size art{dice.between(1, longest), dice.between(1, longest)};
    Image image{Size{art.w + dice.between(0, 3), art.h + dice.between(0, 3)}};
    const int left = dice.between(0, image.width() - art.w);
    const int top = dice.between(0, image.height() - art.h);
    for (int y = 0; y < art.h; ++y)
        for (int x = 0; x < art.w; ++x)
            if (dice.chance(80))
                image.row(top + y)[left + x] =
                    static_cast<Pixel>(dice.between(1, colours)) * 0x9E37'79B1U | 0x0100'0000;
    return whole_picture(std::move(image));
}

PackOptions random_options(Dice& dice) {
    PackOptions options;
    options.padding = dice.between(0, 3);
    options.extrude = dice.between(0, 2);
    options.border = dice.between(0, 3);
    options.trim = dice.chance(70);
    options.bleed = dice.chance(30);
    options.rotate = dice.chance(50);
    options.power_of_two = dice.chance(30);
    options.max_size = dice.chance(50) ? dice.between(64, 150) : 4096;
    options.effort = dice.chance(2) ? Effort::best : dice.chance(50) ? Effort::normal : Effort::fast;
    return options;
}

PackInput input_of(const std::vector<Picture>& pictures) {
    return {pictures, std::vector<std::string_view>(pictures.size(), "frame")};
}

Rect grown(Rect rect, int by) { return {rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by}; }

/// The first rule that these rectangles break, or nothing.
QString fault_in(const std::vector<std::pair<std::size_t, Rect>>& rects, const std::vector<Size>& pages,
                 const PackOptions& options) {
    for (const Size page : pages) {
        if (std::max(page.w, page.h) > options.max_size) return "a page is too large";
        if (options.power_of_two && !std::has_single_bit(static_cast<unsigned>(area(page))))
            return "a page is not a power of two";
    }
    for (auto one = rects.begin(); one != rects.end(); ++one) {
        const Rect outer = grown(one->second, options.border);
        if (intersection(outer, {0, 0, pages.at(one->first).w, pages.at(one->first).h}) != outer)
            return "a frame is in the border or off its page";
        const Rect padded = grown(one->second, options.padding);
        if (std::any_of(rects.begin(), one,
                        [&](const auto& other) { return other.first == one->first && other.second.overlaps(padded); }))
            return "two frames are closer than the padding";
    }
    return {};
}

QString fault_in(const PageLayout& layout, const std::vector<Size>& sizes, const PackOptions& options) {
    std::vector<std::pair<std::size_t, Rect>> rects;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const Spot& spot = layout.spots.at(i);
        if (spot.rotated && !options.rotate) return "a frame is rotated";
        const Size size = spot.rotated ? Size{sizes[i].h, sizes[i].w} : sizes[i];
        rects.emplace_back(spot.page, Rect{spot.x, spot.y, size.w, size.h});
    }
    return fault_in(rects, layout.pages, options);
}

/// Checks each frame and its extruded edge against the pages' files, and that nothing else is on them.
QString fault_in(const Pages& pages, const PackInput& input, const PackOptions& options) {
    std::vector<Image> read;
    std::vector<Size> sizes;
    for (const auto& file : pages.files()) sizes.push_back(read.emplace_back(read_with_libpng(file.bytes)).size());
    std::vector<std::pair<std::size_t, Rect>> rects;
    for (std::size_t i = 0; i < input.pictures.size(); ++i) {
        const Picture& picture = input.pictures[i];
        const Packed& place = pages.places()[i];
        const Image whole = render(picture);
        const Rect kept = picture.blank() ? Rect{0, 0, 1, 1} : options.trim ? picture.art : whole.bounds();
        if (place.rect.w != kept.w || place.rect.h != kept.h) return "a frame has the wrong size";
        const Rect lying{place.rect.x, place.rect.y, place.rotated ? kept.h : kept.w, place.rotated ? kept.w : kept.h};
        const Rect outer = grown(lying, options.extrude);
        if (std::find(rects.begin(), rects.end(), std::pair{place.page, outer}) == rects.end())
            rects.emplace_back(place.page, outer);
        if (intersection(outer, read[place.page].bounds()) != outer) return "a frame is off its page";
        for (int y = outer.y; y < outer.bottom(); ++y) {
            for (int x = outer.x; x < outer.right(); ++x) {
                const int u = std::clamp(x - lying.x, 0, lying.w - 1);
                const int v = std::clamp(y - lying.y, 0, lying.h - 1);
                const auto [column, row] = !place.rotated            ? std::pair{u, v}
                                           : input.counter_clockwise ? std::pair{kept.w - 1 - v, u}
                                                                     : std::pair{v, kept.h - 1 - u};
                const Pixel wanted = whole.row(kept.y + row)[kept.x + column];
                const Pixel found = read[place.page].row(y)[x];
                if (options.bleed && wanted == 0 ? (found & opaque) != 0 : found != wanted) return "a pixel differs";
            }
        }
    }
    for (const auto& [page, rect] : rects)
        for (int y = rect.y; y < rect.bottom(); ++y) std::fill_n(read[page].row(y) + rect.x, rect.w, 0);
    for (const Image& page : read)
        if (!same_pixels(page, Image{page.size()})) return "there are pixels outside the frames";
    return fault_in(rects, sizes, options);
}

Project project_of(const test::Scratch& scratch, int frames) {
    Dice dice{5};
    for (int i = 0; i < frames; ++i)
        test::write_file(scratch / ("art/run_" + std::to_string(i) + ".png"),
                         encode_png(render(random_picture(dice, 20, 999))));
    Findings findings;
    Project project = open_inputs({scratch / "art"}, {}, findings);
    project.output.path = scratch / "out/atlas.json";
    return project;
}

}  // namespace

#define VERIFY_NO_FAULT(seed, ...)                                                          \
    do {                                                                                    \
        const QString fault = fault_in(__VA_ARGS__);                                        \
        QVERIFY2(fault.isEmpty(), qPrintable(QString{"seed %1: %2"}.arg(seed).arg(fault))); \
    } while (false)

class PackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gaps_borders_and_page_limits_hold_for_any_sizes_and_options() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice{seed};
            const PackOptions options = random_options(dice);
            const int most = options.effort == Effort::best ? 12 : dice.chance(5) ? 1500 : 80;
            std::vector<Size> sizes(static_cast<std::size_t>(dice.between(1, most)));
            const int longest = dice.between(1, std::min(longest_side(options), 120));
            for (Size& size : sizes) size = {dice.between(1, longest), dice.between(1, longest)};
            VERIFY_NO_FAULT(seed, lay_out(sizes, {}, options), sizes, options);
        }
    }

    void best_effort_keeps_the_rules_and_is_no_worse() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Dice dice{seed};
            PackOptions options{.padding = 1, .border = 2, .rotate = seed % 2 == 1, .power_of_two = seed == 3};
            std::vector<Size> sizes(25);
            for (Size& size : sizes) size = {dice.between(1, 60), dice.between(1, 60)};
            const PageLayout normal = lay_out(sizes, {}, options);
            options.effort = Effort::best;
            const PageLayout best = lay_out(sizes, {}, options);
            VERIFY_NO_FAULT(seed, best, sizes, options);
            QVERIFY(area(best.pages.at(0)) <= area(normal.pages.at(0)));
        }
    }

    void every_frame_comes_back_from_the_files_pixel_for_pixel() {
        int rotated = 0;
        int paged = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice{seed};
            const PackOptions options = random_options(dice);
            const int colours = dice.chance(50) ? 12 : 100'000;
            std::vector<Picture> pictures;
            for (int i = dice.between(1, options.effort == Effort::best ? 8 : 40); i > 0; --i) {
                pictures.push_back(dice.chance(5) ? Picture{{4, 4}} : random_picture(dice, 28, colours));
                if (dice.chance(10)) pictures.push_back(untrimmed(pictures.back(), 1, 2, {36, 36}));
            }
            PackInput input = input_of(pictures);
            input.counter_clockwise = dice.chance(50);
            const Pages pages{input, options, {}};
            VERIFY_NO_FAULT(seed, pages, input, options);
            for (const Packed& place : pages.places()) rotated += place.rotated ? 1 : 0;
            paged += pages.images().size() > 1 ? 1 : 0;
        }
        QVERIFY(rotated > 100);
        QVERIFY(paged > 10);
    }

    void many_small_frames_fill_their_page() {
        Dice dice{1};
        std::vector<Size> sizes(2000);
        std::int64_t total = 0;
        for (Size& size : sizes) total += area(size = {dice.between(10, 70), dice.between(10, 70)});
        QVERIFY(100 * total >= 99 * area(lay_out(sizes, {}, {}).pages.at(0)));
    }

    void like_frames_lie_side_by_side_for_under_half_a_percent_of_the_page() {
        Dice dice{2};
        std::vector<Size> sizes;
        for (int clip = 0; clip < 300; ++clip) {
            const int height = dice.between(20, 90);
            for (int i = dice.between(1, 12); i > 0; --i) sizes.push_back({dice.between(20, 70), height});
        }
        const PageLayout layout = lay_out(sizes, {}, {});
        VERIFY_NO_FAULT(2, layout, sizes, {});
        std::size_t level = 0;
        for (std::size_t i = 1; i < sizes.size(); ++i) level += layout.spots[i].y == layout.spots[i - 1].y ? 1 : 0;
        QVERIFY(level > sizes.size() * 2 / 5);
        const Size smallest = smallest_page(sizes, {}, Effort::normal, {}).value().used;
        QVERIFY(200 * area(layout.pages.at(0)) <= 201 * area(smallest));
    }

    void best_effort_never_writes_larger_files() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            Dice dice{seed};
            std::vector<Picture> pictures(6);
            for (Picture& picture : pictures) picture = random_picture(dice, seed == 0 ? 500 : 30, seed < 3 ? 999 : 9);
            PackOptions options{.image = seed == 5 ? PageFormat::webp : PageFormat::png};
            const std::size_t normal = Pages{input_of(pictures), options, {}}.files().at(0).bytes.size();
            options.effort = Effort::best;
            QVERIFY(Pages(input_of(pictures), options, {}).files().at(0).bytes.size() <= normal);
        }
    }

    void frames_that_exactly_fill_the_largest_page_take_one() {
        for (const int count : {1, 4, 64, 1024}) {
            const int side = 256 / static_cast<int>(std::sqrt(count));
            const std::vector<Size> sizes(static_cast<std::size_t>(count), {side, side});
            QCOMPARE(lay_out(sizes, {}, {.max_size = 256}).pages, (std::vector<Size>{{256, 256}}));
        }
    }

    void a_clip_stays_on_one_page_where_it_fits() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice{seed};
            PackOptions options = random_options(dice);
            options.max_size = 128;
            options.effort = Effort::normal;
            std::vector<Size> sizes(96);
            std::vector<std::vector<std::size_t>> clips(12);
            for (std::size_t i = 0; i < sizes.size(); ++i) {
                sizes[i] = {dice.between(10, 32), dice.between(10, 32)};
                clips[i % clips.size()].push_back(i);
            }
            const PageLayout layout = lay_out(sizes, clips, options);
            VERIFY_NO_FAULT(seed, layout, sizes, options);
            QVERIFY(layout.pages.size() > 1);
            for (const auto& clip : clips)
                for (const std::size_t i : clip) QCOMPARE(layout.spots[i].page, layout.spots[clip[0]].page);
        }
    }

    void a_clip_too_large_for_a_page_is_spread_over_several() {
        const std::vector<Size> sizes(9, {32, 32});
        const PackOptions options{.max_size = 64};
        const PageLayout layout = lay_out(sizes, {{0, 1, 2, 3, 4, 5, 6, 7, 8}}, options);
        VERIFY_NO_FAULT(0, layout, sizes, options);
        QCOMPARE(layout.pages.size(), 3U);
    }

    void the_same_art_is_stored_once_wherever_in_its_frame_it_lies() {
        Dice dice{1};
        const Picture art = random_picture(dice, 9, 99);
        const std::vector pictures{art, untrimmed(art, 3, 1, {20, 20}), mirrored(art)};
        const Pages trimmed{input_of(pictures), {}, {}};
        QCOMPARE(trimmed.merged(), 1U);
        QCOMPARE(trimmed.places()[0].rect, trimmed.places()[1].rect);
        QCOMPARE(Pages(input_of(pictures), {.trim = false}, {}).merged(), 0U);
    }

    void bleed_gives_transparent_pixels_the_nearest_colour() {
        Image image{Size{6, 1}};
        image.row(0)[0] = rgba(255, 0, 0);
        image.row(0)[5] = rgba(0, 0, 255, 40);
        const std::vector pictures{whole_picture(std::move(image))};
        const Pages pages{input_of(pictures), {.extrude = 0, .bleed = true}, {}};
        const Image page = read_with_libpng(pages.files().at(0).bytes);
        QCOMPARE(page.row(0)[2], rgba(255, 0, 0, 0));
        QCOMPARE(page.row(0)[3], rgba(0, 0, 255, 0));
    }

    void one_thread_and_many_give_the_same_bytes() {
        Dice dice{1};
        std::vector<Picture> pictures(300);
        for (Picture& picture : pictures) picture = random_picture(dice, 110, 100'000);
        QThreadPool& pool = *QThreadPool::globalInstance();
        const auto restore = qScopeGuard([&, usual = pool.maxThreadCount()] { pool.setMaxThreadCount(usual); });
        for (const PackOptions options : {PackOptions{}, PackOptions{.rotate = true, .max_size = 600}}) {
            pool.setMaxThreadCount(1);
            const std::vector<Pages::File> alone = Pages{input_of(pictures), options, {}}.files();
            pool.setMaxThreadCount(7);
            QVERIFY(Pages(input_of(pictures), options, {}).files() == alone);
        }
    }

    void a_change_of_timing_packs_and_compresses_nothing() {
        const test::Scratch scratch;
        Project project = project_of(scratch, 6);
        Notes notes;
        const auto pages = export_project(project, {}, notes).atlas.pages;

        project.clips.at(0).edit().steps.at(1).hold = parse_hold("x3");
        int reports = 0;
        const Progress count = [&](double fraction) { return reports += fraction < 1 ? 1 : 0, true; };
        const Exported again = export_project(project, {.earlier = pages, .progress = count}, notes);
        QVERIFY(again.atlas.pages == pages);
        QCOMPARE(reports, 0);
        QCOMPARE(again.written, 1U);

        project.output.packing.padding = 1;
        QVERIFY(export_project(project, {.earlier = pages}, notes).atlas.pages != pages);
    }

    void used_only_leaves_out_frames_that_are_neither_in_a_clip_nor_renamed() {
        const test::Scratch scratch;
        Project project = project_of(scratch, 6);
        auto& steps = project.clips.at(0).edit().steps;
        steps.erase(steps.begin(), steps.begin() + 3);
        project.sources.at(0).edit().frames.at(0).renamed = true;
        project.output.packing.used_only = true;
        const AtlasData data = pack_cast({{{}, project}}).compiled.data;
        std::set<std::string> names;
        for (const flipsheet::Frame& frame : data.frames) names.insert(frame.name);
        QCOMPARE(names, (std::set<std::string>{"run_0.png", "run_3.png", "run_4.png", "run_5.png"}));
        QCOMPARE(data.frames.at(data.clips.at(0).steps.at(0).frame).name, "run_3.png");
    }

    void a_frame_too_large_for_a_page_is_named_and_the_earlier_export_stays() {
        const test::Scratch scratch;
        Project project = project_of(scratch, 1);
        Notes notes;
        export_project(project, {}, notes);
        const auto files = [&] {
            return test::read_file(project.output.path) + test::read_file(scratch / "out/atlas.page0.png");
        };
        const std::string before = files();
        project.output.packing.max_size = 64;
        project.output.packing.border = 32;
        VERIFY_FAILS(export_project(project, {}, notes), "run_0.png");
        QVERIFY(files() == before);
    }

    void packing_can_be_cancelled() {
        const std::vector<Size> sizes(50, {7, 9});
        QVERIFY_THROWS_EXCEPTION(Cancelled, lay_out(sizes, {}, {}, [](double) { return false; }));
    }
};

FLIPSHEET_SUITE(PackTest)
#include "pack_test.moc"
