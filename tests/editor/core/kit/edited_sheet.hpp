// A sheet that an artist edits, which knows what has become of each of its frames.
#pragma once

#include "sheets.hpp"

#include <random>

namespace test {

class EditedSheet {
public:
    EditedSheet(const core::Source& sheet, unsigned seed);

    void add_row();
    void add_column();
    void delete_row();
    void swap_rows();
    void recolour();
    /// Changes a few pixels in each frame of a row: the same row each time.
    void touch_up_row();
    void touch_up_all();
    /// These are in the row that is touched up.
    void insert_frame();
    void delete_frame();
    void grow_cells();
    void respace();
    void pad();
    void crop_two_sides() { crop_ = 2; }
    void crop_four_sides() { crop_ = 4; }
    void scale_by_110() { percent_ = 110; }
    void scale_by_200() { percent_ = 200; }

    /// Where one of the first sheet's frames now is.
    struct Whereabouts {
        flipsheet::Rect rect;
        flipsheet::Vec2 origin;  ///< Where its top-left corner has gone.
    };
    struct Saved {
        core::ImagePtr file;
        core::ImagePtr art;  ///< Without a background.
        std::map<std::string, Whereabouts> frames;
        float scale = 1;
    };
    Saved save() const;

private:
    struct Tile {
        std::string id;
        std::vector<core::Pixel> pixels;
        bool blank() const;
    };
    using Row = std::vector<Tile>;

    int pick(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
    template <class Item>
    auto any_gap(std::vector<Item>& items) {
        return items.begin() + pick(0, static_cast<int>(items.size()));
    }
    Row& touched_row();
    Tile blank_tile() const { return {"", std::vector<core::Pixel>(core::area(cell_))}; }
    Tile new_tile();
    void touch_up(Tile& tile);

    std::mt19937 random_;
    std::vector<Row> rows_;
    std::string touched_;
    Size cell_;
    Size spacing_;
    Size before_;
    Size after_;
    Size shift_;
    std::optional<core::Pixel> key_;
    int crop_ = 0;
    int percent_ = 100;
};

}  // namespace test
