// From a project to the runtime's data, before anything is packed. The preview and the export both start here.
#pragma once

#include "core/formats/blank_frame.hpp"
#include "core/project/lookup.hpp"

namespace flipsheet::core {

/// `Atlas{data}` can be played as it is: each frame is trimmed, and lies at the corner of a page of no known size.
struct Compiled {
    AtlasData data;
    // One of each for every frame of `data`.
    std::vector<Picture> pictures;
    std::vector<std::string>
        ids;  ///< In the project. A mirrored frame has its original's; a blank step's and a look's have none.
};

/// Throws `Error`, naming every source that cannot be read and every clip that is broken.
Compiled compile_project(const Project& project);

/// One clip, first in `data.clips`, and those that follow it. Its cost does not depend on the size of the project.
/// It takes broken clips too: a lost frame shows its last picture, if any, and a clip without steps a blank.
/// Its slots are those that wear a look, each with that one alone; a slot or look that the project lacks is not worn.
Compiled compile_clip(const Project& project, const FrameIndex& frames, std::string_view clip,
                      const Wearing& wearing = {});

}  // namespace flipsheet::core
