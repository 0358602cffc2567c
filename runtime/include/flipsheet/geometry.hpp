#pragma once

#include <type_traits>

namespace flipsheet {

/// A position or a distance in pixels, y down. Braces take any kind of number.
struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2() = default;
    template <class X, class Y, class = std::enable_if_t<std::is_arithmetic_v<X> && std::is_arithmetic_v<Y>>>
    constexpr Vec2(X x_value, Y y_value) : x(static_cast<float>(x_value)), y(static_cast<float>(y_value)) {}

    bool operator==(const Vec2&) const = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
};

struct Size {
    int w = 0;
    int h = 0;
    bool operator==(const Size&) const = default;
};

/// Half-open: it holds `x` but not `x + w`.
template <class T>
struct BasicRect {
    T x = 0;
    T y = 0;
    T w = 0;
    T h = 0;

    bool operator==(const BasicRect&) const = default;
    constexpr T right() const { return x + w; }
    constexpr T bottom() const { return y + h; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(T px, T py) const { return px >= x && px < right() && py >= y && py < bottom(); }
    constexpr bool overlaps(const BasicRect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom() && !empty() &&
               !other.empty();
    }
};

using Rect = BasicRect<int>;
using RectF = BasicRect<float>;

}  // namespace flipsheet
