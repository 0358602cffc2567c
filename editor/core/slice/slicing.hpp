#pragma once

#include "core/image/image.hpp"

#include <optional>
#include <vector>

namespace flipsheet::core {

/// Cell (i, j) starts at margin + (i, j) * (cell + spacing). A margin is negative where the canvas has been cropped
/// into the cells, which are then padded back.
struct Grid {
    Size cell;
    Size margin;
    Size spacing;
    Size end_margin;            ///< Kept free at the right and the bottom, where a further cell would fit.
    bool keep_partial = false;  ///< Edge cells that overrun the sheet are kept, padded.
    bool operator==(const Grid&) const = default;
};

/// The pivot of frames that have none of their own.
struct PivotRule {
    enum class Kind : std::uint8_t { automatic, bottom, center, top_left, fixed };
    Kind kind = Kind::automatic;  ///< What the source suggests, or else the bottom centre.
    Vec2 position;                ///< When fixed.
    bool operator==(const PivotRule&) const = default;
};

/// A part of a sheet that is cut by itself.
struct SheetRegion {
    Rect rect;
    Size cell;  ///< Of a grid that starts at its corner. None for islands.
    Size spacing;
    bool operator==(const SheetRegion&) const = default;
};

/// How loose pieces of art, such as sparkles, are joined to sprites. What is not given is judged from the sheet.
struct Joining {
    std::optional<int> distance;  ///< The most blank pixels between a loose piece and its owner.
    std::optional<int> least;     ///< A piece that is neither this wide nor this tall is loose.
    bool operator==(const Joining&) const = default;
};

struct Slicing {
    enum class Kind : std::uint8_t { grid, islands, manual };
    Kind kind = Kind::grid;
    Grid grid;
    std::optional<Pixel> key;
    int tolerance = 0;
    PivotRule pivot;
    std::optional<Pixel> second_key;   ///< Of a sheet whose cells have one colour, and the space between them another.
    std::vector<Rect> left_out;        ///< Captions and the like, which are cleared before the sheet is cut.
    std::vector<SheetRegion> regions;  ///< Of an `islands` slicing. With none, the whole sheet is islands.
    Joining joining;
    bool own_pixels = false;  ///< Manual frames that overlap share no art, as islands never do.
    bool operator==(const Slicing&) const = default;
};

/// A frame's place in its source's order: its grid cell, or its row and its position in that row.
struct Cell {
    int column = 0;
    int row = 0;
    bool operator==(const Cell&) const = default;
};

/// One frame to cut from a sheet.
struct Cut {
    Rect rect;
    Cell cell;
    std::optional<Vec2> pivot;
};

/// Columns and rows. Either may be zero.
Size grid_shape(const Grid& grid, Size sheet);
/// Row by row. Throws `Error` when no cell fits, or too many.
std::vector<Cut> grid_cuts(const Grid& grid, Size sheet);
/// `grid` with the cell size that gives these columns and rows. Throws `Error` when they do not fit.
Grid grid_of_shape(Grid grid, Size shape, Size sheet);
/// `grid` with the end margin that gives these columns and rows.
Grid with_shape(Grid grid, Size shape, Size sheet);

/// What whole cells leave at the right and the bottom, beyond what the margin or the spacing explains.
struct Leftover {
    Size pixels;
    bool has_art = false;
};
Leftover leftover_of(const Grid& grid, const Image& sheet);
/// Empty when nothing is left over.
std::string describe(const Leftover& leftover);

/// The sheet as its frames are cut from it: without its key colours, and what is left out.
ImagePtr keyed(const ImagePtr& sheet, const Slicing& slicing);

/// Whether `keyed` gives the same for both.
bool keyed_alike(const Slicing& a, const Slicing& b);

Vec2 pivot_by_rule(const PivotRule& rule, Size frame, std::optional<Vec2> suggested);

// Values as people type them. Each throws an `Error` that shows the right form.
Size parse_cell(std::string_view text);           ///< `32x48`, or `32` for a square.
Size parse_shape(std::string_view text);          ///< `8x4`.
Size parse_gap(std::string_view text);            ///< `2` or `2,4`.
Vec2 parse_point(std::string_view text);          ///< `16,32`.
Rect parse_rect(std::string_view text);           ///< `0,0,64,16`.
SheetRegion parse_region(std::string_view text);  ///< `0,0,256,64` for islands, or with `:CELL` or `:CELL:SPACING`.
std::string rect_text(Rect rect);
std::string to_string(const SheetRegion& region);
PivotRule parse_pivot(std::string_view text);
std::string to_string(const PivotRule& rule);
std::string gap_text(Size gap);

/// The command-line flags that give this slicing.
std::string slicing_flags(const Slicing& slicing);

}  // namespace flipsheet::core
