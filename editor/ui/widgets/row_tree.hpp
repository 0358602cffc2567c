// The lines of a list whose names have folders, as in `Enemies/Bee/Attack`.
#pragma once

#include "core/clips/clip_edits.hpp"

namespace flipsheet::ui {

struct TreeLine {
    std::string path;  ///< A name, or a folder without its last slash.
    int depth = 0;
    std::size_t count = 0;  ///< How many names lie below a folder. Zero for a name.

    bool is_folder() const { return count > 0; }
    bool operator==(const TreeLine&) const = default;
};

/// Every folder open. Each stands where its first name did, so names without folders keep their order.
std::vector<TreeLine> tree_lines(const core::Names& names);
core::Names in_tree_order(const core::Names& names);

}  // namespace flipsheet::ui
