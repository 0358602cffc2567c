// The pieces of the window that belong to no panel.
#pragma once

#include "ui/atlas/exporter.hpp"
#include "ui/files/files.hpp"
#include "ui/sheet/sheet_view.hpp"

class QMainWindow;

namespace flipsheet::ui {

/// Undo, the tools, zoom, the theme and help.
void add_window_commands(Commands& commands, QWidget& window);
QWidget* tool_bar(Commands& commands);
/// The sheet, the step and the packed atlas, in tabs.
QWidget* work_tabs(Commands& commands, QWidget& window, const Exporter& exporter, FrameTarget& timeline);
/// Notices, questions, progress and the atlas's summary.
QWidget* status_line(Session& session, const Exporter& exporter);
QWidget* start_screen(Commands& commands, Files& files);

/// The window's size, its splitters and the way of looking at clips.
void save_layout(const QMainWindow& window, Session& session);
void restore_layout(QMainWindow& window, Session& session);

}  // namespace flipsheet::ui
