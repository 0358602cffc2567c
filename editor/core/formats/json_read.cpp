// JSON atlases, through the runtime's reader.
#include "core/formats/blank_frame.hpp"
#include "core/formats/grid.hpp"
#include "core/formats/page_scale.hpp"
#include "core/formats/regions.hpp"
#include "core/project/clip_json.hpp"
#include "core/project/marks.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/import/atlas_file.hpp"

namespace flipsheet::core {
namespace {

bool is_blank_step(const Frame& frame) { return frame.name == blank_frame_name && frame.rect.empty(); }

/// `shifts` says how far each frame's art has moved within it.
ProjectClip editable_clip(const Clip& clip, const Atlas& atlas, const std::vector<Vec2>& shifts) {
    ProjectClip made;
    made.name = clip.name;
    made.mirror_of = clip.mirror_of;
    if (!clip.mirror_of.empty()) return made;
    static_cast<Playback&>(made) = clip;
    for (const Step& step : clip.steps) {
        const Frame& frame = atlas.frames()[step.frame];
        made.steps.push_back({step, is_blank_step(frame) ? "" : frame.name});
        move_marks(made.steps.back(), {shifts[step.frame]});
    }
    return made;
}

/// Engines differ here: PixiJS and Flixel line such frames up by their corners, and Phaser by their middles.
void note_if_unaligned(const Clip& clip, const Atlas& atlas, const AtlasFile& file, Imported& found) {
    std::vector<std::string> keys;
    std::optional<Size> size;
    bool uneven = false;
    for (const Step& step : clip.steps) {
        const Frame& frame = atlas.frames()[step.frame];
        if (frame.rect.empty()) continue;
        uneven = uneven || (size && *size != frame.size);
        size = frame.size;
        if (!file.pivots[step.frame]) keys.push_back(frame.name);
    }
    if (uneven && !keys.empty()) found.unaligned[clip.name] = std::move(keys);
}

void take_at_page_size(AtlasFile& file) {
    file.remarks.push_back("it was exported at a scale of " + number_text(file.data.frames[0].scale) +
                           ", so its frames, pivots and marks are read at that size");
    const Atlas checked{file.data};
    file.data = in_page_pixels(std::move(file.data));
    for (std::size_t i = 0; i < file.pivots.size(); ++i) file.pivots[i] = file.data.frames[i].pivot;
}

}  // namespace

Imported read_json_atlas(const Source& source) {
    const json::Document document = parse_atlas_text(read_text_file(source.path));
    if (is_grid_json(document.root())) return read_grid(document.root(), source.path);
    AtlasFile file = read_atlas_file(document.root(), source.path, {});
    if (!file.data.frames.empty() && file.data.frames[0].scale != 1) take_at_page_size(file);
    const Atlas atlas{std::move(file.data)};
    Imported found;
    found.files_read = std::move(file.related);
    found.notes = {.warnings = plain_notes(file.warnings), .remarks = plain_notes(file.remarks)};
    if (const auto packing = document.root()["meta"]["flipsheet"]["packing"])
        found.packing = read_pack_options(packing);

    std::vector<SourcePage> pages;
    for (const Page& page : atlas.pages())
        pages.push_back({beside(source.path, page.image), page.size, page.hash, page.premultiplied});
    std::vector<Region> regions;
    std::vector<std::size_t> frames;
    for (std::size_t i = 0; i < atlas.frames().size(); ++i) {
        const Frame& frame = atlas.frames()[i];
        if (!frame.mirror_of.empty() || is_blank_step(frame)) continue;
        frames.push_back(i);
        regions.push_back({frame.name, frame.page, stored_rect(frame), frame.rotated ? 3 : 0,
                           static_cast<int>(frame.trim.x), static_cast<int>(frame.trim.y), frame.size, file.pivots[i]});
        regions.back().borders = frame.borders;
        regions.back().pieces = frame.pieces;
    }
    const std::vector<Vec2> moved = add_regions(found, source.path, pages, regions);
    std::vector<Vec2> shifts(atlas.frames().size());
    for (std::size_t i = 0; i < frames.size(); ++i) shifts[frames[i]] = moved[i];
    for (const Clip& clip : atlas.clips()) {
        note_if_unaligned(clip, atlas, file, found);
        if (!file.clips_from_names) found.clips.push_back(editable_clip(clip, atlas, shifts));
    }
    return found;
}

}  // namespace flipsheet::core
