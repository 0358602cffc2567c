// What the readers share: cutting frames out of pages, within the limits.
#pragma once

#include "core/formats/formats.hpp"
#include "core/formats/source_pages.hpp"

#include "runtime/import/timeline.hpp"

namespace flipsheet::core {

struct Region {
    std::string name;
    std::size_t page = 0;
    Rect stored;            ///< The pixels that it covers on its page.
    int quarter_turns = 0;  ///< Clockwise, to set it upright.
    int left = 0;           ///< Where it lies in the untrimmed frame.
    int top = 0;
    Size size;  ///< Untrimmed.
    std::optional<Vec2> pivot;
    bool flip_x = false;  ///< Of the whole untrimmed frame.
    bool flip_y = false;
    Borders borders;
    std::vector<FramePiece> pieces;  ///< Of a diced frame, whose `stored` gives only its upright size.
};

/// Gives pivots to the regions that have none, where those of a numbered run differ in size, so that they meet at the
/// corner that their engine draws from. That is the top left, or with `from_bottom` the bottom left.
void line_up_runs(std::vector<Region>& regions, bool from_bottom);

/// Decodes the pages of `atlas`, and adds a frame for each region. Where art lies outside its frame, the frames of
/// that run grow to hold it and their pivots move with it. Returns how far each frame's art has moved within it.
std::vector<Vec2> add_regions(Imported& found, const fs::path& atlas, const std::vector<SourcePage>& pages,
                              const std::vector<Region>& regions);
/// Gives the frames found the timeline's clips, pivots and borders. With borders, the frames must have their sizes.
void add_timeline(Imported& found, Timeline timeline);

}  // namespace flipsheet::core
