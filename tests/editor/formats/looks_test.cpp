// Slots and looks, with art that is written a letter to a pixel.
#include "core/edits/looks.hpp"

#include "core/clips/clip_spec.hpp"
#include "core/compile/dress.hpp"
#include "core/edits/source_edits.hpp"
#include "core/export/export.hpp"
#include "core/project/project_file.hpp"
#include "kit/ase_file.hpp"
#include "kit/image_files.hpp"
#include "kit/support.hpp"

namespace test {

class LooksTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;
    core::Project project_;
    core::Notes notes_;

    fs::path draw(const std::string& file, std::string_view rows) { return write_file(*folder_ / file, png_of(rows)); }
    std::string add(const std::string& slot, const std::string& file, std::string_view rows) {
        return core::add_look(project_, slot, draw(file, rows), notes_ = {});
    }
    QString warnings() const { return Opened::joined(notes_.warnings); }
    void reopen() {
        core::save_project(project_, *folder_ / "hero.flipsheet");
        Opened opened{*folder_ / "hero.flipsheet"};
        project_ = opened.project;
        notes_ = opened.findings.notes;
    }

    /// Each step of a clip, flattened.
    static QString worn(const core::Project& project, const std::string& clip, const core::Wearing& wearing) {
        const core::Compiled flat = core::compile_project(core::wearing_only(project, wearing));
        QStringList steps;
        for (const flipsheet::Clip& one : flat.data.clips)
            for (const flipsheet::Step& step : one.steps)
                if (one.name == clip) steps += letters(flat.pictures[step.frame]);
        return steps.join(' ');
    }
    QString worn(const std::string& clip, const core::Wearing& wearing) const { return worn(project_, clip, wearing); }

private Q_SLOTS:
    /// Cells of 2x2: row0 has three frames, and row1 two.
    void init() {
        folder_.emplace();
        project_ =
            Opened{draw("body/hero.png", "r.rr.r/rrr.rr/g..g../gggg.."), {.cell = flipsheet::Size{2, 2}}}.project;
    }

    void looks_are_drawn_in_their_slots_order_and_a_step_can_put_one_behind() {
        QCOMPARE(add("hair", "blue.png", "bbbbbb/....../bbbb../......"), "blue");
        add("hat", "white.png", "w.w.w./....../....../......");
        const core::Wearing both{{"hair", "blue"}, {"hat", "white"}};
        QCOMPARE(worn("row0", both), "wb/rr wb/r. wb/rr");
        QCOMPARE(worn("row1", {{"hat", "white"}}), "g./gg .g/gg");
        core::edit_clip(project_, "row0").steps[2].behind.push_back({"hair"});
        core::set_drawing_order(project_, {"hat", "", "hair"});
        core::rename_slot(project_, "hair", "wig");
        reopen();
        QCOMPARE(worn("row0", {{"wig", "blue"}, {"hat", "white"}}), "bb/rr bb/r. br/rr");
        QCOMPARE(core::drawing_order(project_), (core::Names{"hat", "", "wig"}));
        core::remove_look(project_, "wig", "blue");
        QVERIFY(project_.clips[0]->steps[2].behind.empty());
    }

    void larger_cells_go_with_the_row_of_their_length_and_marks_stay_on_the_art() {
        core::edit_clip(project_, "row1").steps[0].boxes.push_back({"hurt", {0, 1, 2, 1}});
        core::mirror_clip(project_, "row1");
        add("weapon", "sword.png", "w......./......../...w..../.......w");
        QCOMPARE(warnings(), "");
        reopen();
        const core::Wearing armed{{"weapon", "sword"}};
        QCOMPARE(worn("row1", armed), "w.../.g../.ggw/.... ..../..g./.gg./...w");
        QCOMPARE(worn("row1_mirrored", armed), "...w/..g./wgg./.... ..../.g../.gg./w...");
        QCOMPARE(worn("row0", armed), "r./rr rr/r. .r/rr");
        const flipsheet::AtlasData flat = core::compile_project(core::wearing_only(project_, armed)).data;
        const flipsheet::Step& first = flat.clips[1].steps[0];
        QVERIFY((first.boxes[0].rect == flipsheet::RectF{1, 2, 2, 1}));
        QVERIFY((flat.frames[first.frame].pivot == flipsheet::Vec2{2, 3}));
    }

    void art_that_does_not_fit_names_a_clip_and_changes_nothing() {
        const core::Project before = project_;
        VERIFY_FAILS(add("hair", "narrow.png", "bbbb/bbbb/bbbb/bbbb"),
                     R"(clip "row0": it has nothing for step 3 of 3)");
        VERIFY_FAILS(add("hair", "tiny.png", "b"), "clip \"row0\"");
        VERIFY_FAILS(core::add_look(project_, "hair", write_file(*folder_ / "bad.png", "no"), notes_), "bad.png");
        VERIFY_FAILS(core::add_look(project_, "hair", *folder_ / "body/hero.png", notes_), "the body's own");
        QVERIFY(project_ == before);
        add("hair", "short.png", "bbbbbb/......");
        VERIFY_HAS(warnings(), "has nothing for \"row1\"");
    }

    void a_row_that_could_be_either_is_refused_until_its_name_says() {
        project_ = Opened{draw("two.png", "r.rr/rrr./g..g/gggg"), {.cell = flipsheet::Size{2, 2}}}.project;
        VERIFY_FAILS(add("fx", "glow.png", "bbbb/...."), R"(could go with clip "row0" or "row1")");
        add("fx", "glow_row1.png", "bbbb/....");
        QCOMPARE(worn("row1", {{"fx", "glow_row1"}}), "bb/gg bb/gg");
    }

    void art_outside_an_irregular_bodys_frames_is_warned_of() {
        project_ = Opened{draw("loose.png", "......../.rr..gg./.rr..gg./........"), {.islands = true}}.project;
        add("hat", "hat.png", ".ww..ww./.ww..ww./......../........");
        VERIFY_HAS(warnings(), "no frame of loose.png holds");
    }

    void a_folder_of_frames_wears_a_folder_by_name_or_in_order() {
        draw("run/run_1.png", "r./rr");
        project_ = Opened{draw("run/run_2.png", ".r/rr").parent_path()}.project;
        draw("cap/cap_1.png", "w./..");
        core::add_look(project_, "hat", draw("cap/cap_2.png", ".w/..").parent_path(), notes_);
        QCOMPARE(worn("run", {{"hat", "cap"}}), "w./rr .w/rr");
        VERIFY_FAILS(core::add_look(project_, "hat", draw("half/run_1.png", "b./..").parent_path(), notes_),
                     "clip \"run\": it has nothing for step 2");
    }

    void dropped_folders_become_slots_in_dressing_order_and_skins() {
        for (const char* file :
             {"weapon/axe.png", "hair/a.png", "hair/b.png", "legs/c.png", "cape/d.png", "body/orc.png"})
            draw(file, "bbbbbb/bbbbbb/bbbb../bbbb..");
        draw("hair/notes.png", "b");
        const core::Wearing wearing = core::add_dropped_looks(project_, {folder_->path()}, notes_ = {});
        QCOMPARE(core::drawing_order(project_), (core::Names{"cape", "", "legs", "hair", "weapon"}));
        QCOMPARE(wearing.at("hair"), "a");
        QCOMPARE(project_.skins.at(0).name, "orc");
        VERIFY_HAS(warnings(), "left out: notes.png does not fit");
    }

    void a_changed_look_is_read_again_and_a_missing_one_stops_the_export() {
        add("hair", "hair.png", "b...../....../....../......");
        QVERIFY(!core::load_looks(project_, notes_));
        draw("hair.png", "w...../....../....../......");
        QVERIFY(core::load_looks(project_, notes_));
        QCOMPARE(worn("row0", {{"hair", "hair"}}), "w./rr rr/r. .r/rr");
        fs::remove(*folder_ / "hair.png");
        reopen();
        VERIFY_HAS(warnings(), "hair.png");
        VERIFY_FAILS(core::compile_project(project_), R"(look "hair" of slot "hair")");
    }

    void a_look_that_stays_when_the_bodys_rows_move_is_refused_until_it_follows() {
        core::edit_clip(project_, "row0");
        add("hair", "hair.png", "bbbbbb/....../wwww../......");
        reopen();
        draw("body/hero.png", "g..g../gggg../r.rr.r/rrr.rr");
        reopen();
        VERIFY_FAILS(core::compile_project(project_), "hair.png has not changed");
        draw("hair.png", "wwww../....../bbbbbb/......");
        reopen();
        QCOMPARE(worn("row0", {{"hair", "hair"}}), "bb/rr bb/r. bb/rr");
    }

    void only_used_frames_keep_their_looks() {
        add("hair", "hair.png", "bbbbbb/....../wwww../......");
        core::delete_clips(project_, {"row0"});
        project_.output.packing.used_only = true;
        const core::Compiled packed = core::pack_cast({{{}, project_}}).compiled;
        QCOMPARE(packed.data.frames.size(), 4U);
        const auto layers = core::dressed_frames(packed.data.slots, packed.data.clips[0].steps[1]);
        QCOMPARE(letters(packed.pictures[layers.at(0)]) + ' ' + letters(packed.pictures[layers.at(1)]), ".g/gg ww/..");
    }

    void an_aseprite_files_layers_become_slots_and_follow_it() {
        const auto save = [&](std::string_view hat) {
            AseFile ase{{4, 1}};
            ase.layer("Cape", {}).layer("Body", {}).layer("Hats", {.group = true});
            ase.layer("Crown", {.level = 1, .visible = false}).layer("Cap", {.level = 1});
            ase.cel(0, "bb").cel(1, "rr", 1).cel(3, "w", 2).cel(4, hat, 2);
            return write_file(*folder_ / "a.aseprite", ase.bytes());
        };
        project_ = Opened{save("gg")}.project;
        const core::Wearing wearing = core::layers_to_slots(project_, "a", notes_ = {});
        QCOMPARE(warnings(), "");
        reopen();
        QCOMPARE(core::drawing_order(project_), (core::Names{"Cape", "", "Hats"}));
        QCOMPARE(core::first_looks(project_), wearing);
        QCOMPARE(worn("a", wearing) + ' ' + worn("a", {{"Hats", "Crown"}}), "brgg .rw.");
        save("kk");
        VERIFY_HAS(QString::fromStdString(core::reload_source(project_, "a").summary), "redrawn");
        QCOMPARE(worn("a", wearing), "brkk");
        VERIFY_FAILS(core::layers_to_slots(project_, "a", notes_), "no further layers");
        core::remove_source(project_, "a");
        QVERIFY(project_.slots.empty());
    }

    void a_blend_mode_that_slots_cannot_show_is_warned_of() {
        AseFile ase{{1, 1}};
        ase.layer("Body", {}).layer("Shade", {.blend = 1}).cel(0, "r").cel(1, "g");
        project_ = Opened{write_file(*folder_ / "a.aseprite", ase.bytes())}.project;
        core::layers_to_slots(project_, "a", notes_ = {});
        VERIFY_HAS(warnings(), "no blend modes");
    }
};

FLIPSHEET_SUITE(LooksTest)

}  // namespace test

#include "looks_test.moc"
