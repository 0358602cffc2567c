#include "clips.hpp"
#include "support/files.hpp"
#include "support/suite.hpp"

#include "runtime/base/json.hpp"

#include <random>

using namespace flipsheet;
using namespace test;

namespace {

constexpr std::string_view whole_atlas = R"({
"textures": [
  {"image": "hero.page0.png", "size": {"w": 16, "h": 16}, "frames": [
    {"filename": "hero_0", "frame": {"x": 1, "y": 2, "w": 3, "h": 7}, "rotated": true,
     "spriteSourceSize": {"x": 4, "y": 5, "w": 3, "h": 7}, "sourceSize": {"w": 32, "h": 24}},
    {"filename": "gap", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]},
  {"image": "hero.page1.png", "size": {"w": 8, "h": 8}, "frames": [
    {"filename": "hero_1", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]}],
"meta": {"flipsheet": {"version": 1, "page_hashes": ["00000000000000ff", "f000000000000000"],
  "frames": [{"name": "hero_0", "pivot": [16, 23.5]}, {"name": "gap", "pivot": [0, 0], "blank": true},
             {"name": "hero_1", "pivot": [4, 8], "mirror_of": "hero_0"}],
  "clips": [
    {"name": "hit", "frame_time": "12fps", "direction": "pingpong", "repeat": 2, "loop_from": 1, "then": "idle",
     "steps": [{"frame": "hero_1", "hold": "x2", "offset": [1, -2], "events": [{"name": "say", "value": "hi"}],
                "boxes": [{"name": "blade", "rect": [1, 2, 3, 4]}, {"name": "blade", "rect": [5, 6, 7, 8]}],
                "points": [{"name": "hand", "at": [9, 1.5]}]},
               {"frame": "gap", "hold": "110ms"}]},
    {"name": "idle", "mirror_of": "hit", "steps": [{"frame": "hero_0"}]}]}}})";

std::string changed(std::string_view from, std::string_view to) {
    std::string text{whole_atlas};
    return text.replace(text.find(from), from.size(), to);
}

QString refusal(std::string_view text) {
    return error_of([&] { Atlas::parse(text); });
}

QString refusal(std::string_view from, std::string_view to) { return refusal(changed(from, to)); }

std::string repeated(std::string_view part, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += part;
    return text;
}

}  // namespace

class AtlasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pages_and_frames_are_read_whole() {
        const Atlas atlas = Atlas::parse(whole_atlas);
        QCOMPARE(atlas.pages().size(), 2U);
        QCOMPARE(atlas.pages()[1].image, "hero.page1.png");
        QCOMPARE(atlas.pages()[1].size, (Size{8, 8}));
        QCOMPARE(atlas.pages()[1].hash, std::uint64_t{15} << 60);
        const Frame& frame = *atlas.find_frame("hero_0");
        QCOMPARE(frame.rect, (Rect{1, 2, 3, 7}));
        QVERIFY(frame.rotated);
        QCOMPARE(frame.trim, Vec2(4, 5));
        QCOMPARE(frame.size, (Size{32, 24}));
        QCOMPARE(frame.pivot, Vec2(16, 23.5));
        QVERIFY(atlas.find_frame("gap")->rect.empty());
        QCOMPARE(atlas.find_frame("hero_1")->page, 1U);
        QCOMPARE(atlas.find_frame("hero_1")->mirror_of, "hero_0");
        QVERIFY(!atlas.find_frame("hero_2"));
    }

    void clips_are_read_whole_and_have_defaults() {
        const Atlas atlas = Atlas::parse(whole_atlas);
        const Clip& hit = *atlas.find_clip("hit");
        QCOMPARE(Playback{hit}, (Playback{parse_frame_time("12fps"), Direction::pingpong, 2, 1, "idle"}));
        const StepSettings first{parse_hold("x2"),
                                 {1, -2},
                                 {{"say", "hi"}},
                                 {{"blade", {1, 2, 3, 4}}, {"blade", {5, 6, 7, 8}}},
                                 {{"hand", {9, 1.5}}}};
        QCOMPARE(StepSettings{hit.steps[0]}, first);
        QCOMPARE(hit.steps[0].frame, 2U);
        QCOMPARE(hit.steps[1].hold, TimeSpec{110});
        QCOMPARE(Playback{*atlas.find_clip("idle")}, Playback{});
        QCOMPARE(atlas.find_clip("idle")->mirror_of, "hit");
        QVERIFY(!atlas.find_clip("run"));
    }

    void nine_slice_borders_are_read_as_phaser_pixi_and_aseprite_spell_them() {
        const auto borders = [](const std::string& entry, const std::string& slices = {}) {
            return Atlas::parse(R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 10, "h": 20})" + entry +
                                R"(}}, "meta": {"slices": [)" + slices + "]}}")
                .frames()[0]
                .borders;
        };
        const std::string slice = R"({"keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 9, "h": 19},
            "center": {"x": 0, "y": 1, "w": 6, "h": 14}}]})";
        QCOMPARE(borders(R"(, "borders": {"left": 1, "top": 2, "right": 3, "bottom": 4})"), (Borders{1, 2, 3, 4}));
        QCOMPARE(borders(R"(, "scale9Borders": {"x": 1, "y": 2, "w": 6, "h": 14})"), (Borders{1, 2, 3, 4}));
        QCOMPARE(borders("", slice), (Borders{1, 2, 3, 4}));
        QCOMPARE(borders("", slice + "," + slice), Borders{});
        QCOMPARE(borders(R"(, "scale9Borders": {"x": 1, "y": 2, "w": 60, "h": 14})"), Borders{});
        QCOMPARE(borders(R"(, "borders": [1, 2, 3, 4])"), Borders{});
        VERIFY_FAILS(Atlas({.frames = {{.name = "a", .size = {4, 4}, .borders = {3, 0, 2, 0}}}}), "borders do not fit");
    }

    void copies_share_their_data() {
        const std::vector copies(2, Atlas::parse(whole_atlas));
        QCOMPARE(copies[0].frames().data(), copies[1].frames().data());
        QVERIFY(copies[0] == copies[1]);
        QVERIFY(copies[0] != Atlas::parse(whole_atlas));
    }

    void unknown_keys_a_byte_order_mark_and_windows_line_ends_are_ignored() {
        QByteArray text = changed(R"("repeat")", R"("later": {"steps": [1, null]}, "repeat")").c_str();
        text.replace("\n", "\r\n").prepend("\xEF\xBB\xBF");
        QCOMPARE(Atlas::parse(text.toStdString()).find_clip("hit")->steps.size(), 2U);
    }

    void users_text_comes_back_as_it_was() {
        const std::string value = "a\nb\t\"c\" \\ \u00E9\u72D0";
        const Atlas atlas = Atlas::parse(changed("\"hi\"", json::quote(value)));
        QCOMPARE(atlas.clips()[0].steps[0].events[0].value, value);
    }

    void a_bad_value_is_refused_with_its_place() {
        VERIFY_HAS(refusal("12fps", "0ms"), R"(clips["hit"].frame_time: "0ms" is not a valid time)");
        VERIFY_HAS(refusal("x2", "x0"), R"(clips["hit"].steps[0].hold: )");
        VERIFY_HAS(refusal(R"("frame": "gap")", R"("frame": "gone")"),
                   R"(clips["hit"].steps[1].frame: the atlas has no frame named "gone")");
        VERIFY_HAS(refusal("pingpong", "sideways"), "\"sideways\" is not forward, reverse");
        VERIFY_HAS(refusal("\"repeat\": 2", "\"repeat\": 1.9"), "repeat: 1.9 is not a whole number");
        VERIFY_HAS(refusal("\"x\": 1", "\"x\": 4294967297"), "frame.x: 4294967297 is not from 0 to 32767");
        VERIFY_HAS(refusal("\"w\": 3", "\"w\": \"3\""), "frame.w: it must be a number");
        VERIFY_HAS(refusal("[16, 23.5]", "[16]"), "pivot: it must be a list of 2 numbers");
        VERIFY_HAS(refusal("[1, 2, 3, 4]", "[1, 2, -3, 4]"), "negative size");
        VERIFY_HAS(refusal("00000000000000ff", "ff"), "16 hexadecimal digits");
        VERIFY_HAS(refusal(R"("name": "idle",)", ""), "clips[1].name: it is missing");
    }

    void an_atlas_that_contradicts_itself_is_refused() {
        VERIFY_HAS(refusal("\"repeat\": 2", "\"repeat\": 0"), R"(clip "hit": it loops forever)");
        VERIFY_HAS(refusal(R"("then": "idle")", R"("then": "nap")"), "\"nap\", which is no clip");
        VERIFY_HAS(refusal("\"loop_from\": 1", "\"loop_from\": 2"), "past its end");
        VERIFY_HAS(refusal(R"([{"frame": "hero_0"}])", "[]"), R"(clip "idle": it has no steps)");
        VERIFY_HAS(refusal(R"("name": "idle")", R"("name": "hit")"), R"(two clips are named "hit")");
        VERIFY_HAS(refusal("\"x\": 1", "\"x\": 10"), R"(frame "hero_0": its rectangle lies outside its 16x16 page)");
        VERIFY_FAILS((Atlas{{.frames = {{"f"}, {"f"}}}}), R"(two frames are named "f")");
        VERIFY_FAILS((Atlas{{.frames = {{"f", 1, {0, 0, 1, 1}}}}}), "a page that the atlas does not have");
        VERIFY_FAILS((Atlas{{.clips = {clip_of("a", 1)}}}), "step 0 names no frame");
    }

    void steps_without_time_are_refused_by_their_clips_name() {
        for (const double amount : {0.0, -1.0, qQNaN(), qInf()})
            VERIFY_FAILS(atlas_of({clip_of("still", 2, {.frame_time = {amount}})}),
                         R"(clip "still": step 0 must last)");
    }

    void a_foreign_file_is_told_for_what_it_is() {
        VERIFY_HAS(refusal(" \n"), "the file is empty");
        VERIFY_HAS(refusal("\x89PNG\r\n"), "line 1: not valid JSON");
        VERIFY_HAS(refusal(std::string_view{"\xFF\xFE{\0}\0", 6}), "UTF-16");
        VERIFY_HAS(refusal("\"meta\"", "<<<<<<< HEAD\n\"meta\""), "line 9: the file has merge-conflict marks");
        VERIFY_HAS(refusal("[1, 2]"), "not an atlas");
        VERIFY_HAS(refusal(R"({"sources": []})"), "this is a project");
        VERIFY_HAS(refusal("\"version\": 1", "\"version\": 3"), "version 3 is from a newer Flipsheet");
    }

    void a_file_cut_off_anywhere_says_so() {
        for (std::size_t length = 1; length < whole_atlas.size(); ++length)
            VERIFY_HAS(refusal(whole_atlas.substr(0, length)), "cut off");
    }

    void a_randomly_damaged_file_is_refused_or_plays() {
        std::mt19937 engine{1};
        int played = 0;
        for (int i = 0; i < 5000; ++i) {
            std::string text{whole_atlas};
            text[engine() % text.size()] = "0129-.e\"[]{},: x"[engine() % 16];
            const Result<Atlas> atlas = Atlas::try_parse(text);
            if (!atlas) continue;
            for (const Clip& clip : atlas->clips()) {
                Player player{*atlas, clip.name};
                player.advance(1h);
                QVERIFY(atlas->find_frame(player.frame().name));
                ++played;
            }
        }
        QVERIFY(played > 500);
    }

    void each_limit_is_named() {
        const auto nested = [](int depth) { return "\"more\": " + repeated("[", depth) + repeated("]", depth); };
        QVERIFY(Atlas::try_parse(changed("\"meta\"", nested(63) + ", \"meta\"")));
        VERIFY_HAS(refusal("\"meta\"", nested(64) + ", \"meta\""), "limit of 64 deep");
        VERIFY_HAS(refusal(repeated("[", 100'000)), "limit of 64 deep");
        VERIFY_HAS(refusal(R"({"name": "gap")", repeated("0,", 200'000) + R"({"name": "gap")"),
                   "200003 frames is over the limit of 200,000");
        VERIFY_HAS(refusal(R"({"frame": "hero_0"})", repeated("0,", 199'998) + "0"),
                   "200001 steps is over the limit of 200,000");
        VERIFY_FAILS(atlas_of({clip_of("a", 2, {.frame_time = {3'600'000}, .repeat = 1'000'000})}), "over a century");

        const Scratch folder;
        fs::resize_file(write_file(folder / "vast.json", whole_atlas), (256 << 20) + 1);
        VERIFY_FAILS(Atlas::load(folder / "vast.json"), "vast.json: the file is over the limit of 256 MB");
    }

    void try_load_returns_the_file_the_place_and_the_reason() {
        const Scratch folder;
        const fs::path path = write_file(folder / "h\u00E9ro.json", changed("\"repeat\": 2", "\"repeat\": true"));
        const Result<Atlas> atlas = Atlas::try_load(path);
        QVERIFY(!atlas);
        QCOMPARE(atlas.error().file(), path);
        QCOMPARE(atlas.error().place(), R"(meta.flipsheet.clips["hit"].repeat)");
        QCOMPARE(atlas.error().reason(), "it must be a number");
        QCOMPARE(Atlas::try_load(write_file(path, whole_atlas))->clips().size(), 2U);
        VERIFY_FAILS(Atlas::load(folder / "none.json"), "none.json: no such file");
        VERIFY_FAILS(Atlas::load(folder.path()), "cannot be read");
    }

    void a_game_can_read_the_file_itself() {
        const ReadFile pack = [](const fs::path& path) {
            return path == "pack/hero.json" ? std::optional{std::string{whole_atlas}} : std::nullopt;
        };
        QCOMPARE(Atlas::load("pack/hero.json", pack).clips().size(), 2U);
        VERIFY_FAILS(Atlas::load("pack/foe.json", pack), "pack/foe.json: no such file");
    }
};

FLIPSHEET_SUITE(AtlasTest)
#include "atlas_test.moc"
