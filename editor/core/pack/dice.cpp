// A frame is a grid of small cells, each known by a hash of its pixels. It is cut in two along a line of that grid,
// again and again, and each cut is undone where the two sides cost more than the whole. A side costs nothing when it
// is empty, a quad when its pixels are in some block already, and else a quad and its area.
#include "core/pack/dice.hpp"

#include "core/base/parallel.hpp"
#include "core/image/spill.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace flipsheet::core {
namespace {

/// The frames of a clip are mostly of one size, so they get the same grid.
int cell_side(Size frame) {
    const auto side = static_cast<unsigned>(std::sqrt(static_cast<double>(area(frame))));
    return std::clamp(static_cast<int>(std::bit_floor(side / 16)), 8, 32);
}

/// The pixels that one more quad must save. Large frames are drawn in smaller numbers, but not ever more finely.
std::int64_t worth_of_quad(Rect kept) {
    return 100 + static_cast<std::int64_t>(std::sqrt(static_cast<double>(area(kept))));
}

struct DiceCell {
    Rect drawn;  ///< What of it a quad must cover. Empty for nothing.
    std::uint64_t hash = 0;
    std::uint32_t kind = 0;  ///< The same for cells of the same hash.
};

struct DiceGrid {
    Size shape;
    std::vector<DiceCell> cells;
};

Rect shifted(Rect rect, int x, int y) { return {rect.x + x, rect.y + y, rect.w, rect.h}; }

/// Filtering fades art out over the pixel beside it, so that is drawn too.
Rect drawn_part(const KeptFrame& frame, Rect cell) {
    const Picture& picture = frame.picture;
    const int x = picture.place.x - picture.art.x;
    const int y = picture.place.y - picture.art.y;
    const Rect art = art_bounds(*picture.image, intersection(shifted(grown_by(cell, 1), x, y), picture.place));
    return art.empty() ? Rect{} : intersection(grown_by(shifted(art, -x, -y), 1), intersection(cell, frame.kept));
}

DiceGrid grid_of(const KeptFrame& frame, int border) {
    if (frame.whole || frame.picture.blank()) return {};
    const int side = cell_side(frame.picture.size);
    const Rect kept = frame.kept;
    const int left = kept.x / side;
    const int top = kept.y / side;
    DiceGrid grid{{(kept.right() - 1) / side + 1 - left, (kept.bottom() - 1) / side + 1 - top}};
    grid.cells.reserve(static_cast<std::size_t>(area(grid.shape)));
    std::vector<Pixel> pixels(static_cast<std::size_t>(area(Size{side + 2 * border, side + 2 * border})));
    for (int row = 0; row < grid.shape.h; ++row) {
        for (int column = 0; column < grid.shape.w; ++column) {
            const Rect drawn = drawn_part(frame, {(left + column) * side, (top + row) * side, side, side});
            DiceCell& cell = grid.cells.emplace_back(DiceCell{drawn});
            if (drawn.empty()) continue;
            const Rect outer = grown_by(drawn, border);
            Pixel* next = pixels.data();
            for (int y = outer.y; y < outer.bottom(); ++y, next += outer.w)
                if (const Pixel* line = frame.row(outer.x, y, outer.w, next); line != next)
                    std::copy_n(line, outer.w, next);
            cell.hash = hash_bytes(pixels.data(), static_cast<std::size_t>(area(outer)) * sizeof(Pixel)) +
                        static_cast<std::uint64_t>(outer.w);
        }
    }
    let_go(frame.picture.image);
    return grid;
}

/// Numbers hashes as they are first met.
class CellKinds {
public:
    std::uint32_t kind_of(std::uint64_t hash) {
        if (2 * hashes_.size() >= slots_.size()) {
            slots_.assign(4 * slots_.size(), 0);
            for (std::uint32_t i = 0; i < hashes_.size(); ++i) slot_of(hashes_[i]) = i + 1;
        }
        std::uint32_t& slot = slot_of(hash);
        if (slot == 0) {
            hashes_.push_back(hash);
            slot = static_cast<std::uint32_t>(hashes_.size());
        }
        return slot - 1;
    }
    std::size_t count() const { return hashes_.size(); }

private:
    std::uint32_t& slot_of(std::uint64_t hash) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = hash & mask;
        while (slots_[at] != 0 && hashes_[slots_[at] - 1] != hash) at = (at + 1) & mask;
        return slots_[at];
    }

    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1024);
    std::vector<std::uint64_t> hashes_;
};

class Dicer {
public:
    Dicer(std::span<const KeptFrame> frames, const PackOptions& options)
        : frames_(frames), options_(options), border_(std::max(options.extrude, 1)) {
        options_.extrude = border_;
    }

    int border() const { return border_; }
    Cutting finish() { return std::move(cutting_); }

    /// Takes the frames in order.
    void add(DiceGrid grid) {
        frame_ = cutting_.parts.size();
        cutting_.parts.emplace_back();
        grid_ = std::move(grid);
        const Rect kept = frames_[frame_].kept;
        if (grid_.cells.empty()) return store({}, whole_block(frame_, kept, options_));
        for (DiceCell& cell : grid_.cells)
            if (!cell.drawn.empty()) cell.kind = kinds_.kind_of(cell.hash);
        stored_.resize(kinds_.count());
        newly_stored_.clear();
        quad_ = worth_of_quad(kept);
        cut({0, 0, grid_.shape.w, grid_.shape.h});
        let_go(frames_[frame_].picture.image);
    }

private:
    static constexpr std::uint32_t nowhere = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::int64_t impossible = std::int64_t{1} << 50;

    /// Where a kind of cell is stored: the corner of its drawn part, in the frame of that block.
    struct Stored {
        std::uint32_t block = nowhere;
        int x = 0;
        int y = 0;
    };
    /// A block, and what to add to a place in this frame to find the same pixels there.
    using Echo = Stored;

    /// The bounds of some cells, and of those among them whose pixels must be stored.
    struct Bounds {
        Rect all;
        Rect fresh;
        void add(const Bounds& other) { *this = {united(all, other.all), united(fresh, other.fresh)}; }
    };

    struct Survey {
        std::vector<Bounds> columns;
        std::vector<Bounds> rows;
        Bounds bounds;
        std::int64_t fresh_area = 0;
    };

    /// Calls `visit(cell, column, row)` for those of `cells` that are drawn, counting from their corner.
    template <class Visit>
    void each_cell(Rect cells, const Visit& visit) const {
        for (int row = 0; row < cells.h; ++row) {
            const DiceCell* cell = grid_.cells.data() + (cells.y + row) * grid_.shape.w + cells.x;
            for (int column = 0; column < cells.w; ++column, ++cell)
                if (!cell->drawn.empty()) visit(*cell, static_cast<std::size_t>(column), static_cast<std::size_t>(row));
        }
    }

    template <class Test>
    Survey survey(Rect cells, const Test& is_fresh) const {
        Survey found{std::vector<Bounds>(static_cast<std::size_t>(cells.w)),
                     std::vector<Bounds>(static_cast<std::size_t>(cells.h))};
        each_cell(cells, [&](const DiceCell& cell, std::size_t column, std::size_t row) {
            const Bounds own{cell.drawn, is_fresh(cell) ? cell.drawn : Rect{}};
            found.columns[column].add(own);
            found.rows[row].add(own);
            found.fresh_area += area(own.fresh);
        });
        for (const Bounds& row : found.rows) found.bounds.add(row);
        return found;
    }

    /// Of cells that are all stored. The kind that was met last is the least common, so it says the most.
    Echo likeliest_echo(Rect cells) const {
        Echo echo;
        std::uint32_t latest = 0;
        each_cell(cells, [&](const DiceCell& cell, std::size_t, std::size_t) {
            if (cell.kind < latest) return;
            latest = cell.kind;
            const Stored& at = stored_[cell.kind];
            echo = {at.block, at.x - cell.drawn.x, at.y - cell.drawn.y};
        });
        return echo;
    }

    bool echoes(Rect rect, const Echo& echo) {
        const Block& block = cutting_.blocks[echo.block];
        const Rect here = grown_by(rect, border_);
        const Rect there = shifted(here, echo.x, echo.y);
        if (intersection(there, block.outer) != there) return false;
        spare_.resize(std::max(spare_.size(), 2 * static_cast<std::size_t>(here.w)));
        for (int y = 0; y < here.h; ++y) {
            const Pixel* ours = frames_[frame_].row(here.x, here.y + y, here.w, spare_.data());
            const Pixel* theirs = frames_[block.frame].row(there.x, there.y + y, here.w, spare_.data() + here.w);
            if (!std::equal(ours, ours + here.w, theirs)) return false;
        }
        return true;
    }

    Block block_of(Rect rect) const {
        return rect == frames_[frame_].kept ? whole_block(frame_, rect, options_)
                                            : Block{frame_, rect, grown_by(rect, border_)};
    }

    std::int64_t cost_of(Rect outer) const {
        return quad_ + area(Size{outer.w + options_.padding, outer.h + options_.padding});
    }

    void store(Rect cells, const Block& block) {
        const auto index = static_cast<std::uint32_t>(cutting_.blocks.size());
        cutting_.blocks.push_back(block);
        cutting_.parts.back().push_back({index, block.rect, block.rect.x, block.rect.y});
        each_cell(cells, [&](const DiceCell& cell, std::size_t, std::size_t) {
            if (stored_[cell.kind].block != nowhere) return;
            stored_[cell.kind] = {index, cell.drawn.x, cell.drawn.y};
            newly_stored_.push_back(cell.kind);
        });
    }

    /// Between what a side costs as it is, and what it would if all but its fresh cells could be cut away.
    std::int64_t likely_cost(const Bounds& side) const {
        if (side.fresh.empty()) return side.all.empty() ? 0 : quad_;
        return (cost_of(grown_by(side.all, border_)) + cost_of(grown_by(side.fresh, border_))) / 2;
    }

    /// The first side of the cut that promises most. Where none promises anything, as round a hole, it is a half.
    Rect first_side(Rect cells, const Survey& found) const {
        Rect best = cells.w >= cells.h ? Rect{cells.x, cells.y, cells.w / 2, cells.h}
                                       : Rect{cells.x, cells.y, cells.w, cells.h / 2};
        std::int64_t least = likely_cost(found.bounds);
        std::vector<Bounds> after;
        for (const auto& [lines, length] : {std::pair{&found.columns, &Rect::w}, {&found.rows, &Rect::h}}) {
            after = *lines;
            for (std::size_t i = after.size() - 1; i > 0; --i) after[i - 1].add(after[i]);
            Bounds before;
            for (std::size_t i = 1; i < after.size(); ++i) {
                before.add((*lines)[i - 1]);
                const std::int64_t cost = likely_cost(before) + likely_cost(after[i]);
                if (cost >= least || before.all.empty() || after[i].all.empty()) continue;
                least = cost;
                best = cells;
                best.*length = static_cast<int>(i);
            }
        }
        return best;
    }

    /// Adds the parts that draw these cells, and returns their cost.
    std::int64_t cut(Rect cells) {
        Survey found = survey(cells, [&](const DiceCell& cell) { return stored_[cell.kind].block == nowhere; });
        const Rect rect = found.bounds.all;
        if (rect.empty()) return 0;
        std::int64_t needed = found.fresh_area;
        if (needed == 0) {
            const Echo echo = likeliest_echo(cells);
            const bool same = echoes(rect, echo);
            if (!same) found = survey(cells, [&](const DiceCell& cell) { return !echoes(cell.drawn, echo); });
            if (const std::size_t other = cutting_.blocks[echo.block].frame; other != frame_)
                let_go(frames_[other].picture.image);
            if (same) {
                cutting_.parts.back().push_back({echo.block, shifted(rect, echo.x, echo.y), rect.x, rect.y});
                return quad_;
            }
        }
        const Block block = block_of(rect);
        const std::int64_t whole = fits_a_page(block, options_) ? cost_of(block.outer) : impossible;
        if (area(cells) > 1 && (whole == impossible || area(rect) - needed > quad_)) {
            const std::array counts{cutting_.blocks.size(), cutting_.parts.back().size(), newly_stored_.size()};
            const Rect first = first_side(cells, found);
            const Rect second = first.w < cells.w ? Rect{first.right(), cells.y, cells.w - first.w, cells.h}
                                                  : Rect{cells.x, first.bottom(), cells.w, cells.h - first.h};
            std::int64_t halves = cut(first);
            if (halves < whole) halves += cut(second);
            if (halves < whole) return halves;
            cutting_.blocks.resize(counts[0]);
            cutting_.parts.back().resize(counts[1]);
            for (; newly_stored_.size() > counts[2]; newly_stored_.pop_back()) stored_[newly_stored_.back()] = {};
        }
        store(cells, block);
        return whole;
    }

    std::span<const KeptFrame> frames_;
    PackOptions options_;  ///< Whole frames get the border too, so that pieces can be taken from their edges.
    int border_;
    Cutting cutting_;
    CellKinds kinds_;
    std::vector<Stored> stored_;  ///< By kind.
    std::vector<Pixel> spare_;
    // Of the frame that is being cut.
    std::size_t frame_ = 0;
    DiceGrid grid_;
    std::int64_t quad_ = 0;
    std::vector<std::uint32_t> newly_stored_;
};

/// For frames that are to have no extrusion: a whole one keeps only the border that other frames' pieces need.
void drop_unused_borders(Cutting& cutting, std::span<const KeptFrame> frames) {
    for (Block& block : cutting.blocks)
        if (block.rect == frames[block.frame].kept) block.outer = block.rect;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        for (const BlockPart& part : cutting.parts[frame]) {
            Rect& outer = cutting.blocks[part.block].outer;
            if (size_of(part.rect) != size_of(frames[frame].kept)) outer = united(outer, grown_by(part.rect, 1));
        }
    }
}

}  // namespace

Cutting dice(std::span<const KeptFrame> frames, const PackOptions& options, const Progress& progress) {
    constexpr std::size_t at_a_time = 128;
    Dicer dicer{frames, options};
    for (std::size_t first = 0; first < frames.size(); first += at_a_time) {
        report(progress, static_cast<double>(first) / static_cast<double>(frames.size()));
        std::vector<DiceGrid> grids(std::min(at_a_time, frames.size() - first));
        parallel_for(grids.size(), [&](std::size_t i) { grids[i] = grid_of(frames[first + i], dicer.border()); });
        for (DiceGrid& grid : grids) dicer.add(std::move(grid));
    }
    Cutting cutting = dicer.finish();
    if (options.extrude == 0) drop_unused_borders(cutting, frames);
    return cutting;
}

}  // namespace flipsheet::core
