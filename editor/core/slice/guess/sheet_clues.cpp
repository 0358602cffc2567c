#include "core/slice/guess/clues.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace flipsheet::core::guess {
namespace {

/// The mean distance of the logarithms of the pieces' widths and heights from their mean.
double variety_of(const std::vector<Piece>& pieces) {
    double variety = 0;
    const auto count = static_cast<double>(pieces.size());
    for (const auto side : {&Rect::w, &Rect::h}) {
        std::vector<double> logs;
        logs.reserve(pieces.size());
        for (const Piece& piece : pieces) logs.push_back(std::log(piece.bounds.*side));
        const double mean = std::accumulate(logs.begin(), logs.end(), 0.0) / count;
        for (const double value : logs) variety += std::abs(value - mean) / count;
    }
    return std::sqrt(variety);
}

struct Contents {
    Piece art;
    int heaviest = 0;
    int large_pieces = 0;
};

/// Each piece counts towards the cell that holds its middle.
void add_pieces(const Span& x, const Span& y, const std::vector<Piece>& pieces, Clues& clues) {
    std::map<std::pair<int, int>, Contents> cells;
    double split = 0;
    double weight = 0;
    for (const Piece& piece : pieces) {
        const Rect bounds = piece.bounds;
        const int column = std::clamp((bounds.x + bounds.w / 2 - x.margin) / x.pitch(), 0, x.count - 1);
        const int row = std::clamp((bounds.y + bounds.h / 2 - y.margin) / y.pitch(), 0, y.count - 1);
        const Rect inside = intersection(bounds, {x.start(column), y.start(row), x.cell, y.cell});
        const double size = std::sqrt(piece.mass);
        weight += size;
        if (inside != bounds) split += size;
        if (inside.empty()) continue;
        Contents& cell = cells[{row, column}];
        cell.art.absorb({inside, piece.mass});
        cell.heaviest = std::max(cell.heaviest, piece.mass);
        if (piece.mass > cell.heaviest / 3) ++cell.large_pieces;
    }
    if (cells.empty()) return;
    std::vector<Piece> arts;
    double crowding = 0;
    double after_blank = 0;
    for (const auto& [place, cell] : cells) {
        arts.push_back(cell.art);
        crowding += std::log(std::min(cell.large_pieces, 8));
        if (place.second > 0 && !cells.contains({place.first, place.second - 1})) ++after_blank;
    }
    const auto count = static_cast<double>(cells.size());
    clues.set(Clue::split_pieces, std::sqrt(split / weight));
    clues.set(Clue::crowded, crowding / count);
    clues.set(Clue::scattered, after_blank / count * (1 - split / weight));
    clues.set(Clue::unlike_sizes, variety_of(arts));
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
    add_pieces(x.span, y.span, survey.pieces, clues);
    return clues;
}

Clues island_clues(const Survey& survey) {
    double covered = 0;
    Rect all;
    for (const Piece& sprite : survey.sprites) {
        covered += static_cast<double>(area(sprite.bounds));
        all = united(all, sprite.bounds);
    }
    Clues clues;
    clues.set(Clue::islands, 1);
    clues.set(Clue::island_count, std::log(static_cast<double>(survey.sprites.size())));
    clues.set(Clue::island_variety, variety_of(survey.sprites));
    clues.set(Clue::island_packing, covered / static_cast<double>(area(all)));
    return clues;
}

}  // namespace flipsheet::core::guess
