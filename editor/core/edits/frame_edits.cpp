#include "core/edits/frame_edits.hpp"

#include "core/follow/adopt.hpp"
#include "core/follow/identity.hpp"
#include "core/project/lookup.hpp"
#include "core/slice/islands.hpp"
#include "core/slice/own_pixels.hpp"
#include "core/sources/reading.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// Where a frame is in the project.
struct Location {
    std::size_t source = 0;
    std::size_t frame = 0;
};

Location locate(const Project& project, const std::string& id) {
    for (std::size_t source = 0; source < project.sources.size(); ++source)
        for (std::size_t frame = 0; frame < project.sources[source]->frames.size(); ++frame)
            if (project.sources[source]->frames[frame].id == id) return {source, frame};
    throw Error("there is no frame " + in_quotes(id));
}

Source& sheet_to_draw_on(Project& project, std::size_t index) {
    Source& sheet = project.sources[index].edit();
    if (!sheet.is_sheet() || !sheet.image) throw Error("only the frames of a sheet have rectangles");
    if (sheet.offer) throw Error("settle the sheet's new grid first");
    if (sheet.slicing.kind == Slicing::Kind::islands) {
        std::vector<Rect> rects;
        for (const SourceFrame& frame : sheet.frames)
            if (frame.state == SourceFrame::State::present) rects.push_back(frame.rect);
        sheet.slicing.own_pixels = !overlapping_pairs(rects).empty();
    }
    sheet.slicing.regions.clear();
    sheet.slicing.kind = Slicing::Kind::manual;
    sheet.hash = sheet.image->hash();
    return sheet;
}

void cut_frame(const Source& sheet, SourceFrame& frame, Rect rect) {
    frame.rect = intersection(rect, sheet.image->bounds());
    if (frame.rect.empty()) throw Error("a frame must cover some of the sheet");
    frame.picture = cut_picture(sheet.image, frame.rect);
    frame.state = SourceFrame::State::present;
}

/// Puts the frames in reading order again, and the automatic clips after them.
void settle(Project& project, std::size_t index) {
    Source& sheet = project.sources[index].edit();
    std::erase_if(sheet.frames, [](const SourceFrame& frame) { return frame.deleted; });
    const auto lost = std::stable_partition(sheet.frames.begin(), sheet.frames.end(),
                                            [](const SourceFrame& frame) { return frame.available(); });
    std::vector<Rect> rects;
    std::multimap<std::array<int, 4>, SourceFrame> frames;
    const auto key = [](Rect rect) { return std::array{rect.x, rect.y, rect.w, rect.h}; };
    for (auto frame = sheet.frames.begin(); frame != lost; ++frame)
        frames.emplace(key(rects.emplace_back(frame->rect)), *frame);
    auto slot = sheet.frames.begin();
    for (const Cut& cut : in_reading_order(rects)) {
        *slot = frames.extract(frames.lower_bound(key(cut.rect))).mapped();
        (slot++)->cell = cut.cell;
    }
    if (sheet.slicing.own_pixels) {
        for (auto frame = sheet.frames.begin(); frame != lost; ++frame)
            frame->picture = cut_picture(sheet.image, frame->rect);
        keep_own_pixels(sheet, sheet.frames);
    }
    const std::string id = sheet.id;
    FrameNamer{project, id}.name(sheet);
    if (std::any_of(project.clips.begin(), project.clips.end(),
                    [&](const auto& clip) { return is_automatic(*clip, id); }))
        remake_clips(project, id);
    check_limits(project);
}

/// How much art a line across the frame crosses.
int art_on_line(const Image& sheet, Rect line) {
    int count = 0;
    line = intersection(line, sheet.bounds());
    for (int y = line.y; y < line.bottom(); ++y)
        count += static_cast<int>(
            std::count_if(sheet.row(y) + line.x, sheet.row(y) + line.right(), [](Pixel pixel) { return pixel != 0; }));
    return count;
}

}  // namespace

std::string draw_frame(Project& project, const std::string& source, Rect rect) {
    const std::size_t index = source_index(project, source);
    Source& sheet = sheet_to_draw_on(project, index);
    cut_frame(sheet, sheet.frames.emplace_back(), rect);
    FrameNamer{project, sheet.id}.name(sheet);
    std::string id = sheet.frames.back().id;
    settle(project, index);
    return id;
}

void set_frame_rect(Project& project, const std::string& frame, Rect rect) {
    const auto [source, index] = locate(project, frame);
    Source& sheet = sheet_to_draw_on(project, source);
    SourceFrame& edited = sheet.frames[index];
    const Rect old = edited.rect;
    cut_frame(sheet, edited, rect);
    // A frame that is moved right off its art is being put on other art, and takes its pivot and boxes along.
    if (old.overlaps(edited.rect)) {
        const Vec2 shift{old.x - edited.rect.x, old.y - edited.rect.y};
        if (edited.pivot) edited.pivot = *edited.pivot + shift;
        if (edited.source_pivot) edited.source_pivot = Vec2{edited.rect.w / 2, edited.source_pivot->y + shift.y};
        if (edited.borders)
            edited.borders = moved_borders(*edited.borders, {shift}, {old.w, old.h}, edited.picture.size);
        move_marks(project, {{edited.id, {shift}}});
    }
    settle(project, source);
}

std::string split_frame(Project& project, const std::string& frame, Split split) {
    const auto [source, index] = locate(project, frame);
    const ImagePtr image = sheet_to_draw_on(project, source).image;
    const Rect rect = project.sources[source]->frames[index].rect;
    const bool across = split == Split::left_right;
    const int length = across ? rect.w : rect.h;
    if (length < 2) throw Error("the frame is too small to split");
    const auto part = [&](int from, int to) {
        return across ? Rect{rect.x + from, rect.y, to - from, rect.h} : Rect{rect.x, rect.y + from, rect.w, to - from};
    };
    const auto cost = [&](int at) {
        return std::pair{art_on_line(*image, part(at, at + 1)), std::abs(2 * at - length)};
    };
    int best = length / 2;
    for (int at = std::max(length / 4, 1); at <= std::min(length * 3 / 4, length - 1); ++at)
        if (cost(at) < cost(best)) best = at;
    const auto tight = [&](Rect half) {
        const Rect art = art_bounds(*image, half);
        return art.empty() ? half : art;
    };
    const std::string id = project.sources[source]->id;
    set_frame_rect(project, std::string(frame), tight(part(0, best)));
    return draw_frame(project, id, tight(part(best, length)));
}

void merge_frames(Project& project, const Names& frames) {
    if (frames.size() < 2) throw Error("pick two or more frames to merge");
    const std::size_t source = locate(project, frames[0]).source;
    Source& sheet = sheet_to_draw_on(project, source);
    const Rect first = sheet.frames[locate(project, frames[0]).frame].rect;
    Rect bounds;
    std::map<std::string, std::string> targets;
    std::map<std::string, ArtMove> shifts;
    for (const std::string& id : frames) {
        const Location where = locate(project, id);
        if (where.source != source) throw Error("frames of different sheets cannot be merged");
        SourceFrame& frame = sheet.frames[where.frame];
        bounds = united(bounds, frame.rect);
        if (id == frames[0]) continue;
        frame.deleted = true;
        targets[id] = frames[0];
        shifts[id].shift = {frame.rect.x - first.x, frame.rect.y - first.y};
    }
    move_marks(project, shifts);
    repoint_steps(project, targets);
    set_frame_rect(project, frames[0], bounds);
}

void delete_frames(Project& project, const Names& frames) {
    remove_steps(project, frames);
    const std::unordered_set<std::string> gone(frames.begin(), frames.end());
    for (auto& source : project.sources)
        for (std::size_t i = 0; i < source->frames.size(); ++i)
            if (gone.contains(source->frames[i].id)) source.edit().frames[i].deleted = true;
}

void rename_frame(Project& project, const std::string& frame, std::string_view name) {
    const std::string clean = checked_name(name);
    if (is_digits(clean)) throw Error("a frame's name cannot be only digits, since the atlas numbers its steps");
    const auto [source, index] = locate(project, frame);
    if (project.sources[source]->frames[index].name == clean) return;
    for (const auto& other : project.sources)
        if (std::any_of(other->frames.begin(), other->frames.end(),
                        [&](const SourceFrame& each) { return each.name == clean; }))
            throw Error("another frame is named " + in_quotes(clean));
    SourceFrame& edited = project.sources[source].edit().frames[index];
    edited.name = clean;
    edited.renamed = true;
}

void set_pivot(Project& project, const Names& frames, std::optional<Vec2> pivot) {
    const std::unordered_set<std::string> chosen(frames.begin(), frames.end());
    for (auto& source : project.sources)
        for (std::size_t i = 0; i < source->frames.size(); ++i)
            if (source->frames[i].pivot != pivot && chosen.contains(source->frames[i].id))
                source.edit().frames[i].pivot = pivot;
}

void set_borders(Project& project, const Names& frames, std::optional<Borders> borders) {
    const std::unordered_set<std::string> chosen(frames.begin(), frames.end());
    for (auto& source : project.sources) {
        for (std::size_t i = 0; i < source->frames.size(); ++i) {
            const SourceFrame& frame = source->frames[i];
            if (!chosen.contains(frame.id)) continue;
            if (borders && !borders->fit(frame.picture.size))
                throw Error("these borders do not fit " + in_quotes(frame.name) + ", which is " +
                            size_text(frame.picture.size));
            // Those that the source has anyway are not the artist's work.
            const auto own = borders == frame.source_borders ? std::nullopt : borders;
            if (frame.borders != own) source.edit().frames[i].borders = own;
        }
    }
}

void move_pivots(Project& project, const Names& frames, const std::string& lead, Vec2 pivot) {
    const auto frame_at = [&](Location place) {
        const Source& source = *project.sources[place.source];
        return FrameRef{&source, &source.frames[place.frame]};
    };
    const FrameRef leader = frame_at(locate(project, lead));
    const Size size = leader->picture.size;
    const Vec2 was = leader.pivot();
    const std::unordered_set<std::string_view> chosen(frames.begin(), frames.end());
    for (std::size_t source = 0; source < project.sources.size(); ++source) {
        for (std::size_t i = 0; i < project.sources[source]->frames.size(); ++i) {
            const FrameRef frame = frame_at({source, i});
            if (!chosen.contains(frame->id)) continue;
            const Vec2 moved = frame->picture.size == size ? pivot : frame.pivot() + pivot - was;
            project.sources[source].edit().frames[i].pivot = moved;
        }
    }
}

}  // namespace flipsheet::core
