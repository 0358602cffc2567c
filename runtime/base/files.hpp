#pragma once

#include <flipsheet/error.hpp>
#include <flipsheet/read_file.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace flipsheet {

/// Whether it starts `\\server\share` on Windows, and the standard library takes that for `\server\share`, as MinGW's
/// does.
bool has_hidden_server(const std::filesystem::path& path);
/// Gives a path that was made from `original` the slash that such a library has dropped.
std::filesystem::path with_server_of(const std::filesystem::path& original, const std::filesystem::path& result);

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path from_utf8(std::string_view text);

/// Resolves a path that was stored in `file`, on any system, against that file's folder.
std::filesystem::path beside(const std::filesystem::path& file, std::string stored);

/// Each reads a whole file, through `read` when there is one, and refuses one over its limit.
std::string read_text_file(const std::filesystem::path& path, const ReadFile& read = {});
std::string read_binary_file(const std::filesystem::path& path, const ReadFile& read = {});

/// Changes when the file does, and is zero when there is none.
std::uint64_t file_stamp(const std::filesystem::path& path) noexcept;
/// Whether another program keeps the file from being read, as one on Windows may while it saves.
bool is_held(const std::filesystem::path& path) noexcept;

/// Throws when `bytes` are what Git LFS leaves in the place of a file that it has not fetched.
void refuse_lfs_pointer(std::string_view bytes);

/// Runs `work`, and adds `file` to any error that names no file yet.
template <class Work>
auto in_file(const std::filesystem::path& file, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (!error.file().empty()) throw;
        throw Error(file, error.place(), error.reason());
    }
}

/// Runs `work`, and returns its error instead of throwing it.
template <class Work>
auto attempt(const Work& work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error("out of memory");
    }
}

}  // namespace flipsheet
