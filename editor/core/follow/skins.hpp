// Other art for a whole source. A skin has no frames of its own: it is cut like its source, so it must be laid out
// like it. All but `keep_track_of_skins` throw `Error`.
#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

/// Swaps the art for another skin: every frame shows what that file has in its place. Art that has been scaled gets
/// pivots and marks to match.
void replace_source(Project& project, const std::string& source, const fs::path& path, Notes& notes);
/// The project with a skin's art in place of its own. Refuses a skin that is behind.
Project with_skin(Project project, const Skin& skin, Notes& notes);
/// Gives a source other art, in the skin that the art's name suggests: `hero_red.png` for `hero.png` is `red`. Refuses
/// art that does not fit.
void add_skin(Project& project, const std::string& source, const fs::path& path);

/// After source `index` has been read again: notes which of its skins and looks have not moved their frames as it has.
void keep_track_of_skins(Project& project, std::size_t index, const Source& earlier);

}  // namespace flipsheet::core
