#include <flipsheet/space.hpp>

#include <numbers>

namespace flipsheet {

Vec2 Placement::unit_vector(float degrees) noexcept {
    const double radians = degrees * std::numbers::pi / 180;
    const Vec2 vector{std::cos(radians), std::sin(radians)};
    return std::fmod(degrees, 90.0F) == 0 ? snap(vector) : vector;
}

}  // namespace flipsheet
