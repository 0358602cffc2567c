// Exports for a whole game: several projects, several sizes, and the other kinds of page.
#include "terminal.hpp"

#include "runtime/base/files.hpp"

#include <QScopeGuard>

using namespace test;
using flipsheet::Atlas;

class GameTest : public Terminal {
    Q_OBJECT

    QJsonValue json_file(std::string_view name) const {
        return QJsonDocument::fromJson(text_of(at(name)).toUtf8()).object();
    }

    QString game_letters() const {
        const auto letters = flipsheet::attempt([&] { return atlas_letters(at("out/game.json")); });
        return letters ? *letters : "";
    }

private Q_SLOTS:
    void init() {
        start_afresh();
        write_sheet(at("bat.png"), "wxyz");
        VERIFY_DONE(cli("slice hero.png --cell 16 --clip run=0-1 --clip hit=2 -o hero.flipsheet"));
        VERIFY_DONE(cli("slice bat.png --cell 16 --clip run=0-2 -o bat.flipsheet"));
    }

    void several_projects_share_an_atlas_under_their_names() {
        VERIFY_DONE(cli("export hero.flipsheet bat.flipsheet -o out/game.json --header game.hpp --depfile game.d"));
        QCOMPARE(game_letters(), "hero/run=ab hero/hit=c bat/run=wxy");
        const QJsonValue own = json_file("out/game.json")["meta"]["flipsheet"];
        QCOMPARE(compact(own["characters"]), "[hero,bat]");
        QCOMPARE(own["version"].toInt(), 1);
        VERIFY_HAS(text_of(at("game.hpp")), "bat_run{\"bat/run\"");
        for (const char* file : {"hero.png", "hero.flipsheet", "bat.png", "bat.flipsheet"})
            VERIFY_HAS(text_of(at("game.d")), file);
    }

    void projects_that_cannot_share_an_atlas_are_refused() {
        VERIFY_REFUSED(cli("export hero.flipsheet bat.flipsheet"), 2, "-o game.json");
        VERIFY_REFUSED(cli("export hero.flipsheet bat.flipsheet --clip a=0 -o g.json"), 2, "one project");
        VERIFY_REFUSED(cli("export hero.flipsheet hero.flipsheet -o g.json"), 1, "already has a project called");
        VERIFY_REFUSED(cli("export hero.flipsheet bat.flipsheet -o g.json --header bat.png"), 1, "a source");
        fs::remove(at("bat.png"));
        VERIFY_REFUSED(cli("export hero.flipsheet bat.flipsheet -o g.json"), 1, "bat.flipsheet");
        QVERIFY(!fs::exists(at("g.json")));
    }

    void watch_follows_every_project_and_its_art() {
        QProcess watch;
        watch.start(qt(in_bin("flipsheet")), {"export", qt(at("hero.flipsheet")), qt(at("bat.flipsheet")), "--watch",
                                              "-o", qt(at("out/game.json"))});
        const auto stop = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        QTRY_COMPARE_WITH_TIMEOUT(game_letters(), "hero/run=ab hero/hit=c bat/run=wxy", 60'000);
        write_sheet(at("bat.png"), "wXyz");
        QTRY_COMPARE_WITH_TIMEOUT(game_letters(), "hero/run=ab hero/hit=c bat/run=wXy", 60'000);
        VERIFY_DONE(cli("slice bat.png --cell 16 --clip fly=3 -o bat.flipsheet --force"));
        QTRY_COMPARE_WITH_TIMEOUT(game_letters(), "hero/run=ab hero/hit=c bat/fly=z", 60'000);
    }

    void each_scale_is_an_atlas_with_entries_in_its_own_pixels() {
        const Outcome result = cli("export hero.flipsheet --scale 0.5,1 --strict");
        VERIFY_HAS(result.out, "hero@0.5x.json: 8 frames");
        VERIFY_HAS(result.err, "scaled smoothly");
        const QString fox = qt(in_repository("samples/art/fox.flipsheet"));
        VERIFY_HAS(cli("export \"" + fox + "\" --scale 2 -o fox.json").err, "taken for pixel art");
        QCOMPARE(json_file("hero.json")["meta"]["flipsheet"]["version"].toInt(), 1);
        const QJsonValue half = json_file("hero@0.5x.json");
        QCOMPARE(half["meta"]["flipsheet"]["version"].toInt(), 2);
        QCOMPARE(half["meta"]["scale"].toString(), "0.5");
        QCOMPARE(compact(half["frames"]["0"]["sourceSize"]), "{h:8,w:8}");
        QCOMPARE(compact(half["frames"]["0"]["anchor"]), "{x:0.5,y:1}");
        VERIFY_DONE(cli("export hero.flipsheet --scale 0.5 -o small.atlas"));
        VERIFY_HAS(text_of(at("small@0.5x.atlas")), "origin:4,0");
        for (const char* scales : {"0", "1,1", "half", "1,", "99"})
            QCOMPARE(cli(QString{"export hero.flipsheet --scale "} + scales).status, 2);
        VERIFY_REFUSED(cli("export hero.flipsheet --scale 1,2 -o a@2x.json"), 1, "would have this name");
    }

    void webp_pages_replace_png_pages_and_are_never_taken_for_art() {
        write_sheet(at("art/run_1.png"), "a");
        write_sheet(at("art/run_2.png"), "b");
        for (const char* flags : {"", "--image webp", "--image webp"})
            VERIFY_HAS(cli(QString{"export art -o art/all.tres "} + flags).out, "2 frames");
        QCOMPARE(files_in(at("art")), "all.page0.webp all.tres run_1.png run_2.png");
    }

    void other_formats_refuse_dicing_and_libgdx_is_told_of_premultiplying() {
        for (const char* format : {"godot3", "godot4", "libgdx", "sparrow", "grid"})
            VERIFY_REFUSED(cli(QString{"export hero.flipsheet --dice --format "} + format), 1, "without dicing");
        VERIFY_DONE(cli("export hero.flipsheet --premultiply -o hero.atlas"));
        VERIFY_HAS(text_of(at("hero.atlas")), "pma:true");
    }

    void a_grid_has_a_row_for_each_clip_and_reads_back() {
        VERIFY_DONE(
            cli("export hero.png --cell 16 --clip run=0-2@80ms:pingpong --clip hit=4:once --used-only --format grid "
                "--padding 2 --border 1 -o grid.json"));
        const QJsonValue grid = json_file("grid.json");
        QCOMPARE(compact(grid["size"]) + compact(grid["cell"]) + compact(grid["pivot"]), "[72,36][16,16][8,16]");
        QCOMPARE(compact(grid["clips"][0]), "{count:4,durations:[80,80,80,80],loop:true,name:run,row:0}");
        VERIFY_DONE(cli("export grid.page0.png --cell 16 --margin 1 --spacing 2 -o sliced.json"));
        QCOMPARE(atlas_letters(at("sliced.json")), "row0=abcb row1=e");
        VERIFY_DONE(cli("export grid.json -o again.json --strict"));
        QCOMPARE(atlas_letters(at("again.json")), "run=abcb hit=e");
        VERIFY_HAS(cli("export hero.flipsheet --format grid -o stills.json").out, "one 32x64 page");
        VERIFY_REFUSED(cli("export hero.flipsheet --format grid --max-size 50"), 1, "raise --max-size");
    }

    void the_cmake_function_takes_every_option() {
        NEEDS_POSIX();
        const QString lists =
            "cmake_minimum_required(VERSION 3.21)\nproject(game NONE)\nadd_executable(flipsheet::cli IMPORTED)\n"
            "set_target_properties(flipsheet::cli PROPERTIES IMPORTED_LOCATION [[%1]])\ninclude([[%2]])\n"
            "flipsheet_add_atlas(art INPUT hero.flipsheet bat.flipsheet OUTPUT game.json SCALES 0.5 2\n"
            "    RESAMPLE smooth IMAGE webp FORMAT json-array DICE PREMULTIPLY)\n";
        const fs::path function = in_repository("editor/cli/flipsheet-atlas.cmake");
        write_file(at("CMakeLists.txt"), lists.arg(qt(in_bin("flipsheet")), qt(function)).toStdString());
        VERIFY_DONE(shell("cmake -S . -B out -G Ninja; ninja -C out"));
        VERIFY_HAS(shell("ninja -C out").out, "no work to do");
        const QJsonValue game = json_file("out/game@2x.json");
        QVERIFY(game["frames"].isArray());
        VERIFY_HAS(compact(game["meta"]["flipsheet"]["packing"]), "dice:true");
        QVERIFY(Atlas::load(at("out/game@0.5x.json")).pages().at(0).premultiplied);
        QVERIFY(fs::exists(at("out/game@0.5x.page0.webp")));
    }
};

FLIPSHEET_SUITE(GameTest)
#include "game_test.moc"
