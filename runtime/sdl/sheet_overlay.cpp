#include "calls.hpp"

namespace flipsheet {
namespace {

/// The same for a name in every run: red for "hit", green for "hurt".
SDL_Color colour_of(std::string_view name) noexcept {
    constexpr std::array<SDL_Color, 4> others{
        {{80, 190, 255, 255}, {255, 210, 60, 255}, {220, 120, 255, 255}, {255, 150, 60, 255}}};
    if (name == "hit") return {255, 70, 70, 255};
    if (name == "hurt") return {70, 230, 120, 255};
    std::size_t sum = 0;
    for (const char letter : name) sum += static_cast<unsigned char>(letter);
    return others[sum % others.size()];
}

}  // namespace

void Sheet::draw_debug(const Player& player, Vec2 position, const DrawOptions& options) const noexcept {
    const auto [frame, step] = shown(player);
    if (!frame) return;
    // Unsnapped, a unit may be a metre, so lines are as thin as the screen allows.
    const Vec2 scale = options.snap ? Vec2{1, 1} : sdl::render_scale(renderer_);
    const Vec2 line{1 / scale.x, 1 / scale.y};
    SDL_Color color;
    // Filled rectangles, since renderers differ in where a line ends.
    const auto bar = [&](float x, float y, float w, float h) { sdl::fill_rect(renderer_, {x, y, w, h}, color); };
    const auto cross = [&](Vec2 at) {
        bar(at.x - 3 * line.x, at.y, 7 * line.x, line.y);
        bar(at.x, at.y - 3 * line.y, line.x, 7 * line.y);
    };
    const Placement placement{*frame, step->offset, position, options};
    for (const Box& box : step->boxes) {
        const RectF rect = placement.map(box.rect);
        if (rect.empty()) continue;
        color = colour_of(box.name);
        bar(rect.x, rect.y, rect.w, line.y);
        bar(rect.x, rect.bottom() - line.y, rect.w, line.y);
        bar(rect.x, rect.y, line.x, rect.h);
        bar(rect.right() - line.x, rect.y, line.x, rect.h);
    }
    for (const Point& point : step->points) {
        color = colour_of(point.name);
        cross(placement.map(point.position));
    }
    color = {255, 255, 255, 255};
    cross(placement.map(frame->pivot - step->offset));
}

}  // namespace flipsheet
