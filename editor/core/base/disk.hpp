#pragma once

#include "runtime/base/files.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace flipsheet::core {

namespace fs = std::filesystem;

/// Absolute, without `.`, `..` or a trailing slash. Links stay, but for one that a `..` climbs out of.
fs::path full_path(const fs::path& path);
/// The same, spelt as the disk has it and not as it was typed: for a path that things are named after.
fs::path spelt_path(const fs::path& path);
/// The full path of what a link points at, which need not exist; else of the file itself.
fs::path link_target(const fs::path& path);
/// The full path with no link anywhere in it.
fs::path real_path(const fs::path& path);
/// From one full path to another: relative, unless they are on different drives or network shares.
fs::path way_from(const fs::path& folder, const fs::path& path);
/// As a file stores it: relative to `folder` where that is possible, with forward slashes.
std::string stored_path(const fs::path& path, const fs::path& folder);
/// Equal for paths that differ only in what this system ignores.
std::string path_key(const fs::path& path);
/// In lower case, with its dot.
std::string extension_of(const fs::path& path);
std::string stem_of(const fs::path& path);
std::string name_of(const fs::path& path);
bool path_exists(const fs::path& path);
bool is_folder(const fs::path& path);
bool is_read_only(const fs::path& path);
bool same_file(const fs::path& a, const fs::path& b);

// Writing keeps a link and replaces its target, refuses a read-only file and a name that the system cannot hold, and
// removes the temporary files that a killed write of the same file has left.

/// Replaces the file whole or not at all, and waits for the disk.
void save_file(const fs::path& path, std::string_view bytes);

struct OutputFile {
    fs::path path;
    std::string bytes;
};

/// Whether writing it would change nothing.
bool already_holds(const OutputFile& file);

/// Writes all to temporary files, then renames them in order, making folders as needed. A file that already holds
/// its bytes is left alone. Returns how many were written. Where others may write them too, hold a `FolderLock`.
std::size_t write_files(const std::vector<OutputFile>& files);

void make_folder_for(const fs::path& file);

/// Removes the temporary files of killed writes, for the targets that `is_mine` picks. Others may still be in use.
void remove_leftovers(const fs::path& folder, const std::function<bool(const fs::path& target)>& is_mine);

/// The entries of a folder; none when it cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);

}  // namespace flipsheet::core
