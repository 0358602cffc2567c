// Unity's records of sprites, and Cocos atlases.
#include "core/formats/unity.hpp"
#include "kit/image_files.hpp"
#include "kit/support.hpp"

namespace test {

class EnginesImportTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;

    Opened open_meta(const std::string& importer) {
        return Opened{write_file(*folder_ / "hero.png.meta",
                                 "fileFormatVersion: 2\nTextureImporter:\n" + importer + "  userData: \n")};
    }
    Opened open_sprites(const std::string& sprites) {
        return open_meta("  spriteMode: 2\n  spriteSheet:\n    sprites:\n" + sprites);
    }
    static std::string entry(const std::string& key, const std::string& value, const std::string& type = "string") {
        return "<key>" + key + "</key><" + type + ">" + value + "</" + type + ">\n";
    }
    Opened open_plist(int format, const std::string& frames) {
        const std::string metadata =
            entry("format", std::to_string(format), "integer") + entry("textureFileName", "hero.png");
        return Opened{write_file(*folder_ / "hero.plist", "<plist><dict>" + entry("frames", frames, "dict") +
                                                              entry("metadata", metadata, "dict") + "</dict></plist>")};
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        write_file(*folder_ / "hero.png", png_of("rgkk/bwkk/ggrr/ggrb"));
    }

    void unity_sprites_have_their_names_rectangles_and_pivots_with_y_up() {
        const Opened opened = open_sprites(
            "    - serializedVersion: 2\n      name: run_0\n      rect:\n        serializedVersion: 2\n        x: 0\n"
            "        y: 2\n        width: 2\n        height: 2\n      alignment: 9\n      pivot: {x: .25, y: 0.75}\n"
            "      outline: []\n"
            "    - name: 'run_1'\n      rect: {x: 2, y: 0, width: 2, height: 2}\n      alignment: 0\n"
            "      pivot: {x: 0, y: 0}\n    nameFileIdTable:\n      : 1\n");
        QCOMPARE(opened.art(), "rg/bw rr/rb");
        QCOMPARE(pivots_text(opened.data()), "0.5,0.5*1 1,1*1");
        QCOMPARE(opened.clips(), "run forward x0: 0@100 1@100");
        QCOMPARE(opened.project.sources[0]->id, "hero");
        QCOMPARE(opened.warnings(), "");
    }

    void a_single_unity_sprite_has_every_alignment_and_its_borders() {
        QStringList pivots;
        for (int alignment = 0; alignment < 9; ++alignment)
            pivots << pivots_text(
                open_meta("  spriteMode: 1\n  alignment: " + std::to_string(alignment) + "\n").data());
        QCOMPARE(pivots.join(' ').remove("*1"), "2,2 0,0 2,0 4,0 0,2 4,2 0,4 2,4 4,4");
        const Opened panel = open_meta("  spriteMode: 1\n  spriteBorder: {x: 1, y: 0, z: 2, w: 3}\n");
        QVERIFY((panel.data().frames[0].borders == flipsheet::Borders{1, 3, 2, 0}));
    }

    void what_a_unity_sprite_loses_gets_a_warning() {
        const QString warnings = open_sprites(
                                     "    - name: a\n      rect: {x: 0.4, y: 0, width: 2, height: 2}\n"
                                     "      border: {x: 2, y: 0, z: 2, w: 0}\n      outline:\n      - - {x: 1, y: 1}\n")
                                     .warnings();
        for (const char* part : {"rounded", "borders that do not fit", "outlines"}) VERIFY_HAS(warnings, part);
    }

    void a_meta_without_sound_sprites_is_refused_with_the_cause() {
        VERIFY_FAILS(open_meta("  spriteMode: 0\n"), "Unity has cut no sprites from hero.png");
        QVERIFY(!core::unity_meta_beside(*folder_ / "hero.png"));
        VERIFY_FAILS(open_sprites("    - name: a\n      rect: {x: 0, y: 0, width: 2}\n"), "rect.height is missing");
        VERIFY_FAILS(open_meta("  a: &a 1\n  b: *a\n"), "YAML alias");
        VERIFY_FAILS(open_meta("  a: " + std::string(100, '[') + std::string(100, ']') + "\n"), "limit of 64");
        VERIFY_FAILS(Opened{write_file(*folder_ / "a.cs.meta", "MonoImporter: {}\n")}, "no TextureImporter");
    }

    void a_folder_takes_no_notice_of_its_meta_files() {
        open_sprites("    - name: a\n      rect: {x: 0, y: 0, width: 2, height: 2}\n");
        QCOMPARE(core::unity_meta_beside(*folder_ / "hero.png").value().sprites, 1U);
        const Opened opened{folder_->path()};
        QCOMPARE(opened.art(), "rgkk/bwkk/ggrr/ggrb");
        QCOMPARE(opened.warnings() + opened.remarks(), "");
    }

    void each_cocos_format_puts_trimmed_art_in_its_place() {
        const std::string old = entry("x", "0") + entry("y", "0") + entry("width", "2") + entry("height", "1") +
                                entry("offsetX", "0.5") + entry("offsetY", "1") + entry("originalWidth", "-3") +
                                entry("originalHeight", "3");
        QCOMPARE(open_plist(0, entry("a", old, "dict")).art(), ".rg/.../...");
        const std::string frame =
            entry("frame", "{{0, 0}, {2, 1}}") + entry("offset", "{0.5,1}") + entry("sourceSize", "{3,3}");
        QCOMPARE(open_plist(1, entry("a", frame, "dict")).art(), ".rg/.../...");
        QCOMPARE(open_plist(2, entry("a", frame + "<key>rotated</key><true/>", "dict")).art(), ".rb/.../...");
    }

    void zwoptex_may_give_a_size_for_a_rectangle() {
        const std::string frame = entry("frame", "{{0, 0}, {2, 1}}") + entry("sourceColorRect", "{2, 1}");
        QCOMPARE(open_plist(2, entry("a", frame, "dict")).art(), "rg");
    }

    void cocos_anchors_and_aliases_come_along() {
        const Opened opened =
            open_plist(3, entry("run_1.png",
                                entry("aliases", "<string>run_2.png</string>", "array") +
                                    entry("anchor", "{0.5,0.25}") + entry("textureRect", "{{0,0},{1,2}}") +
                                    entry("spriteSize", "{2,1}") + entry("spriteOffset", "{0,-0.5}") +
                                    entry("spriteSourceSize", "{2,2}") + "<key>textureRotated</key><true/>",
                                "dict"));
        QCOMPARE(opened.art(), "../rb ../rb");
        QCOMPARE(pivots_text(opened.data()), "1,1.5*2");
        QCOMPARE(opened.clips(), "run forward x0: 0@100 1@100");
        QCOMPARE(opened.warnings(), "");
    }

    void cocos_frames_of_different_sizes_meet_at_their_centres() {
        const Opened opened = open_plist(2, entry("a_1", entry("frame", "{{0,0},{2,2}}"), "dict") +
                                                entry("a_2", entry("frame", "{{0,0},{4,4}}"), "dict"));
        QCOMPARE(pivots_text(opened.data()), "1,1*1 2,2*1");
    }

    void a_property_list_that_is_no_atlas_is_refused_with_the_cause() {
        VERIFY_FAILS(Opened{write_file(*folder_ / "a.plist", "bplist00")}, "binary property list");
        VERIFY_FAILS(open_plist(2, ""), "not a Cocos atlas");
        VERIFY_FAILS(open_plist(4, entry("a", "", "dict")), "only 0 to 3");
        VERIFY_FAILS(open_plist(2, entry("a", entry("frame", "{{0,0},{2}}"), "dict")), "not 4 numbers");
    }
};

FLIPSHEET_SUITE(EnginesImportTest)

}  // namespace test

#include "engines_import_test.moc"
