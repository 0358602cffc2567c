// Lays frames out in the ways that artists and their tools do.
#include "sheets.hpp"

#include <algorithm>
#include <random>

namespace bench {
namespace {

using Rows = std::vector<std::vector<Picture>>;

/// The standard's distributions differ between libraries, and its engines do not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}
    int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
    bool chance(int percent) { return between(0, 99) < percent; }
    template <class List>
    const auto& one_of(const List& list) {
        return list[engine_() % list.size()];
    }

private:
    std::mt19937 engine_;
};

/// Scaled by `times` over `by`, with hard edges: more like pixel art.
Picture scaled(const Picture& picture, int times, int by) {
    const Image full = render(picture);
    Image small{Size{std::max(full.width() / by, 1) * times, std::max(full.height() / by, 1) * times}};
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            const Pixel pixel = full.row(y / times * by)[x / times * by];
            small.row(y)[x] = channel(pixel, 3) >= 128 ? pixel | opaque : 0;
        }
    }
    return whole_picture(std::move(small));
}

/// A strip, a column, a clip to a row, or clips wrapped into a block.
Rows arranged(const Character& character, Dice& dice) {
    const int form = dice.between(0, 99);
    const int clip_count = static_cast<int>(character.clips.size());
    const int first = dice.between(0, clip_count - 1);
    const Size size = character.clips[0][0].size;
    const int side = std::max(size.w, size.h);
    const int by = side >= 48 && dice.chance(side > 128 ? 80 : 30) ? side / dice.between(12, 48) : 1;
    const int times = side / by <= 48 && dice.chance(10) ? dice.between(2, 3) : 1;
    const auto longest = static_cast<std::size_t>(dice.between(2, 16));
    Rows rows(static_cast<std::size_t>(form < 40 ? 1 : std::min(clip_count, dice.between(2, 9))));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& clip = character.clips[(static_cast<std::size_t>(first) + i) % character.clips.size()];
        const std::size_t step = std::max<std::size_t>(clip.size() / longest / 2, 1);
        for (std::size_t k = 0; k < clip.size() && rows[i].size() < longest; k += step)
            rows[i].push_back(by * times > 1 ? scaled(clip[k], times, by) : clip[k]);
    }
    if (form >= 6 && form < 80) return rows;
    const auto columns = static_cast<std::size_t>(form < 6 ? 1 : dice.between(2, 8));
    Rows wrapped;
    for (const auto& row : rows) {
        for (const Picture& picture : row) {
            if (wrapped.empty() || wrapped.back().size() == columns) wrapped.emplace_back();
            wrapped.back().push_back(picture);
        }
    }
    return wrapped;
}

void stamp(const Picture& picture, Image& sheet, int x, int y) {
    if (!picture.blank()) copy_pixels(*picture.image, picture.place, sheet, x, y);
}

void fill(Image& sheet, Rect rect, Pixel colour) {
    rect = intersection(rect, sheet.bounds());
    for (int y = rect.y; y < rect.bottom(); ++y) std::fill_n(sheet.row(y) + rect.x, rect.w, colour);
}

Size powers_of_two(Size size) {
    return {static_cast<int>(std::bit_ceil(static_cast<unsigned>(size.w))),
            static_cast<int>(std::bit_ceil(static_cast<unsigned>(size.h)))};
}

/// The cell as a part of the frames: as it was drawn, tight round the art, with room to spare, or of a round size.
Rect window_of(Size frame, Rect art, bool round, Dice& dice) {
    const int kind = round ? 99 : dice.between(0, 99);
    if (kind < 60) return {0, 0, frame.w, frame.h};
    if (kind < 75) return art;
    Size cell{art.w + dice.between(0, art.w / 2 + 1), art.h + dice.between(0, art.h / 2 + 1)};
    if (kind >= 87) {
        const int unit = dice.one_of(std::array{8, 16, 16, 32});
        cell = {(art.w + unit - 1) / unit * unit, (art.h + unit - 1) / unit * unit};
        if (dice.chance(70)) cell.w = cell.h = std::max(cell.w, cell.h);
    }
    return {art.x - (cell.w - art.w) / 2, art.y - (cell.h - art.h) / (dice.chance(50) ? 1 : 2), cell.w, cell.h};
}

/// Rows of made-up letters, as in a line of credit.
void add_caption(Image& sheet, Rect within, Dice& dice) {
    const int right = within.x + within.w * dice.between(30, 100) / 100;
    if (dice.chance(50)) {
        fill(sheet, {within.x, within.y, right - within.x, within.h}, rgba(20, 20, 40));
        fill(sheet, {within.x + 1, within.y + 1, right - within.x - 2, within.h - 2}, 0);
    }
    for (int y = within.y + 2; y + 7 <= within.bottom(); y += 7)
        for (int x = within.x + 2; x + 5 <= right; x += 4)
            for (const Rect stroke : {Rect{0, 0, 1, 5}, {2, 0, 1, 5}, {0, 0, 3, 1}, {0, 2, 3, 1}, {0, 4, 3, 1}})
                if (dice.chance(60)) fill(sheet, {x + stroke.x, y + stroke.y, stroke.w, stroke.h}, rgba(20, 20, 40));
}

void extrude_cell(Image& sheet, Rect cell, int by) {
    for (int y = cell.y - by; y < cell.bottom() + by; ++y)
        for (int x = cell.x - by; x < cell.right() + by; ++x)
            sheet.row(y)[x] =
                sheet.row(std::clamp(y, cell.y, cell.bottom() - 1))[std::clamp(x, cell.x, cell.right() - 1)];
}

Image as_grid(const Rows& rows, Rect art, Grid& grid, Dice& dice) {
    const bool ruled = dice.chance(5);
    auto [margin, spacing] = ruled
                                 ? dice.one_of(std::vector<std::pair<int, int>>{{1, 1}, {1, 1}, {0, 1}, {1, 2}, {2, 2}})
                             : dice.chance(80) ? std::pair{0, 0}
                             : dice.chance(70) ? dice.one_of(std::vector<std::pair<int, int>>{
                                                     {0, 1}, {0, 2}, {1, 1}, {2, 2}, {1, 2}, {1, 2}, {2, 4}, {4, 4}})
                                               : std::pair{dice.between(0, 8), dice.between(0, 8)};
    // Gaps mostly come from tools for tiles, whose cells are of round sizes.
    const Rect window = window_of(rows[0][0].size, art, !ruled && margin + spacing > 0 && dice.chance(60), dice);
    // Nothing shows where a cell ends in the blank round its art, unless the art reaches it or its size is round.
    const bool evident = ruled || window == art || (window.w % 8 == 0 && window.h % 8 == 0);
    if (!evident && margin != spacing) margin = 0;
    if (spacing > std::min(window.w, window.h) / 2) margin = spacing = 0;
    grid = {{window.w, window.h}, {margin, margin}, {spacing, spacing}};

    Size shape{0, static_cast<int>(rows.size())};
    for (const auto& row : rows) shape.w = std::max(shape.w, static_cast<int>(row.size()));
    if (shape.h > 1 && dice.chance(6)) shape = {shape.w + dice.between(0, 2), shape.h + dice.between(0, 2)};
    const int tail = ruled || dice.chance(85) ? margin : dice.one_of(std::array{0, spacing});
    const Size filled{margin + shape.w * (window.w + spacing) - spacing + tail,
                      margin + shape.h * (window.h + spacing) - spacing + tail};
    Size size = filled;
    const bool loose = !ruled && shape.w > 2 && shape.h > 1 && dice.chance(20);
    if (loose && dice.chance(50)) {
        size = powers_of_two(size);
    } else if (loose) {
        size = {size.w + dice.between(0, 1) * dice.between(1, window.w), size.h + dice.between(1, window.h + 16)};
    }
    Image sheet{size};
    if (ruled) fill(sheet, sheet.bounds(), dice.one_of(std::array{rgba(255, 0, 0), rgba(0, 0, 0), rgba(90, 200, 250)}));
    if (loose && dice.chance(40)) add_caption(sheet, {0, filled.h, size.w, std::min(size.h - filled.h, 24)}, dice);
    const int blank_percent = area(shape) > 6 && dice.chance(15) ? 12 : 0;
    for (const Cut& cut : grid_cuts(grid, filled)) {
        fill(sheet, cut.rect, 0);
        const auto row = static_cast<std::size_t>(cut.cell.row);
        const auto column = static_cast<std::size_t>(cut.cell.column);
        if (row >= rows.size() || column >= rows[row].size() || dice.chance(blank_percent)) continue;
        const Picture& picture = rows[row][column];
        stamp(picture, sheet, cut.rect.x + picture.art.x - window.x, cut.rect.y + picture.art.y - window.y);
    }
    if (!ruled && !loose && spacing == 2 * margin && tail == margin && dice.chance(60))
        for (const Cut& cut : grid_cuts(grid, filled)) extrude_cell(sheet, cut.rect, margin);
    return sheet;
}

/// Trimmed frames, standing in rows at uneven distances.
std::vector<Rect> in_loose_rows(const Rows& rows, Dice& dice) {
    std::vector<Rect> places;
    const int gap = dice.between(2, 10);
    const int spread = dice.between(0, 8);
    int top = dice.between(0, 8);
    for (const auto& row : rows) {
        int height = 0;
        for (const Picture& picture : row) height = std::max(height, picture.art.h);
        int x = dice.between(0, spread);
        for (const Picture& picture : row) {
            places.push_back({x, top + height - picture.art.h, picture.art.w, picture.art.h});
            x += picture.art.w + gap + dice.between(0, spread);
        }
        top += height + gap + dice.between(0, spread);
    }
    return places;
}

/// Trimmed frames on shelves, the tallest first, as a simple atlas packer leaves them.
std::vector<Rect> on_shelves(const std::vector<Picture>& pictures, Dice& dice) {
    std::int64_t total = 0;
    for (const Picture& picture : pictures) total += area(picture.art);
    const int width = static_cast<int>(std::sqrt(total)) * dice.between(10, 16) / 10;
    const int gap = dice.between(1, 4);
    std::vector<Rect> places;
    Rect shelf;
    for (const Picture& picture : pictures) {
        if (shelf.w + picture.art.w > width && shelf.w > 0) shelf = {0, shelf.bottom() + gap, 0, 0};
        places.push_back({shelf.w, shelf.y, picture.art.w, picture.art.h});
        shelf = {0, shelf.y, shelf.w + picture.art.w + gap, std::max(shelf.h, picture.art.h)};
    }
    return places;
}

Image as_islands(Rows rows, const std::vector<Character>& others, std::vector<Rect>& places, Dice& dice) {
    const bool packed = dice.chance(50);
    for (int i = dice.between(packed ? 2 : 0, packed ? 9 : 1); i > 0; --i)
        for (const auto& row : arranged(dice.one_of(others), dice)) rows.push_back(row);
    std::vector<Picture> pictures;
    for (auto& row : rows) {
        std::erase_if(row, [](const Picture& picture) { return picture.blank(); });
        pictures.insert(pictures.end(), row.begin(), row.end());
    }
    if (packed)
        std::stable_sort(pictures.begin(), pictures.end(),
                         [](const Picture& a, const Picture& b) { return a.art.h > b.art.h; });
    places = packed ? on_shelves(pictures, dice) : in_loose_rows(rows, dice);
    Rect all;
    for (const Rect place : places) all = united(all, place);
    const Size size{all.right() + dice.between(0, 12), all.bottom() + dice.between(0, 12)};
    Image sheet{dice.chance(packed ? 60 : 20) ? powers_of_two(size) : size};
    for (std::size_t i = 0; i < places.size(); ++i) stamp(pictures[i], sheet, places[i].x, places[i].y);
    return sheet;
}

void put_on_colour(Image& sheet, Pixel colour) {
    for (Pixel& pixel : sheet.pixels()) {
        const int alpha = channel(pixel, 3);
        const auto mixed = [&](int index) {
            return static_cast<unsigned>(channel(pixel, index) * alpha + channel(colour, index) * (255 - alpha)) / 255;
        };
        pixel = rgba(mixed(0), mixed(1), mixed(2));
    }
}

/// Rows of at least three frames that hold art, and the bounds of all that art.
Rows full_rows(const std::vector<Character>& characters, Rect& art, Dice& dice) {
    for (;;) {
        Rows rows = arranged(dice.one_of(characters), dice);
        for (auto& row : rows) std::erase_if(row, [](const Picture& picture) { return picture.blank(); });
        std::erase_if(rows, [](const auto& row) { return row.size() < 3; });
        art = {};
        for (const auto& row : rows)
            for (const Picture& picture : row) art = united(art, picture.art);
        if (std::min(art.w, art.h) >= 8 && std::max(art.w, art.h) <= 128) return rows;
    }
}

/// A frame, and the part of it that is put at `cell`.
struct Placed {
    Picture picture;
    Rect window;
    Rect cell;
};

/// Returns the bounds of all that is placed so far.
Rect place_rows(const Rows& rows, Rect window, Size corner, int spacing, std::vector<Placed>& placed) {
    int y = corner.h;
    for (const auto& row : rows) {
        int x = corner.w;
        for (const Picture& picture : row) {
            placed.push_back({picture, window, {x, y, window.w, window.h}});
            x += window.w + spacing;
        }
        y += window.h + spacing;
    }
    Rect all{0, 0, 1, 1};
    for (const Placed& each : placed) all = united(all, each.cell);
    return all;
}

/// Each sprite goes as far left in its row as it can without touching another, so that their bounds overlap.
Image crowded_sheet(const Rows& rows, Rect art, std::vector<Rect>& places, Dice& dice) {
    Image sheet{Size{17 * (art.w + 4), static_cast<int>(rows.size()) * (art.h * 3 / 2 + 4)}};
    int top = 0;
    for (const auto& row : rows) {
        int right = 0;
        for (const Picture& picture : row) {
            Rect place{right + 3, top + dice.between(0, art.h / 2), picture.art.w, picture.art.h};
            const auto pixel = [&](int x, int y) {
                return picture.image->row(picture.place.y + y)[picture.place.x + x];
            };
            const auto touches = [&](int left) {
                for (int y = 0; y < place.h; ++y)
                    for (int x = 0; x < place.w; ++x)
                        if (pixel(x, y) != 0 && !art_bounds(sheet, {left + x - 2, place.y + y - 2, 5, 5}).empty())
                            return true;
                return false;
            };
            while (place.x > std::max(right - place.w / 4, 0) && !touches(place.x - 1)) --place.x;
            for (int y = 0; y < place.h; ++y)
                for (int x = 0; x < place.w; ++x) sheet.row(place.y + y)[place.x + x] |= pixel(x, y);
            right = places.emplace_back(place).right();
        }
        top += art.h * 3 / 2 + 4;
    }
    return sheet;
}

}  // namespace

Sheet laid_out_sheet(const Cast& cast, Layout layout, std::uint32_t seed) {
    Dice dice{seed};
    const auto& characters = cast[seed % cast.size()];
    Rect art;
    const Rows rows = full_rows(characters, art, dice);
    Sheet sheet{"laid-out-" + std::to_string(seed), characters[0].source};
    if (layout == Layout::crowded) {
        sheet.truth.kind = Slicing::Kind::islands;
        sheet.image = share(crowded_sheet(rows, art, sheet.sprites, dice));
        return sheet;
    }
    const bool boxed = layout == Layout::boxed;
    const bool outlined = boxed && dice.chance(50);
    const bool titled = layout == Layout::captioned && dice.chance(50);
    const Rect window = layout == Layout::padded ? art : window_of(rows[0][0].size, art, !boxed, dice);
    const int spacing = !boxed ? 0 : dice.between(outlined ? 3 : 1, 5);
    const Size corner = boxed ? Size{spacing, spacing} : Size{0, titled ? dice.between(9, 24) : 0};
    std::vector<Placed> placed;
    Rect all = place_rows(rows, window, corner, spacing, placed);
    sheet.truth.grid = {{window.w, window.h}, corner, {spacing, spacing}};
    const bool beside = layout == Layout::side_by_side;
    for (int tries = 0; (layout == Layout::two_sizes || beside) && tries < 100; ++tries) {
        const Rows more = full_rows(characters, art, dice);
        const Rect other = window_of(more[0][0].size, art, true, dice);
        if (2 * std::max(other.w, window.w) < 3 * std::min(other.w, window.w)) continue;
        const Size start = beside ? Size{all.right(), 0} : Size{0, all.bottom()};
        const std::size_t earlier = placed.size();
        sheet.truth = {Slicing::Kind::islands};
        sheet.truth.regions.push_back({all, {window.w, window.h}});
        all = place_rows(more, other, start, 0, placed);
        Rect rest;
        for (std::size_t i = earlier; i < placed.size(); ++i) rest = united(rest, placed[i].cell);
        sheet.truth.regions.push_back({rest, {other.w, other.h}});
        break;
    }
    const int below = layout == Layout::captioned && !titled ? dice.between(9, 24) : 0;
    const Size size{all.w + spacing, all.h + spacing + below};
    Image image{layout == Layout::padded ? powers_of_two({size.w * dice.between(4, 6) / 4, size.h}) : size};
    if (layout == Layout::captioned) {
        const Rect bar{0, titled ? 0 : all.h, size.w, titled ? corner.h : below};
        if (dice.chance(50)) fill(image, bar, rgba(240, 240, 220));
        for (int x = 2; x + 5 <= bar.w * 2 / 3; x += 4) {
            fill(image, {x + 2 * dice.between(0, 1), bar.y + 2, 1, 5}, rgba(20, 20, 40));
            for (const int y : {2, 4, 6})
                if (dice.chance(50)) fill(image, {x, bar.y + y, 3, 1}, rgba(20, 20, 40));
        }
    }
    for (const auto& [picture, from, cell] : placed) {
        if (outlined) fill(image, {cell.x - 1, cell.y - 1, cell.w + 2, cell.h + 2}, rgba(90, 90, 250));
        Image frame{Size{cell.w, cell.h}};
        stamp(picture, frame, picture.art.x - from.x, picture.art.y - from.y);
        if (boxed && !outlined) put_on_colour(frame, rgba(0, 160, 160));
        copy_pixels(frame, frame.bounds(), image, cell.x, cell.y);
        sheet.sprites.push_back(cell);
    }
    if (boxed) put_on_colour(image, rgba(0, 64, 64));
    sheet.image = share(std::move(image));
    return sheet;
}

Sheet generated_sheet(const Cast& cast, std::uint32_t seed) {
    Dice dice{seed};
    const auto& characters = cast[seed % cast.size()];
    Rows rows;
    Rect art;
    std::vector<int> widths;
    while (widths.size() < 2) {
        rows = arranged(dice.one_of(characters), dice);
        art = {};
        widths.clear();
        for (const auto& row : rows) {
            for (const Picture& picture : row) {
                art = united(art, picture.art);
                if (!picture.blank()) widths.push_back(picture.art.w);
            }
        }
    }
    Sheet sheet{"generated-" + std::to_string(seed), characters[0].source};
    // A few frames, or frames of one size, are a grid however they are laid out.
    const auto [narrowest, widest] = std::minmax_element(widths.begin(), widths.end());
    const bool irregular = widths.size() > 5 && *widest > *narrowest * 5 / 4 && dice.chance(35);
    if (irregular) sheet.truth.kind = Slicing::Kind::islands;
    if (!irregular && dice.chance(2)) rows = {{rows[0][0]}};
    const bool lone = rows.size() == 1 && rows[0].size() == 1;
    if (lone) sheet.truth.grid = {rows[0][0].size};
    Image image = irregular ? as_islands(rows, characters, sheet.sprites, dice)
                  : lone    ? render(rows[0][0])
                            : as_grid(rows, art, sheet.truth.grid, dice);
    if (dice.chance(20)) {
        sheet.truth.key =
            dice.one_of(std::array{rgba(255, 0, 255), rgba(0, 128, 128), rgba(0, 255, 0), rgba(153, 217, 234)});
        put_on_colour(image, *sheet.truth.key);
    }
    sheet.image = share(std::move(image));
    return sheet;
}

Image large_sheet(const Cast& cast, int side) {
    constexpr int cell = 64;
    Dice dice{1};
    Image sheet{Size{side, side}};
    for (const Cut& cut : grid_cuts({{cell, cell}}, sheet.size())) {
        Picture picture;
        while (picture.blank() || std::max(picture.art.w, picture.art.h) > cell)
            picture = dice.one_of(dice.one_of(dice.one_of(dice.one_of(cast)).clips));
        stamp(picture, sheet, cut.rect.x + (cell - picture.art.w) / 2, cut.rect.bottom() - picture.art.h);
    }
    return sheet;
}

}  // namespace bench
