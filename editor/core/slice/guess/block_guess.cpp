#include "core/slice/guess/blocks.hpp"
#include "core/slice/guess/layouts.hpp"

#include <set>

namespace flipsheet::core::guess {
namespace {

/// The pieces in `part` that are no loose bits.
std::vector<Rect> bodies_in(Rect part, const std::vector<Piece>& pieces) {
    std::vector<Rect> bodies;
    int heaviest = 0;
    for (const Piece& piece : pieces) {
        if (!piece.bounds.overlaps(part)) continue;
        heaviest = std::max(heaviest, piece.mass);
        if (3 * piece.mass > heaviest) bodies.push_back(piece.bounds);
    }
    return bodies;
}

/// The cell that holds the middle of `body`.
std::pair<int, int> cell_holding(const Grid& grid, Rect body) {
    return {(body.x + body.w / 2 - grid.margin.w) / (grid.cell.w + grid.spacing.w),
            (body.y + body.h / 2 - grid.margin.h) / (grid.cell.h + grid.spacing.h)};
}

/// Whether `grid` makes nearly the same frames of the bodies as the regions do, and cuts hardly any.
bool parts_alike(const Grid& grid, const std::vector<SheetRegion>& regions, const Survey& survey) {
    const Size shape = grid_shape(grid, survey.size);
    std::set<std::pair<int, int>> held;
    return std::all_of(regions.begin(), regions.end(), [&](const SheetRegion& region) {
        const std::size_t before = held.size();
        std::set<std::pair<int, int>> frames;
        for (const Rect body : bodies_in(region.rect, survey.pieces)) {
            frames.insert(cell_holding({region.cell, {region.rect.x, region.rect.y}}, body));
            const auto cell = cell_holding(grid, {body.x, body.y, 1, 1});
            const bool cut = cell != cell_holding(grid, {body.right() - 1, body.bottom() - 1, 1, 1});
            if (!cut && cell.first < shape.w && cell.second < shape.h) held.insert(cell);
        }
        return 10 * (held.size() - before) >= 9 * frames.size();
    });
}

/// How sure `found`, a guess from the region's pixels, is of its cells. They know better where sprites touch, and
/// so were taken for one.
double confirm(SheetRegion& region, const Guess& found) {
    const Size cell = found.slicing.grid.cell;
    if (found.slicing.kind != Slicing::Kind::grid || found.slicing.grid != Grid{cell}) return 0;
    if (region.cell.w % cell.w != 0 || region.cell.h % cell.h != 0) return 0;
    region.cell = cell;
    return found.confidence;
}

/// Whether it is a single row beside a taller block, so that nothing shows how far down its cells go.
bool has_open_floor(const SheetRegion& region, const std::vector<SheetRegion>& all, const Survey& survey) {
    if (all.back().rect.x == 0 || region.rect.h > region.cell.h) return false;
    Rect art;
    for (const Rect body : bodies_in(region.rect, survey.pieces)) art = united(art, body);
    return region.rect.bottom() - art.bottom() >= 8;
}

std::int64_t usual_body_area(Rect part, const Survey& survey) {
    std::vector<std::int64_t> areas;
    for (const Rect body : bodies_in(part, survey.pieces)) areas.push_back(area(body));
    std::sort(areas.begin(), areas.end());
    return areas.empty() ? 0 : areas[(areas.size() - 1) / 2];
}

bool has_round_cells(const SheetRegion& region) { return region.cell.w % 8 == 0 && region.cell.h % 8 == 0; }

/// Whether the cells of one are plainly larger than the other's. Unless both are round, its sprites must be too.
bool differ_in_scale(SheetRegion small, SheetRegion large, const Survey& survey) {
    if (area(small.cell) > area(large.cell)) std::swap(small, large);
    const auto apart = [](int a, int b) { return 6 * std::min(a, b) <= 5 * std::max(a, b); };
    if (!apart(small.cell.w, large.cell.w)) return false;
    return (has_round_cells(small) && has_round_cells(large)) ||
           5 * usual_body_area(small.rect, survey) <= 4 * usual_body_area(large.rect, survey);
}

std::optional<Guess> confirmed(const Blocks& blocks, const Image& sheet, const Survey& survey, const Weights& weights) {
    Guess guess{{Slicing::Kind::islands, {}, survey.background.key, survey.background.tolerance}, 1};
    std::vector<SheetRegion>& regions = guess.slicing.regions;
    for (SheetRegion region : blocks.regions) {
        const double sureness = confirm(region, guess_within(sheet, region.rect, survey.background, weights));
        if (sureness < 0.4) return {};
        guess.confidence *= has_open_floor(region, blocks.regions, survey) ? 0.8 * sureness : sureness;
        // Cells of no round size may be a pixel or two off, since nothing but the art shows where a block ends.
        if (!has_round_cells(region)) guess.confidence *= 0.8;
        if (!regions.empty() && regions.back().cell == region.cell) {
            regions.back().rect = united(regions.back().rect, region.rect);
        } else {
            regions.push_back(region);
        }
    }
    const auto are_alike = [&](const SheetRegion& a, const SheetRegion& b) { return !differ_in_scale(a, b, survey); };
    const auto is_scrap = [](const SheetRegion& region) { return area(region.rect) < 3 * area(region.cell); };
    if (regions.size() < 2 || std::any_of(regions.begin(), regions.end(), is_scrap) ||
        std::adjacent_find(regions.begin(), regions.end(), are_alike) != regions.end())
        return {};
    return guess;
}

}  // namespace

std::optional<Guess> block_guess(const Image& sheet, const Survey& survey, const Guess& whole, const Weights& weights) {
    const auto suits_whole = [&](const std::vector<SheetRegion>& regions) {
        return whole.slicing.kind == Slicing::Kind::grid && parts_alike(whole.slicing.grid, regions, survey);
    };
    for (const Blocks& blocks : find_blocks(survey)) {
        if (suits_whole(blocks.regions)) continue;
        auto guess = confirmed(blocks, sheet, survey, weights);
        if (!guess || suits_whole(guess->slicing.regions)) continue;
        if (guess->confidence < (whole.slicing.kind == Slicing::Kind::grid && !whole.unsure() ? 0.6 : 0.4)) continue;
        guess->alternatives = whole.alternatives;
        guess->alternatives.insert(guess->alternatives.begin(), whole.slicing);
        return guess;
    }
    return {};
}

}  // namespace flipsheet::core::guess
