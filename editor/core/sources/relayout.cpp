#include "core/sources/relayout.hpp"

#include "core/slice/detect.hpp"
#include "core/slice/islands.hpp"
#include "core/sources/reading.hpp"

#include "runtime/base/limits.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace flipsheet::core {
namespace {

/// By a picture's hash, where it lay in its cells.
using Hashes = std::unordered_map<std::uint64_t, std::set<std::pair<int, int>>>;

Hashes hashes_of(const std::vector<Frame>& frames) {
    Hashes hashes;
    for (const Frame& frame : frames)
        if (!frame.picture.blank()) hashes[frame.picture.hash].emplace(frame.picture.art.x, frame.picture.art.y);
    return hashes;
}

/// How well a grid finds the earlier pictures. A slightly wrong one may hold them all, but they drift in its cells.
struct Fit {
    std::size_t found = 0;
    std::size_t steady = 0;  ///< How many of them have moved alike within their cells.
    std::size_t unmoved = 0;

    auto operator<=>(const Fit&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's.
};

Fit fit_of(const Hashes& wanted, const std::vector<Frame>& frames) {
    Fit fit;
    std::map<std::pair<int, int>, std::size_t> moves;
    for (const auto& [hash, places] : hashes_of(frames)) {
        const auto earlier = wanted.find(hash);
        if (earlier == wanted.end()) continue;
        ++fit.found;
        const auto [x, y] = *places.begin();
        const auto [old_x, old_y] = *earlier->second.begin();
        if (places.size() <= earlier->second.size()) fit.steady = std::max(fit.steady, ++moves[{x - old_x, y - old_y}]);
    }
    fit.unmoved = moves[{0, 0}];
    return fit;
}

bool usable(const Grid& grid, Size sheet) {
    const std::int64_t cells = area(grid_shape(grid, sheet));
    return cells > 0 && cells <= std::int64_t{limits::frames};
}

/// A quick look at a few cells, since most grids that are tried are wrong.
bool promising(const Hashes& wanted, const Grid& grid, const ImagePtr& sheet) {
    const std::vector<Cut> cuts = grid_cuts(grid, sheet->size());
    int tried = 0;
    int found = 0;
    for (std::size_t i = 0; i < cuts.size() && tried < 12; ++i) {
        const Picture picture = cut_picture(sheet, cuts[cuts.size() - 1 - i].rect);
        if (picture.blank()) continue;
        ++tried;
        found += wanted.contains(picture.hash) ? 1 : 0;
    }
    return found > 0;
}

/// The likeliest first, since the first that finds the most pictures wins.
std::vector<Grid> other_grids(const Source& earlier, const Source& fresh, const Guess& guess) {
    const Size sheet = fresh.image->size();
    const Grid& old = earlier.slicing.grid;
    Size shape;
    for (const Frame& frame : earlier.frames)
        shape = {std::max(shape.w, frame.cell.column + 1), std::max(shape.h, frame.cell.row + 1)};
    std::vector<Grid> grids;
    const auto fills = [&](const Grid& grid) {
        const Size found = grid_shape(grid, sheet);
        const auto exact = [](int side, int count, int cell, int margin, int spacing) {
            const int rest = side - margin - count * (cell + spacing) + spacing;
            return rest == 0 || rest == margin || rest == spacing;
        };
        return exact(sheet.w, found.w, grid.cell.w, grid.margin.w, grid.spacing.w) &&
               exact(sheet.h, found.h, grid.cell.h, grid.margin.h, grid.spacing.h);
    };
    const auto add_shape = [&](Size wanted) {
        if (const auto grid = attempt([&] { return grid_of_shape(old, wanted, sheet); }); grid && fills(*grid))
            grids.push_back(*grid);
    };
    add_shape(shape);
    for (int margin = 0; margin <= 8; ++margin)
        for (int spacing = 0; spacing <= 8; ++spacing)
            if (const Grid grid{old.cell, {margin, margin}, {spacing, spacing}}; fills(grid)) grids.push_back(grid);
    for (int columns = 0; columns <= 2; ++columns)
        for (int rows = 0; rows <= 2; ++rows) add_shape({shape.w + columns, shape.h + rows});
    if (guess.slicing.kind == Slicing::Kind::grid) grids.push_back(guess.slicing.grid);
    for (const Slicing& other : guess.alternatives)
        if (other.kind == Slicing::Kind::grid) grids.push_back(other.grid);
    std::erase_if(grids, [&](const Grid& grid) { return !usable(grid, sheet); });
    return grids;
}

void cut_changed_grid(const Source& earlier, Source& fresh) {
    const Hashes wanted = hashes_of(earlier.frames);
    const bool fits = usable(fresh.slicing.grid, fresh.image->size());
    if (fits) fresh.frames = cut_sheet(fresh);
    Fit most = fit_of(wanted, fresh.frames);
    if (fits && most.unmoved == wanted.size()) return;

    const Guess guess = detect_slicing(fresh.image, {});
    std::optional<Grid> best;
    for (const Grid& grid : other_grids(earlier, fresh, guess)) {
        if (!promising(wanted, grid, fresh.image)) continue;
        Fit fit = fit_of(wanted, frames_of(fresh.image, grid_cuts(grid, fresh.image->size())));
        // Cells that have grown all round look like a new spacing. They win the tie, since art may come to fill them.
        if (grid.cell != fresh.slicing.grid.cell) fit.unmoved = fit.steady > most.steady ? fit.steady : 0;
        if (fit > most && fit.found * 2 >= wanted.size()) std::tie(most, best) = std::pair{fit, grid};
    }
    if (!best && fits) return;
    Slicing slicing = fresh.slicing;
    slicing.kind = best ? Slicing::Kind::grid : guess.slicing.kind;
    slicing.grid = best.value_or(guess.slicing.grid);
    if (best && best->cell == fresh.slicing.grid.cell) {
        fresh.slicing = slicing;
        fresh.frames = cut_sheet(fresh);
    } else {
        fresh.offer = slicing;
        fresh.frames.clear();
    }
}

/// Rectangles that the artist drew stay where they are, unless their picture is now an island elsewhere.
void cut_changed_manual(const Source& earlier, Source& fresh) {
    fresh.frames = earlier.frames;
    fresh.frames = cut_sheet(fresh);
    std::vector<Frame> islands = frames_of(fresh.image, find_islands(*fresh.image));
    std::vector<const Frame*> before;
    for (const Frame& frame : earlier.frames)
        if (frame.state == Frame::State::present) before.push_back(&frame);
    const auto stayed = [&](std::size_t i) { return fresh.frames[i].picture.hash == before[i]->picture.hash; };
    for (std::size_t i = 0; i < before.size(); ++i)
        if (stayed(i))
            std::erase_if(islands, [&](const Frame& island) { return island.rect.overlaps(before[i]->rect); });

    const auto move = [&](std::size_t i, int dx, int dy) {
        Frame& frame = fresh.frames[i];
        frame.rect = {before[i]->rect.x + dx, before[i]->rect.y + dy, frame.rect.w, frame.rect.h};
        frame.picture = cut_picture(fresh.image, frame.rect);
    };
    std::vector<std::pair<int, int>> moves;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const auto same = [&](const Frame& island) { return island.picture.hash == before[i]->picture.hash; };
        const auto island = stayed(i) ? islands.end() : std::find_if(islands.begin(), islands.end(), same);
        if (island == islands.end()) continue;
        const auto [dx, dy] = moves.emplace_back(island->rect.x - before[i]->rect.x - before[i]->picture.art.x,
                                                 island->rect.y - before[i]->rect.y - before[i]->picture.art.y);
        move(i, dx, dy);
        islands.erase(island);
    }
    // A frame that is not one island may have moved as another did. Otherwise, once anything has moved, what lies
    // in its rectangle cannot be trusted to be its own.
    std::vector<Frame> frames;
    for (std::size_t i = 0; i < before.size(); ++i) {
        for (auto other = moves.begin(); other != moves.end() && !stayed(i); ++other)
            move(i, other->first, other->second);
        if (stayed(i) || moves.empty()) frames.push_back(fresh.frames[i]);
    }
    fresh.frames = std::move(frames);
}

}  // namespace

void cut_changed_sheet(const Source& earlier, Source& fresh) {
    if (fresh.slicing.kind == Slicing::Kind::grid) return cut_changed_grid(earlier, fresh);
    fresh.hash = fresh.image->hash();
    if (fresh.hash == earlier.hash) {
        // The stored rectangles hold, so that a better detector never cuts saved work again.
        Source stored = earlier;
        stored.image = fresh.image;
        stored.slicing.kind = Slicing::Kind::manual;
        fresh.frames = cut_sheet(stored);
    } else if (fresh.slicing.kind == Slicing::Kind::islands) {
        fresh.frames = cut_sheet(fresh);
    } else {
        cut_changed_manual(earlier, fresh);
    }
}

}  // namespace flipsheet::core
