// Record, and the sounds of events.
#include "core/formats/gif_write.hpp"
#include "core/image/animation.hpp"
#include "duel.hpp"
#include "ui/look/paint.hpp"
#include "ui/record/encoders.hpp"
#include "ui/sound/speaker.hpp"

#include <QPainter>
#include <QProcess>
#include <QScopeGuard>

#include <cstring>
#include <numeric>

namespace test {
namespace {

using namespace std::chrono_literals;

struct Footage {
    std::vector<QImage> pictures;
    std::vector<double> times;
    int plays = -1;

    explicit Footage(const std::string& bytes) {
        const auto decode = core::is_gif(bytes) ? core::decode_gif : core::decode_webp;
        plays = decode(bytes, [&](const core::Image& picture, double lasts) {
            pictures.push_back(ui::view_of(picture).convertToFormat(QImage::Format_RGB32));
            times.push_back(lasts);
            return true;
        });
    }
    double total() const { return std::accumulate(times.begin(), times.end(), 0.0); }
};

/// Every refresh is another grey.
ui::Film fading_film(flipsheet::Time length, double rate) {
    const auto paint = [](QPainter& painter, flipsheet::Time time) {
        const auto grey = static_cast<int>(core::milliseconds(time) / 4);
        painter.fillRect(painter.window(), QColor{grey, grey, grey});
    };
    return {.size = {33, 16}, .length = length, .rates = {rate}, .paint = paint};
}

auto set_for_a_while(const char* name, const QString& value) {
    const QByteArray before = qgetenv(name);
    qputenv(name, value.toUtf8());
    return qScopeGuard([=] { before.isEmpty() ? qunsetenv(name) : qputenv(name, before); });
}

/// Mono at the speaker's rate, with every sample the same.
std::string level_wav(std::int16_t level, std::uint32_t samples) {
    std::string bytes;
    const auto put = [&](std::uint32_t value, int size) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    };
    bytes += "RIFF";
    put(36 + 2 * samples, 4);
    bytes += "WAVEfmt ";
    for (const std::uint32_t word : {16U, 0x1'0001U, 48'000U, 96'000U, 0x10'0002U}) put(word, 4);
    bytes += "data";
    put(2 * samples, 4);
    for (std::uint32_t i = 0; i < samples; ++i) put(static_cast<std::uint32_t>(level), 2);
    return bytes;
}

/// How many samples of SDL's disk driver's file are at that level, in each ear.
std::ptrdiff_t samples_at(const fs::path& heard, int level) {
    const std::string bytes = read_file(heard);
    std::vector<std::int16_t> samples(bytes.size() / 2);
    if (!samples.empty()) std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
    return std::count_if(samples.begin(), samples.end(), [&](int one) { return std::abs(one - level) < 3; }) / 2;
}

void play_through(Duel& editor) {
    editor.session().transport().set_replays(false);
    editor.session().scrub({});
    editor.session().transport().play();
    QTRY_VERIFY(!editor.session().transport().playing());
}

}  // namespace

class RecordTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_webp_holds_the_pixels_that_the_stage_shows_with_boxes_and_slow_motion_if_they_are_on() {
        Duel editor;
        editor.give_hit_box({5, 6});
        editor.key("Ctrl+5");
        editor.click(editor.on_card(4));
        const auto record = [&] {
            fs::remove(editor.folder / "blow.webp");
            editor.answer({qt(editor.folder / "blow.webp")});
            editor.key("Ctrl+R");
            return Footage{read_file(editor.folder / "blow.webp")};
        };
        const auto seen = [&](const Footage& footage) {
            return editor.view()
                .grab()
                .toImage()
                .copy(footage.pictures[0].rect())
                .convertToFormat(QImage::Format_RGB32);
        };
        // Text may be smoothed for the screen in another way, so the line above the stage is left out.
        const auto art_of = [](const QImage& picture) { return picture.copy(picture.rect().adjusted(0, 48, 0, 0)); };
        const Footage boxed = record();
        QCOMPARE(editor.says(), "Recorded 0.47 s as blow.webp");
        QCOMPARE(boxed.plays, 0);
        QCOMPARE(boxed.times, (std::vector<double>{67, 66, 67, 67, 66, 67, 67}));

        editor.menu("show_boxes");
        editor.session().transport().set_speed(0.25);
        const Footage slow = record();
        QCOMPARE(slow.total(), 1867);
        QCOMPARE(art_of(slow.pictures.at(4)), art_of(seen(slow)));
        QVERIFY(slow.pictures.at(4) != boxed.pictures.at(4));
    }

    void compare_is_recorded_with_each_rate_on_its_own_refreshes() {
        Duel editor;
        editor.session().change_view([](ui::ViewOptions& view) { view.rates = {24}; });
        editor.key("C");
        editor.answer({qt(editor.folder / "rates.webp")});
        editor.click("record_compare");
        const Footage footage{read_file(editor.folder / "rates.webp")};
        QCOMPARE(footage.total(), 467);
        // The second step is due at 67 ms, which 60 FPS draws at once, and 24 FPS at 83.
        QCOMPARE(footage.times.at(0), 67);
        QCOMPARE(footage.times.at(1), 16);
        const QRect left{0, 0, footage.pictures[0].width() / 2, footage.pictures[0].height()};
        QCOMPARE(footage.pictures[1].copy(left), footage.pictures[0].copy(left));
        QVERIFY(footage.pictures[2].copy(left) != footage.pictures[0].copy(left));
    }

    void a_format_that_drops_pictures_warns_and_keeps_the_total_time() {
        for (const auto& [name, rate, shortest, drops] : {std::tuple{"a.gif", 30, 20, false},
                                                          {"a.gif", 60, 20, true},
                                                          {"a.webp", 60, 11, false},
                                                          {"a.webp", 144, 11, true}}) {
            core::Notes notes;
            const Footage footage{ui::encode_film(fading_film(1s, rate), name, notes)};
            QCOMPARE(footage.total(), 1000);
            QCOMPARE(footage.plays, 0);
            QVERIFY(*std::min_element(footage.times.begin(), footage.times.end()) >= shortest);
            QCOMPARE(notes.warnings.size(), drops ? 1U : 0U);
            const auto lost = rate - std::ssize(footage.times);
            QCOMPARE(lost > 0, drops);
            if (rate == 60) QVERIFY(lost <= 10);
            if (drops) VERIFY_HAS(ui::qt(notes.warnings[0].text), QString{"leaves out %1 of %2"}.arg(lost).arg(rate));
        }
        core::Notes notes;
        QCOMPARE(Footage{ui::encode_film(fading_film(3ms, 60), "a.gif", notes)}.total(), 20);
        VERIFY_FAILS(ui::encode_film(fading_film(1h, 60), "a.gif", notes), "the limit is 300 s");
    }

    void an_mp4_has_every_refresh_and_can_be_cancelled() {
        if (ui::ffmpeg_program().isEmpty()) QSKIP("ffmpeg is not installed.");
        const Scratch folder;
        core::Notes notes;
        write_file(folder / "a.mp4", ui::encode_film(fading_film(500ms, 30), "a.mp4", notes));
        QProcess reader;
        reader.start(ui::ffmpeg_program(),
                     {"-i", qt(folder / "a.mp4"), "-f", "rawvideo", "-pix_fmt", "gray", "pipe:1"});
        QVERIFY(reader.waitForFinished());
        VERIFY_HAS(QString{reader.readAllStandardError()}, "Duration: 00:00:00.50");
        const QByteArray greys = reader.readAllStandardOutput();
        QCOMPARE(greys.size(), 30 * 32 * 16);
        for (int i = 0; i < 30; ++i) QVERIFY(std::abs(greys[i * 32 * 16] - i / 2 * 25 / 3) <= 3);
        VERIFY_FAILS(ui::encode_film(fading_film(1s, 60), "a.mp4", notes, [](double done) { return done < 0.5; }),
                     "cancelled");
    }

    void a_recording_that_is_refused_or_cancelled_changes_no_file() {
        Editor editor;
        core::Image sheet = numbered_sheet({{0, 1}});
        core::GifWriter gif{sheet.size(), false};
        gif.add(sheet, 10);
        core::Notes notes;
        const std::string art = gif.finish(notes);
        editor.drop(write_file(editor.folder / "art.gif", art));
        editor.key("Ctrl+5");
        editor.answer({qt(editor.folder / "art.gif"), "Yes"});
        editor.click("record");
        VERIFY_HAS(editor.says(), "never written to");
        QCOMPARE(read_file(editor.folder / "art.gif"), art);

        const auto no_programs = set_for_a_while("PATH", qt(editor.folder.path()));
        editor.answer({qt(editor.folder / "a.mp4")});
        editor.click("record");
        VERIFY_HAS(editor.says(), "needs the program ffmpeg");

        editor.session().transport().set_speed(0.1);
        editor.session().transport().set_game_rate(1000);
        editor.enter("ground", "500");
        ui::Jobs& jobs = editor.session().jobs();
        connect(&jobs, &ui::Jobs::changed, &editor.window, [&] {
            if (const auto job = jobs.shown()) job->cancelled = true;
        });
        editor.answer({qt(editor.folder / "a.gif")});
        editor.click("record");
        QCOMPARE(core::entries_of(editor.folder.path()).size(), 1U);
    }

    void an_event_plays_its_wav_once_each_time_that_it_is_passed() {
        NEEDS_POSIX();
        const Scratch folder;
        const fs::path heard = folder / "heard.raw";
        const auto driver = set_for_a_while("SDL_AUDIODRIVER", "disk");
        const auto file = set_for_a_while("SDL_DISKAUDIOFILE", qt(heard));
        {
            Duel editor;
            editor.change_clip([](core::ProjectClip& clip) { clip.steps[0].events = {{"swing"}}; });
            editor.answer({qt(write_file(folder / "swing.wav", level_wav(1000, 480)))});
            VERIFY_ONE_STEP(editor, editor.menu("sounds", "Choose a Sound for \"swing\"…"), "Choose sound");
            play_through(editor);
            QTRY_COMPARE(samples_at(heard, 1000), 480);
            editor.menu("hear");
            play_through(editor);
            editor.menu("hear");

            // Another actor's events are heard too.
            editor.session().edit("Grunt", [&](core::Project& project) {
                core::ProjectClip& idle = core::edit_clip(project, "orc/idle");
                idle.repeat = core::repeat_once;
                idle.steps[1].events = {{"grunt"}};
                project.sounds["grunt"] = write_file(folder / "grunt.wav", level_wav(3000, 240));
            });
            editor.key("Shift+A");
            play_through(editor);
            QTRY_VERIFY(samples_at(heard, 3000) + samples_at(heard, 4000) == 240);
            editor.menu("sounds", "Remove grunt.wav from \"grunt\"");
            QCOMPARE(editor.project().sounds.size(), 1U);
        }
        QCOMPARE(samples_at(heard, 1000) + samples_at(heard, 4000), 2 * 480);
    }

    void a_bad_or_missing_wav_and_no_audio_device_are_each_told_of() {
        const auto driver = set_for_a_while("SDL_AUDIODRIVER", "absent");
        Duel editor;
        editor.session().transport().set_speed(8);
        editor.change_clip([](core::ProjectClip& clip) { clip.steps[2].events = {{"swing"}}; });
        const fs::path wav = editor.folder / "swing.wav";
        editor.answer({qt(write_file(wav, "not a sound"))});
        editor.menu("sounds", "Choose a Sound for \"swing\"…");
        VERIFY_HAS(editor.says(), "swing.wav: it is not a WAV file");
        QVERIFY(editor.project().sounds.empty());
        VERIFY_FAILS(ui::load_sound(write_file(wav, "")), "empty");
        VERIFY_FAILS(ui::load_sound(write_file(wav, level_wav(1, 0))), "swing.wav");

        editor.answer({qt(write_file(wav, level_wav(1000, 48)))});
        editor.menu("sounds", "Choose a Sound for \"swing\"…");
        play_through(editor);
        VERIFY_HAS(editor.says(), "\"swing\" is silent: no audio device");
        fs::remove(wav);
        play_through(editor);
        VERIFY_HAS(editor.says(), "swing.wav: the file is missing");
    }
};

}  // namespace test

using test::RecordTest;
FLIPSHEET_SUITE(RecordTest)
#include "record_test.moc"
