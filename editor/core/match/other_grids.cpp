#include "core/match/other_grids.hpp"

#include "core/match/landmarks.hpp"

#include "runtime/base/limits.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace flipsheet::core {
namespace {

constexpr int widest_tried_gap = 8;
constexpr int most_tried_new_lines = 2;
constexpr std::size_t most_tried_shifts = 3;

int wrapped(int value, int pitch) { return (value % pitch + pitch) % pitch; }

/// Along one axis: where each stretch of lines with art begins, and where it ends.
using Edges = std::array<std::vector<int>, 2>;

/// `inked[i]` is not zero where line `first + i` has art.
Edges edges_of(const std::vector<Pixel>& inked, int first = 0) {
    Edges edges;
    for (std::size_t i = 0; i <= inked.size(); ++i)
        if (const bool is = i < inked.size() && inked[i] != 0; is != (i > 0 && inked[i - 1] != 0))
            edges[is ? 0 : 1].push_back(first + static_cast<int>(i));
    return edges;
}

std::array<Edges, 2> edges_of(const Image& sheet) {
    std::vector<Pixel> columns(static_cast<std::size_t>(sheet.width()));
    std::vector<Pixel> rows;
    for (int y = 0; y < sheet.height(); ++y) {
        const Pixel* row = sheet.row(y);
        Pixel* column = columns.data();
        Pixel any = 0;
        for (int x = 0; x < sheet.width(); ++x) any |= row[x], column[x] |= row[x];
        rows.push_back(any);
    }
    return {edges_of(columns), edges_of(rows)};
}

std::array<Edges, 2> edges_of(const Source& sheet) {
    std::vector<Rect> arts;
    for (const SourceFrame* frame : frames_on(sheet))
        if (!frame->picture.blank()) arts.push_back(art_on_sheet(*frame));
    const Rect all = std::accumulate(arts.begin(), arts.end(), Rect{}, united);
    std::vector<Pixel> columns(static_cast<std::size_t>(all.w));
    std::vector<Pixel> rows(static_cast<std::size_t>(all.h));
    for (const Rect art : arts) {
        std::fill_n(columns.begin() + (art.x - all.x), art.w, 1);
        std::fill_n(rows.begin() + (art.y - all.y), art.h, 1);
    }
    return {edges_of(columns, all.x), edges_of(rows, all.y)};
}

/// How far the art may have moved along an axis, less whole cells: as its outermost edges did, or as most edges did.
std::vector<int> likely_shifts(const Edges& was, const Edges& is, int pitch) {
    std::map<int, std::size_t> votes;
    for (const std::size_t end : {0, 1}) {
        std::array<std::map<int, std::size_t>, 2> phases;
        for (const int edge : was[end]) ++phases[0][wrapped(edge, pitch)];
        for (const int edge : is[end]) ++phases[1][wrapped(edge, pitch)];
        for (const auto& [from, before] : phases[0])
            for (const auto& [to, now] : phases[1]) votes[wrapped(to - from, pitch)] += std::min(before, now);
    }
    std::vector<int> shifts;
    shifts.reserve(votes.size());
    for (const auto& vote : votes) shifts.push_back(vote.first);
    std::stable_sort(shifts.begin(), shifts.end(), [&](int a, int b) { return votes[a] > votes[b]; });
    shifts.resize(std::min(shifts.size(), most_tried_shifts));
    for (const int shift : {is[0].front() - was[0].front(), is[1].back() - was[1].back(), 0})
        if (std::count(shifts.begin(), shifts.end(), wrapped(shift, pitch)) == 0)
            shifts.push_back(wrapped(shift, pitch));
    return shifts;
}

/// Moves the grid along an axis, and returns how many cells it then takes to cover the sheet and all of its art.
int move_along(int Size::*axis, Grid& grid, int shift, const Edges& art, Size sheet) {
    const int cell = grid.cell.*axis;
    const int pitch = cell + grid.spacing.*axis;
    int& start = grid.margin.*axis;
    start = wrapped(start + shift, pitch);
    if (art[0].front() < start - grid.spacing.*axis) start -= pitch;
    const int whole = (sheet.*axis - start + pitch - cell) / pitch;
    return whole + (art[1].back() > start + whole * pitch ? 1 : 0);
}

bool fills(const Grid& grid, Size sheet) {
    const Size shape = grid_shape(grid, sheet);
    const auto exact = [&](int Size::*axis) {
        const int spacing = grid.spacing.*axis;
        const int rest = sheet.*axis - grid.margin.*axis - shape.*axis * (grid.cell.*axis + spacing) + spacing;
        return rest == 0 || rest == grid.margin.*axis || rest == spacing;
    };
    return exact(&Size::w) && exact(&Size::h);
}

}  // namespace

bool is_usable(const Grid& grid, Size sheet) {
    const std::int64_t cells = area(grid_shape(grid, sheet));
    return cells > 0 && cells <= std::int64_t{limits::frames};
}

std::vector<Grid> moved_grids(const Source& earlier, const Image& fresh) {
    const Grid& old = earlier.slicing.grid;
    const auto was = edges_of(earlier);
    const auto is = edges_of(fresh);
    if (was[0][0].empty() || is[0][0].empty()) return {};
    const std::vector<int> across = likely_shifts(was[0], is[0], old.cell.w + old.spacing.w);
    const std::vector<int> down = likely_shifts(was[1], is[1], old.cell.h + old.spacing.h);
    std::vector<Grid> grids;
    for (const int dy : down) {
        for (const int dx : across) {
            Grid grid{old.cell, old.margin, old.spacing};
            const Size shape{move_along(&Size::w, grid, dx, is[0], fresh.size()),
                             move_along(&Size::h, grid, dy, is[1], fresh.size())};
            grids.push_back(with_shape(grid, shape, fresh.size()));
        }
    }
    return grids;
}

std::vector<Grid> filling_grids(const Source& earlier, Size fresh) {
    Grid old = earlier.slicing.grid;
    old.margin = {std::max(old.margin.w, 0), std::max(old.margin.h, 0)};
    Size shape;
    for (const SourceFrame* frame : frames_on(earlier))
        shape = {std::max(shape.w, frame->cell.column + 1), std::max(shape.h, frame->cell.row + 1)};
    std::vector<Grid> grids;
    const auto add_shape = [&](Size wanted) {
        if (const auto grid = attempt([&] { return grid_of_shape(old, wanted, fresh); })) grids.push_back(*grid);
    };
    // Cells that have grown all round look like a new spacing. They come first, since art may come to fill them.
    add_shape(shape);
    for (int margin = 0; margin <= widest_tried_gap; ++margin)
        for (int spacing = 0; spacing <= widest_tried_gap; ++spacing)
            grids.push_back({old.cell, {margin, margin}, {spacing, spacing}});
    for (int columns = 0; columns <= most_tried_new_lines; ++columns)
        for (int rows = columns == 0 ? 1 : 0; rows <= most_tried_new_lines; ++rows)
            add_shape({shape.w + columns, shape.h + rows});
    std::erase_if(grids, [&](const Grid& grid) { return !fills(grid, fresh); });
    return grids;
}

}  // namespace flipsheet::core
