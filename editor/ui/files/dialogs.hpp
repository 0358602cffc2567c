// The few dialogs: choosing files, and deciding about work that could be lost.
#pragma once

#include "ui/model/session.hpp"

namespace flipsheet::ui {

// Each returns nothing when it is cancelled.
QStringList ask_for_inputs(QWidget* parent, const QString& title, bool projects_too);
QString ask_for_folder(QWidget* parent, const QString& title);
/// A file or a folder, whichever the source is.
fs::path ask_for_art(QWidget* parent, const QString& title, const core::Source& like);
/// The result has the suggestion's extension, unless the user typed one that `filter` lists.
fs::path ask_where_to_save(QWidget* parent, const QString& title, const fs::path& suggestion, const QString& filter);
/// The same for an atlas in the project's format.
fs::path ask_where_to_export(QWidget* parent, const QString& title, const fs::path& suggestion,
                             const core::Project& project);
/// Throws `Error` when the chosen file is some of the project's art. It is safe on any thread.
void refuse_to_replace_art(const core::Project& project, const fs::path& path);

/// Returns the index of the button that was pressed, or -1 for Cancel. The first is the default.
int ask_to_choose(QWidget* parent, const QString& question, const QStringList& buttons);

/// For more lines than the status line can show.
void show_lines(QWidget* parent, const QString& title, const QStringList& lines);

}  // namespace flipsheet::ui
