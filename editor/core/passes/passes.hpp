// What an export does to the compiled frames and clips before it packs them. A pass is one file, and one row of the
// table in passes.cpp.
#pragma once

#include "core/compile/compile.hpp"

namespace flipsheet::core {

/// Runs those that the project's export settings ask for, in order. Throws `Error`.
Compiled run_passes(Compiled compiled, const Project& project);

/// The project's own choice, or else the nearest pixel when most of its frames are pixel art. Never `automatic`.
Resampling resampling_for(const Project& project);

}  // namespace flipsheet::core
