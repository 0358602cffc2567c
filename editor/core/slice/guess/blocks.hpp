// Parts a sheet into blocks that each have a grid of their own, from the bounds of its pieces alone.
#pragma once

#include "core/slice/guess/survey.hpp"

namespace flipsheet::core::guess {

struct Blocks {
    std::vector<SheetRegion> regions;  ///< Two or more, from the sheet's corner on.
    /// How much better they foretell where the art is than one grid or none does, as a natural logarithm.
    double advantage = 0;
};

/// The best blocks that lie one above another, and side by side, where they have an advantage. The better come first.
std::vector<Blocks> find_blocks(const Survey& survey);

}  // namespace flipsheet::core::guess
