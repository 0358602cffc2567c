#include "core/base/disk.hpp"

#include "core/base/names.hpp"
#include "core/base/qt_path.hpp"
#include "core/base/system.hpp"

#include "runtime/base/text.hpp"

#include <QFileInfo>

namespace flipsheet::core {
namespace {

bool is_link(const fs::path& path) {
    std::error_code failure;
    return fs::is_symlink(path, failure);
}

}  // namespace

fs::path full_path(const fs::path& path) {
    std::error_code failure;
    fs::path absolute = path;
    if (!path.is_absolute() && !has_hidden_server(path)) {
        // Windows is not shown the names, since it would turn `con.png` into a device's path.
        absolute = path.has_root_path() ? fs::absolute(path.root_path(), failure) : fs::current_path(failure);
        absolute /= path.relative_path();
    }
    if (failure) throw Error(path, "the current folder cannot be found: " + failure.message());
    fs::path full = absolute.root_path();
    if (on_windows && full.has_root_name() && full.native()[1] == ':') full = qt_path(full).toUpper().toStdU16String();
    for (const fs::path& part : absolute.relative_path()) {
        if (part == "..") {
            full = (is_link(full) ? real_path(full) : full).parent_path();
        } else if (part != "." && !part.empty()) {
            full /= part;
        }
    }
    return with_server_of(absolute, full.make_preferred());
}

fs::path spelt_path(const fs::path& path) { return as_on_disk(full_path(path)); }

fs::path link_target(const fs::path& path) {
    constexpr int longest_chain = 40;  // Links can form a ring.
    fs::path target = full_path(path);
    std::error_code failure;
    for (int i = 0; i < longest_chain && is_link(target); ++i) {
        const fs::path next = target.parent_path() / fs::read_symlink(target, failure);
        const fs::path folder = fs::weakly_canonical(next.parent_path(), failure);
        if (failure) break;
        target = folder / next.filename();
    }
    return target;
}

fs::path spelt_target(const fs::path& path) { return as_on_disk(link_target(path)); }

fs::path real_path(const fs::path& path) {
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(link_target(path), failure);
    if (failure || has_hidden_server(full_path(path))) return full_path(path);
    return real.has_filename() ? real : real.parent_path();
}

fs::path way_from(const fs::path& folder, const fs::path& path) {
    const auto share_of = [](const fs::path& full) {
        return has_hidden_server(full) ? qt_path(full).toCaseFolded().section('\\', 2, 3) : QString{};
    };
    return share_of(folder) == share_of(path) ? path.lexically_proximate(folder) : path;
}

std::string stored_path(const fs::path& path, const fs::path& folder) {
    return to_utf8(way_from(full_path(folder), full_path(path)));
}

std::string path_key(const fs::path& path) { return names_ignore_case ? folded_case(to_utf8(path)) : to_utf8(path); }

std::string extension_of(const fs::path& path) { return lower(to_utf8(path.extension())); }
std::string stem_of(const fs::path& path) { return to_utf8(path.stem()); }
std::string name_of(const fs::path& path) { return to_utf8(path.filename()); }

bool path_exists(const fs::path& path) {
    std::error_code failure;
    return fs::exists(path, failure);
}

bool is_folder(const fs::path& path) {
    std::error_code failure;
    return fs::is_directory(path, failure);
}

bool is_read_only(const fs::path& path) {
    // The file's own flags are asked too, since an administrator may write anything.
    const QFileInfo file{qt_path(path)};
    const auto write_flags = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    return file.exists() && (!file.isWritable() || !file.permissions().testAnyFlags(write_flags));
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code failure;
    return fs::equivalent(a, b, failure) || path_key(full_path(a)) == path_key(full_path(b));
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code failure;
    for (fs::directory_iterator entry{folder, failure}; !failure && entry != fs::directory_iterator{};
         entry.increment(failure))
        entries.push_back(entry->path());
    return entries;
}

}  // namespace flipsheet::core
