#include "core/sources/scan.hpp"

#include "core/base/names.hpp"
#include "core/export/ownership.hpp"
#include "core/image/image.hpp"

#include "runtime/base/limits.hpp"

#include <algorithm>

namespace flipsheet::core {

std::vector<std::string> files_below(const fs::path& folder) {
    std::vector<std::string> files;
    std::error_code failure;
    const std::size_t prefix = to_utf8(folder / "").size();
    for (fs::recursive_directory_iterator entry{folder, failure}; !failure && entry != fs::end(entry);
         entry.increment(failure)) {
        const std::string name = name_of(entry->path());
        std::error_code ignored;
        if (name.starts_with('.') || name == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored)) {
            files.push_back(to_utf8(entry->path()).substr(prefix));
        }
    }
    if (failure) throw Error(folder, "cannot be read: " + failure.message());
    std::sort(files.begin(), files.end(), natural_less);
    return files;
}

std::vector<std::string> images_below(const fs::path& folder) {
    std::vector<std::string> files = files_below(folder);
    std::erase_if(files, [&](const std::string& file) {
        const fs::path path = from_utf8(file);
        return !is_image_file(path) || (is_page_name(path) && is_our_page(folder / path));
    });
    in_file(folder, [&] { limits::check_frames(files.size()); });
    return files;
}

}  // namespace flipsheet::core
