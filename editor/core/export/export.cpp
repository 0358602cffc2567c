#include "core/export/export.hpp"

#include "core/base/names.hpp"
#include "core/base/system.hpp"
#include "core/base/writing.hpp"
#include "core/export/build_files.hpp"
#include "core/export/renamed_clips.hpp"
#include "core/export/scales.hpp"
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
    PageFormat format = PageFormat::png;
    bool ours_before = false;

    std::vector<fs::path> files() const {
        std::vector<fs::path> all{path};
        for (std::size_t i = 0; i < pages; ++i) all.push_back(page_path(path, i, format));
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
    const PageFormat format = settings.packing.image;
    std::vector<Pages::File> pages = atlas.pages->files(progress);
    for (std::size_t i = 0; i < pages.size(); ++i) {
        data.pages[i].image = name_of(page_path(path, i, format));
        data.pages[i].hash = pages[i].hash;
        plan.files.push_back({page_path(path, i, format), std::move(pages[i].bytes)});
    }
    std::string text = in_file(path, [&] {
        try {
            return writer_named(settings.format).write({data, atlas.compiled.pictures, settings.packing, notes});
        } catch (const Refusal& refusal) {
            throw Refusal(path, refusal.reasons());  // Naming the file would otherwise make a plain error of it.
        }
    });
    plan.files.push_back({path, std::move(text)});
    plan.outputs.push_back({path, pages.size(), format});
}

fs::path skin_path(const fs::path& atlas, const Skin& skin) {
    if (skin.name.find_first_of(std::string("/\\").append(not_in_file_names)) != std::string::npos)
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
    const ExportSettings& settings = cast[0].project.output;
    std::vector<fs::path> inputs = plan.sources;
    for (const Character& character : cast)
        for (fs::path& path : watched_paths(character.project)) inputs.push_back(std::move(path));
    std::vector<fs::path> made;
    if (options.tracked != Tracked::nothing)
        for (const OutputFile& file : plan.files)
            if (file.path != plan.outputs[0].path && (file.path != options.header || options.tracked == Tracked::all))
                made.push_back(file.path);
    add_build_file(plan, options.depfile, depfile_text(scaled_path(settings.path, settings.scales[0]), inputs, made));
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
std::vector<fs::path> siblings_of(const Output& output) {
    std::vector<fs::path> others = entries_of(output.path.parent_path());
    std::erase_if(others, [&](const fs::path& other) {
        return other.stem() != output.path.stem() || other.filename() == output.path.filename() ||
               is_image_file(other) || !is_our_atlas(other);
    });
    return others;
}

void warn_of_siblings(const Output& output, const std::vector<OutputFile>& files, Notes& notes) {
    const auto changes = [&](const OutputFile& file) {
        return is_page_name(file.path) && file.path.stem().stem() == output.path.stem() && !already_holds(file);
    };
    for (const fs::path& other : siblings_of(output))
        if (std::any_of(files.begin(), files.end(), changes))
            notes.warnings.push_back(name_of(other) + " uses the same pages, which have changed: export it again too");
}

void remove_stale(const Output& output, const std::vector<fs::path>& sources) {
    const std::string prefix = stem_of(output.path) + ".";
    for (const fs::path& entry : entries_of(output.path.parent_path())) {
        const std::string name = name_of(entry);
        if (!is_page_name(entry) || stem_of(entry.stem()) + "." != prefix || name.size() > prefix.size() + 18) continue;
        const bool of_this_kind = extension_of(entry) == extension_of(page_path(output.path, 0, output.format));
        if (of_this_kind ? std::stoull(name.substr(prefix.size() + 4)) < output.pages : !siblings_of(output).empty())
            continue;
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

Cast cast_of(const Project& project, const ExportOptions& options, Notes& notes) {
    Cast cast{{options.project_file, project}};
    std::vector<double>& scales = cast[0].project.output.scales;
    // The atlas that has the plain name comes first, as a build expects it.
    std::stable_partition(scales.begin(), scales.end(), [](double scale) { return scale == 1; });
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
            if (!own.insert(folded_case(skin.name)).second) throw Error("two skins are named " + in_quotes(skin.name));
            if (seen.insert(folded_case(skin.name)).second) skins.push_back(skin);
        }
    }
    return skins;
}

Cast in_skin(const Cast& cast, const std::string& name, Notes& notes) {
    Cast dressed = cast;
    for (std::size_t i = 0; i < cast.size(); ++i)
        for (const Skin& skin : cast[i].project.skins)
            if (folded_case(skin.name) == folded_case(name))
                dressed[i].project = with_skin(cast[i].project, skin, notes);
    return dressed;
}

void add_sources_of(Plan& plan, const Cast& cast) {
    for (const Character& character : cast) {
        for (fs::path& file : source_files(character.project)) plan.sources.push_back(std::move(file));
        for (const ArtPack& pack : character.project.packs)
            for (fs::path& watched : watched_paths(pack)) plan.sources.push_back(std::move(watched));
    }
}

/// Settles it before any skin is put on, so that all are scaled alike.
void choose_resampling(Cast& cast, Notes& notes) {
    if (cast[0].project.output.scales == ExportSettings{}.scales) return;
    for (std::size_t i = cast.size(); i-- > 0;) {
        const Project project = as_exported(cast, i);
        if (project.output.resampling != Resampling::automatic) continue;
        const Resampling chosen = cast[i].project.output.resampling = resampling_for(project);
        notes.remarks.push_back(
            (cast.size() > 1 ? stem_of(cast[i].file) : "the art") +
            (chosen == Resampling::nearest
                 ? " is taken for pixel art, and scaled by the nearest pixel; resampling can be set to smooth"
                 : " is scaled smoothly; for pixel art, resampling can be set to nearest"));
    }
}

void note_page_options(const ExportSettings& settings, Notes& notes) {
    if (settings.packing.premultiply && settings.format != "libgdx")
        notes.remarks.emplace_back(
            "the pages are premultiplied: an engine other than the Flipsheet runtime must be told so, or it darkens "
            "soft edges");
    if (settings.packing.image == PageFormat::webp && (settings.format == "libgdx" || settings.format == "sparrow"))
        notes.warnings.emplace_back(
            "the engines that read this format do not read WebP by themselves; write PNG pages");
}

/// Adds an atlas for each scale, and returns the first.
Exported add_sizes(Plan& plan, Cast cast, const fs::path& path, const std::shared_ptr<const Pages>& earlier,
                   const Progress& progress, Notes& notes) {
    ExportSettings& settings = cast[0].project.output;
    const std::vector<double> scales = settings.scales;
    Exported exported;
    for (std::size_t i = 0; i < scales.size(); ++i) {
        settings.scales = {scales[i]};
        const fs::path target = spelt_target(scaled_path(path, scales[i]));
        if (std::any_of(plan.outputs.begin(), plan.outputs.end(),
                        [&](const Output& one) { return path_key(one.path) == path_key(target); }))
            throw Error(target, "two of the export's atlases would have this name; leave the scale out of the name");
        PackedAtlas atlas = pack_cast(cast, i == 0 ? earlier : nullptr, part_of(progress, 2 * i, 2 * scales.size()));
        const Atlas playable{atlas.compiled.data};  // Refuses whatever a game would.
        Notes own;
        add_atlas(plan, atlas, target, settings, part_of(progress, 2 * i + 1, 2 * scales.size()), own);
        for (const auto list : {&Notes::warnings, &Notes::remarks})
            for (const Note& note : own.*list)
                if (std::count((notes.*list).begin(), (notes.*list).end(), note) == 0) (notes.*list).push_back(note);
        exported.sizes.emplace_back(scaled_path(settings.path, scales[i]), describe(atlas));
        if (i == 0) exported.atlas = std::move(atlas);
    }
    return exported;
}

}  // namespace

Exported export_project(const Project& project, const ExportOptions& options, Notes& notes) {
    const fs::path path = spelt_target(project.output.path);
    Cast cast = cast_of(project, options, notes);
    choose_resampling(cast, notes);
    note_page_options(project.output, notes);
    const std::vector<Skin> skins = skins_of(cast);
    const std::size_t stages = skins.size() + 1;
    Plan plan{.sources = options.also_read};
    add_sources_of(plan, cast);
    Exported exported = add_sizes(plan, cast, path, options.earlier, part_of(options.progress, 0, stages), notes);
    for (std::size_t i = 0; i < skins.size(); ++i) {
        const Cast dressed = in_skin(cast, skins[i].name, notes);
        add_sources_of(plan, dressed);
        Notes repeated;
        add_sizes(plan, dressed, skin_path(path, skins[i]), {}, part_of(options.progress, i + 1, stages), repeated);
    }
    for (const Output& output : plan.outputs) check_names(output, plan.sources, options.project_file);
    for (const Character& character : cast)
        if (!character.file.empty()) plan.sources.push_back(character.file);
    if (!options.header.empty())
        add_build_file(plan, options.header, names_header(exported.atlas.compiled.data, stem_of(project.output.path)));
    if (!options.depfile.empty()) add_depfile(plan, cast, options);
    if (options.project_file.empty()) note_renamed_clips(project, plan.outputs[0].path, notes);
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
    const fs::path from = is_project_file(input) ? spelt_target(input) : spelt_path(input);
    const std::string stem = is_folder(from) ? name_of(from) : stem_of(from);
    const fs::path path = from.parent_path() / from_utf8(stem + extension);
    return same_file(path, from) ? from.parent_path() / from_utf8(stem + "-packed" + extension) : path;
}

}  // namespace flipsheet::core
