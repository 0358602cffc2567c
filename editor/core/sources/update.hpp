#pragma once

#include "core/sources/change.hpp"
#include "core/sources/reading.hpp"

namespace flipsheet::core {

/// Brings source `index` and the clips that use it up to date with what was read, or notes why nothing could be.
Change update_source(Project& project, std::size_t index, Result<Reading> reading);

/// Inserts each of `added` into the clip, after the nearest frame before it in `order` that the clip uses, else
/// before the nearest after it.
void insert_in_order(ClipContent& clip, const std::vector<std::string>& order, const std::vector<std::string>& added);

}  // namespace flipsheet::core
