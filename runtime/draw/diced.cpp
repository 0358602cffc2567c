// Cuts the quad of a whole diced frame into those of its pieces.
#include <flipsheet/quad.hpp>

#include "runtime/base/limits.hpp"

namespace flipsheet::detail {
namespace {

/// The places along one axis of a frame at which a piece starts or ends.
class PieceEdges {
public:
    explicit PieceEdges(int side) noexcept { std::fill_n(bits_.begin(), side / 64 + 1, 0); }
    void add(int at) noexcept { bits_[at / 64] |= std::uint64_t{1} << (at % 64); }
    /// The first after `at`, or `end` if that is sooner.
    int after(int at, int end) const noexcept {
        for (++at; at < end; at += 64 - at % 64)
            if (const std::uint64_t rest = bits_[at / 64] >> (at % 64))
                return std::min(at + std::countr_zero(rest), end);
        return end;
    }

private:
    std::array<std::uint64_t, limits::image_side / 64 + 1> bits_;
};

Rect part_within(const FramePiece& piece, const Rect& area) noexcept {
    const int x = std::max(piece.x, area.x);
    const int y = std::max(piece.y, area.y);
    return {x, y, std::min(piece.x + piece.rect.w, area.right()) - x,
            std::min(piece.y + piece.rect.h, area.bottom()) - y};
}

}  // namespace

// The corners are found inside the whole quad, after all rounding, so that each pixel lands where a plain frame's
// would.
void emit_diced(const Quad& whole, QuadSink sink) {
    const Frame& frame = *whole.diced;
    const Rect& area = whole.source;
    const Vec2 origin = whole.corners[0];
    const Vec2 top = whole.corners[1] - origin;
    const Vec2 left = whole.corners[3] - origin;
    const double per_column = 1.0 / area.w;
    const double per_row = 1.0 / area.h;
    const auto at = [&](int x, int y) {
        const double across = (x - area.x) * per_column;
        const double down = (y - area.y) * per_row;
        return Vec2{origin.x + top.x * across + left.x * down, origin.y + top.y * across + left.y * down};
    };
    Quad quad = whole;
    quad.diced = nullptr;
    const auto emit = [&](const FramePiece& piece, const Rect& part) {
        quad.page = piece.page;
        quad.corners = {at(part.x, part.y), at(part.right(), part.y), at(part.right(), part.bottom()),
                        at(part.x, part.bottom())};
        if (piece.rotated) std::rotate(quad.corners.begin(), quad.corners.end() - 1, quad.corners.end());
        quad.source = stored_part(piece.rect, piece.rotated, {part.x - piece.x, part.y - piece.y, part.w, part.h});
        sink.call(sink.function, quad);
    };
    if (top.x == 0 || top.y == 0) {
        for (const FramePiece& piece : frame.pieces)
            if (const Rect part = part_within(piece, area); !part.empty()) emit(piece, part);
        return;
    }
    // A card rounds each corner, which opens a crack where one lies on a neighbour's slanted side. So turned pieces are
    // cut until they meet corner to corner.
    PieceEdges columns{frame.rect.w};
    PieceEdges rows{frame.rect.h};
    for (const FramePiece& piece : frame.pieces) {
        for (const int x : {piece.x, piece.x + piece.rect.w}) columns.add(x);
        for (const int y : {piece.y, piece.y + piece.rect.h}) rows.add(y);
    }
    for (const FramePiece& piece : frame.pieces) {
        const Rect part = part_within(piece, area);
        for (int y = part.y, below = 0; y < part.bottom(); y = below) {
            below = rows.after(y, part.bottom());
            for (int x = part.x, beside = 0; x < part.right(); x = beside) {
                beside = columns.after(x, part.right());
                emit(piece, {x, y, beside - x, below - y});
            }
        }
    }
}

}  // namespace flipsheet::detail
