#pragma once

#include "ui/widgets/field.hpp"

namespace flipsheet::ui {

/// Edits the selected clips' ground speed.
Field* ground_speed_field(Session& session, const QString& id);

}  // namespace flipsheet::ui
