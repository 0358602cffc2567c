// A grid earns credit for each cell whose art lies where the last cell's did. The sheet is cut into bands at its blank
// rows, and the run of blocks with the most credit is found band by band. Blocks side by side are the same, transposed.
#include "core/slice/guess/blocks.hpp"

#include <array>
#include <cmath>
#include <map>

namespace flipsheet::core::guess {
namespace {

constexpr int least_block_cell = 8;
constexpr int most_block_cell = 256;
constexpr std::size_t most_bands = 128;
constexpr std::size_t most_stacked = 6;
constexpr std::size_t most_beside = 3;
constexpr double block_cost = 10;
constexpr double cell_credit = 2;  ///< The most that one cell earns.
constexpr double impossible = -1e9;

struct Stretch {
    int begin = 0;
    int end = 0;
};

/// Sorted, with those that overlap made one.
std::vector<Stretch> merged(std::vector<Stretch> stretches) {
    std::sort(stretches.begin(), stretches.end(), [](Stretch a, Stretch b) { return a.begin < b.begin; });
    std::vector<Stretch> apart;
    for (const Stretch stretch : stretches) {
        if (apart.empty() || stretch.begin >= apart.back().end) apart.push_back(stretch);
        apart.back().end = std::max(apart.back().end, stretch.end);
    }
    return apart;
}

/// Adds up the credit of a line of cells, which are shown to it in order.
class CellLine {
public:
    /// Art in `upright` cells may stand on their floor. `hole` is the cost of a blank cell before one with art.
    CellLine(int cell, bool upright, double hole) : cell_(cell), upright_(upright), hole_(hole) {}

    /// `art` is counted from the line's start, and lies within one cell.
    void add(Stretch art) {
        const int index = art.begin / cell_;
        const Stretch blank{art.begin - index * cell_, (index + 1) * cell_ - art.end};
        const int lean = blank.begin - blank.end;
        double miss = std::abs(lean - (last_.begin - last_.end)) / 2.0;
        if (upright_) miss = std::min<double>(miss, std::abs(blank.end - last_.end));
        if (index_ < 0) miss /= 2;
        credit_ += cell_credit - std::log1p(24 * miss / cell_) - hole_ * (index - index_ - 1);
        index_ = index;
        last_ = blank;
    }
    double credit() const { return credit_; }

private:
    int cell_;
    bool upright_;
    double hole_;
    int index_ = -1;
    Stretch last_;  ///< The blank before and after the last cell's art.
    double credit_ = 0;
};

double size_credit(int cell) { return cell % 16 == 0 ? 3 : cell % 8 == 0 ? 2.5 : cell % 2 == 0 ? 0.3 : 0; }

bool outgrows(Size art, Size cell) { return 8 * art.w > 9 * cell.w || 8 * art.h > 9 * cell.h; }

class Stacker {
public:
    Stacker(const Survey& survey, bool transposed)
        : transposed_(transposed), size_(transposed ? Size{survey.size.h, survey.size.w} : survey.size) {
        std::vector<Rect> rects;
        std::vector<Stretch> heights;
        for (const Piece& piece : survey.pieces) {
            const Rect rect = rects.emplace_back(oriented(piece.bounds));
            heights.push_back({rect.y, rect.bottom()});
        }
        bands_ = merged(std::move(heights));
        if (bands_.size() < 2 || bands_.size() > most_bands) bands_.clear();
        totals_.resize(bands_.size() + 1);
        for (std::size_t i = 0; i < bands_.size(); ++i) {
            std::vector<Stretch> widths;
            for (const Rect rect : rects)
                if (rect.y >= bands_[i].begin && rect.y < bands_[i].end) widths.push_back({rect.x, rect.right()});
            widths = merged(std::move(widths));
            reaches_.push_back(widths.back().end);
            int& widest = widest_.emplace_back();
            for (const Stretch stretch : widths) widest = std::max(widest, stretch.end - stretch.begin);
            counts_.push_back(static_cast<double>(widths.size()));
            for (int cell = least_block_cell; cell <= most_block_cell; ++cell)
                totals_[i + 1][cell] = totals_[i][cell] + credit_across(widths, cell);
        }
    }

    std::optional<Blocks> best() {
        if (bands_.empty()) return {};
        starts_[0] = {};
        std::vector<double> leads(bands_.size(), impossible);
        for (const auto& [top, stack] : starts_) {
            // Of the places in one gap, only the best are followed.
            if (stack.credit < leads[stack.held] - block_cost ||
                stack.regions.size() == (transposed_ ? most_beside : most_stacked))
                continue;
            leads[stack.held] = std::max(leads[stack.held], stack.credit);
            for (int cell = least_block_cell; cell <= most_block_cell; ++cell) add_blocks(top, stack, cell);
        }
        if (several_.regions.empty()) return {};
        Blocks blocks{several_.regions, several_.credit - std::max(one_credit_, -block_cost)};
        for (SheetRegion& region : blocks.regions) {
            region.rect = oriented(region.rect);
            if (transposed_) std::swap(region.cell.w, region.cell.h);
        }
        return blocks;
    }

private:
    struct Stack {
        double credit = 0;
        std::size_t held = 0;  ///< How many bands it holds.
        std::vector<SheetRegion> regions;
        Size art;  ///< The most that one thing in its last block takes.
    };
    struct Width {
        int cell = 0;
        double credit = impossible;
    };

    Rect oriented(Rect rect) const { return transposed_ ? Rect{rect.y, rect.x, rect.h, rect.w} : rect; }

    double credit_across(const std::vector<Stretch>& widths, int cell) const {
        // Rows end early, which leaves holes in columns.
        CellLine line{cell, transposed_, transposed_ ? 1.0 : 3.0};
        double touching = 0;
        double lumped = 0;
        for (auto next = widths.begin(); next != widths.end();) {
            Stretch art = *next++;
            for (; next != widths.end() && next->begin / cell == (art.end - 1) / cell; art.end = (next++)->end)
                if (next->end - next->begin >= least_block_cell) ++lumped;
            // Sprites that fill their cells may touch.
            for (int cut = art.begin / cell * cell + cell; cut < art.end; art.begin = cut, cut += cell, ++touching) {
                if (2 * std::min(cut - art.begin, art.end - cut) < cell) return impossible;
                line.add({art.begin, cut});
            }
            line.add(art);
        }
        return line.credit() - 2.5 * touching - lumped;
    }

    int width_of(std::size_t first, std::size_t end, int cell) const {
        const int reach = *std::max_element(&reaches_[first], &reaches_[end - 1] + 1);
        return (reach + cell - 1) / cell * cell;
    }

    Width width_for(std::size_t first, std::size_t end, int cell) const {
        const double credit = totals_[end][cell] - totals_[first][cell];
        const int width = credit < impossible / 2 ? size_.w + 1 : width_of(first, end, cell);
        if (width > size_.w) return {};
        return {cell, credit + size_credit(cell) + (width == size_.w ? 2 : 0)};
    }

    Width best_width(std::size_t first, std::size_t end, int height) {
        const auto [known, is_new] = widths_.try_emplace({first, end});
        for (int cell = least_block_cell; is_new && cell <= most_block_cell; ++cell)
            if (const Width width = width_for(first, end, cell); width.credit > known->second.credit)
                known->second = width;
        Width square = width_for(first, end, height);
        square.credit += 2;
        return square.credit > known->second.credit ? square : known->second;
    }

    /// Puts each block with cells of this height below `stack`, which ends at `top`.
    void add_blocks(int top, const Stack& stack, int height) {
        CellLine line{height, !transposed_, 4};
        double shared = 0;
        for (std::size_t end = stack.held; end < bands_.size();) {
            double most = counts_[end];
            Stretch art = bands_[end++];
            const int bottom = top + ((art.begin - top) / height + 1) * height;
            // Bands that share a row of cells have each earned credit across it, which only one may keep.
            for (; end < bands_.size() && bands_[end].begin < bottom; art.end = bands_[end++].end) {
                shared += cell_credit * std::min(most, counts_[end]) + 1;
                most = std::max(most, counts_[end]);
            }
            if (art.end > bottom || bottom > size_.h) return;
            line.add({art.begin - top, art.end - top});
            const Width width = best_width(stack.held, end, height);
            if (width.credit < impossible / 2) return;
            const double credit = stack.credit + line.credit() + width.credit + size_credit(height) - block_cost +
                                  (bottom == size_.h ? 2 : 0) - shared;
            const Rect rect{0, top, width_of(stack.held, end, width.cell), bottom - top};
            offer(stack, {rect, {width.cell, height}}, end, credit);
        }
    }

    void offer(const Stack& below, const SheetRegion& block, std::size_t held, double credit) {
        if (const Size cell = block.cell; !below.regions.empty() || held < bands_.size())
            if (cell.w > 4 * cell.h || cell.h > 4 * cell.w || area(block.rect) < 2 * area(cell)) return;
        Size art;
        for (std::size_t i = below.held; i < held; ++i)
            art = {std::max(art.w, widest_[i]), std::max(art.h, bands_[i].end - bands_[i].begin)};
        // Nobody changes the cell but for art that needs it.
        if (!below.regions.empty() && !outgrows(art, below.regions.back().cell) && !outgrows(below.art, block.cell))
            return;
        const bool whole = held == bands_.size();
        if (whole && below.regions.empty()) {
            one_credit_ = std::max(one_credit_, credit);
            return;
        }
        Stack& best = whole ? several_ : starts_.try_emplace(block.rect.bottom(), Stack{impossible}).first->second;
        if (credit <= best.credit) return;
        best = {credit, held, below.regions, art};
        best.regions.push_back(block);
    }

    bool transposed_;
    Size size_;
    std::vector<Stretch> bands_;
    std::vector<double> counts_;  ///< How many things each band holds.
    std::vector<int> widest_;     ///< The width of the widest of them.
    std::vector<int> reaches_;    ///< Where each band's art ends.
    /// By count of bands from the first, then by cell width: the sum of their credit.
    std::vector<std::array<double, most_block_cell + 1>> totals_;
    std::map<std::pair<std::size_t, std::size_t>, Width> widths_;
    std::map<int, Stack> starts_;  ///< The best stack that ends at each line.
    Stack several_{impossible};
    double one_credit_ = impossible;
};

}  // namespace

std::vector<Blocks> find_blocks(const Survey& survey) {
    std::vector<Blocks> found;
    for (const bool transposed : {false, true})
        if (auto blocks = Stacker{survey, transposed}.best(); blocks && blocks->advantage > 0)
            found.push_back(std::move(*blocks));
    if (found.size() == 2 && found[1].advantage > found[0].advantage) std::swap(found[0], found[1]);
    return found;
}

}  // namespace flipsheet::core::guess
