// All that differs between SDL2 and SDL3.
#pragma once

#include <flipsheet/sheet.hpp>

namespace flipsheet::sdl {

#ifdef FLIPSHEET_SDL3

inline constexpr SDL_ScaleMode linear_mode = SDL_SCALEMODE_LINEAR;
inline constexpr SDL_ScaleMode nearest_mode = SDL_SCALEMODE_NEAREST;

inline bool succeeded(bool result) noexcept { return result; }
inline void flush(SDL_Renderer* renderer) noexcept { SDL_FlushRenderer(renderer); }
inline void get_viewport(SDL_Renderer* renderer, SDL_Rect* rect) noexcept { SDL_GetRenderViewport(renderer, rect); }
inline void fill(SDL_Renderer* renderer, const SDL_FRect* rect) noexcept { SDL_RenderFillRect(renderer, rect); }

inline SDL_FColor vertex_color(Rgba8 color) noexcept {
    return {color.r / 255.0F, color.g / 255.0F, color.b / 255.0F, color.a / 255.0F};
}

inline bool is_software(SDL_Renderer* renderer) noexcept {
    const char* name = SDL_GetRendererName(renderer);
    return name && std::string_view{name} == SDL_SOFTWARE_RENDERER;
}

/// How many of the screen's pixels one unit covers. SDL3 keeps a logical size's factor apart from the game's own.
inline Vec2 render_scale(SDL_Renderer* renderer) noexcept {
    Vec2 scale{1, 1};
    SDL_GetRenderScale(renderer, &scale.x, &scale.y);
    Size logical;
    SDL_RendererLogicalPresentation mode = SDL_LOGICAL_PRESENTATION_DISABLED;
    SDL_GetRenderLogicalPresentation(renderer, &logical.w, &logical.h, &mode);
    SDL_FRect shown{};
    if (mode == SDL_LOGICAL_PRESENTATION_DISABLED || !SDL_GetRenderLogicalPresentationRect(renderer, &shown))
        return scale;
    return {scale.x * shown.w / static_cast<float>(logical.w), scale.y * shown.h / static_cast<float>(logical.h)};
}

/// Turns about the target's top-left corner.
inline void copy_turned(SDL_Renderer* renderer, SDL_Texture* texture, const Rect& source, const SDL_FRect& target,
                        double degrees, int flip) noexcept {
    const SDL_Rect whole{source.x, source.y, source.w, source.h};
    SDL_FRect from;
    SDL_RectToFRect(&whole, &from);
    const SDL_FPoint centre{0, 0};
    SDL_RenderTextureRotated(renderer, texture, &from, &target, degrees, degrees == 0 ? nullptr : &centre,
                             static_cast<SDL_FlipMode>(flip));
}

#else

inline constexpr SDL_ScaleMode linear_mode = SDL_ScaleModeLinear;
inline constexpr SDL_ScaleMode nearest_mode = SDL_ScaleModeNearest;

inline bool succeeded(int result) noexcept { return result == 0; }
inline void flush(SDL_Renderer* renderer) noexcept { SDL_RenderFlush(renderer); }
inline void get_viewport(SDL_Renderer* renderer, SDL_Rect* rect) noexcept { SDL_RenderGetViewport(renderer, rect); }
inline void fill(SDL_Renderer* renderer, const SDL_FRect* rect) noexcept { SDL_RenderFillRectF(renderer, rect); }

inline SDL_Color vertex_color(Rgba8 color) noexcept { return {color.r, color.g, color.b, color.a}; }

inline bool is_software(SDL_Renderer* renderer) noexcept {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

inline Vec2 render_scale(SDL_Renderer* renderer) noexcept {
    Vec2 scale{1, 1};
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    return scale;
}

inline void copy_turned(SDL_Renderer* renderer, SDL_Texture* texture, const Rect& source, const SDL_FRect& target,
                        double degrees, int flip) noexcept {
    const SDL_Rect from{source.x, source.y, source.w, source.h};
    const SDL_FPoint centre{0, 0};
    SDL_RenderCopyExF(renderer, texture, &from, &target, degrees, degrees == 0 ? nullptr : &centre,
                      static_cast<SDL_RendererFlip>(flip));
}

#endif

}  // namespace flipsheet::sdl
