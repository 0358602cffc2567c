// Atlases and GIFs, as other tools really write them and as they get damaged.
#include "core/image/png.hpp"
#include "editor/formats/kit/ase_file.hpp"
#include "editor/formats/kit/support.hpp"

using namespace test;

class ImportTest : public QObject {
    Q_OBJECT

    /// Apostrophes stand for quotes. The image beside it is `rgb/wk.`.
    Opened open(const char* name, std::string text) const {
        std::replace(text.begin(), text.end(), '\'', '"');
        write_file(folder_ / "Pagé.png", core::encode_png(drawing("rgb/wk.")));
        return Opened{write_file(folder_ / name, text)};
    }

    static std::string entry(const std::string& name, const std::string& more = "") {
        return "'" + name + "': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}" + more + "}";
    }
    static std::string atlas(const std::string& entries, const std::string& meta = "") {
        return "{'frames': {" + entries + "},\n'meta': {'image': 'Pagé.png'" + meta + "}}";
    }
    static std::string xml(const std::string& inside) {
        return "<TextureAtlas imagePath='Pagé.png'>\n" + inside + "\n</TextureAtlas>";
    }

    /// A GIF whose colours are r, g, b and transparent.
    static std::string gif(flipsheet::Size size, const std::string& blocks) {
        return "GIF89a" + le(2, {size.w, size.h}) + le(1, {0x81, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}) +
               blocks + ";";
    }
    /// A frame of one pixel.
    static std::string dot(int x, int colour, int disposal, int delay) {
        return le(1, {0x21, 0xF9, 4, disposal << 2 | 1, delay, 0, 3, 0, 0x2C}) + le(2, {x, 0, 1, 1}) +
               le(1, {0, 2, 2, 0x44 | colour << 3, 1, 0});
    }

    Scratch folder_;

private Q_SLOTS:
    void line_endings_marks_letter_case_and_backslashes_change_nothing() {
        const std::map<std::string, std::string> files{
            {"saved.JSON", "{'frames': {\n'é_1': {'frame': {'x': 1, 'y': 0, 'w': 2, 'h': 1}},\n" + entry("é_0") +
                               "},\n'meta': {'image': '..\\\\art\\\\Pagé.png'}}\n"},
            {"saved.Xml",
             "<TextureAtlas imagePath='C:\\art\\pagé.PNG'>\n<SubTexture name='é_1' x='1' y='0' width='2' height='1'/>\n"
             "<SubTexture name='é_0' x='0' y='0' width='1' height='1'/>\n</TextureAtlas>\n"},
            {"saved.ATLAS",
             "C:\\art\\Pagé.png\nsize: 3, 2\né\n  index: 1\n  bounds: 1, 0, 2, 1\né\n  index: 0\n  bounds: 0, 0, 1, "
             "1\n"}};
        for (const auto& [name, text] : files) {
            for (const auto& saved :
                 {text, QByteArray::fromStdString(text).replace("\n", "\r").toStdString(),
                  "\xEF\xBB\xBF" + QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString()}) {
                const Opened opened = open(name.c_str(), saved);
                QCOMPARE(opened.clips(), "é forward x0: 1@100 0@100");
                QCOMPARE(opened.art(), "gb r");
                VERIFY_HAS(opened.remarks().toLower(), "using the image pagé.png");
            }
        }
    }

    void a_rotated_frame_that_overruns_its_size_grows() {
        const std::string turned =
            "'a': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 3}, 'rotated': true, 'spriteSourceSize': {'w': 2, 'h': 3, ";
        QCOMPARE(open("a.json", atlas(turned + "'x': 0, 'y': 0}, 'sourceSize': {'w': 2, 'h': 3}}")).art(), "b./gk/rw");
        QCOMPARE(open("a.json", atlas(turned + "'x': -1, 'y': 1}, 'sourceSize': {'w': 2, 'h': 3}}")).art(),
                 ".../b../gk./rw.");
    }

    void art_that_overhangs_its_frame_is_kept_and_stays_in_place() {
        const std::map<std::string, std::string> files{
            {"a.xml", xml("<SubTexture name='a0' x='0' y='0' width='2' height='1'/>"
                          "<SubTexture name='a1' x='0' y='1' width='3' height='1' frameX='1' frameY='-1' "
                          "frameWidth='2' frameHeight='1'/>")},
            {"a.atlas", "Pagé.png\na0\nbounds:0,0,2,1\na1\nbounds:0,1,3,1\noffsets:-1,-1,2,1\n"},
            {"a.json",
             atlas("'a0': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}, 'a1': {'frame': {'x': 0, 'y': 1, 'w': 3, "
                   "'h': 1}, 'spriteSourceSize': {'x': -1, 'y': 1}, 'sourceSize': {'w': 2, 'h': 1}}")}};
        for (const auto& [name, text] : files) {
            const Opened opened = open(name.c_str(), text);
            QCOMPARE(opened.art(), ".rg/... .../wk.");
            QCOMPARE(pivots_text(opened.data()) + opened.warnings(), "2,1*2");
        }
        const flipsheet::Frame drawn = flipsheet::Atlas::load(folder_ / "a.json").frames()[1];
        QVERIFY(drawn.rect.w == 3 && drawn.trim - drawn.pivot == flipsheet::Vec2(-2, 0));
    }

    void boxes_move_with_the_art_when_a_frame_grows() {
        QCOMPARE(open("a.json", atlas(entry("a",
                                            ", 'duration': 40, 'spriteSourceSize': {'x': -2, 'y': 0}, "
                                            "'sourceSize': {'w': 1, 'h': 1}"),
                                      ", 'slices': [{'name': 's', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0, "
                                      "'w': 1, 'h': 1}}]}]"))
                     .clips(),
                 "a forward x0: 0@40[s 2,0,1,1]");
    }

    void an_untrimmed_frames_offset_is_ignored_as_engines_do() {
        QCOMPARE(open("a.json", atlas(entry("a",
                                            ", 'trimmed': false, 'spriteSourceSize': {'x': 9, 'y': 9}, "
                                            "'sourceSize': {'w': 1, 'h': 1}")))
                     .art(),
                 "r");
    }

    void uneven_frames_line_up_at_their_engines_corner_or_get_a_warning() {
        const Opened sparrow = open("a.xml", xml("<SubTexture name='a0' x='0' y='0' width='1' height='1'/>"
                                                 "<SubTexture name='a1' x='0' y='0' width='3' height='2'/>"
                                                 "<SubTexture name='icon' x='0' y='0' width='3' height='2'/>"));
        QCOMPARE(pivots_text(sparrow.data()) + sparrow.warnings(), "0,1*2 1,2*1");
        const Opened gdx = open("a.atlas", "Pagé.png\na\nindex:0\nbounds:0,0,1,1\na\nindex:1\nbounds:0,0,3,2\n");
        QCOMPARE(pivots_text(gdx.data()) + gdx.warnings(), "0,1*1 0,2*1");
        VERIFY_HAS(
            open("a.json", atlas(entry("a0") + ", 'a1': {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}}")).warnings(),
            "the frames of \"a\" differ in size and have no pivots");
        QCOMPARE(Opened(folder_ / "a.json", {.pivot = core::parse_pivot("top-left")}).warnings(), "");
    }

    void an_image_named_like_the_atlas_beside_the_one_that_it_names_gets_a_warning() {
        const std::map<std::string, std::string> files{
            {"second.xml", xml("<SubTexture name='a' x='0' y='0' width='1' height='1'/>")},
            {"second.atlas", "Pagé.png\na\nbounds:0,0,1,1\n"},
            {"second.json", atlas(entry("a"))}};
        for (const auto& [name, text] : files) {
            write_file(folder_ / "second.png", core::encode_png(drawing("kkk/kkk")));
            VERIFY_HAS(open(name.c_str(), text).warnings(),
                       "cut from Pagé.png, which it names, but many games would load second.png");
            write_file(folder_ / "second.png", read_file(folder_ / "Pagé.png"));
            QCOMPARE(open(name.c_str(), text).warnings(), "");
        }
        write_file(folder_ / "second.page0.png", core::encode_png(drawing("kkk/kkk")));
        QCOMPARE(open("second.atlas", "second.page0.png\na\nbounds:0,0,1,1\n").warnings(), "");
    }

    void a_page_of_another_size_than_stated_gets_a_warning_with_both() {
        const std::map<std::string, std::string> files{
            {"a.xml",
             "<TextureAtlas imagePath='Pagé.png' width='6' height='4'>"
             "<SubTexture name='a' x='0' y='0' width='1' height='1'/></TextureAtlas>"},
            {"a.atlas", "Pagé.png\nsize: 6, 4\na\nbounds:0,0,1,1\n"},
            {"a.json", atlas(entry("a"), ", 'size': {'w': 6, 'h': 4}")}};
        for (const auto& [name, text] : files)
            VERIFY_HAS(open(name.c_str(), text).warnings(), "made for an image of 6x4, but Pagé.png is 3x2");
        VERIFY_FAILS(open("a.atlas", "Pagé.png\nsize: 6, 4\na\nbounds:3,0,3,2\n"), "is 3x2 and not 6x4 as stated");
    }

    void a_rectangle_that_runs_past_its_page_is_clipped_with_a_warning() {
        const std::string entries =
            "'a': {'frame': {'x': 2, 'y': -1, 'w': 2, 'h': 2}}, 'b': {'frame': {'x': 1, 'y': -1, 'w': 2, 'h': 3}, "
            "'rotated': true}";
        const std::map<std::string, std::string> files{
            {"a.xml", xml("<SubTexture name='a' x='2' y='-1' width='2' height='2'/>"
                          "<SubTexture name='b' x='1' y='-1' width='3' height='2' rotated='true'/>")},
            {"a.atlas", "Pagé.png\na\nbounds:2,-1,2,2\nb\nbounds:1,-1,2,3\nrotate:270\n"},
            {"a.json", atlas(entries)},
            {"sized.json", atlas(entries, ", 'size': {'w': 3, 'h': 2}")}};
        for (const auto& [name, text] : files) {
            const Opened opened = open(name.c_str(), text);
            QCOMPARE(opened.art(), "../b. ../.b/.g");
            VERIFY_HAS(opened.warnings(), "clipped where they run past the edge of");
        }
    }

    void xml_opens_as_tools_really_write_it() {
        const std::string rest = "' x='0' y='0' width='1' height='1'/>";
        const std::string body =
            "<!-- a -- b -->" + xml("<SubTexture name='hit & run" + rest + "<SubTexture name='<é&amp;" + rest);
        const std::string declared = "<?xml version='1.0' encoding='utf-16'?>";
        const std::string narrow = "\n" + declared + body;
        const std::u16string wide = u"\uFEFF" + QString::fromStdString(declared + body).toStdU16String();
        for (const std::string& text :
             {narrow, std::string(reinterpret_cast<const char*>(wide.data()), 2 * wide.size())}) {
            const Opened opened = open("a.xml", text);
            QCOMPARE(opened.data().frames[0].name + " " + opened.data().frames[1].name, "hit & run <é&");
            QCOMPARE(opened.warnings(), "");
        }
    }

    void names_that_repeat_or_are_not_utf_8_get_a_warning() {
        const std::string twice = "<SubTexture name='\xE9' x='0' y='0' width='1' height='1'/>";
        const QString warnings = open("a.xml", xml(twice + twice)).warnings();
        VERIFY_HAS(warnings, "a second frame of one name");
        VERIFY_HAS(warnings, "save the file as UTF-8");
        VERIFY_HAS(open("a.json", atlas(entry("a1") + "," + entry("a1"))).warnings(), "a second frame of one name");
    }

    void libgdx_opens_under_spines_name_and_without_the_fields_that_have_defaults() {
        const Opened opened = open("hero.atlas.txt",
                                   "Pagé.png\na\n xy: 0,0\n size: 1,1\n orig: 1,1\n offset: 0,0\n index: -1\n"
                                   "b\n xy: 1,0\n size: 1,1\nc\n xy: 2,0\n size: 1,1\n orig: 2,1\n");
        QCOMPARE(opened.art() + opened.warnings(), "r g b.");
        QCOMPARE(opened.project.sources[0]->id, "hero");
    }

    void a_sheet_of_some_of_its_tags_gives_only_those() {
        const auto sheet = [&](const QString& names, const std::string& more = "") {
            std::string entries;
            for (const QString& name : names.split(',')) entries += "," + entry(name.toStdString());
            const Opened opened =
                open("a.json",
                     atlas(entries.substr(1),
                           ", 'frameTags': [{'name': 'idle', 'from': 0, 'to': 1}, {'name': 'run', 'from': 2, 'to': "
                           "3}, {'name': 'gust', 'from': 4, 'to': 6}, {'name': 'flap', 'from': 5, 'to': 5, "
                           "'repeat': '2'}]" +
                               more));
            return opened.clips().remove("@100").remove(" forward x0") + opened.warnings();
        };
        QCOMPARE(sheet("h #run 0.ase,h #run 1.ase"), "run: 0 1");
        QCOMPARE(sheet("idle:0,idle:1"), "idle: 0 1");
        QCOMPARE(sheet("h 2.ase,h 3.ase"), "run: 0 1");
        QCOMPARE(sheet("h #flap 0.ase"), "flap forward x2: 0");
        QCOMPARE(sheet("h #gust 0.ase,h #flap 0.ase,h #gust 2.ase"), "gust: 0 1 1 2\nflap forward x2: 1");
        QCOMPARE(sheet("run:0,run:1", ", 'layers': [{'cels': [{'frame': 0, 'data': 'a'}, {'frame': 3, 'data': 'b'}]}]"),
                 "run: 0 1!b");
        QVERIFY(sheet("h #run 1.ase").startsWith("run: 0a.json: the tag \"run\" has 2 frames"));
        VERIFY_HAS(sheet("run:0,run:1,idle:0,idle:1", ", 'layers': [{'cels': [{'frame': 0, 'data': 'a'}]}]"),
                   "may be on the wrong frames");
    }

    void aseprites_frames_keep_their_order_when_a_formatter_has_sorted_its_keys() {
        std::string entries;
        for (const char* number : {"0", "1", "10", "2", "3", "4", "5", "6", "7", "8", "9"})
            entries += "," + entry(std::string{"a "} + number + ".ase", std::string{", 'duration': 1"} + number);
        QCOMPARE(
            open("a.json", atlas(entries.substr(1), ", 'frameTags': [{'name': 'x', 'from': 9, 'to': 10}]")).clips(),
            "x forward x0: 9@19 10@110");
    }

    void aseprites_raw_control_characters_are_taken() {
        QCOMPARE(open("a.json", atlas(entry("a", ", 'duration': 40"),
                                      ", 'app': 'https://www.aseprite.org/', 'layers': [{'cels': [{'frame': 0, 'data': "
                                      "'say=a\n\\'b'}]}]"))
                     .clips(),
                 "a forward x0: 0@40!say=a\n\"b");
    }

    void tags_count_the_sprites_frames_when_empty_ones_are_left_out() {
        const Opened opened = open("a.json", atlas(entry("a 0.ase") + "," + entry("a 2.ase") + "," + entry("a 3.ase"),
                                                   ", 'frameTags': [{'name': 'x', 'from': 0, 'to': 1}, {'name': 'y', "
                                                   "'from': 2, 'to': 3}, {'name': 'z', 'from': 7, 'to': 8}]"));
        QCOMPARE(opened.clips(), "x forward x0: 0@100\ny forward x0: 1@100 2@100");
        VERIFY_HAS(opened.warnings(), "\"x\" has 2 frames, but the sheet holds only 1");
        VERIFY_HAS(opened.warnings(), "\"z\" makes no clip");
    }

    void tags_on_a_sheet_of_several_sprites_get_a_warning() {
        VERIFY_HAS(open("a.json", atlas(entry("a 0.ase") + "," + entry("b 0.ase"),
                                        ", 'frameTags': [{'name': 'x', 'from': 0, 'to': 0}]"))
                       .warnings(),
                   "several sprites or layers");
    }

    void what_cannot_be_carried_over_is_named() {
        const Opened opened =
            open("a.json", atlas(entry("a", ", 'duration': 40, 'borders': {}") + "," + entry("b"),
                                 ", 'scale': '0.5', 'frameTags': [{'name': 'x', 'from': 0, 'to': 0}]"));
        VERIFY_HAS(opened.warnings(), "a.json: not carried over: its scale");
        VERIFY_HAS(opened.warnings(), "not carried over: nine-slice borders");
        VERIFY_HAS(opened.remarks(), "without times, boxes or events: 1 of 2");
    }

    void a_game_gets_a_multipack_through_its_own_reader() {
        const std::map<fs::path, std::string> pack{
            {"art/a.json",
             R"({"frames": {}, "animations": {"go": ["far"]}, "meta": {"image": "gone.png", "related_multi_packs": ["more/b.json"]}})"},
            {"art/more/b.json",
             R"({"frames": {"far": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "anchor": {"x": 0.25, "y": 1}}}, "meta": {"image": "p.png"}})"},
            {"art/a.png", ""},
            {"art/more/p.png", ""}};
        const auto loaded = flipsheet::Atlas::load("art/a.json", [&](const fs::path& path) {
            return pack.contains(path) ? std::optional{pack.at(path)} : std::nullopt;
        });
        QCOMPARE(loaded.pages()[0].image + " " + loaded.pages()[1].image, "a.png more/p.png");
        QCOMPARE(clips_text({{}, {}, loaded.clips()}), "go forward x0: 0@100");
        QVERIFY(loaded.frames()[0].page == 1 && loaded.frames()[0].pivot == flipsheet::Vec2(0.5, 2));
    }

    void sparrow_pivots_carry_through_a_clip_and_flips_are_applied() {
        const std::string whole = " x='0' y='0' width='3' height='2'/>";
        const Opened opened = open(
            "a.xml", xml("<SubTexture name='a0000' pivotX='0.5' pivotY='1' flipX='true'" + whole +
                         "<SubTexture name='a0001' flipY='true'" + whole +
                         "<SubTexture name='b' x='0' y='0' width='0' height='0' frameWidth='2' frameHeight='1'/>"));
        QCOMPARE(opened.art(), "bgr/.kw wk./rgb ..");
        QCOMPARE(pivots_text(opened.data()), "0.5,1*2 1,1*1");
    }

    void a_sparrow_flip_mirrors_the_whole_frame() {
        QCOMPARE(open("a.xml", xml("<SubTexture name='a' x='0' y='0' width='2' height='1' frameX='0' frameY='0' "
                                   "frameWidth='3' frameHeight='2' flipX='true' flipY='true'/>"))
                     .art(),
                 ".../.gr");
    }

    void libgdx_regions_turn_by_any_quarter_and_are_offset_from_the_bottom() {
        QCOMPARE(
            open(
                "a.atlas",
                "Pagé.png\na\nbounds:0,0,2,3\nrotate:90\nb\nbounds:0,0,3,2\nrotate:180\nc\nbounds:0,0,2,3\nrotate:270\n"
                "d\nbounds:0,0,1,1\noffsets:1,0,2,2\n")
                .art(),
            "wr/kg/.b .kw/bgr b./gk/rw ../.r");
    }

    void premultiplied_pages_become_straight() {
        core::Image image = drawing("r");
        *image.row(0) = core::rgba(128, 64, 0, 128);
        write_file(folder_ / "pma.png", core::encode_png(image));
        QCOMPARE(open("a.atlas", "pma.png\npma: true\na\nbounds:0,0,1,1\n").art(), "#ff800080");
    }

    void a_gif_keeps_clears_or_restores_each_frame_and_counts_its_plays() {
        const std::string frames =
            dot(0, 0, 1, 5) + dot(1, 1, 2, 0) + dot(0, 2, 3, 2) + dot(0, 3, 0, 1) + dot(9, 1, 2, 7);
        const Opened opened{write_file(folder_ / "a.gif", gif({2, 1}, frames))};
        QCOMPARE(opened.art(), "r. rg b. r. r.");
        QCOMPARE(opened.clips(), "a forward x1: 0@50 1@100 2@20 3@100 4@70");
        VERIFY_HAS(
            Opened{write_file(folder_ / "a.gif", gif({2, 1}, "!\xFF\x0BNETSCAPE2.0" + le(1, {3, 1, 2, 0, 0}) + frames))}
                .clips(),
            "x3:");
    }

    void bad_input_is_refused_with_the_file_the_place_and_the_reason() {
        VERIFY_FAILS(open("a.json", atlas(entry("a", ", 'duration': -5"))),
                     "a.json: frames.a.duration: -5 is not from");
        VERIFY_FAILS(open("a.json", atlas("'a': {'frame': {'x': 3, 'y': 0, 'w': 2, 'h': 1}}")),
                     "a.json: frame \"a\": its rectangle lies outside Pagé.png, which is 3x2");
        VERIFY_FAILS(
            open("a.json", atlas(entry("a"), ", 'frameTags': [{'name': 't', 'from': 0, 'to': 0, 'repeat': '-1'}]")),
            "meta.frameTags[\"t\"].repeat");
        VERIFY_FAILS(open("a.json", atlas(entry("a"), ", 'related_multi_packs': ['b.json']")), "b.json: no such file");
        VERIFY_FAILS(open("a.xml", xml("<SubTexture name='a' x='0' y='0' width='wide' height='1'/>")),
                     "a.xml: line 2: width is \"wide\"");
        VERIFY_FAILS(open("a.xml", xml("<SubTexture name='a' x='0' y='0' width='-1' height='1'/>")),
                     "line 2: width cannot be negative");
        VERIFY_FAILS(open("a.xml", xml("<SubTexture name='a' x='0' y='2' width='1' height='3'/>")), "lies outside");
        for (const char* name : {"a.xml", "a.atlas", "a.json"}) VERIFY_FAILS(open(name, ""), "the file is empty");
        VERIFY_FAILS(open("a.xml", "<svg/>"), "not an atlas");
        VERIFY_FAILS(open("a.atlas", "Pagé.png\na\nbounds:0,0,1"),
                     "a.atlas: line 3: \"bounds\" of \"a\" must be 4 whole numbers");
        VERIFY_FAILS(open("a.atlas", "Pagé.png\na\nbounds:0,0,1,1\nb"), "line 4: \"bounds\" of \"b\" is missing");
        VERIFY_FAILS(open("a.atlas", "Pagé.png\na\nbounds:0,0,1,1\nrotate:45"), "line 4: \"rotate\"");
        VERIFY_FAILS(open("a.atlas", "gone.png\na\nbounds:0,0,1,1"), "gone.png\" is missing");
        VERIFY_FAILS(
            Opened{write_file(folder_ / "a.gif", gif({1, 1}, dot(0, 0, 0, 5) + dot(0, 0, 0, 5)).substr(0, 60))},
            "a.gif: frame 2: the file is cut off");
    }

    void a_refused_export_exits_with_1_and_writes_nothing() {
        const Scratch folder;
        write_file(folder / "a.xml", xml("<SubTexture"));
        const Outcome outcome = run("flipsheet", {"export", "a.xml", "-o", "out/a.json"}, folder.path());
        QCOMPARE(outcome.status, 1);
        VERIFY_HAS(outcome.err, "a.xml: line 3: ");
        QVERIFY(!fs::exists(folder / "out"));
    }

    void a_small_file_that_states_something_vast_is_refused_by_its_limit() {
        std::string dots;
        for (int i = 0; i < 9; ++i) dots += dot(0, 0, 0, 5);
        VERIFY_FAILS(Opened{write_file(folder_ / "a.gif", gif({65'535, 1}, dots))}, "limit of 32,767 px");
        VERIFY_FAILS(Opened{write_file(folder_ / "a.gif", gif({16'000, 16'000}, dots))}, "limit of 2^31");
        VERIFY_FAILS(open("a.json", atlas(entry("a", ", 'sourceSize': {'w': 30000, 'h': 30000}"))), "limit of 2^28");
        VERIFY_FAILS(open("a.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]>" + xml("")), "entities");
        VERIFY_FAILS(open("a.xml", xml(QByteArray{"<a>"}.repeated(70).toStdString())), "limit of 64 deep");

        // Only the header of this image is there, so nothing can have been decoded.
        std::string header = core::encode_png(drawing("r"));
        write_file(folder_ / "big.png", header.replace(16, 8, le(1, {0, 0, 0x3E, 0, 0, 0, 0x3E, 0})));
        VERIFY_FAILS(open("a.atlas", QByteArray{"big.png\na\nbounds:0,0,1,1\n\n"}.repeated(9).toStdString()),
                     "limit of 2^31");
        VERIFY_FAILS(
            open("a.atlas", "big.png\n" + QByteArray{"a\nbounds:0,0,15000,15000\n"}.repeated(10).toStdString()),
            "limit of 2^31");
        VERIFY_FAILS(open("a.atlas", "big.png\n" + QByteArray{"a\nbounds:0,0,1,1\n"}.repeated(200'001).toStdString()),
                     "limit of 200,000 frames");
    }
};

FLIPSHEET_SUITE(ImportTest)
#include "import_test.moc"
