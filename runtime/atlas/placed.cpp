#include <flipsheet/placed.hpp>

#include <algorithm>

namespace flipsheet {

std::optional<RectF> Placed::box(std::string_view name, std::size_t index) const noexcept {
    for (const Box& box : step_->boxes)
        if (box.name == name && index-- == 0) return placement_.map(box.rect);
    return {};
}

std::optional<Vec2> Placed::point(std::string_view name, std::size_t index) const noexcept {
    for (const Point& point : step_->points)
        if (point.name == name && index-- == 0) return placement_.map(point.position);
    return {};
}

bool Placed::overlaps(std::string_view name, const RectF& area) const noexcept {
    return std::any_of(step_->boxes.begin(), step_->boxes.end(),
                       [&](const Box& box) { return box.name == name && placement_.map(box.rect).overlaps(area); });
}

bool Placed::overlaps(std::string_view name, const Placed& other, std::string_view other_name) const noexcept {
    return std::any_of(step_->boxes.begin(), step_->boxes.end(), [&](const Box& box) {
        return box.name == name && other.overlaps(other_name, placement_.map(box.rect));
    });
}

}  // namespace flipsheet
