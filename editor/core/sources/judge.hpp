// What each image of a pack is: a strip, a numbered frame or a still.
#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

struct Verdict {
    std::string file;  ///< Below the pack's folder.
    ImageRole role = ImageRole::still;
    std::optional<Grid> grid;  ///< A strip's. Empty when only the artist says that it is one.
    std::string guess;         ///< Why it may be wrong; empty when it is plain.
    std::string run_of;        ///< For a frame without a number: a file of the run that it starts.
};

/// The cells of strips that are already known, by their folder below the pack's.
using SiblingCells = std::map<std::string, std::vector<Size>>;

/// Judges these files, in their order. One that cannot be read is left out with a warning.
std::vector<Verdict> judge_images(const ArtPack& pack, const std::vector<std::string>& files, const SiblingCells& cells,
                                  Notes& notes);

/// `Bee/Attack (36x34).png` gives `Bee/Attack`.
std::string path_less_hint(const std::string& file);
/// The name of the clip that the file is a frame of: `Bee/fly` for `Bee/fly_2.png` and for `Bee/fly/02.png`. Empty for
/// the pack's own folder.
std::string run_name(const std::string& file);
/// Whether a word of its path says that it holds tiles, which make no animation.
bool named_as_tiles(const std::string& file);

}  // namespace flipsheet::core
