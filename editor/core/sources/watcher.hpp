#pragma once

#include "core/project/project.hpp"

#include <functional>

namespace flipsheet::core {

/// The files and folders whose change would change a source.
std::vector<fs::path> watched_paths(const Source& source);
/// Those of all sources and skins.
std::vector<fs::path> watched_paths(const Project& project);

/// Tells of files that have changed, once they have been quiet for a moment. It follows a file that is replaced by a
/// rename, as paint programs save, and one that is missing and comes back. It needs Qt's event loop.
class Watcher {
public:
    explicit Watcher(std::function<void(const std::vector<fs::path>& changed)> tell);
    ~Watcher();

    /// Watches these from now on. A folder changes when what is in it does.
    void watch(const std::vector<fs::path>& paths);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace flipsheet::core
