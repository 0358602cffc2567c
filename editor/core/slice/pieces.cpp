#include "core/slice/pieces.hpp"

#include "core/image/image.hpp"

#include <algorithm>

namespace flipsheet::core {

void Piece::absorb(const Piece& other) {
    bounds = united(bounds, other.bounds);
    mass += other.mass;
}

std::size_t PieceFinder::root_of(std::size_t piece) {
    while (parents_[piece] != piece) piece = parents_[piece] = parents_[parents_[piece]];
    return piece;
}

void PieceFinder::add_run(int begin, int end, std::size_t& first_above) {
    while (first_above < above_.size() && above_[first_above].end < begin) ++first_above;
    const std::size_t fresh = pieces_.size();
    std::size_t owner = fresh;
    for (std::size_t i = first_above; i < above_.size() && above_[i].begin <= end; ++i) {
        const std::size_t other = root_of(above_[i].piece);
        if (owner == fresh) owner = other;
        if (other == owner) continue;
        pieces_[owner].absorb(pieces_[other]);
        parents_[other] = owner;
    }
    if (owner == fresh) {
        pieces_.emplace_back();
        parents_.push_back(fresh);
    }
    pieces_[owner].absorb({{begin, y_, end - begin, 1}, end - begin});
    runs_.push_back({begin, end, owner});
}

void PieceFinder::add_row(std::span<const std::uint8_t> alpha) {
    std::size_t first_above = 0;
    for (auto end = alpha.begin();;) {
        const auto begin = std::find_if(end, alpha.end(), [](std::uint8_t value) { return value != 0; });
        if (begin == alpha.end()) break;
        end = std::find(begin, alpha.end(), 0);
        add_run(static_cast<int>(begin - alpha.begin()), static_cast<int>(end - alpha.begin()), first_above);
    }
    above_.swap(runs_);
    runs_.clear();
    ++y_;
}

std::vector<Piece> PieceFinder::pieces() const {
    std::vector<Piece> whole;
    for (std::size_t i = 0; i < pieces_.size(); ++i)
        if (parents_[i] == i) whole.push_back(pieces_[i]);
    return whole;
}

}  // namespace flipsheet::core
