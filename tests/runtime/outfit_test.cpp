// Outfits, additive clips, and what hangs on a point.
#include "allocations/allocations.hpp"
#include "art.hpp"
#include "clips.hpp"
#include "support/suite.hpp"

#include <flipsheet/draw.hpp>

using namespace flipsheet;
using namespace test;

class OutfitTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t skin = 0xFF604020;
    static constexpr std::uint32_t red = 0xFFFF0000;
    static constexpr std::uint32_t green = 0xFF00FF00;
    static constexpr std::uint32_t blue = 0xFF0000FF;
    static constexpr const char* cape =
        R"({"name": "hero/cape", "behind": true, "looks": [{"name": "wide", "frames": {"b0": "cape", "b1": "cape"}}]})";
    static constexpr const char* hair =
        R"({"name": "hero/hair", "looks": [{"name": "red", "frames": {"b1": "red", "b0": "red"}}, {"name": "green", "frames": {"b1": "green"}}]})";
    Scratch folder_;
    Screen screen_;

    /// On one pivot, in the middle: hair of 4x4 on a body of 8x8 on a cape of 30x30. Step 2 has the hair behind.
    fs::path export_hero(const std::string& slots = std::string{cape} + ',' + hair) {
        return write_atlas(
            folder_ / "hero.json",
            {{"b0", Art{{8, 8}, skin}, {4, 4}},
             {"b1", Art{{8, 8}, skin}, {4, 4}},
             {"red", Art{{4, 4}, red}, {2, 2}},
             {"green", Art{{4, 4}, green}, {2, 2}},
             {"cape", Art{{30, 30}, blue}, {15, 15}},
             {"sword", patterned({9, 3}, {0, 0, 9, 3}), {1, 1}}},
            R"({"name": "hero/walk_down", "steps": [{"frame": "b0", "points": [{"name": "hand", "at": [10, 1], "angle": 90}]},
                {"frame": "b1", "offset": [20, 0]}, {"frame": "b1", "behind": [{"name": "hero/hair"}]}]},
            {"name": "hero/walk_left", "mirror_of": "hero/walk_down", "steps": [{"frame": "b0", "points": [{"name": "hand", "at": [-2, 1], "angle": -90}]}]},
            {"name": "hero/glow", "additive": true, "steps": [{"frame": "b0"}]})",
            R"("characters": ["hero"], "sets": [{"name": "hero/walk", "clips": {"down": "hero/walk_down", "left": "hero/walk_left"}}],
            "slots": [)" +
                slots + ']');
    }
    /// The colours where the hair, the body and the cape would be.
    std::vector<std::uint32_t> layers(int x = 50) const {
        const Art art = screen_.take();
        return {art.at(x, 50), art.at(x + 3, 50), art.at(x + 9, 50)};
    }
    using Colours = std::vector<std::uint32_t>;

private Q_SLOTS:
    void looks_follow_the_step_in_their_order_alone_and_in_a_group() {
        const Sheet sheet{screen_.renderer(), export_hero()};
        Group group;
        const Handle handle = group.add(sheet, "hero/walk", {50, 50});
        Player& player = group.find(handle)->player;
        Outfit& outfit = *group.outfit(handle);
        const auto shown = [&](int x = 50) {
            sheet.draw(player, outfit, {50, 50});
            const Colours alone = layers(x);
            group.draw();
            return layers(x) == alone ? alone : Colours{};
        };
        QCOMPARE(shown(), (Colours{skin, skin, 0}));
        QVERIFY(outfit.wear("hair", "red") && outfit.wear("hero/cape", "wide"));
        QVERIFY(!outfit.wear("hair", "pink") && !outfit.wear("hat", "red") && outfit.look("hair") == "red");
        QCOMPARE(shown(), (Colours{red, skin, blue}));
        outfit.wear("hair", "green");
        QCOMPARE(shown(), (Colours{skin, skin, blue}));
        player.advance(100ms);
        QCOMPARE(shown(70), (Colours{green, skin, blue}));
        player.advance(100ms);
        QVERIFY(outfit.wear("cape", "") && outfit.look("cape").empty());
        QCOMPARE(shown(), (Colours{skin, skin, 0}));
        outfit.wear("cape", "wide");
        player = Player{sheet.atlas()};
        QCOMPARE(shown(), (Colours{0, 0, 0}));
        group.set_frame(handle, 1);
        group.draw();
        QCOMPARE(layers(), (Colours{green, skin, blue}));
        group.remove(handle);
        QVERIFY(!group.outfit(handle));
        group.add(sheet, "hero/walk", {50, 50});
        group.draw();
        QCOMPARE(layers(), (Colours{skin, skin, 0}));
    }

    void an_outfit_outlives_reloads_even_one_that_lacks_its_look() {
        Sheet sheet{screen_.renderer(), export_hero()};
        const Player player{sheet.atlas(), "hero/walk"};
        Outfit outfit{player};
        outfit.wear("hair", "red");
        outfit.wear("cape", "wide");
        Group group;
        *group.outfit(group.add(sheet, "hero/walk", {50, 50})) = outfit;
        for (const auto& [slots, expected] : {std::pair{std::string{hair}, Colours{red, skin, 0}},
                                              {std::string{hair} + ',' + cape, {red, skin, blue}}}) {
            export_hero(slots);
            QVERIFY(sheet.reload());
            const std::size_t before = allocations();
            int count = 0;
            sheet.quads(player, outfit, {}, {}, [&](const Quad&) { ++count; });
            group.quads({}, [&](const Sheet&, const Quad&) { --count; });
            QVERIFY(count == 0 && allocations() == before);
            sheet.draw(player, outfit, {50, 50});
            QCOMPARE(layers(), expected);
            group.draw();
            QCOMPARE(layers(), expected);
            outfit.rebind(sheet.atlas());
        }
    }

    void a_dressed_crowd_takes_one_call_and_allocates_nothing() {
        const Sheet sheet{screen_.renderer(), export_hero()};
        Group group;
        for (int i = 0; i < 400; ++i) {
            Outfit& outfit = *group.outfit(group.add(sheet, "hero/walk", {i % 100, i / 4}));
            QVERIFY(outfit.wear("hair", "red") && outfit.wear("cape", "wide"));
        }
        QCOMPARE(group.draw({.sort_by_y = true}), screen_.opengl() ? 1U : 1200U);
        const std::size_t before = allocations();
        group.advance(100ms);
        group.for_each([&](Handle handle, Sprite&) { group.outfit(handle)->wear("hair", "green"); });
        group.quads({.sort_by_y = true}, [](const Sheet&, const Quad&) {});
        QCOMPARE(allocations(), before);
        screen_.take();
    }

    void a_look_shows_when_its_body_is_off_the_screen() {
        const PixelSheet sheet{export_hero()};
        QuadGroup group;
        group.outfit(group.add(sheet, "hero/walk", {-140, 0}, {.scale = 10}))->wear("cape", "wide");
        for (int turn = 0; turn < 2; ++turn) {
            std::vector<int> widths;
            group.quads({.size = {99, 99}},
                        [&](const PixelSheet&, const Quad& quad) { widths.push_back(quad.source.w); });
            QCOMPARE(widths, std::vector{30});
        }
    }

    void an_additive_clip_adds_unless_the_game_chose_a_blend() {
        const Sheet sheet{screen_.renderer(), export_hero()};
        Group group;
        Sprite& glow = *group.find(group.add(sheet, "hero/glow", {50, 50}));
        sheet.draw("cape", {50, 50});
        sheet.draw(glow.player, {50, 50});
        group.draw();
        QCOMPARE(layers()[0], 0xFFC080FF);
        glow.options.blend = SDL_BLENDMODE_NONE;
        sheet.draw("cape", {50, 50});
        group.draw();
        QCOMPARE(layers()[0], skin);
    }

    void what_hangs_on_a_point_turns_and_flips_with_its_holder() {
        const Sheet sheet{screen_.renderer(), export_hero()};
        Player player{sheet.atlas(), "hero/walk"};
        const auto held = [&](const DrawOptions& options) {
            sheet.draw_on("sword", player, "hand", {50, 50}, options);
            return screen_.take();
        };
        const auto by_hand = [&](Vec2 at, const DrawOptions& options) {
            sheet.draw("sword", at, options);
            return screen_.take();
        };
        QCOMPARE(difference(held({}), by_hand({56, 47}, {.rotation = 90})), "");
        QCOMPARE(difference(held({.scale = 2, .rotation = 90}), by_hand({56, 62}, {.scale = 2, .rotation = 180})), "");
        const Art flipped = held({.flip_x = true});
        QCOMPARE(difference(flipped, by_hand({44, 47}, {.flip_x = true, .rotation = -90})), "");
        QVERIFY(!flipped.bounds().empty());
        player.face(Facing::left);
        QCOMPARE(difference(held({}), flipped), "");
        QVERIFY(!sheet.draw_on("axe", player, "hand", {}) && !sheet.draw_on(player, player, "foot", {}));
        QVERIFY(hang(player, "hand", {})->position == (Vec2{-6, -3}));
    }

    void slots_that_contradict_the_frames_are_refused() {
        const auto load = [&](const std::string& looks) {
            Atlas::load(export_hero(R"({"name": "hat", "looks": [)" + looks + "]}"));
        };
        VERIFY_FAILS(load(R"({"name": "cap", "frames": {"b0": "gone"}})"),
                     R"(looks["cap"].frames.b0: the atlas has no frame named "gone")");
        VERIFY_FAILS(load(R"({"name": "cap", "frames": {"gone": "red"}})"), R"(no frame named "gone")");
        VERIFY_FAILS(load(R"({"name": "cap", "frames": ["red"]})"), "must be an object");
        VERIFY_FAILS(load(R"({"name": "cap", "frames": {}}, {"name": "cap", "frames": {}})"), "two of its looks");
        VERIFY_FAILS(Atlas::load(export_hero(std::string{hair} + ',' + hair)), "two slots");
    }
};

FLIPSHEET_SUITE(OutfitTest)
#include "outfit_test.moc"
