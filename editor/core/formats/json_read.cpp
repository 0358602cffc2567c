// JSON atlases, through the runtime's reader.
#include "core/export/compile.hpp"
#include "core/formats/formats.hpp"
#include "core/project/clip_json.hpp"

#include <flipsheet/internal/atlas_json.hpp>

namespace flipsheet::core {

Imported read_json_atlas(const Source& source) {
    const json::Document document{read_text_file(source.path)};
    const Atlas atlas{read_atlas_json(document.root())};
    Imported found;
    if (const auto packing = document.root()["meta"]["flipsheet"]["packing"])
        found.packing = read_pack_options(packing);
    std::vector<ImagePtr> pages;
    for (const Page& page : atlas.pages()) {
        const fs::path& path = found.files_read.emplace_back(beside(source.path, page.image));
        Image image = in_file(path, [&] { return decode_raw(read_binary_file(path)); });
        if (page.hash && *page.hash != image.hash())
            found.notes.warnings.push_back("the pixels of " + name_of(path) +
                                           " are not those that it was exported with");
        clear_hidden_colour(image);
        pages.push_back(share(std::move(image)));
    }
    const auto is_blank_step = [](const flipsheet::Frame& frame) {
        return frame.name == blank_frame_name && frame.rect.empty();
    };
    for (const flipsheet::Frame& frame : atlas.frames()) {
        if (!frame.mirror_of.empty() || is_blank_step(frame)) continue;
        Picture picture{frame.size};
        if (!frame.rect.empty()) {
            const ImagePtr& page = pages[frame.page];
            if (!fits_on_page(frame, page->size()))
                throw Error({}, "frame " + in_quotes(frame.name), "its rectangle lies outside its image");
            picture = untrimmed(
                frame.rotated ? whole_picture(turned(*page, stored_rect(frame), 3)) : cut_picture(page, frame.rect),
                static_cast<int>(frame.trim.x), static_cast<int>(frame.trim.y), frame.size);
        }
        found.frames.push_back({frame.name, std::move(picture), frame.pivot});
    }
    for (const flipsheet::Clip& clip : atlas.clips()) {
        Clip& made = found.clips.emplace_back();
        made.name = clip.name;
        made.mirror_of = clip.mirror_of;
        if (!clip.mirror_of.empty()) continue;
        static_cast<Playback&>(made) = clip;
        for (const flipsheet::Step& step : clip.steps) {
            const flipsheet::Frame& frame = atlas.frames()[step.frame];
            made.steps.push_back({step, is_blank_step(frame) ? "" : frame.name});
        }
    }
    return found;
}

}  // namespace flipsheet::core
