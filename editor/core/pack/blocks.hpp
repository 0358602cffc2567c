// What goes on a page: blocks of pixels, each a whole frame or a part of one.
#pragma once

#include "core/image/picture.hpp"
#include "core/pack/layout.hpp"

namespace flipsheet::core {

/// A frame as a quad of it would sample it: beyond the part that is kept, its edge goes on.
struct KeptFrame {
    Picture picture;
    Rect kept;
    bool whole = false;  ///< It may not be diced.

    /// `count` pixels from (x, y) of the untrimmed frame. They are in the picture or else in `spare`.
    const Pixel* row(int x, int y, int count, Pixel* spare) const;
};

/// Both rectangles are in the untrimmed frame.
struct Block {
    std::size_t frame = 0;
    Rect rect;
    Rect outer;  ///< With the border that is stored round it.
};

/// A quad of a frame.
struct BlockPart {
    std::size_t block = 0;
    Rect rect;  ///< In the frame that the block is from.
    int x = 0;  ///< Where it is drawn, in its own untrimmed frame.
    int y = 0;
};

struct Cutting {
    std::vector<Block> blocks;
    std::vector<std::vector<BlockPart>> parts;  ///< For each frame.
};

inline Rect grown_by(Rect rect, int by) { return {rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by}; }
inline Size size_of(Rect rect) { return {rect.w, rect.h}; }

/// The block of all that is kept of a frame. Its extrusion ends where it would run over both edges of the largest
/// page, since a texture's own edge does the same job.
Block whole_block(std::size_t frame, Rect kept, const PackOptions& options);
bool fits_a_page(const Block& block, const PackOptions& options);

/// With its transparent pixels in the colour of the nearest art.
KeptFrame bled(const KeptFrame& frame);

/// Where `rect` of a block's frame lies on the page, with its upright size.
Rect place_on_page(const Block& block, const Spot& spot, Rect rect, bool counter_clockwise);
void paint_block(Image& page, const KeptFrame& frame, const Block& block, const Spot& spot, bool counter_clockwise);
void premultiply(Image& page);

}  // namespace flipsheet::core
