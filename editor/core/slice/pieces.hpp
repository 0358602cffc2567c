#pragma once

#include <flipsheet/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace flipsheet::core {

/// Pixels of art that touch, at a side or at a corner.
struct Piece {
    Rect bounds;
    int mass = 0;  ///< How many pixels.

    void absorb(const Piece& other);
};

/// Finds the pieces of a picture that it is shown one row at a time, from the top.
class PieceFinder {
public:
    /// Whatever is not 0 is art.
    void add_row(std::span<const std::uint8_t> alpha);
    std::vector<Piece> pieces() const;

private:
    struct Run {
        int begin = 0;
        int end = 0;
        std::size_t piece = 0;
    };

    std::size_t root_of(std::size_t piece);
    void add_run(int begin, int end, std::size_t& first_above);

    int y_ = 0;
    std::vector<Run> above_;
    std::vector<Run> runs_;
    std::vector<Piece> pieces_;
    std::vector<std::size_t> parents_;
};

}  // namespace flipsheet::core
