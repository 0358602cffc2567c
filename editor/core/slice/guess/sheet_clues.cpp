#include "core/slice/guess/clues.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace flipsheet::core::guess {
namespace {

struct Contents {
    Piece art;
    int heaviest = 0;
    int large_pieces = 0;
};

/// Each piece counts towards the cell that holds its middle.
void add_pieces(const Span& x, const Span& y, const std::vector<Piece>& pieces, Clues& clues) {
    std::map<std::pair<int, int>, Contents> cells;
    double spanned = 0;
    double weight = 0;
    double clipped = 0;
    for (const Piece& piece : pieces) {
        const Rect bounds = piece.bounds;
        const int column = std::clamp((bounds.x + bounds.w / 2 - x.margin) / x.pitch(), 0, x.count - 1);
        const int row = std::clamp((bounds.y + bounds.h / 2 - y.margin) / y.pitch(), 0, y.count - 1);
        const Rect inside = intersection(bounds, {x.start(column), y.start(row), x.cell, y.cell});
        const double size = std::sqrt(piece.mass);
        weight += size;
        spanned += size * std::max(1.0, 1.0 * bounds.w / x.pitch()) * std::max(1.0, 1.0 * bounds.h / y.pitch());
        if (inside != bounds && 4 * bounds.w <= 5 * x.cell && 4 * bounds.h <= 5 * y.cell) clipped += size;
        if (inside.empty()) continue;
        Contents& cell = cells[{row, column}];
        cell.art.absorb({inside, piece.mass});
        cell.heaviest = std::max(cell.heaviest, piece.mass);
        if (piece.mass > cell.heaviest / 3) ++cell.large_pieces;
    }
    if (cells.empty()) return;
    double crowding = 0;
    double covered = 0;
    for (const auto& [place, cell] : cells) {
        crowding += std::log(cell.large_pieces);
        covered += static_cast<double>(area(cell.art.bounds));
    }
    const auto count = static_cast<double>(cells.size());
    clues.set(Clue::crowded, crowding / count);
    clues.set(Clue::teeming, std::pow(crowding / count, 2));
    clues.set(Clue::shredded, std::log(spanned / weight));
    clues.set(Clue::clipped, std::sqrt(clipped / weight));
    clues.set(Clue::bare, 1 - std::sqrt(covered / count / x.cell / y.cell));
}

}  // namespace

double Clues::score(const Clues& weights) const {
    return std::inner_product(values.begin(), values.end(), weights.values.begin(), 0.0);
}

bool same_gaps(const Span& x, const Span& y) {
    return x.margin == y.margin && (x.spacing == y.spacing || x.count == 1 || y.count == 1);
}

Clues grid_clues(const SpanClues& x, const SpanClues& y, const Survey& survey) {
    Clues clues;
    std::transform(x.clues.values.begin(), x.clues.values.end(), y.clues.values.begin(), clues.values.begin(),
                   std::plus{});
    const bool whole = x.span.count == 1 && y.span.count == 1;
    clues.set_if(Clue::whole, whole);
    clues.set_if(Clue::square, x.span.cell == y.span.cell);
    clues.set(Clue::oblong, std::abs(std::log(static_cast<double>(x.span.cell) / y.span.cell)));
    clues.set_if(Clue::unequal_gaps, !same_gaps(x.span, y.span));
    clues.set_if(Clue::both_gapped, clues[Clue::gapped] > 0);
    clues.set_if(Clue::both_loose, clues[Clue::loose_end] > 0);
    clues.set_if(Clue::both_padded, clues[Clue::padded_end] > 0);
    clues.set(Clue::padded_square, clues[Clue::both_padded] * clues[Clue::square]);
    add_pieces(x.span, y.span, survey.pieces, clues);
    return clues;
}

Clues island_clues(const Survey& survey) {
    Clues clues;
    clues.set(Clue::islands, 1);
    double total = 0;
    double squares = 0;
    std::int64_t covered = 0;
    for (const Piece& sprite : survey.sprites) {
        total += sprite.mass;
        covered += area(sprite.bounds);
        squares += std::pow(sprite.mass, 2);
    }
    clues.set(Clue::island_count, std::log(total * total / squares));
    clues.set(Clue::island_crowd,
              std::sqrt(std::min(
                  2.0 * static_cast<double>(survey.overlaps) / static_cast<double>(survey.sprites.size()), 1.0)));
    // No packer leaves a page nearly empty.
    clues.set_if(Clue::island_page, survey.x.texture && 8 * covered >= area(survey.size));
    return clues;
}

}  // namespace flipsheet::core::guess
