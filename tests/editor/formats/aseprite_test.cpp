#include "core/edits/source_edits.hpp"
#include "editor/formats/kit/ase_file.hpp"
#include "editor/formats/kit/support.hpp"

using namespace test;

class AsepriteTest : public QObject {
    Q_OBJECT

    Opened open(const AseFile& file) const { return Opened{write_file(folder_ / "hero.ASE", file.bytes())}; }
    QString first_picture(const AseFile& file) const { return letters(open(file).pictures()[0]); }

    Scratch folder_;

private Q_SLOTS:
    void tags_slices_and_user_data_make_clips_boxes_pivots_and_events() {
        AseFile file{{4, 4}};
        file.layer("art", {}).tags({{"hit", 0, 2, flipsheet::Direction::pingpong_reverse, 3}, {"hit", 1, 9}});
        file.user_text("start")
            .user_text("")
            .slice("hand", 2, {3, 3, 1, 1}, {{0, 0}})
            .slice("Origin", 1, {1, 1, 2, 2}, {{1, 2}});
        file.cel(0, "r").user_text(" sound = é.wav ").frame(0).cel(0, "g").frame(200).link(0, 0);
        const Opened opened = open(file);
        const QString second = " 1@70[Origin 1,1,2,2](Origin 2,3) 2@200!sound=é.wav";
        const QString shapes = "[hand 3,3,1,1][Origin 1,1,2,2](hand 3,3)(Origin 2,3)";
        QCOMPARE(opened.clips(), "hit pingpong_reverse x3: 0@100!sound=é.wav" + second + "!start" + shapes +
                                     "\nhit~2 forward x0:" + second + shapes);
        QCOMPARE(pivots_text(opened.data()), "2,4*1 2,3*2");
        QCOMPARE(opened.data().frames[2].name, "hero_2");
        VERIFY_HAS(opened.warnings(), "runs past the last frame");
    }

    void layers_can_be_switched_off_and_on() {
        AseFile file{{3, 1}};
        file.layer("Body", {.group = true})
            .layer("Arm", {.level = 1})
            .layer("Arm", {})
            .layer("Hat", {.visible = false});
        Opened opened = open(file.cel(1, "r").cel(2, "g", 1).cel(3, "b", 2));
        QCOMPARE(letters(opened.pictures()[0]), "rg.");
        const decltype(core::Source::layers_read) layers{
            {"Body", true}, {"Body/Arm", true}, {"Arm", true}, {"Hat", false}};
        QVERIFY(opened.project.sources[0]->layers_read == layers);
        opened.project.sources[0].edit().layers = {{"Body", false}, {"Hat", true}, {"Cape", false}};
        const core::Change change = core::reload_source(opened.project, "hero");
        QCOMPARE(letters(opened.pictures()[0]), ".gb");
        VERIFY_HAS(Opened::joined(change.warnings), "no longer has the layer \"Cape\"");
    }

    void a_group_has_its_own_opacity_only_when_the_header_says_so() {
        const auto with_flags = [&](int flags) {
            AseFile file{{2, 1}, flags};
            file.layer("back", {})
                .layer("group", {.group = true, .opacity = 128})
                .layer("a", {.level = 1})
                .layer("b", {.level = 1});
            return first_picture(file.cel(0, "k").cel(2, "rr").cel(3, "gg"));
        };
        QCOMPARE(with_flags(1), "gg");
        QCOMPARE(with_flags(3), "#008000ff#00ff0080");
    }

    void a_cel_is_clipped_to_the_canvas_and_lifted_by_its_z_index() {
        QCOMPARE(first_picture(AseFile{{2, 1}}.layer("a", {}).layer("b", {}).cel(0, "bb/br", -1, -1, 1).cel(1, "ggg")),
                 "rg");
    }

    void no_z_index_puts_a_cel_under_the_background() {
        QCOMPARE(
            first_picture(
                AseFile{{2, 1}}.layer("a", {.background = true}).layer("b", {}).cel(0, "rr").cel(1, "g", 0, 0, -5)),
            "gr");
    }

    void a_tag_plays_the_tags_inside_it_as_aseprite_does() {
        using enum flipsheet::Direction;
        const auto outer = [&](const std::vector<AseFile::Tag>& tags) {
            AseFile file{{1, 1}};
            file.tags(tags).frame().frame().frame().frame();
            const Opened opened = open(file);
            return opened.clips().section('\n', 0, 0).remove("@100").mid(2) + opened.warnings();
        };
        QCOMPARE(outer({{"a", 0, 3}, {"b", 1, 2, forward, 3}}), "forward x0: 0 1 2 1 2 1 2 3");
        QCOMPARE(outer({{"a", 1, 4, forward, 2}, {"b", 1, 3, reverse, 2}}), "forward x2: 3 2 1 3 2 1 4");
        QCOMPARE(outer({{"a", 0, 4}, {"b", 1, 3, pingpong}}), "forward x0: 0 1 2 3 2 1 4");
        QCOMPARE(outer({{"a", 0, 4}, {"b", 1, 3, forward, 2}, {"c", 1, 1, forward, 2}}),
                 "forward x0: 0 1 1 2 3 1 1 2 3 4");
        QCOMPARE(outer({{"a", 0, 4}, {"b", 1, 2, forward, 2}, {"c", 2, 3, reverse}}), "forward x0: 0 1 2 1 2 3 2 4");
        QCOMPARE(outer({{"a", 0, 3, reverse}, {"b", 1, 2, pingpong, 2}}), "reverse x0: 0 2 1 2 3");
        QCOMPARE(outer({{"a", 0, 3, pingpong}, {"b", 1, 2, forward, 2}}), "pingpong x0: 0 1 2 1 2 3");
        QCOMPARE(outer({{"a", 0, 4, pingpong, 3}, {"b", 1, 3, pingpong_reverse, 2}}),
                 "forward x1: 0 3 2 1 2 3 4 1 2 3 2 1 0 3 2 1 2 3 4");
        QCOMPARE(outer({{"a", 0, 3, pingpong}, {"b", 1, 2, pingpong}}), "forward x0: 0 1 2 1 3 2 1 2");
        // A tag of the same frames, or one that reaches outside, is another animation.
        QCOMPARE(outer({{"a", 0, 2}, {"b", 0, 2, reverse}, {"c", 2, 3, forward, 2}}), "forward x0: 0 1 2");
        VERIFY_HAS(outer({{"a", 0, 4}, {"b", 0, 3, forward, 60'000}}),
                   "0 1 2 3 4hero.ASE: not carried over: the repeats");
    }

    void damage_is_refused_with_its_place() {
        VERIFY_FAILS(open(AseFile{{1, 1}}.frame().cel(0, "r")),
                     "hero.ASE: frame 2, at byte 144: a cel is on a layer that is not there");
        VERIFY_FAILS(open(AseFile{{1, 1}}.layer("a", {}).link(0, 0)), "linked to one that is not there");
        VERIFY_FAILS(open(AseFile{{1, 1}}.layer("a", {.level = 1})), "inside a group that is not there");
        VERIFY_FAILS(open(AseFile{{1, 1}}.layer("a", {.blend = 19})), "blend mode");
        VERIFY_FAILS(open(AseFile{{1, 1}}.tags({{"t", 1, 0}})), "ends before it starts");
        VERIFY_FAILS(Opened{write_file(folder_ / "colours.ase", "ASEF\1\1\1\1")}, "Adobe colour swatch");
    }

    void a_small_file_that_states_something_vast_is_refused_by_its_limit() {
        VERIFY_FAILS(open(AseFile({40'000, 1})), "limit of 32,767 px");
        VERIFY_FAILS(open(AseFile({30'000, 30'000})), "limit of 2^28");
        AseFile long_film{{16'000, 16'000}};
        for (int i = 0; i < 9; ++i) long_film.frame();
        VERIFY_FAILS(open(long_film), "limit of 2^31");

        const auto cel_of = [](int side) {
            return le(2, {0, 0, 0}) + "\xFF" + le(2, {2, 0, 0, 0}) + '\0' + le(2, {side, side}) + "zlib";
        };
        VERIFY_FAILS(open(AseFile({1, 1}).layer("a", {}).chunk(0x2005, cel_of(30'000))), "limit of 2^28");
        AseFile linked = AseFile{{1, 1}}.layer("a", {}).chunk(0x2005, cel_of(16'000));
        VERIFY_FAILS(open(linked), "frame 1, layer \"a\": it holds fewer pixels than it states");
        for (int i = 0; i < 40; ++i) linked.frame().link(0, 0);
        VERIFY_FAILS(open(linked), "limit of 2^33");

        AseFile many{{1, 1}};
        for (int i = 0; i < 5000; ++i) many.frame();
        VERIFY_FAILS(open(AseFile{many}.tags({50, {"t", 0, 5000}})), "limit of 200,000 steps");
        VERIFY_FAILS(open(many.slice(std::string(60'000, 's'), 0, {0, 0, 1, 1})), "limit of 256 MB");
        AseFile deep{{1, 1}};
        for (int i = 0; i < 70; ++i) deep.layer("g", {.group = true, .level = i});
        VERIFY_FAILS(open(deep), "limit of 64 deep");
    }
};

FLIPSHEET_SUITE(AsepriteTest)
#include "aseprite_test.moc"
