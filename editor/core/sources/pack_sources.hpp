// From the files of a pack's folder to sources: one for each strip, still and run of numbered frames.
#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

/// The pack whose folder holds the source; empty for a source that came by itself.
std::optional<std::size_t> pack_of(const Project& project, const Source& source);
/// The source's files, as paths below the pack's folder.
std::vector<std::string> files_in_pack(const ArtPack& pack, const Source& source);

struct Newcomers {
    std::vector<Source> sources;       ///< Not read yet. A strip has its grid, where one was found.
    std::vector<std::string> changed;  ///< The ids of the project's sources that have gained or swapped a file.
};

/// Looks for art in the folder of pack `index` that the project does not have, and that the artist has not removed. A
/// frame of a known run, or a missing strip under another size hint, goes to its source. Throws `Error`.
Newcomers find_newcomers(Project& project, std::size_t index, Notes& notes);

}  // namespace flipsheet::core
