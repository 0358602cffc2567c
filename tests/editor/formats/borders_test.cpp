// Nine-slice borders, from other tools' files through a project and out again.
#include "core/clips/clip_edits.hpp"
#include "core/edits/frame_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "core/export/export.hpp"
#include "core/image/png.hpp"
#include "core/project/project_file.hpp"
#include "kit/ase_file.hpp"
#include "kit/support.hpp"

using namespace test;
using flipsheet::Borders;

class BordersTest : public QObject {
    Q_OBJECT

    static constexpr Borders sides{1, 2, 3, 1};
    static constexpr std::string_view panel = "....../.rrrr./.rggr./.rggr./.rrrr.";

    std::optional<Scratch> folder_;

    fs::path write_panel(const std::string& name, std::string_view rows = panel) {
        return write_file(*folder_ / name, core::encode_png(drawing(rows)));
    }
    core::Project with_borders() {
        core::Project project = Opened{write_panel("panel.png"), {.shape = flipsheet::Size{1, 1}}}.project;
        core::set_borders(project, {"panel:0"}, sides);
        return project;
    }
    /// Returns the warnings.
    QString export_as(core::Project project, const std::string& format, const std::string& name) {
        project.output = {*folder_ / name, format};
        core::Notes notes;
        core::export_project(project, {}, notes);
        return Opened::joined(notes.warnings);
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void they_are_read_from_aseprite_libgdx_and_texturepacker() {
        write_panel("page.png", "rrrr/rggr/rggr/rrrr");
        AseFile ase{{6, 5}};
        ase.layer("art", {}).cel(0, panel);
        ase.chunk(0x2022, le(4, {1, 1, 0}) + le(2, {1}) + "s" + le(4, {0, 1, 1, 4, 4, 0, 1, 2, 2}));
        for (const fs::path& file :
             {write_file(*folder_ / "a.aseprite", ase.bytes()),
              write_file(*folder_ / "a.atlas",
                         "page.png\nsize:4,4\npanel\nbounds:0,0,4,4\noffsets:1,0,6,5\nsplit:0,2,1,1\n"),
              write_file(*folder_ / "a.json", R"({"meta": {"image": "page.png"}, "frames": {"panel": {"trimmed": true,
                  "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "spriteSourceSize": {"x": 1, "y": 1, "w": 4, "h": 4},
                  "sourceSize": {"w": 6, "h": 5}, "scale9Borders": {"x": 1, "y": 2, "w": 2, "h": 2}}}})")}) {
            const Opened opened{file};
            QCOMPARE(opened.warnings(), "");
            QVERIFY2(opened.data().frames.at(0).borders == sides, qPrintable(qt(file)));
            // They can be read again from the art, so they need no new version.
            const std::string text = core::project_text(opened.project, *folder_ / "a.flipsheet");
            VERIFY_HAS(QString::fromStdString(text), "\"version\": 1");
            QVERIFY(Opened{write_file(*folder_ / "a.flipsheet", text)}.data().frames.at(0).borders == sides);
        }
    }

    void they_are_exported_whole_where_the_format_has_them_and_else_with_a_warning() {
        for (const auto& [format, name] :
             {std::pair{"json", "a.json"}, {"json-array", "b.json"}, {"libgdx", "c.atlas"}}) {
            QCOMPARE(export_as(with_borders(), format, name), "");
            const Opened again{*folder_ / name};
            QVERIFY2(again.data().frames.at(0).borders == sides, format);
            QCOMPARE(letters(again.pictures().at(0)), QString::fromUtf8(panel));
        }
        const flipsheet::Frame frame = flipsheet::Atlas::load(*folder_ / "a.json").frames().at(0);
        QVERIFY(frame.borders == sides && frame.rect.w == 6 && frame.rect.h == 5);
        VERIFY_HAS(QString::fromStdString(read_file(*folder_ / "a.json")),
                   R"("scale9Borders": {"x": 1, "y": 2, "w": 2, "h": 2})");
        VERIFY_HAS(export_as(with_borders(), "sparrow", "d.xml"), "cannot hold nine-slice borders");
        VERIFY_HAS(export_as(with_borders(), "godot4", "e.tres"), "cannot hold nine-slice borders");
    }

    void the_artists_own_are_saved_in_version_2_and_mirror_and_scale_with_the_art() {
        core::Project project = with_borders();
        core::mirror_clip(project, project.clips[0]->name);
        core::save_project(project, *folder_ / "a.flipsheet");
        VERIFY_HAS(QString::fromStdString(read_file(*folder_ / "a.flipsheet")), "\"version\": 2");
        const auto frames = Opened{*folder_ / "a.flipsheet"}.data().frames;
        QVERIFY((frames.at(0).borders == sides && frames.at(1).borders == Borders{3, 2, 1, 1}));

        write_panel("panel.png",
                    "............/............/..rrrrrrrr../..rrrrrrrr../..rrggggrr../"
                    "..rrggggrr../..rrggggrr../..rrggggrr../..rrrrrrrr../..rrrrrrrr..");
        core::reload_source(project, "panel");
        core::reslice(project, "panel", project.sources[0]->offer.value_or(core::Slicing{}));
        QVERIFY((project.sources[0]->frames.at(0).borders == Borders{2, 4, 6, 2}));

        core::set_borders(project, {"panel:0"}, Borders{});
        VERIFY_HAS(QString::fromStdString(core::project_text(project, *folder_ / "a.flipsheet")), "\"version\": 1");
    }

    void those_that_do_not_fit_are_refused() {
        core::Project project = with_borders();
        VERIFY_FAILS(core::set_borders(project, {"panel:0"}, Borders{4, 0, 3, 0}), "do not fit");
        project.sources[0].edit().frames[0].borders = Borders{4, 0, 3, 0};
        VERIFY_FAILS(export_as(project, "json", "a.json"), "do not fit");
    }
};

FLIPSHEET_SUITE(BordersTest)
#include "borders_test.moc"
