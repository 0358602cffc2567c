// The blend modes of the W3C's compositing specification and three of Aseprite's own, rounded as Aseprite rounds.
#include "core/formats/aseprite/sprite.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core::aseprite {
namespace {

template <class Channel>
Pixel each_colour(int alpha, const Channel& value) {
    return rgba(value(0), value(1), value(2), alpha);
}

/// `a` over `b` as a share of 255, at most all of it.
int ratio(int a, int b) { return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b; }

int screened(int a, int b) { return a + b - times(a, b); }

int hard_light(int below, int above) {
    return above < 128 ? times(below, 2 * above) : screened(below, 2 * above - 255);
}

int soft_light(double below, double above) {
    const double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    const double result =
        above <= 0.5 ? below - (1 - 2 * above) * below * (1 - below) : below + (2 * above - 1) * (lifted - below);
    return static_cast<int>(std::lround(result * 255));
}

int mixed_channel(Blend mode, int below, int above) {
    switch (mode) {
        case Blend::multiply: return times(below, above);
        case Blend::screen: return screened(below, above);
        case Blend::overlay: return hard_light(above, below);
        case Blend::darken: return std::min(below, above);
        case Blend::lighten: return std::max(below, above);
        case Blend::dodge: return ratio(below, 255 - above);
        case Blend::burn: return 255 - ratio(255 - below, above);
        case Blend::hard_light: return hard_light(below, above);
        case Blend::soft_light: return soft_light(below / 255.0, above / 255.0);
        case Blend::difference: return std::abs(below - above);
        case Blend::exclusion: return below + above - 2 * times(below, above);
        case Blend::addition: return std::min(below + above, 255);
        case Blend::subtract: return std::max(below - above, 0);
        case Blend::divide: return ratio(below, above);
        default: return above;
    }
}

struct Tone {
    explicit Tone(Pixel pixel) : rgb{channel(pixel, 0) / 255.0, channel(pixel, 1) / 255.0, channel(pixel, 2) / 255.0} {}

    double least() const { return std::min({rgb[0], rgb[1], rgb[2]}); }
    double most() const { return std::max({rgb[0], rgb[1], rgb[2]}); }
    double luminosity() const { return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]; }

    void take_saturation(const Tone& other) {
        const double low = least();
        const double range = most() - low;
        for (double& value : rgb) value = range > 0 ? (value - low) * (other.most() - other.least()) / range : 0;
    }

    void take_luminosity(const Tone& other) {
        const double shift = other.luminosity() - luminosity();
        for (double& value : rgb) value += shift;
        const double grey = luminosity();
        const double low = least();
        const double high = most();
        for (double& value : rgb) {
            if (low < 0 && grey > low) value = grey + (value - grey) * grey / (grey - low);
            if (high > 1 && high > grey) value = grey + (value - grey) * (1 - grey) / (high - grey);
        }
    }

    std::array<double, 3> rgb;
};

/// The colour that the mode makes of the two, with the upper one's alpha.
Pixel mixed(Blend mode, Pixel below, Pixel above) {
    if (mode < Blend::hue || mode > Blend::luminosity)
        return each_colour(channel(above, 3),
                           [&](int i) { return mixed_channel(mode, channel(below, i), channel(above, i)); });
    Tone tone{mode == Blend::hue || mode == Blend::colour ? above : below};
    if (mode == Blend::hue || mode == Blend::saturation) tone.take_saturation(Tone{mode == Blend::hue ? below : above});
    tone.take_luminosity(Tone{mode == Blend::luminosity ? above : below});
    return each_colour(channel(above, 3),
                       [&](int i) { return std::clamp(static_cast<int>(255 * tone.rgb[i]), 0, 255); });
}

/// `below` is not transparent.
Pixel covered(Pixel below, Pixel above, int alpha) {
    const int total = screened(channel(below, 3), alpha);
    return each_colour(
        total, [&](int i) { return channel(below, i) + (channel(above, i) - channel(below, i)) * alpha / total; });
}

/// The two have the same alpha.
Pixel towards(Pixel from, Pixel to, int share) {
    return each_colour(channel(from, 3),
                       [&](int i) { return channel(from, i) + times(channel(to, i) - channel(from, i), share); });
}

}  // namespace

void blend_row(Pixel* target, const Pixel* source, int count, Blend mode, int opacity) {
    for (int i = 0; i < count; ++i) {
        const Pixel above = source[i];
        const int alpha = times(channel(above, 3), opacity);
        if (alpha == 0) continue;
        const Pixel below = target[i];
        const int backing = channel(below, 3);
        if (backing == 0 || (alpha == 255 && mode == Blend::normal)) {
            target[i] = (above & ~opaque) | static_cast<Pixel>(alpha) << 24;
        } else if (mode == Blend::normal) {
            target[i] = covered(below, above, alpha);
        } else {
            // The thinner the backdrop, the more a mode acts as normal.
            const Pixel blended = covered(below, mixed(mode, below, above), alpha);
            target[i] =
                towards(towards(covered(below, above, alpha), blended, backing), blended, times(backing, alpha));
        }
    }
}

}  // namespace flipsheet::core::aseprite
