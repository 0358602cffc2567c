#include "core/base/writing.hpp"

#include "core/base/names.hpp"
#include "core/base/qt_path.hpp"
#include "core/base/system.hpp"

#include "runtime/base/text.hpp"

#include <QCoreApplication>
#include <QFile>
#include <QScopeGuard>

#include <cerrno>
#include <set>
#include <thread>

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

/// `.hero.json.1234.flipsheet-tmp`, for process 1234.
fs::path temporary_for(const fs::path& target) {
    const std::string process = std::to_string(QCoreApplication::applicationPid());
    return target.parent_path() / from_utf8('.' + name_of(target) + "." + process + std::string(temporary_suffix));
}

/// Writes the file that is to be renamed over `target`, with the same permissions. Errors name it as `shown`.
void write_temporary(const fs::path& target, const fs::path& shown, std::string_view bytes, bool wait_for_disk) {
    if (is_folder(target)) throw write_error(shown, "it is a folder");
    if (is_read_only(target)) throw write_error(shown, "it is read-only");
    QFile temporary(qt_path(temporary_for(target)));
    if (!write_all(temporary, bytes)) throw write_error(shown, temporary.errorString().toStdString());
    if (wait_for_disk && !flush_to_disk(temporary.handle()))
        throw write_error(shown, std::generic_category().message(errno));
    if (path_exists(target)) temporary.setPermissions(QFile::permissions(qt_path(target)));
}

/// Elsewhere these are names like any other. Windows would write to a device, to a hidden stream, or under another
/// name.
void check_name(const fs::path& target, const fs::path& shown) {
    if (!on_windows) return;
    for (const fs::path& part : target.relative_path()) {
        const std::string name = to_utf8(part);
        if (is_device_name(name))
            throw write_error(shown, "Windows keeps the name " + in_quotes(name) + " for a device; choose another");
        if (name.find_first_of(not_in_file_names) != std::string::npos || name.ends_with('.') || name.ends_with(' '))
            throw write_error(shown, "on Windows a name cannot hold any of " + std::string(not_in_file_names) +
                                         " or end in a dot or a space; choose another");
    }
}

/// Renames each target's temporary file over it. On Windows a game, a paint program or a virus scanner may have either
/// open, mostly for a moment. So it waits, and renames none before all are free.
void put_in_place(const std::vector<fs::path>& targets) {
    const auto keep_trying = [](const auto& work) {
        for (int tries = on_windows ? 300 : 1; !work(); std::this_thread::sleep_for(std::chrono::milliseconds{10}))
            if (--tries == 0) return false;
        return true;
    };
    for (const fs::path& target : targets)
        if (!keep_trying([&] { return !is_in_use(target); }))
            throw write_error(target, "another program has it open; close it there, and try again");
    std::error_code failure;
    for (const fs::path& target : targets)
        if (!keep_trying([&] { return fs::rename(temporary_for(target), target, failure), !failure; }))
            throw write_error(target, failure.message());
}

}  // namespace

bool already_holds(const OutputFile& file) {
    std::error_code failure;
    if (fs::file_size(file.path, failure) != file.bytes.size()) return false;
    const auto held = attempt([&] { return read_binary_file(file.path); });
    return held && *held == file.bytes;
}

void save_file(const fs::path& path, std::string_view bytes) {
    const fs::path target = spelt_target(path);
    check_name(target, path);
    const fs::path folder = target.parent_path();
    if (!is_folder(folder)) throw write_error(path, "its folder does not exist");
    const FolderLock lock{folder};
    const auto clean_up =
        qScopeGuard([&] { remove_leftovers(folder, [&](const fs::path& other) { return other == target; }); });
    write_temporary(target, path, bytes, true);
    put_in_place({target});
}

std::size_t write_files(const std::vector<OutputFile>& files) {
    std::set<fs::path> targets;
    std::set<fs::path> folders;
    const auto clean_up = qScopeGuard([&] {
        for (const fs::path& folder : folders)
            remove_leftovers(folder, [&](const fs::path& target) { return targets.contains(target); });
    });
    std::vector<fs::path> changed;
    for (const OutputFile& file : files) {
        const fs::path& target = *targets.insert(link_target(file.path)).first;
        folders.insert(target.parent_path());
        if (already_holds(file)) continue;
        make_folder_for(file.path);
        write_temporary(target, file.path, file.bytes, false);
        changed.push_back(target);
    }
    put_in_place(changed);
    return changed.size();
}

void make_folder_for(const fs::path& file) {
    const fs::path target = link_target(file);
    check_name(target, file);
    std::error_code failure;
    if (fs::create_directories(target.parent_path(), failure); failure) throw write_error(file, failure.message());
}

void remove_leftovers(const fs::path& folder, const std::function<bool(const fs::path& target)>& is_mine) {
    std::error_code failure;
    for (const fs::path& entry : entries_of(folder))
        if (extension_of(entry) == temporary_suffix && name_of(entry).starts_with('.') &&
            is_mine(folder / from_utf8(stem_of(entry.stem()).substr(1))))
            fs::remove(entry, failure);
}

}  // namespace flipsheet::core
