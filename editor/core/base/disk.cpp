#include "core/base/disk.hpp"

#include "core/base/qt_path.hpp"

#include "runtime/base/text.hpp"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>
#include <QScopeGuard>

namespace flipsheet::core {
namespace {

constexpr std::string_view temporary_suffix = ".flipsheet-tmp";

Error write_error(const fs::path& path, const std::string& cause) { return {path, "cannot be written: " + cause}; }

bool write_all(QFileDevice& file, std::string_view bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) return false;
    // A disk that fills up takes a part without complaint, and gives its reason at the next write.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

}  // namespace

bool already_holds(const OutputFile& file) {
    std::error_code failure;
    if (fs::file_size(file.path, failure) != file.bytes.size()) return false;
    const auto held = attempt([&] { return read_binary_file(file.path); });
    return held && *held == file.bytes;
}

fs::path full_path(const fs::path& path) {
    std::error_code failure;
    const fs::path full = fs::absolute(path.empty() ? "." : path, failure).lexically_normal();
    if (failure) throw Error(path, "the current folder cannot be found: " + failure.message());
    return full.has_filename() ? full : full.parent_path();
}

std::string stored_path(const fs::path& path, const fs::path& folder) {
    return to_utf8(full_path(path).lexically_proximate(full_path(folder)));
}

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

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code failure;
    return fs::equivalent(a, b, failure) || full_path(a) == full_path(b);
}

void save_file(const fs::path& path, std::string_view bytes) {
    if (!is_folder(full_path(path).parent_path())) throw write_error(path, "its folder does not exist");
    QSaveFile file(qt_path(path));
    if (!write_all(file, bytes) || !file.commit()) throw write_error(path, file.errorString().toStdString());
}

std::size_t write_files(const std::vector<OutputFile>& files) {
    std::vector<std::pair<fs::path, fs::path>> renames;
    std::error_code failure;
    const auto clean_up = qScopeGuard([&] {
        for (const auto& rename : renames) fs::remove(rename.first, failure);
    });
    for (const OutputFile& file : files) {
        if (already_holds(file)) continue;
        if (is_folder(file.path)) throw write_error(file.path, "it is a folder");
        // A link stays a link, and what it points at is replaced.
        const fs::path target = path_exists(file.path) ? fs::canonical(file.path, failure) : full_path(file.path);
        const fs::path folder = target.parent_path();
        if (fs::create_directories(folder, failure); failure) throw write_error(file.path, failure.message());
        const std::string name = "." + name_of(target) + "." + std::to_string(QCoreApplication::applicationPid()) +
                                 std::string(temporary_suffix);
        QFile temporary(qt_path(renames.emplace_back(folder / from_utf8(name), target).first));
        if (!write_all(temporary, file.bytes)) throw write_error(file.path, temporary.errorString().toStdString());
        if (path_exists(target)) temporary.setPermissions(QFile::permissions(qt_path(target)));
    }
    for (const auto& [temporary, path] : renames)
        if (fs::rename(temporary, path, failure); failure) throw write_error(path, failure.message());
    return renames.size();
}

void remove_leftovers(const fs::path& folder, const std::string& prefix) {
    std::error_code failure;
    for (const fs::path& entry : entries_of(folder)) {
        if (extension_of(entry) != temporary_suffix) continue;
        // `hero.red.json` is another atlas than `hero.json`, and a parallel build may be writing it now.
        const fs::path target = entry.stem().stem();
        const std::string stem = extension_of(target) == ".png" ? stem_of(target.stem()) : stem_of(target);
        if (stem + "." == "." + prefix) fs::remove(entry, failure);
    }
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
