// What the standard library and Qt have no call for, and each system does in its own way.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

namespace flipsheet::core {

/// While it lives, no other thread or process holds one for the same folder. A process that is killed lets go.
/// A folder that cannot be locked, as on some network drives, is left unlocked. Throws `Error` after a long wait.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

private:
    std::shared_ptr<void> held_;
};

/// Differs when the path has come to mean another file or folder. Zero when there is none.
std::uint64_t identity_of(const std::filesystem::path& path);

/// Waits until an open file's bytes are on the disk. Returns false, and sets `errno`, when they cannot be.
bool flush_to_disk(int handle);

}  // namespace flipsheet::core
