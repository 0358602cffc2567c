#pragma once

#include "core/sources/open.hpp"

namespace flipsheet::core {

/// Sorts what the user named into sheets, sets of images and other tools' files, none of them read yet. Their ids
/// differ from the project's. Throws `Error`.
std::vector<Source> sources_for(const Project& project, const std::vector<fs::path>& inputs,
                                const SlicingOptions& options, Notes& notes);

}  // namespace flipsheet::core
