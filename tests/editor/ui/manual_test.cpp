// Follows docs/artists-guide.md. With FLIPSHEET_SCREENSHOTS set to a folder, it also makes the manual's pictures.
#include "core/formats/gif_write.hpp"
#include "driver.hpp"
#include "ui/actors/actors_view.hpp"
#include "ui/look/paint.hpp"

namespace test {
namespace {

fs::path picture_path(const std::string& name) {
    return ui::path_of(qEnvironmentVariable("FLIPSHEET_SCREENSHOTS")) / name;
}

core::Image window_image(Editor& editor) {
    const QImage grabbed = editor.window.grab().toImage().convertToFormat(QImage::Format_RGBA8888);
    core::Image image{flipsheet::Size{grabbed.width(), grabbed.height()}};
    std::memcpy(image.row(0), grabbed.constBits(), image.pixels().size_bytes());
    return image;
}

void screenshot(Editor& editor, const std::string& name) {
    if (!qEnvironmentVariableIsSet("FLIPSHEET_SCREENSHOTS")) return;
    editor.session().notify({});  // It may name a scratch folder.
    QTest::qWait(400);
    editor.settle();
    write_image(picture_path(name), window_image(editor));
}

core::Image fox_sheet() { return core::load_image(in_repository("samples/art/fox.png")); }

}  // namespace

class ManualTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_start_screen_offers_the_sample() {
        Editor editor;
        editor.click("open_sample");
        QCOMPARE(editor.session().document().title(), "fox.flipsheet");
        editor.menu("close");
        editor.menu("sample");
        QVERIFY(editor.session().transport().playing());
        QVERIFY(editor.session().document().path().empty());
        editor.click(editor.on_row(1));
        QCOMPARE(editor.session().selection().clip, "walk");
        if (!qEnvironmentVariableIsSet("FLIPSHEET_SCREENSHOTS")) return;
        editor.window.resize(1280, 800);
        editor.click("rate2");
        editor.menu("show_boxes");
        QTest::qWait(500);
        core::GifWriter gif{{1280, 800}, true};
        for (int step = 0; step < 8; ++step) {
            editor.session().scrub(std::chrono::milliseconds{step * 1000 / 12 + 20});
            editor.settle();
            core::Image image = window_image(editor);
            gif.add(image, step % 3 == 1 ? 9 : 8);
        }
        core::Notes ignored;
        write_file(picture_path("editor.gif"), gif.finish(ignored));
    }

    void a_character_from_one_sheet() {
        Editor editor;
        editor.window.resize(1280, 800);
        editor.drop(write_image(editor.folder / "fox.png", fox_sheet()));
        QCOMPARE(editor.project().sources[0]->slicing.grid.cell, (flipsheet::Size{64, 48}));
        screenshot(editor, "dropped.png");
        editor.key("F2");
        editor.enter("idle");
        editor.click(editor.on_cell(32));
        editor.click(editor.on_cell(37), Qt::ShiftModifier);
        editor.key("F2");
        editor.enter("attack");
        editor.key("P");
        editor.enter("15 fps");
        editor.click("repeat1");
        editor.choose("then", 1);
        editor.click(editor.on_card(2));
        editor.key("B");
        editor.drag(editor.on_step(44, 13), editor.on_step(62, 46));
        editor.enter("hit");
        editor.key("E");
        editor.enter("swing");
        editor.key("F3");
        editor.on("box_name");
        screenshot(editor, "hit-box.png");
        editor.key("Ctrl+E");
        const auto atlas = flipsheet::Atlas::load(editor.folder / "fox.json");
        const flipsheet::Clip& attack = *atlas.find_clip("attack");
        QCOMPARE(attack.then, "idle");
        QCOMPARE(attack.steps.at(2).boxes, (std::vector<flipsheet::Box>{{"hit", {44, 13, 18, 33}}}));
        QCOMPARE(attack.steps[2].events.at(0).name, "swing");

        editor.key("F3");
        editor.click(editor.on_card(0));
        for (const char* key : {"Ctrl+A", "Shift+B", "Ctrl+A"}) editor.key(key);
        editor.enter("hurt");
        for (const char* key : {"F6", "End", "Ctrl+Left", "G"}) editor.key(key);
        editor.enter("cancel");
        for (const char* key : {"F6", "Escape", "Down", "]"}) editor.key(key);
        QCOMPARE(editor.clip().steps[3].boxes.size(), 2U);
        screenshot(editor, "lanes.png");
    }

    void a_blow_on_the_stage() {
        Editor editor;
        editor.window.resize(1280, 800);
        editor.click("open_sample");
        editor.click(editor.on_row(6));
        editor.key("Ctrl+5");
        editor.click("add_actor");
        editor.session().scrub(std::chrono::milliseconds{134});
        screenshot(editor, "stage.png");
        QCOMPARE(editor.clip().name, "attack");
        const auto& actors = editor.find<ui::ActorsView>("actors").cast().show()->actors();
        QCOMPARE(actors.size(), 2U);
        QVERIFY(actors[1].name == "idle" && actors[1].flip);
    }

    void a_folder_of_strips() {
        Editor editor;
        editor.window.resize(1280, 800);
        for (const auto& [name, row, count] :
             {std::tuple{"Idle", 0, 8}, {"Walk", 1, 8}, {"Run", 2, 8}, {"Attack", 4, 6}})
            write_image(editor.folder / ("fox/" + std::string(name) + " (64x48).png"),
                        core::turned(fox_sheet(), {0, row * 48, count * 64, 48}, 0));
        editor.drop(editor.folder / "fox");
        editor.click(editor.on_row(3));
        editor.click(editor.on_row(0), Qt::ShiftModifier);
        editor.key("P");
        editor.enter("20 fps");
        editor.click(editor.on_row(2));
        editor.click("rate2");
        editor.menu("row_15");
        editor.key("C");
        editor.key("Ctrl+3");
        editor.session().scrub(std::chrono::milliseconds{255});
        screenshot(editor, "strips.png");
        editor.key("Ctrl+E");
        const auto atlas = flipsheet::Atlas::load(editor.folder / "fox.json");
        QCOMPARE(atlas.clips().size(), 4U);
        for (const flipsheet::Clip& clip : atlas.clips()) QCOMPARE(to_string(clip.frame_time), "20fps");
    }

    void an_irregular_sheet() {
        const core::ImagePtr fox = core::share(fox_sheet());
        core::Image sheet{flipsheet::Size{370, 150}};
        int y = 2;
        for (const auto& [row, count] : {std::pair{2, 6}, {4, 6}, {3, 5}}) {
            for (int i = 0, x = 3 + 5 * row; i < count; ++i) {
                const flipsheet::Rect art = core::art_bounds(*fox, {i * 64, row * 48, 64, 48});
                core::copy_pixels(*fox, art, sheet, x, y + 44 - art.h);
                x += art.w + 3 + (i * 7 + row) % 9;
            }
            y += 44 + 3 * row % 7;
        }
        Editor editor;
        editor.window.resize(1280, 800);
        editor.menu("light");
        editor.drop(write_image(editor.folder / "ripped.png", sheet));
        QCOMPARE(editor.project().sources[0]->slicing.kind, core::Slicing::Kind::islands);
        editor.click("close_guesses");
        editor.key("Home");
        editor.key("R");
        editor.click(editor.on_cell(8));
        screenshot(editor, "irregular.png");
        editor.menu("light");
        QCOMPARE(editor.clip_names(), (QStringList{"row0", "row1", "row2"}));
        QCOMPARE(editor.clip().steps.size(), 6U);
    }
};

}  // namespace test

using test::ManualTest;
FLIPSHEET_SUITE(ManualTest)
#include "manual_test.moc"
