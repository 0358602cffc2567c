#pragma once

#include "core/watch/watcher.hpp"
#include "ui/model/session.hpp"

namespace flipsheet::ui {

/// Says in one line how sources have changed and what can be done about it, and keeps the warnings for the export.
void tell_of_changes(Session& session, const std::vector<core::Change>& changes, bool undoable);

/// Reads them again, as one undo step if they have changed.
void reload_sources(Session& session, const core::Names& ids);

/// Reloads sources when they change on disk.
class SourceWatch : public QObject {
    Q_OBJECT
public:
    explicit SourceWatch(Session& session);

private:
    void follow_sources();
    void reload(const std::vector<fs::path>& changed);

    Session* session_;
    std::vector<core::Shared<core::Source>> watched_;
    std::map<std::string, std::vector<fs::path>> paths_;  ///< By source id.
    core::Watcher watcher_;
};

}  // namespace flipsheet::ui
