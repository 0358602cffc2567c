#include "ui/files/source_watch.hpp"

#include "core/edits/source_edits.hpp"
#include "core/follow/new_frames.hpp"

#include <algorithm>

namespace flipsheet::ui {

void tell_of_changes(Session& session, const std::vector<core::Change>& changes, bool undoable) {
    Notice notice;
    QStringList lines;
    core::Names unplaced;
    for (const core::Change& change : changes) {
        session.art_warnings().add(session.project(), change.source, change.warnings);
        lines += qt(change.summary);
        for (const std::string& warning : change.warnings) lines += qt(warning);
        unplaced.insert(unplaced.end(), change.unplaced.begin(), change.unplaced.end());
        const auto source = core::find_source(session.project(), change.source);
        if (!change.lost.empty() || !change.warnings.empty() ||
            (source && !session.project().sources[*source]->problem.empty()))
            notice.level = Notice::Level::warning;
    }
    lines.removeAll({});
    notice.text = lines.join("; ");
    if (!unplaced.empty())
        notice.offers.push_back(
            {tr("Insert the new frames"), [&session, unplaced] {
                 session.edit(tr("Insert new frames"),
                              [&](core::Project& project) { core::insert_added(project, unplaced); });
                 session.notify({tr("Inserted %1.").arg(frames_label(unplaced.size())), {}, {session.undo_offer()}});
             }});
    if (undoable) notice.offers.push_back(session.undo_offer());
    session.notify(notice);
}

void reload_sources(Session& session, const core::Names& ids) {
    const auto& sources = session.project().sources;
    const bool behind = std::any_of(sources.begin(), sources.end(), [&](const auto& source) {
        return session.is_outdated(*source) && std::count(ids.begin(), ids.end(), source->id) > 0;
    });
    session.edit_slowly(tr("Reload from disk"), [&session, ids, behind](core::Project& project) -> Action {
        const auto began = std::chrono::steady_clock::now();
        std::vector<core::Change> changes;
        std::vector<fs::path> paths;
        for (const std::string& id : ids) {
            const auto index = core::find_source(project, id);
            if (!index) continue;
            const core::Shared<core::Source> before = project.sources[*index];
            core::Change change = core::reload_source(project, id);
            if (change.summary.empty() && !before->problem.empty())
                change.summary = tr("%1 can be read again").arg(path_text(before->path.filename())).toStdString();
            if (change.summary == before->problem && change.warnings.empty() && before->warnings.empty()) continue;
            changes.push_back(std::move(change));
            paths.push_back(before->path);
        }
        if (changes.empty() && !behind) return {};
        return [&session, changes, paths, began] {
            for (const fs::path& path : paths) session.note_disk_change(path, began);
            for (const core::Change& change : changes) session.set_guess(change.source, {});
            tell_of_changes(session, changes, true);
        };
    });
}

SourceWatch::SourceWatch(Session& session)
    : session_(&session), watcher_([this](const std::vector<fs::path>& changed) { reload(changed); }) {
    connect(&session.document(), &Document::changed, this, &SourceWatch::follow_sources);
}

void SourceWatch::follow_sources() {
    const auto& sources = session_->project().sources;
    const auto same_files = [](const auto& a, const auto& b) {
        return a.shares(b) || (a->id == b->id && a->path == b->path && a->files_read == b->files_read);
    };
    const bool same = std::equal(sources.begin(), sources.end(), watched_.begin(), watched_.end(), same_files);
    watched_ = sources;
    if (same) return;
    paths_.clear();
    std::vector<fs::path> all;
    for (const auto& source : sources) {
        const auto& paths = paths_[source->id] = core::watched_paths(*source);
        all.insert(all.end(), paths.begin(), paths.end());
    }
    const std::set<fs::path> added = watcher_.watch(all);
    for (const auto& source : sources)
        if (added.contains(source->path))
            for (const fs::path& path : paths_[source->id]) watcher_.catch_up(path, source->read_at);
}

void SourceWatch::reload(const std::vector<fs::path>& changed) {
    core::Names ids;
    for (const auto& [id, paths] : paths_)
        if (std::find_first_of(paths.begin(), paths.end(), changed.begin(), changed.end()) != paths.end())
            ids.push_back(id);
    reload_sources(*session_, ids);
    // A folder may have gained a folder or a file that cannot be read yet, which no source lists.
    watched_.clear();
    follow_sources();
}

}  // namespace flipsheet::ui
