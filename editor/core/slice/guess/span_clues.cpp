#include "core/slice/guess/clues.hpp"

#include <cmath>

namespace flipsheet::core::guess {
namespace {

/// A span of more cells is judged by this many of them.
constexpr int most_cells = 128;

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

int stride_of(const Span& span) { return span.count / most_cells | 1; }

void add_layout(const Span& span, const Profile& profile, Clues& clues) {
    clues.set_if(Clue::single, span.count == 1);
    clues.set(Clue::many, std::log(span.count));
    clues.set(Clue::tiny, std::min(4.0 / span.cell, 2.0));
    const int roundness = (span.cell % 8 == 0 ? 1 : 0) + (span.cell % 16 == 0 ? 1 : 0) +
                          (span.cell >= 8 && std::has_single_bit(static_cast<unsigned>(span.cell)) ? 1 : 0);
    clues.set(Clue::round_size, std::sqrt(roundness / 3.0));
    clues.set_if(Clue::even_size, span.cell % 2 == 0);
    clues.set(Clue::round_gapped, span.margin + span.spacing > 0 ? clues[Clue::round_size] : 0);

    const int tail = profile.length - span.end();
    const bool fills = tail == span.margin || tail == 0 || tail == span.spacing;
    clues.set_if(Clue::loose_end, !fills);
    const bool extruded = is_extruded(span, profile);
    const double beyond = extruded ? 0 : profile.ink.sum(span.end(), profile.length);
    clues.set(Clue::lost_art, std::sqrt(ratio(beyond, profile.ink.total())));
    clues.set_if(Clue::spilt, spilt_share(span, profile) > 0);
    clues.set_if(Clue::extruded, extruded && profile.ink.sum(span.end(), profile.length) + profile.ink[0] > 0);
    clues.set_if(Clue::gapped, span.margin + span.spacing > 0);
    clues.set(Clue::wide_gaps, std::log1p(std::max(span.margin, span.spacing)));
    const bool usual =
        span.margin == 0 || span.margin == span.spacing || 2 * span.margin == span.spacing || span.count == 1;
    clues.set(Clue::odd_gaps, (usual ? 0 : 1) + (fills && tail != span.margin ? 1 : 0));
}

void add_cuts(const Span& span, const Profile& profile, Clues& clues) {
    const double usual_link = ratio(profile.link.total(), profile.inked.total());
    const int reach = std::clamp(span.cell / 8, 1, 4);
    const bool extruded = is_extruded(span, profile);
    const int gap = extruded ? 0 : span.spacing;
    double cuts = 0;
    double severed = 0;
    double dirty = 0;
    double luck = 0;
    double seam = 0;
    for (int i = 1; i <= span.count; i += stride_of(span)) {
        const int cut = span.start(i) - span.spacing + (extruded ? span.margin : 0);
        if (cut <= profile.art_begin || cut >= profile.art_end) continue;
        const double link = profile.link[cut];
        double beside = 0;
        for (int step = 1; step <= reach; ++step) {
            beside = std::max({beside, profile.contrast[cut - step], profile.contrast[cut + gap + step]});
        }
        const double contrast = std::max(profile.contrast[cut], profile.contrast[cut + gap]);
        const double taken = profile.inked.sum(cut - span.pitch() / 2, cut + span.pitch() / 2) / span.pitch();
        ++cuts;
        severed += std::min(ratio(link, usual_link), 1.5);
        dirty += link > 0 ? 1 : 0;
        luck += link <= 0.05 * usual_link ? -std::log(1.05 - taken) + 0.05 : 0;
        seam += link > 0 ? ratio(contrast - beside, contrast + beside) : 0;
    }
    clues.set(Clue::severed, std::sqrt(ratio(severed, cuts)));
    clues.set(Clue::lucky_cuts, std::log1p(luck) * (1 - ratio(dirty, cuts) / 2));
    clues.set(Clue::seam, ratio(seam, cuts + 1));
}

void add_rhythm(const Span& span, const Profile& profile, Clues& clues) {
    double inner = 0;
    for (int distance = 3; distance <= span.pitch() / 2; ++distance)
        inner = std::max(inner, profile.likeness.at(distance));
    clues.set(Clue::inner_beat, inner);
    if (span.count > 1) clues.set(Clue::alike, profile.likeness.at(span.pitch()));
}

/// How cleanly and evenly the art from `begin` to `end` could be cut in two.
double valley_within(const Profile& profile, int begin, int end) {
    const double ink = profile.ink.sum(begin, end);
    const double usual_link = ink / profile.inked.sum(begin, end);
    double best = 0;
    for (int line = begin + 1; line < end; ++line) {
        const double depth = 1 - profile.link[line] / usual_link;
        if (depth * depth <= best || depth < 0) continue;
        const double before = profile.ink.sum(begin, line) / ink;
        best = std::max(best, depth * depth * 4 * before * (1 - before));
    }
    return best;
}

void add_contents(const Span& span, const Profile& profile, Clues& clues) {
    struct Centre {
        double place;  ///< As a share of the cell.
        double ink;
    };
    std::vector<Centre> centres;
    double valley = 0;
    double weight = 0;
    int seen = 0;
    int seen_to_last_art = 0;
    for (int i = 0; i < span.count; i += stride_of(span)) {
        const int begin = span.start(i);
        const int end = begin + span.cell;
        const double ink = profile.ink.sum(begin, end);
        ++seen;
        if (ink <= profile.ink.total() / span.count / 500) continue;
        seen_to_last_art = seen;
        centres.push_back({(profile.moment.sum(begin, end) / ink - begin) / span.cell, ink});
        valley += ink * valley_within(profile, begin, end);
        weight += ink;
    }
    if (centres.empty()) return;
    const auto count = static_cast<double>(centres.size());
    double mean = 0;
    double wander = 0;
    double drift = 0;
    for (const Centre& centre : centres) mean += centre.place * centre.ink / weight;
    for (double before = 0; const Centre& centre : centres) {
        const double share = centre.ink / weight;
        wander += share * std::abs(centre.place - mean);
        drift += share * (centre.place - mean) * (2 * before + share - 1);
        before += share;
    }
    clues.set(Clue::valley, valley / weight);
    clues.set(Clue::wander, 2 * std::sqrt(wander));
    clues.set(Clue::drift, 2 * std::sqrt(std::abs(drift)));
    clues.set(Clue::holes, std::sqrt(1 - count / seen_to_last_art));
    clues.set(Clue::blank_end, 1 - ratio(seen_to_last_art, seen));
    clues.set_if(Clue::mostly_blank, !profile.texture && 3 * seen_to_last_art < 2 * seen);
}

void add_edges(const Span& span, const Profile& profile, Clues& clues) {
    double first_lines = 0;
    double last_lines = 0;
    double inside = 0;
    double beside = 0;
    double seen = 0;
    for (int i = 0; i < span.count; i += stride_of(span), ++seen) {
        const int begin = span.start(i);
        const int end = begin + span.cell;
        first_lines += profile.inked[begin];
        last_lines += profile.inked[end - 1];
        inside += profile.guide.sum(begin, end) > 0 ? 1 : 0;
        beside += (profile.guide[begin - 1] + profile.guide[end]) / 2;
    }
    clues.set_if(Clue::snug, span.margin + span.spacing > 0 && first_lines > 0 && last_lines > 0);
    clues.set(Clue::guides_inside, inside / seen);
    clues.set(Clue::guides_beside, beside / seen);
}

/// Cells in the corner of a texture are expected to leave some of it blank.
void add_padding(const Span& span, const Profile& profile, Clues& clues) {
    if (!profile.texture || span.margin + span.spacing > 0 || span.end() < profile.art_end) return;
    clues.set(Clue::padded_end, clues[Clue::loose_end]);
    clues.set(Clue::padded_blank, clues[Clue::blank_end]);
    clues.set(Clue::loose_end, 0);
    clues.set(Clue::blank_end, 0);
    int before = span.cell;
    int after = span.cell;
    double filled = 0;
    double flush = 0;
    for (int i = 0; i < span.count; i += stride_of(span)) {
        const int begin = span.start(i);
        const int end = begin + span.cell;
        if (profile.inked.sum(begin, end) == 0) continue;
        ++filled;
        flush += profile.inked[end - 1];
        while (profile.inked.sum(begin, begin + before) > 0) --before;
        while (profile.inked.sum(end - after, end) > 0) --after;
    }
    // Art in the middle of roomy cells says nothing about where they end.
    if (8 * before <= span.cell)
        clues.set(Clue::padded_slack, std::sqrt(ratio(std::max(after - before, 0), span.cell)));
    if (clues[Clue::padded_end] == 0) return;
    clues.set(Clue::padded_flush, ratio(flush, filled));
    clues.set_if(Clue::padded_tight, before + after == 0);
}

}  // namespace

SpanClues span_clues(const Span& span, const Profile& profile) {
    Clues clues;
    for (const auto add : {add_layout, add_cuts, add_rhythm, add_contents, add_edges, add_padding})
        add(span, profile, clues);
    return {span, clues};
}

}  // namespace flipsheet::core::guess
