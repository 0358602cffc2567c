#include "ui/files/source_watch.hpp"

#include "core/edits/looks.hpp"
#include "core/edits/packs.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/new_frames.hpp"
#include "core/project/look_art.hpp"
#include "ui/model/wording.hpp"

#include <algorithm>

namespace flipsheet::ui {
namespace {

void insert_new_frames(Session& session, const core::Names& frames) {
    session.edit(tr("Insert new frames"), [&](core::Project& project) { core::insert_added(project, frames); });
    session.tell_of_edit(tr("Inserted %1.").arg(frames_label(frames.size())));
}

bool needs_attention(const core::Project& project, const core::Change& change) {
    const auto source = core::find_source(project, change.source);
    return !change.lost.empty() || !change.warnings.empty() || (source && !project.sources[*source]->problem.empty());
}

/// Nothing when the source is as it was, or still has the problem that it had.
std::optional<core::Change> reload_one(core::Project& project, const std::string& id) {
    const auto index = core::find_source(project, id);
    if (!index) return {};
    const core::Shared<core::Source> before = project.sources[*index];
    core::Change change = core::reload_source(project, id);
    if (change.summary.empty() && !before->problem.empty())
        change.summary = tr("%1 can be read again").arg(path_text(before->path.filename())).toStdString();
    if (change.summary == before->problem && change.warnings.empty() && before->warnings.empty()) return {};
    return change;
}

std::optional<core::Change> reload_looks(core::Project& project) {
    core::Notes notes;
    if (!core::load_looks(project, notes)) return {};
    return core::Change{.warnings = notes.warnings,
                        .summary = notes.warnings.empty() ? tr("Looks reloaded").toStdString() : ""};
}

void tell_of_reload(Session& session, const std::vector<core::Change>& changes,
                    std::chrono::steady_clock::time_point began) {
    const core::Project& project = session.project();
    for (const core::Change& change : changes) {
        const auto index = core::find_source(project, change.source);
        if (!index) continue;
        session.note_disk_change(*project.sources[*index], began);
        session.set_guess(change.source, {});
    }
    tell_of_changes(session, changes, true);
}

}  // namespace

void tell_of_changes(Session& session, const std::vector<core::Change>& changes, bool undoable) {
    Notice notice;
    QStringList lines;
    core::Names unplaced;
    for (const core::Change& change : changes) {
        session.art_warnings().add(session.project(), change.source, change.warnings);
        lines << qt(change.summary) << words_for(change.warnings);
        unplaced.insert(unplaced.end(), change.unplaced.begin(), change.unplaced.end());
        if (needs_attention(session.project(), change)) notice.level = Notice::Level::warning;
    }
    lines.removeAll({});
    notice.text = lines.join("; ");
    if (!unplaced.empty())
        notice.offers.push_back(
            {tr("Insert the new frames"), [&session, unplaced] { insert_new_frames(session, unplaced); }});
    if (undoable) notice.offers.push_back(session.undo_offer());
    session.notify(notice);
}

void reload_sources(Session& session, const core::Names& ids) {
    // Art that is marked as older than its file is taken even when it is the same, so that the mark goes.
    const auto& sources = session.project().sources;
    const bool behind = std::any_of(sources.begin(), sources.end(), [&](const auto& source) {
        return session.is_outdated(*source) && std::count(ids.begin(), ids.end(), source->id) > 0;
    });
    const std::vector<core::Note> known = session.art_warnings().of_packs;
    session.edit_slowly(tr("Reload from disk"), [&session, ids, behind, known](core::Project& project) -> Action {
        const auto began = std::chrono::steady_clock::now();
        core::Findings findings;
        core::Names stale = core::follow_packs(project, findings);
        const std::set<std::string> grown(stale.begin(), stale.end());
        std::copy_if(ids.begin(), ids.end(), std::back_inserter(stale),
                     [&](const auto& id) { return !grown.contains(id); });
        std::vector<core::Change> changes = findings.changes;
        for (const core::Note& guess : findings.notes.guesses) changes.push_back({.summary = guess.text});
        const std::vector<core::Note>& warnings = findings.notes.warnings;
        if (warnings != known) changes.push_back({.warnings = warnings});
        for (const std::string& id : stale)
            if (auto change = reload_one(project, id)) changes.push_back(std::move(*change));
        if (auto change = reload_looks(project)) changes.push_back(std::move(*change));
        if (changes.empty() && !behind) return {};
        return [&session, changes, began, warnings] {
            session.art_warnings().of_packs = warnings;
            tell_of_reload(session, changes, began);
        };
    });
}

SourceWatch::SourceWatch(Session& session)
    : session_(&session), watcher_([this](const std::vector<fs::path>& changed) { reload(changed); }) {
    connect(&session.document(), &Document::changed, this, &SourceWatch::follow_sources);
}

bool SourceWatch::follow_looks() {
    const core::Project& project = session_->project();
    if (project.slots == slots_ && project.skins == skins_) return false;
    slots_ = project.slots;
    skins_ = project.skins;
    std::vector<fs::path> looks;
    core::each_look_part(project, [&](const auto& /*slot*/, const auto& /*look*/, const core::LookPart& part) {
        for (const fs::path& path : core::watched_paths(part)) looks.push_back(path);
    });
    std::vector<fs::path> skins;
    for (const core::Skin& skin : skins_)
        for (const auto& [source, art] : skin.sources)
            for (const fs::path& path : core::watched_paths(core::LookPart{.source = source, .path = art}))
                skins.push_back(path);
    const bool other_skins = became(skin_paths_, skins);
    return became(look_paths_, looks) || other_skins;
}

void SourceWatch::follow_sources() {
    const auto& sources = session_->project().sources;
    const auto same_files = [](const auto& a, const auto& b) {
        return a.shares(b) || (a->id == b->id && a->path == b->path && a->files_read == b->files_read);
    };
    const bool same = std::equal(sources.begin(), sources.end(), watched_.begin(), watched_.end(), same_files);
    watched_ = sources;
    if (!follow_looks() && same) return;
    paths_.clear();
    std::vector<fs::path> all = look_paths_;
    all.insert(all.end(), skin_paths_.begin(), skin_paths_.end());
    for (const auto& source : sources) {
        const auto& paths = paths_[source->id] = core::watched_paths(*source);
        all.insert(all.end(), paths.begin(), paths.end());
    }
    std::vector<std::vector<fs::path>> packs;
    for (const core::ArtPack& pack : session_->project().packs) {
        const auto& paths = packs.emplace_back(core::watched_paths(pack));
        all.insert(all.end(), paths.begin(), paths.end());
    }
    // A source is watched only from now on, and may have changed since it was read.
    const std::set<fs::path> added = watcher_.watch(all);
    for (const auto& source : sources)
        if (added.contains(source->path))
            for (const fs::path& path : paths_[source->id]) watcher_.catch_up(path, source->read_at);
    for (std::size_t i = 0; i < packs.size() && !sources.empty(); ++i)
        if (added.contains(session_->project().packs[i].path))
            for (const fs::path& path : packs[i]) watcher_.catch_up(path, sources.back()->read_at);
}

void SourceWatch::reload(const std::vector<fs::path>& changed) {
    const std::set<fs::path> touched(changed.begin(), changed.end());
    const auto has_changed = [&](const std::vector<fs::path>& paths) {
        return std::any_of(paths.begin(), paths.end(), [&](const fs::path& path) { return touched.contains(path); });
    };
    core::Names ids;
    for (const auto& [id, paths] : paths_)
        if (has_changed(paths)) ids.push_back(id);
    if (has_changed(skin_paths_)) session_->read_skins_again();
    reload_sources(*session_, ids);
    // A folder may have gained a folder or a file that cannot be read yet, which no source lists.
    watched_.clear();
    slots_.clear();
    follow_sources();
}

}  // namespace flipsheet::ui
