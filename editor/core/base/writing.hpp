// Writing keeps a link and replaces its target, refuses a read-only file and a name that the system cannot hold, and
// removes the temporary files that a killed write of the same file has left.
#pragma once

#include "core/base/disk.hpp"

#include <functional>

namespace flipsheet::core {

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

}  // namespace flipsheet::core
