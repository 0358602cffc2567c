// The old grid is kept while it finds the old pictures where they were. Otherwise other grids compete with it, on how
// many of those pictures they find and how steadily. A winner with the same cells is adopted, and any other is offered.
#include "core/match/relayout.hpp"

#include "core/base/names.hpp"
#include "core/match/landmarks.hpp"
#include "core/match/other_grids.hpp"
#include "core/match/scaling.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/regions.hpp"
#include "core/sources/reading.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// A grid, and what it gives.
struct Trial {
    Grid grid;
    std::vector<SourceFrame> frames;
    Fit fit;
};

void offer(Source& fresh, Slicing::Kind kind, const Grid& grid) {
    Slicing& offered = fresh.offer.emplace(fresh.slicing);
    offered.kind = kind;
    offered.grid = grid;
    fresh.frames.clear();
}

bool offer_if_scaled(const Source& earlier, Source& fresh) {
    const auto scale = sheet_scale(earlier, fresh.image);
    if (!scale) return false;
    const Slicing scaled = scaled_slicing(earlier, fresh.image, *scale);
    offer(fresh, scaled.kind, scaled.grid);
    return true;
}

std::vector<std::string> warn_of_severed(const Source& sheet, const Fit& fit) {
    std::vector<std::string> places;
    for (const std::size_t i : fit.severed)
        places.push_back(std::to_string(sheet.frames[i].rect.x) + "," + std::to_string(sheet.frames[i].rect.y));
    if (places.empty()) return {};
    return {name_of(sheet.path) + ": art now runs past the edge of " + counted(places.size(), "frame") + ", at " +
            listed(places, "and", 3) + "; move it back inside, or slice the sheet again"};
}

class GridFinder {
public:
    GridFinder(const Source& earlier, Source& fresh)
        : earlier_(earlier), fresh_(fresh), landmarks_(earlier), sheet_(fresh.image->size()) {}

    std::vector<std::string> run() {
        best_ = tried(fresh_.slicing.grid);
        const Trial old = best_;
        if (!is_settled()) try_others();
        // The artist may have moved the art within its cells on purpose.
        const bool same_canvas = !resized() || (by_whole_cells() && old.fit.art > landmarks_.count());
        if (same_canvas && convinces(old.fit) && old.fit.severed.empty() && !drops_art(old) &&
            old.fit.evidence >= best_.fit.evidence && old.fit.steady >= best_.fit.steady)
            best_ = old;
        // Solid tiles have the same outlines at any scale, and then there are only more of them.
        if ((2 * best_.fit.found < landmarks_.count() ||
             (best_.fit.art >= 2 * landmarks_.count() && !has_same_lines(best_.fit))) &&
            offer_if_scaled(earlier_, fresh_))
            return {};
        if (!convinces(best_.fit)) return keep_or_ask(old);
        if (best_.grid.cell != old.grid.cell) {
            offer(fresh_, Slicing::Kind::grid, best_.grid);
            return {};
        }
        std::vector<std::string> warnings = adopt(best_);
        if ((best_.grid != old.grid || !by_whole_cells()) && best_.fit.unmoved < best_.fit.found)
            warnings.push_back(
                name_of(fresh_.path) +
                ": its cells have moved, and some art now lies elsewhere in them; check its margin and spacing");
        return warnings;
    }

private:
    Trial tried(const Grid& grid) const {
        Trial trial{grid};
        if (is_usable(grid, sheet_)) trial.frames = frames_of(fresh_.image, grid_cuts(grid, sheet_));
        trial.fit = landmarks_.fit_of(trial.frames);
        return trial;
    }

    bool resized() const {
        const auto sizes = possible_sizes(earlier_);
        return std::count(sizes.begin(), sizes.end(), sheet_) == 0;
    }

    bool by_whole_cells() const {
        const Grid& grid = earlier_.slicing.grid;
        const auto sizes = possible_sizes(earlier_);
        return std::any_of(sizes.begin(), sizes.end(), [&](Size was) {
            return (sheet_.w - was.w) % (grid.cell.w + grid.spacing.w) == 0 &&
                   (sheet_.h - was.h) % (grid.cell.h + grid.spacing.h) == 0;
        });
    }

    /// Whether a new size has left art beyond the cells. Art that was always there is the artist's to leave out.
    bool drops_art(const Trial& trial) const {
        if (!resized() || trial.frames.empty()) return trial.frames.empty();
        const Rect cells = united(trial.frames.front().rect, trial.frames.back().rect);
        const auto [w, h] = trial.grid.spacing;
        const Rect art = art_bounds(*fresh_.image, fresh_.image->bounds());
        return !art.empty() && intersection(art, {cells.x - w, cells.y - h, cells.w + 2 * w, cells.h + 2 * h}) != art;
    }

    bool convinces(const Fit& fit) const {
        const std::size_t count = landmarks_.count();
        return fit.art > 0 && (2 * fit.found >= count || 4 * fit.steady >= 3 * count);
    }
    bool has_same_lines(const Fit& fit) const { return 2 * fit.evidence > 3 * fit.found; }

    /// Whether looking further would be a waste of time.
    bool is_settled() const {
        const Fit& fit = best_.fit;
        return 10 * std::min(fit.found, fit.unmoved) >= 9 * landmarks_.count() && has_same_lines(fit) &&
               (fit.severed.empty() || by_whole_cells()) && !drops_art(best_);
    }

    /// A quick look at a few cells, since most grids that are tried are wrong.
    bool is_promising(const Grid& grid) const {
        constexpr int enough = 12;
        const std::vector<Cut> cuts = grid_cuts(grid, sheet_);
        int looked = 0;
        // A prime stride takes them from all over the sheet, since any part may be new.
        constexpr std::size_t stride = 1'000'003;
        for (std::size_t i = 0; i < cuts.size() && looked < enough; ++i) {
            const Cut& cut = cuts[i * stride % cuts.size()];
            const SourceFrame frame{.picture = cut_picture(fresh_.image, cut.rect)};
            if (landmarks_.knows(frame)) return true;
            looked += frame.picture.blank() ? 0 : 1;
        }
        return false;
    }

    /// Of grids that do equally well, the first stays.
    void try_each(const std::vector<Grid>& grids) {
        const auto rank = [&](const Trial& trial) {
            const Fit& fit = trial.fit;
            const bool same_cell = trial.grid.cell == earlier_.slicing.grid.cell;
            return std::tuple{fit.evidence, fit.steady, fit.severed.empty() && !drops_art(trial),
                              same_cell ? fit.unmoved : std::size_t{0}};
        };
        for (const Grid& grid : grids) {
            if (is_settled()) return;
            if (grid == best_.grid || !is_usable(grid, sheet_) || !is_promising(grid)) continue;
            Trial trial = tried(grid);
            auto bar = rank(best_);
            if (best_.grid.cell != earlier_.slicing.grid.cell) std::get<3>(bar) = landmarks_.count();
            if (rank(trial) > bar) best_ = std::move(trial);
        }
    }

    void try_others() {
        try_each(moved_grids(earlier_, *fresh_.image));
        try_each(filling_grids(earlier_, sheet_));
        if (is_settled()) return;
        std::vector<Grid> guessed;
        if (guess().slicing.kind == Slicing::Kind::grid) guessed.push_back(guess().slicing.grid);
        for (const Slicing& other : guess().alternatives)
            if (other.kind == Slicing::Kind::grid) guessed.push_back(other.grid);
        try_each(guessed);
    }

    const Guess& guess() {
        if (!guess_) guess_ = detect_slicing(fresh_.image, {});
        return *guess_;
    }

    std::vector<std::string> adopt(const Trial& trial) {
        fresh_.slicing.grid = trial.grid;
        fresh_.frames = trial.frames;
        std::vector<std::string> warnings = warn_of_severed(fresh_, trial.fit);
        if (drops_art(trial) && earlier_.size != Size{})
            warnings.push_back(name_of(fresh_.path) + ": it has art that no frame holds; slice the sheet again");
        return warnings;
    }

    /// Few of the old pictures are left, so only the sheet as it now is can speak for the old grid.
    std::vector<std::string> keep_or_ask(const Trial& old) {
        if (old.fit.art == 0 && !old.frames.empty() && by_whole_cells()) return adopt(old);
        const Slicing& guessed = guess().slicing;
        const bool confirmed = guessed.kind == Slicing::Kind::grid && guessed.grid.cell == old.grid.cell &&
                               guessed.grid.margin == old.grid.margin && guessed.grid.spacing == old.grid.spacing;
        if (old.frames.empty() || !by_whole_cells() || (!old.fit.severed.empty() && !confirmed)) {
            offer(fresh_, guessed.kind, guessed.grid);
            return {};
        }
        std::vector<std::string> warnings = adopt(old);
        const bool cell_differs = guessed.kind == Slicing::Kind::grid && guessed.grid.cell != old.grid.cell;
        if (cell_differs && !guess().unsure() && old.fit.art > 1)
            warnings.push_back(name_of(fresh_.path) + ": it has been redrawn, and its cells now seem to be " +
                               size_text(guessed.grid.cell) + "; check its grid");
        return warnings;
    }

    const Source& earlier_;
    Source& fresh_;
    Landmarks landmarks_;
    Size sheet_;
    Trial best_;
    std::optional<Guess> guess_;
};

bool has_same_pictures(const Source& earlier, const std::vector<SourceFrame>& fresh) {
    const auto same = [](const SourceFrame* a, const SourceFrame& b) {
        return a->rect == b.rect && a->picture.hash == b.picture.hash && a->picture.art == b.picture.art;
    };
    const std::vector<const SourceFrame*> frames = frames_on(earlier);
    return std::equal(frames.begin(), frames.end(), fresh.begin(), fresh.end(), same);
}

std::vector<std::string> cut_changed_grid(const Source& earlier, Source& fresh) {
    const auto is_blank = [](const SourceFrame& frame) { return frame.picture.blank(); };
    if (is_usable(fresh.slicing.grid, fresh.image->size())) {
        fresh.frames = cut_sheet(fresh);
        const bool same_size = earlier.size == Size{} || earlier.size == fresh.size;
        if ((same_size && has_same_pictures(earlier, fresh.frames)) ||
            std::all_of(earlier.frames.begin(), earlier.frames.end(), is_blank))
            return {};
    } else if (std::all_of(earlier.frames.begin(), earlier.frames.end(), is_blank)) {
        const Slicing guessed = detect_slicing(fresh.image, {}).slicing;
        offer(fresh, guessed.kind, guessed.grid);
        return {};
    }
    return GridFinder{earlier, fresh}.run();
}

/// Recolouring a whole sheet recolours its background too.
void follow_key_colour(Source& fresh) {
    if (!fresh.slicing.key) return;
    const auto pixels = fresh.original->pixels();
    const auto is_key = [&](Pixel pixel) {
        return pixel != 0 && near_colour(pixel, *fresh.slicing.key, fresh.slicing.tolerance);
    };
    if (std::any_of(pixels.begin(), pixels.end(), is_key)) return;
    const Background background = detect_background(*fresh.original);
    if (!background.key) return;
    fresh.slicing.key = background.key;
    fresh.image = keyed(fresh.original, fresh.slicing);
}

std::vector<SourceFrame> frames_where_they_were(const Source& earlier, const Source& fresh) {
    std::vector<Cut> cuts;
    for (const SourceFrame* frame : frames_on(earlier)) cuts.push_back({frame->rect, frame->cell, frame->source_pivot});
    std::vector<SourceFrame> frames = frames_of(fresh.image, cuts);
    keep_own_pixels(fresh, frames);
    return frames;
}

std::vector<std::string> cut_changed_irregular(const Source& earlier, Source& fresh) {
    fresh.hash = fresh.image->hash();
    if (fresh.hash == earlier.hash) {
        // The stored rectangles hold, so that a better detector never cuts saved work again.
        fresh.frames = frames_where_they_were(earlier, fresh);
        return {};
    }
    const Landmarks landmarks{earlier};
    const bool drawn = fresh.slicing.kind == Slicing::Kind::manual;
    fresh.frames = drawn ? follow_drawn_frames(earlier, fresh.image) : cut_sheet(fresh);
    if (drawn) keep_own_pixels(fresh, fresh.frames);
    const Fit fit = landmarks.fit_of(fresh.frames);
    if (2 * fit.found < landmarks.count() && offer_if_scaled(earlier, fresh)) {
        fresh.hash = earlier.hash;
        return {};
    }
    const std::vector<SheetRegion>& regions = fresh.slicing.regions;
    if (earlier.hash == 0 && !regions.empty()) {  // A typed project, whose sheet has never been cut.
        if (!has_art_outside(*fresh.image, regions)) return {};
        return {name_of(fresh.path) + ": it has art that no region holds; add a region, or leave that part out"};
    }
    std::vector<std::string> warnings =
        drawn || !regions.empty() ? warn_of_severed(fresh, fit) : std::vector<std::string>{};
    const bool shifted = earlier.size != fresh.size && fit.unmoved < landmarks.count();
    if (!regions.empty() && (shifted || has_art_outside(*fresh.image, regions)))
        warnings.push_back(
            name_of(fresh.path) +
            ": it has changed, and its art may not fit its regions; check them, or slice the sheet again");
    return warnings;
}

/// Either colour of a sheet that has two may have been changed by itself.
std::vector<std::string> follow_second_key(Source& fresh) {
    Slicing& slicing = fresh.slicing;
    if (!slicing.key || !slicing.second_key) return {};
    const auto pixels = fresh.original->pixels();
    const auto is_used = [&](Pixel key) {
        return std::any_of(pixels.begin(), pixels.end(),
                           [&](Pixel pixel) { return near_colour(pixel, key, slicing.tolerance); });
    };
    if (is_used(*slicing.key) && is_used(*slicing.second_key)) return {};
    const Slicing found = detect_slicing(fresh.original, detect_background(*fresh.original)).slicing;
    if (!found.second_key) return {name_of(fresh.path) + ": one of its two key colours is gone; pick them again"};
    slicing.key = found.key;
    slicing.second_key = found.second_key;
    fresh.image = keyed(fresh.original, slicing);
    return {};
}

/// Captions are found again on a sheet of a new size, since art may now lie where they were.
std::vector<std::string> follow_captions(const Source& earlier, Source& fresh) {
    Slicing& slicing = fresh.slicing;
    if (slicing.left_out.empty()) return {};
    const bool resized = earlier.size != Size{} && earlier.size != fresh.size;
    const auto is_cut_through = [&](Rect part) {
        return !art_bounds(*fresh.image, {part.x - 1, part.y - 1, part.w + 2, part.h + 2}).empty();
    };
    const auto moved = [&] {
        return std::any_of(slicing.left_out.begin(), slicing.left_out.end(), is_cut_through) &&
               !has_same_pictures(earlier, frames_where_they_were(earlier, fresh));
    };
    if (!resized && !moved()) return {};
    std::vector<Rect> found =
        detect_captions(*fresh.original, slicing.second_key ? detect_background(*fresh.original)
                                                            : Background{slicing.key, slicing.tolerance});
    if (found == slicing.left_out) return {};
    const bool all_found = found.size() == slicing.left_out.size();
    if (resized || all_found) {
        slicing.left_out = std::move(found);
        fresh.image = keyed(fresh.original, slicing);
    }
    if (all_found) return {};
    return {name_of(fresh.path) +
            ": it has changed round the parts that were left out; check them, or slice the sheet again"};
}

}  // namespace

std::vector<std::string> cut_changed_sheet(const Source& earlier, Source& fresh) {
    const std::vector<std::string> about_keys = follow_second_key(fresh);
    const auto fills_its_cell = [](const SourceFrame& frame) {
        return area(frame.picture.art) == area(frame.picture.size);
    };
    const bool had_background =
        2 * std::count_if(earlier.frames.begin(), earlier.frames.end(), fills_its_cell) < std::ssize(earlier.frames);
    const auto pixels = fresh.image->pixels();
    if (had_background && std::count(pixels.begin(), pixels.end(), 0) == 0) {
        follow_key_colour(fresh);
        if (fresh.slicing.key == earlier.slicing.key) {
            fresh.frames = earlier.frames;
            fresh.frames = cut_sheet(fresh);
            return {name_of(fresh.path) + ": its background is no longer transparent; pick the key colour"};
        }
    }
    const std::vector<std::string> about_captions = follow_captions(earlier, fresh);
    std::vector<std::string> warnings = fresh.slicing.kind == Slicing::Kind::grid
                                            ? cut_changed_grid(earlier, fresh)
                                            : cut_changed_irregular(earlier, fresh);
    warnings.insert(warnings.end(), about_keys.begin(), about_keys.end());
    warnings.insert(warnings.end(), about_captions.begin(), about_captions.end());
    return warnings;
}

}  // namespace flipsheet::core
