#pragma once

#include <cstddef>
#include <functional>

namespace flipsheet::core {

/// Calls `work(i)` for each i below `count`, on all cores. When calls throw, the one with the lowest i is rethrown,
/// so the outcome does not depend on the number of threads.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace flipsheet::core
