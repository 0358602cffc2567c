// Several projects in one atlas. Everything here throws `Error`.
#pragma once

#include "core/compile/compile.hpp"

namespace flipsheet::core {

struct Character {
    fs::path file;  ///< Its stem goes in front of the project's names.
    Project project;
};

/// The projects of one atlas. The first one's export settings hold for all.
using Cast = std::vector<Character>;

void check_can_join(const fs::path& file);
/// Reads a project that joins another's atlas, and its sources.
Character open_character(const fs::path& file, Notes& notes);

/// `parts` has one for each of the cast. Of several, clips, sets, slots and frames are named as in `hero/run`, and only
/// the first one's frames keep their ids.
Compiled joined(const Cast& cast, std::vector<Compiled> parts);

}  // namespace flipsheet::core
