// Slots, looks and skins in the Wearing panel and the preview.
#include "../formats/kit/ase_file.hpp"
#include "core/edits/looks.hpp"
#include "core/project/sets.hpp"
#include "drawn_by_sdl.hpp"
#include "ui/clips/slot_list.hpp"
#include "wardrobe_kit.hpp"

#include <QMenu>

#include <set>

namespace test {

class WearingTest : public QObject {
    Q_OBJECT

    using Marks = std::set<int>;
    static constexpr flipsheet::Rect hair{3, 1, 10, 4};

    static void drop_on_panel(Editor& editor, const fs::path& path) { editor.drop(path, editor.on("slots")); }

    static QPoint on_slot(Editor& editor, int row, bool on_chooser = false) {
        editor.settle();
        auto& list = editor.find<ui::SlotList>("slots");
        const QPoint middle = list.chooser_rect(row).center();
        return list.viewport()->mapTo(&editor.window, on_chooser ? middle : QPoint{16, middle.y()});
    }

    static void choose_look(Editor& editor, int row, const QString& look) {
        editor.click(on_slot(editor, row, true));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        ++editor.actions;
        for (QAction* action : menu->actions())
            if (action->text() == look)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        editor.settle();
    }

    /// The body, two heads of hair and a sword with larger cells.
    static void dress_walker(Editor& editor) {
        open_walker(editor);
        write_image(editor.folder / "art/hair/black.png", walker_sheet(2, hair));
        write_image(editor.folder / "art/hair/red.png", walker_sheet(3, hair));
        write_image(editor.folder / "art/weapon/sword.png", walker_sheet(4, {20, 24, 17, 2}, 48));
        editor.key("W");
        drop_on_panel(editor, editor.folder / "art");
    }

    static void show_only_art(Editor& editor) {
        editor.session().change_view([](ui::ViewOptions& view) {
            view.pivot = false;
            view.backdrop = ui::Backdrop::colour;
        });
    }

    /// Without the compass.
    static QImage preview_picture(Editor& editor) {
        QWidget& preview = editor.find("preview");
        QImage picture{preview.size(), QImage::Format_RGB32};
        preview.render(&picture, {}, {}, QWidget::DrawWindowBackground);
        return picture;
    }

    /// Those of the sheets that can be seen in the preview.
    static Marks marks_shown(Editor& editor) {
        show_only_art(editor);
        const QImage picture = preview_picture(editor);
        Marks marks;
        for (int y = 0; y < picture.height(); y += 2)
            for (int x = 0; x < picture.width(); x += 2) marks.insert(qBlue(picture.pixel(x, y)));
        marks.erase(editor.session().view().colour.blue());
        return marks;
    }

    static QImage drawn_in_game(Editor& editor, const fs::path& atlas, const core::Wearing& wearing) {
        const auto& preview = editor.find<ui::Stage>("preview");
        const ui::ViewOptions& view = editor.session().view();
        return drawn_by_sdl(atlas, editor.session().selection().clip, editor.session().transport().player().time(),
                            preview.size(), preview.origin(),
                            {.flip_x = view.flip, .scale = static_cast<float>(preview.scale())}, view.colour, wearing);
    }

    static fs::path copy_of_corpus_layers(Editor& editor) {
        for (const auto& entry : fs::recursive_directory_iterator{in_corpus("layers")})
            if (entry.is_regular_file())
                write_file(editor.folder / "layers" / entry.path().lexically_relative(in_corpus("layers")),
                           read_file(entry.path()));
        return editor.folder / "layers";
    }

    static void verify_lpc_export(Editor& editor, const fs::path& path) {
        QVERIFY2(editor.actions <= 12, qPrintable(QString::number(editor.actions)));
        qInfo("%d actions", editor.actions);
        QCOMPARE(core::drawing_order(editor.project()), (core::Names{"", "legs", "torso", "hair", "weapon"}));
        QCOMPARE(editor.session().view().wearing.size(), 4U);
        QCOMPARE(editor.session().view().wearing.at("hair"), "brown");
        QCOMPARE(editor.find<ui::Stage>("preview").players().size(), 4U);
        const auto atlas = flipsheet::Atlas::load(path);
        QCOMPARE(atlas.slots().size(), 4U);
        flipsheet::Player hero{atlas, "walk"};
        for (const auto& [way, clip] : {std::pair{flipsheet::Vec2{0, -1}, "walk_up"},
                                        {{-1, 0}, "walk_left"},
                                        {{0, 1}, "walk_down"},
                                        {{1, 0}, "walk_right"}}) {
            hero.face(way);
            QCOMPARE(hero.clip(), clip);
        }
    }

private Q_SLOTS:
    void dropped_art_is_worn_at_once_and_chosen_by_mouse_or_key() {
        Editor editor;
        dress_walker(editor);
        QCOMPARE(rows_of(editor, "slots"), (QStringList{"weapon: sword", "hair: black", "body: $hero"}));
        QCOMPARE(marks_shown(editor), (Marks{1, 2, 4}));
        VERIFY_ONE_STEP(editor,
                        drop_on_panel(editor, write_image(editor.folder / "hair/grey.png", walker_sheet(5, hair))),
                        "Add looks");
        const int steps = editor.history().count();
        choose_look(editor, 1, "red");
        QCOMPARE(marks_shown(editor), (Marks{1, 3, 4}));
        editor.key("Right");
        QCOMPARE(marks_shown(editor), (Marks{1, 4, 5}));
        editor.key("Up");
        editor.key("Left");
        QCOMPARE(marks_shown(editor), (Marks{1, 5}));
        QCOMPARE(editor.history().count(), steps);

        editor.answer({qt(write_image(editor.folder / "hat/cap.png", walker_sheet(6, {5, 0, 6, 2})))});
        editor.click("add_looks");
        QCOMPARE(marks_shown(editor), (Marks{1, 5, 6}));
        editor.answer({qt(write_image(editor.folder / "downloads/crown.png", walker_sheet(7, {5, 0, 6, 2})))});
        editor.click(on_slot(editor, 0));
        editor.menu("add_to_slot");
        QCOMPARE(rows_of(editor, "slots").at(0), "hat: crown");

        editor.answer({qt(editor.folder / "hero.flipsheet")});
        editor.key("Ctrl+S");
        editor.key("Ctrl+W");
        editor.drop(editor.folder / "hero.flipsheet");
        QCOMPARE(marks_shown(editor), (Marks{1, 2, 4, 6}));
        QVERIFY(editor.find("slots").isVisible());
    }

    void slots_are_reordered_renamed_and_removed() {
        Editor editor;
        dress_walker(editor);
        VERIFY_ONE_STEP(editor, editor.drag(on_slot(editor, 0), on_slot(editor, 2) + QPoint(0, 10)), "Reorder slots");
        QCOMPARE(core::drawing_order(editor.project()), (core::Names{"weapon", "", "hair"}));
        editor.click(on_slot(editor, 0));
        editor.key("Right");
        editor.key("Ctrl+Down");
        QCOMPARE(rows_of(editor, "slots"), (QStringList{"body: $hero", "hair: red", "weapon: sword"}));
        editor.key("F2");
        editor.enter("wig");
        editor.key("Shift+F2");
        editor.enter("ginger");
        QCOMPARE(rows_of(editor, "slots").at(1), "wig: ginger");
        editor.key("Ctrl+Z");
        editor.key("Ctrl+Z");
        QCOMPARE(rows_of(editor, "slots").at(1), "hair: red");
        editor.key("Del");
        QCOMPARE(rows_of(editor, "slots").at(1), "hair: black");
        editor.key("Down");
        VERIFY_ONE_STEP(editor, editor.key("Shift+Del"), "Remove slot");
        QCOMPARE(marks_shown(editor), (Marks{1, 2}));
        QCOMPARE(editor.clip_names().size(), 8);
    }

    void a_look_that_does_not_fit_names_the_clip_and_changes_nothing() {
        Editor editor;
        dress_walker(editor);
        const core::Project before = editor.project();
        const core::Image whole = walker_sheet(5, hair);
        drop_on_panel(editor, write_image(editor.folder / "hat/short.png", core::turned(whole, {0, 0, 32, 64}, 0)));
        VERIFY_HAS(editor.says(), "walk_");
        QVERIFY(editor.project() == before);
        QCOMPARE(marks_shown(editor), (Marks{1, 2, 4}));
    }

    void a_look_for_only_some_clips_is_shown_on_one_of_them() {
        NEEDS_CORPUS();
        Editor editor;
        editor.drop(in_corpus("layers/body/light.png"));
        editor.key("Ctrl+L");
        editor.answer({qt(in_corpus("layers/weapon/longsword.png"))});
        editor.key("Shift+W");
        QCOMPARE(editor.session().selection().clip, "slash_down");
    }

    void a_skin_shows_follows_its_file_and_leaves_the_project_as_it_is() {
        Editor editor;
        dress_walker(editor);
        const fs::path orc = write_image(editor.folder / "art/body/orc.png", walker_sheet(8, walker_body));
        drop_on_panel(editor, orc);
        QCOMPARE(marks_shown(editor), (Marks{8, 2, 4}));
        editor.enter("pivot", "3, 9");
        QCOMPARE(editor.session().transport().player().frame().pivot, flipsheet::Vec2(3, 9));
        write_image(orc, walker_sheet(9, walker_body));
        QTRY_COMPARE(marks_shown(editor), (Marks{9, 2, 4}));
        fs::remove(orc);
        QTRY_COMPARE(marks_shown(editor), (Marks{1, 2, 4}));
        choose_look(editor, 2, "orc");
        VERIFY_HAS(editor.says(), "orc.png");
        QCOMPARE(rows_of(editor, "slots").at(2), "body: $hero");
    }

    void looks_follow_their_files_and_show_their_problems() {
        Editor editor;
        dress_walker(editor);
        const fs::path black = write_image(editor.folder / "art/hair/black.png", walker_sheet(5, hair));
        QTRY_COMPARE(marks_shown(editor), (Marks{1, 4, 5}));
        const auto tip = [&] { return editor.find<ui::SlotList>("slots").item(1)->toolTip(); };
        write_file(black, "not a picture");
        QTRY_VERIFY(tip().contains("black.png"));
        QCOMPARE(marks_shown(editor), (Marks{1, 4, 5}));
        write_image(black, walker_sheet(6, hair));
        QTRY_COMPARE(marks_shown(editor), (Marks{1, 4, 6}));
        QVERIFY(!tip().contains("black.png"));
    }

    void the_layers_of_an_aseprite_file_become_slots_and_the_picture_stays() {
        Editor editor;
        AseFile file{{4, 4}};
        file.layer("body", {}).layer("hat", {}).layer("cape", {.visible = false});
        file.cel(0, "rr/rr/rr", 1, 1).cel(1, "ggg", 1, 1).cel(2, "b/b", 0, 2);
        editor.drop(write_file(editor.folder / "hero.aseprite", file.bytes()));
        show_only_art(editor);
        const QImage before = preview_picture(editor);
        editor.menu("layers_to_slots");
        QCOMPARE(editor.history().undoText(), "Layers to slots");
        QCOMPARE(preview_picture(editor), before);
        QVERIFY(rows_of(editor, "slots").contains("hat: hat"));
        choose_look(editor, static_cast<int>(rows_of(editor, "slots").indexOf("hat: hat")), "none");
        QVERIFY(preview_picture(editor) != before);
    }

    void the_preview_and_the_runtime_agree_on_a_dressed_character() {
        Editor editor;
        dress_walker(editor);
        editor.session().edit("Set up", [](core::Project& project) {
            core::delete_clips(project, {"walk_left"});
            core::mirror_clip(project, "walk_right");
            core::edit_clip(project, "walk_right").steps[1].behind = {{"weapon"}};
            core::edit_clip(project, "walk_right").steps[2].offset = {3, -2};
            core::edit_clip(project, "walk_up").additive = true;
        });
        choose_look(editor, 1, "red");
        editor.key("Ctrl+E");
        editor.answer({qt(editor.folder / "worn.json")});
        editor.menu("export_worn");
        QVERIFY(flipsheet::Atlas::load(editor.folder / "worn.json").slots().empty());
        show_only_art(editor);
        editor.session().change_view([](ui::ViewOptions& view) { view.colour = QColor{10, 20, 30}; });
        for (const int zoom : {1, 3, 4, 2}) {
            editor.key("D");
            editor.find<ui::Stage>("preview").set_zoom(zoom);
            for (int ms = 0; ms < 1200; ms += 150) {
                if (ms % 600 == 0) editor.key("F");
                editor.session().scrub(std::chrono::milliseconds{ms % 600});
                const QImage shown = preview_picture(editor);
                const fs::path atlas = editor.folder / "art/body/$hero.json";
                QCOMPARE(shown, drawn_in_game(editor, atlas, editor.session().view().wearing));
                QVERIFY(shown != drawn_in_game(editor, atlas, {}));
                if (!editor.clip().additive) QCOMPARE(shown, drawn_in_game(editor, editor.folder / "worn.json", {}));
            }
        }
    }

    void a_folder_with_a_body_opens_as_a_character_or_else_as_a_pack() {
        Editor editor;
        write_image(editor.folder / "art/body/$hero.png", walker_sheet(1, walker_body));
        write_image(editor.folder / "art/hair/red.png", walker_sheet(3, hair));
        editor.drop(editor.folder / "art");
        QCOMPARE(editor.session().selection().clip, "walk_down");
        QCOMPARE(marks_shown(editor), (Marks{1, 3}));
        editor.take_offer("notices", "Open as a pack instead");
        QCOMPARE(editor.project().sources.size(), 2U);
        QVERIFY(editor.project().slots.empty());
    }

    void from_real_layers_to_a_dressed_walk_by_mouse() {
        NEEDS_CORPUS();
        Editor editor;
        const fs::path layers = copy_of_corpus_layers(editor);
        editor.drop(layers / "body/light.png");
        editor.take_offer("notices", "Use its clips");
        editor.menu("wearing");
        drop_on_panel(editor, layers);
        choose_look(editor, 1, "brown");
        editor.click("all_facings");
        editor.click("export");
        verify_lpc_export(editor, layers / "body/light.json");
    }

    void from_real_layers_to_a_dressed_walk_by_keyboard() {
        NEEDS_CORPUS();
        Editor editor;
        editor.window.resize(1366, 768);
        editor.answer({qt(copy_of_corpus_layers(editor))});
        for (const char* key : {"Ctrl+Shift+O", "W", "Down", "Right", "A", "Ctrl+E"}) editor.key(key);
        verify_lpc_export(editor, editor.folder / "layers.json");
        QVERIFY(editor.window.minimumSizeHint().width() <= 1280);

        // The slash, with a sword whose cells are larger than the body's.
        for (const char* key : {"A", "Up", "Right", "PgDown", "PgDown", "PgDown", "Shift+D", "End"}) editor.key(key);
        QCOMPARE(editor.session().selection().clip, "slash_right");
        QCOMPARE(editor.session().view().wearing.at("weapon"), "longsword");
        show_only_art(editor);
        QVERIFY(editor.find<ui::Stage>("preview").scale() >= 2);
        QCOMPARE(preview_picture(editor),
                 drawn_in_game(editor, editor.folder / "layers.json", editor.session().view().wearing));
    }
};

}  // namespace test

using test::WearingTest;
FLIPSHEET_SUITE(WearingTest)
#include "wearing_test.moc"
