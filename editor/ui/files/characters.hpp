// Sheets that follow a layout, and folders that hold a whole character.
#pragma once

#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

void add_layout_commands(Commands& commands);
/// Adds an offer to the notice, if a layout fits that source.
void offer_layout(Session& session, const std::string& source, Notice& notice);
/// Of these clips, plays the one that shows a character best: its walk, towards us.
void show_off(Session& session, const core::Names& clips);

/// Opens a folder that has a folder for each slot and one called body: the body is laid out and dressed. Gives nothing
/// for any other folder, or when that art does not go together.
std::optional<core::Project> open_character(const fs::path& folder, core::Findings& findings);

}  // namespace flipsheet::ui
