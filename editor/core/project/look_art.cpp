#include "core/project/look_art.hpp"

#include "core/base/names.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::core {
namespace {

/// None where the look does not cover the frame.
Size size_on_look(const LookPart& part, const Source& body, const SourceFrame& frame) {
    if (!part.art) return {};
    if (!part.art->sheet) {
        const auto found = part.art->by_key.find(frame.key);
        if (found != part.art->by_key.end()) return found->second.size;
        return part.art->rest_is_blank ? frame.picture.size : Size{};
    }
    const Rect place = place_on_look(part, body, frame);
    const bool alike = part.cell == Size{} && part.art->sheet->size() == body.size;
    return alike || intersection(place, part.art->sheet->bounds()) == place ? Size{place.w, place.h} : Size{};
}

using FramesById = std::unordered_map<std::string_view, const SourceFrame*>;

struct ClipFit {
    bool used = false;
    bool covered = false;
    std::string fault;
};

/// A clip that joins several rows may be covered in some of them, as a sword is in a combo's slash. A row, or a clip
/// that is one column, is covered wholly or not at all.
ClipFit fit_of(const ClipContent& clip, const LookPart& part, const Source& body, const FramesById& frames) {
    ClipFit fit;
    std::set<int> covered_rows;
    std::set<int> columns;
    std::vector<std::pair<std::size_t, int>> lacking;
    for (std::size_t i = 0; i < clip.steps.size(); ++i) {
        const auto found = frames.find(clip.steps[i].frame);
        if (found == frames.end()) continue;
        const SourceFrame& frame = *found->second;
        const Size size = size_on_look(part, body, frame);
        columns.insert(frame.cell.column);
        if (size == Size{}) {
            if (!frame.picture.blank()) lacking.emplace_back(i, frame.cell.row);
            continue;
        }
        covered_rows.insert(frame.cell.row);
        if (size.w < frame.picture.size.w || size.h < frame.picture.size.h)
            fit.fault = "its pictures are " + size_text(size) + ", and the clip's are " + size_text(frame.picture.size);
    }
    fit.used = !columns.empty();
    fit.covered = !covered_rows.empty();
    for (const auto& [step, row] : lacking)
        if (fit.fault.empty() && fit.covered && (covered_rows.contains(row) || columns.size() == 1))
            fit.fault =
                "it has nothing for step " + std::to_string(step + 1) + " of " + std::to_string(clip.steps.size());
    return fit;
}

}  // namespace

Picture LookArt::cut(Rect rect) const {
    const std::scoped_lock lock{mutex_};
    const auto [entry, added] = cuts_.try_emplace({rect.x, rect.y, rect.w, rect.h});
    if (added) entry->second = cut_picture(sheet, rect);
    return entry->second;
}

Rect place_on_look(const LookPart& part, const Source& body, const SourceFrame& frame) {
    if (part.cell == Size{}) return frame.rect;
    const Grid& grid = body.slicing.grid;
    // In 64 bits, since both numbers come from a file.
    const auto along = [](std::int64_t start, std::int64_t count, std::int64_t pitch) {
        return static_cast<int>(std::clamp<std::int64_t>(start + count * pitch, -(1 << 20), 1 << 20));
    };
    if (part.cell == grid.cell)
        return {frame.rect.x, along(frame.rect.y, -part.first_row, grid.cell.h + grid.spacing.h), frame.rect.w,
                frame.rect.h};
    return {along(0, frame.cell.column, part.cell.w), along(0, frame.cell.row - part.first_row, part.cell.h),
            part.cell.w, part.cell.h};
}

std::optional<Picture> look_picture(const LookPart& part, const Source& body, const SourceFrame& frame) {
    if (size_on_look(part, body, frame) == Size{}) return {};
    if (part.art->sheet) return part.art->cut(place_on_look(part, body, frame));
    const auto found = part.art->by_key.find(frame.key);
    return found == part.art->by_key.end() ? Picture{frame.picture.size} : found->second;
}

Coverage coverage_of(const Project& project, const LookPart& part) {
    const Source& body = source_named(project, part.source);
    FramesById frames;
    for (const SourceFrame& frame : body.frames)
        if (frame.available()) frames.emplace(frame.id, &frame);
    Coverage coverage;
    for (const auto& clip : project.clips) {
        const ClipFit fit = fit_of(*clip, part, body, frames);
        if (!fit.fault.empty() && coverage.misfit.empty())
            coverage.misfit = label_of(part) + " does not fit clip " + in_quotes(clip->name) + ": " + fit.fault;
        if (fit.used && fit.fault.empty()) (fit.covered ? coverage.covered : coverage.none).push_back(clip->name);
    }
    return coverage;
}

std::string look_problem(const Project& project, const LookPart& part) {
    const auto source = find_source(project, part.source);
    if (!source) return label_of(part) + " follows the source " + in_quotes(part.source) + ", which is not there";
    if (!part.problem.empty()) return part.problem;
    if (part.state.behind)
        return "frames of " + label_of(*project.sources[*source]) + " have moved, but " + label_of(part) +
               " has not changed. Move its frames alike or, if you have, add it as this look again";
    return coverage_of(project, part).misfit;
}

std::string label_of(const LookPart& part) {
    return part.layer.empty() ? name_of(part.path) : "layer " + in_quotes(part.layer);
}

}  // namespace flipsheet::core
