// Every call into SDL.
#pragma once

#include "versions.hpp"

#include <span>

#ifdef __GNUC__
#define FLIPSHEET_FLATTEN [[gnu::flatten]]
#else
#define FLIPSHEET_FLATTEN
#endif

namespace flipsheet::sdl {

/// In the units that drawing uses, rounded up.
Vec2 screen_size(SDL_Renderer* renderer) noexcept;
/// Throws `Error`.
SDL_Texture* make_texture(SDL_Renderer* renderer, const PageImage& image);

/// Draws one quad as a turned rectangle, which is exact on every renderer; geometry is not on the software one.
void copy_quad(SDL_Renderer* renderer, bool software, SDL_Texture* texture, const Quad& quad) noexcept;

inline constexpr std::array<int, 6> quad_indices{0, 1, 2, 0, 2, 3};

/// `texel` is the size of one pixel of the page, in texture coordinates.
inline void write_vertices(SDL_Vertex* out, const Quad& quad, Vec2 texel) noexcept {
    const float left = static_cast<float>(quad.source.x) * texel.x;
    const float right = static_cast<float>(quad.source.right()) * texel.x;
    const float top = static_cast<float>(quad.source.y) * texel.y;
    const float bottom = static_cast<float>(quad.source.bottom()) * texel.y;
    const auto color = vertex_color(quad.color);
    out[0] = {{quad.corners[0].x, quad.corners[0].y}, color, {left, top}};
    out[1] = {{quad.corners[1].x, quad.corners[1].y}, color, {right, top}};
    out[2] = {{quad.corners[2].x, quad.corners[2].y}, color, {right, bottom}};
    out[3] = {{quad.corners[3].x, quad.corners[3].y}, color, {left, bottom}};
}

/// `indices` has six for every four vertices.
void draw_geometry(SDL_Renderer* renderer, SDL_Texture* texture, Blending blend, Filter filter,
                   std::span<const SDL_Vertex> vertices, const int* indices) noexcept;

/// Leaves the renderer's draw colour as it was.
void fill_rect(SDL_Renderer* renderer, const RectF& rect, SDL_Color color) noexcept;

}  // namespace flipsheet::sdl
