#include "game.hpp"

#include <flipsheet/sdl.hpp>

#ifdef __cpp_exceptions
#error "This file proves nothing unless exceptions are off."
#endif

namespace test {

std::string play_without_exceptions(SDL_Renderer* renderer, const std::filesystem::path& atlas) {
    const auto sheet = flipsheet::Sheet::try_load(renderer, atlas);
    if (!sheet) return sheet.error().reason();
    flipsheet::Player hero{sheet->atlas(), "run"};
    std::string names;
    for (const auto& event : hero.advance(std::chrono::milliseconds{100})) names += event.name;
    sheet->draw(hero, {10, 20});
    return names;
}

}  // namespace test
