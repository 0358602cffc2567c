#pragma once

#include "core/edits/open.hpp"

namespace flipsheet::core {

/// Whether its name gives a size that fits it, as in `Run (32x32).png`.
bool named_as_sheet(const fs::path& image);

/// Sorts what the user named into sheets, sets of images and other tools' files, none of them read yet. Their ids
/// differ from the project's. Throws `Error`.
std::vector<Source> sources_for(const Project& project, const std::vector<fs::path>& inputs,
                                const SlicingOptions& options, Notes& notes);

}  // namespace flipsheet::core
