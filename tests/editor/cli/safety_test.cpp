// Kills, disks that fail, and files over the limits.
#include "core/project/project_file.hpp"
#include "terminal.hpp"

#include "runtime/base/files.hpp"

#include <QtEndian>

#include <random>
#include <set>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace test;

class SafetyTest : public Terminal {
    Q_OBJECT

    std::mt19937 random_{1};

    /// Two projects that differ in their clips, their pictures and their number of pages.
    std::array<core::Project, 2> two_projects() const {
        std::array projects{open(at("hero.png"), cells_of_16), open(write_sheet(at("orc.png"), "ABC"), cells_of_16)};
        for (std::size_t i = 0; i < 2; ++i) {
            projects[i].output.packing.max_size = 14;
            core::save_project(projects[i], at(std::to_string(i) + ".flipsheet"));
        }
        return projects;
    }

    /// The same, each shared with a third project and exported at two scales, diced, on WebP pages.
    std::array<core::Project, 2> two_games() const {
        core::save_project(open(write_sheet(at("bat.png"), "wx"), cells_of_16), at("bat.flipsheet"));
        std::array games = two_projects();
        for (std::size_t i = 0; i < 2; ++i) {
            core::ExportSettings& output = games[i].output;
            output.with = {at("bat.flipsheet")};
            output.scales = {1, 0.5};
            output.packing.dice = true;
            output.packing.image = core::PageFormat::webp;
            output.packing.max_size = 28;
            core::save_project(games[i], at(std::to_string(i) + ".flipsheet"));
        }
        return games;
    }

    /// The bytes of each file in a folder, by name.
    static std::map<std::string, std::string> contents(const fs::path& folder) {
        std::map<std::string, std::string> all;
        for (const fs::path& file : core::entries_of(folder)) all[core::name_of(file)] = read_file(file);
        return all;
    }

    bool kill_while_writing(const fs::path& target) {
        QProcess writer;
        writer.start(qt(in_bin("../tests/bin/test-keep-writing")),
                     {qt(target), qt(at("0.flipsheet")), qt(at("1.flipsheet"))});
        const bool writing = writer.waitForReadyRead(120'000);
        QThread::usleep(random_() % 10'000);
        writer.kill();
        return writer.waitForFinished() && writing;
    }

    static std::string big_endian(std::size_t number) {
        const quint32 swapped = qToBigEndian(static_cast<quint32>(number));
        return {reinterpret_cast<const char*>(&swapped), 4};
    }

    /// An RGBA file that claims a size. Its checksums, which the reader does not look at, are zero.
    static std::string png_claiming(int width, int height, const std::string& data = "none") {
        const std::string zero(4, '\0');
        return "\x89PNG\r\n\x1A\n" + big_endian(13) + "IHDR" + big_endian(width) + big_endian(height) + "\x08\x06" +
               zero.substr(1) + zero + big_endian(data.size()) + "IDAT" + data + zero + zero + "IEND" + zero;
    }

    /// With 2 GiB of memory and a second of processor time, which other work on the machine does not use up.
    Outcome capped(const QString& arguments) const {
#if defined(__SANITIZE_ADDRESS__) || !defined(Q_OS_LINUX)
        return cli(arguments);
#else
        return shell("ulimit -v 2097152; ulimit -t 1; flipsheet " + arguments);
#endif
    }

private Q_SLOTS:
    void init() { start_afresh(); }

    void a_killed_save_leaves_the_old_project_or_the_new_one_and_the_next_save_clears_up() {
        const auto projects = two_projects();
        const std::array whole{read_file(at("0.flipsheet")), read_file(at("1.flipsheet"))};
        std::set<std::string> seen;
        int littered = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QVERIFY(kill_while_writing(at("saved.flipsheet")));
            seen.insert(read_file(at("saved.flipsheet")));
            littered += files().contains("-tmp") ? 1 : 0;
            core::save_project(projects[0], at("saved.flipsheet"));
            QCOMPARE(files(), "0.flipsheet 1.flipsheet hero.png orc.png saved.flipsheet");
        }
        QVERIFY(littered > 0);
        QVERIFY(seen == std::set(whole.begin(), whole.end()));
    }

    void a_killed_export_leaves_whole_files_a_mix_is_detected_and_the_next_export_repairs_it() {
        const auto projects = two_projects();
        std::set<std::string> whole;
        for (const auto& project : projects)
            for (const fs::path& file : export_to(project, at("out/hero.json")).files) whole.insert(read_file(file));
        int mixed = 0;
        int littered = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QVERIFY(kill_while_writing(at("out/hero.json")));
            littered += files().contains("-tmp") ? 1 : 0;
            for (const fs::path& file : core::entries_of(at("out")))
                if (core::extension_of(file) != ".flipsheet-tmp") QVERIFY(whole.contains(read_file(file)));
            core::Findings findings;
            const auto opened =
                flipsheet::attempt([&] { return core::open_inputs({at("out/hero.json")}, {}, findings); });
            if (!opened) VERIFY_HAS(opened.error().what(), "from another export");
            if (opened && findings.notes.warnings.empty()) {
                QVERIFY(QStringList({"row0=abcd row1=efg", "row0=ABC"}).contains(atlas_letters(at("out/hero.json"))));
            } else {
                ++mixed;
            }
            export_to(projects[1], at("out/hero.json"));
            QCOMPARE(files_in(at("out")), "hero.json hero.page0.png hero.page1.png hero.page2.png");
            QCOMPARE(atlas_letters(at("out/hero.json")), "row0=ABC");
        }
        qInfo("%d kills left a mixed set, and %d temporary files", mixed, littered);
        QVERIFY(littered > 0);
    }

    void a_killed_export_of_a_whole_game_leaves_whole_files_and_the_next_export_repairs_it() {
        two_games();
        std::set<std::string> whole;
        for (const QString game : {"0", "1"}) {
            VERIFY_DONE(cli("export " + game + ".flipsheet -o out/game.json"));
            for (const auto& [name, bytes] : contents(at("out"))) whole.insert(bytes);
        }
        const auto wanted = contents(at("out"));
        QVERIFY(wanted.contains("game@0.5x.page0.webp"));
        for (int kill = 0; kill < 30; ++kill) {
            QVERIFY(kill_while_writing(at("out/game.json")));
            for (const auto& [name, bytes] : contents(at("out")))
                QVERIFY(name.ends_with("-tmp") || whole.contains(bytes));
            VERIFY_DONE(cli("export 1.flipsheet -o out/game.json"));
            QVERIFY2(contents(at("out")) == wanted, qPrintable(files_in(at("out"))));
        }
    }

    void a_vanished_folder_is_an_error_when_saving() {
        VERIFY_FAILS(core::save_project(two_projects()[0], at("gone/hero.flipsheet")), "its folder does not exist");
    }

    void a_vanished_working_folder_is_an_error() {
        NEEDS_POSIX();
        VERIFY_REFUSED(shell("mkdir gone; cd gone; rmdir ../gone; flipsheet export hero.png"), 1, "current folder");
    }

    void a_full_standard_output_is_a_failure() {
        NEEDS_POSIX();
        if (!fs::exists("/dev/full")) QSKIP("There is no /dev/full here.");
        VERIFY_REFUSED(shell("flipsheet info hero.png --json >/dev/full"), 1, "standard output");
    }

#ifdef Q_OS_UNIX
    void a_disk_that_fills_up_or_a_read_only_folder_leaves_the_old_files() {
        const auto projects = two_projects();
        core::save_project(projects[1], at("saved.flipsheet"));
        export_to(projects[1], at("hero.json"));
        const QString before = files();
        const auto write_both = [&] {
            return QStringList{error_of([&] { core::save_project(projects[0], at("saved.flipsheet")); }),
                               error_of([&] { export_to(projects[0], at("hero.json")); })};
        };

        // Room for the pages, but not for the text.
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit small{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &small), 0);
        const QStringList full = write_both();
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
        VERIFY_HAS(full[0], "saved.flipsheet: cannot be written: File too large");
        VERIFY_HAS(full[1], "hero.json: cannot be written: File too large");

        // Permissions do not bind root.
        const uid_t user = geteuid();
        fs::permissions(at(""), fs::perms{0555});
        QVERIFY(user != 0 || seteuid(65534) == 0);
        const QStringList read_only = write_both();
        QCOMPARE(seteuid(user), 0);
        fs::permissions(at(""), fs::perms::owner_all);
        for (const QString& error : read_only) VERIFY_HAS(error, "cannot be written: ");

        QCOMPARE(files(), before);
        QCOMPARE(all_letters(open(at("saved.flipsheet"))), "row0=ABC");
        QCOMPARE(atlas_letters(at("hero.json")), "row0=ABC");
    }

    void a_disk_that_fills_up_leaves_every_scale_a_header_a_gif_and_unpacked_frames_as_they_were() {
        two_games();
        const QStringList commands{"export %1.flipsheet -o out/game.json --header out/game.hpp",
                                   "render %1.flipsheet --clip row0 --scale 16 -o out/run.gif",
                                   "unpack %1.flipsheet -o out"};
        for (const QString& command : commands) VERIFY_DONE(cli(command.arg(1)));
        const auto before = contents(at("out"));
        // The shell counts blocks of 512 bytes. Two leave an export room for its pages, and not for its text.
        for (const QString& command : commands) {
            const QString room = command.startsWith("export") ? "2" : "0";
            VERIFY_REFUSED(shell("trap '' XFSZ; ulimit -f " + room + "; flipsheet " + command.arg(0)), 1,
                           "File too large");
            QVERIFY(contents(at("out")) == before);
        }
    }

    void a_link_and_its_targets_permissions_survive_a_save_and_an_export() {
        const auto projects = two_projects();
        export_to(projects[0], at("game/hero.json"));
        fs::create_symlink("game/hero.json", at("hero.json"));
        fs::create_symlink("0.flipsheet", at("link.flipsheet"));
        for (const char* name : {"game/hero.json", "0.flipsheet"}) fs::permissions(at(name), fs::perms{0660});
        core::save_project(projects[1], at("link.flipsheet"));
        export_to(projects[1], at("hero.json"));
        QCOMPARE(all_letters(open(at("0.flipsheet"))), "row0=ABC");
        VERIFY_HAS(text_of(at("game/hero.json")), "orc_0");
        for (const char* name : {"game/hero.json", "0.flipsheet"})
            QVERIFY(fs::status(at(name)).permissions() == fs::perms{0660});
    }
#endif

    void an_image_over_the_limits_is_refused_from_its_header() {
        write_file(at("wide.png"), png_claiming(32'768, 1));
        VERIFY_REFUSED(capped("export wide.png"), 1, "limit of 32,767 px a side");
        write_file(at("vast.png"), png_claiming(20'000, 20'000));
        VERIFY_REFUSED(capped("export vast.png"), 1, "limit of 2^28");
        for (int i = 0; i < 9; ++i) write_file(at("many/" + std::to_string(i) + ".png"), png_claiming(16'384, 16'384));
        VERIFY_REFUSED(capped("export many"), 1, "limit of 2^31 decoded pixels");
        VERIFY_REFUSED(capped("export many --sheets"), 1, "limit of 2^31 decoded pixels");
    }

    void a_small_image_that_inflates_to_gigabytes_is_refused() {
        // Deflate's fixed codes: a zero, then the longest copy of it over and over, eight of which fill 13 bytes.
        std::string data = "\x78\x01\x63\x18";
        for (int i = 0; i < 1'000'000; ++i) data += "\x05\xA3\x60\x14\x8C\x82\x51\x30\x0A\x46\xC1\x28\x18";
        write_file(at("bomb.png"), png_claiming(16, 16, data));
        VERIFY_REFUSED(capped("export bomb.png"), 1, "more pixels than its size");
    }

    void too_many_frames_or_steps_are_refused() {
        write_png(at("large.png"), core::Image{Size{1024, 1024}});
        VERIFY_REFUSED(capped("export large.png --cell 1"), 1, "limit of 200,000 frames");
        for (int i = 0; i < 200; ++i) write_png(at("many/" + std::to_string(i) + ".png"), core::Image{Size{400, 400}});
        VERIFY_REFUSED(capped("export many --cell 1"), 1, "limit of 200,000 frames");
        VERIFY_REFUSED(capped("export large.png --cell 4 --clip a=0-65535,0-65535 --clip b=0-65535,0-65535"), 1,
                       "limit of 200,000 steps");
        std::string steps = "{}";
        for (int i = 0; i < 200'000; ++i) steps += ",{}";
        write_file(
            at("long.flipsheet"),
            R"({"format": "flipsheet-project", "version": 1, "clips": [{"name": "a", "steps": [)" + steps + "]}]}");
        VERIFY_REFUSED(capped("info long.flipsheet"), 1, "limit of 200,000 steps");
    }

    void scaling_past_the_limits_is_refused_before_it_allocates() {
        core::Image solid{Size{2100, 1}};
        std::fill(solid.pixels().begin(), solid.pixels().end(), core::opaque);
        write_png(at("wide/0.png"), solid);
        VERIFY_REFUSED(capped("export wide --scale 16 --max-size 32767"), 1, "limit of 32,767 px a side");
        solid = core::Image{Size{1000, 1000}};
        std::fill(solid.pixels().begin(), solid.pixels().end(), core::opaque);
        for (int i = 0; i < 9; ++i) {
            ++solid.pixels()[0];
            write_png(at("many/" + std::to_string(i) + ".png"), solid);
        }
        VERIFY_REFUSED(capped("export many --scale 16"), 1, "limit of 2^31 pixels");
    }

    void a_vast_or_deep_text_file_is_refused() {
        for (const std::string name : {"file.flipsheet", "file.json"}) {
            fs::resize_file(write_file(at(name), "{"), (std::size_t{256} << 20) + 1);
            VERIFY_REFUSED(capped("info " + qt_text(name)), 1, "limit of 256 MB");
            write_file(at(name), std::string(1'000'000, '['));
            VERIFY_REFUSED(capped("info " + qt_text(name)), 1, "limit of 64 deep");
        }
    }
};

FLIPSHEET_SUITE(SafetyTest)
#include "safety_test.moc"
