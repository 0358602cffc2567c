// Draws the scenes through `Sheet` and `Group`, for either SDL. A fourth argument names SDL's renderer.
#include "scene.h"

#include <flipsheet/sdl.hpp>

#ifdef FLIPSHEET_SDL3
#include <SDL3/SDL.h>
#else
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace {

constexpr int side = SCENE_SIDE;

SDL_Renderer* open_renderer(const char* name) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, name);
    SDL_Init(SDL_INIT_VIDEO);
#ifdef FLIPSHEET_SDL3
    return SDL_CreateRenderer(SDL_CreateWindow("", side, side, 0), name);
#else
    SDL_Renderer* renderer = SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, side, side, 0), -1, 0);
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer, &info) == 0 && std::string_view{info.name} == name ? renderer : nullptr;
#endif
}

void write_pixels(SDL_Renderer* renderer, FILE* file) {
    std::vector<Uint32> pixels(std::size_t{side} * side);
#ifdef FLIPSHEET_SDL3
    SDL_Surface* read = SDL_RenderReadPixels(renderer, nullptr);
    SDL_ConvertPixels(side, side, read->format, read->pixels, read->pitch, SDL_PIXELFORMAT_RGBA32, pixels.data(),
                      side * 4);
    SDL_DestroySurface(read);
#else
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, pixels.data(), side * 4);
#endif
    fwrite(pixels.data(), 4, pixels.size(), file);
}

flipsheet::DrawOptions options_of(const flipsheet_options& from) {
    return {.flip_x = from.flip_x,
            .flip_y = from.flip_y,
            .scale = from.scale,
            .rotation = from.rotation,
            .tint = {from.tint.r, from.tint.g, from.tint.b, 255},
            .alpha = from.alpha,
            .blend = static_cast<SDL_BlendMode>(from.blend),
            .filter = from.linear ? flipsheet::Filter::linear : flipsheet::Filter::nearest,
            .snap = from.snap,
            .stretch = {from.stretch.x, from.stretch.y},
            .flash = from.flash,
            .flash_color = {from.flash_color.r, from.flash_color.g, from.flash_color.b, 255},
            .size = {from.size.x, from.size.y},
            .tile = from.tile};
}

}  // namespace

int main(int argc, char** argv) {
    SDL_Renderer* renderer = argc == 5 ? open_renderer(argv[4]) : nullptr;
    if (!renderer) {
        fprintf(stderr, "There is no such renderer. %s\n", SDL_GetError());
        return 1;
    }
    const flipsheet::Sheet sheet{renderer, argv[1]};
    FILE* scenes = fopen(argv[2], "r");
    FILE* pixels = fopen(argv[3], "wb");
    for (Scene scene{}; scenes && pixels && read_scene(scenes, &scene);) {
        SDL_SetRenderDrawColor(renderer, SCENE_RED, SCENE_GREEN, SCENE_BLUE, 255);
        SDL_RenderClear(renderer);
        flipsheet::Group group;
        for (Call call{}; scene.count-- > 0 && read_call(scenes, &call);) {
            flipsheet::Player player{sheet.atlas(), call.clip};
            player.advance(std::chrono::duration<double>{call.seconds});
            const flipsheet::DrawOptions options = options_of(call.options);
            if (scene.grouped) {
                group.find(group.add(sheet, call.clip, {call.x, call.y}, options, call.layer))->player = player;
            } else {
                sheet.draw(player, {call.x, call.y}, options);
            }
        }
        const flipsheet_view& view = scene.view;
        group.draw({.camera = {view.camera.x, view.camera.y}, .sort_by_y = view.sort_by_y, .zoom = view.zoom});
        write_pixels(renderer, pixels);
    }
    return pixels && fclose(pixels) == 0 ? 0 : 1;
}
