// The flags that change what was opened: layers and Steady.
#include "core/clips/steady.hpp"
#include "kit/ase_file.hpp"
#include "kit/image_files.hpp"
#include "kit/support.hpp"

namespace test {

class LayersSteadyTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;

    /// Where each step's white pixel is drawn from the pivot.
    static QString eyes(const core::Project& project, std::size_t clip) {
        const core::Compiled compiled = core::compile_project(project);
        QStringList places;
        for (const flipsheet::Step& step : compiled.data.clips[clip].steps) {
            const QString art = letters(compiled.pictures[step.frame]).remove('/');
            const int width = compiled.pictures[step.frame].size.w;
            const flipsheet::Vec2 at = flipsheet::Vec2{art.indexOf('w') % width, art.indexOf('w') / width} -
                                       compiled.data.frames[step.frame].pivot + step.offset;
            places << QString{"%1,%2"}.arg(at.x).arg(at.y);
        }
        return places.join(' ');
    }
    fs::path write_punch() {
        write_file(*folder_ / "art/punch_1.png", png_of("rwr/rgr/bgb/k.k"));
        write_file(*folder_ / "art/punch_2.png", png_of("rwr..../rgrrrrr/bgb..../k.k...."));
        return write_file(*folder_ / "art/punch_3.png", png_of("..rwr/rrrgr/..bgb/..k.k")).parent_path();
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void layers_are_switched_by_name_or_path_and_an_unknown_one_lists_them() {
        AseFile ase{{3, 1}};
        ase.layer("Body", {.group = true})
            .layer("Arm", {.level = 1})
            .layer("Hat", {.level = 1, .visible = false})
            .layer("Sky", {});
        ase.cel(1, "r").cel(2, "g", 1).cel(3, "b", 2);
        write_file(*folder_ / "a.aseprite", ase.bytes());
        const auto with = [&](const QString& flags) {
            return run("flipsheet", ("export a.aseprite -o out/a.json " + flags).split(' '), folder_->path());
        };
        QCOMPARE(with("--hide-layer Arm --show-layer Body/Hat --hide-layer Sky --strict").status, 0);
        QCOMPARE(Opened{*folder_ / "out/a.json"}.art(), ".g.");
        VERIFY_HAS(with("--hide-layer Body --show-layer Hat").err, "stays hidden with its group");
        const Outcome unknown = with("--hide-layer Leg");
        QCOMPARE(unknown.status, 1);
        VERIFY_HAS(unknown.err, "Body/Hat");
    }

    void steady_keeps_the_body_of_trimmed_frames_still() {
        QCOMPARE(eyes(Opened{write_punch()}.project, 0), "0,-4 -2,-4 1,-4");
        QCOMPARE(run("flipsheet", {"export", "art", "--steady", "-o", "out/a.json"}, folder_->path()).status, 0);
        QCOMPARE(eyes(Opened{*folder_ / "out/a.json"}.project, 0), "0,-4 0,-4 0,-4");
    }

    void steady_lines_up_the_cells_of_a_grid_both_ways() {
        const std::string sheet = png_of("......rwr./rwr...rgr./rgr...bgb./bgb...k.k./k.k.......");
        core::Project project = Opened{write_file(*folder_ / "a.png", sheet), {.cell = flipsheet::Size{5, 5}}}.project;
        QCOMPARE(core::steady_clips(project, {"row0"}), 1U);
        QCOMPARE(eyes(project, 0), "-1,-4 -1,-4");
    }

    void steady_leaves_planted_feet_on_the_ground_when_a_body_bobs() {
        write_file(*folder_ / "art/idle_1.png", png_of("rwr/grg/bgb/rbr/k.k"));
        write_file(*folder_ / "art/idle_2.png", png_of("rwr/grg/bgb/rbr/k.k/k.k"));
        core::Project project = Opened{*folder_ / "art"}.project;
        QCOMPARE(core::steady_clips(project, {"idle"}), 0U);
    }

    void a_frame_that_clips_share_is_right_in_each_and_a_second_run_moves_nothing() {
        core::Project project = Opened{write_punch()}.project;
        const auto& frames = project.sources[0]->frames;
        core::make_clip(project, "back", {frames[1].id, frames[0].id, frames[1].id});
        QCOMPARE(core::steady_clips(project, {"punch"}), 2U);
        QCOMPARE(eyes(project, 1), "-2,-4 0,-4 -2,-4");
        QCOMPARE(core::steady_clips(project, {"punch", "back"}), 1U);
        QCOMPARE(eyes(project, 0), "0,-4 0,-4 0,-4");
        QCOMPARE(eyes(project, 1), "-2,-4 -2,-4 -2,-4");
    }
};

FLIPSHEET_SUITE(LayersSteadyTest)

}  // namespace test

#include "layers_steady_test.moc"
