// Sheets whose true slicing is known: real ones, and ones laid out at random from real frames.
#pragma once

#include "core/image/picture.hpp"
#include "core/slice/slicing.hpp"

namespace bench {

using namespace flipsheet;
using namespace flipsheet::core;

struct Sheet {
    std::string name;
    std::string source;  ///< The game or pack that its art is from.
    ImagePtr image;
    Slicing truth;
    std::vector<Rect> sprites;  ///< Of an irregular sheet.
};

/// Those that the folder's truth.tsv lists. Empty when there is none.
std::vector<Sheet> real_sheets(const std::filesystem::path& folder);

/// The same for a table that has a margin for each axis, and only grids.
std::vector<Sheet> hard_sheets(const std::filesystem::path& folder);

/// Frames of one size that an artist would put on one sheet, clip by clip.
struct Character {
    std::string source;
    std::vector<std::vector<Picture>> clips;
};

/// The characters of each source.
using Cast = std::vector<std::vector<Character>>;

Cast cast_of_sprite_sets();
/// Each grid sheet's rows.
Cast cast_of(const std::vector<Sheet>& sheets);

/// The same seed gives the same sheet. Each source is drawn as often as any other.
Sheet generated_sheet(const Cast& cast, std::uint32_t seed);
enum class Layout : std::uint8_t { padded, boxed, captioned, two_sizes, side_by_side, crowded };
/// A sheet of that kind. Its `sprites` are its true frames, whatever its slicing.
Sheet laid_out_sheet(const Cast& cast, Layout layout, std::uint32_t seed);
/// A grid of `side` px each way.
Image large_sheet(const Cast& cast, int side);

}  // namespace bench
