// The project file: what it keeps, and what happens to it in people's hands.
#include "core/clips/clip_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/imported_clips.hpp"
#include "core/follow/new_frames.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "kit/sheets.hpp"
#include "support/suite.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

#include <clocale>

using namespace flipsheet::core;
using namespace test;
using flipsheet::Atlas;
using flipsheet::RectF;
using flipsheet::Vec2;

class ProjectTest : public QObject {
    Q_OBJECT

    static constexpr const char* fixture_clips =
        "idle=aba walk_right=cdef walk_left=cdef <b>épée</b>=g.h coin=ij row0=kl drawn=mn spin=op still=o old=p";

    std::optional<Scratch> folder_;
    fs::path file_;  ///< In a copy of the version 1 fixture.

    Project edited(std::string_view from, std::string_view to) {
        return open(write_file(file_, replaced(read_file(file_), from, to)));
    }

    static QJsonObject json_of(const std::string& text) { return QJsonDocument::fromJson(text.c_str()).object(); }

    /// Without the keys that a first release's project gains when it is saved.
    static std::string less_gains(const std::string& text) {
        const QRegularExpression gains{R"(, "traits": "\w+"|\n +"size": .*|, "states": \{.*\}\}(?=\}))"};
        return qt_text(text).remove(gains).toStdString();
    }

    int git(const QStringList& arguments) const {
        const QStringList common{"-C", qt(folder_->path()), "-c", "user.name=test", "-c", "user.email=test@invalid"};
        return QProcess::execute("git", common + arguments);
    }

    static void check_fixture_atlas(const fs::path& path) {
        QCOMPARE(atlas_letters(path), fixture_clips);
        const Atlas atlas = Atlas::load(path);
        QVERIFY(atlas.pages().size() > 1);
        QVERIFY(atlas.find_frame("guard")->pivot == Vec2(7.5, 14));
        QVERIFY(atlas.find_frame("coin/spin_1.png")->pivot == Vec2(8, 8));
        const flipsheet::Clip& walk = *atlas.find_clip("walk_right");
        QCOMPARE(qt_text(to_string(walk.frame_time) + " " + to_string(walk.steps[1].hold)), "12.5fps x2");
        QCOMPARE(walk.loop_from, 1U);
        const flipsheet::Clip& hit = *atlas.find_clip("<b>épée</b>");
        QVERIFY(hit.direction == flipsheet::Direction::pingpong_reverse && hit.repeat == 2 && hit.then == "idle");
        QCOMPARE(qt_text(hit.steps[0].events.at(0).value), "line\n\ttab \"quote\" back\\slash");
        const flipsheet::Step& left = atlas.find_clip("walk_left")->steps[2];
        QVERIFY((left.boxes.at(0).rect == RectF{9.5, 3, 4.5, 5} && left.boxes.size() == 2));
        QVERIFY(left.points.at(0).position == Vec2(4, 6) && left.offset == Vec2(-1, -2));
    }

private Q_SLOTS:
    void init() {
        file_ = folder_.emplace() / "game/hero.flipsheet";
        fs::copy(in_repository("tests/fixtures/v1"), file_.parent_path(), fs::copy_options::recursive);
    }

    void the_version_1_project_opens_whole_and_saves_all_that_it_held() {
        Findings findings;
        const Project project = open_inputs({file_}, {}, findings);
        QVERIFY(findings.changes.empty() && findings.notes.warnings.empty());
        QCOMPARE(all_letters(project), fixture_clips);
        QVERIFY(differs_from_import(clip_of(project, "spin")));
        QCOMPARE(json_of(less_gains(project_text(project, file_))), json_of(read_file(file_)));
        export_to(project, *folder_ / "new/hero.json");
        check_fixture_atlas(*folder_ / "new/hero.json");
        VERIFY_HAS(atlas_letters(*folder_ / "new/hero.red.json"), "idle=ABA");
    }

    void the_version_1_atlas_opens_whole() { check_fixture_atlas(*folder_ / "game/atlas/hero.json"); }

    void export_open_export_gives_the_same_files() {
        for (const char* format : {"json", "json-array"}) {
            Project project = open(file_);
            project.skins.clear();
            project.output.format = format;
            const Exported first = export_to(project, *folder_ / "first/hero.json");
            project = open(*folder_ / "first/hero.json");
            project.output.format = format;
            QCOMPARE(export_to(project, *folder_ / "second/hero.json").files.size(), first.files.size());
            for (const fs::path& file : first.files)
                QVERIFY2(read_file(file) == read_file(*folder_ / "second" / file.filename()), qPrintable(qt(file)));
        }
    }

    void a_moved_and_renamed_project_opens_and_exports_in_its_new_place() {
        const fs::path moved = *folder_ / "Jeu d'été (2)";
        fs::rename(file_.parent_path(), moved);
        fs::rename(moved / "hero.flipsheet", moved / "Knight.FLIPSHEET");
        const Project project = open(moved / "Knight.FLIPSHEET");
        QCOMPARE(all_letters(project), fixture_clips);
        QCOMPARE(qt(project.output.path), qt(moved / "atlas/hero.json"));
    }

    void saving_elsewhere_keeps_the_sources() {
        save_project(open(file_), *folder_ / "copy.flipsheet");
        VERIFY_HAS(text_of(*folder_ / "copy.flipsheet"), "\"game/art/hero.png\"");
        QCOMPARE(all_letters(open(*folder_ / "copy.flipsheet")), fixture_clips);
    }

    void a_project_written_on_windows_is_the_same_project() {
        const std::string clean = project_text(open(file_), file_);
        write_file(file_,
                   "\xEF\xBB\xBF" + replaced(replaced(read_file(file_), "\n", "\r\n"), "\"art/", "\".\\\\art\\\\"));
        QCOMPARE(qt_text(project_text(open(file_), file_)), qt_text(clean));
    }

    void a_path_in_the_wrong_letter_case_is_found_as_windows_would() {
        QCOMPARE(all_letters(edited("art/hero.png", "Art/HERO.png")), fixture_clips);
    }

    void unknown_keys_are_ignored() {
        QCOMPARE(all_letters(edited("\"frame_time\"", R"("later": {"a": [1]}, "frame_time")")), fixture_clips);
    }

    void a_newer_version_is_refused_by_its_number() {
        VERIFY_FAILS(edited("\"version\": 1", "\"version\": 3"), "format version 3 is from a newer Flipsheet");
    }

    void conflict_marks_are_named_with_their_line() {
        VERIFY_FAILS(edited("  \"export\"", "<<<<<<< HEAD\n=======\n>>>>>>> other\n  \"export\""),
                     "hero.flipsheet: line 4: the file has merge-conflict marks");
    }

    void a_bad_value_is_named_with_its_place() {
        VERIFY_FAILS(edited("12.5fps", "0ms"), "frame_time: \"0ms\" is not a valid time");
    }

    void a_project_cut_off_anywhere_is_refused() {
        const std::string text = read_file(file_);
        for (std::size_t size = 0; size < text.size() - 1; size += 37)
            VERIFY_FAILS(parse_project(text.substr(0, size), file_), size == 0 ? "empty" : "cut off");
    }

    void the_version_2_project_opens_whole_and_saves_all_that_it_held() {
        const fs::path file = in_repository("tests/fixtures/v2/hero.flipsheet");
        Findings findings;
        const Project project = open_inputs({file}, {}, findings);
        QVERIFY(findings.changes.empty() && findings.notes.warnings.empty());
        QCOMPARE(json_of(project_text(project, file)), json_of(read_file(file)));
        export_to(project, *folder_ / "new/hero.json");
        VERIFY_HAS(atlas_letters(*folder_ / "new/hero.json"), "top=abcd");
        VERIFY_HAS(atlas_letters(*folder_ / "new/hero.json"), "Items/coin=mn");
        const Atlas atlas = Atlas::load(*folder_ / "new/hero.json");
        QVERIFY((atlas.find_frame("hero_0")->borders == flipsheet::Borders{4, 5, 6, 7}));
    }

    void the_version_2_character_and_its_atlases_open_whole() {
        const fs::path file = in_repository("tests/fixtures/v2/character.flipsheet");
        Findings findings;
        const Project project = open_inputs({file}, {}, findings);
        QVERIFY(findings.changes.empty() && findings.notes.warnings.empty());
        QCOMPARE(json_of(project_text(project, file)), json_of(read_file(file)));
        for (const auto& [name, scale] : {std::pair{"game.json", 1.0F}, {"game@0.5x.json", 0.5F}}) {
            const Atlas atlas = Atlas::load(in_repository("tests/fixtures/v2/atlas") / name);
            const flipsheet::Clip& clip = *atlas.find_clip("character/go");
            const flipsheet::Step& step = clip.steps.at(0);
            QVERIFY(clip.additive && atlas.pages().at(0).premultiplied);
            QCOMPARE(clip.ground_speed + step.points.at(0).angle, 40 + 30);
            QCOMPARE(step.flags.at(0).name + ' ' + step.behind.at(0).name, "cancel character/hat");
            QCOMPARE(atlas.sets().at(0).name + ' ' + atlas.slots().at(1).looks.at(0).name, "character/climb hat");
            QCOMPARE(atlas.frames()[step.frame].scale, scale);
            QVERIFY((atlas.frames()[step.frame].size == Size{16, 16}));
        }
        const fs::path whole = in_repository("tests/fixtures/v2/atlas/game.json");
        QVERIFY(Atlas::load(whole).find_frame("ring/ring_0")->pieces.size() > 1);
        VERIFY_HAS(all_letters(open_inputs({whole}, {}, findings)), "character/go=ab");
        VERIFY_HAS(qt_text(findings.notes.warnings.at(0).text), "several projects");
    }

    void dangling_references_and_missing_sources_are_marked_and_saved_without_loss() {
        edited(R"({"frame": "hero:1")", R"({"frame": "nowhere")");
        edited(R"("then": "idle")", R"("then": "nothing")");
        edited(R"("mirror_of": "walk_right")", R"("mirror_of": "nobody")");
        for (const char* name : {"art/items", "art/loose.png", "art/top.json"})
            fs::remove_all(file_.parent_path() / name);
        const Project project = open(file_);
        QCOMPARE(letters(project, "idle"), "a!a");
        const QString error = error_of([&] { export_to(project, *folder_ / "out.json"); });
        for (const char* name : {"\"nowhere\"", "\"nothing\"", "\"nobody\"", "items", "loose.png", "top.json"})
            VERIFY_HAS(error, name);
        QCOMPARE(json_of(less_gains(project_text(project, file_))), json_of(read_file(file_)));
    }

    void git_merges_edits_to_different_clips_when_one_branch_added_a_column() {
        if (git({"--version"}) != 0) QSKIP("Git is not installed.");
        const fs::path sheet = write_sheet(*folder_ / "knight.png", "abc/def");
        const fs::path file = *folder_ / "knight.flipsheet";
        const Project base = with_clips(open(sheet, cells_of_16), {"walk=0-2", "jump=3-5"});
        const auto commit = [&](const Project& project) {
            save_project(project, file);
            return git({"add", "knight.*"}) + git({"commit", "-qm", "work"});
        };
        QCOMPARE(git({"init", "-qb", "main"}), 0);
        QCOMPARE(commit(base), 0);

        QCOMPARE(git({"checkout", "-qb", "wider"}), 0);
        write_sheet(sheet, "aXbc/d.ef");
        Project wider = base;
        insert_added(wider, reload_source(wider, "knight").unplaced);
        QCOMPARE(commit(wider), 0);

        QCOMPARE(git({"checkout", "-q", "main"}), 0);
        Project timed = base;
        edit_clip(timed, "jump").frame_time = flipsheet::parse_frame_time("8fps");
        make_clip(timed, "land", {frame_at(timed, 5).id, frame_at(timed, 1).id});
        QCOMPARE(commit(timed), 0);

        QCOMPARE(git({"merge", "-q", "--no-edit", "wider"}), 0);
        QCOMPARE(all_letters(open(file)), "walk=aXbc jump=def land=fb");
        QCOMPARE(qt_text(to_string(clip_of(open(file), "jump").frame_time)), "8fps");
    }

    void a_decimal_comma_locale_changes_no_byte() {
        const auto written = [&] {
            export_to(open(file_), *folder_ / "out.json");
            return project_text(open(file_), file_) + read_file(*folder_ / "out.json");
        };
        const std::string plain = written();
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8")) QSKIP("There is no German locale here.");
        const std::locale before = std::locale::global(std::locale{"de_DE.UTF-8"});
        const std::string german = written();
        std::locale::global(before);
        QCOMPARE(qt_text(german), qt_text(plain));
    }

    void users_text_is_the_same_string_to_a_strict_parser() {
        export_to(open(file_), *folder_ / "out.json");
        const QJsonValue clip = json_of(read_file(*folder_ / "out.json")).value("meta")["flipsheet"]["clips"][3];
        QCOMPARE(clip["name"].toString(), "<b>épée</b>");
        QCOMPARE(clip["steps"][0]["events"][0]["value"].toString(), "line\n\ttab \"quote\" back\\slash");
    }
};

FLIPSHEET_SUITE(ProjectTest)
#include "project_test.moc"
