#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace flipsheet::core::guess {

inline constexpr std::size_t bands = 32;
/// A line of pixels in brief: the opacity summed over each of its bands, then the brightness.
using Digest = std::array<std::uint32_t, 2 * bands>;

struct Likeness {
    /// How much more alike lines that far apart are than lines at about that distance. At most 1.
    std::vector<double> by_distance;
    /// Lines are more like their neighbours than like far ones, or they repeat. Neither noise nor a flat colour does.
    bool has_shape = false;

    double at(int distance) const;
};

Likeness likeness_of(const std::vector<Digest>& lines);

}  // namespace flipsheet::core::guess
