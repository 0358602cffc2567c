// Folders of art, and what names say: nothing in them is left out, flattened or cut wrongly without a word.
#include "core/image/png.hpp"
#include "core/project/project_file.hpp"
#include "core/watch/watcher.hpp"
#include "editor/formats/kit/image_files.hpp"
#include "editor/formats/kit/support.hpp"

using namespace test;
using flipsheet::Rect;
using flipsheet::Size;

class FoldersTest : public QObject {
    Q_OBJECT

    fs::path put(const std::string& name, const std::string& bytes) const {
        return write_file(*folder_ / ("art/" + name), bytes);
    }
    fs::path art() const { return *folder_ / "art"; }

    static std::string blocks(Size size, const std::vector<Rect>& rects, core::Pixel background = 0) {
        core::Image image{size};
        std::fill(image.pixels().begin(), image.pixels().end(), background);
        for (const Rect rect : rects)
            for (int y = rect.y; y < rect.bottom(); ++y)
                std::fill_n(image.row(y) + rect.x, rect.w, core::rgba(200, 0, 0));
        return core::encode_png(image);
    }

    /// A figure in each cell, a little different from its neighbour.
    static std::string sheet(Size cell, Size shape, core::Pixel background = 0) {
        std::vector<Rect> figures;
        figures.reserve(core::area(shape));
        for (int i = 0; i < shape.w * shape.h; ++i)
            figures.push_back({i % shape.w * cell.w + 1, i / shape.w * cell.h + 1 + i % 2, cell.w - 2, cell.h - 3});
        return blocks({cell.w * shape.w, cell.h * shape.h}, figures, background);
    }

    std::optional<Scratch> folder_;

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void a_still_gif_is_a_frame_unless_it_is_a_copy() {
        put("run_1.png", png_of("r"));
        put("run_1.gif", gif_of({"r"}));
        put("run_2.gif", gif_of({"g"}));
        const Opened opened{art()};
        QCOMPARE(opened.art() + " " + opened.clips(), "r g run forward x0: 0@100 1@100");
        VERIFY_HAS(opened.remarks(), "not run_1.gif");
        fs::remove(art() / "run_1.png");
        put("preview.gif", gif_of({"r", "g"}));
        QCOMPARE(Opened{art()}.clips(), "run forward x0: 0@100 1@100");
    }

    void a_folder_of_animations_gives_a_clip_for_each() {
        put("idle.gif", gif_of({"r"}));
        put("jump.png", apng_of({{"w"}, {"k"}}));
        put("run.gif", gif_of({"g", "b"}));
        const Opened opened{art()};
        QCOMPARE(opened.clips(), "idle forward x0: 0@50\njump forward x0: 1@80 2@80\nrun forward x0: 3@50 4@50");
        QCOMPARE(opened.warnings(), "");
    }

    void an_animation_among_frames_is_left_out_with_a_warning_until_it_is_added() {
        put("run_10.png", png_of("r"));
        put("run.gif", gif_of({"r", "g"}));
        const fs::path gif = put("run_1.gif", gif_of({"g", "b"}));
        const fs::path png = put("spin.png", apng_of({{"w"}, {"k"}}));
        const Opened opened{art()};
        QCOMPARE(opened.art(), "r");
        VERIFY_HAS(opened.warnings(), "run_1.gif is an animation, not a frame, and is left out");
        VERIFY_HAS(opened.warnings(), "spin.png is an animation, not a frame, and is left out");
        VERIFY_HAS(opened.remarks(), "only its images are used, not run.gif");
        VERIFY_HAS(Opened(art(), {.cell = Size{1, 1}}).warnings(), "run_1.gif is an animation");

        core::Findings findings;
        core::save_project(core::open_inputs({art(), gif, png}, {}, findings), *folder_ / "a.flipsheet");
        const Opened whole{*folder_ / "a.flipsheet"};
        QCOMPARE(whole.art(), "r g b w k");
        QCOMPARE(Opened::joined(findings.notes.warnings) + whole.warnings(), "");
    }

    void a_frame_of_a_project_that_is_an_animation_stays_with_a_warning() {
        put("run_1.png", png_of("r"));
        put("run_2.png", png_of("g"));
        core::save_project(Opened{art()}.project, *folder_ / "a.flipsheet");
        put("run_2.png", apng_of({{"g"}, {"b"}}));
        const Opened opened{*folder_ / "a.flipsheet"};
        QCOMPARE(opened.art(), "r g");
        VERIFY_HAS(opened.warnings(), "run_2.png is an animation, and only one picture of it is used");
    }

    void a_frame_in_a_kind_of_file_that_is_not_read_gets_a_warning() {
        put("run_1.png", png_of("r"));
        put("run_1.avif", "RIFF");
        QCOMPARE(Opened{art()}.warnings(), "");
        put("run_2.avif", "RIFF");
        VERIFY_HAS(Opened{art()}.warnings(), "run_2.avif; save them as PNG");
    }

    void links_are_followed_but_not_round_a_loop_and_a_dangling_one_gets_a_warning() {
        NEEDS_POSIX();
        put("idle/1.png", png_of("r"));
        write_file(*folder_ / "elsewhere/1.png", png_of("g"));
        write_file(*folder_ / "elsewhere/jump (1x1).png", png_of(".w"));
        fs::create_directory_symlink("../elsewhere", art() / "run");
        fs::create_directory_symlink("..", art() / "idle/up");
        fs::create_directory_symlink("../art", *folder_ / "elsewhere/back");
        const Opened opened{art()};
        QCOMPARE(opened.clips(), "jump forward x0: 0@100 1@100\nidle forward x0: 2@100\nrun forward x0: 3@100");
        QCOMPARE(opened.warnings(), "");
        core::save_project(opened.project, *folder_ / "a.flipsheet");
        const Opened again{*folder_ / "a.flipsheet"};
        QCOMPARE(again.art() + again.warnings(), ". w r g");

        fs::create_symlink("gone.png", art() / "idle/2.png");
        fs::create_directory_symlink("..", art() / "above");
        for (const bool sheets : {false, true}) {
            const QString warnings = Opened(art(), {.sheets = sheets}).warnings();
            VERIFY_HAS(warnings, "idle/2.png is left out, since it links to gone.png, which is not there");
            VERIFY_HAS(warnings, "above/ is left out, since it links to a folder that holds it");
        }
    }

    void folders_behind_a_link_are_watched_for_new_frames() {
        NEEDS_POSIX();
        put("icon.png", png_of("r"));
        write_file(*folder_ / "elsewhere/run/1.png", png_of("g"));
        fs::create_directory_symlink("../elsewhere", art() / "hero");
        const std::vector<fs::path> watched = core::watched_paths(Opened{art()}.project);
        QCOMPARE(std::count(watched.begin(), watched.end(), art() / "hero/run"), 1);
    }

    void a_sheet_among_frames_gets_a_warning_whose_remedies_work() {
        const fs::path strip = put("Fruits/Apple.png", sheet({16, 16}, {5, 1}));
        put("attack1.png", sheet({20, 12}, {2, 1}, core::rgba(255, 0, 255)));
        put("walker.png", sheet({12, 16}, {3, 4}));
        put("low.png", blocks({96, 32}, {{8, 18, 16, 12}, {40, 19, 16, 11}, {72, 20, 16, 10}}));
        const QString warnings = Opened{art()}.warnings();
        VERIFY_HAS(warnings, "low.png looks like a sheet of 32x32");
        VERIFY_HAS(warnings, "Fruits/Apple.png looks like a sheet of 16x16 cells, but is used as one frame");
        VERIFY_HAS(warnings, "attack1.png looks like a sheet of 20x12");
        VERIFY_HAS(warnings, "walker.png looks like a sheet of 12x16");
        for (const auto& [name, frames] : {std::pair{"Apple (16x16).png", 5U}, {"Apple (80x16).png", 1U}}) {
            VERIFY_HAS(warnings, name);
            fs::rename(strip, strip.parent_path() / name);
            const Opened opened{strip.parent_path()};
            QCOMPARE(opened.pictures().size(), frames);
            QCOMPARE(opened.warnings(), "");
            fs::rename(strip.parent_path() / name, strip);
        }
    }

    void ordinary_wide_frames_get_no_warning() {
        put("beam.png", blocks({96, 16}, {{0, 5, 96, 6}}));
        put("hearts.png", blocks({48, 16}, {{2, 2, 12, 12}, {18, 2, 12, 12}, {34, 2, 12, 12}}));
        put("eyes.png", blocks({32, 16}, {{3, 2, 12, 12}, {17, 2, 12, 12}}));
        put("shot.png", blocks({64, 32}, {{2, 2, 20, 28}, {50, 12, 6, 3}}));
        put("wall.png", blocks({64, 16}, {}, core::rgba(0, 90, 0)));
        put("burst_1.png", sheet({16, 16}, {2, 1}));
        for (const char* name : {"burst_2.png", "burst_3.png"}) put(name, blocks({32, 16}, {{4, 4, 24, 8}}));
        QCOMPARE(Opened{art()}.warnings(), "");
    }

    void the_pixels_decide_whether_a_name_gives_a_size_or_a_count_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QSize>("cell");
        QTest::addColumn<QSize>("shape");
        QTest::newRow("count") << "walk_8x8.png" << QSize{16, 24} << QSize{8, 8};
        QTest::newRow("strip") << "hero_strip8x8.png" << QSize{32, 32} << QSize{8, 8};
        QTest::newRow("size") << "walk_8x8.png" << QSize{8, 8} << QSize{16, 24};
        QTest::newRow("small count") << "walk (4x2).png" << QSize{15, 21} << QSize{4, 2};
        QTest::newRow("count of small cells") << "fx_16x16.png" << QSize{8, 8} << QSize{16, 16};
        QTest::newRow("size of few cells") << "fx_16x16.png" << QSize{16, 16} << QSize{8, 8};
    }

    void the_pixels_decide_whether_a_name_gives_a_size_or_a_count() {
        QFETCH(QString, name);
        QFETCH(QSize, cell);
        QFETCH(QSize, shape);
        const Size wanted{cell.width(), cell.height()};
        for (const core::Pixel background : {core::Pixel{0}, core::rgba(255, 0, 255)}) {
            const fs::path file = put(name.toStdString(), sheet(wanted, {shape.width(), shape.height()}, background));
            for (const fs::path& input : {file, art()}) {
                const Opened opened{input};
                QVERIFY(opened.project.sources[0]->slicing.grid.cell == wanted);
                QVERIFY(opened.findings.notes.guesses.empty());
            }
        }
    }

    void a_name_gives_a_count_where_its_size_would_be_a_sliver() {
        QCOMPARE(Opened{put("spark_2x1.png", png_of(".r..gg/rrr.g./.r..gg"))}.art(), ".r./rrr/.r. .gg/.g./.gg");
    }

    void a_count_that_would_cut_the_art_leaves_a_frame_whole() {
        put("platform_3x1.png", blocks({96, 32}, {{1, 8, 94, 24}}));
        QCOMPARE(Opened{art()}.pictures().size(), 1U);
    }
};

FLIPSHEET_SUITE(FoldersTest)
#include "folders_test.moc"
