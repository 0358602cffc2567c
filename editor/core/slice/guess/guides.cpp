#include "core/slice/guess/guides.hpp"

#include <map>

namespace flipsheet::core::guess {
namespace {

struct FlatLine {
    int place = 0;
    Pixel colour = 0;
    bool unbroken = false;
};

/// The lines of `along` that are of one colour for most of the art's extent. `pixel_at` takes a line and a place in it.
template <class PixelAt>
std::vector<FlatLine> flat_lines(const Profile& along, const Profile& across, const Background& background,
                                 const PixelAt& pixel_at) {
    const int extent = across.art_end - across.art_begin;
    const int step = extent / 128 | 1;
    std::vector<FlatLine> lines;
    std::vector<Pixel> drawn;
    for (int line = along.art_begin; line < along.art_end && extent >= 8; ++line) {
        if (along.ink[line] < 32.0 * extent) continue;
        drawn.clear();
        std::size_t seen = 0;
        for (int place = across.art_begin; place < across.art_end; place += step, ++seen)
            if (const Pixel pixel = pixel_at(line, place);
                pixel != 0 && !(background.key && near_colour(pixel, *background.key, background.tolerance)))
                drawn.push_back(pixel);
        if (3 * drawn.size() < 2 * seen) continue;
        const Pixel colour = drawn[drawn.size() / 2];
        const auto others = std::count_if(
            drawn.begin(), drawn.end(), [&](Pixel pixel) { return !near_colour(pixel, colour, background.tolerance); });
        if (20 * static_cast<std::size_t>(others) <= drawn.size())
            lines.push_back({line, colour, drawn.size() == seen && extent == across.length});
    }
    return lines;
}

/// Whether most lines of art are something else. A thick rim round the art does not count.
bool are_thin(const std::vector<int>& lines, const Profile& profile) {
    int begin = profile.art_begin;
    int end = profile.art_end;
    auto first = lines.begin();
    auto last = lines.end();
    for (; first != last && *first == begin; ++first) ++begin;
    for (; first != last && *std::prev(last) == end - 1; --last) --end;
    return 3.0 * static_cast<double>(last - first) < profile.inked.sum(begin, end);
}

}  // namespace

Guides find_guides(const Image& sheet, const Survey& survey) {
    const auto columns =
        flat_lines(survey.x, survey.y, survey.background, [&](int x, int y) { return sheet.row(y)[x]; });
    const auto rows = flat_lines(survey.y, survey.x, survey.background, [&](int y, int x) { return sheet.row(y)[x]; });
    std::map<Pixel, int> votes;
    for (const auto* lines : {&columns, &rows})
        for (const FlatLine& line : *lines) ++votes[line.colour];
    if (votes.empty()) return {};
    const Pixel colour = std::max_element(votes.begin(), votes.end(), [](const auto& a, const auto& b) {
                             return a.second < b.second;
                         })->first;

    bool unbroken = true;
    const auto of_colour = [&](const std::vector<FlatLine>& lines) {
        std::vector<int> places;
        for (const FlatLine& line : lines) {
            if (!near_colour(line.colour, colour, survey.background.tolerance)) continue;
            places.push_back(line.place);
            unbroken = unbroken && line.unbroken;
        }
        return places;
    };
    Guides guides{of_colour(columns), of_colour(rows)};
    const bool ruled = unbroken || (guides.columns.size() > 1 && guides.rows.size() > 1);
    if (!ruled || !are_thin(guides.columns, survey.x) || !are_thin(guides.rows, survey.y)) return {};
    return guides;
}

}  // namespace flipsheet::core::guess
