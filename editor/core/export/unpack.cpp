#include "core/export/unpack.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/base/system.hpp"
#include "core/base/writing.hpp"
#include "core/formats/ownership.hpp"
#include "core/image/png.hpp"
#include "core/project/lookup.hpp"
#include "core/watch/watcher.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <set>

namespace flipsheet::core {
namespace {

/// A frame's name as a path that every system allows and that cannot climb out of its folder.
std::string safe_path(const std::string& name) {
    std::string path;
    std::string part;
    for (const char c : name + "/") {
        if (c != '/' && c != '\\') {
            const bool allowed = static_cast<unsigned char>(c) >= ' ' && not_in_file_names.find(c) == std::string::npos;
            part += allowed ? c : '_';
        } else if (!part.empty()) {
            if (part.find_first_not_of(". ") == std::string::npos) part = "_";
            if (is_device_name(part)) part.insert(0, "_");
            // A folder must not be named like another frame's file, nor end in what Windows would cut off.
            if (lower(path).ends_with(".png") || path.ends_with('.') || path.ends_with(' ')) path += '_';
            if (!path.empty()) path += '/';
            path += part;
            part.clear();
        }
    }
    return path.empty() ? "_" : path;
}

}  // namespace

std::size_t unpack_frames(const Project& project, const fs::path& folder, Notes& notes) {
    std::vector<OutputFile> files;
    std::vector<const Picture*> pictures;
    std::vector<std::string> renamed;
    UniqueNames taken;
    std::set<std::string> sources;
    const fs::path place = spelt_path(folder);
    std::int64_t pixels = 0;
    for (const fs::path& source : source_files(project)) sources.insert(path_key(real_path(source)));
    for (const Skin& skin : project.skins)
        for (const auto& [source, art] : skin.sources)
            for (const fs::path& file : watched_paths(Source{{.kind = Source::Kind::images, .path = art}}))
                sources.insert(path_key(real_path(file)));
    for (const auto& source : project.sources) {
        if (!source->problem.empty()) throw Error(source->problem);
        for (const SourceFrame& frame : source->frames) {
            if (!frame.available()) continue;
            std::string stem = safe_path(frame.name);
            bool changed = stem != frame.name;
            if (is_image_file(from_utf8(stem))) stem.erase(stem.rfind('.'));
            // Some file systems ignore letter case.
            const std::string key = folded_case(stem);
            const std::string suffix = taken.take(key).substr(key.size());
            changed = changed || !suffix.empty();
            stem.append(suffix).append(".png");
            if (changed) renamed.push_back(in_quotes(frame.name) + " as " + stem);
            const fs::path path = folder / from_utf8(stem);
            if (sources.contains(path_key(real_path(place / from_utf8(stem)))))
                throw Error(path, "this is one of the sources, which are never written to; unpack into another folder");
            if ((pixels += area(frame.picture.size)) > limits::project_pixels)
                throw Error("the untrimmed frames are over the limit of 2^31 decoded pixels");
            files.push_back({path});
            pictures.push_back(&frame.picture);
        }
    }
    parallel_for(files.size(), [&](std::size_t i) { files[i].bytes = encode_png(render(*pictures[i])); });
    std::vector<std::string> replaced;
    if (!files.empty()) make_folder_for(folder / "frame");
    const FolderLock lock{folder};
    for (const OutputFile& file : files)
        if (replaces_foreign_picture(file)) replaced.push_back(stored_path(file.path, folder));
    write_files(files);
    if (!replaced.empty())
        notes.warnings.push_back("replaced " + listed(replaced) +
                                 ", which Flipsheet did not write; unpack into another folder to keep such files");
    if (!renamed.empty()) notes.warnings.push_back("not every name can be a file's: wrote " + listed(renamed));
    return files.size();
}

}  // namespace flipsheet::core
