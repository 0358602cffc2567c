#include "core/formats/regions.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/project/marks.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <unordered_set>

namespace flipsheet::core {
namespace {

/// Every step holds its frame's name, so long ones would multiply.
constexpr std::size_t longest_name = 1024;

[[noreturn]] void refuse_region(const Region& region, const std::string& why) {
    throw Error({}, "frame " + in_quotes(region.name.substr(0, longest_name)), why);
}

void check_frame_size(const Region& region, Size size) {
    try {
        limits::check_image(std::max(size.w, 1), std::max(size.h, 1));
    } catch (const Error& error) {
        refuse_region(region, error.reason());
    }
}

void check_regions(const std::vector<Region>& regions, const PageFiles& pages, Notes& notes) {
    limits::check_frames(regions.size());
    StatedPixels pixels;
    std::map<std::size_t, std::vector<std::string>> clipped;
    for (const Region& region : regions) {
        if (region.name.size() > longest_name) refuse_region(region, "its name is over the limit of 1,024 bytes");
        check_frame_size(region, region.size);
        if (region.stored.empty()) continue;
        check_frame_size(region, {region.stored.w, region.stored.h});
        for (const FramePiece& piece : region.pieces) {
            const Size page = pages.size(piece.page);
            if (intersection(stored_rect(piece), {0, 0, page.w, page.h}) != stored_rect(piece))
                refuse_region(region, "a piece of it lies outside " + pages.describe(piece.page));
            pixels.add(area(piece.rect));
        }
        pixels.add(area(region.stored));
        if (!region.pieces.empty()) continue;
        const Size page = pages.size(region.page);
        const Rect seen = intersection(region.stored, {0, 0, page.w, page.h});
        if (seen.empty()) refuse_region(region, "its rectangle lies outside " + pages.describe(region.page));
        if (seen != region.stored) clipped[region.page].push_back(in_quotes(region.name));
    }
    for (const auto& [page, names] : clipped)
        notes.warnings.push_back("clipped where they run past the edge of " + pages.describe(page) + ": " +
                                 listed(names, "and", 3) + "; export the atlas and its image again together");
}

void warn_of_names(const std::vector<Region>& regions, Notes& notes) {
    std::unordered_set<std::string_view> seen;
    std::vector<std::string> repeated;
    std::vector<std::string> garbled;
    for (const Region& region : regions) {
        if (!seen.insert(region.name).second) repeated.push_back(in_quotes(region.name));
        if (region.name.find("\xEF\xBF\xBD") != std::string::npos) garbled.push_back(in_quotes(region.name));
    }
    if (!repeated.empty())
        notes.warnings.push_back(
            "a second frame of one name takes ~2, and does not join the first one's clip by name: " +
            listed(repeated, "and", 3) + "; give each its own name");
    if (!garbled.empty())
        notes.warnings.push_back("letters that are not UTF-8 are replaced in " + listed(garbled, "and", 3) +
                                 "; save the file as UTF-8");
}

/// Upright, in a frame of the size that it has on the page.
Picture cut_region(const ImagePtr& page, const Region& region) {
    Picture art = cut_picture(page, region.stored);
    if (art.blank() || (region.quarter_turns == 0 && !region.flip_x && !region.flip_y)) return art;
    // A flip from top to bottom is a half turn and a mirror.
    const Image stored = render(art);
    art = whole_picture(turned(stored, stored.bounds(), region.quarter_turns + (region.flip_y ? 2 : 0)));
    return region.flip_x != region.flip_y ? mirrored(art) : art;
}

Picture join_pieces(const std::vector<ImagePtr>& pages, const Region& region) {
    Image whole{Size{region.stored.w, region.stored.h}};
    for (const FramePiece& piece : region.pieces) {
        const Rect place{piece.x, piece.y, piece.rect.w, piece.rect.h};
        if (intersection(place, whole.bounds()) != place) refuse_region(region, "a piece of it lies outside it");
        const Image upright = turned(*pages[piece.page], stored_rect(piece), piece.rotated ? 3 : 0);
        copy_pixels(upright, upright.bounds(), whole, piece.x, piece.y);
    }
    return whole_picture(std::move(whole));
}

/// Where a region's upright picture lies in its frame.
Rect place_in_frame(const Region& region, Size upright) {
    return {region.flip_x ? region.size.w - region.left - upright.w : region.left,
            region.flip_y ? region.size.h - region.top - upright.h : region.top, upright.w, upright.h};
}

std::vector<NumberedRun> runs_of_regions(const std::vector<Region>& regions) {
    std::vector<std::string_view> names;
    names.reserve(regions.size());
    for (const Region& region : regions) names.emplace_back(region.name);
    return numbered_runs(names, false);
}

/// How far art reaches past each side of its frame.
struct Overhang {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    void widen(const Overhang& other) {
        for (const auto side : {&Overhang::left, &Overhang::top, &Overhang::right, &Overhang::bottom})
            this->*side = std::max(this->*side, other.*side);
    }
    bool operator==(const Overhang&) const = default;
};

/// The frames of a run grow alike, so that they still line up under any rule for pivots.
std::vector<Overhang> overhangs_of(const std::vector<Region>& regions, const std::vector<Picture>& pictures) {
    std::vector<Overhang> overhangs(regions.size());
    for (std::size_t i = 0; i < regions.size(); ++i) {
        if (pictures[i].blank()) continue;
        const Rect place = place_in_frame(regions[i], pictures[i].size);
        const Rect art = pictures[i].art;
        overhangs[i].widen({-place.x - art.x, -place.y - art.y, place.x + art.right() - regions[i].size.w,
                            place.y + art.bottom() - regions[i].size.h});
    }
    if (std::count(overhangs.begin(), overhangs.end(), Overhang{}) == std::ssize(overhangs)) return overhangs;
    for (const NumberedRun& run : runs_of_regions(regions)) {
        Overhang most;
        for (const std::size_t i : run.members) most.widen(overhangs[i]);
        for (const std::size_t i : run.members) overhangs[i] = most;
    }
    return overhangs;
}

}  // namespace

void line_up_runs(std::vector<Region>& regions, bool from_bottom) {
    for (const NumberedRun& run : runs_of_regions(regions)) {
        // A blank of no size lines up with anything.
        const Region* model = nullptr;
        bool uneven = false;
        for (const std::size_t i : run.members) {
            const Region& region = regions[i];
            if (area(region.size) == 0) continue;
            uneven = uneven || (model && (region.size != model->size || !region.pivot != !model->pivot));
            if (!model || (region.pivot && !model->pivot)) model = &region;
        }
        if (!uneven) continue;
        const Vec2 pivot = model->pivot.value_or(default_pivot(model->size));
        const int height = model->size.h;
        for (const std::size_t i : run.members)
            if (!regions[i].pivot) regions[i].pivot = pivot + Vec2{0, from_bottom ? regions[i].size.h - height : 0};
    }
}

std::vector<Vec2> add_regions(Imported& found, const fs::path& atlas, const std::vector<SourcePage>& pages,
                              const std::vector<Region>& regions) {
    PageFiles files{atlas, pages, found.notes};
    for (const SourcePage& page : pages) found.files_read.push_back(page.path);
    check_regions(regions, files, found.notes);
    warn_of_names(regions, found.notes);
    const std::vector<ImagePtr> images = files.decode(found.notes);
    std::vector<Picture> pictures(regions.size());
    parallel_for(regions.size(), [&](std::size_t i) {
        const Region& region = regions[i];
        if (region.stored.empty()) return;
        pictures[i] = region.pieces.empty() ? cut_region(images[region.page], region) : join_pieces(images, region);
    });

    const std::vector<Overhang> overhangs = overhangs_of(regions, pictures);
    UniqueNames keys;
    std::vector<Vec2> shifts;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const Region& region = regions[i];
        const auto [left, top, right, bottom] = overhangs[i];
        const Size size{std::max(left + region.size.w + right, 1), std::max(top + region.size.h + bottom, 1)};
        check_frame_size(region, size);
        const Rect place = place_in_frame(region, pictures[i].size);
        const Vec2 shift = shifts.emplace_back(left, top);
        found.frames.push_back(
            {keys.take(region.name), untrimmed(pictures[i], left + place.x, top + place.y, size),
             overhangs[i] == Overhang{} ? region.pivot : region.pivot.value_or(default_pivot(region.size)) + shift,
             moved_borders(region.borders, {shift}, region.size, size)});
    }
    return shifts;
}

void add_timeline(Imported& found, Timeline timeline) {
    TimelineClips made = clips_of(std::move(timeline));
    for (std::size_t i = 0; i < made.pivots.size(); ++i)
        if (made.pivots[i]) found.frames[i].pivot = made.pivots[i];
    bool all_fit = true;
    for (std::size_t i = 0; i < made.centres.size(); ++i) {
        const std::optional<Rect>& centre = made.centres[i];
        if (!centre) continue;
        const Size size = found.frames[i].picture.size;
        const Borders borders = borders_around(*centre, size);
        if (borders.fit(size)) found.frames[i].borders = borders;
        all_fit = all_fit && borders.fit(size);
    }
    if (!all_fit) made.warnings.emplace_back("not carried over: nine-slice borders that do not fit their frame");
    for (Clip& from : made.clips) {
        ProjectClip& clip = found.clips.emplace_back();
        static_cast<Playback&>(clip) = from;
        clip.name = from.name;
        for (Step& step : from.steps) {
            const std::string& key = found.frames[step.frame].key;
            clip.steps.push_back({std::move(step), key});
        }
    }
    found.notes.add({.warnings = plain_notes(made.warnings)});
}

}  // namespace flipsheet::core
