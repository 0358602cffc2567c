// The sizes that an atlas is exported at.
#pragma once

#include "core/base/disk.hpp"

namespace flipsheet::core {

/// Reads `1,0.5`. Throws `Error`.
std::vector<double> parse_scales(std::string_view text);
std::string scales_text(const std::vector<double>& scales);

/// `hero.json` and 0.5 give `hero@0.5x.json`, and so does that name itself.
fs::path scaled_path(const fs::path& atlas, double scale);

}  // namespace flipsheet::core
