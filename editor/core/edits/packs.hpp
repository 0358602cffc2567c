// Packs: folders of a game's art that the project keeps up with. Everything here throws `Error`.
#pragma once

#include "core/edits/open.hpp"

namespace flipsheet::core {

/// Adds the folder with all its art. Returns the new sources' ids.
Names add_pack(Project& project, const fs::path& folder, const SlicingOptions& options, Findings& findings);

/// Adds the art that has been saved into the packs' folders, with a change for each new source. Returns the ids of
/// earlier sources that have gained files, and must be read again.
Names follow_packs(Project& project, Findings& findings);

/// Says what these files of a pack's source are, or all of them when none is given. Their steps go, and they come
/// back as new art, which is timed like the clip that it replaces. Returns the ids of the sources that they are now in.
Names overrule_images(Project& project, const std::string& source, Names files, ImageRole role, Findings& findings);
/// Brings back all that the artist has removed from packs.
void restore_removed(Project& project, Findings& findings);

}  // namespace flipsheet::core
