#pragma once

#include "core/project/project.hpp"

#include <chrono>
#include <functional>
#include <set>

namespace flipsheet::core {

/// The files and folders whose change would change a source.
std::vector<fs::path> watched_paths(const Source& source);
/// A pack's folders, and all images in them.
std::vector<fs::path> watched_paths(const ArtPack& pack);
/// A look's file, or its folder and all in it. None for a layer, which changes with its source.
std::vector<fs::path> watched_paths(const LookPart& part);
/// Those of all sources, packs, skins and looks.
std::vector<fs::path> watched_paths(const Project& project);

/// Tells of files that have changed, once they have been quiet for a moment. It follows a file that is replaced by a
/// rename, as paint programs save, one that is missing and comes back, and one whose folder or link is swapped for
/// another. It needs Qt's event loop.
class Watcher {
public:
    explicit Watcher(std::function<void(const std::vector<fs::path>& changed)> tell);
    ~Watcher();

    /// Watches these from now on, and returns those that are new to it. A folder changes when what is in it does.
    std::set<fs::path> watch(const std::vector<fs::path>& paths);
    /// For a watched path that was read before it was watched: tells of it if it has changed since `read_at`.
    void catch_up(const fs::path& path, std::chrono::steady_clock::time_point read_at);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace flipsheet::core
