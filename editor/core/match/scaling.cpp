#include "core/match/scaling.hpp"

#include "core/match/landmarks.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

int times(int length, float factor) { return static_cast<int>(std::lround(static_cast<float>(length) * factor)); }

/// The factors must be the same, but for a pixel of rounding in each `unit`.
std::optional<Vec2> even_scale(Size from, Size to, Size unit) {
    if (area(from) == 0 || area(unit) == 0 || from.w == to.w || from.h == to.h) return {};
    const Vec2 scale{static_cast<float>(to.w) / static_cast<float>(from.w),
                     static_cast<float>(to.h) / static_cast<float>(from.h)};
    const float rounding = 1 / static_cast<float>(unit.w) + 1 / static_cast<float>(unit.h);
    return std::abs(scale.x - scale.y) <= rounding && (scale.x > 1) == (scale.y > 1) ? std::optional{scale}
                                                                                     : std::nullopt;
}

/// How far a smooth filter spreads art.
int spread_at(Vec2 scale) { return 1 + times(3, std::max(scale.x, 1.0F)); }

bool lies_as(Rect is, Rect wanted, Vec2 scale) {
    const int spread = spread_at(scale);
    const auto near = [&](int outwards) { return outwards >= -2 && outwards <= spread; };
    return !is.empty() && near(wanted.x - is.x) && near(wanted.y - is.y) && near(is.right() - wanted.right()) &&
           near(is.bottom() - wanted.bottom());
}

Size cell_of(const Source& sheet) { return sheet.frames.empty() ? Size{} : sheet.frames[0].picture.size; }

}  // namespace

Rect scaled_rect(Rect rect, Vec2 scale) {
    const int x = times(rect.x, scale.x);
    const int y = times(rect.y, scale.y);
    return {x, y, std::max(times(rect.right(), scale.x) - x, 1), std::max(times(rect.bottom(), scale.y) - y, 1)};
}

std::optional<Vec2> frame_scale(const Picture& earlier, const Picture& fresh) {
    const auto scale = even_scale(earlier.size, fresh.size, earlier.size);
    const bool same_bounds = earlier.art.w == fresh.art.w && earlier.art.h == fresh.art.h;
    return scale && !same_bounds && lies_as(fresh.art, scaled_rect(earlier.art, *scale), *scale) ? scale : std::nullopt;
}

std::vector<Size> possible_sizes(const Source& earlier) {
    if (earlier.size != Size{}) return {earlier.size};
    Size end;
    for (const SourceFrame* frame : frames_on(earlier))
        end = {std::max(end.w, frame->rect.right()), std::max(end.h, frame->rect.bottom())};
    std::vector<Size> sizes;
    for (const Size tail : {earlier.slicing.grid.margin, Size{}, earlier.slicing.grid.spacing})
        sizes.push_back({end.w + tail.w, end.h + tail.h});
    return sizes;
}

bool has_scaled_art(const SourceFrame& frame, const Image& fresh, Vec2 scale) {
    const Rect cell = scaled_rect(frame.rect, scale);
    const Rect wanted = scaled_rect(art_on_sheet(frame), scale);
    // A neighbour's art may have spread over the edge.
    const int rim = std::min({spread_at(scale), cell.w / 6, cell.h / 6});
    const Rect inside{cell.x + rim, cell.y + rim, cell.w - 2 * rim, cell.h - 2 * rim};
    return lies_as(art_bounds(fresh, cell), wanted, scale) ||
           lies_as(art_bounds(fresh, inside), intersection(wanted, inside), scale);
}

std::optional<Vec2> sheet_scale(const Source& earlier, const ImagePtr& fresh) {
    std::vector<const SourceFrame*> frames = frames_on(earlier);
    std::erase_if(frames, [](const SourceFrame* frame) { return frame->picture.blank(); });
    for (const Size size : possible_sizes(earlier)) {
        const auto scale = even_scale(size, fresh->size(), cell_of(earlier));
        if (!scale) continue;
        std::size_t scaled = 0;
        std::size_t same = 0;
        for (const SourceFrame* frame : frames) {
            const Rect art = art_bounds(*fresh, scaled_rect(frame->rect, *scale));
            scaled += has_scaled_art(*frame, *fresh, *scale) ? 1 : 0;
            same += art.w == frame->picture.art.w && art.h == frame->picture.art.h ? 1 : 0;
        }
        // Art of the same size has only been given more room.
        if (4 * scaled >= 3 * frames.size() && 4 * same < 3 * frames.size()) return scale;
    }
    return {};
}

std::vector<Cut> scaled_cuts(const Source& earlier, Vec2 scale) {
    std::vector<Cut> cuts;
    for (const SourceFrame* frame : frames_on(earlier)) {
        Cut& cut = cuts.emplace_back(Cut{scaled_rect(frame->rect, scale), frame->cell});
        if (const auto pivot = frame->source_pivot)
            cut.pivot = {std::round(pivot->x * scale.x), std::round(pivot->y * scale.y)};
    }
    return cuts;
}

Slicing scaled_slicing(const Source& earlier, const ImagePtr& fresh, Vec2 scale) {
    Slicing slicing = earlier.slicing;
    if (!slicing.regions.empty()) slicing.kind = Slicing::Kind::manual;
    slicing.regions.clear();
    for (Rect& part : slicing.left_out) part = scaled_rect(part, scale);
    if (slicing.kind != Slicing::Kind::grid) return slicing;
    const std::vector<Cut> wanted = scaled_cuts(earlier, scale);
    const Rect first = wanted.front().rect;
    const Cell last = wanted.back().cell;
    const Size spacing{times(slicing.grid.spacing.w, scale.x), times(slicing.grid.spacing.h, scale.y)};
    slicing.grid =
        with_shape({{first.w, first.h}, {first.x, first.y}, spacing}, {last.column + 1, last.row + 1}, fresh->size());
    const auto holds_its_art = [&](const Cut& cut, const Cut& exact) {
        return art_bounds(*fresh, cut.rect) == art_bounds(*fresh, exact.rect);
    };
    const auto cuts = attempt([&] { return grid_cuts(slicing.grid, fresh->size()); });
    if (!cuts || !std::equal(cuts->begin(), cuts->end(), wanted.begin(), wanted.end(), holds_its_art))
        slicing.kind = Slicing::Kind::manual;
    return slicing;
}

}  // namespace flipsheet::core
