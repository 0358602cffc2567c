#include "ui/actors/actor.hpp"

#include "core/project/sets.hpp"

#include <numbers>

namespace flipsheet::ui {

Facing Actor::heading() const {
    const Facing drawn = facing.value_or(Facing::right);
    return flip ? core::mirrored(drawn) : drawn;
}

QPointF direction_of(Facing facing) {
    constexpr double slant = std::numbers::sqrt2 / 2;
    constexpr std::array<QPointF, facing_count> directions{
        {{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}, {-1, 0}, {-slant, -slant}, {0, -1}, {slant, -slant}}};
    return directions.at(static_cast<std::size_t>(facing));
}

}  // namespace flipsheet::ui
