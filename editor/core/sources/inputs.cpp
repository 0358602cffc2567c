#include "core/sources/inputs.hpp"

#include "core/base/names.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/ownership.hpp"
#include "core/image/animation.hpp"
#include "core/project/project_file.hpp"
#include "core/slice/name_hint.hpp"
#include "core/sources/scan.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::core {
namespace {

fs::path common_folder(const std::vector<fs::path>& files) {
    fs::path folder = files[0].parent_path();
    for (const fs::path& file : files)
        while (folder.has_relative_path() &&
               std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first != folder.end())
            folder = folder.parent_path();
    return folder;
}

class Sorter {
public:
    Sorter(const SlicingOptions& options, Notes& notes) : options_(options), notes_(notes) {}

    void add(Source::Kind kind, const fs::path& path, ClipRule rule = ClipRule::whole) {
        const auto hint = kind == Source::Kind::sheet ? name_hint(stem_of(path)) : std::nullopt;
        Source& source = sources_.emplace_back();
        source.id = hint ? hint->stem : kind == Source::Kind::images ? name_of(path) : title_of(path);
        if (source.id.empty()) source.id = "images";
        source.kind = kind;
        source.path = path;
        source.clip_rule = rule;
        source.slicing.key = options_.key;
        source.slicing.tolerance = options_.tolerance.value_or(0);
        source.slicing.pivot = options_.pivot.value_or(PivotRule{});
    }

    /// Returns those that are single frames.
    std::vector<std::string> add_sheets(const fs::path& folder, std::vector<std::string> images) {
        const bool all = options_.sheets || options_.cell || options_.shape || options_.islands;
        std::erase_if(images, [&](const std::string& image) {
            const fs::path path = folder / from_utf8(image);
            if (!all && !named_as_sheet(path)) return false;
            add(is_animation_file(path) ? Source::Kind::imported : Source::Kind::sheet, path);
            return true;
        });
        return images;
    }

    void add_folder(const fs::path& folder) {
        FolderScan scan{folder};
        std::vector<std::string> images = add_animations(folder, scan);
        if (!add_sheets(folder, std::move(images)).empty()) return add(Source::Kind::images, folder);
        unread_folders_.emplace_back(folder, std::move(scan));
    }

    void add_list(std::vector<fs::path> images) {
        if (images.size() > 1)
            std::erase_if(images, [&](const fs::path& image) {
                if (!is_our_page(image)) return false;
                notes_.remarks.push_back(name_of(image) + ": left out, since it is a page of an exported atlas");
                return true;
            });
        if (images.size() == 1) add(Source::Kind::sheet, images[0], options_.sheets ? ClipRule::whole : ClipRule::rows);
        if (images.size() < 2) return;
        const fs::path folder = common_folder(images);
        std::vector<std::string> names;
        names.reserve(images.size());
        for (const fs::path& image : images) names.push_back(stored_path(image, folder));
        std::sort(names.begin(), names.end(), natural_less);
        names = add_sheets(folder, std::move(names));
        if (names.empty()) return;
        add(Source::Kind::images, folder);
        sources_.back().files = std::move(names);
    }

    std::vector<Source> named_for(const Project& project) {
        // A file may be named beside the folder that holds it.
        std::set<fs::path> imported;
        std::erase_if(sources_, [&](const Source& source) {
            return source.brings_clips() && !imported.insert(source.path).second;
        });
        for (const auto& [folder, scan] : unread_folders_) {
            std::set<std::string> used;
            for (const fs::path& file : imported) used.insert(to_utf8(file.lexically_relative(folder)));
            notes_.add(scan.left_out(used));
        }
        UniqueNames ids;
        std::map<std::string, int> uses;
        for (const auto& source : project.sources) {
            ids.add(source->id);
            ++uses[source->id];
        }
        std::map<std::string, std::set<fs::path>> folders;
        for (const Source& source : sources_) folders[source.id].insert(source.path.parent_path());
        for (Source& source : sources_) {
            const bool clash = uses[source.id] > 0 || folders[source.id].size() > 1;
            source.id = ids.take(clash ? name_of(source.path.parent_path()) + "/" + source.id : source.id);
        }
        return std::move(sources_);
    }

private:
    /// Beside images, such files are their originals or previews; with none but GIFs, they are what the folder is
    /// for. Returns the images that are left.
    std::vector<std::string> add_animations(const fs::path& folder, const FolderScan& scan) {
        if (scan.images.empty() && scan.animations.empty())
            throw Error(folder, "this folder holds no PNG, JPEG, BMP, TGA, GIF, WebP or PSD image" +
                                    (scan.broken_links.empty() ? "" : ": " + scan.broken_links[0]));
        std::vector<std::string> animations;
        std::vector<std::string> stills;
        for (const std::string& file : scan.images) {
            const fs::path path = folder / from_utf8(file);
            const bool gif = extension_of(path) == ".gif";
            if (!gif && !is_animation_file(path)) return scan.images;
            (gif ? stills : animations).push_back(file);
        }
        for (const std::string& file : scan.animations)
            if (stills.empty() || !scan.is_preview(file)) animations.push_back(file);
        if (animations.empty()) return stills;
        // Among animations, a GIF of one frame is a short one, unless its name says that it is a frame or a sheet.
        std::erase_if(stills, [&](const std::string& file) {
            if (split_number(file).number || named_as_sheet(folder / from_utf8(file))) return false;
            animations.push_back(file);
            return true;
        });
        std::sort(animations.begin(), animations.end(), natural_less);
        for (const std::string& file : animations) add(Source::Kind::imported, folder / from_utf8(file));
        return stills;
    }

    const SlicingOptions& options_;
    Notes& notes_;
    std::vector<Source> sources_;
    /// Those that are no source themselves, so that reading will not say what is left out of them.
    std::vector<std::pair<fs::path, FolderScan>> unread_folders_;
};

}  // namespace

bool named_as_sheet(const fs::path& image) {
    const std::string stem = stem_of(image);
    if (stem.find_first_of("xX\xC3pP") == std::string::npos) return false;
    const auto hint = name_hint(stem);
    if (!hint) return false;
    const std::string file = read_binary_file(image);
    const Size size = in_file(image, [&] { return probe_art(file); });
    const auto grid = in_file(image, [&] { return hinted_grid(*hint, size, [&] { return share(decode_art(file)); }); });
    // `run_32x32_01.png` is one frame of a run.
    return grid && (grid->cell != size || !split_number(hint->stem).number);
}

std::vector<Source> sources_for(const Project& project, const std::vector<fs::path>& inputs,
                                const SlicingOptions& options, Notes& notes) {
    Sorter sorter{options, notes};
    std::vector<fs::path> images;
    std::set<fs::path> seen;
    for (const fs::path& input : inputs) {
        const fs::path path = spelt_path(input);
        if (!seen.insert(path).second) continue;
        if (!path_exists(path)) throw Error(input, "there is no such file or folder");
        if (is_folder(path)) {
            sorter.add_folder(path);
        } else if (is_image_file(path) && !is_animation_file(path)) {
            images.push_back(path);
        } else if (reader_for(path)) {
            sorter.add(Source::Kind::imported, path);
            if (options.cell || options.shape || options.islands || !options.regions.empty())
                notes.warnings.push_back(name_of(path) + ": it has its own frames, and is not sliced");
        } else if (is_project_file(path)) {
            throw Error(input, "a project opens alone, not together with other files");
        } else if (inputs.size() > 1 && (name_of(path) == "Thumbs.db" || name_of(path) == "desktop.ini")) {
            notes.remarks.push_back(name_of(path) + ": left out, since it is not art");
        } else {
            throw Error(input, "Flipsheet does not read this kind of file; it reads .flipsheet, " +
                                   listed(source_extensions(), "and", 20));
        }
    }
    sorter.add_list(std::move(images));
    std::vector<Source> sources = sorter.named_for(project);
    if (sources.empty()) throw Error("there is no art among these files");
    return sources;
}

std::vector<std::string> source_extensions() {
    std::vector<std::string> extensions(image_extensions.begin(), image_extensions.end());
    for (const Reader& reader : readers())
        if (std::count(extensions.begin(), extensions.end(), reader.extension) == 0)
            extensions.emplace_back(reader.extension);
    return extensions;
}

}  // namespace flipsheet::core
