#include "core/sources/watcher.hpp"

#include "core/base/qt_path.hpp"
#include "core/export/ownership.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace flipsheet::core {
namespace {

constexpr int quiet_ms = 120;

/// Changes when the file does, or the images and folders in a folder come and go. Zero when there is none.
std::uint64_t stamp_of(const fs::path& path) {
    if (!is_folder(path)) return file_stamp(path);
    std::uint64_t stamp = 1;
    for (const fs::path& entry : entries_of(path))
        if (is_image_file(entry) ? !is_page_name(entry) : is_folder(entry)) stamp += fs::hash_value(entry);
    return stamp;
}

}  // namespace

std::vector<fs::path> watched_paths(const Source& source) {
    std::set<fs::path> paths(source.files_read.begin(), source.files_read.end());
    paths.insert(source.path);
    for (const std::string& file : source.files) paths.insert(source.path / from_utf8(file));
    std::error_code failure;
    if (source.kind == Source::Kind::images && source.files.empty())
        for (fs::recursive_directory_iterator entry{source.path, failure}; !failure && entry != fs::end(entry);
             entry.increment(failure)) {
            if (name_of(*entry).starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (is_image_file(*entry) ? !is_page_name(*entry) : is_folder(*entry)) {
                paths.insert(*entry);
            }
        }
    return {paths.begin(), paths.end()};
}

std::vector<fs::path> watched_paths(const Project& project) {
    std::vector<fs::path> paths;
    for (const auto& source : project.sources)
        for (fs::path& path : watched_paths(*source)) paths.push_back(std::move(path));
    for (const Skin& skin : project.skins)
        for (const auto& [id, path] : skin.sources) paths.push_back(path);
    return paths;
}

struct Watcher::State {
    std::function<void(const std::vector<fs::path>&)> tell;
    std::map<fs::path, std::uint64_t> stamps;
    QFileSystemWatcher system;
    QTimer quiet;

    /// The system forgets a file that is replaced, and hears of a new one only through a folder above it.
    void subscribe() {
        QSet<QString> wanted;
        for (const auto& [path, stamp] : stamps) {
            fs::path folder = path.parent_path();
            while (stamp == 0 && folder.has_relative_path() && !is_folder(folder)) folder = folder.parent_path();
            wanted.insert(qt_path(folder));
            if (stamp != 0) wanted.insert(qt_path(path));
        }
        for (const QString& known : system.files() + system.directories())
            if (!wanted.remove(known)) system.removePath(known);
        if (!wanted.empty()) system.addPaths(wanted.values());
    }

    void look() {
        std::vector<fs::path> changed;
        for (auto& [path, stamp] : stamps)
            if (const std::uint64_t now = stamp_of(path); std::exchange(stamp, now) != now) changed.push_back(path);
        subscribe();
        if (!changed.empty()) tell(changed);
    }
};

Watcher::Watcher(std::function<void(const std::vector<fs::path>&)> tell) : state_(std::make_unique<State>()) {
    State* state = state_.get();
    state->tell = std::move(tell);
    state->quiet.setSingleShot(true);
    state->quiet.callOnTimeout([state] { state->look(); });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        QObject::connect(&state->system, signal, &state->quiet, [state] { state->quiet.start(quiet_ms); });
}

Watcher::~Watcher() = default;

std::set<fs::path> Watcher::watch(const std::vector<fs::path>& paths) {
    std::set<fs::path> added;
    std::map<fs::path, std::uint64_t> stamps;
    for (const fs::path& path : paths) {
        const auto known = state_->stamps.find(path);
        if (known == state_->stamps.end()) added.insert(path);
        stamps.emplace(path, known == state_->stamps.end() ? stamp_of(path) : known->second);
    }
    state_->stamps = std::move(stamps);
    state_->subscribe();
    return added;
}

void Watcher::catch_up(const fs::path& path, std::chrono::steady_clock::time_point read_at) {
    const auto age = std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - read_at);
    const QDateTime then = QDateTime::currentDateTimeUtc().addMSecs(-age.count());
    // Unlike the time of writing, this one also moves when a file is renamed into place.
    if (QFileInfo{qt_path(path)}.metadataChangeTime() <= then) return;
    state_->stamps.at(path) = 0;
    state_->quiet.start(quiet_ms);
}

}  // namespace flipsheet::core
