#include "core/slice/guess/ranking.hpp"

#include "runtime/base/limits.hpp"

#include <cmath>

namespace flipsheet::core::guess {
namespace {

constexpr std::size_t most_spans = 24;
constexpr std::size_t most_grids = 60;
constexpr std::size_t most_alternatives = 5;

template <class T>
struct Scored {
    T item;
    double score = 0;
};

template <class T>
void keep_best(std::vector<Scored<T>>& list, std::size_t most) {
    std::stable_sort(list.begin(), list.end(), [](const auto& a, const auto& b) { return a.score > b.score; });
    list.resize(std::min(list.size(), most));
}

using Shortlist = std::vector<Scored<SpanClues>>;

void add_span(Shortlist& list, const Span& span, const Profile& profile, const Clues& weights) {
    const SpanClues measured = span_clues(span, profile);
    list.push_back({measured, measured.clues.score(weights)});
}

Shortlist shortlist_of(const Profile& profile, const Clues& weights) {
    Shortlist list;
    for (const Span& span : spans_of(profile)) add_span(list, span, profile, weights);
    keep_best(list, most_spans);
    return list;
}

/// An axis that says little by itself often has the other's cell, margin and spacing.
Shortlist with_twins(Shortlist list, const Shortlist& others, const Profile& profile, const Clues& weights) {
    const auto offer = [&](int cell, const Span& other) {
        const Span twin = span_within(profile.length, cell, other.margin, other.spacing);
        const auto is_twin = [&](const auto& entry) { return entry.item.span == twin; };
        if (is_possible(twin, profile) && std::none_of(list.begin(), list.end(), is_twin))
            add_span(list, twin, profile, weights);
    };
    const int best_pitch = list.front().item.span.pitch();
    for (const auto& entry : others) {
        const Span& other = entry.item.span;
        for (const int cell : {other.cell, best_pitch - other.spacing, profile.length - 2 * other.margin})
            if (cell >= 2) offer(cell, other);
    }
    return list;
}

Slicing slicing_of(const Span& x, const Span& y, const Survey& survey) {
    const Size spacing{(x.count > 1 ? x : y).spacing, (y.count > 1 ? y : x).spacing};
    return {Slicing::Kind::grid,
            {{x.cell, y.cell}, {x.margin, y.margin}, spacing},
            survey.background.key,
            survey.background.tolerance};
}

bool holds_art(const Span& x, const Span& y, const Survey& survey) {
    const Rect cells{x.margin, y.margin, x.end() - x.margin, y.end() - y.margin};
    return std::any_of(survey.pieces.begin(), survey.pieces.end(),
                       [&](const Piece& piece) { return piece.bounds.overlaps(cells); });
}

}  // namespace

std::vector<Candidate> candidates_of(const Survey& survey, const Clues& shortlist) {
    const Shortlist best_x = shortlist_of(survey.x, shortlist);
    const Shortlist best_y = shortlist_of(survey.y, shortlist);
    const Shortlist xs = with_twins(best_x, best_y, survey.x, shortlist);
    const Shortlist ys = with_twins(best_y, best_x, survey.y, shortlist);

    std::vector<Scored<std::pair<const SpanClues*, const SpanClues*>>> pairs;
    for (const auto& [x, x_score] : xs) {
        for (const auto& [y, y_score] : ys) {
            const std::int64_t count = area(Size{x.span.count, y.span.count});
            if (count == 1 || count > std::int64_t{limits::frames} || !holds_art(x.span, y.span, survey)) continue;
            const int agreement = (same_gaps(x.span, y.span) ? 4 : 0) + (x.span.cell == y.span.cell ? 3 : 0);
            pairs.push_back({{&x, &y}, x_score + y_score + agreement});
        }
    }
    keep_best(pairs, most_grids);

    std::vector<Candidate> candidates;
    const auto add_grid = [&](const SpanClues& x, const SpanClues& y) {
        candidates.push_back({slicing_of(x.span, y.span, survey), grid_clues(x, y, survey)});
    };
    add_grid(span_clues({survey.size.w, 0, 0, 1}, survey.x), span_clues({survey.size.h, 0, 0, 1}, survey.y));
    for (const auto& pair : pairs) add_grid(*pair.item.first, *pair.item.second);
    // In a texture, cells that part the art cleanly from its corner need no margin to explain the blank beyond them.
    std::vector<Size> cornered;
    for (const Candidate& candidate : candidates)
        if (candidate.clues[Clue::padded_end] == 2 && candidate.clues[Clue::severed] == 0)
            cornered.push_back(candidate.slicing.grid.cell);
    std::erase_if(candidates, [&](const Candidate& candidate) {
        const Grid& grid = candidate.slicing.grid;
        return grid.margin != Size{} && grid.spacing == Size{} &&
               std::count(cornered.begin(), cornered.end(), grid.cell) > 0;
    });
    if (!survey.sprites.empty())
        candidates.push_back(
            {{Slicing::Kind::islands, {}, survey.background.key, survey.background.tolerance}, island_clues(survey)});
    return candidates;
}

Guess best_guess(const Survey& survey, const Weights& weights) {
    // An image of a few pixels is too small to show a shape, and may still be a sheet.
    const bool shapeless = !survey.x.likeness.has_shape && !survey.y.likeness.has_shape && area(survey.size) > 100;
    if (shapeless || survey.pieces.empty())
        return {slicing_of({survey.size.w, 0, 0, 1}, {survey.size.h, 0, 0, 1}, survey)};
    std::vector<Scored<Slicing>> ranked;
    for (const Candidate& candidate : candidates_of(survey, weights.shortlist))
        ranked.push_back({candidate.slicing, candidate.clues.score(weights.choice)});
    keep_best(ranked, ranked.size());
    double odds = 0;
    for (const auto& entry : ranked) odds += std::exp(entry.score - ranked.front().score);
    Guess guess{ranked.front().item, 1 / odds, {}, ranked.front().score};
    // Among sprites that reach into each other's bounds, whose loose pieces are whose is a guess.
    if (guess.slicing.kind == Slicing::Kind::islands && survey.overlaps > 0 &&
        survey.every_piece.size() > survey.sprites.size())
        guess.confidence = std::min(guess.confidence, 0.8);
    for (std::size_t i = 1; i < ranked.size() && i <= most_alternatives; ++i)
        guess.alternatives.push_back(ranked[i].item);
    return guess;
}

}  // namespace flipsheet::core::guess
