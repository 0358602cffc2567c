// flipsheet export, by hand and in a build.
#include "terminal.hpp"

#include <QVersionNumber>

#include "runtime/base/files.hpp"

using namespace test;
using flipsheet::Atlas;
using flipsheet::Rect;
using flipsheet::Vec2;

class ExportCommandTest : public Terminal {
    Q_OBJECT

    /// Throws when the export fails.
    Atlas exported(const QString& flags) const {
        const Outcome outcome = cli("export hero.png --cell 16 " + flags);
        if (outcome.status != 0) throw flipsheet::Error(outcome.err.toStdString());
        return Atlas::load(at("hero.json"));
    }

    /// The narrowest gap between two frames, and between a frame and the page's edge.
    static std::pair<int, int> gaps(const Atlas& atlas) {
        const Size page = atlas.pages()[0].size;
        std::pair least{page.w, page.w};
        for (const auto& one : atlas.frames()) {
            const Rect a = one.rect;
            if (a.empty()) continue;
            least.second = std::min({least.second, a.x, a.y, page.w - a.right(), page.h - a.bottom()});
            for (const auto& other : atlas.frames())
                if (const Rect b = other.rect; !b.empty() && a != b)
                    least.first = std::min(
                        least.first, std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()}));
        }
        return least;
    }

    /// Empty while there is no whole atlas.
    QString watched_letters() const {
        const auto letters = flipsheet::attempt([&] { return atlas_letters(at("out/hero.json")); });
        return letters ? *letters : "";
    }

private Q_SLOTS:
    void init() { start_afresh(); }

    void a_sheet_alone_is_enough() {
        const Outcome result = cli("export hero.png");
        QCOMPARE(result.status, 0);
        VERIFY_HAS(result.out, "hero.json: 8 frames and 2 clips on one ");
        VERIFY_HAS(result.err, "guess: hero.png");
        QCOMPARE(files(), "hero.json hero.page0.png hero.png");
        QCOMPARE(atlas_letters(at("hero.json")), "row0=abcd row1=efg");
        VERIFY_DONE(cli("export hero.png --cell 16x16 --strict"));
    }

    void flags_may_stand_before_the_input() {
        VERIFY_DONE(cli("export --cell 16 --clip run=0-1 hero.png --clip hit=2"));
        QCOMPARE(atlas_letters(at("hero.json")), "run=ab hit=c");
    }

    void an_output_that_is_a_folder_or_has_no_extension_is_completed() {
        fs::create_directory(at("old"));
        for (const char* output : {"old", "new/", "named"})
            VERIFY_DONE(cli(QString("export hero.png --cell 16 -o ") + output));
        QCOMPARE(
            files(),
            "hero.png named.json named.page0.png new/hero.json new/hero.page0.png old/hero.json old/hero.page0.png");
    }

    void each_packing_flag_does_what_it_says() {
        QCOMPARE(gaps(exported("")), std::pair(2, 1));
        QCOMPARE(gaps(exported("--extrude 0 --padding 3 --border 5")), std::pair(3, 5));
        QVERIFY(exported("").frames()[0].trim == Vec2(art_of('a').x, art_of('a').y));
        QCOMPARE(exported("--no-trim").frames()[0].rect.w, 16);
        const Size page = exported("--pot").pages()[0].size;
        QVERIFY(std::has_single_bit(static_cast<unsigned>(page.w)) &&
                std::has_single_bit(static_cast<unsigned>(page.h)));
        QCOMPARE(exported("--max-size 14").pages().size(), 7U);
        QCOMPARE(exported("--clip run=1-2 --used-only").frames().size(), 2U);
        QVERIFY(exported("--no-trim --bleed").pages()[0].hash != exported("--no-trim").pages()[0].hash);
        exported("--effort best");
        VERIFY_HAS(text_of(at("hero.json")), "\"effort\": \"best\"");
        exported("--format json-array");
        VERIFY_HAS(text_of(at("hero.json")), "\"frames\": [\n    {\"filename\": \"0\"");
    }

    void rotation_lets_a_tall_and_a_wide_frame_share_a_small_page() {
        for (const Size size : {Size{3, 30}, Size{30, 3}}) {
            core::Image bar{size};
            std::fill(bar.pixels().begin(), bar.pixels().end(), core::rgba(size.w, 0, 0));
            write_png(at("bars/" + std::to_string(size.w) + ".png"), bar);
        }
        VERIFY_HAS(cli("export bars --max-size 32").out, "on 2 pages");
        VERIFY_HAS(cli("export bars --max-size 32 --rotate").out, "on one ");
    }

    void pivots_are_in_the_untrimmed_frame() {
        const std::map<QString, Vec2> pivots{
            {"bottom", {8, 16}}, {"center", {8, 8}}, {"top-left", {0, 0}}, {"-1.5,20", {-1.5, 20}}};
        for (const auto& [typed, pivot] : pivots) QVERIFY(exported("--pivot " + typed).frames()[1].pivot == pivot);
    }

    void the_same_input_gives_the_same_bytes_and_is_not_written_again() {
        for (const char* name : {"run_2", "run_10", "run_1"})
            write_sheet(at(std::string("art/") + name + ".png"), {name + 1, 1});
        VERIFY_DONE(cli("export art/run_1.png art/run_2.png art/run_10.png"));
        const auto time = fs::last_write_time(at("art.json"));
        VERIFY_HAS(cli("export art/run_10.png art/run_2.png art/run_1.png").out, "(unchanged)");
        VERIFY_HAS(run("flipsheet", {"export", "art"}, at(""), {"LC_ALL=de_DE.UTF-8"}).out, "(unchanged)");
        QVERIFY(fs::last_write_time(at("art.json")) == time);
    }

    void an_export_into_its_own_input_folder_never_reads_itself() {
        write_sheet(at("art/run_1.png"), "a");
        write_sheet(at("art/run_2.png"), "b");
        VERIFY_DONE(cli("export art -o art/all.json"));
        VERIFY_HAS(cli("export art -o art/all.json").out, "(unchanged)");
        VERIFY_HAS(with_wildcards("export art/*.png -o art/all.json").out, "(unchanged)");
        VERIFY_REFUSED(cli("export art/all.json -o art/all.json --force"), 1, "one of the sources");
    }

    void strips_become_a_clip_each() {
        write_sheet(at("pack/run.png"), "abcd");
        write_sheet(at("pack/jump.png"), "efg");
        VERIFY_DONE(cli("export pack --sheets"));
        QCOMPARE(atlas_letters(at("pack.json")), "jump=efg run=abcd");
    }

    void another_tools_atlas_is_replaced_by_force() {
        write_file(at("hero.json"), R"({"frames": {}})");
        QCOMPARE(exported("--force").clips().size(), 2U);
    }

    void a_project_follows_its_sheet_and_is_never_written() {
        VERIFY_DONE(cli("slice hero.png --cell 16 --clip run=4-6 -o hero.flipsheet"));
        const std::string saved = read_file(at("hero.flipsheet"));
        write_sheet(at("hero.png"), "Xabcd/Yefg.");
        VERIFY_HAS(cli("export hero.flipsheet --clip more=0").err, "hero.png changed");
        QCOMPARE(atlas_letters(at("hero.json")), "run=efg more=X");
        write_sheet(at("hero.png"), "abcd/e.g.");
        VERIFY_REFUSED(cli("export hero.flipsheet"), 1, "clip \"run\": frame \"hero_5\" is gone (step 2 of 3)");
        VERIFY_REFUSED(cli("export hero.flipsheet --cell 8"), 1, "keeps its own slicing");
        QCOMPARE(atlas_letters(at("hero.json")), "run=efg more=X");
        QVERIFY(read_file(at("hero.flipsheet")) == saved);
    }

    void replace_puts_the_clips_on_another_skin() {
        VERIFY_DONE(cli("slice hero.png --cell 16 --clip run=4-6 -o hero.flipsheet"));
        write_sheet(at("skins/red.png"), "ABCD/gFe.");
        VERIFY_DONE(cli("export hero.flipsheet --replace hero.png=skins/red.png -o red.json"));
        QCOMPARE(atlas_letters(at("red.json")), "run=gFe");
    }

    void watch_exports_again_on_each_change_and_outlasts_a_broken_file() {
        VERIFY_DONE(cli("slice hero.png --cell 16 --clip run=0-1 -o hero.flipsheet"));
        QProcess watch;
        watch.start(qt(in_bin("flipsheet")),
                    {"export", qt(at("hero.flipsheet")), "--watch", "-o", qt(at("out/hero.json"))});
        const auto stop = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        constexpr int patience = 60'000;
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=ab", patience);
        fs::rename(write_sheet(at("saving.tmp"), "aXcd/efg."), at("hero.png"));
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=aX", patience);
        write_file(at("hero.png"), "");
        QString errors;
        QTRY_VERIFY_WITH_TIMEOUT((errors += watch.readAllStandardError()).contains("the file is empty"), patience);
        write_sheet(at("hero.png"), "aYcd/efg.");
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=aY", patience);
        VERIFY_DONE(cli("slice hero.png --cell 16 --clip hit=2 -o hero.flipsheet --force"));
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "hit=c", patience);
    }

    void watch_waits_for_a_missing_skin_and_remembers_what_it_has_followed() {
        VERIFY_DONE(cli("slice hero.png --cell 16 --clip run=0-3 -o hero.flipsheet"));
        QProcess watch;
        watch.start(qt(in_bin("flipsheet")), {"export", qt(at("hero.flipsheet")), "--watch", "--replace",
                                              "hero=" + qt(at("red.png")), "-o", qt(at("out/hero.json"))});
        const auto stop = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        QString errors;
        QTRY_VERIFY_WITH_TIMEOUT((errors += watch.readAllStandardError()).contains("watching"), 60'000);
        write_sheet(at("red.png"), "ABCD/EFG.");
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=ABCD", 60'000);
        watch.kill();
        watch.waitForFinished();

        watch.start(qt(in_bin("flipsheet")),
                    {"export", qt(at("hero.flipsheet")), "--watch", "-o", qt(at("out/hero.json"))});
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=abcd", 60'000);
        write_sheet(at("hero.png"), "wxyz/aBcd/efg.");
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=aBcd", 60'000);
        write_sheet(at("hero.png"), "WXYZ/ABCD/EFG.");
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=ABCD", 60'000);
    }

    void a_remedy_is_worded_as_a_flag() {
        VERIFY_HAS(cli("export hero.png --cell 24x16").err, "; --keep-partial keeps it");
        VERIFY_HAS(cli("export hero.png --cell 16 --clip a=0 -o a.tres").err, "; --used-only leaves them out");
        VERIFY_REFUSED(cli("export hero.png --cell 16 --max-size 14 -o a.xml"), 1, "; raise --max-size");
        write_file(at("b.json"), "{}");
        VERIFY_REFUSED(cli("export hero.png -o b.json"), 1,
                       "b.json: it was not written by Flipsheet; --force replaces it");
        VERIFY_DONE(cli("slice hero.png --cell 16 -o hero.flipsheet"));
        write_sheet(at("hero.png"), "abcd/efg.", {.cell = {22, 22}, .shift = {3, 3}});
        VERIFY_REFUSED(cli("export hero.flipsheet"), 1,
                       "hero.png: it no longer fits its grid; accept the new one in the editor (--cell 22x22)");
    }

    void a_depfile_replaces_only_a_depfile() {
        write_file(at("notes.txt"), "mine");
        VERIFY_REFUSED(cli("export hero.png --depfile notes.txt"), 1, "not written by Flipsheet");
        for (int run = 0; run < 2; ++run) VERIFY_DONE(cli("export hero.png --depfile hero.d"));
    }

    void the_extension_chooses_the_format_and_a_sibling_that_loses_its_pages_is_named() {
        VERIFY_DONE(cli("export hero.png --cell 16 -o hero.json"));
        QVERIFY(!cli("export hero.png --cell 16 -o hero.xml").err.contains("same pages"));
        VERIFY_HAS(text_of(at("hero.xml")), "<TextureAtlas");
        VERIFY_HAS(cli("export hero.png --cell 16 --extrude 3 -o hero.xml").err, "hero.json uses the same pages");
        for (int run = 0; run < 2; ++run) VERIFY_DONE(cli("export hero.png --format godot4 -o godot.json"));
    }

    void animates_numbers_and_awkward_names_are_told_apart() {
        QString regions;
        for (const char* name : {"atk10000", "atk10001", "atk20000", "atk20001", "a.png", "a.png/b", "CON"})
            regions += QString{R"(<SubTexture name="%1" x="0" y="0" width="16" height="16"/>)"}.arg(name);
        write_file(at("in.xml"), R"(<TextureAtlas imagePath="hero.png">)" + regions.toStdString() + "</TextureAtlas>");
        VERIFY_DONE(cli("export in.xml -o out.json"));
        VERIFY_HAS(atlas_letters(at("out.json")), "atk1=aa atk2=aa");
        VERIFY_DONE(cli("unpack in.xml -o loose"));
        VERIFY_HAS(files_in(at("loose")), "_CON.png a.png a.png_/b.png");
    }

    void a_short_look_at_the_timing_does_not_fault_an_even_clip() {
        VERIFY_DONE(cli("export hero.png --cell 16"));
        VERIFY_HAS(cli("timing hero.json --clip row0 --fps 60 --seconds 0.1").out, "held evenly");
    }

    void watch_sees_a_new_strip_in_a_subfolder() {
        write_sheet(at("pack/frog/run_strip2.png"), "ab");
        QProcess watch;
        watch.start(qt(in_bin("flipsheet")), {"export", qt(at("pack")), "--watch", "-o", qt(at("out/hero.json"))});
        const auto stop = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=ab", 60'000);
        write_sheet(at("pack/frog/sit_strip2.png"), "cd");
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "run=ab sit=cd", 60'000);
    }

    void the_header_compiles_whatever_the_names() {
        NEEDS_POSIX();
        VERIFY_DONE(
            cli("export hero.png --cell 16 --header names.hpp --clip run=0 --clip default=0 --clip 2nd=0 "
                "--clip a-b=0 --clip a_b=0 --clip <b>é\\</b>=0"));
        write_file(at("game.cpp"), R"(#include "names.hpp"
            using namespace hero::clips;
            static_assert(run == "run" && default_ == "default" && n2nd == "2nd" && a_b == "a_b" && a_b_2 == "a-b");
            static_assert(b_b == "<b>é\\</b>" && hero::frames::hero_3 == "hero_3");)");
        VERIFY_DONE(shell("'" FLIPSHEET_COMPILER "' -std=c++17 -Wall -Werror -fsyntax-only game.cpp"));
    }

    void watch_goes_on_when_the_arts_folder_is_swapped_for_a_copy() {
        NEEDS_POSIX();
        write_sheet(at("art/fox/hero.png"), "ab");
        VERIFY_DONE(cli("slice art/fox/hero.png --cell 16 -o art/hero.flipsheet"));
        QProcess watch;
        watch.start(qt(in_bin("flipsheet")),
                    {"export", qt(at("art/hero.flipsheet")), "--watch", "-o", qt(at("out/hero.json"))});
        const auto stop = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        QString errors;
        QTRY_VERIFY_WITH_TIMEOUT((errors += watch.readAllStandardError()).contains("watching"), 60'000);
        VERIFY_DONE(shell("mv art old; cp -Rp old art"));
        QTest::qWait(400);
        write_sheet(at("art/fox/hero.png"), "aX");
        QTRY_COMPARE_WITH_TIMEOUT(watched_letters(), "row0=aX", 60'000);
    }

    void a_game_links_its_atlas_and_a_build_makes_what_is_touched_or_deleted_once_data() {
        QTest::addColumn<QString>("generator");
        QTest::newRow("Ninja") << "Ninja";
        QTest::newRow("Make") << "Unix Makefiles";
    }

    void a_game_links_its_atlas_and_a_build_makes_what_is_touched_or_deleted_once() {
        NEEDS_POSIX();
        QFETCH(QString, generator);
        VERIFY_DONE(cli("slice hero.png --cell 16 --clip run=0-1 -o hero.flipsheet"));
        write_file(at("main.cpp"), "#include \"hero.hpp\"\nint main() { return hero::clips::run != \"run\"; }\n");
        write_file(at("CMakeLists.txt"), R"(cmake_minimum_required(VERSION 3.21)
            project(game CXX)
            set(CMAKE_CXX_STANDARD 17)
            add_executable(flipsheet::cli IMPORTED)
            set_target_properties(flipsheet::cli PROPERTIES IMPORTED_LOCATION ${cli})
            include(${module})
            add_executable(game main.cpp)
            flipsheet_add_atlas(art INPUT hero.flipsheet OUTPUT "my data/hero.json" HEADER names/hero.hpp)
            target_link_libraries(game PRIVATE art))");
        const QString cmake = "'" FLIPSHEET_CMAKE "' ";
        VERIFY_DONE(shell(cmake + "-G '" + generator +
                          "' -B build '-DCMAKE_CXX_COMPILER=" FLIPSHEET_COMPILER "' '-Dcli=" + qt(in_bin("flipsheet")) +
                          "' '-Dmodule=" + qt(in_repository("editor/cli/flipsheet-atlas.cmake")) + "'"));
        const auto build = [&] {
            const Outcome built =
                shell(cmake + "--build build --target game; build/game; test -e build/my*/hero.page0.png");
            QTest::qSleep(30);  // A change in the same tick of the files' clock cannot be seen.
            return built.status == 0 ? built.out : "failed: " + built.err;
        };
        for (const char* change :
             {"true", "touch hero.png", "rm build/my*/hero.page0.png", "rm build/names/hero.hpp"}) {
            VERIFY_DONE(shell(change));
            VERIFY_HAS(build(), "8 frames");
            // From 1.12 on Ninja dates a command by its start, so a page that it wrote asks for one idle export more.
            if (QVersionNumber::fromString(shell("ninja --version").out) >= QVersionNumber{1, 12}) build();
            const QString again = build();
            QVERIFY2(!again.contains("frames") && !again.contains("failed"), qPrintable(change + (": " + again)));
        }
    }

    void a_cmake_build_exports_when_the_project_or_its_art_changes_and_only_then() {
        NEEDS_POSIX();
        write_sheet(at("my art (1)/run_1.png"), "a");
        write_sheet(at("my art (1)/run_2.png"), "b");
        VERIFY_DONE(cli("slice \"my art (1)\" -o hero.flipsheet"));
        write_file(at("CMakeLists.txt"), R"(cmake_minimum_required(VERSION 3.21)
            project(game NONE)
            add_executable(flipsheet::cli IMPORTED)
            set_target_properties(flipsheet::cli PROPERTIES IMPORTED_LOCATION ${cli})
            include(${module})
            flipsheet_add_atlas(art INPUT hero.flipsheet OUTPUT hero.json HEADER hero.hpp OPTIONS --padding 2))");
        VERIFY_DONE(shell("'" FLIPSHEET_CMAKE "' -G Ninja -B build '-Dcli=" + qt(in_bin("flipsheet")) +
                          "' '-Dmodule=" + qt(in_repository("editor/cli/flipsheet-atlas.cmake")) + "'"));
        const auto build = [&] {
            const Outcome built = shell("ninja -C build");
            QTest::qSleep(30);  // Ninja cannot see a change in the same tick of the files' clock as its last write.
            return built.out;
        };
        VERIFY_HAS(build(), "2 frames");
        VERIFY_HAS(text_of(at("build/hero.hpp")), "run");
        VERIFY_HAS(build(), "no work to do");
        write_sheet(at("my art (1)/run_2.png"), "X");
        build();
        QCOMPARE(atlas_letters(at("build/hero.json")), "run=aX");
        write_sheet(at("my art (1)/run_3.png"), "c");
        build();
        QCOMPARE(atlas_letters(at("build/hero.json")), "run=aXc");
        write_file(at("hero.flipsheet"), read_file(at("hero.flipsheet")));
        VERIFY_HAS(build(), "(unchanged)");
        VERIFY_HAS(build(), "no work to do");
    }
};

FLIPSHEET_SUITE(ExportCommandTest)
#include "export_test.moc"
