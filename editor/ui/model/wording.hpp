// The core's notes and errors, as the editor says them.
#pragma once

#include <QStringList>

#include <exception>
#include <string>
#include <vector>

namespace flipsheet::ui {

QString words_for(const std::exception& error);
QStringList words_for(const std::vector<std::string>& notes);

}  // namespace flipsheet::ui
