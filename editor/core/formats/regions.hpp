// What the readers share: cutting frames out of pages, within the limits.
#pragma once

#include "core/formats/formats.hpp"

#include "runtime/import/timeline.hpp"

namespace flipsheet::core {

/// Adds up the pixels that a file states, so that too many are refused before any is decoded.
class StatedPixels {
public:
    void add(std::int64_t pixels);

private:
    std::int64_t total_ = 0;
};

struct SourcePage {
    fs::path path;
    std::optional<std::uint64_t> hash;
    bool premultiplied = false;
};

struct Region {
    std::string name;
    std::size_t page = 0;
    Rect stored;            ///< The pixels that it covers on its page.
    int quarter_turns = 0;  ///< Clockwise, to set it upright.
    int left = 0;           ///< Where it lies in the untrimmed frame.
    int top = 0;
    Size size;  ///< Untrimmed.
    std::optional<Vec2> pivot;
    bool flip_x = false;
    bool flip_y = false;
};

/// Decodes the pages, and adds a frame for each region.
void add_regions(Imported& found, const std::vector<SourcePage>& pages, const std::vector<Region>& regions);
/// Gives the frames found the timeline's clips and pivots.
void add_timeline(Imported& found, Timeline timeline);

}  // namespace flipsheet::core
