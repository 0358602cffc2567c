// Runs the fox for a second. It fails unless it heard the footsteps and saw the fox.
#define SDL_MAIN_HANDLED
#include <flipsheet/sdl.hpp>

#include <algorithm>
#include <iostream>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    std::vector<Uint32> pixels(64 * 64);
    SDL_Surface* screen = SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), 64, 64, 32, 64 * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(screen);
    const flipsheet::Sheet sheet{renderer, argv[1]};
    flipsheet::Group group;
    group.add(sheet, "run", {32, 56});
    int footsteps = 0;
    group.advance(std::chrono::seconds{1}, [&](flipsheet::Handle, const flipsheet::Event& event) {
        if (event.name == "footstep") ++footsteps;
    });
    group.draw();
    SDL_RenderFlush(renderer);
    const auto painted = std::count_if(pixels.begin(), pixels.end(), [](Uint32 pixel) { return pixel != 0; });
    std::cout << footsteps << " footsteps, " << painted << " pixels\n";
    return footsteps == 4 && painted > 300 ? 0 : 1;
}
