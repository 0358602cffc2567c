// What an export writes for a game's build.
#pragma once

#include "core/base/disk.hpp"

#include <flipsheet/atlas.hpp>

namespace flipsheet::core {

/// A C++ header of the names of clips, events, boxes, points and frames, in a namespace named after `stem`.
std::string names_header(const AtlasData& atlas, const std::string& stem);
bool is_names_header(std::string_view text);
/// A rule that Make and Ninja read. The target is also out of date when one of `made` is missing.
std::string depfile_text(const fs::path& target, const std::vector<fs::path>& inputs,
                         const std::vector<fs::path>& made);
bool is_depfile(std::string_view text);

}  // namespace flipsheet::core
