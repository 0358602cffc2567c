#include "core/slice/seams.hpp"

#include <algorithm>
#include <numeric>

namespace flipsheet::core {
namespace {

constexpr int least_sprite = 8;
/// No sprite's cell is longer than this many times its breadth.
constexpr int longest_sprite = 3;

/// The art that the lines between cells sever, against what as many average lines would.
struct Severed {
    double found = 0;
    double usual = 0;

    Severed(const std::vector<int>& links, int cell) {
        const double average = std::accumulate(links.begin(), links.end(), 0.0) / static_cast<double>(links.size());
        for (auto line = static_cast<std::size_t>(cell); line < links.size(); line += static_cast<std::size_t>(cell)) {
            found += links[line];
            usual += average;
        }
    }
    bool little() const { return found <= usual / 4; }
};

/// The lengths that divide a side cleanly, the shortest first and the whole side last.
std::vector<int> clean_lengths(const std::vector<int>& links) {
    const auto side = static_cast<int>(links.size());
    std::vector<int> lengths;
    for (int cell = least_sprite; cell <= side; ++cell)
        if (side % cell == 0 && Severed{links, cell}.little()) lengths.push_back(cell);
    return lengths;
}

}  // namespace

Seams::Seams(Picture picture)
    : picture_(std::move(picture)),
      across_(static_cast<std::size_t>(picture_.size.w)),
      down_(static_cast<std::size_t>(picture_.size.h)) {
    const Rect art = picture_.art;
    if (art.empty()) return;
    const Pixel background = background_ = art_at(0, 0);
    const auto is_art = [background](Pixel pixel) { return static_cast<int>(pixel != 0) & (pixel != background); };
    int* const across = across_.data() + art.x;
    for (int y = 0; y < art.h; ++y) {
        const Pixel* row = picture_.image->row(picture_.place.y + y) + picture_.place.x;
        for (int x = 1; x < art.w; ++x) across[x] += is_art(row[x]) & is_art(row[x - 1]);
        if (y == 0) continue;
        const Pixel* above = row - picture_.image->width();
        int links = 0;
        for (int x = 0; x < art.w; ++x) links += is_art(row[x]) & is_art(above[x]);
        down_.data()[art.y + y] = links;
    }
}

/// Zero where there is no art.
Pixel Seams::art_at(int x, int y) const {
    if (!picture_.art.contains(x, y)) return 0;
    const Pixel pixel =
        picture_.image->row(picture_.place.y + y - picture_.art.y)[picture_.place.x + x - picture_.art.x];
    return pixel == background_ ? 0 : pixel;
}

bool Seams::is_clean(Size cell) const { return Severed{across_, cell.w}.little() && Severed{down_, cell.h}.little(); }

std::vector<Rect> Seams::filled_cells(Size cell) const {
    const auto has_art = [&](Rect rect) {
        rect = intersection(rect, picture_.art);
        for (int y = rect.y; y < rect.bottom(); ++y)
            for (int x = rect.x; x < rect.right(); ++x)
                if (art_at(x, y) != 0) return true;
        return false;
    };
    std::vector<Rect> cells;
    for (int y = 0; y < picture_.size.h; y += cell.h)
        for (int x = 0; x < picture_.size.w; x += cell.w)
            if (has_art({x, y, cell.w, cell.h})) cells.push_back({x, y, cell.w, cell.h});
    return cells;
}

std::size_t Seams::count_filled(Size cell) const { return filled_cells(cell).size(); }

/// How far neighbours' outlines overlap, from 0 to 1. Zero unless the cells could be an animation's frames.
double Seams::likeness(const std::vector<Rect>& cells, Size cell) const {
    if (cells.size() < 2 || (cells.size() == 2 ? 2 : 4) * std::ssize(cells) * area(cell) <= area(picture_.size))
        return 0;
    double overlap = 0;
    bool repeats = true;
    bool mirrors = true;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        std::int64_t both = 0;
        std::int64_t either = 0;
        for (int y = 0; y < cell.h; ++y) {
            for (int x = 0; x < cell.w; ++x) {
                const Pixel a = art_at(cells[i - 1].x + x, cells[i - 1].y + y);
                const Pixel b = art_at(cells[i].x + x, cells[i].y + y);
                both += a != 0 && b != 0 ? 1 : 0;
                either += a != 0 || b != 0 ? 1 : 0;
                repeats = repeats && a == b;
                mirrors = mirrors && a == art_at(cells[i].right() - 1 - x, cells[i].y + y);
            }
        }
        overlap += static_cast<double>(both) / static_cast<double>(either);
    }
    // Two things side by side may be a pair of eyes or boots, so they must be more alike than a longer row.
    const double needed = cells.size() == 2 ? 0.7 : cells.size() < 5 ? 0.4 : 0.2;
    overlap /= static_cast<double>(cells.size() - 1);
    return repeats || mirrors || overlap < needed ? 0 : overlap;
}

std::optional<Size> Seams::animation_cell() const {
    const std::vector<int> heights = clean_lengths(down_);
    std::vector<Size> cells;
    for (const int w : clean_lengths(across_))
        for (const int h : heights)
            if (w <= longest_sprite * h && h <= longest_sprite * w && Size{w, h} != picture_.size)
                cells.push_back({w, h});
    std::stable_sort(cells.begin(), cells.end(), [](Size a, Size b) { return area(a) < area(b); });
    // Each try is a pass over the pixels, and a sparse picture has many clean grids.
    cells.resize(std::min<std::size_t>(cells.size(), 12));
    std::optional<Size> best;
    double best_likeness = 0;
    std::size_t best_count = 0;
    for (const Size cell : cells) {
        const std::vector<Rect> filled = filled_cells(cell);
        const double alike = likeness(filled, cell);
        // A larger cell is the true one where the smaller only parts each sprite, or adds blanks round it.
        if (alike > 0 && (!best || alike > best_likeness + 0.2 || filled.size() == best_count))
            std::tie(best, best_likeness, best_count) = std::tuple{cell, alike, filled.size()};
    }
    return best;
}

}  // namespace flipsheet::core
