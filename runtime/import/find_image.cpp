#include "runtime/base/files.hpp"
#include "runtime/base/text.hpp"
#include "runtime/import/atlas_file.hpp"

#include <algorithm>

namespace flipsheet {
namespace {

/// The file beside `file` that has this name in any letter case, as Windows and macOS would find it.
std::string in_any_case(const std::filesystem::path& file, const std::string& name) {
    std::string found;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry{file.has_parent_path() ? file.parent_path() : ".", failure}, end;
         !failure && entry != end; entry.increment(failure))
        if (const std::string other = to_utf8(entry->path().filename()); lower(other) == lower(name))
            found = std::max(found, other);
    return found;
}

}  // namespace

std::string find_image(const std::filesystem::path& file, std::string stored, bool sole, const ReadFile& read,
                       std::vector<std::string>& remarks) {
    std::replace(stored.begin(), stored.end(), '\\', '/');
    const std::string bare = stored.substr(stored.rfind('/') + 1);
    std::vector<std::string> names{stored, bare};
    // An absolute path may still exist, in the folder that this one was copied from.
    if (stored.starts_with('/') || stored.find(':') == 1) std::swap(names[0], names[1]);
    if (sole)
        for (const auto& stem : {file.stem(), file.stem().stem()}) names.push_back(to_utf8(stem) + ".png");

    for (std::string name : names) {
        if (name.empty()) continue;
        std::error_code failure;
        if (read ? !read(beside(file, name)) : !std::filesystem::is_regular_file(beside(file, name), failure))
            name = read ? "" : in_any_case(file, name);
        if (name.empty()) continue;
        if (name != stored)
            remarks.push_back("using the image " + name + " beside it, " +
                              (stored.empty() ? "since it names none" : "in place of " + in_quotes(stored)));
        return name;
    }
    return stored.empty() ? to_utf8(file.stem()) + ".png" : stored;
}

}  // namespace flipsheet
