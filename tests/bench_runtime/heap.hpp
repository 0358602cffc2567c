#pragma once

#include <cstddef>

/// What has gone through `operator new`, and through SDL's allocator once `watch_sdl` has been called.
namespace heap {

struct Use {
    std::size_t allocations = 0;
    std::size_t bytes = 0;
    std::size_t peak = 0;
};

/// Of this thread.
Use& use();
void watch_sdl();

}  // namespace heap
