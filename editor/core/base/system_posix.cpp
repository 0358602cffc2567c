#include "core/base/system.hpp"

#include <flipsheet/error.hpp>

#include <cerrno>
#include <chrono>

#ifdef _WIN32
#include "core/base/qt_path.hpp"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>
#endif

namespace flipsheet::core {
namespace {

constexpr std::chrono::seconds longest_wait{60};

Error still_locked(const std::filesystem::path& folder) {
    return {folder, "another program has kept this folder locked for a minute; try again when it has ended"};
}

}  // namespace

#ifdef _WIN32

FolderLock::FolderLock(const std::filesystem::path& folder) {
    const QByteArray name = QDir{qt_path(folder)}.canonicalPath().toLower().toUtf8();
    const QString key = QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex();
    const auto lock = std::make_shared<QLockFile>(QDir::temp().filePath("flipsheet-" + key + ".lock"));
    if (!lock->tryLock(longest_wait) && lock->error() == QLockFile::LockFailedError) throw still_locked(folder);
    held_ = lock;
}

std::uint64_t identity_of(const std::filesystem::path& path) {
    const QFileInfo file{qt_path(path)};
    return file.exists() ? qHashMulti(0, file.canonicalFilePath(), file.birthTime()) | 1 : 0;
}

bool flush_to_disk(int handle) { return _commit(handle) == 0; }

#else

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

// Some file systems have no way to be asked.
bool flush_to_disk(int handle) { return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP; }

#endif

}  // namespace flipsheet::core
