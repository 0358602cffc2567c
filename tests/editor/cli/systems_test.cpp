// What differs between systems: alphabets, letter case, reserved names, drives, and files that are open elsewhere.
#include "core/project/project_file.hpp"
#include "core/watch/watcher.hpp"
#include "terminal.hpp"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <share.h>

#include <fstream>
#include <thread>
#endif

using namespace test;

class SystemsTest : public Terminal {
    Q_OBJECT

#ifdef Q_OS_WIN
    /// As a paint program has a file while it saves. No other program can read it until the result goes.
    static std::shared_ptr<void> hold(const fs::path& path, const std::string& bytes) {
        const int file = _wsopen(path.c_str(), _O_WRONLY | _O_TRUNC | _O_BINARY, _SH_DENYRW);
        if (_write(file, bytes.data(), static_cast<unsigned>(bytes.size())) < 0) qFatal("The file cannot be held.");
        return {nullptr, [file](void* /*nothing*/) { _close(file); }};
    }

    void verify_a_project_finds_art_in(const QString& place) {
        const QTemporaryDir far_away{place + "XXXXXX"};
        const QString folder = place + QDir{far_away.path()}.dirName();
        write_sheet((folder + "/orc.png").toStdU16String(), "ABC");
        VERIFY_DONE(cli("slice " + QDir::toNativeSeparators(folder) + "\\orc.png --cell 16 -o orc.flipsheet"));
        VERIFY_HAS(text_of(at("orc.flipsheet")), '"' + folder + "/orc.png\"");
        VERIFY_DONE(cli("export orc.flipsheet --strict -o " + folder + "/out/orc.json"));
        QCOMPARE(atlas_letters((folder + "/out/orc.json").toStdU16String()), "row0=ABC");
        VERIFY_DONE(cli("slice orc.flipsheet -o " + folder + "/orc.flipsheet"));
        VERIFY_HAS(text_of((folder + "/orc.flipsheet").toStdU16String()), "\"orc.png\"");
        VERIFY_DONE(cli("unpack " + folder + "/orc.flipsheet -o " + folder + "/frames"));
        VERIFY_HAS(cli("export " + folder + "/frames").out, "3 frames");
    }
#endif

private Q_SLOTS:
    void init() { start_afresh(); }

    void arguments_paths_and_messages_may_be_in_any_alphabet() {
        write_sheet(at("精灵/여우 שועל.png"), "abc");
        VERIFY_DONE(cli("slice \"精灵/여우 שועל.png\" --cell 16 --clip 跑=0-1 --clip ריצה=2 -o 프로젝트/狐.flipsheet"));
        VERIFY_HAS(text_of(at("프로젝트/狐.flipsheet")), "\"../精灵/여우 שועל.png\"");
        VERIFY_HAS(cli("export 프로젝트/狐.flipsheet -o יצוא/狐.json").out, "יצוא/狐.json: 3 frames");
        QCOMPARE(atlas_letters(at("יצוא/狐.json")), "跑=ab ריצה=c");
        VERIFY_REFUSED(cli("info 없음.png"), 1, "없음.png: ");
        VERIFY_REFUSED(cli("info hero.png --שגוי"), 2, "--שגוי");
    }

    void unpacked_names_are_apart_on_every_system() {
        core::Project project = open(at("hero.png"), cells_of_16);
        core::save_project(project, at("hero.flipsheet"));
        std::string text = read_file(at("hero.flipsheet"));
        int frame = 0;
        for (const char* name : {"Été", "été", "CON", "aux .x/a", "dot./a", "dot/a", "why?"})
            text = replaced(text, "hero_" + std::to_string(frame++), name);
        write_file(at("hero.flipsheet"), text);
        VERIFY_HAS(cli("unpack hero.flipsheet -o out").err, "not every name can be a file's");
        QCOMPARE(files_in(at("out")),
                 "_CON.png _aux .x/a.png dot._/a.png dot/a.png hero_7.png why_.png Été.png été~2.png");
    }

    void a_project_finds_its_art_whatever_the_case_of_its_letters() {
        write_sheet(at("Art/Éclair.png"), "ab");
        VERIFY_DONE(cli("slice Art/Éclair.png --cell 16 -o hero.flipsheet"));
        const std::string text = read_file(at("hero.flipsheet"));
        write_file(at("hero.flipsheet"), replaced(text, "Art/Éclair.png", R"(art\\éCLAIR.PNG)"));
        VERIFY_DONE(cli("slice hero.flipsheet --force -o hero.flipsheet"));
        QCOMPARE(read_file(at("hero.flipsheet")), text);
    }

#ifdef Q_OS_WIN
    void names_come_from_the_disk_and_not_from_how_they_were_typed() {
        VERIFY_DONE(cli("slice hero.png --cell 16 -o plain.flipsheet"));
        VERIFY_DONE(cli("slice " + qt(at("hero.png")).toUpper() + " --cell 16 -o shouted.flipsheet"));
        QCOMPARE(text_of(at("shouted.flipsheet")), text_of(at("plain.flipsheet")));
        VERIFY_DONE(cli("export plain.flipsheet -o out/hero.json"));
        VERIFY_HAS(cli("export plain.flipsheet -o OUT/Hero.json").out, "(unchanged)");
        QCOMPARE(files_in(at("out")), "hero.json hero.page0.png");
    }

    void another_case_does_not_get_round_the_guard_on_sources() {
        write_sheet(at("art/run_1.png"), "a");
        write_sheet(at("art/run_2.png"), "b");
        VERIFY_REFUSED(cli("unpack art -o ART"), 1, "one of the sources");
        VERIFY_REFUSED(cli("render hero.png --clip row0 -o HERO.PNG"), 1, "one of the sources");
        VERIFY_REFUSED(cli("export hero.png -o a.json --header A.JSON"), 1, "another file of the export");
    }

    void a_name_that_windows_cannot_hold_is_refused() {
        for (const QString name : {"con.json", "out/NUL.json", "aux/hero.json", "com1.a.json"})
            VERIFY_REFUSED(cli("export hero.png -o " + name), 1, "for a device; choose another");
        for (const QString name : {"hero:red.json", "why?.json", "out./hero.json"})
            VERIFY_REFUSED(cli("export hero.png -o " + name), 1, "on Windows a name cannot");
        VERIFY_FAILS(core::save_project(open(at("hero.png")), at("prn.flipsheet")), "for a device");
        QCOMPARE(files(), "hero.png");
    }

    void art_may_be_on_another_drive() {
        if (!qEnvironmentVariableIsSet("FLIPSHEET_TEST_DRIVE")) QSKIP("FLIPSHEET_TEST_DRIVE names no other drive.");
        verify_a_project_finds_art_in(qEnvironmentVariable("FLIPSHEET_TEST_DRIVE") + "/");
    }

    void art_may_be_on_a_network_share() {
        if (!qEnvironmentVariableIsSet("FLIPSHEET_TEST_SHARE")) QSKIP("FLIPSHEET_TEST_SHARE names no share.");
        verify_a_project_finds_art_in(qEnvironmentVariable("FLIPSHEET_TEST_SHARE") + "/");
    }

    void an_export_waits_for_a_game_that_is_reading_and_changes_nothing_if_it_never_lets_go() {
        VERIFY_DONE(cli("export hero.png --cell 16"));
        const std::string page = read_file(at("hero.page0.png"));
        std::ifstream game{at("hero.json")};
        write_sheet(at("hero.png"), "ABC");
        VERIFY_REFUSED(cli("export hero.png --cell 16"), 1,
                       "hero.json: cannot be written: another program has it open");
        QVERIFY(read_file(at("hero.page0.png")) == page);
        QCOMPARE(files(), "hero.json hero.page0.png hero.png");

        const std::jthread closer{[&] {
            QThread::msleep(500);
            game.close();
        }};
        export_to(open(at("hero.png"), cells_of_16), at("hero.json"));
        QCOMPARE(atlas_letters(at("hero.json")), "row0=ABC");
    }

    void art_that_is_being_saved_is_named_as_open_and_followed_once_it_is_let_go() {
        QString seen;
        core::Watcher watcher{[&](auto&) { seen += error_of([&] { open(at("hero.png")); }); }};
        watcher.watch({core::full_path(at("hero.png"))});
        auto held = hold(at("hero.png"), read_file(write_sheet(at("new.png"), "ABC")));
        VERIFY_REFUSED(cli("info hero.png"), 1, "another program has it open");
        QTest::qWait(600);
        held.reset();
        QTRY_COMPARE(seen, "(no error)");
    }
#endif
};

FLIPSHEET_SUITE(SystemsTest)
#include "systems_test.moc"
