// The controls round the sheet.
#pragma once

#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

// The commands of the Slice menu that are shown elsewhere too.
struct SliceActions {
    QAction* detect = nullptr;
    QAction* islands = nullptr;
    QAction* keep_partial = nullptr;
    QList<QAction*> clip_rules;
};
struct SourceActions {
    QAction* reload = nullptr;
    QAction* relink = nullptr;
    QAction* replace = nullptr;
    QAction* accept_by_cell = nullptr;
    QAction* remove = nullptr;
    QAction* add_skin = nullptr;
};

SliceActions add_slice_commands(Commands& commands);
/// Returns those that are about the picked frames. Their keys work while `sheet` has the focus.
QList<QAction*> add_frame_commands(Commands& commands, QWidget& sheet);
SourceActions add_source_commands(Commands& commands);

/// Cell, margin and spacing, which cut the sheet again as they are typed.
QWidget* grid_fields(Session& session);
/// Columns and rows, the key colour and its tolerance.
QWidget* key_fields(Session& session, QWidget* key_picker);
/// The likely slicings of the current sheet, as pictures to choose from.
QWidget* guess_strip(Session& session);

/// The commands that the source's banner offers.
struct SourceRemedies {
    SourceActions source;
    QAction* keep_partial = nullptr;
    QAction* repoint = nullptr;
};
/// Says what is wrong with the current source, and offers the remedy.
QWidget* source_banner(Session& session, const SourceRemedies& remedies);

}  // namespace flipsheet::ui
