// The controls round the sheet.
#pragma once

#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// The Slice menu: detection, automatic clips, frames, sources and skins.
void add_slice_commands(Commands& commands, QWidget& window, QWidget& sheet);
void add_source_commands(Commands& commands, QWidget& window);

/// Cell, margin and spacing, which cut the sheet again as they are typed.
QWidget* grid_fields(Commands& commands);
/// Columns and rows, the key colour and its tolerance.
QWidget* key_fields(Commands& commands);
/// The likely slicings of the current sheet, as pictures to choose from.
QWidget* guess_strip(Commands& commands);
/// Says what is wrong with the current source, and offers the remedy.
QWidget* source_banner(Commands& commands);

}  // namespace flipsheet::ui
