#include "core/slice/regions.hpp"

#include "core/image/picture.hpp"
#include "core/slice/islands.hpp"

#include <flipsheet/error.hpp>
#include "runtime/base/limits.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace flipsheet::core {
namespace {

std::vector<Cut> cuts_of_region(const Image& sheet, const SheetRegion& region, const Joining& joining) {
    const Rect within = intersection(region.rect, sheet.bounds());
    if (within.empty()) return {};
    if (region.cell == Size{}) return find_islands(sheet, joining, within);
    std::vector<Cut> cuts = grid_cuts({region.cell, {}, region.spacing}, {region.rect.w, region.rect.h});
    for (Cut& cut : cuts) {
        cut.rect.x += region.rect.x;
        cut.rect.y += region.rect.y;
    }
    std::erase_if(cuts, [&](const Cut& cut) { return art_bounds(sheet, cut.rect).empty(); });
    return cuts;
}

/// The whole cells of `region` that lie within `part`.
SheetRegion narrowed(SheetRegion region, Rect part) {
    if (region.cell == Size{}) return {part};
    const auto skip = [](int distance, int pitch) { return (distance + pitch - 1) / pitch * pitch; };
    const int x = region.rect.x + skip(part.x - region.rect.x, region.cell.w + region.spacing.w);
    const int y = region.rect.y + skip(part.y - region.rect.y, region.cell.h + region.spacing.h);
    region.rect = {x, y, part.right() - x, part.bottom() - y};
    return region.rect.w < region.cell.w || region.rect.h < region.cell.h ? SheetRegion{} : region;
}

}  // namespace

std::vector<Cut> irregular_cuts(const Image& sheet, const Slicing& slicing) {
    if (slicing.regions.empty()) return find_islands(sheet, slicing.joining);
    std::vector<Cut> cuts;
    for (const SheetRegion& region : slicing.regions) {
        const int first_row = cuts.empty() ? 0 : cuts.back().cell.row + 1;
        for (Cut cut : cuts_of_region(sheet, region, slicing.joining)) {
            cut.cell.row += first_row;
            cuts.push_back(cut);
        }
        limits::check_frames(cuts.size());
    }
    return cuts;
}

bool has_art_outside(const Image& sheet, const std::vector<SheetRegion>& regions) {
    Image rest = copy_of(sheet);
    for (const SheetRegion& region : regions) {
        Rect held = region.rect;
        if (region.cell != Size{}) {
            held.w -= (held.w + region.spacing.w) % (region.cell.w + region.spacing.w);
            held.h -= (held.h + region.spacing.h) % (region.cell.h + region.spacing.h);
            // A guide line round the cells is no art.
            if (region.spacing != Size{}) held = {held.x - 1, held.y - 1, held.w + 2, held.h + 2};
        }
        clear_pixels(rest, held);
    }
    return !art_bounds(rest, rest.bounds()).empty();
}

void add_region(Slicing& slicing, SheetRegion region, Size sheet) {
    region.rect = intersection(region.rect, {0, 0, sheet.w, sheet.h});
    if (region.rect.empty()) throw Error("a region must cover some of the sheet");
    const Grid& grid = slicing.grid;
    if (slicing.kind == Slicing::Kind::grid) {
        slicing.regions = {{{grid.margin.w, grid.margin.h, sheet.w - grid.margin.w - grid.end_margin.w,
                             sheet.h - grid.margin.h - grid.end_margin.h},
                            grid.cell,
                            grid.spacing}};
    } else if (slicing.regions.empty()) {
        slicing.regions = {{{0, 0, sheet.w, sheet.h}}};
    }
    std::vector<SheetRegion> regions{region};
    for (const SheetRegion& old : slicing.regions) {
        const Rect all = old.rect;
        const Rect taken = intersection(all, region.rect);
        if (taken.empty()) {
            regions.push_back(old);
            continue;
        }
        for (const Rect part : {Rect{all.x, all.y, all.w, taken.y - all.y},
                                {all.x, taken.y, taken.x - all.x, taken.h},
                                {taken.right(), taken.y, all.right() - taken.right(), taken.h},
                                {all.x, taken.bottom(), all.w, all.bottom() - taken.bottom()}})
            if (const SheetRegion kept = narrowed(old, part); !kept.rect.empty()) regions.push_back(kept);
    }
    std::sort(regions.begin(), regions.end(), [](const SheetRegion& a, const SheetRegion& b) {
        return std::tie(a.rect.y, a.rect.x) < std::tie(b.rect.y, b.rect.x);
    });
    slicing.kind = Slicing::Kind::islands;
    slicing.regions = std::move(regions);
}

void bring_back(Slicing& slicing, const Image& original) {
    const std::vector<Rect> parts = std::exchange(slicing.left_out, {});
    if (slicing.kind != Slicing::Kind::grid && slicing.regions.empty()) return;
    const bool gridded = slicing.kind == Slicing::Kind::grid;
    const std::vector<Cut> cells = gridded ? grid_cuts(slicing.grid, original.size()) : std::vector<Cut>{};
    for (const Rect wanted : parts) {
        const Rect part = intersection(wanted, original.bounds());
        const auto holds = [&](const Cut& cut) { return intersection(cut.rect, part) == part; };
        if (part.empty() || std::any_of(cells.begin(), cells.end(), holds)) continue;
        add_region(slicing, {part, {part.w, part.h}}, original.size());
    }
}

}  // namespace flipsheet::core
