#pragma once

#include "ui/actors/actors_view.hpp"

namespace flipsheet::ui {

struct StageTab {
    QWidget* page;      ///< The view, above the selected actor's settings.
    QWidget* controls;  ///< Ground, Add actor and Record.
};

/// Adds the actors' commands too. While a box or point is selected, the key that removes an actor does `delete_shape`.
StageTab stage_tab(Commands& commands, ActorsView& view, QAction* record, QAction* delete_shape);

}  // namespace flipsheet::ui
