// The Wearing panel's commands.
#pragma once

#include "ui/clips/slot_list.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// Adds art as looks and wears them. With no slot named, each is named after the art's folder.
void add_looks(Session& session, const std::vector<fs::path>& paths, const std::string& slot = {});

/// Whether the reel has any art of the slot's.
bool shows_slot(const Reel& reel, const std::string& slot);

struct LookActions {
    QAction* add = nullptr;
    QAction* layers_to_slots = nullptr;
};
/// Gives the list its keys and its menu too. `show` brings it into view.
LookActions add_look_commands(Commands& commands, SlotList& list, const Action& show);

/// The project with only those looks, which it exports and renders flattened, on that skin's art. Throws `Error`.
core::Project as_worn(const core::Project& project, const core::Wearing& wearing, const std::string& skin,
                      core::Notes& notes);
/// Asks where, and writes an atlas of plain frames that show the body in what the preview wears.
void export_worn(QWidget* window, Session& session);

}  // namespace flipsheet::ui
