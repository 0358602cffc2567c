#include "quad.hpp"

#include <numbers>

namespace flipsheet {

Sheet::Shown Sheet::shown_by_name(const Player& player) const noexcept {
    const Clip* clip = atlas_.find_clip(player.clip());
    if (!clip) return {};
    const Step& step = clip->steps[std::min(player.step(), clip->steps.size() - 1)];
    return {&atlas_.frames()[step.frame], &step};
}

void Sheet::draw(const Player& player, Vec2 position, const DrawOptions& options) const noexcept {
    if (const Shown what = shown(player); what.frame) draw(*what.frame, what.step->offset, position, options);
}

bool Sheet::draw(std::string_view frame, Vec2 position, const DrawOptions& options) const noexcept {
    const Frame* found = atlas_.find_frame(frame);
    if (found) draw(*found, {}, position, options);
    return found != nullptr;
}

// SDL_RenderCopyEx is exact on every renderer; SDL_RenderGeometry is not on the software one.
void Sheet::draw(const Frame& frame, Vec2 offset, Vec2 position, const DrawOptions& options) const noexcept {
    if (frame.rect.empty()) return;
    SDL_Texture* texture = pages_[frame.page].texture.get();
    prepare_texture(texture, modulation(options), options.blend, options.filter);
    const Rect stored = stored_rect(frame);
    const SDL_Rect source{stored.x, stored.y, stored.w, stored.h};
    const Placement placement{frame, offset, position, options};
    Quad quad = place_quad(frame, placement);

    if (quad.top.y == 0 && quad.left.x == 0) {
        const RectF bounds = placement.map(picture_rect(frame));
        const SDL_FRect target{bounds.x, bounds.y, bounds.w, bounds.h};
        const int flip = (quad.top.x < 0 ? SDL_FLIP_HORIZONTAL : 0) | (quad.left.y < 0 ? SDL_FLIP_VERTICAL : 0);
        SDL_RenderCopyExF(renderer_, texture, &source, &target, 0, nullptr, static_cast<SDL_RendererFlip>(flip));
        return;
    }
    const bool mirrored = quad.top.x * quad.left.y < quad.top.y * quad.left.x;
    if (mirrored) quad = {quad.corner + quad.top, quad.top * -1, quad.left};
    const SDL_FRect target{quad.corner.x, quad.corner.y, std::hypot(quad.top.x, quad.top.y),
                           std::hypot(quad.left.x, quad.left.y)};
    const double degrees = std::atan2(double{quad.top.y}, double{quad.top.x}) * 180 / std::numbers::pi;
    const SDL_FPoint centre{0, 0};
    SDL_RenderCopyExF(renderer_, texture, &source, &target, degrees < 0 ? degrees + 360 : degrees, &centre,
                      mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

}  // namespace flipsheet
