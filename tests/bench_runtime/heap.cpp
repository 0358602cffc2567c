#include "heap.hpp"

#include <SDL_stdinc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

/// Stands before each block.
struct alignas(std::max_align_t) Header {
    std::size_t size;
};

template <class Allocate>
void* counted(const Allocate& allocate) {
    ++heap::use().allocations;
    return allocate();
}

}  // namespace

heap::Use& heap::use() {
    thread_local Use use;
    return use;
}

void heap::watch_sdl() {
    SDL_SetMemoryFunctions(
        [](std::size_t size) { return counted([&] { return std::malloc(size); }); },
        [](std::size_t count, std::size_t size) { return counted([&] { return std::calloc(count, size); }); },
        [](void* block, std::size_t size) { return counted([&] { return std::realloc(block, size); }); },
        [](void* block) { std::free(block); });
}

void* operator new(std::size_t size) {
    auto* header = static_cast<Header*>(counted([&] { return std::malloc(sizeof(Header) + size); }));
    if (!header) throw std::bad_alloc{};
    header->size = size;
    heap::use().peak = std::max(heap::use().peak, heap::use().bytes += size);
    return header + 1;
}

void operator delete(void* block) noexcept {
    if (!block) return;
    Header* header = static_cast<Header*>(block) - 1;
    heap::use().bytes -= header->size;
    std::free(header);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
