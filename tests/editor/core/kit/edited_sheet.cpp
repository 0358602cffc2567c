#include "edited_sheet.hpp"

#include <algorithm>
#include <cmath>

namespace test {

using core::Pixel;
using flipsheet::Rect;

bool EditedSheet::Tile::blank() const { return std::count(pixels.begin(), pixels.end(), 0) == std::ssize(pixels); }

EditedSheet::EditedSheet(const core::Source& sheet, unsigned seed)
    : random_(seed),
      cell_(sheet.slicing.grid.cell),
      spacing_(sheet.slicing.grid.spacing),
      before_(sheet.slicing.grid.margin),
      after_{sheet.size.w - sheet.frames.back().rect.right(), sheet.size.h - sheet.frames.back().rect.bottom()},
      key_(sheet.slicing.key) {
    std::vector<std::string> art;
    for (const core::SourceFrame& frame : sheet.frames) {
        if (frame.cell.column == 0) rows_.emplace_back();
        const core::Image image = core::render(frame.picture);
        rows_.back().push_back({frame.id, {image.pixels().begin(), image.pixels().end()}});
        if (!frame.picture.blank()) art.push_back(frame.id);
    }
    touched_ = art[pick(0, static_cast<int>(art.size()) - 1)];
}

EditedSheet::Row& EditedSheet::touched_row() {
    for (Row& row : rows_)
        if (std::any_of(row.begin(), row.end(), [&](const Tile& tile) { return tile.id == touched_; })) return row;
    return rows_[0];
}

/// One of the sheet's own pictures, turned over one way or the other, and touched up.
EditedSheet::Tile EditedSheet::new_tile() {
    std::vector<const Tile*> art;
    for (const Row& row : rows_)
        for (const Tile& tile : row)
            if (!tile.blank()) art.push_back(&tile);
    if (art.empty()) return blank_tile();
    Tile tile{"", art[pick(0, static_cast<int>(art.size()) - 1)]->pixels};
    if (pick(0, 1) == 0) std::reverse(tile.pixels.begin(), tile.pixels.end());
    for (auto row = tile.pixels.begin(); row != tile.pixels.end(); row += cell_.w) std::reverse(row, row + cell_.w);
    touch_up(tile);
    return tile;
}

void EditedSheet::touch_up(Tile& tile) {
    std::vector<int> art;
    for (int i = 0; i < std::ssize(tile.pixels); ++i)
        if (tile.pixels[i] != 0) art.push_back(i);
    for (int dabs = art.empty() ? 0 : pick(1, 4); dabs > 0; --dabs) {
        // Some dabs fall on the outline, and change it.
        const int at = art[pick(0, static_cast<int>(art.size()) - 1)];
        const int x = std::clamp(at % cell_.w + pick(-2, 2), 0, cell_.w - 1);
        const int y = std::clamp(at / cell_.w + pick(-2, 2), 0, cell_.h - 1);
        const Pixel colour = core::opaque | (random_() & 0x7F7F7F) | 0x202020;
        for (int i = x; i < std::min(x + 2, cell_.w); ++i) tile.pixels[y * cell_.w + i] = colour;
    }
}

void EditedSheet::add_row() {
    Row row(rows_[0].size());
    std::generate(row.begin(), row.end(), [&] { return new_tile(); });
    rows_.insert(any_gap(rows_), row);
}

void EditedSheet::add_column() {
    const auto at = any_gap(rows_[0]) - rows_[0].begin();
    for (Row& row : rows_) row.insert(row.begin() + at, new_tile());
}

void EditedSheet::delete_row() {
    if (rows_.size() > 1) rows_.erase(rows_.begin() + pick(0, static_cast<int>(rows_.size()) - 1));
}

void EditedSheet::swap_rows() {
    // A single column is one clip, in which pictures may trade places.
    if (rows_[0].size() > 1) std::swap(touched_row(), rows_[pick(0, static_cast<int>(rows_.size()) - 1)]);
}

void EditedSheet::recolour() {
    // A change of hue keeps colours apart, and darkening runs some together.
    const bool darken = pick(0, 1) == 0;
    const auto changed = [&](Pixel pixel) {
        const Pixel colour = darken ? pixel >> 1 & 0x7F7F7F : (pixel << 8 & 0xFFFF00) | ((pixel >> 16 ^ 0x11) & 0xFF);
        return pixel == 0 ? 0 : (pixel & core::opaque) | colour;
    };
    for (Row& row : rows_)
        for (Tile& tile : row) std::transform(tile.pixels.begin(), tile.pixels.end(), tile.pixels.begin(), changed);
    if (key_ && !darken && pick(0, 1) == 0) key_ = changed(*key_);
}

void EditedSheet::touch_up_row() {
    for (Tile& tile : touched_row()) touch_up(tile);
}

void EditedSheet::touch_up_all() {
    for (Row& row : rows_)
        for (Tile& tile : row) touch_up(tile);
}

void EditedSheet::insert_frame() {
    Row& row = touched_row();
    const auto art = std::count_if(row.begin(), row.end(), [](const Tile& tile) { return !tile.blank(); });
    row.insert(row.begin() + pick(0, static_cast<int>(art)), new_tile());
    if (row.back().blank()) row.pop_back();
    for (Row& other : rows_) other.resize(row.size(), blank_tile());
}

void EditedSheet::delete_frame() {
    Row& row = touched_row();
    row.erase(std::find_if(row.begin(), row.end() - 1, [&](const Tile& tile) { return tile.id == touched_; }));
    row.push_back(blank_tile());
    touched_ = row[0].id;
}

void EditedSheet::grow_cells() {
    const Size old = cell_;
    const Size shift{pick(0, 6), pick(0, 6)};
    cell_ = {old.w + shift.w + pick(1, 6), old.h + shift.h + pick(0, 6)};
    shift_ = {shift_.w + shift.w, shift_.h + shift.h};
    for (Row& row : rows_) {
        for (Tile& tile : row) {
            std::vector<Pixel> grown = blank_tile().pixels;
            for (int y = 0; y < old.h; ++y)
                std::copy_n(tile.pixels.begin() + y * old.w, old.w, grown.begin() + (y + shift.h) * cell_.w + shift.w);
            tile.pixels = grown;
        }
    }
}

void EditedSheet::respace() {
    const int margin = pick(0, 4);
    const int spacing = pick(1, 10);
    before_ = after_ = {margin, margin};
    spacing_ = {spacing, spacing};
}

void EditedSheet::pad() {
    const int most = pick(0, 1) == 0 ? 8 : 2 * cell_.w;
    before_ = {before_.w + pick(0, most), before_.h + pick(0, most)};
    after_ = {after_.w + pick(0, most), after_.h + pick(1, most)};
}

EditedSheet::Saved EditedSheet::save() const {
    const Size pitch{cell_.w + spacing_.w, cell_.h + spacing_.h};
    core::Image whole{Size{before_.w + static_cast<int>(rows_[0].size()) * pitch.w - spacing_.w + after_.w,
                           before_.h + static_cast<int>(rows_.size()) * pitch.h - spacing_.h + after_.h}};
    std::map<std::string, Rect> cells;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        for (int column = 0; column < std::ssize(rows_[row]); ++column) {
            const Tile& tile = rows_[row][column];
            const Rect cell{before_.w + column * pitch.w, before_.h + row * pitch.h, cell_.w, cell_.h};
            for (int y = 0; y < cell.h; ++y)
                std::copy_n(tile.pixels.begin() + y * cell.w, cell.w, whole.row(cell.y + y) + cell.x);
            cells[tile.id] = cell;
        }
    }
    Rect kept = crop_ > 0 ? core::art_bounds(whole, whole.bounds()) : Rect{};
    if (kept.empty()) kept = whole.bounds();
    if (crop_ == 2) kept = {0, 0, kept.right(), kept.bottom()};

    const Size size{(kept.w * percent_ + 50) / 100, (kept.h * percent_ + 50) / 100};
    core::Image art{size};
    core::Image file{size};
    for (int y = 0; y < size.h; ++y) {
        const Pixel* from = whole.row(kept.y + (2 * y + 1) * kept.h / (2 * size.h)) + kept.x;
        Pixel* plain = art.row(y);
        Pixel* filled = file.row(y);
        for (int x = 0; x < size.w; ++x) {
            plain[x] = from[(2 * x + 1) * kept.w / (2 * size.w)];
            filled[x] = plain[x] == 0 && key_ ? *key_ : plain[x];
        }
    }
    Saved saved{core::share(std::move(file)), core::share(std::move(art)), {}, static_cast<float>(percent_) / 100};
    const auto across = [&](int x) { return static_cast<int>(std::lround(1.0 * (x - kept.x) * size.w / kept.w)); };
    const auto down = [&](int y) { return static_cast<int>(std::lround(1.0 * (y - kept.y) * size.h / kept.h)); };
    for (const auto& [id, cell] : cells)
        saved.frames[id] = {
            {across(cell.x), down(cell.y), across(cell.right()) - across(cell.x), down(cell.bottom()) - down(cell.y)},
            {across(cell.x + shift_.w), down(cell.y + shift_.h)}};
    return saved;
}

}  // namespace test
