#pragma once

#include "core/base/notes.hpp"

#include <string>
#include <vector>

namespace flipsheet::core {

/// How a source differs from when it was last read.
struct Change {
    std::string source;  ///< Its id.
    std::size_t redrawn = 0;
    std::size_t moved = 0;
    std::vector<std::string> added;     ///< The ids of new frames.
    std::vector<std::string> unplaced;  ///< Those of them that no clip gained, which `insert_added` can place.
    std::vector<std::string> lost;      ///< The ids of frames that clips use and that have just been lost.
    std::vector<Note> warnings;
    std::string summary;  ///< One line for the user; empty when nothing changed.
};

}  // namespace flipsheet::core
