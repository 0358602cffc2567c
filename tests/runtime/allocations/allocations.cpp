#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
thread_local std::size_t allocation_total = 0;
}

std::size_t test::allocations() { return allocation_total; }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocation_total;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept { std::free(memory); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
