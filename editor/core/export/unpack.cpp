#include "core/export/unpack.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/base/system.hpp"
#include "core/formats/ownership.hpp"
#include "core/image/png.hpp"
#include "core/project/lookup.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <set>

namespace flipsheet::core {
namespace {

/// Windows keeps these, with any extension.
bool is_device_name(const std::string& part) {
    const std::string stem = lower(part.substr(0, part.find('.')));
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digits(stem.substr(3)));
}

/// A frame's name as a path that every system allows and that cannot climb out of its folder.
std::string safe_path(const std::string& name) {
    std::string path;
    std::string part;
    for (const char c : name + "/") {
        if (c != '/' && c != '\\') {
            part +=
                static_cast<unsigned char>(c) < ' ' || std::string_view{":*?\"<>|"}.find(c) != std::string_view::npos
                    ? '_'
                    : c;
        } else if (!part.empty()) {
            if (part.find_first_not_of(". ") == std::string::npos) part = "_";
            if (is_device_name(part)) part.insert(0, "_");
            // A folder must not be named like another frame's file.
            if (!path.empty()) path += lower(path).ends_with(".png") ? "_/" : "/";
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
    std::set<fs::path> sources;
    std::error_code failure;
    std::int64_t pixels = 0;
    for (const fs::path& source : source_files(project)) sources.insert(fs::weakly_canonical(source, failure));
    for (const auto& source : project.sources) {
        if (!source->problem.empty()) throw Error(source->problem);
        for (const SourceFrame& frame : source->frames) {
            if (!frame.available()) continue;
            std::string stem = safe_path(frame.name);
            bool changed = stem != frame.name;
            if (is_image_file(from_utf8(stem))) stem.erase(stem.rfind('.'));
            // Some file systems ignore letter case.
            const std::string suffix = taken.take(lower(stem)).substr(stem.size());
            changed = changed || !suffix.empty();
            stem.append(suffix).append(".png");
            if (changed) renamed.push_back(in_quotes(frame.name) + " as " + stem);
            const fs::path path = folder / from_utf8(stem);
            if (sources.contains(fs::weakly_canonical(full_path(path), failure)))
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
