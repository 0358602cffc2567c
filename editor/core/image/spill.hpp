// Large art that would not fit in memory waits in temporary files. Such an image is read like any other: the system
// fetches the rows that are touched, and holds them until `let_go`.
#pragma once

#include "core/image/image.hpp"

namespace flipsheet::core {

/// How many bytes of large images stay in memory before further ones go to files.
inline constexpr std::size_t usual_spill_limit = std::size_t{512} << 20;
void set_spill_limit(std::size_t bytes);

/// As `share`. An image stays in memory too where no file can be written or mapped.
ImagePtr share_or_spill(Image image);
bool is_spilled(const ImagePtr& image);
/// Gives back the memory that reading a spilled image has taken. It is safe while others still read it.
void let_go(const ImagePtr& image);

}  // namespace flipsheet::core
