// Whether even cells part a picture's art or cut through it. It is far cheaper than `detect_slicing`, for when only a
// few grids are in question, or many pictures are.
#pragma once

#include "core/image/picture.hpp"

#include <optional>
#include <vector>

namespace flipsheet::core {

class Seams {
public:
    /// Art is what is neither transparent nor of the colour of the top-left corner.
    explicit Seams(Picture picture);

    /// Whether the lines between such cells sever far less art than the average line does.
    bool is_clean(Size cell) const;
    /// How many such cells hold art.
    std::size_t count_filled(Size cell) const;
    /// The cell, when the picture is plainly an animation's frames laid side by side: clean cells of a sprite's
    /// proportions, whose outlines are alike without their pixels being all the same.
    std::optional<Size> animation_cell() const;

private:
    Pixel art_at(int x, int y) const;
    std::vector<Rect> filled_cells(Size cell) const;
    double likeness(const std::vector<Rect>& cells, Size cell) const;

    Picture picture_;
    Pixel background_ = 0;
    // For each column and row, how many pixels of art it has that touch art in the one before.
    std::vector<int> across_;
    std::vector<int> down_;
};

}  // namespace flipsheet::core
