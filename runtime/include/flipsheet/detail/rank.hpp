// Not part of the interface: the part of a group that is the same whatever its sprites are.
#pragma once

#include <flipsheet/basic_sheet.hpp>

namespace flipsheet::detail {

/// Counts over all groups, so that one group's handle names nothing in another.
std::uint64_t next_serial() noexcept;

/// Throws `Error` when the atlas has no such frame.
void check_frame_index(const Atlas& atlas, std::size_t frame);

/// A sprite's place in the drawing order.
struct Rank {
    int layer = 0;
    float y = 0;
    std::uint64_t serial = 0;
    std::size_t slot = 0;
};

void sort_ranks(std::vector<Rank>& ranks) noexcept;

}  // namespace flipsheet::detail
