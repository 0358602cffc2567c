#ifdef _WIN32

#include "core/base/disk.hpp"
#include "core/base/system.hpp"

#include <QCryptographicHash>

#include <io.h>
#include <windows.h>

namespace flipsheet::core {
namespace {

/// A file or a folder, whoever else has it open.
HANDLE open_to_ask_about(const fs::path& path) {
    return CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

}  // namespace

// A mutex dates no folder, and the system takes it from a process that is killed.
FolderLock::FolderLock(const fs::path& folder) {
    const QByteArray path = QByteArray::fromStdString(path_key(spelt_path(folder)));
    const QByteArray name = "flipsheet-" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
    const HANDLE mutex = CreateMutexA(nullptr, FALSE, name.constData());
    if (!mutex) return;
    held_ = {mutex, [](HANDLE held) {
                 ReleaseMutex(held);
                 CloseHandle(held);
             }};
    if (WaitForSingleObject(mutex, static_cast<DWORD>(longest_wait.count()) * 1000) == WAIT_TIMEOUT)
        throw still_locked(folder);
}

std::uint64_t identity_of(const fs::path& path) {
    const HANDLE file = open_to_ask_about(path);
    if (file == INVALID_HANDLE_VALUE) return 0;
    BY_HANDLE_FILE_INFORMATION about{};
    GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    // Some network drives give every file the index 0.
    return (std::uint64_t{about.nFileIndexHigh ^ about.dwVolumeSerialNumber} << 32 | about.nFileIndexLow) + 1;
}

// Here Qt gives the time of writing.
std::int64_t changed_at(const fs::path& path) {
    const HANDLE file = open_to_ask_about(path);
    if (file == INVALID_HANDLE_VALUE) return 0;
    FILE_BASIC_INFO about{};
    GetFileInformationByHandleEx(file, FileBasicInfo, &about, sizeof about);
    CloseHandle(file);
    constexpr std::int64_t from_1601_to_1970 = 11'644'473'600'000;
    return about.ChangeTime.QuadPart / 10'000 - from_1601_to_1970;
}

bool flush_to_disk(int handle) { return _commit(handle) == 0; }

bool is_in_use(const fs::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

fs::path as_on_disk(const fs::path& full) {
    if (!full.has_relative_path() || has_hidden_server(full) != has_hidden_server(full.parent_path())) return full;
    const fs::path folder = as_on_disk(full.parent_path());
    if (full.native().find_first_of(L"*?<>\"") != std::wstring::npos) return folder / full.filename();  // Wildcards.
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileExW(full.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE) return folder / full.filename();
    FindClose(search);
    return folder / found.cFileName;
}

}  // namespace flipsheet::core

#endif
