// What lets a picture be known again after it has been recoloured or touched up. A project saves them, since the
// picture itself is gone by then.
#pragma once

#include "core/image/picture.hpp"

#include <array>

namespace flipsheet::core {

struct Traits {
    static constexpr int side = 6;

    std::uint32_t outline = 0;  ///< A hash of which pixels are art, wherever in the frame it lies.
    std::uint32_t lines = 0;    ///< The same, and of where one colour ends and another begins.
    /// The frame in `side` by `side` blocks. The high half of a byte says how full a block is, the low half how bright.
    std::array<std::uint8_t, std::size_t{side} * side> sketch{};

    bool operator==(const Traits&) const = default;
};

/// The picture must have its image.
Traits traits_of(const Picture& picture);

/// How unlike two sketches are: near 0 after a touch-up, and about 1 for art that has nothing in common.
double sketch_distance(const Traits& a, const Traits& b);

std::string to_string(const Traits& traits);
/// Throws `Error`.
Traits parse_traits(std::string_view text);

}  // namespace flipsheet::core
