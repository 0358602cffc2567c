#include "core/export/export.hpp"

#include "core/base/names.hpp"
#include "core/base/system.hpp"
#include "core/export/build_files.hpp"
#include "core/export/renamed_clips.hpp"
#include "core/follow/skins.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/ownership.hpp"
#include "core/passes/passes.hpp"
#include "core/project/project_file.hpp"
#include "core/watch/watcher.hpp"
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

    std::vector<fs::path> files() const {
        std::vector<fs::path> all{path};
        for (std::size_t i = 0; i < pages; ++i) all.push_back(page_path(path, i));
        return all;
    }
};

/// All that an export is about to write.
struct Plan {
    std::vector<Output> outputs;
    std::vector<OutputFile> files;  ///< In the order of writing, so each atlas comes after its pages.
    std::vector<fs::path> sources;
};

bool is_among(const fs::path& path, const std::vector<fs::path>& others) {
    return std::any_of(others.begin(), others.end(), [&](const fs::path& other) { return same_file(other, path); });
}

void add_atlas(Plan& plan, PackedAtlas& atlas, const fs::path& path, const ExportSettings& settings,
               const Progress& progress, Notes& notes) {
    AtlasData& data = atlas.compiled.data;
    for (std::size_t i = 0; i < data.pages.size(); ++i) data.pages[i].image = name_of(page_path(path, i));
    std::string text = in_file(path, [&] {
        try {
            return writer_named(settings.format).write({data, atlas.compiled.pictures, settings.packing, notes});
        } catch (const Refusal& refusal) {
            throw Refusal(path, refusal.reasons());  // Naming the file would otherwise make a plain error of it.
        }
    });
    const auto& pages = atlas.pages->files(progress);
    for (std::size_t i = 0; i < pages.size(); ++i) plan.files.push_back({page_path(path, i), pages[i]});
    plan.files.push_back({path, std::move(text)});
    plan.outputs.push_back({path, pages.size()});
}

fs::path skin_path(const fs::path& atlas, const Skin& skin) {
    if (skin.name.find_first_of("/\\:*?\"<>|") != std::string::npos)
        throw Error("skin " + in_quotes(skin.name) + ": its name cannot be part of a file's name");
    return fs::path{atlas}.replace_extension(from_utf8("." + skin.name + to_utf8(atlas.extension())));
}

void check_names(const Output& output, const std::vector<fs::path>& sources, const fs::path& project_file) {
    for (const fs::path& path : output.files()) {
        if (is_project_file(path) || (!project_file.empty() && same_file(path, project_file)))
            throw Error(path, "an export never writes a project; name the atlas something else");
        if (path == output.path && is_image_file(path))
            throw Error(path, "name the atlas's text file; its pages are named after it");
        if (path_exists(path) && is_among(path, sources))
            throw Error(path, "this is one of the sources, which are never written to; export under another name");
    }
}

void add_build_file(Plan& plan, const fs::path& target, std::string text) {
    const auto is_target = [&](const OutputFile& file) { return same_file(file.path, target); };
    if (is_project_file(target) || std::any_of(plan.files.begin(), plan.files.end(), is_target) ||
        is_among(target, plan.sources))
        throw Error(target,
                    "it would replace a project, a source or another file of the export; name it something else");
    plan.files.insert(plan.files.begin(), {target, std::move(text)});
}

void add_depfile(Plan& plan, const Cast& cast, const ExportOptions& options) {
    const Project& project = cast[0].project;
    std::vector<fs::path> inputs = plan.sources;
    for (const Character& character : cast)
        for (fs::path& path : watched_paths(character.project)) inputs.push_back(std::move(path));
    std::vector<fs::path> made;
    if (options.tracked != Tracked::nothing)
        for (const OutputFile& file : plan.files)
            if (file.path != plan.outputs[0].path && (file.path != options.header || options.tracked == Tracked::all))
                made.push_back(file.path);
    add_build_file(plan, options.depfile, depfile_text(project.output.path, inputs, made));
}

/// The files in the way that another tool wrote.
std::vector<fs::path> foreign_files(const Plan& plan, const ExportOptions& options) {
    std::vector<fs::path> found;
    for (const Output& output : plan.outputs)
        for (const fs::path& path : output.files())
            if (!output.ours_before && path_exists(path) && !is_our_page(path) && !is_folder(path))
                found.push_back(path);
    for (const auto& [path, is_ours] : {std::pair{options.header, &is_names_header}, {options.depfile, &is_depfile}}) {
        const auto held = attempt([&file = path] { return read_binary_file(file); });
        if (held && !held->empty() && !is_ours(*held)) found.push_back(path);
    }
    std::erase_if(found, [&](const fs::path& path) { return is_among(path, options.may_replace); });
    return found;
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
        if (is_among(entry, sources) || is_read_only(entry)) continue;
        std::error_code ignored;
        if (output.ours_before || is_our_page(entry)) fs::remove(entry, ignored);
    }
    remove_leftovers(output.path.parent_path(), [&](const fs::path& target) {
        return is_page_name(target) && target.stem().stem() == output.path.stem();
    });
}

/// Returns how many files changed. Whose a file is can be told only while no other export is halfway through.
std::size_t write_plan(Plan& plan, const ExportOptions& options, Notes& notes) {
    const fs::path& atlas = plan.outputs[0].path;
    make_folder_for(atlas);
    const FolderLock lock{atlas.parent_path()};
    for (Output& output : plan.outputs) output.ours_before = is_our_atlas(output.path);
    if (auto foreign = foreign_files(plan, options); !foreign.empty() && !options.force)
        throw WouldReplace(std::move(foreign));
    // After the check of `strict`, or a strict build of two formats could never follow a change to the art.
    for (const Output& output : plan.outputs) warn_of_siblings(output, plan.files, notes);

    const std::size_t written = write_files(plan.files);
    for (const Output& output : plan.outputs) remove_stale(output, plan.sources);
    // Make runs a rule until its target is newer than all that it depends on, changed or not.
    std::error_code ignored;
    if (!options.depfile.empty()) fs::last_write_time(atlas, fs::file_time_type::clock::now(), ignored);
    return written;
}

Compiled compile_cast(const Cast& cast) {
    std::vector<Compiled> parts;
    for (const Character& character : cast) {
        Project project = character.project;
        project.output = cast[0].project.output;
        project.output.packing.used_only |= character.project.output.packing.used_only;
        try {
            parts.push_back(run_passes(compile_project(project), project));
        } catch (const Refusal& refusal) {
            if (cast.size() == 1) throw;
            throw Refusal(character.file, refusal.reasons());
        }
    }
    return joined(cast, std::move(parts));
}

Cast cast_of(const Project& project, const ExportOptions& options, Notes& notes) {
    Cast cast{{options.project_file, project}};
    cast.insert(cast.end(), options.others.begin(), options.others.end());
    if (options.others.empty())
        for (const fs::path& file : project.output.with) cast.push_back(open_character(file, notes));
    return cast;
}

/// One skin of each name.
std::vector<Skin> skins_of(const Cast& cast) {
    std::vector<Skin> skins;
    std::set<std::string> seen;
    for (const Character& character : cast) {
        std::set<std::string> own;
        for (const Skin& skin : character.project.skins) {
            if (!own.insert(lower(skin.name)).second) throw Error("two skins are named " + in_quotes(skin.name));
            if (seen.insert(lower(skin.name)).second) skins.push_back(skin);
        }
    }
    return skins;
}

Cast in_skin(const Cast& cast, const std::string& name, Notes& notes) {
    Cast dressed = cast;
    for (std::size_t i = 0; i < cast.size(); ++i)
        for (const Skin& skin : cast[i].project.skins)
            if (lower(skin.name) == lower(name)) dressed[i].project = with_skin(cast[i].project, skin, notes);
    return dressed;
}

void add_sources_of(Plan& plan, const Cast& cast) {
    for (const Character& character : cast) {
        for (fs::path& file : source_files(character.project)) plan.sources.push_back(std::move(file));
        for (const ArtPack& pack : character.project.packs)
            for (fs::path& watched : watched_paths(pack)) plan.sources.push_back(std::move(watched));
    }
}

}  // namespace

PackedAtlas pack_project(const Project& project, const std::shared_ptr<const Pages>& earlier,
                         const Progress& progress) {
    return pack_cast({{{}, project}}, earlier, progress);
}

PackedAtlas pack_cast(const Cast& cast, const std::shared_ptr<const Pages>& earlier, const Progress& progress) {
    const Project& project = cast[0].project;
    PackedAtlas atlas{compile_cast(cast)};
    AtlasData& data = atlas.compiled.data;
    if (data.frames.empty()) throw Error("there are no frames to export");
    PackOptions options = project.output.packing;
    options.rotate = options.rotate && writer_named(project.output.format).rotation != Rotation::none;
    PackInput input{atlas.compiled.pictures};
    for (const Frame& frame : data.frames) input.names.emplace_back(frame.name);
    for (const Clip& clip : data.clips) {
        auto& group = input.groups.emplace_back();
        for (const Step& step : clip.steps) group.push_back(step.frame);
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
    const fs::path path = link_target(project.output.path);
    const Cast cast = cast_of(project, options, notes);
    const std::vector<Skin> skins = skins_of(cast);
    const std::size_t stages = 2 * (skins.size() + 1);
    Plan plan{.sources = options.also_read};
    add_sources_of(plan, cast);
    Exported exported{pack_cast(cast, options.earlier, part_of(options.progress, 0, stages))};
    const Atlas playable{exported.atlas.compiled.data};  // Refuses whatever a game would.
    add_atlas(plan, exported.atlas, path, project.output, part_of(options.progress, 1, stages), notes);
    for (const Skin& skin : skins) {
        const Cast dressed = in_skin(cast, skin.name, notes);
        add_sources_of(plan, dressed);
        const std::size_t stage = 2 * plan.outputs.size();
        PackedAtlas atlas = pack_cast(dressed, {}, part_of(options.progress, stage, stages));
        Notes repeated;
        add_atlas(plan, atlas, link_target(skin_path(path, skin)), project.output,
                  part_of(options.progress, stage + 1, stages), repeated);
    }
    for (const Output& output : plan.outputs) check_names(output, plan.sources, options.project_file);
    for (const Character& character : cast)
        if (!character.file.empty()) plan.sources.push_back(character.file);
    if (!options.header.empty())
        add_build_file(plan, options.header, names_header(exported.atlas.compiled.data, stem_of(project.output.path)));
    if (!options.depfile.empty()) add_depfile(plan, cast, options);
    if (options.project_file.empty()) note_renamed_clips(project, path, notes);
    if (options.strict && (!notes.warnings.empty() || !notes.guesses.empty()))
        throw Error("nothing was written, since --strict allows no warnings or guesses");

    report(options.progress, 1);
    exported.written = write_plan(plan, options, notes);
    for (const OutputFile& file : plan.files) exported.files.push_back(file.path);
    return exported;
}

void choose_format(ExportSettings& settings, std::string_view format) {
    if (!settings.path.empty()) settings.path.replace_extension(writer_named(format).extension);
    settings.format = format;
}

fs::path output_path(const Project& project, const fs::path& input) {
    if (!project.output.path.empty()) return project.output.path;
    const std::string extension{writer_named(project.output.format).extension};
    const fs::path from = is_project_file(input) ? link_target(input) : full_path(input);
    const std::string stem = is_folder(from) ? name_of(from) : stem_of(from);
    const fs::path path = from.parent_path() / from_utf8(stem + extension);
    return same_file(path, from) ? from.parent_path() / from_utf8(stem + "-packed" + extension) : path;
}

}  // namespace flipsheet::core
