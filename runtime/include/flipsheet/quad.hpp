// The one way to draw: a frame, a position and options give a list of quads. It needs no renderer.
#pragma once

#include <flipsheet/space.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace flipsheet {

enum class Filter : std::uint8_t { nearest, linear };

/// Numbered as SDL numbers them. Any other value reaches the renderer as it is.
enum class Blending : std::uint32_t { none = 0, normal = 1, add = 2, modulate = 4, multiply = 8 };

struct Rgba8 {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;
    bool operator==(const Rgba8&) const = default;
};

/// In a `size`, the frame's own width or height.
inline constexpr float own_size = std::numeric_limits<float>::max();

struct QuadOptions {
    bool flip_x = false;
    bool flip_y = false;
    float scale = 1;
    float rotation = 0;  ///< Clockwise degrees about the pivot.
    Rgba8 tint;
    float alpha = 1;
    Blending blend = Blending::normal;
    Filter filter = Filter::nearest;
    bool snap = true;    ///< Puts the picture on whole pixels. Without it nothing is rounded.
    Vec2 stretch{1, 1};  ///< Factors along the frame's own axes, about the pivot.
    float flash = 0;     ///< From 0 to 1: how far the art has turned to `flash_color`, whose alpha is not used.
    Rgba8 flash_color;
    Vec2 size{own_size, own_size};  ///< Resizes the untrimmed frame, before `scale`. Its borders keep their size.
    bool tile = false;              ///< Fills `size` by repeating what lies between the borders.

    /// So that the options used for drawing also place boxes and points.
    operator Pose() const noexcept { return {flip_x, flip_y, scale, rotation, snap, stretch}; }
};

/// A rectangle of a page, and where it lands.
struct Quad {
    std::array<Vec2, 4> corners;  ///< For the top-left, top-right, bottom-right and bottom-left of `source`.
    Rect source;
    std::size_t page = 0;
    Rgba8 color;  ///< Multiplies the pixels, whose alpha is straight.
    Blending blend = Blending::normal;
    Filter filter = Filter::nearest;
    bool silhouette = false;  ///< Takes white in place of the page's colours, with the page's alpha.
};

/// What the screen shows of the world.
struct GroupView {
    Vec2 camera;             ///< The point of the world at the top-left corner.
    bool sort_by_y = false;  ///< Within a layer, lower sprites are in front. Otherwise the later added are.
    float zoom = 1;          ///< Screen pixels to one of the world.
    Vec2 size;               ///< The screen's. What lies outside is left out. SDL's groups take the viewport when zero.
};

namespace detail {

/// A view, worked out once for many frames.
struct Lens {
    explicit Lens(const GroupView& view = {}) noexcept
        : zoom(view.zoom),
          origin(view.camera * zoom),
          snapped_origin(Placement::snap(origin)),
          size(view.size),
          bounded(size.x > 0 && size.y > 0) {}

    bool shows(const std::array<Vec2, 4>& at) const noexcept {
        if (!bounded) return true;
        // Half the sum of a parallelogram's sides reaches from its centre to its bounds. All here are doubled.
        const Vec2 away = at[0] + at[2] - size;
        const Vec2 top = at[1] - at[0];
        const Vec2 left = at[3] - at[0];
        return std::abs(away.x) < size.x + std::abs(top.x) + std::abs(left.x) &&
               std::abs(away.y) < size.y + std::abs(top.y) + std::abs(left.y);
    }

    float zoom;
    Vec2 origin;
    Vec2 snapped_origin;
    Vec2 size;
    bool bounded;
};

/// A run of a picture's pixels along one axis, and where it starts and ends in the frame as it is drawn.
struct Band {
    int first = 0;
    int count = 0;
    float from = 0;
    float to = 0;
};

/// One axis of a resized frame: a border, the middle or its repeats, and the other border.
class Bands {
public:
    Bands(const Frame& frame, bool across, float wanted, bool tile) noexcept;
    int count() const noexcept { return repeats_ + 2; }
    /// Empty where trimming has left nothing.
    Band operator[](int index) const noexcept;
    /// It stays at the same fraction of the frame.
    float pivot() const noexcept { return pivot_; }

private:
    int side_, before_, after_, trim_, kept_, repeats_ = 1;
    float wanted_, pivot_, middle_from_, middle_to_, repeat_length_ = 0;
};

inline std::uint8_t times(std::uint8_t value, float factor) noexcept {
    return factor > 0 ? static_cast<std::uint8_t>(std::lrint(std::min(factor, 1.0F) * static_cast<float>(value))) : 0;
}

/// The quads that together draw `art` part or all of the way to one colour. Dimming the art and adding the rest as
/// light is exact for translucent pixels too. Blends that multiply cannot add, so they take the nearer end.
int flash_quads(const Quad& art, float flash, Rgba8 color, std::array<Quad, 2>& quads) noexcept;

template <class Emit>
inline void emit_piece(const Frame& frame, const Placement& placement, const Band& x, const Band& y,
                       const QuadOptions& options, const Lens& lens, Emit& emit) {
    const Vec2 top_left = placement.map(Vec2{x.from, y.from});
    const Vec2 top_right = placement.map(Vec2{x.to, y.from});
    const Vec2 bottom_right = placement.map(Vec2{x.to, y.to});
    const Vec2 bottom_left = placement.map(Vec2{x.from, y.to});
    const Rect& rect = frame.rect;
    Quad quad{{top_left, top_right, bottom_right, bottom_left},
              {rect.x + x.first, rect.y + y.first, x.count, y.count},
              frame.page,
              options.tint,
              options.blend,
              options.filter};
    if (frame.rotated) {
        quad.corners = {bottom_left, top_left, top_right, bottom_right};
        quad.source = {rect.x + rect.h - y.first - y.count, rect.y + x.first, y.count, x.count};
    }
    if (lens.zoom != 1) {
        // Each corner is rounded by itself, so tiles that share an edge in the world share it on the screen.
        const bool whole = options.snap && (placement.across().x == 0 || placement.across().y == 0);
        for (Vec2& corner : quad.corners)
            corner = (whole ? Placement::snap(corner * lens.zoom) : corner * lens.zoom) -
                     (options.snap ? lens.snapped_origin : lens.origin);
    }
    if (!lens.shows(quad.corners)) return;
    if (options.alpha != 1) quad.color.a = times(quad.color.a, options.alpha);
    if (!(options.flash > 0)) return emit(std::as_const(quad));
    std::array<Quad, 2> quads;
    for (int i = 0, count = flash_quads(quad, options.flash, options.flash_color, quads); i < count; ++i)
        emit(std::as_const(quads[i]));
}

template <class Emit>
inline void emit_frame(const Frame& frame, Vec2 offset, Vec2 position, const QuadOptions& options, const Lens& lens,
                       Emit& emit) {
    if (frame.rect.empty()) return;
    if (lens.zoom == 1) position = position - (options.snap ? lens.snapped_origin : lens.origin);
    if (options.size == Vec2{own_size, own_size}) [[likely]] {
        const RectF kept = picture_rect(frame);
        return emit_piece(frame, {frame, offset, position, options}, {0, frame.rect.w, kept.x, kept.right()},
                          {0, frame.rect.h, kept.y, kept.bottom()}, options, lens, emit);
    }
    const Bands columns{frame, true, options.size.x, options.tile};
    const Bands rows{frame, false, options.size.y, options.tile};
    const Placement placement{Vec2{columns.pivot(), rows.pivot()} - offset, position, options};
    for (int row = 0; row < rows.count(); ++row)
        if (const Band y = rows[row]; y.count > 0)
            for (int column = 0; column < columns.count(); ++column)
                if (const Band x = columns[column]; x.count > 0)
                    emit_piece(frame, placement, x, y, options, lens, emit);
}

}  // namespace detail

/// Calls `emit(const Quad&)` for each quad of a frame, back to front. `offset` is the step's, and `position` is where
/// the pivot lands. A plain frame is one quad, a blank one none. It does not allocate.
template <class Emit>
void for_each_quad(const Frame& frame, Vec2 offset, Vec2 position, const QuadOptions& options, Emit&& emit,
                   const GroupView& view = {}) {
    if (view.zoom > 0) detail::emit_frame(frame, offset, position, options, detail::Lens{view}, emit);
}

}  // namespace flipsheet
