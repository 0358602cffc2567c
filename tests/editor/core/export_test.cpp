// What a game draws of an export.
#include "core/clips/clip_edits.hpp"
#include "core/edits/frame_edits.hpp"
#include "core/project/lookup.hpp"
#include "kit/corpus.hpp"
#include "support/suite.hpp"

#include <flipsheet/sdl.hpp>

using namespace flipsheet::core;
using namespace test;
using flipsheet::Atlas;
using flipsheet::Rect;
using flipsheet::Vec2;

namespace {

/// SDL's software renderer, drawing an atlas into an image.
class Canvas {
public:
    Canvas(const fs::path& atlas, Size size)
        : image_{size},
          surface_{
              SDL_CreateRGBSurfaceWithFormatFrom(image_.row(0), size.w, size.h, 32, 4 * size.w, SDL_PIXELFORMAT_RGBA32),
              SDL_FreeSurface},
          renderer_{SDL_CreateSoftwareRenderer(surface_.get()), SDL_DestroyRenderer},
          sheet_{renderer_.get(), atlas} {}

    const Atlas& atlas() const { return sheet_.atlas(); }

    template <class What>
    const Image& draw(const What& what, Vec2 position, const flipsheet::DrawOptions& options, Pixel ground = 0) {
        std::fill(image_.pixels().begin(), image_.pixels().end(), ground);
        sheet_.draw(what, position, options);
        SDL_RenderFlush(renderer_.get());
        return image_;
    }

private:
    Image image_;
    std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface_;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
    flipsheet::Sheet sheet_;
};

/// Whether every cell of the sheet is drawn exactly, plain and flipped. Returns the name of one that is not.
QString misdrawn_cell(const fs::path& sheet, const SlicingOptions& truth, const fs::path& atlas) {
    const Image source = load_image(sheet);
    const Size cell = truth.cell.value_or(Size{});
    const int margin = truth.margin.value_or(Size{}).w;
    const int spacing = truth.spacing.value_or(Size{}).w;
    Canvas canvas{atlas, {cell.w + 2, cell.h + 2}};
    int number = 0;
    for (int top = margin; top + cell.h <= source.height(); top += cell.h + spacing) {
        for (int left = margin; left + cell.w <= source.width(); left += cell.w + spacing) {
            const std::string name = stem_of(sheet) + "_" + std::to_string(number++);
            for (const bool flip : {false, true}) {
                Image expected{Size{cell.w + 2, cell.h + 2}};
                for (int y = 0; y < cell.h; ++y) {
                    const Pixel* from = source.row(top + y) + left;
                    Pixel* to = expected.row(y + 1) + 1;
                    const Pixel key = truth.key.value_or(0);
                    for (int x = 0; x < cell.w; ++x) to[flip ? cell.w - 1 - x : x] = from[x] == key ? 0 : from[x];
                }
                const Vec2 pivot{1 + (flip ? cell.w - cell.w / 2 : cell.w / 2), 1 + cell.h};
                if (canvas.draw(name, pivot, {.flip_x = flip, .blend = SDL_BLENDMODE_NONE}).hash() != expected.hash())
                    return qt_text(name) + (flip ? " flipped" : "");
            }
        }
    }
    return number > 0 ? "" : "no cells";
}

}  // namespace

class ExportTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    fs::path atlas_;

    Project hero(std::string_view rows) { return open(write_sheet(*folder_ / "hero.png", rows), cells_of_16); }

private Q_SLOTS:
    void init() { atlas_ = folder_.emplace() / "out/hero.json"; }

    void every_real_grid_sheet_draws_like_its_cells_plain_and_flipped() {
        NEEDS_CORPUS();
        const auto sheets = corpus_grids();
        QVERIFY(!sheets.empty());
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            Project project = open(sheets[i].path, sheets[i].truth);
            const auto& frames = project.sources[0]->frames;
            QCOMPARE(std::count_if(frames.begin(), frames.end(),
                                   [](const SourceFrame& frame) { return !frame.picture.blank(); }),
                     sheets[i].frames);
            project.output.packing.rotate = i % 2 == 1;
            export_to(project, atlas_);
            QCOMPARE(misdrawn_cell(sheets[i].path, sheets[i].truth, atlas_), "");
        }
    }

    void no_packing_option_changes_what_is_drawn() {
        Project project = hero("abcde/f.gha/ijklm");
        for (const PackOptions& packing : std::vector<PackOptions>{{},
                                                                   {.padding = 3, .extrude = 0, .border = 2},
                                                                   {.extrude = 4, .trim = false},
                                                                   {.rotate = true, .max_size = 24},
                                                                   {.power_of_two = true, .effort = Effort::fast}}) {
            project.output.packing = packing;
            export_to(project, atlas_);
            QCOMPARE(misdrawn_cell(*folder_ / "hero.png", cells_of_16, atlas_), "");
        }
    }

    void a_transparent_palette_entry_leaves_the_background() {
        // 2x1, indexed: a transparent black, then red.
        const QByteArray png = QByteArray::fromHex(
            "89504e470d0a1a0a0000000d4948445200000002000000010803000000c3fc8fb800000006504c5445000000ff00001bff8d"
            "220000000174524e530040e6d8660000000b49444154789c636060040000040002bf7a3f4a0000000049454e44ae426082");
        export_to(open(write_file(*folder_ / "dot.png", png.toStdString()), {.cell = Size{2, 1}}), atlas_);
        Canvas canvas{atlas_, {2, 1}};
        const Image& drawn = canvas.draw("dot_0", {1, 1}, {}, rgba(0, 255, 0));
        QCOMPARE(drawn.row(0)[0], rgba(0, 255, 0));
        QCOMPARE(drawn.row(0)[1], rgba(255, 0, 0));
    }

    void a_blank_frame_keeps_its_time() {
        export_to(hero("a.b"), atlas_);
        Canvas canvas{atlas_, {16, 16}};
        flipsheet::Player player{canvas.atlas(), "row0"};
        for (const int ms : {99, 100, 199, 200, 299, 300}) {
            player.seek(std::chrono::milliseconds{ms});
            const Image& drawn = canvas.draw(player, {8, 16}, {});
            QVERIFY(art_bounds(drawn, drawn.bounds()) == (ms / 100 == 1 ? Rect{} : art_of(ms / 100 == 2 ? 'b' : 'a')));
        }
    }

    void linear_filtering_shows_nothing_of_a_neighbour_by_default() {
        Image sheet{Size{16, 8}};
        for (int i = 0; i < 128; ++i) sheet.pixels()[i] = i % 16 < 8 ? rgba(255, 0, 0) : rgba(0, 0, 255);
        export_to(open(write_png(*folder_ / "pair.png", sheet), {.cell = Size{8, 8}}), atlas_);
        const Atlas atlas = Atlas::load(atlas_);
        const Rect red = atlas.find_frame("pair_0")->rect;
        const Image page = load_image(*folder_ / "out/hero.page0.png");
        // A filter reads up to one texel outside the rectangle.
        for (int y = red.y - 1; y <= red.bottom(); ++y)
            for (int x = red.x - 1; x <= red.right(); ++x)
                if (page.bounds().contains(x, y)) QCOMPARE(page.row(y)[x], rgba(255, 0, 0));
    }

    void leaving_frames_out_keeps_the_clips_pictures_and_the_renamed_frames() {
        Project project = with_clips(hero("abcdef"), {"walk=3-5"});
        rename_frame(project, frame_at(project, 0).id, "icon");
        project.output.packing.used_only = true;
        export_to(project, atlas_);
        QCOMPARE(atlas_letters(atlas_), "walk=def");
        QCOMPARE(Atlas::load(atlas_).frames().size(), 4U);
    }

    void a_mirrored_clip_draws_like_its_original_flipped() {
        Project project = with_clips(hero("ab"), {"walk_right=0-1"});
        project.clips[0].edit().steps[0].offset = {2, -1};
        set_pivot(project, {frame_at(project, 0).id}, Vec2{5, 14});
        mirror_clip(project, "walk_right");
        export_to(project, atlas_);
        Canvas canvas{atlas_, {40, 40}};
        const auto drawn = [&](const char* clip, bool flip) {
            return canvas.draw(flipsheet::Player{canvas.atlas(), clip}, {20, 30}, {.flip_x = flip}).hash();
        };
        QCOMPARE(drawn("walk_left", false), drawn("walk_right", true));
        QVERIFY(drawn("walk_left", false) != drawn("walk_right", false));
    }

    void pages_that_are_no_longer_used_go_and_other_files_stay() {
        Project project = hero("abcd");
        project.output.packing.max_size = 14;
        QCOMPARE(export_to(project, atlas_).files.size(), 5U);
        write_file(*folder_ / "out/hero.page1.txt", "mine");
        write_file(*folder_ / "out/.hero.red.json.77.flipsheet-tmp", "another export's, at work");
        write_file(*folder_ / "out/.hero.page9.png.77.flipsheet-tmp", "a killed export's");
        export_to(hero("abcd"), atlas_);
        QCOMPARE(files_in(*folder_ / "out"), ".hero.red.json.77.flipsheet-tmp hero.json hero.page0.png hero.page1.txt");
    }

    void a_change_of_timing_reuses_the_pages() {
        Project project = hero("abc");
        const Exported first = export_to(project, atlas_);
        edit_clip(project, "row0").frame_time = flipsheet::parse_frame_time("12fps");
        const Exported second = export_to(project, atlas_, {.earlier = first.atlas.pages});
        QVERIFY(second.atlas.pages == first.atlas.pages);
        QCOMPARE(second.written, 1U);
    }

    void a_cancelled_export_writes_nothing() {
        VERIFY_FAILS(export_to(hero("abc"), atlas_, {.progress = [](double done) { return done < 1; }}), "cancelled");
        QCOMPARE(files_in(folder_->path()), "hero.png");
    }
};

FLIPSHEET_SUITE(ExportTest)
#include "export_test.moc"
