// The one way to draw: a frame, a position and options give a list of quads. It needs no renderer.
#pragma once

#include <flipsheet/space.hpp>

#include <algorithm>
#include <array>
#include <bit>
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
    const Frame* diced =
        nullptr;  ///< Not part of the interface: the frame of a quad that is yet to be cut into pieces.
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

    /// Each corner is rounded by itself, so tiles that share an edge in the world share it on the screen.
    Vec2 zoomed(Vec2 point, bool snap, bool upright) const noexcept {
        if (zoom == 1) return point;
        return (snap && upright ? Placement::snap(point * zoom) : point * zoom) - (snap ? snapped_origin : origin);
    }

    /// Whether the screen meets an upright rectangle, given twice its centre and its size.
    bool shows(Vec2 twice_centre, Vec2 extent) const noexcept {
        return std::abs(twice_centre.x - size.x) < reach.x + extent.x &&
               std::abs(twice_centre.y - size.y) < reach.y + extent.y;
    }

    float zoom;
    Vec2 origin;
    Vec2 snapped_origin;
    Vec2 size;
    bool bounded;
    bool whole = false;  ///< Leaves the quads of a diced frame uncut, with `source` in the trimmed frame.
    Vec2 reach = bounded ? size : Vec2{own_size, own_size};
};

/// A run of a picture's pixels along one axis, and where it starts and ends in the frame as it is drawn.
struct Band {
    int first = 0;
    int count = 0;
    float from = 0;
    float to = 0;
};

template <class Options>
bool resized(const Options& options) noexcept {
    return std::bit_cast<std::uint64_t>(options.size) != std::bit_cast<std::uint64_t>(Vec2{own_size, own_size});
}

inline std::uint8_t times(std::uint8_t value, float factor) noexcept {
    return factor > 0 ? static_cast<std::uint8_t>(std::lrint(std::min(factor, 1.0F) * static_cast<float>(value))) : 0;
}

/// For a clip that may be additive. A blend that the game chose stays.
template <class Options>
Blending blend_of(const Options& options, bool additive) noexcept {
    const auto blend = static_cast<Blending>(options.blend);
    return additive && blend == Blending::normal ? Blending::add : blend;
}

inline QuadOptions with_blend(QuadOptions options, bool additive) noexcept {
    options.blend = blend_of(options, additive);
    return options;
}

/// Where `part` of a picture lies, when the picture is stored at `rect`.
inline Rect stored_part(const Rect& rect, bool rotated, const Rect& part) noexcept {
    if (rotated) return {rect.x + rect.h - part.bottom(), rect.y + part.x, part.h, part.w};
    return {rect.x + part.x, rect.y + part.y, part.w, part.h};
}

template <class Options>
inline Quad make_quad(const Frame& frame, const std::array<Vec2, 4>& upright, const Rect& piece, const Options& options,
                      bool additive) noexcept {
    Quad quad{upright,
              stored_part(frame.rect, false, piece),
              frame.page,
              std::bit_cast<Rgba8>(options.tint),
              blend_of(options, additive),
              options.filter};
    if (frame.rotated) {
        quad.corners = {upright[3], upright[0], upright[1], upright[2]};
        quad.source = stored_part(frame.rect, true, piece);
    }
    if (options.alpha != 1) quad.color.a = times(quad.color.a, options.alpha);
    return quad;
}

/// Returns whether the piece is on the screen.
template <class Options, class Emit>
inline bool emit_piece(const Frame& frame, const Placement& placement, const Band& x, const Band& y,
                       const Options& options, const Lens& lens, const Emit& emit, bool additive = false) {
    const Rect piece{x.first, y.first, x.count, y.count};
    if (options.rotation == 0) [[likely]] {
        const Vec2 from = lens.zoomed(placement.map_unturned({x.from, y.from}), options.snap, true);
        const Vec2 to = lens.zoomed(placement.map_unturned({x.to, y.to}), options.snap, true);
        if (!lens.shows(from + to, {std::abs(to.x - from.x), std::abs(to.y - from.y)})) return false;
        emit(make_quad(frame, {from, {to.x, from.y}, to, {from.x, to.y}}, piece, options, additive));
        return true;
    }
    const bool upright = placement.across().x == 0 || placement.across().y == 0;
    const auto corner = [&](float across, float down) {
        return lens.zoomed(placement.map(Vec2{across, down}), options.snap, upright);
    };
    const std::array<Vec2, 4> at{corner(x.from, y.from), corner(x.to, y.from), corner(x.to, y.to),
                                 corner(x.from, y.to)};
    const Vec2 top = at[1] - at[0];
    const Vec2 left = at[3] - at[0];
    if (!lens.shows(at[0] + at[2], {std::abs(top.x) + std::abs(left.x), std::abs(top.y) + std::abs(left.y)}))
        return false;
    emit(make_quad(frame, at, piece, options, additive));
    return true;
}

/// Any function of a quad, without owning it.
struct QuadSink {
    const void* function;
    void (*call)(const void* function, const Quad& quad);
};

template <class Emit>
QuadSink sink_of(const Emit& emit) noexcept {
    return {&emit, [](const void* function, const Quad& quad) { (*static_cast<const Emit*>(function))(quad); }};
}

/// Cuts a quad that has `diced` into those of the frame's pieces.
void emit_diced(const Quad& whole, QuadSink sink);

/// `emit_frame` for any options. At zoom 1, `position` is already on the screen.
bool emit_pieces(const Frame& frame, Vec2 offset, Vec2 position, const QuadOptions& options, const Lens& lens,
                 QuadSink sink);

/// Returns false when the frame is known to be off the screen. The usual frame, which is one quad, is worked out in the
/// caller's loop.
template <class Options, class Emit>
inline bool emit_frame(const Frame& frame, Vec2 offset, Vec2 position, const Options& options, const Lens& lens,
                       const Emit& emit, bool additive = false) {
    if (frame.rect.empty()) return false;
    if (lens.zoom == 1) position = position - (options.snap ? lens.snapped_origin : lens.origin);
    if (resized(options) || options.flash > 0 || !frame.pieces.empty()) [[unlikely]] {
        const Emit copy = emit;
        return emit_pieces(frame, offset, position, with_blend(options, additive), Lens{lens}, sink_of(copy));
    }
    const RectF kept = picture_rect(frame);
    return emit_piece(frame, {frame, offset, position, options}, {0, frame.rect.w, kept.x, kept.right()},
                      {0, frame.rect.h, kept.y, kept.bottom()}, options, lens, emit, additive);
}

}  // namespace detail

/// Calls `emit(const Quad&)` for each quad of a frame, back to front. `offset` is the step's, and `position` is where
/// the pivot lands. A plain frame is one quad, a diced one several, a blank one none. It does not allocate.
template <class Emit>
void for_each_quad(const Frame& frame, Vec2 offset, Vec2 position, const QuadOptions& options, Emit&& emit,
                   const GroupView& view = {}) {
    if (view.zoom > 0)
        detail::emit_frame(frame, offset, position, options, detail::Lens{view}, [&](const Quad& quad) { emit(quad); });
}

}  // namespace flipsheet
