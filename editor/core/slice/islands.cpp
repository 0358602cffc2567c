#include "core/slice/islands.hpp"

#include "core/slice/sprites.hpp"

#include "runtime/base/limits.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace flipsheet::core {
namespace {

/// Rectangles that stand side by side.
class Row {
public:
    /// Rectangles are offered from the top down.
    bool admits(Rect rect) const {
        if (members_.empty()) return true;
        const int shared = std::min(band_.bottom(), rect.bottom()) - rect.y;
        if (3 * shared < std::min(band_.h, rect.h)) return false;
        const auto after = members_.lower_bound(rect.x);
        return (after == members_.end() || !is_under(rect, after->second)) &&
               (after == members_.begin() || !is_under(rect, std::prev(after)->second));
    }

    void add(Rect rect) {
        members_.emplace(rect.x, rect);
        band_ = united(band_, rect);
    }

    void append_cuts(int row, std::vector<Cut>& cuts) const {
        // A row that hangs from its top edge was packed, and its heights say nothing about the ground.
        const bool hangs = std::all_of(members_.begin(), members_.end(),
                                       [&](const auto& member) { return member.second.y == band_.y; });
        const int line = ground();
        int column = 0;
        for (const auto& [x, rect] : members_)
            cuts.push_back({rect, {column++, row}, Vec2{rect.w / 2, hangs ? rect.h : line - rect.y}});
    }

private:
    static bool is_under(Rect rect, Rect other) {
        return rect.y >= other.bottom() && rect.x < other.right() && other.x < rect.right();
    }

    /// The line that most stand on, or the lowest such line.
    int ground() const {
        std::map<int, int, std::greater<>> standing;
        for (const auto& [x, rect] : members_) ++standing[rect.bottom()];
        return std::max_element(standing.begin(), standing.end(),
                                [](const auto& a, const auto& b) { return a.second < b.second; })
            ->first;
    }

    std::multimap<int, Rect> members_;  ///< By left edge.
    Rect band_;
};

}  // namespace

std::vector<Cut> in_reading_order(std::vector<Rect> rects) {
    std::sort(rects.begin(), rects.end(),
              [](Rect a, Rect b) { return std::tie(a.y, a.x, a.h, a.w) < std::tie(b.y, b.x, b.h, b.w); });
    std::vector<Row> rows;
    for (const Rect rect : rects) {
        if (rows.empty() || !rows.back().admits(rect)) rows.emplace_back();
        rows.back().add(rect);
    }
    std::vector<Cut> cuts;
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].append_cuts(static_cast<int>(i), cuts);
    return cuts;
}

std::vector<Cut> find_islands(const Image& sheet, const Joining& joining, std::optional<Rect> within) {
    const Rect part = within.value_or(sheet.bounds());
    PieceFinder finder;
    std::vector<std::uint8_t> alpha(static_cast<std::size_t>(part.w));
    for (int y = part.y; y < part.bottom(); ++y) {
        std::transform(sheet.row(y) + part.x, sheet.row(y) + part.right(), alpha.begin(),
                       [](Pixel pixel) { return static_cast<std::uint8_t>(channel(pixel, 3)); });
        finder.add_row(alpha);
    }
    std::vector<Rect> rects;
    for (const Piece& sprite : sprites_of(finder.pieces(), {part.w, part.h}, joining))
        rects.push_back({sprite.bounds.x + part.x, sprite.bounds.y + part.y, sprite.bounds.w, sprite.bounds.h});
    limits::check_frames(rects.size());
    return in_reading_order(std::move(rects));
}

}  // namespace flipsheet::core
