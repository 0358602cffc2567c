#include "terminal.hpp"

using namespace test;

class CharactersTest : public Terminal {
    Q_OBJECT

    QJsonObject meta_of(const char* atlas) const {
        return QJsonDocument::fromJson(text_of(at(atlas)).toUtf8()).object()["meta"].toObject();
    }

private Q_SLOTS:
    void init() {
        start_afresh();
        write_sheet(at("hats/cap.png"), "mnop/qrs.", {.shift = {-2, -2}});
        write_sheet(at("hats/crown.png"), "tuvw/xyz.", {.shift = {-2, -2}});
    }

    void all_looks_go_into_one_version_1_atlas_and_its_header_and_depfile() {
        VERIFY_DONE(
            cli("export hero.png --cell 16 --slot hat=hats/cap.png --slot hat=hats/crown.png --strict "
                "--header hero.hpp --depfile hero.d"));
        const QJsonValue own = meta_of("hero.json")["flipsheet"];
        QCOMPARE(own["version"], 1);
        QCOMPARE(own["slots"][0]["looks"][1]["frames"]["hero_5"], "hat/crown/hero_5");
        QCOMPARE(atlas_letters(at("hero.json")), "row0=abcd row1=efg");
        VERIFY_HAS(text_of(at("hero.hpp")), "crown{\"crown\"");
        VERIFY_HAS(text_of(at("hero.d")), "hats/crown.png");
        VERIFY_HAS(cli("export hero.png --cell 16 --slot hat=hats/cap.png -o g.tres").err, "cannot hold slots");
    }

    void an_atlas_opens_with_its_slots_and_sets_and_exports_the_same() {
        VERIFY_DONE(
            cli("slice hero.png --cell 16 --clip a=0-1 --clip b=2 --slot hat=hats/cap.png "
                "--slot hat=hats/crown.png -o a.flipsheet"));
        std::string text = read_file(at("a.flipsheet"));
        text = replaced(text, R"("name": "a",)", R"("name": "a", "set": "go", "facing": "up",)");
        text = replaced(text, R"("name": "b",)",
                        R"("name": "c", "mirror_of": "a"}, {"name": "b", "set": "go", "facing": "down",)");
        write_file(at("a.flipsheet"), text);
        VERIFY_DONE(cli("export a.flipsheet -o first/a.json"));
        VERIFY_HAS(text_of(at("first/a.json")), R"({"down": "b", "up": "a"})");
        VERIFY_DONE(cli("export first/a.json --strict -o second/a.json"));
        QCOMPARE(text_of(at("second/a.json")), text_of(at("first/a.json")));
        VERIFY_DONE(cli("slice first/a.json -o again.flipsheet"));
        VERIFY_DONE(cli("export again.flipsheet --strict --wear hat=crown -o third/a.json"));
        VERIFY_HAS(atlas_letters(at("third/a.json")), "a=tu");
    }

    void wear_flattens_just_those_looks() {
        VERIFY_DONE(cli("slice hero.png --cell 16 --slot hat=hats/cap.png --slot top=hats/crown.png -o a.flipsheet"));
        VERIFY_HAS(text_of(at("a.flipsheet")), "\"version\": 2");
        VERIFY_HAS(cli("info a.flipsheet").out, "slot top: crown");
        VERIFY_DONE(cli("export a.flipsheet --wear hat=cap -o a.json"));
        QCOMPARE(atlas_letters(at("a.json")), "row0=mnop row1=qrs");
        QVERIFY(!meta_of("a.json")["flipsheet"].toObject().contains("slots"));
        VERIFY_DONE(cli("render a.flipsheet --clip row1 --wear hat=cap -o direct.png"));
        VERIFY_DONE(cli("render a.json --clip row1 -o exported.png"));
        QCOMPARE(read_file(at("direct.png")), read_file(at("exported.png")));
        VERIFY_REFUSED(cli("render a.flipsheet --clip row1 --wear top=crown -o hats/cap.png"), 1, "one of the sources");
    }

    void wrong_flags_say_what_is_right() {
        VERIFY_REFUSED(cli("export hero.png --slot hats/cap.png"), 2, "NAME=FILE");
        VERIFY_REFUSED(cli("export hero.png --wear hat=a --wear hat=b"), 2, "only one look");
        VERIFY_REFUSED(cli("export hero.png --slot hat=hats/cap.png --wear hat=top"), 1, "there is \"cap\"");
        VERIFY_REFUSED(cli("export hero.png --slot hat=nowhere.png"), 1, "no such file");
        VERIFY_REFUSED(cli("export hero.png --layout unity"), 2, "rpgmaker-xp");
        VERIFY_REFUSED(cli("export hero.png --layout lpc --cell 16"), 2, "--layout says how");
        QCOMPARE(files(), "hats/cap.png hats/crown.png hero.png");
    }

    void boxes_reach_aseprites_importers_as_slices() {
        write_file(at("a.flipsheet"), R"({"format": "flipsheet-project", "version": 1,
            "sources": [{"id": "hero", "path": "hero.png", "slicing": {"cell": [16, 16]}}],
            "clips": [{"name": "hit", "steps": [{"frame": "hero:0"},
                {"frame": "hero:1", "boxes": [{"name": "blade", "rect": [1, 2, 3, 4]}]},
                {"frame": "hero:2", "boxes": [{"name": "blade", "rect": [1, 2, 3, 4]}]}, {"frame": "hero:3"}]}]})");
        VERIFY_DONE(cli("export a.flipsheet"));
        QCOMPARE(compact(meta_of("a.json")["slices"]),
                 "[{color:#0000ffff,keys:[{bounds:{h:0,w:0,x:0,y:0},frame:0},{bounds:{h:4,w:3,x:1,y:2},frame:1},"
                 "{bounds:{h:0,w:0,x:0,y:0},frame:3}],name:blade}]");
    }

    void a_real_lpc_character_is_named_timed_and_armed_with_nothing_guessed() {
        NEEDS_CORPUS();
        const QString layers = qt(in_corpus("layers"));
        VERIFY_DONE(cli(QString{R"(export "%1/body/light.png" --layout lpc "--slot=weapon=%1/weapon/longsword.png" )"
                                "--strict -o a.json"}
                            .arg(layers)));
        const QJsonValue own = meta_of("a.json")["flipsheet"];
        QCOMPARE(own["clips"].toArray().size(), 25);
        QCOMPARE(own["sets"].toArray().size(), 6);
        QCOMPARE(own["clips"][4]["name"], "walk_up");
        QCOMPARE(own["clips"][4]["steps"][0]["frame"], "light_105");
        const QStringList armed = own["slots"][0]["looks"][0]["frames"].toObject().keys();
        QCOMPARE(armed.first() + ' ' + armed.last(), "light_156 light_200");
    }
};

FLIPSHEET_SUITE(CharactersTest)
#include "characters_test.moc"
