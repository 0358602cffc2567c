#pragma once

#include "core/follow/change.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

/// Relinks one source, and with it the other missing sources and skins that have moved the same way. An export into a
/// folder that has moved follows it too. Returns a change for each source relinked, that one first. Throws `Error`.
std::vector<Change> relink_with_siblings(Project& project, const std::string& source, const fs::path& path);

}  // namespace flipsheet::core
