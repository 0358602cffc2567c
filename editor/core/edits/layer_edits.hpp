#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

namespace flipsheet::core {

struct LayerChoice {
    std::string name;  ///< A path such as `Body/Arm`, or its end: `Arm` is every layer of that name.
    bool shown = false;
};

/// Switches layers in every source that has them, and reads those again. The last choice for a layer holds. Throws an
/// `Error` that lists the layers when no source has one of the names.
void switch_layers(Project& project, const std::vector<LayerChoice>& choices, Notes& notes);

}  // namespace flipsheet::core
