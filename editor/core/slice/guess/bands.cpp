#include "core/slice/guess/layouts.hpp"

#include <set>

namespace flipsheet::core::guess {
namespace {

constexpr std::size_t most_tiers = 6;

/// Rows of sprites at about one pitch.
struct Tier {
    int top = 0;
    int bottom = 0;
    int rows = 1;
    int pitch = 0;  ///< 0 when there are too few sprites to tell.
    std::vector<Rect> bodies;
};

Tier row_between(int top, int bottom, const std::vector<Piece>& pieces) {
    Tier row{top, bottom};
    int heaviest = 0;
    for (const Piece& piece : pieces) {
        if (piece.bounds.y < top || piece.bounds.y >= bottom) continue;
        heaviest = std::max(heaviest, piece.mass);
        if (3 * piece.mass > heaviest) row.bodies.push_back(piece.bounds);
    }
    std::vector<int> steps;
    steps.reserve(row.bodies.size());
    for (const Rect body : row.bodies) steps.push_back(body.x + body.w / 2);
    if (steps.size() < 3) return row;
    std::sort(steps.begin(), steps.end());
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) steps[i] = steps[i + 1] - steps[i];
    steps.pop_back();
    std::sort(steps.begin(), steps.end());
    row.pitch = steps[steps.size() / 2];
    return row;
}

std::vector<Tier> tiers_of(const Survey& survey) {
    std::vector<Tier> tiers;
    for (int y = survey.y.art_begin; y < survey.y.art_end && tiers.size() <= most_tiers; ++y) {
        const int top = y;
        while (survey.y.ink[y] > 0) ++y;
        if (y == top) continue;
        const Tier row = row_between(top, y, survey.pieces);
        Tier* last = tiers.empty() ? nullptr : &tiers.back();
        if (!last || (row.pitch > 0 && last->pitch > 0 &&
                      4 * std::max(row.pitch, last->pitch) >= 5 * std::min(row.pitch, last->pitch))) {
            tiers.push_back(row);
            continue;
        }
        last->bottom = row.bottom;
        ++last->rows;
        if (last->pitch == 0) last->pitch = row.pitch;
        last->bodies.insert(last->bodies.end(), row.bodies.begin(), row.bodies.end());
    }
    return tiers;
}

/// Whether nearly every body lies within a cell, and has it to itself.
bool parts_bodies(const Grid& grid, int top, const std::vector<Rect>& bodies) {
    const Size pitch{grid.cell.w + grid.spacing.w, grid.cell.h + grid.spacing.h};
    const auto cell_at = [&](int x, int y) {
        return std::pair{(x - grid.margin.w) / pitch.w, (y - top - grid.margin.h) / pitch.h};
    };
    std::set<std::pair<int, int>> held;
    for (const Rect body : bodies)
        if (const auto cell = cell_at(body.x, body.y); cell == cell_at(body.right() - 1, body.bottom() - 1))
            held.insert(cell);
    return 10 * held.size() >= 9 * bodies.size();
}

}  // namespace

std::optional<Guess> banded_guess(const Image& sheet, const Survey& survey, const Guess& whole,
                                  const Weights& weights) {
    const std::vector<Tier> tiers = tiers_of(survey);
    const auto suits_whole = [&](const Tier& tier) {
        return whole.slicing.kind == Slicing::Kind::grid && parts_bodies(whole.slicing.grid, 0, tier.bodies);
    };
    if (tiers.size() < 2 || tiers.size() > most_tiers || std::all_of(tiers.begin(), tiers.end(), suits_whole))
        return {};
    Guess doubted = whole;
    if (whole.slicing.kind == Slicing::Kind::grid) doubted.confidence = std::min(whole.confidence, 0.8);
    Guess guess{{Slicing::Kind::islands, {}, survey.background.key, survey.background.tolerance}, 1, {whole.slicing}};
    std::vector<SheetRegion>& regions = guess.slicing.regions;
    int top = 0;
    for (std::size_t i = 0; i < tiers.size(); ++i) {
        const Tier& tier = tiers[i];
        const bool last = i + 1 == tiers.size();
        const int limit = last ? sheet.height() : tiers[i + 1].top;
        int right = 0;
        for (const Piece& piece : survey.pieces)
            if (piece.bounds.y >= top && piece.bounds.y < limit) right = std::max(right, piece.bounds.right());
        // The tier ends somewhere in the gap below it: where its rows of cells do, once their size is roughly known.
        int bottom = last ? limit : (tier.bottom + limit) / 2;
        const Guess rough = guess_within(sheet, {0, top, sheet.width(), bottom - top}, survey.background, weights);
        const Grid& first = rough.slicing.grid;
        const int pitch = rough.slicing.kind == Slicing::Kind::grid ? first.cell.w + first.spacing.w : tier.pitch;
        if (pitch < 2) return doubted;
        for (const int end : {top + (tier.bottom - top + tier.rows - 1) / tier.rows * tier.rows,
                              top + tier.rows * (first.cell.h + first.spacing.h), top + tier.rows * pitch})
            if (end >= tier.bottom && end <= limit) bottom = end;
        const Rect part{0, top, std::min(sheet.width(), (right + pitch - 1) / pitch * pitch), bottom - top};
        if (part.empty()) return doubted;
        const Guess found = guess_within(sheet, part, survey.background, weights);
        const Grid& grid = found.slicing.grid;
        if (found.slicing.kind != Slicing::Kind::grid || found.confidence < 0.6 ||
            !parts_bodies(grid, top, tier.bodies) || (!regions.empty() && regions.back().cell == grid.cell))
            return doubted;
        regions.push_back({{grid.margin.w, top + grid.margin.h, part.w - grid.margin.w, part.h - grid.margin.h},
                           grid.cell,
                           grid.spacing});
        guess.confidence *= found.confidence;
        top = bottom;
    }
    // A sure grid that no tier confirms is evidence of its own.
    const auto is_whole_cell = [&](const SheetRegion& region) { return region.cell == whole.slicing.grid.cell; };
    if (whole.slicing.kind == Slicing::Kind::grid && !whole.unsure() &&
        std::none_of(regions.begin(), regions.end(), is_whole_cell))
        guess.confidence = std::min(guess.confidence, 0.6);
    return guess;
}

}  // namespace flipsheet::core::guess
