#include "core/slice/guess/spans.hpp"

#include <array>

namespace flipsheet::core::guess {
namespace {

constexpr std::array usual_gaps{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 32};
constexpr std::array usual_cells{8, 16, 24, 32, 48, 64, 96, 128, 256};
constexpr int longest_padded_cell = 160;
constexpr int longest_gutter_pitch = 1024;

class Collector {
public:
    explicit Collector(const Profile& profile) : profile_(profile) {}

    /// Grids that fill the sheet, ending in a margin, a spacing or nothing.
    void add_exact(int margin, int spacing) {
        for (const int tail : {margin, 0, spacing}) {
            const int room = profile_.length - margin - tail + spacing;
            for (int factor = 1; factor * factor <= room; ++factor) {
                if (room % factor != 0) continue;
                add(factor - spacing, margin, spacing);
                add(room / factor - spacing, margin, spacing);
            }
        }
    }

    /// Grids of this pitch that need not fill the sheet.
    void add_pitch(int pitch) {
        for (const int spacing : usual_gaps)
            for (const int margin : {0, spacing, spacing / 2}) add(pitch - spacing, margin, spacing);
        add_tight(pitch);
    }

    void add(int cell, int margin, int spacing) {
        if (cell < 2 || spacing > cell) return;
        if (const Span span = span_within(profile_.length, cell, margin, spacing); is_possible(span, profile_))
            spans_.push_back(span);
    }

    std::vector<Span> spans() {
        spans_.push_back({profile_.length, 0, 0, 1});
        std::sort(spans_.begin(), spans_.end());
        spans_.erase(std::unique(spans_.begin(), spans_.end()), spans_.end());
        return spans_;
    }

private:
    /// The cell that just holds the art of every period, and the same with the gap shared out round it.
    void add_tight(int pitch) {
        int first = pitch;
        int last = 0;
        int gap = 0;
        for (int phase = 0, run = 0; phase < 2 * pitch; ++phase) {
            bool blank = true;
            for (int line = phase % pitch; blank && line < profile_.length; line += pitch)
                blank = profile_.ink[line] == 0;
            run = blank ? run + 1 : 0;
            if (run > gap) std::tie(gap, last) = std::pair{run, phase};
        }
        if (gap == 0 || gap >= pitch) return;
        first = (last + 1) % pitch;
        add(pitch - gap, first, gap);
        add(pitch, std::max(first - gap / 2, 0), 0);
        add_exact(first, gap);
    }

    const Profile& profile_;
    std::vector<Span> spans_;
};

/// The places of the highest local peaks.
std::vector<int> peaks_of(const std::vector<double>& values, std::size_t most) {
    std::vector<std::pair<double, int>> peaks;
    for (std::size_t i = 4; i < values.size(); ++i)
        if (values[i] > 0 && values[i] >= values[i - 1] && (i + 1 == values.size() || values[i] > values[i + 1]))
            peaks.emplace_back(-values[i], static_cast<int>(i));
    std::sort(peaks.begin(), peaks.end());
    peaks.resize(std::min(peaks.size(), most));
    std::vector<int> places;
    places.reserve(peaks.size());
    for (const auto& [height, place] : peaks) places.push_back(place);
    return places;
}

/// By pitch: how many cuts it can make through the art without severing any, less those that do.
std::vector<double> clean_cuts(const Profile& profile) {
    std::vector<double> scores(static_cast<std::size_t>(std::min(profile.length / 2, longest_gutter_pitch)) + 1);
    for (int pitch = 4; pitch < std::ssize(scores); ++pitch) {
        double& best = scores[static_cast<std::size_t>(pitch)];
        for (int margin = 0; margin <= std::min(profile.art_begin, usual_gaps.back()); ++margin) {
            int score = 0;
            for (int cut = margin + pitch; cut < profile.art_end; cut += pitch)
                score += profile.link[cut] == 0 ? 1 : -4;
            best = std::max<double>(best, score);
        }
    }
    return scores;
}

/// The cell and the spacing that the first guide lines mark out.
void add_ruled(const Profile& profile, Collector& collector) {
    const auto next = [&](int line, bool guide) {
        while (line < profile.length && (profile.guide[line] > 0) != guide) ++line;
        return line;
    };
    const int first_guide = next(0, true);
    if (first_guide == profile.length) return;
    const int margin = first_guide < profile.art_begin ? next(first_guide, false) : 0;
    const int end = next(margin, true);
    const int shared = next(end, false);
    collector.add(end - margin, margin, shared - end);
    collector.add(end - margin, margin, next(next(shared, true), false) - end);
}

}  // namespace

Span span_within(int length, int cell, int margin, int spacing) {
    const int count = grid_shape({{cell, 1}, {margin, 0}, {spacing, 0}}, {length, 1}).w;
    if (count == 1 && margin + 2 * cell > length) spacing = 0;
    return {cell, margin, spacing, count};
}

bool is_extruded(const Span& span, const Profile& profile) {
    if (span.margin == 0 || span.end() + span.margin != profile.length) return false;
    if (span.count > 1 && span.spacing != 2 * span.margin) return false;
    for (int i = 0; i < span.count; ++i) {
        const int begin = span.start(i);
        const int end = begin + span.cell;
        if (profile.contrast.sum(begin + 1 - span.margin, begin + 1) + profile.contrast.sum(end, end + span.margin) > 0)
            return false;
    }
    return true;
}

double spilt_share(const Span& span, const Profile& profile) {
    double spilt = profile.ink.sum(0, span.margin);
    for (int i = 1; i < span.count && span.spacing > 0; ++i)
        spilt += profile.ink.sum(span.start(i) - span.spacing, span.start(i));
    return spilt == 0 || is_extruded(span, profile) ? 0 : spilt / profile.ink.total();
}

bool is_possible(const Span& span, const Profile& profile) {
    return span.count > (span.spacing > 0 ? 1 : 0) && spilt_share(span, profile) <= 0.002;
}

std::vector<Span> spans_of(const Profile& profile) {
    Collector collector{profile};
    for (const int margin : usual_gaps)
        for (const int spacing : usual_gaps)
            if (margin == 0 || spacing == 0 || margin == spacing || 2 * margin == spacing ||
                std::max(margin, spacing) <= 8)
                collector.add_exact(margin, spacing);
    for (const int cell : usual_cells) collector.add(cell, 0, 0);
    for (const int pitch : peaks_of(profile.likeness.by_distance, 8)) collector.add_pitch(pitch);
    for (const int pitch : peaks_of(clean_cuts(profile), 4)) collector.add_pitch(pitch);
    if (profile.texture)
        for (int cell = 6; cell <= std::min(profile.length, longest_padded_cell); ++cell) collector.add(cell, 0, 0);
    add_ruled(profile, collector);
    return collector.spans();
}

}  // namespace flipsheet::core::guess
