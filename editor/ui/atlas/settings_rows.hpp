// The parts of the export settings.
#pragma once

#include "ui/atlas/exporter.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

QWidget* packing_switch(Session& session, const About& about, bool core::PackOptions::*option);
void add_game_rows(QFormLayout* rows, Session& session);

}  // namespace flipsheet::ui
