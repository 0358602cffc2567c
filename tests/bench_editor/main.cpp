// Times the editor's gestures, up to the end of the repaint that each causes, on a large project, a tenth of it,
// and the large one as a character with facings and slots.
#include "core/edits/looks.hpp"
#include "core/image/png.hpp"
#include "core/project/project_file.hpp"
#include "support/files.hpp"
#include "ui/look/theme.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/stage/stage.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QTest>

#include <cstdio>
#include <ctime>

namespace {

namespace core = flipsheet::core;
namespace ui = flipsheet::ui;
using Figures = std::vector<std::pair<const char*, double>>;

/// Different 32 px pictures, 100 to a row, from `top` down to `bottom` of each cell.
test::fs::path write_sheet(const test::fs::path& path, int frames, int top, int bottom) {
    core::Image sheet{flipsheet::Size{3200, frames / 100 * 32}};
    for (int i = 0; i < frames; ++i)
        for (int y = top + i % 5; y < bottom; ++y)
            for (int x = 3 + i % 7; x < 28; ++x)
                sheet.row(i / 100 * 32 + y)[i % 100 * 32 + x] =
                    core::rgba(static_cast<unsigned>(i % 256), static_cast<unsigned>(i / 256 * 6),
                               static_cast<unsigned>(x * y % 256));
    return test::write_file(path, core::encode_png(sheet));
}

/// One sheet, and a clip of every 20 frames. With slots, every four clips are a set.
test::fs::path make_project(const test::Scratch& folder, int frames, int slots) {
    core::Findings findings;
    core::Project project = core::open_inputs({write_sheet(folder / "big.png", frames, 2, 30)},
                                              {.cell = flipsheet::Size{32, 32}}, findings);
    project.clips.clear();
    core::Names ids;
    for (const core::SourceFrame& frame : project.sources[0]->frames) {
        ids.push_back(frame.id);
        if (ids.size() < 20) continue;
        const std::size_t count = project.clips.size();
        std::string name = "clip" + std::to_string(slots > 0 ? count / 4 : count);
        if (slots > 0) name.append("_").append(flipsheet::facing_names.at(count % 4 * 2));
        core::make_clip(project, name, std::exchange(ids, {}));
    }
    for (int i = 0; i < slots; ++i) {
        const std::string slot = "slot" + std::to_string(i);
        core::add_look(project, slot, write_sheet(folder / (slot + ".png"), frames, 3 * i, 3 * i + 10), findings.notes);
    }
    core::save_project(project, folder / "big.flipsheet");
    return folder / "big.flipsheet";
}

/// The interface thread's own processor time where the system tells it, so that other load does not count.
double thread_ms() {
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
#else
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now().time_since_epoch()}.count();
#endif
}

/// The median of 41 runs, in milliseconds.
double median_ms(const std::function<void(int)>& gesture) {
    std::vector<double> times;
    for (int i = 0; i < 41; ++i) {
        const double start = thread_ms();
        gesture(i);
        QCoreApplication::processEvents();
        times.push_back(thread_ms() - start);
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

Figures measure(int frames, int slots) {
    const test::Scratch folder;
    ui::MainWindow window;
    window.resize(1440, 900);
    window.show();
    window.open({test::qt(make_project(folder, frames, slots))});
    ui::Session& session = window.session();
    const auto rest = [&] {
        do QTest::qWait(400);
        while (!session.jobs().idle());
    };
    rest();
    session.transport().pause();
    auto& sheet = *window.findChild<ui::SheetView*>();
    const auto pan = [&] {
        const QPoint start = sheet.mapTo(&window, sheet.rect().center());
        QTest::mousePress(window.windowHandle(), Qt::MiddleButton, {}, start);
        const double ms = median_ms([&](int i) {
            QTest::mouseMove(window.windowHandle(), start + QPoint{4 + i, 4 + i});
        });
        QTest::mouseRelease(window.windowHandle(), Qt::MiddleButton, {}, start);
        return ms;
    };
    const auto time_of = [](int i) { return std::chrono::milliseconds{i % 20 * 100 + 30}; };
    Figures figures{{"Pan, the whole sheet in view", pan()}};
    sheet.set_zoom(2);
    figures.emplace_back("Pan at 200%", pan());
    sheet.fit();
    figures.emplace_back("Scrub to another step", median_ms([&](int i) { session.scrub(time_of(i)); }));
    session.transport().play();
    figures.emplace_back("Play into another step", median_ms([&](int i) { session.transport().seek(time_of(i)); }));
    session.transport().pause();
    const auto edit_and_undo = [&](const char* name, const char* undo, const std::function<void(int)>& edit) {
        figures.emplace_back(name, median_ms(edit));
        figures.emplace_back(undo, median_ms([&](int /*i*/) { session.document().undo(); }));
    };
    const auto edit_time = [&](int i) {
        session.edit_clips("Time", [&](core::ProjectClip& clip) { clip.frame_time.amount = 50 + i; });
    };
    edit_and_undo("Edit a clip's frame time", "Undo it", edit_time);
    edit_and_undo("Edit a frame's pivot", "Undo it", [&](int i) {
        session.edit("Pivot", ui::pivot_edit(session, flipsheet::Vec2{i, 1}));
    });
    const auto drag_pivot = [&](int i) {
        session.document().try_out("Pivot", ui::pivot_edit(session, flipsheet::Vec2{i, 1}));
    };
    figures.emplace_back("Drag a pivot", median_ms(drag_pivot));
    session.document().cancel();
    // A box on every step, as the box tool draws and moves it, and then its bar.
    const auto drag = [&](QPoint from, QPoint each) {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        const double ms =
            median_ms([&](int i) { QTest::mouseMove(window.windowHandle(), from + each * (1 + i % 10)); });
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, from + each);
        return ms;
    };
    for (const char* command : {"select_steps", "add_box"}) window.findChild<QAction*>(command)->trigger();
    QTest::keyClick(window.windowHandle(), Qt::Key_Return);
    rest();
    const auto& step = *window.findChild<ui::Stage*>("step_view");
    figures.emplace_back("Drag a box on 20 steps",
                         drag(step.mapTo(&window, step.frame_to_view().map(QPoint{16, 16})), {14, 0}));
    const auto& timeline = *window.findChild<ui::Timeline*>();
    const QPointF bar_start{timeline.card_rect(0).left() + 2, timeline.lane_rect("hurt").center().y()};
    figures.emplace_back("Drag the end of its bar", drag(timeline.mapTo(&window, bar_start.toPoint()), {70, 0}));
    Figures character;
    if (slots > 0) {
        const auto turn = [&](int i) { session.face(static_cast<flipsheet::Facing>(i % 4 * 2)); };
        const auto change_look = [&](int /*i*/) {
            session.change_view([&](ui::ViewOptions& view) {
                if (view.wearing.erase("slot3") == 0) view.wearing["slot3"] = "slot3";
            });
        };
        character.emplace_back("Turn to another facing", median_ms(turn));
        character.emplace_back("Take a look off, or put it on", median_ms(change_look));
        session.change_view([](ui::ViewOptions& view) { view.all_facings = true; });
        character.emplace_back("Edit a frame time, all facings in view", median_ms(edit_time));
    }
    rest();
    QEventLoop idle;
    QTimer::singleShot(1000, &idle, &QEventLoop::quit);
    const std::clock_t before = std::clock();
    idle.exec();
    figures.emplace_back("Processor time in a paused second",
                         1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    figures.insert(figures.end(), character.begin(), character.end());
    return figures;
}

}  // namespace

int main(int argc, char** argv) {
    const test::Scratch home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, test::qt(home.path()).toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application{argc, argv};
    ui::apply_saved_theme();
    const Figures small = measure(1000, 0);
    const Figures large = measure(10'000, 0);
    const Figures dressed = measure(10'000, 8);
    std::puts(
        "| Milliseconds | 1,000 frames, 50 clips | 10,000 frames, 500 clips | Ratio | With facings and 8 slots "
        "|\n|---|---|---|---|---|");
    for (std::size_t i = 0; i < small.size(); ++i)
        std::printf("| %s | %.1f | %.1f | %.1f | %.1f |\n", small[i].first, small[i].second, large[i].second,
                    large[i].second / small[i].second, dressed[i].second);
    for (std::size_t i = small.size(); i < dressed.size(); ++i)
        std::printf("| %s | | | | %.1f |\n", dressed[i].first, dressed[i].second);
}
