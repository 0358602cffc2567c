#include "core/pack/fill.hpp"

#include <algorithm>
#include <tuple>

namespace flipsheet::core {
namespace {

bool holds(Rect outer, Rect inner) {
    return outer.x <= inner.x && outer.y <= inner.y && outer.right() >= inner.right() &&
           outer.bottom() >= inner.bottom();
}

/// Keeps `free` the list of the largest empty rectangles.
void occupy(std::vector<Rect>& free, std::vector<Rect>& parts, Rect used) {
    parts.clear();
    std::erase_if(free, [&](Rect rect) {
        if (!rect.overlaps(used)) return false;
        for (const Rect part :
             {Rect{rect.x, rect.y, used.x - rect.x, rect.h}, Rect{rect.x, rect.y, rect.w, used.y - rect.y},
              Rect{used.right(), rect.y, rect.right() - used.right(), rect.h},
              Rect{rect.x, used.bottom(), rect.w, rect.bottom() - used.bottom()}})
            if (!part.empty()) parts.push_back(part);
        return true;
    });
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const auto covers = [&](Rect other) { return holds(other, *part); };
        if (std::none_of(part + 1, parts.end(), covers) && std::none_of(free.begin(), free.end(), covers))
            free.push_back(*part);
    }
}

/// The placed rectangles, by the lines that their edges lie on.
class Edges {
public:
    explicit Edges(Size bin)
        : bin_(bin),
          columns_(static_cast<std::size_t>(bin.w) + 1, -1),
          rows_(static_cast<std::size_t>(bin.h) + 1, -1) {}

    void add(Rect rect) {
        for (const int x : {rect.x, rect.right()}) link(columns_, x, rect.y, rect.bottom());
        for (const int y : {rect.y, rect.bottom()}) link(rows_, y, rect.x, rect.right());
    }
    int contact(Rect rect) const {
        int length = (rect.x == 0 || rect.right() == bin_.w ? rect.h : 0) +
                     (rect.y == 0 || rect.bottom() == bin_.h ? rect.w : 0);
        for (const int x : {rect.x, rect.right()}) length += along(columns_, x, rect.y, rect.bottom());
        for (const int y : {rect.y, rect.bottom()}) length += along(rows_, y, rect.x, rect.right());
        return length;
    }

private:
    struct Edge {
        int from;
        int to;
        int next;
    };
    void link(std::vector<int>& lines, int line, int from, int to) {
        edges_.push_back(
            {from, to, std::exchange(lines[static_cast<std::size_t>(line)], static_cast<int>(edges_.size()))});
    }
    int along(const std::vector<int>& lines, int line, int from, int to) const {
        int length = 0;
        for (int i = lines[static_cast<std::size_t>(line)]; i >= 0;) {
            const Edge& edge = edges_[static_cast<std::size_t>(i)];
            length += std::max(0, std::min(to, edge.to) - std::max(from, edge.from));
            i = edge.next;
        }
        return length;
    }

    Size bin_;
    std::vector<int> columns_;
    std::vector<int> rows_;
    std::vector<Edge> edges_;
};

}  // namespace

std::optional<Filling> fill_free_rects(std::span<const Size> sizes, const FillOrder& order, Size bin, bool rotate,
                                       bool by_contact, const Filling* start) {
    Filling filling{start ? start->spots : std::vector<Spot>(sizes.size())};
    // Only the part of the bin that the moving ones came from is filled again.
    Rect open{start ? bin.w : 0, start ? bin.h : 0};
    std::vector<bool> moves(sizes.size());
    for (const std::uint32_t index : order) {
        moves[index] = true;
        open = {std::min(open.x, filling.spots[index].x), std::min(open.y, filling.spots[index].y)};
    }
    open = {open.x, open.y, bin.w - open.x, bin.h - open.y};
    std::vector<Rect> free{open};
    std::vector<Rect> parts;
    Edges edges{bin};
    const auto place = [&](Rect rect) {
        filling.used = {std::max(filling.used.w, rect.right()), std::max(filling.used.h, rect.bottom())};
        if (rect.right() < open.x || rect.bottom() < open.y) return;
        occupy(free, parts, rect);
        if (by_contact) edges.add(rect);
    };
    for (std::size_t i = 0; i < sizes.size(); ++i)
        if (!moves[i]) place(rect_at(filling.spots[i], sizes[i]));
    for (const std::uint32_t index : order) {
        const Size size = sizes[index];
        Rect best;
        std::tuple<int, int, int> least;
        const auto consider = [&](Rect rect) {
            const std::tuple cost{by_contact ? -edges.contact(rect) : 0, rect.bottom(), rect.x};
            if (best.empty() || cost < least) std::tie(best, least) = std::pair{rect, cost};
        };
        for (const Rect room : free) {
            if (size.w <= room.w && size.h <= room.h) consider({room.x, room.y, size.w, size.h});
            if (rotate && size.h <= room.w && size.w <= room.h) consider({room.x, room.y, size.h, size.w});
        }
        if (best.empty()) return {};
        place(best);
        filling.spots[index] = {0, best.x, best.y, best.w != size.w};
    }
    return filling;
}

}  // namespace flipsheet::core
