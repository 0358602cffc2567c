#include "core/export/export.hpp"

#include "core/base/names.hpp"
#include "core/export/build_files.hpp"
#include "core/export/ownership.hpp"
#include "core/formats/formats.hpp"
#include "core/sources/source_edits.hpp"
#include "core/sources/watcher.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::core {
namespace {

/// One atlas on its way to the disk.
struct Output {
    fs::path path;
    std::size_t pages = 0;
    bool ours_before = false;
};

Output add_files(std::vector<OutputFile>& files, PackedAtlas& atlas, const fs::path& path,
                 const ExportSettings& settings, const Progress& progress, Notes& notes) {
    AtlasData& data = atlas.compiled.data;
    for (std::size_t i = 0; i < data.pages.size(); ++i) data.pages[i].image = name_of(page_path(path, i));
    std::string text = in_file(path, [&] {
        return writer_named(settings.format).write({data, atlas.compiled.pictures, settings.packing, notes});
    });
    const auto& pages = atlas.pages->files(progress);
    for (std::size_t i = 0; i < pages.size(); ++i) files.push_back({page_path(path, i), pages[i]});
    files.push_back({path, std::move(text)});
    return {path, pages.size(), is_our_atlas(path)};
}

fs::path skin_path(const fs::path& atlas, const Skin& skin) {
    if (skin.name.find_first_of("/\\:*?\"<>|") != std::string::npos)
        throw Error("skin " + in_quotes(skin.name) + ": its name cannot be part of a file's name");
    return fs::path{atlas}.replace_extension(from_utf8("." + skin.name + to_utf8(atlas.extension())));
}

void check_targets(const Output& output, const std::vector<fs::path>& sources, const ExportOptions& options) {
    for (std::size_t i = 0; i <= output.pages; ++i) {
        const fs::path path = i == 0 ? output.path : page_path(output.path, i - 1);
        if (extension_of(path) == ".flipsheet" ||
            (!options.project_file.empty() && same_file(path, options.project_file)))
            throw Error(path, "an export never writes a project; name the atlas something else");
        if (i == 0 && is_image_file(path))
            throw Error(path, "name the atlas's text file; its pages are named after it");
        if (!path_exists(path)) continue;
        if (std::any_of(sources.begin(), sources.end(),
                        [&](const fs::path& source) { return same_file(source, path); }))
            throw Error(path, "this is one of the sources, which are never written to; export under another name");
        if (!options.force && !output.ours_before && !is_our_page(path) && !is_folder(path))
            throw WouldReplace(path, "it was not written by Flipsheet; --force replaces it");
    }
}

/// `hero.json` and `hero.atlas` have the same pages.
void warn_of_siblings(const Output& output, const std::vector<OutputFile>& files, Notes& notes) {
    const auto changes = [&](const OutputFile& file) {
        return is_page_name(file.path) && file.path.stem().stem() == output.path.stem() && !already_holds(file);
    };
    for (const fs::path& other : entries_of(output.path.parent_path()))
        if (other.stem() == output.path.stem() && other.filename() != output.path.filename() && !is_image_file(other) &&
            is_our_atlas(other) && std::any_of(files.begin(), files.end(), changes))
            notes.warnings.push_back(name_of(other) + " uses the same pages, which have changed: export it again too");
}

void remove_stale(const Output& output, const std::vector<fs::path>& sources) {
    const std::string prefix = stem_of(output.path) + ".";
    for (const fs::path& entry : entries_of(output.path.parent_path())) {
        const std::string name = name_of(entry);
        if (!is_page_name(entry) || stem_of(entry.stem()) + "." != prefix || name.size() > prefix.size() + 17) continue;
        if (std::stoul(name.substr(prefix.size() + 4)) < output.pages) continue;
        if (std::any_of(sources.begin(), sources.end(),
                        [&](const fs::path& source) { return same_file(source, entry); }))
            continue;
        std::error_code ignored;
        if (output.ours_before || is_our_page(entry)) fs::remove(entry, ignored);
    }
    remove_leftovers(output.path.parent_path(), prefix);
}

}  // namespace

PackedAtlas pack_project(const Project& project, const std::shared_ptr<const Pages>& earlier,
                         const Progress& progress) {
    PackedAtlas atlas{compile_project(project)};
    AtlasData& data = atlas.compiled.data;
    if (data.frames.empty()) throw Error("there are no frames to export");
    PackOptions options = project.output.packing;
    options.rotate = options.rotate && writer_named(project.output.format).rotation != Rotation::none;
    PackInput input{atlas.compiled.pictures};
    for (const flipsheet::Frame& frame : data.frames) input.names.emplace_back(frame.name);
    for (const flipsheet::Clip& clip : data.clips) {
        auto& group = input.groups.emplace_back();
        for (const flipsheet::Step& step : clip.steps) group.push_back(step.frame);
    }
    input.counter_clockwise = writer_named(project.output.format).rotation == Rotation::counter_clockwise;
    atlas.pages =
        earlier && earlier->made_from(input, options) ? earlier : std::make_shared<Pages>(input, options, progress);

    data.pages.clear();
    for (const ImagePtr& page : atlas.pages->images())
        data.pages.push_back({{}, page->size(), atlas.pages->hash(data.pages.size())});
    for (std::size_t i = 0; i < data.frames.size(); ++i) {
        const Packed& place = atlas.pages->places()[i];
        std::tie(data.frames[i].page, data.frames[i].rect, data.frames[i].rotated) =
            std::tie(place.page, place.rect, place.rotated);
        if (!options.trim) data.frames[i].trim = {};
    }
    return atlas;
}

std::string describe(const PackedAtlas& atlas) {
    const AtlasData& data = atlas.compiled.data;
    return counted(data.frames.size(), "frame") + " and " + counted(data.clips.size(), "clip") + " on " +
           (data.pages.size() == 1 ? "one " + size_text(data.pages[0].size) + " page"
                                   : counted(data.pages.size(), "page"));
}

Exported export_project(const Project& project, const ExportOptions& options, Notes& notes) {
    const fs::path path = full_path(project.output.path);
    const std::size_t stages = 2 * (project.skins.size() + 1);
    std::vector<fs::path> sources = source_files(project);
    sources.insert(sources.end(), options.also_read.begin(), options.also_read.end());
    std::vector<OutputFile> files;
    Exported exported{pack_project(project, options.earlier, part_of(options.progress, 0, stages))};
    const Atlas playable{exported.atlas.compiled.data};  // Refuses whatever a game would.
    std::vector<Output> outputs{
        add_files(files, exported.atlas, path, project.output, part_of(options.progress, 1, stages), notes)};
    std::set<std::string> skins;
    for (const Skin& skin : project.skins) {
        if (!skins.insert(lower(skin.name)).second) throw Error("two skins are named " + in_quotes(skin.name));
        const Project dressed = with_skin(project, skin, notes);
        const std::vector<fs::path> more = source_files(dressed);
        sources.insert(sources.end(), more.begin(), more.end());
        const std::size_t stage = 2 * outputs.size();
        PackedAtlas atlas = pack_project(dressed, {}, part_of(options.progress, stage, stages));
        Notes repeated;
        outputs.push_back(add_files(files, atlas, skin_path(path, skin), project.output,
                                    part_of(options.progress, stage + 1, stages), repeated));
    }
    for (const Output& output : outputs) check_targets(output, sources, options);
    if (!options.project_file.empty()) sources.push_back(options.project_file);
    const auto add_build_file = [&](const fs::path& target, std::string text, bool (*is_ours)(std::string_view)) {
        const auto is_target = [&](const fs::path& other) { return same_file(other, target); };
        const auto is_written = [&](const OutputFile& file) { return is_target(file.path); };
        if (extension_of(target) == ".flipsheet" || std::any_of(files.begin(), files.end(), is_written) ||
            std::any_of(sources.begin(), sources.end(), is_target))
            throw Error(target,
                        "it would replace a project, a source or another file of the export; name it something else");
        if (const auto held = attempt([&] { return read_binary_file(target); });
            held && !held->empty() && !is_ours(*held) && !options.force)
            throw WouldReplace(target, "it was not written by Flipsheet; --force replaces it");
        files.insert(files.begin(), {target, std::move(text)});
    };
    if (!options.header.empty())
        add_build_file(options.header, names_header(exported.atlas.compiled.data, stem_of(path)), is_names_header);
    if (!options.depfile.empty()) {
        std::vector<fs::path> inputs = watched_paths(project);
        inputs.insert(inputs.end(), sources.begin(), sources.end());
        add_build_file(options.depfile, depfile_text(path, inputs), is_depfile);
    }
    if (options.strict && (!notes.warnings.empty() || !notes.guesses.empty()))
        throw Error("nothing was written, since --strict allows no warnings or guesses");

    // After that check, or a strict build of two formats could never follow a change to the art.
    for (const Output& output : outputs) warn_of_siblings(output, files, notes);

    report(options.progress, 1);
    exported.written = write_files(files);
    for (const Output& output : outputs) remove_stale(output, sources);
    for (const OutputFile& file : files) exported.files.push_back(file.path);
    return exported;
}

fs::path output_path(const Project& project, const fs::path& input) {
    if (!project.output.path.empty()) return project.output.path;
    const std::string extension{writer_named(project.output.format).extension};
    const fs::path from = full_path(input);
    const std::string stem = is_folder(from) ? name_of(from) : stem_of(from);
    const fs::path path = from.parent_path() / from_utf8(stem + extension);
    return same_file(path, from) ? from.parent_path() / from_utf8(stem + "-packed" + extension) : path;
}

}  // namespace flipsheet::core
