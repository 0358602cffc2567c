// Writing is told from art by its form alone: a line of small, close, unlike shapes of thin strokes in one colour.
#include "core/slice/guess/layouts.hpp"

#include <cmath>
#include <set>

namespace flipsheet::core::guess {
namespace {

constexpr int least_letter = 5;
constexpr int most_letter = 40;

/// The most strokes that one row of `rect` crosses.
int strokes_across(const Image& sheet, Rect rect, const Background& ground) {
    int most = 0;
    for (int y = rect.y; y < rect.bottom(); ++y) {
        int strokes = 0;
        for (int x = rect.x; x < rect.right(); ++x)
            if (!is_ground(sheet.row(y)[x], ground) && (x == rect.x || is_ground(sheet.row(y)[x - 1], ground)))
                ++strokes;
        most = std::max(most, strokes);
    }
    return most;
}

/// Whether all that is drawn is one colour, or that colour blended with the background.
bool is_one_ink(const Image& sheet, Rect rect, const Background& ground) {
    using Tint = std::array<double, 3>;
    const auto length = [](const Tint& tint) { return std::hypot(tint[0], tint[1], tint[2]); };
    std::vector<Tint> tints;
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int x = rect.x; x < rect.right(); ++x) {
            const Pixel pixel = sheet.row(y)[x];
            const auto part = [&](int i) { return 1.0 * channel(pixel, i) - channel(ground.key.value_or(0), i); };
            if (!is_ground(pixel, ground)) tints.push_back({part(0), part(1), part(2)});
        }
    }
    if (tints.empty()) return false;
    const Tint ink = *std::max_element(tints.begin(), tints.end(),
                                       [&](const Tint& a, const Tint& b) { return length(a) < length(b); });
    const auto others = std::count_if(tints.begin(), tints.end(), [&](const Tint& tint) {
        const double part = ground.key ? length(tint) / length(ink) : 1;
        return length({tint[0] - part * ink[0], tint[1] - part * ink[1], tint[2] - part * ink[2]}) > 24;
    });
    return 20 * others <= std::ssize(tints);
}

std::optional<Rect> banner_at(const Image& sheet, const Background& ground, bool top) {
    const int width = sheet.width();
    const auto row = [&](int i) { return sheet.row(top ? i : sheet.height() - 1 - i); };
    const Pixel colour = row(0)[width / 2];
    const auto count = [&](int i) { return std::count(row(i), row(i) + width, colour); };
    if (is_ground(colour, ground) || count(0) < width) return {};
    int height = 0;
    for (int i = 0; i < sheet.height() / 2 && 8 * count(i) >= width && row(i)[0] == colour; ++i)
        if (count(i) == width) height = i + 1;
    if (height < least_letter + 2) return {};
    const Rect bar{0, top ? 0 : sheet.height() - height, width, height};
    const auto beyond = std::count_if(row(height), row(height) + width, [&](Pixel p) { return is_ground(p, ground); });
    if (2 * beyond < width || strokes_across(sheet, bar, {colour, 64}) < 8) return {};
    // The ground that a strip's frames stand on repeats with them, and writing does not.
    for (int pitch = 2; pitch <= width / 2; ++pitch) {
        bool repeats = true;
        for (int i = 0; i < height && repeats; ++i) repeats = std::equal(row(i) + pitch, row(i) + width, row(i));
        if (repeats) return {};
    }
    return bar;
}

struct Phrase {
    Rect bounds;
    int mass = 0;
    std::vector<Piece> letters;
};

std::vector<Phrase> phrases_of(std::vector<Piece> small) {
    std::stable_sort(small.begin(), small.end(),
                     [](const Piece& a, const Piece& b) { return a.bounds.x < b.bounds.x; });
    std::vector<Phrase> phrases;
    for (const Piece& piece : small) {
        const Rect rect = piece.bounds;
        auto phrase = std::find_if(phrases.begin(), phrases.end(), [&](const Phrase& other) {
            const Rect line = other.bounds;
            const int height = std::max(line.h, rect.h);
            const int slack = std::min(line.h, rect.h) <= 3 ? 3 : 0;  // Dots and accents.
            return rect.x - line.right() <= height && rect.y < line.bottom() + slack && line.y < rect.bottom() + slack;
        });
        if (phrase == phrases.end()) phrase = phrases.emplace(phrases.end());
        phrase->bounds = united(phrase->bounds, rect);
        phrase->mass += piece.mass;
        phrase->letters.push_back(piece);
    }
    return phrases;
}

/// The mean length of a row's runs of art.
double stroke_width(const Image& sheet, const Phrase& phrase, const Background& ground) {
    const Rect line = phrase.bounds;
    int strokes = 0;
    for (int y = line.y; y < line.bottom(); ++y) strokes += strokes_across(sheet, {line.x, y, line.w, 1}, ground);
    return 1.0 * phrase.mass / strokes;
}

bool is_writing(const Image& sheet, const Phrase& phrase, const Background& ground) {
    const Rect line = phrase.bounds;
    const double density = phrase.mass / static_cast<double>(area(line));
    if (line.h < least_letter || line.h > most_letter || line.w < 2 * line.h || density < 0.15 || density > 0.8)
        return false;
    int covered = 0;
    std::set<int> masses;
    std::set<int> widths;
    for (const Piece& letter : phrase.letters) {
        if (2 * letter.bounds.h < line.h) continue;
        covered += letter.bounds.w;
        masses.insert(letter.mass);
        widths.insert(letter.bounds.w);
    }
    // Shapes that are all about as wide as each other, and wider than letters, are the silhouettes of frames.
    if (masses.size() > 1 && *widths.begin() > line.h && *widths.rbegin() - *widths.begin() <= 2) return false;
    const int strokes = strokes_across(sheet, line, ground);
    return 5 * covered >= 3 * line.w && (masses.size() > 1 || phrase.letters.size() == 1) && strokes >= 4 &&
           strokes * line.h >= line.w && stroke_width(sheet, phrase, ground) <= 0.55 * line.h &&
           is_one_ink(sheet, line, ground);
}

}  // namespace

std::vector<Rect> Captions::all() const {
    std::vector<Rect> rects = banners;
    rects.insert(rects.end(), lines.begin(), lines.end());
    return rects;
}

Captions find_captions(const Image& sheet, const Survey& survey) {
    Captions captions;
    for (const bool top : {true, false})
        if (const auto banner = banner_at(sheet, survey.background, top)) captions.banners.push_back(*banner);
    std::vector<Piece> pieces = survey.every_piece;
    for (const Rect banner : captions.banners)
        std::erase_if(pieces, [&](const Piece& piece) { return piece.bounds.overlaps(banner); });
    if (pieces.empty()) return {};
    std::stable_sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) { return a.mass > b.mass; });
    std::int64_t total = 0;
    for (const Piece& piece : pieces) total += piece.mass;
    auto typical = pieces.begin();
    for (std::int64_t heavier = typical->mass; 3 * heavier < total;) heavier += (++typical)->mass;
    const int tallest = std::min(most_letter, typical->bounds.h * 3 / 4);
    const auto bodies = std::stable_partition(pieces.begin(), pieces.end(),
                                              [&](const Piece& piece) { return piece.bounds.h <= tallest; });
    for (const Phrase& phrase : phrases_of({pieces.begin(), bodies})) {
        const Rect line = phrase.bounds;
        // A caption has rows to itself, or begins its row. Anything later in a row is a frame.
        const Rect before{0, line.y, line.right(), line.h};
        if (line.h <= tallest && 3 * std::int64_t{phrase.mass} < total &&
            std::none_of(bodies, pieces.end(), [&](const Piece& body) { return body.bounds.overlaps(before); }) &&
            is_writing(sheet, phrase, survey.background))
            captions.lines.push_back(line);
    }
    // Short words, dots and signs go with the writing beside them.
    for (Rect& line : captions.lines) {
        const Rect found = line;
        const Rect around{found.x - 2 * found.h, found.y - 3, found.w + 4 * found.h, found.h + 6};
        for (auto piece = pieces.begin(); piece != bodies; ++piece)
            if (intersection(piece->bounds, around) == piece->bounds && 8 * piece->mass < typical->mass)
                line = united(line, piece->bounds);
    }
    return captions;
}

}  // namespace flipsheet::core::guess
