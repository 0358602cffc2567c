#include "runtime/base/files.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef NOGDI
#define NOGDI
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>
// In the two-file form, the rest of the runtime follows.
#undef far
#undef near
#endif

namespace flipsheet {

#ifdef _WIN32

// MinGW's `last_write_time` counts whole seconds, and would miss a second save.
std::uint64_t file_stamp(const std::filesystem::path& path) noexcept {
    WIN32_FILE_ATTRIBUTE_DATA about{};
    if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &about)) return 0;
    const FILETIME& time = about.ftLastWriteTime;
    return (std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) * 31 + about.nFileSizeLow;
}

bool is_held(const std::filesystem::path& path) noexcept {
    const HANDLE file =
        CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

#else

std::uint64_t file_stamp(const std::filesystem::path& path) noexcept {
    std::error_code failure;
    const auto time = std::filesystem::last_write_time(path, failure);
    if (failure) return 0;
    return static_cast<std::uint64_t>(time.time_since_epoch().count()) * 31 + std::filesystem::file_size(path, failure);
}

bool is_held(const std::filesystem::path& /*path*/) noexcept { return false; }

#endif

}  // namespace flipsheet
