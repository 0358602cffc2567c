#include "calls.hpp"

#include <numbers>

namespace flipsheet::sdl {
namespace {

static_assert(static_cast<Blending>(SDL_BLENDMODE_NONE) == Blending::none &&
              static_cast<Blending>(SDL_BLENDMODE_BLEND) == Blending::normal &&
              static_cast<Blending>(SDL_BLENDMODE_ADD) == Blending::add &&
              static_cast<Blending>(SDL_BLENDMODE_MOD) == Blending::modulate &&
              static_cast<Blending>(SDL_BLENDMODE_MUL) == Blending::multiply);

void prepare(SDL_Renderer* renderer, SDL_Texture* texture, Rgba8 color, Blending blend, Filter filter) noexcept {
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
    SDL_SetTextureBlendMode(texture, static_cast<SDL_BlendMode>(blend));
    const SDL_ScaleMode wanted = filter == Filter::linear ? linear_mode : nearest_mode;
    SDL_ScaleMode mode = wanted;
    SDL_GetTextureScaleMode(texture, &mode);
    if (mode == wanted) return;
    // SDL changes the filter at once, also for draws that it has only queued.
    flush(renderer);
    SDL_SetTextureScaleMode(texture, wanted);
    // On OpenGL that binds the texture without SDL noting it. If what follows were off the screen, the next draw from
    // the texture before would show this one's pixels. An empty triangle makes SDL take note.
    const std::array<SDL_Vertex, 3> nothing{};
    if (!is_software(renderer)) SDL_RenderGeometry(renderer, texture, nothing.data(), 3, nullptr, 0);
}

/// The software renderer cuts the fraction off a rectangle's position and off its size, which leaves gaps between
/// neighbours. This gives the pixels whose centres the rectangle covers, as a graphics card would fill them.
SDL_FRect on_whole_pixels(Vec2 least, Vec2 most, Vec2 scale) noexcept {
    const auto pixel = [](float at, float factor) { return std::ceil(at * factor - 0.5F); };
    // A little over, since scaling back need not give the very same number.
    const auto units = [](float pixels, float factor) {
        return factor == 1 ? pixels : (pixels + std::copysign(0.25F, pixels + 0.5F)) / factor;
    };
    const Vec2 corner{pixel(least.x, scale.x), pixel(least.y, scale.y)};
    return {units(corner.x, scale.x), units(corner.y, scale.y), units(pixel(most.x, scale.x) - corner.x, scale.x),
            units(pixel(most.y, scale.y) - corner.y, scale.y)};
}

}  // namespace

Vec2 screen_size(SDL_Renderer* renderer) noexcept {
    SDL_Rect viewport{};
    get_viewport(renderer, &viewport);
    const int cut_off = render_scale(renderer) == Vec2{1, 1} ? 0 : 1;
    return {viewport.w + cut_off, viewport.h + cut_off};
}

SDL_Texture* make_texture(SDL_Renderer* renderer, const PageImage& image) {
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.size.w, image.size.h);
    if (texture && succeeded(SDL_UpdateTexture(texture, nullptr, image.rgba.get(), image.size.w * 4))) {
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, nearest_mode);
        return texture;
    }
    const std::string reason = SDL_GetError();
    if (texture) SDL_DestroyTexture(texture);
    throw Error("SDL cannot make a " + std::to_string(image.size.w) + "x" + std::to_string(image.size.h) +
                " texture: " + reason);
}

void copy_quad(SDL_Renderer* renderer, bool software, SDL_Texture* texture, const Quad& quad) noexcept {
    prepare(renderer, texture, quad.color, quad.blend, quad.filter);
    const auto& [top_left, top_right, bottom_right, bottom_left] = quad.corners;
    Vec2 top = top_right - top_left;
    const Vec2 left = bottom_left - top_left;
    const Vec2 least{std::min(top_left.x, bottom_right.x), std::min(top_left.y, bottom_right.y)};
    const Vec2 most{std::max(top_left.x, bottom_right.x), std::max(top_left.y, bottom_right.y)};

    if (top.y == 0 && left.x == 0) {
        const SDL_FRect target = software ? on_whole_pixels(least, most, render_scale(renderer))
                                          : SDL_FRect{least.x, least.y, most.x - least.x, most.y - least.y};
        const int flip = (top.x < 0 ? SDL_FLIP_HORIZONTAL : 0) | (left.y < 0 ? SDL_FLIP_VERTICAL : 0);
        copy_turned(renderer, texture, quad.source, target, 0, flip);
        return;
    }
    const bool mirrored = top.x * left.y < top.y * left.x;
    const Vec2 corner = mirrored ? top_right : top_left;
    if (mirrored) top = top * -1;
    SDL_FRect target{corner.x, corner.y, std::hypot(top.x, top.y), std::hypot(left.x, left.y)};
    if (software && top.x == 0 && left.y == 0) {
        const Vec2 scale = render_scale(renderer);
        const SDL_FRect bounds = on_whole_pixels(least, most, scale);
        target = on_whole_pixels(corner, corner, scale);
        target.w = bounds.h;
        target.h = bounds.w;
    }
    const double degrees = std::atan2(double{top.y}, double{top.x}) * 180 / std::numbers::pi;
    copy_turned(renderer, texture, quad.source, target, degrees < 0 ? degrees + 360 : degrees,
                mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void draw_geometry(SDL_Renderer* renderer, SDL_Texture* texture, Blending blend, Filter filter,
                   std::span<const SDL_Vertex> vertices, const int* indices) noexcept {
    prepare(renderer, texture, {}, blend, filter);
    const auto count = static_cast<int>(vertices.size());
    SDL_RenderGeometry(renderer, texture, vertices.data(), count, indices, count / 4 * 6);
}

void fill_rect(SDL_Renderer* renderer, const RectF& rect, SDL_Color color) noexcept {
    SDL_Color before;
    SDL_GetRenderDrawColor(renderer, &before.r, &before.g, &before.b, &before.a);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    const SDL_FRect area{rect.x, rect.y, rect.w, rect.h};
    fill(renderer, &area);
    SDL_SetRenderDrawColor(renderer, before.r, before.g, before.b, before.a);
}

}  // namespace flipsheet::sdl
