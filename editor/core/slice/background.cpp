// Finds the flat colour, if any, that a sheet's art stands on.
#include "core/image/picture.hpp"
#include "core/slice/detect.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace flipsheet::core {
namespace {

constexpr int most_tolerance = 48;
/// How far a background may stray from its colour while it is still being looked for.
constexpr int slack = 6;

using Line = std::vector<Pixel>;

bool is_colour(Pixel pixel, Pixel colour) { return pixel >= opaque && near_colour(pixel, colour, slack); }

double share_of(const Line& line, Pixel colour) {
    const auto count = std::count_if(line.begin(), line.end(), [=](Pixel pixel) { return is_colour(pixel, colour); });
    return static_cast<double>(count) / static_cast<double>(line.size());
}

/// Up to 256 places from `begin` on, with both ends, at uneven steps so that they fall in step with no grid.
std::vector<int> places_along(int begin, int length) {
    constexpr int most = 256;
    std::vector<int> places(static_cast<std::size_t>(std::min(length, most)));
    int i = 0;
    for (int& place : places) {
        place = begin + (length <= most ? i : (i * length + i * i * 97 % most * length / most) / most);
        ++i;
    }
    places.back() = begin + length - 1;
    return places;
}

/// The sheet's pixels where some of its rows and columns cross.
struct Sample {
    Sample(const Image& sheet, Rect within)
        : xs(places_along(within.x, within.w)), ys(places_along(within.y, within.h)) {
        columns.resize(xs.size());
        for (const int y : ys) {
            Line& row = rows.emplace_back();
            for (std::size_t i = 0; i < xs.size(); ++i) {
                row.push_back(sheet.row(y)[xs[i]]);
                columns[i].push_back(row.back());
            }
            all.insert(all.end(), row.begin(), row.end());
        }
        for (const Line* side : {&rows.front(), &rows.back(), &columns.front(), &columns.back()})
            border.insert(border.end(), side->begin(), side->end());
    }

    std::vector<int> xs;
    std::vector<int> ys;
    std::vector<Line> rows;
    std::vector<Line> columns;
    Line all;
    Line border;
};

/// The commonest opaque colour, leaving out those like `except`. An uneven colour counts as one.
std::optional<Pixel> commonest(Line pixels, std::optional<Pixel> except = {}) {
    std::erase_if(pixels, [&](Pixel pixel) { return pixel < opaque || (except && is_colour(pixel, *except)); });
    if (pixels.empty()) return {};
    const auto bin = [](Pixel pixel) { return (pixel >> 4 & 0xF) | (pixel >> 8 & 0xF0) | (pixel >> 12 & 0xF00); };
    std::vector<int> counts(4096);
    for (const Pixel pixel : pixels) ++counts[bin(pixel)];
    const auto fullest = std::max_element(counts.begin(), counts.end()) - counts.begin();
    const auto first_outside =
        std::partition(pixels.begin(), pixels.end(), [&](Pixel pixel) { return bin(pixel) == fullest; });
    std::sort(pixels.begin(), first_outside);
    std::pair best{pixels.begin(), pixels.begin()};
    for (auto run = pixels.begin(); run != first_outside;) {
        const auto end = std::upper_bound(run, first_outside, *run);
        if (end - run > best.second - best.first) best = {run, end};
        run = end;
    }
    return *best.first;
}

bool fills_a_line(const std::vector<Line>& lines, Pixel colour) {
    return std::any_of(lines.begin(), lines.end(), [=](const Line& line) { return share_of(line, colour) > 0.97; });
}

/// A background runs right across the sheet both ways, or along much of its border.
bool surrounds_art(const Sample& sample, Pixel colour) {
    return share_of(sample.border, colour) >= 0.5 ||
           (fills_a_line(sample.rows, colour) && fills_a_line(sample.columns, colour));
}

/// Whether `outer` only draws straight lines round cells in which the art stands on `inner`.
bool frames_cells(const Image& sheet, const Sample& sample, Pixel outer, Pixel inner) {
    const double outer_share = share_of(sample.all, outer);
    const double inner_share = share_of(sample.all, inner);
    if (inner_share < std::max(outer_share, 0.2) || outer_share + inner_share > 0.98) return false;
    int edges = 0;
    int straight = 0;
    for (const int y : sample.ys) {
        const Pixel* row = sheet.row(y);
        const Pixel* below = sheet.row(std::min(y + 1, sheet.height() - 1));
        for (int x = 1; x < sheet.width(); ++x) {
            if (!is_colour(row[x - 1], outer) || is_colour(row[x], outer)) continue;
            ++edges;
            if (is_colour(row[x], inner) && is_colour(below[x - 1], outer) && is_colour(below[x], inner)) ++straight;
        }
    }
    return straight > 0.7 * edges;
}

/// Noise thins out with distance from the key, and art does not: the tolerance is where the thinning ends.
int tolerance_for(const Line& pixels, Pixel key) {
    constexpr int window = 4;
    std::array<int, most_tolerance + window + 1> counts{};
    for (const Pixel pixel : pixels) {
        if (pixel < opaque || !near_colour(pixel, key, most_tolerance + window)) continue;
        std::size_t distance = 0;
        while (!near_colour(pixel, key, static_cast<int>(distance))) ++distance;
        ++counts[distance];
    }
    const auto beyond = [&](int tolerance) {
        return std::accumulate(counts.begin() + tolerance + 1, counts.begin() + tolerance + 1 + window, 0);
    };
    const int art = std::accumulate(counts.begin() + most_tolerance / 2, counts.end() - window - 1, 0) * window /
                    (most_tolerance / 2);
    if (beyond(0) <= 4 * art + counts[0] / 500) return 0;
    int tolerance = 0;
    while (tolerance < most_tolerance && beyond(tolerance) > art + art / 4) ++tolerance;
    return tolerance;
}

/// Among transparent pixels a colour is art, unless it is the one ground of all the other art.
std::optional<Pixel> key_beside_alpha(const Sample& sample) {
    const auto colour = commonest(sample.all);
    if (!colour) return {};
    const double share = share_of(sample.all, *colour);
    const auto drawn = std::count_if(sample.all.begin(), sample.all.end(), [](Pixel pixel) { return pixel != 0; });
    const double drawn_share = static_cast<double>(drawn) / static_cast<double>(sample.all.size());
    const bool is_ground = share > 0.3 && share < 0.98 * drawn_share && drawn_share > 0.7 &&
                           fills_a_line(sample.rows, *colour) && fills_a_line(sample.columns, *colour);
    const bool is_magenta =
        *colour == rgba(255, 0, 255) && share > 0.3 * drawn_share && share < 0.98 * drawn_share && drawn_share > 0.5;
    return is_ground || is_magenta ? colour : std::nullopt;
}

std::optional<Pixel> key_of_opaque(const Image& sheet, const Sample& sample) {
    for (const auto colour : {commonest(sample.border), commonest(sample.all)}) {
        if (!colour || !surrounds_art(sample, *colour)) continue;
        const auto inner = commonest(sample.all, colour);
        if (!inner) return {};  // One flat colour is a picture of that colour.
        return frames_cells(sheet, sample, *colour, *inner) ? inner : colour;
    }
    return {};
}

}  // namespace

Background detect_background(const Image& sheet) {
    const Rect drawn = art_bounds(sheet, sheet.bounds());
    if (drawn.empty()) return {};
    const Sample sample{sheet, drawn};
    const bool has_alpha = drawn != sheet.bounds() || std::any_of(sample.all.begin(), sample.all.end(),
                                                                  [](Pixel pixel) { return pixel < opaque; });
    const auto key = has_alpha ? key_beside_alpha(sample) : key_of_opaque(sheet, sample);
    return {key, key ? tolerance_for(sample.all, *key) : 0};
}

}  // namespace flipsheet::core
