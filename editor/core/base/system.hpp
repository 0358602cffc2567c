// What the standard library and Qt have no call for, and each system does in its own way.
#pragma once

#include <flipsheet/error.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>

namespace flipsheet::core {

/// Windows refuses some names, and to replace a file that is open.
inline constexpr bool on_windows = std::filesystem::path::preferred_separator == '\\';
#ifdef __APPLE__
inline constexpr bool names_ignore_case = true;
#else
inline constexpr bool names_ignore_case = on_windows;
#endif

/// While it lives, no other thread or process holds one for the same folder. A process that is killed lets go.
/// A folder that cannot be locked, as on some network drives, is left unlocked. Throws `Error` after a long wait.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

private:
    static constexpr std::chrono::seconds longest_wait{60};
    static Error still_locked(const std::filesystem::path& folder) {
        return {folder, "another program has kept this folder locked for a minute; try again when it has ended"};
    }

    std::shared_ptr<void> held_;
};

/// Differs when the path has come to mean another file or folder. Zero when there is none.
std::uint64_t identity_of(const std::filesystem::path& path);

/// When the file was last written or renamed into place, in milliseconds since 1970. Zero when there is none.
std::int64_t changed_at(const std::filesystem::path& path);

/// Waits until an open file's bytes are on the disk. Returns false, and sets `errno`, when they cannot be.
bool flush_to_disk(int handle);

/// Whether a program that has the file open keeps it from being replaced.
bool is_in_use(const std::filesystem::path& path);

/// A full path, with the parts that exist spelt as the disk has them. On Windows, `HERO~1.PNG` may be `Hero run.png`,
/// and what is named after a file must not depend on how it was typed.
std::filesystem::path as_on_disk(const std::filesystem::path& full);

}  // namespace flipsheet::core
