#pragma once

#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

inline bool has_facings(const Session& session) { return session.sets().set_of(session.selection().clip) != nullptr; }

/// Adds the commands that turn a set, and lays their buttons over a corner of the preview while a set shows there.
void add_compass(Commands& commands, QWidget& preview);

}  // namespace flipsheet::ui
