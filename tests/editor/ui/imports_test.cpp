#include "driver.hpp"

namespace test {

class ImportsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void unity_sprites_beside_a_dropped_sheet_are_offered() {
        Editor editor;
        write_file(editor.folder / "hero.png.meta",
                   "TextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n"
                   "    - {name: walk_0, rect: {x: 0, y: 0, width: 16, height: 16}}\n"
                   "    - {name: walk_1, rect: {x: 16, y: 0, width: 16, height: 16}}\n  userData:\n");
        editor.drop(write_image(editor.folder / "hero.png", numbered_sheet({{0, 1, 2}, {3, 4, 5}})));
        VERIFY_HAS(editor.says(), "Unity has cut 2 frames");
        VERIFY_ONE_STEP(editor, editor.take_offer("notices", "Use Unity's sprites"), "Use Unity's sprites");
        QCOMPARE(editor.clip_names(), QStringList{"walk"});
        QCOMPARE(editor.pictures("walk"), (Numbers{3, 4}));
    }

    void steadying_the_selected_clips_is_one_undo_step() {
        Editor editor;
        core::Image sheet{flipsheet::Size{32, 16}};
        const core::Image picture = numbered_sheet({{0}});
        core::copy_pixels(picture, {0, 0, 15, 16}, sheet, 0, 0);
        core::copy_pixels(picture, {0, 0, 15, 16}, sheet, 17, 0);
        editor.drop(write_image(editor.folder / "hero (16x16).png", sheet));
        VERIFY_ONE_STEP(editor, editor.menu("steady_clip"), "Steady clips");
        QVERIFY((editor.clip().steps.at(1).offset == flipsheet::Vec2{-1, 0}));
    }
};

FLIPSHEET_SUITE(ImportsTest)

}  // namespace test

#include "imports_test.moc"
