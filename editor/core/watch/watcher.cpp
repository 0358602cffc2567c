#include "core/watch/watcher.hpp"

#include "core/base/qt_path.hpp"
#include "core/base/system.hpp"
#include "core/formats/ownership.hpp"
#include "core/project/look_art.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QHash>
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
        if (is_image_file(entry) ? !is_page_name(entry) : extension_of(entry).starts_with(".ase") || is_folder(entry))
            stamp += fs::hash_value(entry);
    return stamp;
}

}  // namespace

std::vector<fs::path> watched_paths(const Source& source) {
    std::set<fs::path> paths(source.files_read.begin(), source.files_read.end());
    if (!source.role || !source.is_folder()) paths.insert(source.path);
    for (const std::string& file : source.files) paths.insert(source.path / from_utf8(file));
    // Frames are read through linked folders too, which the walk below does not enter.
    if (source.is_folder() && source.files.empty())
        for (const fs::path& file : source.files_read)
            for (fs::path folder = file.parent_path(); paths.insert(folder).second;) folder = folder.parent_path();
    std::error_code failure;
    if (source.is_folder() && source.files.empty())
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

std::vector<fs::path> watched_paths(const ArtPack& pack) {
    return watched_paths(Source{{.kind = Source::Kind::images, .path = pack.path}});
}

std::vector<fs::path> watched_paths(const LookPart& part) {
    if (part.path.empty()) return {};
    return watched_paths(
        Source{{.kind = is_folder(part.path) ? Source::Kind::images : Source::Kind::sheet, .path = part.path},
               {.files_read = part.art ? part.art->files_read : std::vector<fs::path>{}}});
}

std::vector<fs::path> watched_paths(const Project& project) {
    std::vector<fs::path> paths;
    for (const ArtPack& pack : project.packs)
        for (fs::path& path : watched_paths(pack)) paths.push_back(std::move(path));
    for (const auto& source : project.sources)
        for (fs::path& path : watched_paths(*source)) paths.push_back(std::move(path));
    for (const Skin& skin : project.skins)
        for (const auto& [id, path] : skin.sources) paths.push_back(path);
    each_look_part(project, [&](const ProjectSlot& /*slot*/, const ProjectLook& /*look*/, const LookPart& part) {
        for (fs::path& path : watched_paths(part)) paths.push_back(std::move(path));
    });
    return paths;
}

struct Watcher::State {
    std::function<void(const std::vector<fs::path>&)> tell;
    std::map<fs::path, std::uint64_t> stamps;
    QFileSystemWatcher system;
    QHash<QString, std::uint64_t> subscribed;  ///< What each path was when the system was given it.
    QSet<QString> close_by;                    ///< The watched paths, and the folders that they would appear in.
    std::set<fs::path> folders;                ///< Those folders, and all above them.
    QTimer quiet;

    /// The system watches a file or folder, not its name. It forgets one that is replaced, goes on watching one that
    /// is moved away, and tells of either only through the folder above.
    void subscribe() {
        close_by.clear();
        folders.clear();
        QHash<QString, std::uint64_t> wanted;
        std::set<fs::path> parents;
        for (const auto& [path, stamp] : stamps) {
            close_by.insert(qt_path(path));
            if (const std::uint64_t identity = identity_of(path)) wanted.insert(qt_path(path), identity);
            parents.insert({path.parent_path(), link_target(path).parent_path()});
        }
        for (const fs::path& parent : parents)
            for (const fs::path& folder : {parent, real_path(parent)}) add_folders(folder);
        for (const fs::path& folder : folders)
            if (QFileInfo{qt_path(folder)}.isReadable()) wanted.insert(qt_path(folder), identity_of(folder));

        QHash<QString, std::uint64_t> missing = wanted;
        QStringList stale;
        for (const QString& known : system.files() + system.directories())
            if (wanted.value(known) == subscribed.value(known)) {
                missing.remove(known);
            } else {
                stale += known;
            }
        if (!stale.empty()) system.removePaths(stale);
        if (!missing.empty()) system.addPaths(missing.keys());
        subscribed = wanted;
    }

    void add_folders(fs::path folder) {
        while (folder.has_relative_path() && !is_folder(folder)) folder = folder.parent_path();
        close_by.insert(qt_path(folder));
        while (folders.insert(folder).second) folder = folder.parent_path();
    }

    /// A folder far above may never be quiet, so it counts only when the next folder down has become another.
    void hear(const QString& path) {
        const auto is_swapped_in_it = [&](const fs::path& folder) {
            if (qt_path(folder.parent_path()) != path) return false;
            const auto known = subscribed.constFind(qt_path(folder));
            return known != subscribed.cend() && *known != identity_of(folder);
        };
        if (close_by.contains(path) || std::any_of(folders.begin(), folders.end(), is_swapped_in_it))
            quiet.start(quiet_ms);
    }

    void look() {
        subscribe();  // First, so that nothing can change unheard between the look and the subscription.
        std::vector<fs::path> changed;
        for (auto& [path, stamp] : stamps)
            if (const std::uint64_t now = stamp_of(path); now != stamp && is_held(path)) {
                quiet.start(quiet_ms);  // Nothing tells when it is let go.
            } else if (std::exchange(stamp, now) != now) {
                changed.push_back(path);
            }
        if (!changed.empty()) tell(changed);
    }
};

Watcher::Watcher(std::function<void(const std::vector<fs::path>&)> tell) : state_(std::make_unique<State>()) {
    State* state = state_.get();
    state->tell = std::move(tell);
    state->quiet.setSingleShot(true);
    state->quiet.callOnTimeout([state] { state->look(); });
    // Not a loop over a list: there MinGW gives a DLL's signal an address that Qt does not know.
    const auto hear = [state](const QString& path) { state->hear(path); };
    QObject::connect(&state->system, &QFileSystemWatcher::fileChanged, &state->quiet, hear);
    QObject::connect(&state->system, &QFileSystemWatcher::directoryChanged, &state->quiet, hear);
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
    if (changed_at(path) <= QDateTime::currentMSecsSinceEpoch() - age.count()) return;
    state_->stamps.at(path) = 0;
    state_->quiet.start(quiet_ms);
}

}  // namespace flipsheet::core
