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
    if (!file) {
        const std::string cause = std::generic_category().message(errno);
        throw Error(path, "cannot be read: " + (is_held(path) ? "another program has it open; close it there" : cause));
    }
    std::string bytes(size, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

}  // namespace

bool has_hidden_server(const fs::path& path) {
    const auto is_slash = [&](std::size_t at) { return path.native()[at] == '/' || path.native()[at] == '\\'; };
    return fs::path::preferred_separator == '\\' && path.native().size() > 2 && is_slash(0) && is_slash(1) &&
           !path.has_root_name();
}

fs::path with_server_of(const fs::path& original, const fs::path& result) {
    return has_hidden_server(original) && !has_hidden_server(result) ? fs::path{"\\"} += result : result;
}

std::string to_utf8(const fs::path& path) {
    const auto text = path.generic_u8string();
    return std::string(has_hidden_server(path) ? 1 : 0, '/').append(text.begin(), text.end());
}

fs::path from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

fs::path beside(const fs::path& file, std::string stored) {
    std::replace(stored.begin(), stored.end(), '\\', '/');
    fs::path path = from_utf8(stored);
    if (!has_hidden_server(path)) path = file.parent_path() / path;
    return with_server_of(path, path.lexically_normal());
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

}  // namespace flipsheet
