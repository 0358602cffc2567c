#include "drawn_by_sdl.hpp"
#include "driver.hpp"

#include <QColorDialog>
#include <QThread>

namespace test {
namespace {

class PaintCounter : public QObject {
public:
    int count = 0;
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint || event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

}  // namespace

class PreviewTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void its_pixels_are_the_runtimes_with_trim_offsets_and_flips() {
        Editor editor{{{0, 1, 2, 3}}};
        editor.enter("pivot", "5, 13");
        editor.key("Right");
        editor.enter("offset", "3, -2");
        editor.enter("hold", "x2");
        editor.choose("direction", 2);
        editor.key("Ctrl+M");
        editor.key("Ctrl+E");
        editor.menu("show_pivot");
        editor.answer({"OK"});
        editor.menu("colour");
        auto& preview = editor.find<ui::Stage>("preview");
        for (const int row : {0, 1}) {
            editor.click(editor.on_row(row));
            for (const int zoom : {1, 3, 4, 5}) {
                editor.key("F");
                preview.fit();
                preview.set_zoom(zoom);
                for (int ms = 0; ms < 800; ms += 50) {
                    const flipsheet::Time time = std::chrono::milliseconds{ms};
                    editor.session().scrub(time);
                    const QImage game = drawn_by_sdl(
                        editor.folder / "hero (16x16).json", editor.session().selection().clip, time, preview.size(),
                        preview.origin(), {.flip_x = editor.session().view().flip, .scale = static_cast<float>(zoom)},
                        editor.session().view().colour);
                    QVERIFY(game.pixel(0, 0) == editor.session().view().colour.rgb() &&
                            game != game.transformed(QTransform::fromScale(1, -1)));
                    QCOMPARE(preview.grab().toImage().convertToFormat(QImage::Format_RGB32), game);
                }
            }
        }
    }

    void it_reads_a_real_clock_however_late_its_ticks_come() {
        Editor editor{{{0, 1, 2, 3}}};
        editor.enter("frame_time", "60000ms");
        ui::Transport& transport = editor.session().transport();
        for (const double speed : {1.0, 0.25}) {
            editor.key("Home");
            editor.menu("speed_" + ui::decimal(speed));
            QElapsedTimer outer;
            outer.start();
            editor.key("Return");
            QVERIFY(transport.playing());
            for (int tick = 0; tick < 10; ++tick) {
                QThread::msleep(20);
                QCoreApplication::processEvents();
            }
            const double played = core::milliseconds(transport.player_at(1000).time());
            QVERIFY2(played >= 180 * speed && played <= static_cast<double>(outer.elapsed() + 1) * speed,
                     qPrintable(QString::number(played)));
        }
        QCOMPARE(to_string(editor.clip().frame_time), "60000ms");
    }

    void the_playhead_is_on_the_step_that_shows_in_every_later_pass() {
        Editor editor{{{0, 1, 2, 3}}};
        ui::Transport& transport = editor.session().transport();
        transport.set_game_rate(1000);
        for (const auto direction : {flipsheet::Direction::reverse, flipsheet::Direction::pingpong}) {
            for (const int repeat : {0, 500}) {
                editor.session().edit_clip("Set up", [&](core::ProjectClip& clip) {
                    clip.frame_time = flipsheet::parse_frame_time("3ms");
                    clip.direction = direction;
                    clip.repeat = repeat;
                    clip.loop_from = 1;
                });
                transport.play();
                const ui::Reel& reel = *transport.reel();
                while (transport.player().time() < 5 * reel.length() && !transport.player().finished()) {
                    QCOMPARE(reel.cycle[reel.showing_at(transport.playhead())].step, transport.player().step());
                    QTest::qWait(1);
                }
                transport.pause();
            }
        }
    }

    void compared_rates_share_one_clock() {
        Editor editor{{{0, 1, 2, 3}}};
        editor.enter("frame_time", "50fps");
        editor.menu("row_15");
        editor.enter("other_rate", "100");
        editor.key("C");
        editor.session().scrub(std::chrono::milliseconds{61});
        Numbers steps;
        for (const flipsheet::Player& player : editor.find<ui::Stage>("preview").players())
            steps.push_back(static_cast<int>(player.step()));
        QCOMPARE(editor.session().shown_rates(), (std::vector<double>{15, 30, 60, 100}));
        QCOMPARE(steps, (Numbers{0, 1, 2, 3}));
    }

    void the_verdict_warns_and_offers_even_times() {
        Editor editor{{{0, 1, 2, 3}}};
        editor.enter("frame_time", "12fps");
        VERIFY_HAS(editor.says("verdict"), "At 60 FPS every step shows");
        editor.click("rate2");
        VERIFY_HAS(editor.says("verdict"), "At 30 FPS this clip holds steps for 2 or 3 refreshes");
        VERIFY_ONE_STEP(editor, editor.take_offer("verdict", "15 fps"), "Frame time");
        VERIFY_HAS(editor.says("verdict"), "held evenly");
        editor.enter("frame_time", "60fps");
        VERIFY_HAS(editor.says("verdict"), "never shows steps 2 and 4");
    }

    void onion_skin_overlays_and_backgrounds_change_the_picture_and_not_the_project() {
        Editor editor{{{0, 1, 2}}};
        editor.session().edit_step("Shapes", [](core::ProjectStep& step) {
            std::tie(step.boxes, step.points) = std::pair{std::vector<flipsheet::Box>{{"a", {1, 1, 4, 4}}},
                                                          std::vector<flipsheet::Point>{{"b", {9, 9}}}};
        });
        editor.enter("offset", "4, 0");
        editor.answer({qt(write_image(editor.folder / "back.png", numbered_sheet({{9, 9}, {9, 9}})))});
        for (const char* command : {"onion", "show_boxes", "show_points", "show_pivot", "picture", "checker"}) {
            const QImage before = editor.find("preview").grab().toImage();
            editor.menu(command);
            QVERIFY2(editor.find("preview").grab().toImage() != before, command);
        }
        QCOMPARE(editor.history().count(), 2);
    }

    void a_paused_editor_neither_ticks_nor_paints() {
        Editor editor{{{0, 1, 2}}};
        QTRY_VERIFY(editor.window.exporter().atlas());
        editor.stop_answering();
        QTest::qWait(300);
        PaintCounter counter;
        qApp->installEventFilter(&counter);
        QTest::qWait(300);
        QCOMPARE(counter.count, 0);
    }
};

}  // namespace test

using test::PreviewTest;
FLIPSHEET_SUITE(PreviewTest)
#include "preview_test.moc"
