// JSON atlases, through the runtime's reader.
#include "core/export/compile.hpp"
#include "core/formats/regions.hpp"
#include "core/project/clip_json.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/import/atlas_file.hpp"

namespace flipsheet::core {
namespace {

bool is_blank_step(const flipsheet::Frame& frame) { return frame.name == blank_frame_name && frame.rect.empty(); }

Clip editable_clip(const flipsheet::Clip& clip, const Atlas& atlas) {
    Clip made;
    made.name = clip.name;
    made.mirror_of = clip.mirror_of;
    if (!clip.mirror_of.empty()) return made;
    static_cast<Playback&>(made) = clip;
    for (const flipsheet::Step& step : clip.steps) {
        const flipsheet::Frame& frame = atlas.frames()[step.frame];
        made.steps.push_back({step, is_blank_step(frame) ? "" : frame.name});
    }
    return made;
}

}  // namespace

Imported read_json_atlas(const Source& source) {
    const json::Document document = parse_atlas_text(read_text_file(source.path));
    AtlasFile file = read_atlas_file(document.root(), source.path, {});
    const Atlas atlas{std::move(file.data)};
    Imported found;
    found.files_read = std::move(file.related);
    found.notes = {std::move(file.warnings), {}, std::move(file.remarks)};
    if (const auto packing = document.root()["meta"]["flipsheet"]["packing"])
        found.packing = read_pack_options(packing);

    std::vector<SourcePage> pages;
    for (const Page& page : atlas.pages()) pages.push_back({beside(source.path, page.image), page.hash});
    std::vector<Region> regions;
    for (std::size_t i = 0; i < atlas.frames().size(); ++i) {
        const flipsheet::Frame& frame = atlas.frames()[i];
        if (frame.mirror_of.empty() && !is_blank_step(frame))
            regions.push_back({frame.name, frame.page, stored_rect(frame), frame.rotated ? 3 : 0,
                               static_cast<int>(frame.trim.x), static_cast<int>(frame.trim.y), frame.size,
                               file.pivots[i]});
    }
    add_regions(found, pages, regions);
    if (!file.clips_from_names)
        for (const flipsheet::Clip& clip : atlas.clips()) found.clips.push_back(editable_clip(clip, atlas));
    return found;
}

}  // namespace flipsheet::core
