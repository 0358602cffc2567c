// Trims the frames in each row of real grid sheets, and counts how often each method puts two neighbours back at their
// true distance across. With the argument `tuning`, the games that are set aside are not looked at.
#include "core/image/line_up.hpp"
#include "core/slice/slicing.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <map>

namespace {

using namespace flipsheet;
using namespace flipsheet::core;
using Row = std::vector<Picture>;

/// So that a sheet of hundreds of frames does not decide the figure.
constexpr std::size_t most_rows_a_sheet = 3;
constexpr std::size_t most_frames_a_row = 8;

std::map<std::string, std::vector<Row>> rows_by_game(const std::filesystem::path& folder) {
    std::map<std::string, std::vector<Row>> games;
    std::ifstream table{folder / "truth.tsv"};
    std::string name;
    std::getline(table, name);
    std::string kind;
    std::string background;
    Size cell;
    for (int margin = 0, spacing = 0, frames = 0;
         table >> name >> kind >> cell.w >> cell.h >> margin >> spacing >> background >> frames;) {
        if (kind != "grid") continue;
        Slicing truth{Slicing::Kind::grid, {cell, {margin, margin}, {spacing, spacing}}};
        if (background != "alpha") truth.key = parse_colour(background);
        const ImagePtr image = keyed(share(load_image(folder / name)), truth);
        std::map<int, Row> rows;
        for (const Cut& cut : grid_cuts(truth.grid, image->size()))
            if (Picture picture = cut_picture(image, cut.rect);
                !picture.blank() && rows[cut.cell.row].size() < most_frames_a_row)
                rows[cut.cell.row].push_back(std::move(picture));
        std::size_t taken = 0;
        for (auto& [number, row] : rows)
            if (row.size() > 1 && taken++ < most_rows_a_sheet)
                games[name.substr(0, name.find('-'))].push_back(std::move(row));
    }
    return games;
}

int centred(const Picture& a, const Picture& b) { return a.art.w / 2 - b.art.w / 2; }

/// With their bottoms level, the distance at which most pixels of art meet. A tie goes to the nearest to centred.
int by_overlap(const Picture& a, const Picture& b) {
    std::pair<int, int> best{-1, 0};
    int found = 0;
    for (int shift = 1 - b.art.w; shift < a.art.w; ++shift) {
        int count = 0;
        for (int up = 1; up <= std::min(a.art.h, b.art.h); ++up) {
            const Pixel* row_a = a.image->row(a.place.bottom() - up) + a.place.x;
            const Pixel* row_b = b.image->row(b.place.bottom() - up) + b.place.x;
            for (int x = std::max(shift, 0); x < std::min(a.art.w, b.art.w + shift); ++x)
                count += row_a[x] != 0 && row_b[x - shift] != 0 ? 1 : 0;
        }
        if (const std::pair score{count, -std::abs(shift - centred(a, b))}; score > best) {
            best = score;
            found = shift;
        }
    }
    return found;
}

struct Tally {
    int pairs = 0;
    int centring = 0;
    int overlap = 0;
    int steady = 0;
    int level_down = 0;
    int steady_down = 0;

    void add(const Row& row, const std::vector<ArtPlace>& found) {
        for (std::size_t i = 1; i < row.size(); ++i) {
            const int truth = row[i].art.x - row[i - 1].art.x;
            ++pairs;
            centring += centred(row[i - 1], row[i]) == truth ? 1 : 0;
            overlap += by_overlap(row[i - 1], row[i]) == truth ? 1 : 0;
            steady += found[i].x - found[i - 1].x == truth ? 1 : 0;
            level_down += row[i].art.bottom() == row[i - 1].art.bottom() ? 1 : 0;
            steady_down += found[i].y - found[i - 1].y == row[i].art.y - row[i - 1].art.y ? 1 : 0;
        }
    }
    void print(const char* name) const {
        const auto share = [&](int count) { return 100.0 * count / pairs; };
        std::printf(
            "%-9s %5d pairs  x: centring %.1f%%  overlap %.1f%%  Steady %.1f%%  y: level %.1f%%  Steady %.1f%%\n", name,
            pairs, share(centring), share(overlap), share(steady), share(level_down), share(steady_down));
    }
};

}  // namespace

int main(int argc, char** argv) {
    const bool tuning_only = argc > 1 && std::string_view{argv[1]} == "tuning";
    const auto games = rows_by_game(test::in_corpus("sheets"));
    if (games.empty()) {
        std::puts("The corpus of real sheets is not here, so Steady is not measured.");
        return 0;
    }
    Tally tuning;
    Tally aside;
    // Every second game, by name, is set aside.
    bool is_aside = true;
    for (const auto& [game, rows] : games) {
        is_aside = !is_aside;
        if (is_aside && tuning_only) continue;
        for (const Row& row : rows) {
            std::vector<ArtPlace> trimmed;
            for (const Picture& picture : row) trimmed.push_back({-(picture.art.w / 2), -picture.art.h});
            (is_aside ? aside : tuning).add(row, line_up(row, trimmed));
        }
    }
    tuning.print("tuning");
    if (!tuning_only) aside.print("set aside");
}
