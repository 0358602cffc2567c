#include "core/base/names.hpp"
#include "core/image/picture.hpp"
#include "core/slice/slicing.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"

namespace flipsheet::core {
namespace {

using Axis = int Size::*;

int count_along(Axis axis, const Grid& grid, Size sheet) {
    const int room = sheet.*axis - grid.margin.*axis - grid.end_margin.*axis;
    const int cell = grid.cell.*axis;
    if (cell < 1 || room < cell) return 0;
    return (room - (grid.keep_partial ? 1 : cell)) / (cell + grid.spacing.*axis) + 1;
}

int end_along(Axis axis, const Grid& grid, int count) {
    return grid.margin.*axis + count * (grid.cell.*axis + grid.spacing.*axis) - grid.spacing.*axis;
}

}  // namespace

Size grid_shape(const Grid& grid, Size sheet) {
    return {count_along(&Size::w, grid, sheet), count_along(&Size::h, grid, sheet)};
}

std::vector<Cut> grid_cuts(const Grid& grid, Size sheet) {
    const Size shape = grid_shape(grid, sheet);
    if (area(shape) == 0)
        throw Error("a " + size_text(grid.cell) + " cell" +
                    (grid.margin == Size{} ? "" : " after a margin of " + gap_text(grid.margin)) +
                    " is larger than the " + size_text(sheet) + " sheet");
    limits::check_frames(static_cast<std::size_t>(area(shape)));
    std::vector<Cut> cuts;
    cuts.reserve(static_cast<std::size_t>(area(shape)));
    for (int row = 0; row < shape.h; ++row)
        for (int column = 0; column < shape.w; ++column)
            cuts.push_back({{grid.margin.w + column * (grid.cell.w + grid.spacing.w),
                             grid.margin.h + row * (grid.cell.h + grid.spacing.h), grid.cell.w, grid.cell.h},
                            {column, row}});
    return cuts;
}

Grid grid_of_shape(Grid grid, Size shape, Size sheet) {
    grid.end_margin = {};
    for (const Axis axis : {&Size::w, &Size::h}) {
        const int count = shape.*axis;
        const int room = sheet.*axis - grid.margin.*axis - (count - 1) * grid.spacing.*axis;
        // Sheets end in a margin, in nothing or in a spacing. The one that divides evenly is taken.
        int tail = grid.margin.*axis;
        for (const int other : {0, grid.spacing.*axis})
            if ((room - tail) % count != 0 && (room - other) % count == 0) tail = other;
        grid.cell.*axis = (room - tail) / count;
        if (grid.cell.*axis < 1)
            throw Error(counted(static_cast<std::size_t>(count), axis == &Size::w ? "column" : "row") +
                        " cannot fit the " + size_text(sheet) + " sheet");
        if (count_along(axis, grid, sheet) > count) grid.end_margin.*axis = sheet.*axis - end_along(axis, grid, count);
    }
    return grid;
}

Grid with_shape(Grid grid, Size shape, Size sheet) {
    grid.end_margin = {};
    grid.keep_partial = false;
    for (const Axis axis : {&Size::w, &Size::h})
        if (count_along(axis, grid, sheet) != shape.*axis)
            grid.end_margin.*axis = sheet.*axis - end_along(axis, grid, shape.*axis);
    return grid;
}

Leftover leftover_of(const Grid& grid, const Image& sheet) {
    const Size shape = grid_shape(grid, sheet.size());
    Leftover leftover;
    for (const Axis axis : {&Size::w, &Size::h}) {
        const int end = end_along(axis, grid, shape.*axis);
        const int left = sheet.size().*axis - end;
        if (left <= std::max(grid.margin.*axis, grid.spacing.*axis)) continue;
        leftover.pixels.*axis = left;
        const int start = end + grid.spacing.*axis;
        const Rect strip =
            axis == &Size::w ? Rect{start, 0, left, sheet.height()} : Rect{0, start, sheet.width(), left};
        leftover.has_art = leftover.has_art || !art_bounds(sheet, strip).empty();
    }
    return leftover;
}

std::string describe(const Leftover& leftover) {
    std::vector<std::string> sides;
    if (leftover.pixels.w > 0) sides.push_back(std::to_string(leftover.pixels.w) + " px left over at the right");
    if (leftover.pixels.h > 0) sides.push_back(std::to_string(leftover.pixels.h) + " px left over at the bottom");
    return listed(sides) + (leftover.has_art ? ", with art that no frame holds" : "");
}

ImagePtr keyed(const ImagePtr& sheet, const Slicing& slicing) {
    if (keyed_alike(slicing, {.tolerance = slicing.tolerance})) return sheet;
    Image image = slicing.key ? without_colour(*sheet, *slicing.key, slicing.tolerance) : copy_of(*sheet);
    if (slicing.second_key) image = without_colour(image, *slicing.second_key, slicing.tolerance);
    for (const Rect part : slicing.left_out) clear_pixels(image, part);
    return share(std::move(image));
}

bool keyed_alike(const Slicing& a, const Slicing& b) {
    return a.key == b.key && a.second_key == b.second_key && a.tolerance == b.tolerance && a.left_out == b.left_out;
}

Vec2 pivot_by_rule(const PivotRule& rule, Size frame, std::optional<Vec2> suggested) {
    switch (rule.kind) {
        case PivotRule::Kind::automatic: return suggested.value_or(default_pivot(frame));
        case PivotRule::Kind::bottom: return default_pivot(frame);
        case PivotRule::Kind::center: return {frame.w / 2, frame.h / 2};
        case PivotRule::Kind::top_left: return {};
        case PivotRule::Kind::fixed: break;
    }
    return rule.position;
}

}  // namespace flipsheet::core
