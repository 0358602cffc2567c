// JSON atlases, through the runtime's reader.
#include "core/formats/atlas_slots.hpp"
#include "core/formats/blank_frame.hpp"
#include "core/formats/grid.hpp"
#include "core/formats/page_scale.hpp"
#include "core/formats/regions.hpp"
#include "core/project/clip_json.hpp"
#include "core/project/marks.hpp"
#include "core/project/sets.hpp"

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

/// Where the clips' names would give other sets than the atlas has, each clip is told its place.
void keep_sets(const Atlas& atlas, std::vector<ProjectClip>& clips) {
    if (atlas.sets().empty() || find_sets({.clips = {clips.begin(), clips.end()}}) == atlas.sets()) return;
    std::unordered_map<std::string_view, Membership> places;
    for (const ClipSet& set : atlas.sets())
        for (std::size_t i = 0; i < facing_count; ++i) places[set.clips[i]] = {set.name, static_cast<Facing>(i)};
    for (ProjectClip& clip : clips)
        if (places.contains(clip.name) || membership_by_name(clip.name)) clip.member = places[clip.name];
}

AtlasFile read_at_page_size(const json::Value& root, const fs::path& path) {
    AtlasFile file = read_atlas_file(root, path, {});
    if (!file.data.frames.empty() && file.data.frames[0].scale != 1) take_at_page_size(file);
    return file;
}

/// Adds the frames of the body, or else those of its looks, but no mirrored one. Returns their places in the atlas,
/// each with how far its art has moved within it.
std::vector<std::pair<std::size_t, Vec2>> add_atlas_frames(Imported& found, const Atlas& atlas, const AtlasFile& file,
                                                           const fs::path& path, bool of_looks) {
    std::vector<bool> wanted(atlas.frames().size(), !of_looks);
    for (const OutfitSlot& slot : atlas.slots())
        for (const Look& look : slot.looks)
            for (const std::uint32_t frame : look.frames)
                if (frame != Look::no_frame) wanted[frame] = of_looks;
    std::vector<SourcePage> pages;
    for (const Page& page : atlas.pages())
        pages.push_back({beside(path, page.image), page.size, page.hash, page.premultiplied});
    std::vector<Region> regions;
    std::vector<std::pair<std::size_t, Vec2>> frames;
    for (std::size_t i = 0; i < atlas.frames().size(); ++i) {
        const Frame& frame = atlas.frames()[i];
        if (!wanted[i] || !frame.mirror_of.empty() || is_blank_step(frame)) continue;
        frames.emplace_back(i, Vec2{});
        regions.push_back({frame.name, frame.page, stored_rect(frame), frame.rotated ? 3 : 0,
                           static_cast<int>(frame.trim.x), static_cast<int>(frame.trim.y), frame.size, file.pivots[i]});
        regions.back().borders = frame.borders;
        regions.back().pieces = frame.pieces;
    }
    const std::vector<Vec2> moved = add_regions(found, path, pages, regions);
    for (std::size_t i = 0; i < frames.size(); ++i) frames[i].second = moved[i];
    return frames;
}

}  // namespace

Imported read_json_atlas(const Source& source) {
    const json::Document document = parse_atlas_text(read_text_file(source.path));
    if (is_grid_json(document.root())) return read_grid(document.root(), source.path);
    AtlasFile file = read_at_page_size(document.root(), source.path);
    const Atlas atlas{std::move(file.data)};
    Imported found;
    found.files_read = std::move(file.related);
    found.notes = {.warnings = plain_notes(file.warnings), .remarks = plain_notes(file.remarks)};
    if (const auto packing = document.root()["meta"]["flipsheet"]["packing"])
        found.packing = read_pack_options(packing);
    if (document.root()["meta"]["flipsheet"]["characters"].size() > 0)
        found.notes.warnings.emplace_back(
            "it holds several projects, and opens as one, whose clips a game must ask for by their whole names; "
            "export those projects together again to keep the short ones");

    std::vector<Vec2> shifts(atlas.frames().size());
    for (const auto& [frame, shift] : add_atlas_frames(found, atlas, file, source.path, false)) shifts[frame] = shift;
    for (const Clip& clip : atlas.clips()) {
        note_if_unaligned(clip, atlas, file, found);
        if (!file.clips_from_names) found.clips.push_back(editable_clip(clip, atlas, shifts));
    }
    keep_sets(atlas, found.clips);
    return found;
}

std::vector<ProjectSlot> read_atlas_slots(const Source& source) {
    if (!source.brings_clips() || extension_of(source.path) != ".json") return {};
    const std::string text = read_text_file(source.path);
    // Most atlases have none, and need not be parsed again.
    if (text.find("\"slots\"") == std::string::npos) return {};
    return in_file(source.path, [&]() -> std::vector<ProjectSlot> {
        const json::Document document = parse_atlas_text(text);
        if (document.root()["meta"]["flipsheet"]["slots"].size() == 0) return {};
        AtlasFile file = read_at_page_size(document.root(), source.path);
        const Atlas atlas{std::move(file.data)};
        Imported found;
        std::unordered_map<std::size_t, std::size_t> places;
        for (const auto& [frame, shift] : add_atlas_frames(found, atlas, file, source.path, true))
            places.emplace(frame, places.size());
        std::vector<ProjectSlot> slots;
        for (const OutfitSlot& slot : atlas.slots()) {
            slots.push_back({slot.name, slot.behind});
            for (const Look& look : slot.looks) {
                const auto art = std::make_shared<LookArt>();
                art->rest_is_blank = true;
                for (std::size_t i = 0; i < look.frames.size(); ++i)
                    if (const auto place = places.find(look.frames[i]); place != places.end())
                        art->by_key[atlas.frames()[look.first + i].name] = found.frames[place->second].picture;
                slots.back().looks.push_back(
                    {look.name, {{.source = source.id, .layer = slot.name + '/' + look.name, .art = art}}});
            }
        }
        return slots;
    });
}

}  // namespace flipsheet::core
