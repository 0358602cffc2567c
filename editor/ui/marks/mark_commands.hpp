#pragma once

#include "ui/marks/chosen_mark.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// The commands on marks that are shown outside the menus too.
struct MarkActions {
    std::map<const MarkKind*, QAction*> add;  ///< Of the kinds that are typed.
    QMenu* behind = nullptr;                  ///< Its action is hidden while the project has no slots.
    QAction* fit = nullptr;
    QAction* copy = nullptr;
};
MarkActions add_mark_commands(Commands& commands);

/// Asks which clips are to have the selected mark's lane.
QAction* add_copy_to_clips(Commands& commands);
/// Copies the selected mark's lane, and says what became of it.
void copy_mark_to(Session& session, const core::Names& clips);
/// Takes the selected mark off the selected steps.
void remove_chosen_mark(Session& session);

}  // namespace flipsheet::ui
