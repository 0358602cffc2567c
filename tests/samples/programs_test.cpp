// What all samples share, and the gallery.
#include "play.hpp"

#include "runtime/base/decode.hpp"

#include <QElapsedTimer>
#include <QProcess>

using namespace test;

class ProgramsTest : public QObject {
    Q_OBJECT

    Arcade arcade_;

    void export_fox(const QStringList& clips) {
        const QStringList command{"export",   qt(in_repository("samples/art/fox.png")), "--cell", "64x48", "-o",
                                  "mine.json"};
        QStringList flags;
        for (const QString& clip : clips) flags += {"--clip", clip};
        QCOMPARE(run("flipsheet", command + flags, arcade_.folder.path()).status, 0);
    }

private Q_SLOTS:
    void each_runs_by_the_real_clock_without_sound_and_saves_its_last_picture() {
        const std::map<std::string, flipsheet::Size> sizes{{"gallery", {960, 600}},
                                                           {"chase", {800, 600}},
                                                           {"snake", {800, 600}},
                                                           {"platformer", {576, 360}},
                                                           {"fireflies", {800, 600}}};
        for (const auto& [game, size] : sizes) {
            QElapsedTimer timer;
            timer.start();
            const Outcome outcome = arcade_.run(game, {"--seconds", "0.2", "--fps=144", "--screenshot", "é.bmp"},
                                                {"SDL_AUDIODRIVER=none-such"});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QVERIFY(timer.elapsed() >= 200);
            const auto picture = flipsheet::decode_image(read_file(arcade_.folder / "é.bmp"));
            QCOMPARE(picture.size, size);
            QVERIFY(QSet<std::uint32_t>(picture.data.get(), picture.data.get() + size.w * size.h).size() > 20);
        }
    }

    void each_names_a_missing_atlas() {
        const Scratch elsewhere;
        fs::create_directory(elsewhere / "bin");
        for (const std::string game : {"gallery", "chase", "snake", "platformer", "fireflies"}) {
            fs::copy(in_bin("flipsheet-" + game + (QSysInfo::kernelType() == "winnt" ? ".exe" : "")),
                     elsewhere / "bin");
            const Outcome outcome = run((elsewhere / ("bin/flipsheet-" + game)).string(), {}, elsewhere.path());
            QCOMPARE(outcome.status, 1);
            VERIFY_HAS(outcome.err, "share/flipsheet/atlases/samples.json: no such file");
        }
        VERIFY_HAS(arcade_.run("gallery", {"lost.json"}).err, "lost.json: no such file");
    }

    void wrong_usage_names_the_argument() {
        for (const QStringList& arguments : QList<QStringList>{
                 {"--fps", "0"}, {"--fps", "nan"}, {"--seconds", "1,5"}, {"--script"}, {"--fast"}, {"atlas.json"}}) {
            const Outcome outcome = arcade_.run("snake", arguments);
            QCOMPARE(outcome.status, 2);
            VERIFY_HAS(outcome.err, arguments.back());
        }
        VERIFY_HAS(arcade_.run("snake", {"--help"}).out, "--screenshot");
    }

    void a_bad_script_or_screenshot_path_is_named() {
        for (const auto& [script, fault] : std::map<std::string, QString>{{"\n1 press Lefty", "line 2: \"Lefty\""},
                                                                          {"1,5 report", "line 1: \"1,5\""},
                                                                          {"1 click 3", "click X Y"},
                                                                          {{"\xFF\xFE"
                                                                            "1\0 \0",
                                                                            6},
                                                                           "UTF-8"}}) {
            write_file(arcade_.folder / "bad.txt", script);
            const Outcome outcome = arcade_.run("chase", {"--script", "bad.txt"});
            QCOMPARE(outcome.status, 1);
            VERIFY_HAS(outcome.err, fault);
        }
        VERIFY_HAS(arcade_.run("chase", {"--script", "lost.txt"}).err, "lost.txt: the script cannot be read");
        VERIFY_HAS(arcade_.run("chase", {"--seconds", "0", "--screenshot", "no/a.bmp"}).err, "no/a.bmp: cannot save");
    }

    void a_script_is_read_as_people_save_it() {
        QCOMPARE(
            arcade_.play("snake", QChar{0xFEFF} + QString{"# Up\r\n\r\n.5\tREPORT \r\n0.1  Press up # now\r\n"}, 30)[0]
                .line,
            arcade_.play("snake", "0.1 press Up\n0.5 report", 30)[0].line);
    }

    void seconds_and_escape_end_a_script() {
        VERIFY_STATE(arcade_.play("chase", "9 press G", 30, {"--seconds", "0.25"}).back(), "time=0.250");
        VERIFY_STATE(arcade_.play("chase", "0 press G", 30, {"--seconds", "0.25"}).back(), "time=0.250");
        VERIFY_STATE(arcade_.play("chase", "0.11 press Escape\n5 press G", 30).back(), "time=0.110");
    }

    void the_gallery_plays_every_clip_and_counts_events() {
        const auto states = arcade_.play_at_every_rate("gallery", "0.25 report\n0.25 press Space\n0.5 report");
        for (const State& state : states) VERIFY_STATE(state, "cards=8 clip:idle=1 clip:walk=3 clip:run=3 events=3");
    }

    void the_gallery_turns_pages_of_any_atlas() {
        QStringList clips;
        for (int i = 0; i < 14; ++i) clips += QString{"c%1=0-7@%2ms"}.arg(i).arg(10 + i);
        export_fox(clips);
        const auto states =
            arcade_.play("gallery", "0.1 press Right\n0.1 report\n0.2 press Right\n0.2 report", 30, {"mine.json"});
        VERIFY_STATE(states[0], "cards=14 page=1 clip:c0=2 clip:c13=4");
        VERIFY_STATE(states[1], "page=0");
    }

    void the_crowd_keeps_its_size_as_sprites_finish() {
        const auto states = arcade_.play("gallery", "0 press C\n0 press Up\n1 report\n1 press C\n1.1 report", 10);
        VERIFY_STATE(states[0], "crowd=1000");
        VERIFY_STATE(states[1], "crowd=0");
    }

    void a_running_gallery_outlives_a_broken_export_and_shows_the_next() {
        export_fox({"a=0-7"});
        QProcess gallery;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SDL_VIDEODRIVER", "dummy");
        environment.insert("SDL_AUDIODRIVER", "dummy");
        gallery.setProcessEnvironment(environment);
        gallery.setWorkingDirectory(qt(arcade_.folder.path()));
        write_file(arcade_.folder / "wait.txt", "0 report\n1000000 report");
        gallery.start(qt(in_bin("flipsheet-gallery")), {"mine.json", "--script", "wait.txt"});
        QByteArray said;
        const auto says = [&](const char* text) {
            gallery.waitForReadyRead(20);
            return (said += gallery.readAllStandardOutput() + gallery.readAllStandardError()).contains(text);
        };
        QTRY_VERIFY_WITH_TIMEOUT(says("cards=1"), 60'000);
        const std::string whole = read_file(arcade_.folder / "mine.json");
        write_file(arcade_.folder / "mine.json", whole.substr(0, whole.size() / 2));
        QTRY_VERIFY_WITH_TIMEOUT(says("Not reloaded: mine.json"), 60'000);
        fs::remove(arcade_.folder / "mine.json");
        export_fox({"a=0-7", "b=8-15"});
        QTRY_VERIFY_WITH_TIMEOUT(says("Reloaded."), 60'000);
#ifndef Q_OS_WIN  // There it is asked to end through a window, which it does not have here.
        gallery.terminate();
        QVERIFY(gallery.waitForFinished() && gallery.exitCode() == 0 && says("cards=2"));
#endif
    }
};

FLIPSHEET_SUITE(ProgramsTest)
#include "programs_test.moc"
