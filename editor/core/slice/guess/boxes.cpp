#include "core/slice/guess/layouts.hpp"

#include "core/slice/islands.hpp"

#include <map>
#include <numeric>

namespace flipsheet::core::guess {
namespace {

Rect inset(Rect rect, int by) { return {rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by}; }

/// The commonest colour round the edge of a rectangle, and its share.
struct Rim {
    Pixel colour = 0;
    double share = 0;
};

Rim rim_of(const Image& sheet, Rect rect) {
    std::map<Pixel, int> counts;
    for (int x = rect.x; x < rect.right(); ++x)
        for (const int y : {rect.y, rect.bottom() - 1}) ++counts[sheet.row(y)[x]];
    for (int y = rect.y; y < rect.bottom(); ++y)
        for (const int x : {rect.x, rect.right() - 1}) ++counts[sheet.row(y)[x]];
    const auto most = std::max_element(counts.begin(), counts.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    return {most->first, most->second / (2.0 * (rect.w + rect.h))};
}

double share_within(const Image& sheet, Rect rect, Pixel colour) {
    std::ptrdiff_t count = 0;
    for (int y = rect.y; y < rect.bottom(); ++y)
        count += std::count(sheet.row(y) + rect.x, sheet.row(y) + rect.right(), colour);
    return static_cast<double>(count) / static_cast<double>(area(rect));
}

struct CellBox {
    Rect outside;
    Rect cell;
    Pixel fill = 0;
};

std::optional<CellBox> as_box(const Image& sheet, const Piece& piece, const Background& ground) {
    const Rect rect = piece.bounds;
    if (std::min(rect.w, rect.h) < 8) return {};
    const std::array corners{sheet.row(rect.y)[rect.x], sheet.row(rect.y)[rect.right() - 1],
                             sheet.row(rect.bottom() - 1)[rect.x], sheet.row(rect.bottom() - 1)[rect.right() - 1]};
    if (is_ground(corners[0], ground) || std::count(corners.begin(), corners.end(), corners[0]) < 3) return {};
    const Rim edge = rim_of(sheet, rect);
    const Rim next = rim_of(sheet, inset(rect, 1));
    if (edge.share < 0.6 || next.share < 0.5 || is_ground(edge.colour, ground)) return {};
    const bool outlined = next.colour != edge.colour;
    // On transparency, a filled rectangle is a tile, a card or a button.
    if ((outlined && edge.share < 0.97) || (!ground.key && next.colour != 0)) return {};
    const Rect cell = inset(rect, outlined ? 1 : 0);
    if (share_within(sheet, cell, next.colour) < 0.12) return {};
    return CellBox{rect, cell, next.colour};
}

/// One grid that has every cell, if there is one.
std::optional<Grid> lattice_of(const std::vector<Rect>& cells, Size sheet) {
    Rect all;
    for (const Rect cell : cells) all = united(all, cell);
    const Size size{cells[0].w, cells[0].h};
    Size pitch;
    for (const Rect cell : cells) {
        if (Size{cell.w, cell.h} != size) return {};
        pitch = {std::gcd(pitch.w, cell.x - all.x), std::gcd(pitch.h, cell.y - all.y)};
    }
    Size spacing{pitch.w - size.w, pitch.h - size.h};
    if (pitch.w == 0) spacing.w = spacing.h;
    if (pitch.h == 0) spacing.h = spacing.w;
    if (std::min(spacing.w, spacing.h) < 0) return {};
    const Grid grid{size, {all.x, all.y}, spacing};
    return area(grid_shape(grid, sheet)) > 0 ? std::optional{grid} : std::nullopt;
}

/// A region for each run of like cells at even distances.
std::vector<SheetRegion> runs_of_cells(const std::vector<Rect>& cells) {
    std::vector<SheetRegion> runs;
    for (const Cut& cut : in_reading_order(cells)) {
        const Rect cell = cut.rect;
        if (!runs.empty()) {
            SheetRegion& run = runs.back();
            const int gap = cell.x - run.rect.right();
            if (run.cell == Size{cell.w, cell.h} && run.rect.y == cell.y && gap >= 0 &&
                (run.rect.w == cell.w || gap == run.spacing.w)) {
                run = {united(run.rect, cell), run.cell, {gap, gap}};
                continue;
            }
        }
        runs.push_back({cell, {cell.w, cell.h}});
    }
    return runs;
}

/// The pieces outside the boxes, gathered into words and lines.
std::vector<Rect> gathered(std::vector<Rect> strays, const std::vector<CellBox>& boxes) {
    std::sort(strays.begin(), strays.end(), [](Rect a, Rect b) { return std::pair{a.x, a.y} < std::pair{b.x, b.y}; });
    std::vector<Rect> groups;
    for (const Rect stray : strays) {
        const auto group = std::find_if(groups.begin(), groups.end(), [&](Rect other) {
            const Rect both = united(other, stray);
            return Rect{other.x, other.y - 2, other.w + 2 * both.h, other.h + 4}.overlaps(stray) &&
                   std::none_of(boxes.begin(), boxes.end(),
                                [&](const CellBox& box) { return box.cell.overlaps(both); });
        });
        if (group == groups.end()) {
            groups.push_back(stray);
        } else {
            *group = united(*group, stray);
        }
    }
    return groups;
}

std::optional<Guess> boxes_on(const Image& sheet, const std::vector<Piece>& pieces, const Background& ground) {
    std::vector<CellBox> boxes;
    std::vector<Piece> others;
    for (const Piece& piece : pieces) {
        if (const auto box = as_box(sheet, piece, ground)) {
            boxes.push_back(*box);
        } else {
            others.push_back(piece);
        }
    }
    if (boxes.size() < 2) return {};
    const Pixel fill = boxes[0].fill;
    std::vector<Rect> cells;
    std::int64_t boxed = 0;
    bool has_art = false;
    bool shows_ground = false;
    for (const CellBox& box : boxes) {
        if (box.fill != fill) return {};
        cells.push_back(box.cell);
        boxed += area(box.cell);
        has_art = has_art || share_within(sheet, box.cell, fill) < 0.98;
        shows_ground = shows_ground || (ground.key && share_within(sheet, box.cell, *ground.key) > 0);
    }
    std::vector<Rect> strays;
    std::int64_t unboxed = 0;
    int tallest = 0;
    for (const Piece& piece : others) {
        if (std::any_of(boxes.begin(), boxes.end(),
                        [&](const CellBox& box) { return box.outside.overlaps(piece.bounds); }))
            continue;
        strays.push_back(piece.bounds);
        unboxed += area(piece.bounds);
        tallest = std::max(tallest, piece.bounds.h);
    }
    if (!has_art || 3 * unboxed > boxed) return {};

    // What is as tall as a sprite may be one.
    Guess guess{{Slicing::Kind::grid, {}, ground.key, ground.tolerance}, 3 * tallest > 2 * cells[0].h ? 0.6 : 0.95};
    Slicing& slicing = guess.slicing;
    slicing.left_out = gathered(strays, boxes);
    auto grid = lattice_of(cells, sheet.size());
    if (!is_ground(fill, ground)) {
        slicing.key = fill;
        const bool gapless = grid && area(grid_shape(*grid, sheet.size())) == std::ssize(cells);
        // Art may be drawn in the colour that lies between the boxes, and lines between cells need no clearing.
        if (!shows_ground && !(gapless && strays.empty() && grid->spacing.w <= 2)) slicing.second_key = ground.key;
        if (shows_ground && !gapless) grid.reset();
    }
    if (grid) {
        slicing.grid = *grid;
    } else {
        slicing.kind = Slicing::Kind::islands;
        slicing.regions = runs_of_cells(cells);
    }
    return guess;
}

}  // namespace

std::optional<Guess> boxed_guess(const Image& sheet, const Survey& survey) {
    const Background& background = survey.background;
    if (auto guess = boxes_on(sheet, survey.every_piece, background)) return guess;
    // The key may be the boxes' own colour, with another round them.
    const Rim rim = rim_of(sheet, sheet.bounds());
    if (!background.key || rim.share < 0.5 || rim.colour < opaque || is_ground(rim.colour, background)) return {};
    PieceFinder finder;
    std::vector<std::uint8_t> art(static_cast<std::size_t>(sheet.width()));
    for (int y = 0; y < sheet.height(); ++y) {
        std::transform(sheet.row(y), sheet.row(y + 1), art.begin(),
                       [&](Pixel pixel) { return static_cast<std::uint8_t>(pixel != rim.colour); });
        finder.add_row(art);
    }
    const std::vector<Piece> pieces = finder.pieces();
    if (pieces.size() > most_listed_pieces) return {};
    auto guess = boxes_on(sheet, pieces, {rim.colour});
    return guess && guess->slicing.key == background.key ? guess : std::nullopt;
}

}  // namespace flipsheet::core::guess
