#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

/// Writes every frame as an untrimmed PNG below `folder`, whatever its name, and returns how many. Throws `Error`.
std::size_t unpack_frames(const Project& project, const fs::path& folder, Notes& notes);

}  // namespace flipsheet::core
