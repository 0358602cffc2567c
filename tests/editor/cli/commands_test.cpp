// slice, info, timing and unpack, and wrong usage of any command.
#include "terminal.hpp"

using namespace test;

class CommandsTest : public Terminal {
    Q_OBJECT

private Q_SLOTS:
    void init() { start_afresh(); }

    void every_command_has_help_with_examples() {
        for (const QString command : {"", "slice", "export", "info", "timing", "unpack"}) {
            VERIFY_DONE(cli(command + " --help"));
            VERIFY_HAS(cli(command + " --help").out, "Examples:\n  flipsheet " + command);
        }
        QCOMPARE(cli("--version").out, "flipsheet " FLIPSHEET_VERSION "\n");
    }

    void slice_prints_the_grid_that_it_found_and_writes_nothing() {
        write_sheet(at("keyed.png"), "abcd/efg.", {.background = core::rgba(255, 0, 255)});
        const QJsonValue found = json("slice keyed.png --json");
        QCOMPARE(found["kind"].toString() + found["background"].toString(), "grid#ff00ff");
        QCOMPARE(compact(found["cell"]) + compact(found["margin"]) + compact(found["spacing"]), "[16,16][0,0][0,0]");
        QCOMPARE(found["frames"].toArray().size(), 7);
        QCOMPARE(compact(found["frames"][5]), "{h:16,w:16,x:16,y:16}");
        QVERIFY(found["confidence"].toDouble() > 0 && found["confidence"].toDouble() <= 1);
        QVERIFY(found["alternatives"][0]["cell"].isArray());
        VERIFY_HAS(cli("slice keyed.png").err, "pin it with --cell 16x16 --key ff00ff");
        QCOMPARE(files(), "hero.png keyed.png");
    }

    void slice_takes_a_grid_in_any_of_the_ways_that_people_type_it() {
        write_sheet(at("Héros v2.PNG"), "abc", {.margin = 3, .spacing = 2, .background = core::rgba(255, 0, 253)});
        for (const QString flags : {"--cell 16x16 --margin 3 --spacing 2 --key ff00ff --tolerance 2",
                                    "--cell 16X16 --margin 3,3 --spacing 2,0 --key #FF00FD",
                                    "--cell=16 --margin=3px --spacing \"2, 2\" --key 0xff00fd",
                                    "--cell \"16 × 16\" --margin 3 --spacing 2 --key ff00fd",
                                    "--grid 3x1 --margin 3 --spacing 2 --key ff00fd"}) {
            const QJsonValue found = json("slice \"Héros v2.PNG\" --json " + flags);
            QCOMPARE(compact(found["spacing"]) + compact(found["frames"][2]), "[2,2]{h:16,w:16,x:39,y:3}");
            VERIFY_DONE(cli("export \"Héros v2.PNG\" -o out.json " + flags));
            QCOMPARE(atlas_letters(at("out.json")), "row0=abc");
        }
    }

    void islands_are_tight_and_in_reading_order() {
        const QJsonValue found = json("slice hero.png --islands --json");
        QCOMPARE(found["kind"].toString(), "islands");
        QCOMPARE(found["frames"].toArray().size(), 7);
        QCOMPARE(compact(found["frames"][4]), "{h:8,w:7,x:4,y:19}");
    }

    void a_partial_cell_is_kept_on_request() {
        VERIFY_HAS(cli("slice hero.png --cell 24x16").err, "16 px left over at the right, with art");
        QCOMPARE(json("slice hero.png --cell 24x16 --keep-partial --json")["frames"][2]["x"].toInt(), 48);
    }

    void a_blank_or_one_pixel_image_gets_an_answer() {
        write_sheet(at("blank.png"), "..");
        VERIFY_DONE(cli("export blank.png"));
        VERIFY_HAS(cli("slice blank.png").err, "the image is blank");
        core::Image dot{Size{1, 1}};
        dot.row(0)[0] = core::rgba('a', 0, 0);
        write_png(at("dot.png"), dot);
        VERIFY_DONE(cli("export dot.png"));
        QCOMPARE(atlas_letters(at("dot.json")), "row0=a");
    }

    void slice_saves_a_project_and_replaces_one_only_by_force() {
        VERIFY_DONE(cli("slice hero.png --cell 16x16 --clip run=0-3 --clip hit=6,4 -o work/hero.flipsheet"));
        VERIFY_REFUSED(cli("slice hero.png -o work/hero.flipsheet"), 1, "already exists; --force");
        QCOMPARE(all_letters(open(at("work/hero.flipsheet"))), "run=abcd hit=ge");
        VERIFY_DONE(cli("slice hero.png --cell 16x16 -o work/hero.flipsheet --force"));
        QCOMPARE(all_letters(open(at("work/hero.flipsheet"))), "row0=abcd row1=efg");
    }

    void info_says_the_same_of_a_project_and_its_atlas() {
        VERIFY_DONE(
            cli("slice hero.png --cell 16 --pivot 3,4 --clip \"hit=4-6@12 FPS:pingpong:once\" -o hero.flipsheet"));
        VERIFY_HAS(cli("info hero.flipsheet").out, "hit: 3 steps at 12 fps, 250 ms, pingpong, once\n");
        VERIFY_DONE(cli("export hero.flipsheet"));
        const QJsonValue project = json("info hero.flipsheet --json");
        QCOMPARE(compact(project["frames"][7]), "{blank:true,name:hero_7,pivot:[3,4],size:[16,16],source:hero}");
        QCOMPARE(compact(project["clips"][0]["step_ms"]), "[83.333,83.333,83.333]");
        for (const char* key : {"frames", "clips"}) QCOMPARE(json("info hero.json --json")[key], project[key]);
    }

    void info_warns_of_a_changed_page_and_of_a_missing_source() {
        VERIFY_DONE(cli("slice hero.png --cell 16 -o hero.flipsheet"));
        VERIFY_DONE(cli("export hero.flipsheet"));
        core::Image page = core::load_image(at("hero.page0.png"));
        page.row(0)[0] = core::rgba(1, 2, 3);
        write_png(at("hero.page0.png"), page);
        VERIFY_HAS(cli("info hero.json").err, "hero.page0.png are not those that it was exported with");
        fs::remove(at("hero.png"));
        VERIFY_DONE(cli("info hero.flipsheet"));
        VERIFY_HAS(cli("info hero.flipsheet").err, "hero.png: no such file");
    }

    void timing_lists_the_step_at_each_refresh() {
        VERIFY_DONE(cli(
            "export hero.png --cell 16 --clip run=0-3@12fps --clip fast=0-3@60fps --clip hit=0-2@30fps:pingpong:once"));
        const auto shown = [&](const QString& flags) {
            const QJsonValue report = json("timing hero.json --json " + flags);
            return compact(report["shown"]) + compact(report["never_shown"]);
        };
        QCOMPARE(shown("--clip run --fps 30"), "[0,0,0,1,1,2,2,2,3,3][]");
        QCOMPARE(shown("--clip run --fps \"24 FPS\" --seconds 0.5"), "[0,0,1,1,2,2,3,3,0,0,1,1][]");
        QCOMPARE(shown("--clip fast --fps 30 --seconds 0.1"), "[0,2,0][1,3]");
        QCOMPARE(shown("--clip hit --fps 30 --seconds 0.2"), "[0,1,2,1,0,0][]");
        VERIFY_HAS(cli("timing hero.json --clip run --fps 30").out, "10 fps or 15 fps would be even");
    }

    void unpack_gives_back_every_frame_untrimmed() {
        VERIFY_DONE(cli("export hero.png --cell 16 --rotate"));
        VERIFY_DONE(cli("unpack hero.json -o frames"));
        for (int i = 0; i < 8; ++i)
            QCOMPARE(core::load_image(at("frames/hero_" + std::to_string(i) + ".png")).hash(),
                     sheet_of(std::string(1, "abcdefg."[i])).hash());
        VERIFY_REFUSED(cli("unpack frames -o frames"), 1, "one of the sources");
    }

    void unpack_stays_in_its_folder_and_loses_no_frame_whatever_their_names() {
        VERIFY_DONE(cli("slice hero.png --cell 16 -o hero.flipsheet"));
        std::string text = read_file(at("hero.flipsheet"));
        int number = 0;
        for (const char* name : {"../x", "/y", "a:b", "A_B", R"(..\\z)", "run/1.png", "run/1.jpg"})
            text = replaced(text, "hero_" + std::to_string(number++), name);
        write_file(at("hero.flipsheet"), text);
        VERIFY_HAS(cli("unpack hero.flipsheet -o in/out").err, "\"../x\" as _/x.png");
        QCOMPARE(
            files_in(at("in")),
            "out/A_B~2.png out/_/x.png out/_/z.png out/a_b.png out/hero_7.png out/run/1.png out/run/1~2.png out/y.png");
    }

    void bad_input_names_the_cause_and_writes_nothing_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, int status, const char* message) {
            QTest::newRow(command) << status << message;
        };
        row("", 2, "Usage");
        row("exprot hero.png", 2, "exprot");
        row("export", 2, "INPUT");
        row("export hero.png --celll 16", 2, "--celll");
        row("export hero.png --cell 0x16", 2, "--cell: \"0x16\"");
        row("export hero.png --cell 16.5", 2, "whole numbers");
        row("export hero.png --cell 16 --grid 4x2", 2, "excludes");
        row("export hero.png --cell 16 --islands", 2, "excludes");
        row("export hero.png --spacing 1", 2, "needs a grid");
        row("export hero.png --cell 16 --tolerance 4", 2, "needs --key");
        row("export hero.png --key pink", 2, "RRGGBB");
        row("export hero.png --pivot middle", 2, "is not a pivot");
        row("export hero.png --padding -1", 2, "--padding");
        row("export hero.png --effort most", 2, "fast, normal or best");
        row("export hero.png --format unity", 2, "json-array");
        row("export hero.png --clip run=0@0fps", 2, "more than zero");
        row("export hero.png --clip run=0 --clip run=1", 2, "two clips are named \"run\"");
        row("export hero.png --replace red.png", 2, "OLD=NEW");
        row("slice hero.png -o hero.png --force", 2, ".flipsheet");
        row("timing hero.png --clip row0", 2, "--fps");
        row("timing hero.png --clip row0 --fps 0", 2, "game rate");
        row("timing hero.png --clip row0 --fps 60 --seconds -1", 2, "--seconds");
        row("unpack hero.png", 2, "--output");
        row("export nothing.png", 1, "nothing.png: there is no such file");
        row("export cut.png", 1, "cut.png: the image is");
        row("export empty.png", 1, "empty.png: the file is empty");
        row("export text.png", 1, "text.png: this is not a PNG");
        row("export text.txt", 1, "does not read this kind of file");
        row("export other.json", 1, "other.json: this JSON is not an atlas");
        row("export other.flipsheet", 1, "not a Flipsheet project");
        row("export other.flipsheet hero.png", 1, "opens alone");
        row("export none", 1, "holds no PNG");
        row("export hero.png --cell 65x16", 1, "hero.png: a 65x16 cell is larger than the 64x32 sheet");
        row("export hero.png --grid 99x1", 1, "99 columns cannot fit");
        row("export hero.png --cell 16 --clip run=0-8", 1, "there is no frame 8");
        row("export hero.png --cell 16 --max-size 8", 1, "hero_");
        row("export hero.png --cell 16 --replace orc.png=hero.png", 1, "is not a source");
        row("export hero.png --cell 16 --replace hero.png=red.png", 1, "red.png: there is no such file");
        row("export hero.png --cell 16 -o hero.png --force", 1, "name the atlas's text file");
        row("export hero.png --cell 16 -o other.flipsheet --force", 1, "never writes a project");
        row("export hero.png --cell 16 -o other.json", 1, "--force replaces it");
        row("export hero.png --cell 16 -o text.txt/hero.json", 1, "cannot be written");
        row("export hero.png --cell 16 --header hero.png", 1, "would replace");
        row("export hero.png --cell 16 --header x --depfile x", 1, "would replace");
        row("export hero.png --cell 16 --header text.txt", 1, "--force replaces it");
        row("export hero.png --strict", 1, "--strict");
        row("export hero.png --cell 20x16 --strict", 1, "left over");
        row("timing hero.png --clip run --fps 60", 1, "there is no clip named \"run\"");
    }
    void bad_input_names_the_cause_and_writes_nothing() {
        QFETCH(int, status);
        QFETCH(QString, message);
        const std::map<std::string, std::string> contents{{"cut.png", read_file(at("hero.png")).substr(0, 100)},
                                                          {"hero.png", read_file(at("hero.png"))},
                                                          {"empty.png", ""},
                                                          {"text.png", "<html>Not found</html>"},
                                                          {"text.txt", "notes"},
                                                          {"other.json", "{}"},
                                                          {"other.flipsheet", "{}"},
                                                          {"none/readme.txt", "notes"}};
        for (const auto& [name, bytes] : contents) write_file(at(name), bytes);
        const QString before = files();
        VERIFY_REFUSED(cli(QTest::currentDataTag()), status, message);
        QCOMPARE(files(), before);
        for (const auto& [name, bytes] : contents) QVERIFY(read_file(at(name)) == bytes);
    }
};

FLIPSHEET_SUITE(CommandsTest)
#include "commands_test.moc"
