// The parts of the export settings.
#pragma once

#include "ui/atlas/exporter.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

QWidget* packing_switch(Session& session, const About& about, bool core::PackOptions::*option);

struct EngineWidgets {
    QWidget* choice;
    QWidget* lines;  ///< That load the atlas in that engine.
};
EngineWidgets engine_widgets(Session& session, const Exporter& exporter);

void add_game_rows(QFormLayout* rows, Session& session);

}  // namespace flipsheet::ui
