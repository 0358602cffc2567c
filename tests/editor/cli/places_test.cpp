// Links, read-only files, other people's files, and two programs at one place.
#include "core/project/project_file.hpp"
#include "terminal.hpp"

#include <thread>

using namespace test;

class PlacesTest : public Terminal {
    Q_OBJECT

    /// `game/data/hero.flipsheet`, with its art in `game/art` and a link to its folder at `desk/deep/data`.
    void make_linked_project() const {
        write_sheet(at("game/art/hero.png"), "ab");
        fs::create_directories(at("game/data"));
        fs::create_directories(at("desk/deep"));
        fs::create_directory_symlink(at("game/data"), at("desk/deep/data"));
    }

private Q_SLOTS:
    void init() { start_afresh(); }

    void a_project_means_the_same_files_through_a_linked_folder_or_file() {
        NEEDS_POSIX();
        make_linked_project();
        core::Project project = open(at("desk/deep/data/../art/hero.png"), cells_of_16);
        project.output.path = at("desk/deep/data/out/hero.json");
        core::save_project(project, at("desk/deep/data/hero.flipsheet"));
        const QString text = text_of(at("game/data/hero.flipsheet"));
        VERIFY_HAS(text, "\"../art/hero.png\"");
        VERIFY_HAS(text, "\"out/hero.json\"");
        fs::create_symlink("../game/data/hero.flipsheet", at("desk/short.flipsheet"));
        for (const char* path : {"game/data/hero.flipsheet", "desk/deep/data/hero.flipsheet", "desk/short.flipsheet"}) {
            VERIFY_DONE(cli(QString{"export --strict "} + path));
            QCOMPARE(atlas_letters(at("game/data/out/hero.json")), "row0=ab");
            fs::remove_all(at("game/data/out"));
            VERIFY_DONE(cli(QString{"slice %1 --force -o %1"}.arg(path)));
            QCOMPARE(text_of(at("game/data/hero.flipsheet")), text);
        }
    }

    void a_linked_project_that_names_no_export_is_exported_beside_its_target() {
        NEEDS_POSIX();
        VERIFY_DONE(
            shell("flipsheet slice hero.png --cell 16 -o game/hero.flipsheet;"
                  "ln -s game/hero.flipsheet short.flipsheet; flipsheet export short.flipsheet"));
        QCOMPARE(files_in(at("game")), "hero.flipsheet hero.json hero.page0.png");
    }

    void art_that_is_linked_into_the_projects_folder_is_stored_by_its_link() {
        NEEDS_POSIX();
        make_linked_project();
        fs::create_directory_symlink(at("game/art"), at("desk/art"));
        VERIFY_DONE(cli("slice desk/art/hero.png --cell 16 -o desk/hero.flipsheet"));
        VERIFY_HAS(text_of(at("desk/hero.flipsheet")), "\"art/hero.png\"");
    }

    void a_project_whose_paths_hold_only_through_a_link_still_opens_by_it() {
        NEEDS_POSIX();
        make_linked_project();
        VERIFY_DONE(cli("slice hero.png --cell 16 -o desk/deep/plain/hero.flipsheet"));
        fs::rename(at("desk/deep/plain/hero.flipsheet"), at("game/data/hero.flipsheet"));
        QCOMPARE(all_letters(open(at("desk/deep/data/hero.flipsheet"))), "row0=abcd row1=efg");
    }

    void the_pages_of_a_linked_atlas_go_beside_its_target() {
        NEEDS_POSIX();
        fs::create_directory(at("game"));
        fs::create_symlink("game/sprites.json", at("link.json"));
        for (const char* clip : {"run=0-1", "run=2-3"})
            VERIFY_DONE(cli(QString{"export hero.png --cell 16 -o link.json --clip "} + clip));
        QVERIFY(fs::is_symlink(at("link.json")));
        QCOMPARE(files_in(at("game")), "sprites.json sprites.page0.png");
        QCOMPARE(atlas_letters(at("game/sprites.json")), "run=cd");
        QVERIFY(!fs::exists(at("link.page0.png")));
    }

    void render_and_unpack_warn_when_they_replace_a_picture_that_is_not_theirs() {
        VERIFY_DONE(cli("export hero.png --cell 16 --clip run=0-1 --clip hit=2-3:once"));
        for (const QString name : {"clip.gif", "clip.png"}) {
            write_file(at(name.toStdString()), "GIF89a, or anything else");
            VERIFY_HAS(cli("render hero.json --clip run -o " + name).err, "warning: replaced " + name);
            for (const char* clip : {"hit", "run"})
                QVERIFY(!cli("render hero.json -o " + name + " --clip " + clip).err.contains("replaced"));
        }
        write_file(at("loose/hero_1.png"), "mine");
        VERIFY_HAS(cli("unpack hero.json -o loose").err, "warning: replaced hero_1.png");
        QCOMPARE(cli("unpack hero.json -o loose").err, "");
    }

    void render_and_unpack_never_write_over_a_skin() {
        core::Project project = open(at("hero.png"), cells_of_16);
        project.skins.push_back({"red", {{"hero", write_sheet(at("skins/hero_0.png"), "ABCD/EFG.")}}});
        core::save_project(project, at("hero.flipsheet"));
        VERIFY_REFUSED(cli("render hero.flipsheet --clip row0 -o skins/hero_0.png"), 1, "one of the sources");
        VERIFY_REFUSED(cli("unpack hero.flipsheet -o skins"), 1, "one of the sources");
    }

    void a_read_only_file_is_refused_and_nothing_else_changes() {
        const QString commands =
            "slice hero.png --cell %1 --force -o hero.flipsheet|"
            "export hero.png --cell %1 --force|"
            "render hero.flipsheet --clip row0 --scale %1 -o run.gif";
        for (const QString& command : commands.arg(16).split('|')) VERIFY_DONE(cli(command));
        const auto everything = [&] {
            std::string bytes = files().toStdString();
            for (const char* name : {"hero.flipsheet", "hero.json", "hero.page0.png", "run.gif"})
                bytes += read_file(at(name));
            return bytes;
        };
        const std::string before = everything();
        for (const char* name : {"hero.flipsheet", "hero.json", "run.gif"}) fs::permissions(at(name), fs::perms{0444});
        for (const QString& command : commands.arg(8).split('|')) VERIFY_REFUSED(cli(command), 1, "it is read-only");
        VERIFY_FAILS(core::save_project(open(at("hero.png")), at("hero.flipsheet")), "it is read-only");
        QVERIFY(everything() == before);
        VERIFY_DONE(cli("export hero.png --cell 16"));
    }

    void two_exports_to_one_place_take_turns() {
        std::array projects{open(at("hero.png"), cells_of_16), open(write_sheet(at("orc.png"), "ABC"), cells_of_16)};
        for (core::Project& project : projects) project.output.packing.max_size = 14;
        for (int round = 0; round < 40; ++round) {
            const fs::path atlas = at("out" + std::to_string(round % 20) + "/hero.json");
            QString other_error;
            std::thread other{[&] { other_error = error_of([&] { export_to(projects[1], atlas); }); }};
            const QString error = error_of([&] { export_to(projects[0], atlas); });
            other.join();
            QCOMPARE(error + other_error, "(no error)(no error)");
            core::Findings findings;
            VERIFY_HAS("row0=abcd row1=efg|row0=ABC", all_letters(core::open_inputs({atlas}, {}, findings)));
            QVERIFY(findings.notes.warnings.empty());
        }
    }
};

FLIPSHEET_SUITE(PlacesTest)
#include "places_test.moc"
