#pragma once

#include "core/watch/watcher.hpp"
#include "ui/model/session.hpp"

namespace flipsheet::ui {

/// Says in one line how sources have changed and what can be done about it, and keeps the warnings for the export.
void tell_of_changes(Session& session, const std::vector<core::Change>& changes, bool undoable);

/// Reads them again, and the looks, as one undo step if they have changed.
void reload_sources(Session& session, const core::Names& ids);

/// Reloads sources, looks and skins when they change on disk.
class SourceWatch : public QObject {
    Q_OBJECT
public:
    explicit SourceWatch(Session& session);

private:
    void follow_sources();
    /// Returns whether the looks or the skins are in other files than before.
    bool follow_looks();
    void reload(const std::vector<fs::path>& changed);

    Session* session_;
    std::vector<core::Shared<core::Source>> watched_;
    std::map<std::string, std::vector<fs::path>> paths_;  ///< By source id.
    std::vector<core::ProjectSlot> slots_;
    std::vector<core::Skin> skins_;
    std::vector<fs::path> look_paths_;
    std::vector<fs::path> skin_paths_;
    core::Watcher watcher_;
};

}  // namespace flipsheet::ui
