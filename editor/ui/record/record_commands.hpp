#pragma once

#include "ui/record/film.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

struct RecordActions {
    QAction* stage;
    QAction* compare;
};

/// `folder` gives the one to suggest at first.
RecordActions add_record_commands(Commands& commands, const std::function<Film()>& stage_film,
                                  const std::function<fs::path()>& folder);
/// Puts a button in the preview's top right corner, for as long as the command can be used.
void float_record_button(Session& session, QAction* record, QWidget& preview);

}  // namespace flipsheet::ui
