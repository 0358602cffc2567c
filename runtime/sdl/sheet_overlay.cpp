#include <flipsheet/sheet.hpp>

#include <array>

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
    SDL_Color before;
    SDL_GetRenderDrawColor(renderer_, &before.r, &before.g, &before.b, &before.a);
    const auto use = [&](SDL_Color color) { SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a); };
    // Filled rectangles, since renderers differ in where a line ends.
    const auto bar = [&](float x, float y, float w, float h) {
        const SDL_FRect rect{x, y, w, h};
        SDL_RenderFillRectF(renderer_, &rect);
    };
    const auto cross = [&](Vec2 at) {
        bar(at.x - 3, at.y, 7, 1);
        bar(at.x, at.y - 3, 1, 7);
    };
    const Placement placement{*frame, step->offset, position, options};
    for (const Box& box : step->boxes) {
        const RectF rect = placement.map(box.rect);
        if (rect.empty()) continue;
        use(colour_of(box.name));
        bar(rect.x, rect.y, rect.w, 1);
        bar(rect.x, rect.bottom() - 1, rect.w, 1);
        bar(rect.x, rect.y, 1, rect.h);
        bar(rect.right() - 1, rect.y, 1, rect.h);
    }
    for (const Point& point : step->points) {
        use(colour_of(point.name));
        cross(placement.map(point.position));
    }
    use({255, 255, 255, 255});
    cross(placement.map(frame->pivot - step->offset));
    use(before);
}

}  // namespace flipsheet
