#include "stage.hpp"

#include "options.hpp"

#include <SDL.h>

#include <iostream>

namespace sample {
namespace {

template <class T>
T* made(T* thing, const std::string& what) {
    if (!thing) throw flipsheet::Error("cannot make " + what + ": " + SDL_GetError());
    return thing;
}

}  // namespace

Stage::Video::Video() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw flipsheet::Error(std::string{"cannot start SDL: "} + SDL_GetError());
}

Stage::Video::~Video() { SDL_Quit(); }

Stage::Stage(const std::string& title, flipsheet::Size size, double fps, unsigned seed, std::filesystem::path programs)
    : programs_(std::move(programs)),
      size_(size),
      seed_(seed),
      window_(made(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
                                    SDL_WINDOW_RESIZABLE),
                   "a window"),
              SDL_DestroyWindow),
      renderer_(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE), "a renderer"),
                SDL_DestroyRenderer) {
    SDL_RenderSetLogicalSize(renderer_.get(), size.w, size.h);
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    make_canvas();
    set_fps(fps);
    art_ = &load_sample("samples");
    speaker_.open();
}

void Stage::make_canvas() {
    canvas_.reset(
        made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, size_.w, size_.h),
             "a texture"));
}

const flipsheet::Sheet& Stage::load(const std::filesystem::path& atlas) {
    return sheets_.emplace_back(renderer_.get(), atlas);
}

const flipsheet::Sheet& Stage::load_sample(const std::string& name) {
    return load(programs_ / "../share/flipsheet/atlases" / (name + ".json"));
}

void Stage::set_fps(double fps) {
    fps_ = fps;
    // Waiting for the display would hold back any rate above its own.
    SDL_DisplayMode display{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &display);
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    SDL_RenderSetVSync(renderer_.get(), (info.flags & SDL_RENDERER_ACCELERATED) != 0 && fps <= display.refresh_rate);
}

bool Stage::reload() {
    bool reloaded = false;
    std::string error;
    for (flipsheet::Sheet& sheet : sheets_) {
        reloaded = sheet.reload_if_changed() || reloaded;
        if (sheet.reload_error()) error = sheet.reload_error()->what();
    }
    if (reloaded) std::cerr << "Reloaded.\n";
    if (error != reload_error_ && !error.empty()) std::cerr << "Not reloaded: " << error << '\n';
    reload_error_ = error;
    return reloaded;
}

void Stage::restore_textures() {
    make_canvas();
    for (flipsheet::Sheet& sheet : sheets_) sheet.restore_textures();
}

void Stage::fill(const flipsheet::RectF& rect, SDL_Color color) const {
    const SDL_FRect area{rect.x, rect.y, rect.w, rect.h};
    SDL_SetRenderDrawColor(renderer_.get(), color.r, color.g, color.b, color.a);
    SDL_RenderFillRectF(renderer_.get(), &area);
}

void Stage::begin_picture() { SDL_SetRenderTarget(renderer_.get(), canvas_.get()); }

void Stage::show_picture() {
    if (!reload_error_.empty()) {
        fill({0, 0, static_cast<float>(size_.w), 16}, {150, 24, 48, 255});
        text("Not reloaded: " + reload_error_, {4, 4}, {.scale = 1});
    }
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), canvas_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

void Stage::save_picture(const std::string& path) {
    const Owned<SDL_Surface> picture{
        made(SDL_CreateRGBSurfaceWithFormat(0, size_.w, size_.h, 24, SDL_PIXELFORMAT_BGR24), "a screenshot"),
        SDL_FreeSurface};
    begin_picture();
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_BGR24, picture->pixels, picture->pitch) != 0 ||
        SDL_SaveBMP(picture.get(), path.c_str()) != 0)
        throw flipsheet::Error(utf8_path(path), std::string{"cannot save the screenshot: "} + SDL_GetError());
}

}  // namespace sample
