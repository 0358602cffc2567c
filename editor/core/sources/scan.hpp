#pragma once

#include "core/base/disk.hpp"
#include "core/base/notes.hpp"

#include <set>

namespace flipsheet::core {

/// The art below a folder, by paths from it, in natural order. Links are followed. Hidden files and folders, and the
/// pages of our own atlases, are left out.
struct FolderScan {
    /// Throws `Error`.
    explicit FolderScan(const fs::path& folder);

    /// Says what is left out, but for the files in `used`, which are sources of their own. What is plainly a copy, an
    /// original or a preview of the images gets a remark, and the rest a warning.
    Notes left_out(const std::set<std::string>& used) const;
    /// Whether its name is that of a preview, or of some of the images.
    bool is_preview(const std::string& file) const;

    std::string name;
    std::vector<std::string> images;        ///< An animated PNG is among them, since only reading each would tell.
    std::vector<std::string> animations;    ///< Files that bring their own frames and pixels.
    std::vector<std::string> copies;        ///< Still pictures that are copies, previews or originals of the images.
    std::vector<std::string> unreadable;    ///< Pictures of kinds that Flipsheet does not read.
    std::vector<std::string> broken_links;  ///< A warning for each.
};

/// The warning for an animation among a folder's images.
std::string left_out_animation(const std::string& file);

}  // namespace flipsheet::core
