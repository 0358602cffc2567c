// Image files: every kind is shown as a viewer shows it, or refused with the cause.
#include "core/project/project_file.hpp"
#include "editor/formats/kit/ase_file.hpp"
#include "editor/formats/kit/image_files.hpp"
#include "editor/formats/kit/support.hpp"

using namespace test;
using flipsheet::Size;

class ImagesTest : public QObject {
    Q_OBJECT

    Opened open(const char* name, const std::string& bytes, const core::SlicingOptions& options = {}) const {
        return Opened{write_file(folder_ / name, bytes), options};
    }

    /// A project whose source was read as `before`, opened again once its file holds `after`.
    Opened reopened(const char* name, const std::string& before, const std::string& after) const {
        core::save_project(open(name, before).project, folder_ / "saved.flipsheet");
        write_file(folder_ / name, after);
        return Opened{folder_ / "saved.flipsheet"};
    }

    Scratch folder_;

private Q_SLOTS:
    void exif_turns_and_mirrors_a_jpeg_and_a_png_data() {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QString>("shown");
        const QStringList pictures{"rgb/wk.",  "rgb/wk.",  "bgr/.kw",  ".kw/bgr",  "wk./rgb",
                                   "rw/gk/b.", "wr/kg/.b", ".b/kg/wr", "b./gk/rw", "rgb/wk."};
        for (int i = 0; i < pictures.size(); ++i) QTest::addRow("%d", i) << i << pictures[i];
    }

    void exif_turns_and_mirrors_a_jpeg_and_a_png() {
        QFETCH(int, orientation);
        QFETCH(QString, shown);
        for (const bool big_endian : {false, true}) {
            const std::string exif = exif_of(orientation, big_endian);
            QCOMPARE(letters(core::whole_picture(core::decode_art(png_with(exif, "rgb/wk.")))), shown);
            const core::Image jpeg{flipsheet::decode_image(jpeg_with(exif))};
            QVERIFY(flipsheet::probe_image(jpeg_with(exif)) == jpeg.size());
            QString blocks;
            for (int y = 4; y < jpeg.height(); y += 8, blocks += '/')
                for (int x = 4; x < jpeg.width(); x += 8)
                    blocks += "rgbwk."[(core::channel(jpeg.row(y)[x], 0) - 136) / 16];
            QCOMPARE(blocks.chopped(1), shown);
        }
    }

    void a_turned_jpeg_is_upright_as_a_sheet_a_frame_and_a_page_under_any_of_its_names() {
        const std::string jpeg = jpeg_with(exif_of(6, true));
        QCOMPARE(open("a.jfif", jpeg, {.cell = Size{16, 24}}).pictures().size(), 1U);
        write_file(folder_ / "frames/a.JPE", jpeg);
        QVERIFY(Opened{folder_ / "frames"}.pictures()[0].size == (Size{16, 24}));
        QCOMPARE(open("b.atlas", "a.jfif\nsize:16,24\nb\nbounds:0,0,16,24\n").warnings(), "");
    }

    void a_jpeg_whose_table_claims_too_many_codes_is_refused() {
        std::string jpeg = jpeg_with(exif_of(1, true));
        jpeg.replace(jpeg.rfind("\xFF\xC4") + 19, 2, "\xF0\xF0");
        VERIFY_FAILS(open("a.jpg", jpeg), "a.jpg: the image is damaged (a table of over 256 codes)");
    }

    void a_jpeg_that_lacks_a_table_is_refused() {
        const std::string whole = jpeg_with(exif_of(1, true));
        for (const std::size_t table : {whole.find("\xFF\xDB"), whole.find("\xFF\xC4"), whole.rfind("\xFF\xC4")}) {
            std::string jpeg = whole;
            jpeg[table + 1] = '\xFE';  // A comment.
            VERIFY_FAILS(open("a.jpg", jpeg), "a.jpg: this JPEG lacks a table that it uses");
        }
    }

    void a_progressive_jpeg_needs_only_the_tables_of_its_scans() {
        std::string jpeg = jpeg_with(exif_of(1, true));
        jpeg[jpeg.find("\xFF\xC0") + 1] = '\xC2';
        jpeg[jpeg.rfind("\xFF\xC4") + 1] = '\xFE';
        const std::size_t coefficients = jpeg.find("\xFF\xDA") + 7;
        jpeg[coefficients + 1] = 0;  // The DC alone.
        QVERIFY(flipsheet::decode_image(jpeg).size == (Size{24, 16}));
        jpeg.replace(coefficients, 2, "\1\5");
        VERIFY_FAILS(open("a.jpg", jpeg), "a.jpg: this JPEG lacks a table that it uses");
    }

    void a_tga_stored_from_right_to_left_is_not_mirrored() {
        const std::string header = le(1, {0, 0, 2, 0, 0, 0, 0, 0}) + le(2, {0, 0, 2, 1}) + le(1, {24, 0x10});
        QCOMPARE(letters(core::whole_picture(core::decode_art(header + le(1, {0, 0, 255, 0, 255, 0})))), "gr");
    }

    void an_apng_is_a_clip_with_its_times_and_plays() {
        const std::string file = apng_of({{"r."}, {".g"}, {"bb", 0, 1, 8}, {"w.", 0, 0}, {"k.", 0, 5, 0}}, 3);
        for (const char* name : {"spin.png", "spin.APNG"}) {
            const Opened opened = open(name, file);
            QCOMPARE(opened.art(), "r. .g bb w. k.");
            QCOMPARE(opened.clips(), "spin forward x3: 0@80 1@80 2@125 3@100 4@50");
            QCOMPARE(opened.warnings(), "");
        }
        VERIFY_HAS(open("spin.png", file, {.cell = Size{1, 1}}).warnings(), "it has its own frames");
        QCOMPARE(reopened("spin.png", file, file).art(), "r. .g bb w. k.");
    }

    void an_apng_blends_keeps_clears_and_restores_and_hides_its_cover() {
        const auto part = [](std::string_view rows, int x, int disposal, bool blends) {
            return ApngPart{rows, x, 8, 100, disposal, blends};
        };
        QCOMPARE(open("a.png", apng_of({part("rrr", 0, 0, false), part(".g", 1, 2, true), part(".b", 0, 1, false),
                                        part("w", 0, 0, true)},
                                       0, "kkk"))
                     .art(),
                 "rrr rrg .br w.r");
    }

    void a_damaged_apng_is_refused_with_its_place() {
        const std::string file = apng_of({{"rr"}, {"gg"}});
        VERIFY_FAILS(open("a.png", file.substr(0, file.size() - 20)), "a.png: the image is damaged or cut off");
        VERIFY_FAILS(open("a.png", apng_of({{"rr"}, {"gg", 1}})), "frame 2: it lies outside the image");
        VERIFY_FAILS(open("a.png", std::string{file}.replace(44, 1, "\3")), "states 3 frames but holds 2");
    }

    void a_sheet_or_a_page_that_becomes_an_animation_gets_a_warning() {
        const std::string animation = apng_of({{".g"}, {"bb"}});
        const Opened sheet = reopened("a (1x1).png", png_of(".g"), animation);
        QCOMPARE(sheet.art(), ". g");
        VERIFY_HAS(sheet.warnings(), "a (1x1).png is an animation, and only one picture of it is used");
        VERIFY_HAS(open("p.atlas", "a (1x1).png\na\nbounds:0,0,1,1\n").warnings(), "is an animation");
    }

    void a_still_gif_slices_like_a_png_and_can_be_a_page() {
        const Opened opened = open("still.gif", gif_of({"rg/b."}), {.cell = Size{1, 1}});
        QCOMPARE(opened.clips(), "row0 forward x0: 0@100 1@100\nrow1 forward x0: 2@100");
        QCOMPARE(opened.warnings(), "");
        QCOMPARE(open("run_strip2.gif", gif_of({".rg."})).art(), ".r g.");
        QCOMPARE(open("b.atlas", "still.gif\na\nbounds:1,0,1,1\n").art(), "g");
    }

    void a_project_that_imported_a_still_gif_keeps_its_clip_and_its_work() {
        core::Project project = open("icon.gif", gif_of({"rg", "bb"})).project;
        core::edit_clip(project, "icon").steps[0].events = {{"ping", ""}};
        core::save_project(project, folder_ / "icon.flipsheet");
        write_file(folder_ / "icon.gif", gif_of({"rg"}));
        core::save_project(Opened{folder_ / "icon.flipsheet"}.project, folder_ / "icon.flipsheet");
        const Opened opened{folder_ / "icon.flipsheet"};
        QVERIFY(opened.project.sources[0]->kind == core::Source::Kind::imported && opened.findings.changes.empty());
        QCOMPARE(opened.art() + " " + opened.clips(), "rg icon forward x0: 0@50!ping");
    }

    void a_gif_needs_no_trailer() {
        std::string file = gif_of({"r", "g"});
        file.pop_back();
        for (const std::string& ending : {std::string{}, std::string(2, '\0')})
            QCOMPARE(open("a.gif", file + ending).clips(), "a forward x0: 0@50 1@50");
        VERIFY_FAILS(open("a.gif", file.substr(0, file.size() - 2)), "frame 2: the file is cut off");
    }

    void a_git_lfs_pointer_is_named_whatever_it_stands_for() {
        const std::string pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n";
        for (const char* name : {"a.png", "a.gif", "a.apng", "a.aseprite", "a.json", "a.xml", "a.atlas", "a.flipsheet"})
            VERIFY_FAILS(open(name, pointer), name + QString{": this is a Git LFS pointer"});
        VERIFY_FAILS(open("b.atlas", "a.png\na\nbounds:0,0,1,1\n"), "a.png: this is a Git LFS pointer");
    }

    void an_image_of_a_kind_that_is_not_read_is_named() {
        const auto bmp = [](int bits, int compression) {
            return "BM" + le(4, {62, 0, 58, 40, 1, 1}) + le(2, {1, bits}) + le(4, {compression, 4, 0, 0, 1, 0, 0, 0});
        };
        VERIFY_FAILS(open("a.bmp", bmp(8, 1)), "a.bmp: this is a BMP with run-length (RLE) compression");
        VERIFY_FAILS(open("a.bmp", bmp(4, 2)), "(RLE)");
        QCOMPARE(open("a (1x1).bmp", bmp(8, 0)).pictures().size(), 1U);
        VERIFY_FAILS(open("a.png", "RIFF1234WEBPVP8L"), "the WebP image is damaged");
    }
};

FLIPSHEET_SUITE(ImagesTest)
#include "images_test.moc"
