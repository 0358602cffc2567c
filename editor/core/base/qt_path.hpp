// For the core's source files alone: its other headers keep Qt out of sight.
#pragma once

#include <QString>

#include <filesystem>

namespace flipsheet::core {

inline QString qt_path(const std::filesystem::path& path) { return QString::fromStdU16String(path.u16string()); }

}  // namespace flipsheet::core
