#include "core/slice/sprites.hpp"

#include "core/image/image.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace flipsheet::core {
namespace {

/// Among more pieces than this, looking at all those near each would take long, and they are mostly dust.
constexpr std::size_t most_searched = 3000;

/// The blank pixels between two rectangles, along the axis that has more.
int gap_between(Rect a, Rect b) {
    return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom(), 0});
}

int long_side(Rect rect) { return std::max(rect.w, rect.h); }

/// Finds rectangles by place. Its squares are sized to hold about one each.
class Places {
public:
    Places(Size sheet, std::size_t count)
        : sheet_{0, 0, sheet.w, sheet.h},
          side_(4 + static_cast<int>(std::sqrt(static_cast<double>(area(sheet)) / static_cast<double>(count + 1)))),
          columns_(sheet.w / side_ + 1),
          squares_(static_cast<std::size_t>(area(Size{columns_, sheet.h / side_ + 1}))) {}

    void add(Rect rect, std::size_t id) {
        any_square(rect, [&](std::size_t square) {
            squares_[square].push_back(id);
            return false;
        });
    }

    /// Offers the ids that may lie within `reach` of `rect`, some more than once, until `accept` returns true.
    template <class Accept>
    bool any_near(Rect rect, int reach, const Accept& accept) const {
        const Rect around{rect.x - reach, rect.y - reach, rect.w + 2 * reach, rect.h + 2 * reach};
        return any_square(intersection(around, sheet_), [&](std::size_t square) {
            return std::any_of(squares_[square].begin(), squares_[square].end(), accept);
        });
    }

private:
    template <class Visit>
    bool any_square(Rect rect, const Visit& visit) const {
        for (int y = rect.y / side_; y <= (rect.bottom() - 1) / side_; ++y)
            for (int x = rect.x / side_; x <= (rect.right() - 1) / side_; ++x)
                if (const int square = y * columns_ + x; visit(static_cast<std::size_t>(square))) return true;
        return false;
    }

    Rect sheet_;
    int side_;
    int columns_;
    std::vector<std::vector<std::size_t>> squares_;
};

/// Whether `piece`, whose bounds overlap the larger ones of `other`, is a sprite that only stands close to it.
bool stands_apart(const Piece& piece, const Piece& other, const Piece& typical) {
    const auto is_sprite = [&](const Piece& each) {
        return 5 * std::int64_t{each.mass} > typical.mass || long_side(each.bounds) >= long_side(typical.bounds);
    };
    const bool mostly_within = 2 * area(intersection(piece.bounds, other.bounds)) > area(piece.bounds);
    // The halves of one sprite together take little more room than a sprite does.
    const bool one_sprite = 2 * area(united(piece.bounds, other.bounds)) < 3 * area(typical.bounds);
    const bool larger_is_sparse = 5 * std::int64_t{other.mass} < area(other.bounds) && piece.mass >= other.mass / 2;
    return is_sprite(piece) && is_sprite(other) && !one_sprite && (!mostly_within || larger_is_sparse);
}

/// Joins pieces whose bounds overlap, unless each is a sprite.
std::vector<Piece> join_overlapping(std::vector<Piece> pieces, Size sheet, const Piece& typical) {
    for (std::size_t before = 0; before != pieces.size();) {
        before = pieces.size();
        std::stable_sort(pieces.begin(), pieces.end(),
                         [](const Piece& a, const Piece& b) { return area(a.bounds) > area(b.bounds); });
        Places places{sheet, pieces.size()};
        std::vector<Piece> kept;
        for (const Piece& piece : pieces) {
            const bool joined = places.any_near(piece.bounds, 0, [&](std::size_t id) {
                if (!kept[id].bounds.overlaps(piece.bounds) || stands_apart(piece, kept[id], typical)) return false;
                kept[id].absorb(piece);
                return true;
            });
            if (joined) continue;
            places.add(piece.bounds, kept.size());
            kept.push_back(piece);
        }
        pieces = std::move(kept);
    }
    return pieces;
}

/// The piece that the middle pixel of art belongs to, when pieces are sorted by mass.
Piece typical_of(std::vector<Piece> pieces) {
    std::stable_sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) { return a.mass < b.mass; });
    std::int64_t left = 0;
    for (const Piece& piece : pieces) left += piece.mass;
    return *std::find_if(pieces.begin(), pieces.end(), [&](const Piece& piece) {
        left -= 2 * std::int64_t{piece.mass};
        return left <= 0;
    });
}

struct Neighbour {
    std::size_t id = 0;
    int gap = 0;
};

/// The nearest piece within `reach` that `suits`.
template <class Suits>
std::optional<Neighbour> nearest(const std::vector<Piece>& pieces, const Places& places, std::size_t from, int reach,
                                 const Suits& suits) {
    std::optional<Neighbour> best;
    places.any_near(pieces[from].bounds, reach + 1, [&](std::size_t id) {
        const int gap = gap_between(pieces[from].bounds, pieces[id].bounds);
        if (id != from && gap <= reach && (!best || gap < best->gap) && suits(pieces[id])) best = {id, gap};
        return false;
    });
    return best;
}

/// Whether a light piece lies flat below `owner`, and within its width.
bool is_shadow_of(const Piece& bit, const Piece& owner) {
    const Rect a = bit.bounds;
    const Rect b = owner.bounds;
    return a.x >= b.x && a.right() <= b.right() && owner.mass >= 2 * bit.mass && a.y > b.y && a.w >= 2 * a.h;
}

/// Whether a light piece that is no nearer to `owner` than other sprites are still looks like a part of it.
bool is_part_of(const Piece& bit, const Piece& owner, const Piece& typical, int usual_gap) {
    const Rect a = bit.bounds;
    const Rect b = owner.bounds;
    // Whoever lays sprites out keeps to one gap, so a wider one with nothing in it lies within a sprite.
    const bool adrift = gap_between(a, b) > usual_gap + 2;
    const bool in_line = a.x >= b.x && a.right() <= b.right() && owner.mass >= 2 * bit.mass;
    const bool shadow = adrift && is_shadow_of(bit, owner);
    const bool spark = in_line && bit.mass <= std::min(typical.mass / 30, owner.mass / 10) && a.y < b.y;
    const bool half =
        adrift && usual_gap <= 2 && a.y == b.y && a.h == b.h && united(a, b).w <= long_side(typical.bounds);
    return shadow || spark || half;
}

/// A piece is a loose bit when it is small beside a sprite, and closer to it than sprites usually are to each other.
std::vector<Piece> join_loose_bits(std::vector<Piece> pieces, Size sheet) {
    const Piece typical = typical_of(pieces);
    const auto is_body = [&](const Piece& piece) { return piece.mass > typical.mass / 3; };
    Places bodies{sheet, static_cast<std::size_t>(std::count_if(pieces.begin(), pieces.end(), is_body))};
    Places all{sheet, pieces.size()};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        all.add(pieces[i].bounds, i);
        if (is_body(pieces[i])) bodies.add(pieces[i].bounds, i);
    }

    std::vector<int> gaps;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (!is_body(pieces[i])) continue;
        const int reach = long_side(pieces[i].bounds);
        gaps.push_back(nearest(pieces, bodies, i, reach, is_body).value_or(Neighbour{i, reach}).gap);
    }
    std::sort(gaps.begin(), gaps.end());
    const int usual_gap = gaps[gaps.size() / 2];
    // Sprites whose bounds overlap were not packed as rectangles, so small pieces among them are hardly sprites.
    const bool crowded = std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) {
        return is_body(piece) && bodies.any_near(piece.bounds, 0, [&](std::size_t id) {
            return &pieces[id] != &piece && pieces[id].bounds.overlaps(piece.bounds);
        });
    });
    const bool packed = usual_gap <= 2 && !crowded;

    std::vector<Piece> joined = pieces;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (is_body(pieces[i])) continue;
        const bool speck =
            pieces[i].mass <= (packed ? std::min(typical.mass / 100, 4) : typical.mass / (crowded ? 15 : 30));
        const int farthest = long_side(typical.bounds) / 2;
        const int reach = speck ? farthest : std::min(farthest, (usual_gap - 1) * 2 / 3);
        const auto outweighs = [&](const Piece& body) { return body.mass >= 2 * pieces[i].mass; };
        const auto owns = [&](const Piece& other) {
            if (!is_part_of(pieces[i], other, typical, usual_gap)) return false;
            const Rect both = united(pieces[i].bounds, other.bounds);
            return !all.any_near(both, 0, [&](std::size_t id) {
                return id != i && &pieces[id] != &other && pieces[id].bounds.overlaps(both);
            });
        };
        const auto casts = [&](const Piece& body) { return is_shadow_of(pieces[i], body); };
        const bool searched = pieces.size() <= most_searched;
        auto owner = crowded && searched ? nearest(pieces, bodies, i, 2 * farthest, casts) : std::nullopt;
        if (!owner && reach > 0) owner = nearest(pieces, bodies, i, reach, outweighs);
        if (!owner && searched) owner = nearest(pieces, all, i, 2 * farthest, owns);
        if (owner && joined[owner->id].mass > 0) joined[owner->id].absorb(std::exchange(joined[i], {}));
    }
    std::erase_if(joined, [](const Piece& piece) { return piece.mass == 0; });
    return joined;
}

/// Joins by the artist's own measures. A loose piece with no owner in reach stays a frame, so that no art is lost.
std::vector<Piece> join_as_told(const std::vector<Piece>& pieces, Size sheet, const Joining& joining) {
    const Piece typical = typical_of(pieces);
    const auto is_body = [&](const Piece& piece) {
        return joining.least ? long_side(piece.bounds) >= *joining.least : piece.mass > typical.mass / 3;
    };
    Places bodies{sheet, static_cast<std::size_t>(std::count_if(pieces.begin(), pieces.end(), is_body))};
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (is_body(pieces[i])) bodies.add(pieces[i].bounds, i);
    const int reach = joining.distance.value_or(long_side(typical.bounds));
    std::vector<Piece> joined = pieces;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (const auto owner = is_body(pieces[i]) ? std::nullopt : nearest(pieces, bodies, i, reach, is_body))
            joined[owner->id].absorb(std::exchange(joined[i], {}));
    std::erase_if(joined, [](const Piece& piece) { return piece.mass == 0; });
    return joined;
}

}  // namespace

std::vector<Piece> sprites_of(std::vector<Piece> pieces, Size sheet, const Joining& joining) {
    if (pieces.empty()) return pieces;
    const Piece typical = typical_of(pieces);
    pieces = join_overlapping(std::move(pieces), sheet, typical);
    if (joining != Joining{}) return join_as_told(pieces, sheet, joining);
    return join_overlapping(join_loose_bits(std::move(pieces), sheet), sheet, typical);
}

}  // namespace flipsheet::core
