// A name that gives a cell settles it. Otherwise an image is a strip when even cells part its art cleanly: those of a
// sibling first, then any whose contents look like one thing moving. What is no strip is a frame when it is numbered,
// and else a still.
#include "core/sources/judge.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/image/animation.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/name_hint.hpp"
#include "core/slice/seams.hpp"

#include "runtime/base/text.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace flipsheet::core {
namespace {

/// Bounds the work for each image, whatever its folder holds.
constexpr std::size_t most_sibling_cells = 8;
constexpr int least_cell_side = 6;
constexpr const char* settle_by_name =
    "; to settle it, put the size of one frame in its name, as in \"Run (32x32).png\", or choose in the editor";

struct Candidate : Verdict {
    Size size;
    bool settled = false;
    std::string problem;
};

/// What the images of one folder say about each other.
struct Siblings {
    std::vector<Size> cells;
    std::map<int, std::vector<Size>> sizes_by_height;
};

void note_size(std::vector<Size>& sizes, Size size) {
    if (sizes.size() < most_sibling_cells && std::count(sizes.begin(), sizes.end(), size) == 0) sizes.push_back(size);
}

NumberedName number_of(const std::string& file) { return split_number(path_less_hint(file) + ".png"); }

bool named_as_scenery(const std::string& file) {
    static const QRegularExpression words{
        "(?i)(?<![a-z])(backgrounds?|backdrops?|bg|parallax|logo|title|textures?)(?![a-z])"};
    return named_as_tiles(file) || words.match(QString::fromStdString(file)).hasMatch();
}

int cells_in(Size image, Size cell) {
    return image.w % cell.w == 0 && image.h % cell.h == 0 ? image.w / cell.w * (image.h / cell.h) : 0;
}

bool is_one_line(Size image, Size cell) { return image.h == cell.h || image.w == cell.w; }

void call_strip(Verdict& verdict, const Grid& grid, std::string guess = {}) {
    verdict.role = ImageRole::strip;
    verdict.grid = grid;
    verdict.guess = std::move(guess);
}

void judge_by_name(Candidate& image, const fs::path& path) {
    const std::string bytes = read_binary_file(path);
    image.size = probe_art(bytes);
    if (is_animation(bytes)) {
        image.role = ImageRole::animation;
        image.settled = true;
        return;
    }
    const auto hint = name_hint(stem_of(path));
    if (!hint) return;
    const auto pixels = [&] { return share(decode_art(bytes)); };
    auto grid = hinted_grid(*hint, image.size, pixels);
    if (!grid) grid = nearly_hinted_grid(*hint, image.size, pixels);
    if (!grid) return;
    image.settled = true;
    if (grid_shape(*grid, image.size) != Size{1, 1}) call_strip(image, *grid);
}

/// The grid that the detector is sure of, when it is one line of cells that fill the image.
std::optional<Size> detected_line(const ImagePtr& pixels) {
    const Guess guess = detect_slicing(pixels, detect_background(*pixels));
    const Size cell = guess.slicing.grid.cell;
    if (guess.unsure() || guess.slicing.kind != Slicing::Kind::grid || guess.slicing.grid != Grid{cell} ||
        cells_in(pixels->size(), cell) < 2 || !is_one_line(pixels->size(), cell))
        return {};
    return cell;
}

/// The cell of a row of frames in the corner of a power-of-two texture, which they do not fill.
std::optional<Size> padded_cell(const ImagePtr& pixels) {
    const Size size = pixels->size();
    if (!std::has_single_bit(static_cast<std::uint64_t>(area(size))) || size.w < 2 * size.h) return {};
    const Guess guess = detect_slicing(pixels, {}, true);
    const Size cell = guess.slicing.grid.cell;
    if (guess.confidence < 0.5 || guess.slicing.kind != Slicing::Kind::grid || guess.slicing.grid != Grid{cell})
        return {};
    const Rect art = art_bounds(*pixels, pixels->bounds());
    if (cells_in(size, cell) > 0 || cell.w < least_cell_side || art.right() <= cell.w || art.bottom() > cell.h)
        return {};
    return cell;
}

void judge_by_pixels(Candidate& image, const fs::path& path, const Siblings& siblings) {
    const Size size = image.size;
    const auto is_sibling_cell = [&](Size cell) {
        return std::count(siblings.cells.begin(), siblings.cells.end(), cell) > 0;
    };
    if (is_sibling_cell(size) || std::max(size.w, size.h) < 2 * least_cell_side) return;
    const ImagePtr pixels = share(decode_art(read_binary_file(path)));
    const Seams seams{cut_picture(pixels, pixels->bounds())};
    const auto parts_it = [&](Size cell) {
        return std::min(cell.w, cell.h) >= least_cell_side && cells_in(size, cell) > 1 && seams.is_clean(cell) &&
               seams.count_filled(cell) > 1;
    };
    const auto guessed = [](Size cell, const char* why) {
        return "taken for a strip of " + size_text(cell) + " cells, " + why + settle_by_name;
    };
    const bool scenery = named_as_scenery(image.file);
    const bool solid = std::none_of(pixels->pixels().begin(), pixels->pixels().end(), [](Pixel one) { return !one; });

    std::vector<Size> near = siblings.cells;
    std::stable_sort(near.begin(), near.end(), [](Size a, Size b) { return area(a) < area(b); });
    for (const Size cell : near)
        if (cell.h == size.h && parts_it(cell)) return call_strip(image, {cell});
    if (scenery) return;

    if (const auto cell = solid ? std::nullopt : padded_cell(pixels))
        return call_strip(image, {*cell}, guessed(*cell, "in a padded texture"));
    const auto moving = seams.animation_cell();
    const int side = std::min(size.w, size.h);
    const Size square{side, side};
    // A fraction of a square cell is a frame only where each fraction holds art.
    if (moving && parts_it(square) && cells_in(square, *moving) > 0 &&
        2 * seams.count_filled(square) > seams.count_filled(*moving))
        return call_strip(image, {square}, cells_in(size, square) >= 3 && !solid ? "" : guessed(square, "by its art"));
    if (const auto alike = siblings.sizes_by_height.find(size.h); alike != siblings.sizes_by_height.end() && !solid)
        for (const Size cell : alike->second)
            if (2 * cell.w >= cell.h && cell.w <= 2 * cell.h && parts_it(cell) && (!moving || *moving == cell))
                return call_strip(image, {cell}, moving ? "" : guessed(cell, "the size of an image beside it"));
    if (moving) {
        const bool line = is_one_line(size, *moving);
        const int count = cells_in(size, *moving);
        // Two or four pieces of a compact picture are more often one thing's parts.
        if (line ? count >= 3 || std::max(size.w, size.h) * 2 >= side * 3
                 : count >= 6 && !solid && std::min(moving->w, moving->h) >= 2 * least_cell_side)
            return call_strip(
                image, {*moving},
                !solid && ((line && count >= 4) || is_sibling_cell(*moving)) ? "" : guessed(*moving, "by its art"));
    }
    for (const Size cell : near)
        if (!solid && parts_it(cell)) return call_strip(image, {cell}, guessed(cell, "like those beside it"));
    if (!solid && cells_in(size, square) >= 3 && parts_it(square))
        return call_strip(image, {square}, guessed(square, "by its shape"));

    const bool fits_sibling =
        std::any_of(near.begin(), near.end(), [&](Size cell) { return cell.h == size.h && cells_in(size, cell) > 1; });
    if (!fits_sibling && std::max(size.w, size.h) < 3 * side) return;
    if (const auto cell = side >= least_cell_side ? detected_line(pixels) : std::nullopt;
        cell && (is_sibling_cell(*cell) ||
                 (cells_in(size, *cell) >= 3 && std::max(cell->w, cell->h) <= 2 * std::min(cell->w, cell->h))))
        return call_strip(image, {*cell}, guessed(*cell, "by its art"));
    if (fits_sibling || (size.w > size.h && side >= 2 * least_cell_side && cells_in(size, square) >= 4))
        image.guess = std::string{"taken for a still, though it has a strip's shape"} + settle_by_name;
}

bool differ_plainly(Size a, Size b) {
    const auto apart = [](int x, int y) { return 4 * std::max(x, y) > 5 * std::min(x, y) + 4; };
    return apart(a.w, b.w) || apart(a.h, b.h);
}

/// Images that are numbered alike, or one that has no number.
using Family = std::vector<Candidate*>;

void judge_family(const Family& family, const fs::path& folder, const Siblings& siblings) {
    const bool one_size = std::all_of(family.begin(), family.end(),
                                      [&](const Candidate* image) { return image->size == family[0]->size; });
    std::size_t strips = 0;
    for (Candidate* image : family) {
        if (image->settled || image->role == ImageRole::strip) {
            strips += image->role == ImageRole::strip ? 1 : 0;
            continue;
        }
        image->guess.clear();
        if (one_size && image != family[0] && strips == 0) continue;
        const auto read = attempt([&] {
            judge_by_pixels(*image, folder / from_utf8(image->file), siblings);
            return true;
        });
        if (!read) image->problem = read.error().reason();
        strips += image->role == ImageRole::strip ? 1 : 0;
    }
    // Some frames of an explosion look like strips by chance, but not most of them.
    if (family.size() > 1 && 2 * strips <= family.size())
        for (Candidate* image : family)
            if (!image->settled && (one_size || !image->guess.empty())) static_cast<Verdict&>(*image) = {image->file};
}

/// Those of a numbered family that are no strips are a clip's frames, unless they are plainly different things.
void find_frames(Family family) {
    std::erase_if(family, [](const Candidate* image) { return image->role != ImageRole::still; });
    if (family.empty() || !number_of(family[0]->file).number) return;
    std::size_t jumps = 0;
    for (std::size_t i = 1; i < family.size(); ++i)
        jumps += differ_plainly(family[i - 1]->size, family[i]->size) ? 1 : 0;
    const auto by_area = [](const Candidate* a, const Candidate* b) { return area(a->size) < area(b->size); };
    // Trimmed frames of a burst swell and then fade.
    const auto peak = std::max_element(family.begin(), family.end(), by_area);
    const bool swells = family.size() > 5 && std::is_sorted(family.begin(), peak, by_area) &&
                        std::is_sorted(family.rbegin(), std::make_reverse_iterator(peak), by_area);
    const bool uneven = family.size() > 1 && 2 * jumps >= family.size();
    // A run that starts evenly stays one, whatever frames are added to it.
    const bool run = !uneven || swells || !differ_plainly(family[0]->size, family[1]->size);
    if (uneven) {
        family[0]->guess = "it and " + std::to_string(family.size() - 1) + " more numbered alike are taken for " +
                           (run ? "one clip's frames, though" : "stills, since") +
                           " their sizes differ; choose in the editor";
    }
    if (!run) return;
    for (Candidate* image : family) image->role = ImageRole::frame;
}

/// `sleep.png` beside `sleep2.png`, `sleep3.png`… of its size starts their run.
void find_first_frame(Candidate& plain, const Candidate& next) {
    if (plain.role != ImageRole::still || next.role != ImageRole::frame || plain.size != next.size) return;
    plain.role = ImageRole::frame;
    plain.run_of = next.file;
    if (number_of(next.file).number != 2)
        plain.guess = "taken for the frame before " + next.file + "; choose in the editor, or rename it";
}

}  // namespace

std::string path_less_hint(const std::string& file) {
    const std::string stem = stem_of(from_utf8(file));
    const auto hint = name_hint(stem);
    return file.substr(0, file.rfind('/') + 1) + (hint ? hint->stem : stem);
}

std::string run_name(const std::string& file) {
    const std::string plain = path_less_hint(file) + ".png";
    return numbered_runs({plain, plain}, true).at(0).path;
}

bool named_as_tiles(const std::string& file) {
    static const QRegularExpression words{"(?i)tile ?(set|sheet|map)|(?<![a-z])(tiles|terrain|fonts?)(?![a-z])"};
    return words.match(QString::fromStdString(file)).hasMatch();
}

std::vector<Verdict> judge_images(const ArtPack& pack, const std::vector<std::string>& files, const SiblingCells& cells,
                                  Notes& notes) {
    std::vector<Candidate> images(files.size());
    parallel_for(files.size(), [&](std::size_t i) {
        images[i].file = files[i];
        const auto read = attempt([&] {
            judge_by_name(images[i], pack.path / from_utf8(files[i]));
            return true;
        });
        if (!read) images[i].problem = read.error().reason();
    });

    std::map<std::string, Siblings> folders;
    std::map<std::string, Family> by_name;
    std::unordered_map<std::string, Candidate*> paths;
    for (const auto& [folder, known] : cells)
        for (const Size cell : known) note_size(folders[folder].cells, cell);
    for (Candidate& image : images) {
        if (!image.problem.empty() || image.role == ImageRole::animation) continue;
        const NumberedName name = number_of(image.file);
        paths.emplace(path_less_hint(image.file), &image);
        Siblings& siblings = folders[name.folder];
        if (image.settled) note_size(siblings.cells, image.grid ? image.grid->cell : image.size);
        if (!image.grid) note_size(siblings.sizes_by_height[image.size.h], image.size);
        const auto said = pack.overruled.find(image.file);
        if (said != pack.overruled.end() && said->second != ImageRole::strip) continue;
        const bool alone = !name.number || said != pack.overruled.end();
        by_name[alone ? image.file : name.folder + "//" + lower(name.prefix)].push_back(&image);
    }
    std::vector<std::pair<Family, Siblings*>> families;
    families.reserve(by_name.size());
    for (auto& [name, family] : by_name) families.emplace_back(family, &folders[number_of(family[0]->file).folder]);
    const auto judge = [&](std::size_t i) { judge_family(families[i].first, pack.path, *families[i].second); };
    parallel_for(families.size(), judge);

    // A strip that is plain from its art speaks for the doubtful ones beside it.
    for (const auto& [family, siblings] : families)
        for (const Candidate* image : family)
            if (image->grid && image->guess.empty()) note_size(siblings->cells, image->grid->cell);
    parallel_for(families.size(), [&](std::size_t i) {
        const auto& [family, siblings] = families[i];
        Candidate& first = *family[0];
        const auto fits = [&](Size cell) { return cells_in(first.size, cell) > 0; };
        if (!first.settled && (!first.grid || !first.guess.empty()) &&
            std::any_of(siblings->cells.begin(), siblings->cells.end(), fits)) {
            for (Candidate* image : family)
                if (!image->settled) static_cast<Verdict&>(*image) = {image->file};
            judge(i);
        }
        // `door2.png` beside `door.png` is another door.
        const NumberedName name = number_of(first.file);
        if (family.size() > 1 || !paths.contains(name.folder + (name.folder.empty() ? "" : "/") + name.prefix))
            find_frames(family);
    });

    for (const auto& [family, siblings] : families) {
        const auto plain = paths.find(run_name(family[0]->file));
        if (family.size() > 1 && plain != paths.end()) find_first_frame(*plain->second, *family[0]);
    }

    std::vector<Verdict> verdicts;
    for (Candidate& image : images) {
        if (!image.problem.empty()) {
            notes.warnings.push_back(image.file + " is left out: " + image.problem);
            continue;
        }
        if (const auto said = pack.overruled.find(image.file);
            said != pack.overruled.end() && image.role != ImageRole::animation) {
            image.role = said->second;
            image.guess.clear();
        }
        verdicts.push_back(image);
    }
    return verdicts;
}

}  // namespace flipsheet::core
