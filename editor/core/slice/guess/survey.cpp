#include "core/slice/guess/survey.hpp"

#include "core/slice/guess/guides.hpp"
#include "core/slice/own_pixels.hpp"
#include "core/slice/sprites.hpp"

#include "runtime/base/limits.hpp"

#include <numeric>

namespace flipsheet::core::guess {
namespace {

constexpr std::size_t most_pieces = 2000;

using Bytes = std::vector<std::uint8_t>;
using Sums = std::vector<std::uint32_t>;

/// A row's opacity and brightness, both 0 for the background.
struct Row {
    explicit Row(std::size_t width) : alpha(width), light(width) {}

    void read(const Pixel* pixels, const Background& background) {
        const std::size_t width = alpha.size();
        const Pixel key = background.key.value_or(0);
        const int tolerance = background.key ? background.tolerance : -1;
        std::uint8_t* const alphas = alpha.data();
        std::uint8_t* const lights = light.data();
        // `near_colour` is spelt out here so that the loop runs on many pixels at once.
        for (std::size_t x = 0; x < width; ++x) {
            const Pixel pixel = pixels[x];
            const auto from_key = [=](int index) { return std::abs(channel(pixel, index) - channel(key, index)); };
            const int distance = std::max(std::max(from_key(0), from_key(1)), from_key(2));
            const int opacity = distance > tolerance ? channel(pixel, 3) : 0;
            const int brightness = 3 * channel(pixel, 0) + 4 * channel(pixel, 1) + channel(pixel, 2);
            alphas[x] = static_cast<std::uint8_t>(opacity);
            lights[x] = static_cast<std::uint8_t>(brightness * opacity >> 11);
        }
    }

    Bytes alpha;
    Bytes light;
};

/// A `Profile` in the making.
struct Tally {
    explicit Tally(std::size_t length) : link(length), contrast(length), digests(length) {}

    Sums link;
    Sums contrast;
    std::vector<Digest> digests;
};

std::uint32_t change(std::uint8_t a, std::uint8_t b) { return static_cast<std::uint32_t>(std::abs(a - b)); }

void tally_columns(const Row& row, const Row& above, Tally& tally) {
    const std::size_t width = row.alpha.size();
    for (std::size_t x = 1; x < width; ++x)
        tally.link[x] += std::min(row.alpha[x], std::max(row.alpha[x - 1], above.alpha[x - 1]));
    for (std::size_t x = 1; x < width; ++x)
        tally.contrast[x] += change(row.alpha[x], row.alpha[x - 1]) + change(row.light[x], row.light[x - 1]);
}

void tally_row(const Row& row, const Row& above, std::size_t y, Tally& tally) {
    const std::size_t width = row.alpha.size();
    std::uint32_t link = std::min(row.alpha[0], above.alpha[0]);
    std::uint32_t contrast = 0;
    for (std::size_t x = 1; x < width; ++x)
        link += std::min(row.alpha[x], std::max(above.alpha[x], above.alpha[x - 1]));
    for (std::size_t x = 0; x < width; ++x)
        contrast += change(row.alpha[x], above.alpha[x]) + change(row.light[x], above.light[x]);
    tally.link[y] = link;
    tally.contrast[y] = y > 0 ? contrast : 0;
    for (std::size_t band = 0; band < bands; ++band) {
        const std::size_t begin = band * width / bands;
        const std::size_t end = (band + 1) * width / bands;
        tally.digests[y][band] = std::accumulate(row.alpha.data() + begin, row.alpha.data() + end, 0U);
        tally.digests[y][bands + band] = std::accumulate(row.light.data() + begin, row.light.data() + end, 0U);
    }
}

Profile profile_of(const Tally& tally, const std::vector<int>& guides) {
    const std::size_t length = tally.link.size();
    std::vector<double> ink(length);
    std::vector<double> inked(length);
    std::vector<double> moment(length);
    std::vector<double> guide(length);
    Profile profile{static_cast<int>(length)};
    for (std::size_t i = 0; i < length; ++i) {
        ink[i] = std::accumulate(tally.digests[i].begin(), tally.digests[i].begin() + bands, 0.0);
        if (ink[i] == 0) continue;
        inked[i] = 1;
        moment[i] = ink[i] * (static_cast<double>(i) + 0.5);
        if (profile.art_end == 0) profile.art_begin = static_cast<int>(i);
        profile.art_end = static_cast<int>(i) + 1;
    }
    for (const int line : guides) guide[static_cast<std::size_t>(line)] = 1;
    profile.ink = Series{ink};
    profile.inked = Series{inked};
    profile.moment = Series{moment};
    profile.link = Series{{tally.link.begin(), tally.link.end()}};
    profile.contrast = Series{{tally.contrast.begin(), tally.contrast.end()}};
    profile.guide = Series{guide};
    profile.likeness = likeness_of(tally.digests);
    return profile;
}

Survey survey_without(const Guides& guides, const Image& sheet, const Background& background) {
    const auto width = static_cast<std::size_t>(sheet.width());
    const auto height = static_cast<std::size_t>(sheet.height());
    Tally columns{width};
    Tally rows{height};
    Row row{width};
    Row above{width};
    PieceFinder finder;
    for (std::size_t band = 0; band < bands; ++band) {
        Sums alpha(width);
        Sums light(width);
        for (std::size_t y = band * height / bands; y < (band + 1) * height / bands; ++y) {
            row.read(sheet.row(static_cast<int>(y)), background);
            if (std::binary_search(guides.rows.begin(), guides.rows.end(), static_cast<int>(y))) row = Row{width};
            for (const int x : guides.columns)
                row.alpha[static_cast<std::size_t>(x)] = row.light[static_cast<std::size_t>(x)] = 0;
            finder.add_row(row.alpha);
            tally_columns(row, above, columns);
            tally_row(row, above, y, rows);
            std::transform(alpha.begin(), alpha.end(), row.alpha.begin(), alpha.begin(), std::plus{});
            std::transform(light.begin(), light.end(), row.light.begin(), light.begin(), std::plus{});
            std::swap(row, above);
        }
        for (std::size_t x = 0; x < width; ++x) {
            columns.digests[x][band] = alpha[x];
            columns.digests[x][bands + band] = light[x];
        }
    }
    return {sheet.size(), background, profile_of(columns, guides.columns), profile_of(rows, guides.rows),
            finder.pieces()};
}

}  // namespace

Series::Series(const std::vector<double>& values) : sums_(values.size() + 1) {
    std::partial_sum(values.begin(), values.end(), sums_.begin() + 1);
}

Survey survey_of(const Image& sheet, const Background& background) {
    Survey survey = survey_without({}, sheet, background);
    std::vector<Piece> sprites;
    if (survey.pieces.size() <= limits::frames) sprites = sprites_of(survey.pieces, sheet.size());
    std::vector<Piece> every_piece;
    if (survey.pieces.size() <= most_listed_pieces) every_piece = survey.pieces;
    if (const Guides guides = find_guides(sheet, survey); !guides.empty())
        survey = survey_without(guides, sheet, background);
    survey.every_piece = std::move(every_piece);
    survey.x.texture = survey.y.texture = std::has_single_bit(static_cast<std::uint64_t>(area(sheet.size())));
    if (sprites.size() > 1) survey.sprites = std::move(sprites);
    if (!survey.every_piece.empty()) {
        std::vector<Rect> bounds;
        bounds.reserve(survey.sprites.size());
        for (const Piece& sprite : survey.sprites) bounds.push_back(sprite.bounds);
        survey.overlaps = overlapping_pairs(bounds).size();
    }
    std::stable_sort(survey.pieces.begin(), survey.pieces.end(),
                     [](const Piece& a, const Piece& b) { return a.mass > b.mass; });
    survey.pieces.resize(std::min(survey.pieces.size(), most_pieces));
    return survey;
}

}  // namespace flipsheet::core::guess
