// draw-scenes SCENES.json draws each scene with SDL's OpenGL renderer, and writes the RGBA bytes to standard output.
#include "tests/ports/cases/pose.hpp"

#include "runtime/base/files.hpp"

#include <flipsheet/sdl.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdio>

namespace {

using namespace flipsheet;

void draw_scene(const Sheet& sheet, const json::Value& scene) {
    Player player{sheet.atlas(), scene["clip"].text()};
    Outfit outfit{player};
    if (scene["face"]) player.face(read_vec2(scene["face"]));
    for (const json::Value look : scene["wear"])
        if (!outfit.wear(look.key(), look.text())) look.fail("the atlas has no such look");
    player.advance(std::chrono::duration<double>{scene["seconds"].number(0, 1e9)});
    const Pose pose = cases::read_pose(scene["pose"]);
    sheet.draw(player, outfit, {scene["x"].number(-1e6, 1e6), scene["y"].number(-1e6, 1e6)},
               {.flip_x = pose.flip_x,
                .flip_y = pose.flip_y,
                .scale = pose.scale,
                .rotation = pose.rotation,
                .snap = pose.snap,
                .stretch = pose.stretch});
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw Error("usage: draw-scenes SCENES.json");
    const std::filesystem::path path = argv[1];
    const json::Document file{read_text_file(path)};
    const int side = file.root()["side"].integer(1, 4096);
    std::vector<Uint8> color;
    for (const json::Value channel : file.root()["background"]) color.push_back(channel.integer(0, 255));

    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Renderer* renderer = SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, side, side, 0), -1, 0);
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer, &info) != 0 || std::string_view{info.name} != "opengl")
        throw Error(std::string{"there is no OpenGL renderer: "} + SDL_GetError());

    std::vector<Uint32> pixels(static_cast<std::size_t>(side) * side);
    for (const json::Value scene : file.root()["scenes"].list()) {
        const Sheet sheet{renderer, path.parent_path() / scene["atlas"].text()};
        SDL_SetRenderDrawColor(renderer, color.at(0), color.at(1), color.at(2), 255);
        SDL_RenderClear(renderer);
        draw_scene(sheet, scene);
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, pixels.data(), side * 4);
        std::fwrite(pixels.data(), 4, pixels.size(), stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
