// The formats that we write, and `render`.
#include "core/export/export.hpp"

#include "core/clips/clip_spec.hpp"
#include "core/export/render.hpp"
#include "core/image/png.hpp"
#include "core/timing/report.hpp"
#include "editor/formats/kit/support.hpp"

#include <flipsheet/player.hpp>

#include <random>

using namespace test;

class ExportTest : public QObject {
    Q_OBJECT

    /// Eight frames of random sizes, colours, margins and pivots, the last one blank.
    core::Project random_project(unsigned seed) const {
        std::mt19937 random{seed};
        const auto below = [&](int most) { return static_cast<int>(random() % static_cast<unsigned>(most)); };
        for (int i = 0; i < 8; ++i) {
            core::Image image{flipsheet::Size{6 + below(20), 6 + below(20)}};
            for (int y = below(3), bottom = image.height() - below(3), left = below(3); i < 7 && y < bottom; ++y)
                for (int x = left; x < image.width() - 2; ++x) image.row(y)[x] = random() | 1U << 24;
            write_file(folder_ / ("art/f" + std::to_string(i) + ".png"), core::encode_png(image));
        }
        core::Project project = Opened{folder_ / "art"}.project;
        for (core::SourceFrame& frame : project.sources[0].edit().frames) frame.pivot = {below(30) - 5, below(30) - 5};
        project.clips.clear();
        for (const char* spec : {"run=0-3@12fps", "hit=4,7,5@80ms:pingpong:once", "back=2-0@13fps:reverse", "one=1"})
            core::add_clip(project, core::parse_clip_spec(spec));
        core::edit_clip(project, "back").steps[1] = {{flipsheet::parse_hold("x3"), {2, -1}}, "art:f1.png"};
        core::rename_clip(project, "one", "<b>\"é\" & \\");
        core::mirror_clip(project, "run");
        return project;
    }

    /// The frames `rg`, `b.` and `ww`, in one clip.
    core::Project tiny_project(const std::string& spec) const {
        core::Project project =
            Opened{write_file(folder_ / "tiny (2x1).png", core::encode_png(drawing("rgb.ww")))}.project;
        project.clips.clear();
        core::add_clip(project, core::parse_clip_spec(spec));
        return project;
    }

    fs::path exported(core::Project project, const std::string& format, const std::string& name = "out") {
        project.output.format = format;
        project.output.path.clear();
        project.output.path = core::output_path(project, folder_ / (name + ".flipsheet"));
        for (const char* extension : {".json", ".xml", ".atlas", ".tres"})
            if (project.output.path.extension() != extension) fs::remove(folder_ / (name + extension));
        core::export_project(project, {}, notes_ = {});
        return project.output.path;
    }

    QString text_of(const core::Project& project, const std::string& format) {
        return QString::fromStdString(read_file(exported(project, format)));
    }

    Opened gif_of(const core::Project& project, int scale = 1) {
        return Opened{write_file(folder_ / "a.gif", core::render_gif(project, "a", scale, notes_ = {}))};
    }

    /// From the pivot.
    static flipsheet::Vec2 corner_of_art(const core::Compiled& compiled, const flipsheet::Step& step) {
        const flipsheet::Rect art = compiled.pictures[step.frame].art;
        return flipsheet::Vec2{art.x, art.y} - compiled.data.frames[step.frame].pivot + step.offset;
    }

    Scratch folder_;
    core::Notes notes_;

private Q_SLOTS:
    void each_atlas_format_survives_the_round_trip_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"json", "json-array", "libgdx", "sparrow"}) QTest::newRow(format) << format;
    }

    /// Whatever shows at a moment has the same pixels in the same place.
    void each_atlas_format_survives_the_round_trip() {
        QFETCH(QString, format);
        bool rotated = false;
        for (unsigned seed = 0; seed < 8; ++seed) {
            core::Project project = random_project(seed);
            project.output.packing = {
                .trim = seed != 2, .rotate = seed % 2 == 1, .max_size = seed > 4 && format != "sparrow" ? 40 : 4096};
            const core::Compiled before = core::compile_project(project);
            const fs::path path = exported(project, format.toStdString());
            rotated =
                rotated || QString::fromStdString(read_file(path)).contains(QRegularExpression{"rotated?\\W+true"});
            Opened opened{path};
            // Sparrow has no times or looping, so the game gives them.
            for (const flipsheet::Clip& clip : before.data.clips) {
                if (format != "sparrow") break;
                core::ProjectClip& read = core::edit_clip(opened.project, clip.name);
                read.frame_time = clip.frame_time;
                read.repeat = std::min(clip.repeat, 1);
            }
            const core::Compiled after = core::compile_project(opened.project);
            for (const flipsheet::Clip& clip : before.data.clips) {
                std::array players{flipsheet::Player{flipsheet::Atlas{before.data}, clip.name},
                                   flipsheet::Player{flipsheet::Atlas{after.data}, clip.name}};
                for (int i = 0; i < 30; ++i) {
                    for (auto& player : players) player.advance(std::chrono::microseconds{37'137});
                    const flipsheet::Step& a = players[0].step_data();
                    const flipsheet::Step& b = players[1].step_data();
                    QVERIFY(core::same_art(before.pictures[a.frame], after.pictures[b.frame]));
                    QVERIFY(before.pictures[a.frame].blank() || corner_of_art(before, a) == corner_of_art(after, b));
                    // The other formats put a clip's frames on one canvas.
                    if (!format.startsWith("json")) continue;
                    QVERIFY(same_pixels(core::render(before.pictures[a.frame]), core::render(after.pictures[b.frame])));
                    QVERIFY(before.data.frames[a.frame].pivot - a.offset ==
                            after.data.frames[b.frame].pivot - b.offset);
                }
            }
            const auto is_unused_frame = [&](const core::Picture& picture) {
                return same_pixels(core::render(picture), core::render(before.pictures[6]));
            };
            QVERIFY(std::any_of(after.pictures.begin(), after.pictures.end(), is_unused_frame));
        }
        QVERIFY(rotated);
    }

    void a_clips_frames_share_one_canvas_and_one_pivot_in_sparrow_and_libgdx() {
        core::Project project = tiny_project("a=0,1");
        core::edit_clip(project, "a").steps[1].offset = {2, -1};
        core::edit_clip(project, "a").steps.push_back({});
        project.output.packing.used_only = true;
        for (const char* format : {"sparrow", "libgdx"}) {
            const Opened opened{exported(project, format)};
            QCOMPARE(opened.art(), "..../rg.. ..b./.... ..../....");
            QCOMPARE(pivots_text(opened.data()) + Opened::joined(notes_.warnings), "1,2*3");
        }
        core::add_clip(project, core::parse_clip_spec("b=2"));
        core::edit_clip(project, "a").steps[1].offset = {2.25, -1};
        exported(project, "sparrow");
        VERIFY_HAS(Opened::joined(notes_.warnings), "moved to whole pixels");
        VERIFY_HAS(Opened::joined(notes_.remarks),
                   "HaxeFlixel ignores pivots: set the sprite's offset when a clip starts, for a 1,2 and b 1,1");
    }

    void godots_canvas_is_symmetric_about_the_pivot_so_that_a_flip_turns_on_it() {
        core::Project project = tiny_project("a=0");
        project.sources[0].edit().frames[0].pivot = {-3, 1};
        project.output.packing.used_only = true;
        const QString text = text_of(project, "godot4");
        VERIFY_HAS(text, "margin = Rect2(8, 0, 8, 1)");
        VERIFY_HAS(text, "offset = Vector2(-5, -1)");
    }

    void our_own_atlas_is_exported_again_byte_for_byte() {
        core::Project project = random_project(1);
        project.output.packing = {.padding = 2, .rotate = true, .max_size = 48};
        core::ProjectClip& hit = core::edit_clip(project, "hit");
        hit.steps[0].events = {{"sound", "a\n\"b\""}};
        hit.steps[1].boxes = {{"blade", {1.5, -2, 3, 4}}};
        hit.steps[2].points = {{"tip", {0.25, 7}}};
        hit.steps.push_back({});
        hit.then = "run";
        core::edit_clip(project, "run").loop_from = 1;
        const fs::path first = exported(project, "json", "first/hero");
        QCOMPARE(QString::fromStdString(read_file(exported(Opened{first}.project, "json", "second/hero"))),
                 QString::fromStdString(read_file(first)));
    }

    void godot_4_gets_exact_holds_and_frames_aligned_on_their_pivots() {
        core::Project project = tiny_project("a=0,1@12fps:once");
        core::edit_clip(project, "a").steps[1].hold = flipsheet::parse_hold("125ms");
        core::edit_clip(project, "a").steps[1].offset = {1, -2};
        core::rename_clip(project, "a", "say \"é\\\"");
        project.output.packing.used_only = true;
        QCOMPARE(text_of(project, "godot4")
                     .replace(QRegularExpression{"region = Rect2\\(\\d+, \\d+"}, "region = Rect2(x, y"),
                 QString::fromStdString(read_file(in_repository("tests/editor/formats/godot4.tres"))));
    }

    void godot_3_gets_holds_as_repeated_frames_or_a_warning() {
        core::Project project = tiny_project("a=0,1@100ms");
        core::edit_clip(project, "a").steps[1].hold = flipsheet::parse_hold("150ms");
        const QString text = text_of(project, "godot3").remove("SubResource");
        VERIFY_HAS(
            text,
            "\"frames\": [( 1 ), ( 1 ), ( 2 ), ( 2 ), ( 2 )],\n\"loop\": true,\n\"name\": \"a\",\n\"speed\": 20.0");
        QVERIFY(notes_.warnings.empty());
        core::edit_clip(project, "a").steps[1].hold = flipsheet::parse_hold("101ms");
        exported(project, "godot3");
        VERIFY_HAS(Opened::joined(notes_.warnings), "holds are rounded");
    }

    void export_says_what_a_format_cannot_hold() {
        core::Project project = tiny_project("a=0,1");
        core::edit_clip(project, "a").steps[0].events = {{"step", ""}};
        core::edit_clip(project, "a").loop_from = 1;
        for (const char* format : {"godot4", "godot3", "libgdx", "sparrow"}) {
            exported(project, format);
            VERIFY_HAS(Opened::joined(notes_.warnings), "cannot hold events or loop-from");
        }
        VERIFY_HAS(Opened::joined(notes_.remarks), "play a at 10 fps");
        core::add_clip(project, core::parse_clip_spec("a_fast=2"));
        exported(project, "sparrow");
        VERIFY_HAS(Opened::joined(notes_.warnings), "other frames start with \"a_\" too");
        core::rename_clip(project, "a", "a:\1b");
        VERIFY_FAILS(exported(project, "libgdx", "refused/a"), "cannot hold the name");
        VERIFY_FAILS(exported(project, "sparrow", "refused/a"), "control character");
        project.output.packing.max_size = 4;
        VERIFY_FAILS(exported(project, "sparrow", "refused/a"), "holds one page");
        QVERIFY(!fs::exists(folder_ / "refused"));
    }

    void a_gif_has_the_clips_pictures_order_and_total_time() {
        const Opened looped = gif_of(tiny_project("a=0-2@12fps:pingpong"), 2);
        QCOMPARE(looped.clips(), "a forward x0: 0@80 1@90 2@80 3@80");
        QCOMPARE(letters(looped.pictures()[0]) + " " + letters(looped.pictures()[3]), "rrgg/rrgg bb../bb..");
        QVERIFY(notes_.warnings.empty());
        QCOMPARE(gif_of(tiny_project("a=0,1@50ms:x2")).clips(), "a forward x1: 0@50 1@50 2@50 3@50");
        QCOMPARE(gif_of(tiny_project("a=0@700000ms")).clips(), "a forward x0: 0@600000 1@100000");
    }

    void a_fast_clip_drops_steps_so_that_viewers_keep_its_time() {
        const flipsheet::Clip clip = gif_of(tiny_project("a=0-2@60fps:x20")).data().clips[0];
        QCOMPARE(core::milliseconds(core::first_cycle(clip).back().end), 1000);
        VERIFY_HAS(Opened::joined(notes_.warnings), "at most 50 frames a second");
    }

    void a_gif_of_many_colours_stays_close_and_says_so() {
        core::Image image{flipsheet::Size{64, 64}};
        for (unsigned i = 0; i < 64 * 64; ++i) image.pixels()[i] = core::rgba(i % 64 * 4, i / 64 * 4, 90, 200);
        core::Project project = Opened{write_file(folder_ / "ramp (64x64).png", core::encode_png(image))}.project;
        core::add_clip(project, core::parse_clip_spec("a=0"));
        const core::Image shown = core::render(gif_of(project).pictures()[0]);
        for (unsigned i = 0; i < 64 * 64; ++i) QVERIFY(core::near_colour(shown.pixels()[i], image.pixels()[i], 16));
        VERIFY_HAS(Opened::joined(notes_.warnings), "partial transparency");
        VERIFY_HAS(Opened::joined(notes_.warnings), "256 colours");
    }

    void a_strip_aligns_steps_on_their_pivots() {
        core::Project project = tiny_project("a=0,1:reverse");
        core::edit_clip(project, "a").steps[1].offset = {1, 1};
        QCOMPARE(letters(core::whole_picture(core::decode_art(core::render_strip(project, "a", 1, notes_)))),
                 "...rg./.b....");
    }

    void the_render_command_writes_either_kind_and_never_a_source() {
        tiny_project("a=0");
        const auto render = [&](const char* clip, const char* output, const char* scale) {
            return run("flipsheet", {"render", "tiny (2x1).png", "--clip", clip, "-o", output, "--scale", scale},
                       folder_.path())
                .status;
        };
        QCOMPARE(render("row0", "made/a.PNG", "3"), 0);
        QVERIFY(core::load_image(folder_ / "made/a.PNG").size() == (flipsheet::Size{18, 3}));
        QCOMPARE(render("row0", "made/a.gif", "1"), 0);
        QCOMPARE(Opened{folder_ / "made/a.gif"}.clips(), "a forward x0: 0@100 1@100 2@100");
        QCOMPARE(render("row0", "tiny (2x1).png", "2"), 1);
        QCOMPARE(render("nope", "b.gif", "1"), 1);
        QCOMPARE(render("row0", "b.gif", "1.5"), 2);
        QCOMPARE(render("row0", "b.webp", "1"), 2);
    }
};

FLIPSHEET_SUITE(ExportTest)
#include "export_test.moc"
