#pragma once

#include "core/follow/change.hpp"
#include "core/sources/reading.hpp"

namespace flipsheet::core {

/// Brings source `index` and the clips that use it up to date with what was read, or notes why nothing could be.
Change update_source(Project& project, std::size_t index, Result<Reading> reading);

/// Cuts `fresh`, a sheet whose grid was on offer, by its slicing, and carries the frames of source `index` over to it.
Change settle_offer(Project& project, std::size_t index, Source fresh);

/// Reads a source of the project, or other art in its place. Throws `Error`.
Reading read_again(const Project& project, const Source& source);
/// The source at another path, which must be of its kind. Throws `Error`.
Source moved_to(Source source, const fs::path& path);

}  // namespace flipsheet::core
