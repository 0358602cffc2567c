// The tabs that show the settings of what is selected: the clip, the step, and a mark.
#pragma once

#include "ui/timeline/timeline.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

/// Also gives the timeline its context menu and its double clicks, which lead here.
QWidget* make_inspector(Commands& commands, Timeline& timeline, const StepActions& steps);

}  // namespace flipsheet::ui
