#include "core/slice/guess/layouts.hpp"

#include "core/image/picture.hpp"
#include "core/slice/regions.hpp"

namespace flipsheet::core::guess {
namespace {

Guess plain_or_banded(const Image& sheet, const Survey& survey, const Weights& weights) {
    const Guess whole = best_guess(survey, weights);
    if (auto blocks = block_guess(sheet, survey, whole, weights)) return *blocks;
    return banded_guess(sheet, survey, whole, weights).value_or(whole);
}

/// What remains of `part` when it is cut back to the captions that lie wholly to one side of the art.
Rect clear_of(Rect part, const std::vector<Rect>& captions, Rect art) {
    int left = part.x;
    int top = part.y;
    int bottom = part.bottom();
    for (const Rect caption : captions) {
        if (caption.bottom() <= art.y) {
            top = std::max(top, caption.bottom());
        } else if (caption.y >= art.bottom()) {
            bottom = std::min(bottom, caption.y);
        } else if (caption.right() <= art.x) {
            left = std::max(left, caption.right());
        }
    }
    return {left, top, part.right() - left, bottom - top};
}

void move_into(Rect part, Slicing& slicing) {
    if (slicing.kind == Slicing::Kind::grid)
        slicing.grid.margin = {slicing.grid.margin.w + part.x, slicing.grid.margin.h + part.y};
    for (SheetRegion& region : slicing.regions) {
        region.rect.x += part.x;
        region.rect.y += part.y;
    }
}

/// Whether a caption runs across cells that hold art, which is not how anyone lays a sheet out.
bool runs_through_frames(const Slicing& slicing, const Image& sheet, const std::vector<Rect>& captions) {
    if (slicing.kind != Slicing::Kind::grid) return false;
    const std::vector<Cut> cuts = grid_cuts(slicing.grid, sheet.size());
    return std::any_of(cuts.begin(), cuts.end(), [&](const Cut& cut) {
        return std::any_of(captions.begin(), captions.end(), [&](Rect line) { return line.overlaps(cut.rect); }) &&
               !art_bounds(sheet, cut.rect).empty();
    });
}

/// The part of `room` that rows of square or round cells fill, from the edge where no writing is. It holds all the art,
/// and no more rows than that needs. Empty when no such rows part the art cleanly.
Rect in_whole_rows(const Image& clean, Rect room, bool from_bottom, Rect art, int width) {
    const int needed = from_bottom ? room.bottom() - art.y : art.bottom() - room.y;
    std::vector<int> heights{width};
    for (int height = 16; width % 8 == 0 && height <= 3 * width; height += 8) heights.push_back(height);
    for (const int height : heights) {
        const int filled = (needed + height - 1) / height * height;
        const Rect part{room.x, from_bottom ? room.bottom() - filled : room.y, room.w, filled};
        const auto is_clean = [&](int y) {
            const auto apart = [](Pixel above, Pixel below) { return above == 0 || below == 0; };
            return y == part.y || std::equal(clean.row(y - 1), clean.row(y - 1) + clean.width(), clean.row(y), apart);
        };
        bool fits = filled <= room.h;
        for (int y = part.y; fits && y < part.bottom(); y += height)
            fits = is_clean(y) && !art_bounds(clean, {part.x, y, part.w, height}).empty();
        if (fits) return part;
    }
    return {};
}

std::optional<Guess> captioned_guess(const Image& sheet, const Survey& survey, const Weights& weights) {
    const Captions captions = find_captions(sheet, survey);
    const std::vector<Rect> all = captions.all();
    if (all.empty()) return {};
    const Background& background = survey.background;
    Image clean = background.key ? without_colour(sheet, *background.key, background.tolerance) : copy_of(sheet);
    for (const Rect caption : all) clear_pixels(clean, caption);
    const Rect art = art_bounds(clean, clean.bounds());
    if (art.empty()) return {};

    // Nothing marks where the cells end beside loose writing: they may go on under it, stop at it, or stop at the art.
    const Rect page = clear_of(clean.bounds(), captions.banners, art);
    const Rect to_writing = clear_of(page, captions.lines, art);
    const int left = to_writing.x > page.x ? art.x : page.x;
    const int top = to_writing.y > page.y ? art.y : page.y;
    const int bottom = to_writing.bottom() < page.bottom() ? art.bottom() : page.bottom();
    std::vector<Rect> parts{page, {left, top, page.right() - left, bottom - top}, to_writing};
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    std::optional<Guess> best;
    const auto consider = [&](Rect part, double favour) {
        const Image cropped = turned(clean, part, 0);
        Guess guess = plain_or_banded(cropped, survey_of(cropped, {}), weights);
        const bool one_row = grid_shape(guess.slicing.grid, cropped.size()).h == 1;
        move_into(part, guess.slicing);
        for (Slicing& other : guess.alternatives) move_into(part, other);
        if (runs_through_frames(guess.slicing, clean, all)) {
            guess.score -= 100;
            guess.confidence = std::min(guess.confidence, 0.5);
        }
        // A single row is no better for the blank below it.
        if (!best || guess.score + favour > best->score + (one_row ? 3 : 0)) best = std::move(guess);
    };
    for (const Rect part : parts) consider(part, 0);
    if (!best) return {};
    const bool titled = to_writing.y > page.y;
    if (best->slicing.kind == Slicing::Kind::grid && titled != (to_writing.bottom() < page.bottom()))
        if (const Rect rows = in_whole_rows(clean, to_writing, titled, art, best->slicing.grid.cell.w); !rows.empty())
            consider(rows, 3);
    const auto finish = [&](Slicing& slicing) {
        slicing.key = background.key;
        slicing.tolerance = background.tolerance;
        slicing.left_out = all;
    };
    finish(best->slicing);
    for (Slicing& other : best->alternatives) finish(other);
    if (!captions.lines.empty()) best->confidence = std::min(best->confidence, 0.8);
    return best;
}

}  // namespace

Guess guess_within(const Image& sheet, Rect part, const Background& background, const Weights& weights) {
    return best_guess(survey_of(turned(sheet, part, 0), background), weights);
}

Guess guess_layout(const Image& sheet, const Survey& survey, const Weights& weights, bool keep_captions) {
    if (auto boxed = boxed_guess(sheet, survey)) {
        if (keep_captions) bring_back(boxed->slicing, sheet);
        if (const Slicing plain = best_guess(survey, weights).slicing; plain != boxed->slicing)
            boxed->alternatives.push_back(plain);
        return *boxed;
    }
    if (auto captioned = keep_captions ? std::nullopt : captioned_guess(sheet, survey, weights)) return *captioned;
    return plain_or_banded(sheet, survey, weights);
}

}  // namespace flipsheet::core::guess
