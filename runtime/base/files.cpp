#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace flipsheet {
namespace {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path, const ReadFile& read, std::size_t limit, const char* too_large) {
    if (read) {
        auto bytes = read(path);
        if (!bytes) throw Error(path, "no such file");
        if (bytes->size() > limit) throw Error(path, too_large);
        return std::move(*bytes);
    }
    std::error_code failure;
    const auto size = fs::file_size(path, failure);
    if (failure == std::errc::no_such_file_or_directory) throw Error(path, "no such file");
    if (failure) throw Error(path, "cannot be read: " + failure.message());
    if (size > limit) throw Error(path, too_large);
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error(path, "cannot be read: " + std::generic_category().message(errno));
    std::string bytes(size, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

}  // namespace

std::string to_utf8(const fs::path& path) {
    const auto text = path.generic_u8string();
    return {text.begin(), text.end()};
}

fs::path from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

fs::path beside(const fs::path& file, std::string stored) {
    std::replace(stored.begin(), stored.end(), '\\', '/');
    return (file.parent_path() / from_utf8(stored)).lexically_normal();
}

std::string read_text_file(const fs::path& path, const ReadFile& read) {
    std::string text =
        read_file(path, read, limits::text_bytes, "the file is over the limit of 256 MB for a text file");
    in_file(path, [&] { refuse_lfs_pointer(text); });
    return text;
}

std::string read_binary_file(const fs::path& path, const ReadFile& read) {
    return read_file(path, read, limits::image_bytes, "the file is over the limit of 2 GB");
}

void refuse_lfs_pointer(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs"))
        throw Error("this is a Git LFS pointer, not the file itself; fetch it with \"git lfs pull\"");
}

std::uint64_t file_stamp(const fs::path& path) noexcept {
    std::error_code failure;
    const auto time = fs::last_write_time(path, failure);
    return failure ? 0
                   : static_cast<std::uint64_t>(time.time_since_epoch().count()) * 31 + fs::file_size(path, failure);
}

}  // namespace flipsheet
