// Paths, and what is at them.
#pragma once

#include "runtime/base/files.hpp"

#include <filesystem>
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
/// The same, spelt as the disk has it: the file that a write to `path` replaces.
fs::path spelt_target(const fs::path& path);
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

/// The entries of a folder; none when it cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);

}  // namespace flipsheet::core
