#pragma once

#include <filesystem>
#include <string>

struct SDL_Renderer;

namespace test {

/// A game compiled without exceptions. It draws "run" after 100 ms, and returns the events' names or the load error.
std::string play_without_exceptions(SDL_Renderer* renderer, const std::filesystem::path& atlas);

}  // namespace test
