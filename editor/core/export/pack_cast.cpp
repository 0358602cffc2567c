#include "core/export/pack_cast.hpp"

#include "core/base/names.hpp"
#include "core/formats/grid.hpp"
#include "core/formats/page_scale.hpp"
#include "core/passes/passes.hpp"

namespace flipsheet::core {
namespace {

Compiled compile_cast(const Cast& cast) {
    std::vector<Compiled> parts;
    for (std::size_t i = 0; i < cast.size(); ++i) {
        const Project project = as_exported(cast, i);
        try {
            parts.push_back(run_passes(compile_project(project), project));
        } catch (const Refusal& refusal) {
            if (cast.size() == 1) throw;
            throw Refusal(cast[i].file, refusal.reasons());
        }
    }
    return joined(cast, std::move(parts));
}

void put_on_pages(PackedAtlas& atlas, const PackInput& input, const PackOptions& options,
                  const std::shared_ptr<const Pages>& earlier, const Progress& progress) {
    atlas.pages =
        earlier && earlier->made_from(input, options) ? earlier : std::make_shared<Pages>(input, options, progress);
    atlas.compiled.data.pages.clear();
    for (const Size size : atlas.pages->sizes())
        atlas.compiled.data.pages.push_back({{}, size, {}, options.premultiply});
}

void pack_as_grid(PackedAtlas& atlas, PackOptions options, const std::shared_ptr<const Pages>& earlier,
                  const Progress& progress) {
    const std::array sheet{paint_grid(atlas.compiled.data, atlas.compiled.pictures, options)};
    options.padding = options.extrude = options.border = 0;
    options.rotate = false;
    put_on_pages(atlas, {sheet, {"grid"}}, options, earlier, progress);
}

void pack_as_atlas(PackedAtlas& atlas, PackOptions options, Rotation rotation,
                   const std::shared_ptr<const Pages>& earlier, const Progress& progress) {
    AtlasData& data = atlas.compiled.data;
    options.rotate = options.rotate && rotation != Rotation::none;
    PackInput input{atlas.compiled.pictures};
    for (const Frame& frame : data.frames) {
        if (frame.borders != Borders{}) input.whole.push_back(input.names.size());
        input.names.emplace_back(frame.name);
    }
    for (const Clip& clip : data.clips) {
        auto& group = input.groups.emplace_back();
        for (const Step& step : clip.steps) group.push_back(step.frame);
    }
    input.counter_clockwise = rotation == Rotation::counter_clockwise;
    put_on_pages(atlas, input, options, earlier, progress);
    for (std::size_t i = 0; i < data.frames.size(); ++i) {
        Frame& frame = data.frames[i];
        const Packed& place = atlas.pages->places()[i];
        std::tie(frame.page, frame.rect, frame.rotated, frame.pieces) =
            std::tie(place.page, place.rect, place.rotated, place.pieces);
        if (options.trim) continue;
        const Vec2 inset = move_to_page(frame).shift;
        frame.trim = {-inset.x / frame.scale, -inset.y / frame.scale};
    }
}

}  // namespace

Project as_exported(const Cast& cast, std::size_t index) {
    Project project = cast[index].project;
    const ExportSettings own = std::exchange(project.output, cast[0].project.output);
    project.output.packing.used_only = project.output.packing.used_only || own.packing.used_only;
    project.output.flatten = project.output.flatten || own.flatten;
    if (own.resampling != Resampling::automatic) project.output.resampling = own.resampling;
    return project;
}

PackedAtlas pack_cast(const Cast& cast, const std::shared_ptr<const Pages>& earlier, const Progress& progress) {
    const ExportSettings& settings = cast[0].project.output;
    const Writer& writer = writer_named(settings.format);
    if (settings.packing.dice && writer.holds != Writer::Holds::everything)
        throw Error("diced frames do not go into the format " + in_quotes(writer.name) +
                    ", which has one rectangle for a frame; export without dicing, or as a JSON atlas");
    PackedAtlas atlas{compile_cast(cast)};
    AtlasData& data = atlas.compiled.data;
    if (data.frames.empty()) throw Error("there are no frames to export");
    if (writer.holds != Writer::Holds::everything) data = in_page_pixels(std::move(data));
    if (writer.holds == Writer::Holds::cells) {
        pack_as_grid(atlas, settings.packing, earlier, progress);
    } else {
        pack_as_atlas(atlas, settings.packing, writer.rotation, earlier, progress);
    }
    return atlas;
}

std::string describe(const PackedAtlas& atlas) {
    const AtlasData& data = atlas.compiled.data;
    std::size_t quads = 0;
    bool diced = false;
    for (const Frame& frame : data.frames) {
        quads += std::max<std::size_t>(frame.pieces.size(), 1);
        diced = diced || !frame.pieces.empty();
    }
    const double mean = static_cast<double>(quads) / static_cast<double>(data.frames.size());
    return counted(data.frames.size(), "frame") + " and " + counted(data.clips.size(), "clip") + " on " +
           (data.pages.size() == 1 ? "one " + size_text(data.pages[0].size) + " page"
                                   : counted(data.pages.size(), "page")) +
           (diced ? ", diced into " + rounded_text(mean, 1) + " quads a frame" : "");
}

}  // namespace flipsheet::core
