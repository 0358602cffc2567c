#ifndef _WIN32

#include "core/base/qt_path.hpp"
#include "core/base/system.hpp"

#include <QDateTime>
#include <QFileInfo>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace flipsheet::core {

// The folder itself is locked, since a lock file would date the folder and could outlive its process.
FolderLock::FolderLock(const std::filesystem::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) return;
    held_ = {nullptr, [handle](void* /*nothing*/) { close(handle); }};
    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    while (flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline) throw still_locked(folder);
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
}

std::uint64_t identity_of(const std::filesystem::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return 0;
    return (static_cast<std::uint64_t>(status.st_dev) << 40) + status.st_ino;
}

std::int64_t changed_at(const std::filesystem::path& path) {
    const QFileInfo file{qt_path(path)};
    return file.exists() ? file.metadataChangeTime().toMSecsSinceEpoch() : 0;
}

// Some file systems have no way to be asked.
bool flush_to_disk(int handle) { return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP; }

bool is_in_use(const std::filesystem::path& /*path*/) { return false; }

std::filesystem::path as_on_disk(const std::filesystem::path& full) { return full; }

}  // namespace flipsheet::core

#endif
