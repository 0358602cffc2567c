#pragma once

#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// The selected clips' frame time, repeat, direction and what follows them.
QWidget* clip_settings(Commands& commands);
/// The selected steps' hold, offset and pivot.
QWidget* step_settings(Commands& commands);
/// The current step's events, boxes and points.
QWidget* step_marks(Commands& commands);

}  // namespace flipsheet::ui
