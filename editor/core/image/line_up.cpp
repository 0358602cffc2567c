// Each picture is slid over the one before it, to where the two agree best. A pixel agrees a little by lying on art,
// more by lying on its own colour, and most where it is a detail, since a flat area matches itself anywhere. Where
// two poses have little in common, their centres of mass and the places that they were given decide.
#include "core/image/line_up.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flipsheet::core {
namespace {

// Fitted by logistic regression, on the half of the games that bench-steady calls tuning.
// What it is worth when the whole of the smaller picture, or that part of it, lies on art or on its own colour:
constexpr double worth_on_art = 5.7;
constexpr double worth_on_colour = 7.2;
constexpr double worth_details_on_colour = 7.7;
constexpr double worth_feet_on_art = 2.7;
constexpr double worth_feet_on_colour = 1.5;
constexpr double worth_flush_side = 0.8;
// The cost of leaving the given place at all, and of distances for each width of the narrower picture:
constexpr double cost_moved_across = 1;
constexpr double cost_moved_down = 0.1;
constexpr double cost_from_given = 4.7;
constexpr double cost_between_masses = 14.3;

/// The summed difference of channels at which two colours have nothing in common.
constexpr int colour_reach = 48;
// These bound the work for a large picture.
constexpr double most_samples = 400;
constexpr Size most_tries_a_side{24, 6};

struct ArtSample {
    int x;
    int y;
    Pixel colour;
    double on_art;
    double on_colour;
};

Pixel art_pixel(const Picture& picture, int x, int y) {
    if (x < 0 || y < 0 || x >= picture.place.w || y >= picture.place.h) return 0;
    return picture.image->row(picture.place.y + y)[picture.place.x + x];
}

int colour_gap(Pixel a, Pixel b) {
    int gap = 0;
    for (int index = 0; index < 4; ++index) gap += std::abs(channel(a, index) - channel(b, index));
    return gap;
}

std::vector<ArtSample> samples_of(const Picture& picture) {
    // Odd, so that art which was enlarged by two is met at every phase.
    const int stride = static_cast<int>(std::sqrt(static_cast<double>(area(picture.art)) / most_samples)) | 1;
    std::vector<ArtSample> samples;
    for (int y = 0; y < picture.art.h; y += stride)
        for (int x = y / stride % stride; x < picture.art.w; x += stride)
            if (const Pixel colour = art_pixel(picture, x, y); colour != 0) samples.push_back({x, y, colour, 0, 0});
    const auto share_out = [&](double on_art, double on_colour, const auto& belongs) {
        const auto count = static_cast<double>(std::count_if(samples.begin(), samples.end(), belongs));
        for (ArtSample& sample : samples) {
            if (!belongs(sample)) continue;
            sample.on_art += on_art / count;
            sample.on_colour += on_colour / count;
        }
    };
    share_out(worth_on_art, worth_on_colour, [](const ArtSample& /*sample*/) { return true; });
    share_out(worth_feet_on_art, worth_feet_on_colour,
              [&](const ArtSample& at) { return at.y * 4 >= picture.art.h * 3; });
    share_out(0, worth_details_on_colour, [&](const ArtSample& at) {
        return colour_gap(at.colour, art_pixel(picture, at.x - 1, at.y)) > colour_reach ||
               colour_gap(at.colour, art_pixel(picture, at.x + 1, at.y)) > colour_reach;
    });
    return samples;
}

/// With the samples moved by (x, y) on `other`.
double agreement(const std::vector<ArtSample>& samples, const Picture& other, int x, int y) {
    double sum = 0;
    for (const ArtSample& sample : samples)
        if (const Pixel under = art_pixel(other, sample.x + x, sample.y + y); under != 0)
            sum += sample.on_art +
                   sample.on_colour * std::max(colour_reach - colour_gap(sample.colour, under), 0) / colour_reach;
    return sum;
}

double mass_across(const Picture& picture) {
    double sum = 0;
    double count = 0;
    for (int y = 0; y < picture.art.h; ++y) {
        for (int x = 0; x < picture.art.w; ++x) {
            if (art_pixel(picture, x, y) == 0) continue;
            sum += x;
            ++count;
        }
    }
    return sum / count;
}

/// How many pixels are alike in the lowest rows of either picture, less how many are art in only one. A body that bobs
/// over planted feet must not be held still by lifting them.
int soles_met(const Picture& a, const Picture& b, ArtPlace at) {
    const int depth = std::min(a.art.h, b.art.h) / 8 + 1;
    int met = 0;
    for (int y = std::min(a.art.h, at.y + b.art.h) - depth; y < std::max(a.art.h, at.y + b.art.h); ++y) {
        for (int x = std::min(at.x, 0); x < std::max(a.art.w, at.x + b.art.w); ++x) {
            const Pixel ours = art_pixel(a, x, y);
            const Pixel theirs = art_pixel(b, x - at.x, y - at.y);
            if (ours != 0 && theirs != 0) met += colour_gap(ours, theirs) < colour_reach ? 1 : 0;
            if ((ours == 0) != (theirs == 0)) --met;
        }
    }
    return met;
}

/// Where the art of `b` lies from that of `a`.
ArtPlace best_shift(const Picture& a, const Picture& b, ArtPlace given) {
    const bool b_smaller = area(b.art) <= area(a.art);
    const std::vector<ArtSample> samples = samples_of(b_smaller ? b : a);
    const Size least{std::min(a.art.w, b.art.w), std::min(a.art.h, b.art.h)};
    const Size spare{a.art.w - b.art.w, a.art.h - b.art.h};
    const double masses_meet = mass_across(a) - mass_across(b);
    const auto score = [&](ArtPlace at) {
        return (b_smaller ? agreement(samples, a, at.x, at.y) : agreement(samples, b, -at.x, -at.y)) +
               (at.x == 0 || at.x == spare.w ? worth_flush_side : 0) - (at.x != given.x ? cost_moved_across : 0) -
               (at.y != given.y ? cost_moved_down : 0) -
               cost_from_given * std::min(std::abs(at.x - given.x) / static_cast<double>(least.w), 0.25) -
               cost_between_masses * std::abs(at.x - masses_meet) / least.w;
    };
    ArtPlace best = given;
    double best_score = score(given);
    const auto search = [&](ArtPlace middle, Size reach, Size step) {
        for (int y = -reach.h / step.h; y <= reach.h / step.h; ++y) {
            for (int x = -reach.w / step.w; x <= reach.w / step.w; ++x) {
                const ArtPlace at{middle.x + x * step.w, middle.y + y * step.h};
                if (const double found = score(at); found > best_score) {
                    best = at;
                    best_score = found;
                }
            }
        }
    };
    // Corners that meet are likeliest, and a coarse search may step over them.
    for (const int x : {0, spare.w})
        for (const int y : {0, spare.h}) search({x, y}, {}, {1, 1});
    // Then every place in which one holds the other, and some way beyond.
    const Size reach{std::abs(spare.w) / 2 + least.w / 3 + 1, std::abs(spare.h) / 2 + least.h / 8 + 1};
    Size step{reach.w / most_tries_a_side.w + 1, reach.h / most_tries_a_side.h + 1};
    search({spare.w / 2, spare.h / 2}, reach, step);
    while (step != Size{1, 1}) {
        const Size finer{(step.w + 1) / 2, (step.h + 1) / 2};
        search(best, step, finer);
        step = finer;
    }
    const bool near = std::abs(best.y - given.y) <= std::max(a.art.h, b.art.h);
    if (near && soles_met(a, b, {best.x, given.y}) >= soles_met(a, b, best)) best.y = given.y;
    return best;
}

}  // namespace

std::vector<ArtPlace> line_up(const std::vector<Picture>& pictures, const std::vector<ArtPlace>& places) {
    std::vector<ArtPlace> found = places;
    std::unordered_map<std::uint64_t, std::size_t> first_with;
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        // A pose that comes again is where it was, however the steps between have drifted.
        const std::size_t twin = first_with.emplace(pictures[i].hash, i).first->second;
        if (twin != i && same_art(pictures[twin], pictures[i])) {
            found[i] = found[twin];
        } else if (i > 0) {
            const ArtPlace shift = best_shift(pictures[i - 1], pictures[i],
                                              {places[i].x - places[i - 1].x, places[i].y - places[i - 1].y});
            found[i] = {found[i - 1].x + shift.x, found[i - 1].y + shift.y};
        }
    }
    return found;
}

}  // namespace flipsheet::core
