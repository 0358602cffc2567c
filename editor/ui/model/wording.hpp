// The core's notes and errors as the editor says them: with remedies that are menus and fields, never flags.
#pragma once

#include "core/base/notes.hpp"

#include <QStringList>

namespace flipsheet::ui {

QString words_for(const core::Note& note);
QStringList words_for(const std::vector<core::Note>& notes);
QString words_for(const std::exception& error);

}  // namespace flipsheet::ui
