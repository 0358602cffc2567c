#pragma once

#include <flipsheet/sheet.hpp>
#include "runtime/atlas/atlas_json.hpp"

#include <algorithm>

namespace flipsheet {

/// Where a frame's stored pixels land: their top-left corner, and their top and left edges as vectors from it.
struct Quad {
    Vec2 corner;
    Vec2 top;
    Vec2 left;
};

inline Quad place_quad(const Frame& frame, const Placement& placement) noexcept {
    const Vec2 corner = placement.map(frame.trim);
    const Vec2 top = placement.across() * static_cast<float>(frame.rect.w);
    const Vec2 left = placement.down() * static_cast<float>(frame.rect.h);
    return frame.rotated ? Quad{corner + left, left * -1, top} : Quad{corner, top, left};
}

inline SDL_Color modulation(const DrawOptions& options) noexcept {
    SDL_Color color = options.tint;
    if (options.alpha != 1)
        color.a = options.alpha > 0
                      ? static_cast<Uint8>(std::lround(std::min(options.alpha, 1.0F) * static_cast<float>(color.a)))
                      : 0;
    return color;
}

inline void prepare_texture(SDL_Texture* texture, SDL_Color color, SDL_BlendMode blend, Filter filter) noexcept {
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
    SDL_SetTextureBlendMode(texture, blend);
    const SDL_ScaleMode wanted = filter == Filter::linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
    SDL_ScaleMode mode = wanted;
    SDL_GetTextureScaleMode(texture, &mode);
    if (mode == wanted) return;
    // SDL changes the filter at once, also for draws that it has only queued.
    SDL_RenderFlush(static_cast<SDL_Renderer*>(SDL_GetTextureUserData(texture)));
    SDL_SetTextureScaleMode(texture, wanted);
}

}  // namespace flipsheet
