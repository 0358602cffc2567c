// Commands that give many clips new names at once.
#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "ui/clips/clips_panel.hpp"

#include <algorithm>

namespace flipsheet::ui {
namespace {

void rename_and_tell(Session& session, const QString& name, const core::Renames& renames) {
    const std::uint64_t revision = session.document().revision();
    rename_keeping_selection(session, name, renames);
    if (revision != session.document().revision())
        session.tell_of_edit(tr("Renamed %1.").arg(qt(core::counted(renames.size(), "clip"))));
}

void rename_as_typed(Session& session, const core::Names& clips, const QString& text) {
    const QStringList sides = text.split("->");
    if (sides.size() != 2) refuse(tr("Write it as OLD -> NEW, such as Enemies/* -> foe/*"));
    rename_and_tell(
        session, tr("Rename clips"),
        core::renames_by_pattern(clips, sides[0].trimmed().toStdString(), sides[1].trimmed().toStdString()));
}

void rename_by_pattern(const ClipsPanel* panel, Session& session) {
    core::Names clips = panel->selected_clips();
    const bool all = session.selection().clips.size() < 2;
    const std::string folder = core::shared_folder(clips);
    if (all) {
        clips.clear();
        for (const auto& clip : session.project().clips) clips.push_back(clip->name);
    }
    const QString pattern = folder.empty() ? "*" : qt(folder) + "/*";
    session.ask(all ? tr("Rename, among all clips") : tr("Rename, among the selected clips"),
                pattern + " -> " + pattern, std::bind_front(rename_as_typed, std::ref(session), clips));
}

void move_as_typed(Session& session, const core::Names& clips, const QString& folder) {
    rename_and_tell(session, tr("Move clips"),
                    core::renames_into_folder(clips, core::shared_folder(clips), folder.toStdString()));
}

void move_to_folder(const ClipsPanel* panel, Session& session) {
    const core::Names clips = panel->selected_clips();
    session.ask(tr("Folder, or / for none"), qt(core::shared_folder(clips)),
                std::bind_front(move_as_typed, std::ref(session), clips));
}

/// A set that was made by hand has a name of its own, which goes to the folder that all its clips go to.
void move_sets_with_clips(core::Project& project, const core::Renames& renames) {
    const SetIndex sets{project};
    for (auto& clip : project.clips) {
        if (!clip->member || !sets.set_of(clip->name) || !renames.contains(clip->name)) continue;
        const std::string folder = core::folder_of(renames.at(clip->name));
        const core::Names facings = sets.facings_with(clip->name);
        const auto goes_too = [&](const std::string& name) {
            return renames.contains(name) && core::folder_of(renames.at(name)) == folder &&
                   core::folder_of(name) != folder;
        };
        if (!std::all_of(facings.begin(), facings.end(), goes_too)) continue;
        if (auto& member = clip.edit().member)
            member->set = (folder.empty() ? "" : folder + '/') + core::leaf_of(member->set);
    }
}

void play_side_by_side(Session& session) {
    session.turn_to(Tab::side_by_side);
    session.transport().play();
}

}  // namespace

void rename_keeping_selection(Session& session, const QString& name, const core::Renames& renames, const Edit& first) {
    const auto renamed = [&](const std::string& clip) { return renames.contains(clip) ? renames.at(clip) : clip; };
    core::Names selected = session.selection().clips;
    std::transform(selected.begin(), selected.end(), selected.begin(), renamed);
    const std::string current = renamed(session.selection().clip);
    session.edit(name, [&](core::Project& project) {
        if (first) first(project);
        move_sets_with_clips(project, renames);
        core::rename_clips(project, renames);
    });
    session.select_clips(selected, current);
}

QList<QAction*> add_folder_commands(Commands& commands, const ClipsPanel& panel) {
    const Command rename{
        .id = "rename_by_pattern",
        .text = tr("Rename by &Pattern"),
        .tip = tr("Rename many clips, as in Enemies/* -> foe/*"),
        .run = std::bind_front(rename_by_pattern, &panel),
        .enabled = has_clip,
    };
    const Command move{
        .id = "move_to_folder",
        .text = tr("Move &to Folder"),
        .tip = tr("Put the selected clips in another folder, or in a new one"),
        .run = std::bind_front(move_to_folder, &panel),
        .enabled = has_clip,
    };
    const Command play{
        .id = "play_side_by_side",
        .text = tr("Play Side b&y Side"),
        .tip = tr("Play the selected clips together, or those of this clip's folder"),
        .run = play_side_by_side,
        .enabled = has_clip,
    };
    return {commands.add(Section::clip_edit, rename), commands.add(Section::clip_edit, move),
            commands.add(Section::clip_edit, play)};
}

}  // namespace flipsheet::ui
