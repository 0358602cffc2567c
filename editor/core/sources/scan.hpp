#pragma once

#include "core/base/disk.hpp"

namespace flipsheet::core {

/// The files below a folder, by their paths from it, in natural order. Hidden files and folders are left out.
std::vector<std::string> files_below(const fs::path& folder);
/// Those of them that are images, less the pages of our own atlases.
std::vector<std::string> images_below(const fs::path& folder);

}  // namespace flipsheet::core
