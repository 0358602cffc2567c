// The pieces of the window that belong to no panel.
#pragma once

#include "ui/atlas/exporter.hpp"
#include "ui/files/files.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/tools/tools.hpp"
#include "ui/widgets/canvas.hpp"

class QMainWindow;
class QSplitter;

namespace flipsheet::ui {

/// Undo, the theme and help.
void add_window_commands(Commands& commands);
/// They work on the canvas that `current` gives.
void add_zoom_commands(Commands& commands, const std::function<Canvas&()>& current);
QWidget* tool_bar(Session& session, const ToolActions& tools, const SliceActions& slicing, QAction* export_now);

/// One of the tabs in the middle of the window.
struct WorkTab {
    QString title;
    Canvas* canvas = nullptr;     ///< Null when the page does not zoom.
    QWidget* page = nullptr;      ///< The canvas, with what is round it.
    QWidget* controls = nullptr;  ///< Shown beside the titles, if there are any.
};
/// `tabs` are in the order of `Tab`.
QWidget* work_tabs(Commands& commands, const std::vector<WorkTab>& tabs);

/// Notices, questions, progress and the atlas's summary.
QWidget* status_line(Session& session, const Exporter& exporter);
QWidget* start_screen(Session& session, Files& files, const FileActions& actions);

/// The window's size, its splitters and the way of looking at clips.
void save_layout(const QMainWindow& window, const QList<QSplitter*>& splitters, Session& session);
void restore_layout(QMainWindow& window, const QList<QSplitter*>& splitters, Session& session);

}  // namespace flipsheet::ui
