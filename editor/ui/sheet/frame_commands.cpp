#include "core/edits/frame_edits.hpp"
#include "ui/sheet/slicing_controls.hpp"

namespace flipsheet::ui {
namespace {

const core::Names& picked_frames(const Session& session) { return session.selection().frames; }
bool any_is_picked(const Session& session) { return !picked_frames(session).empty(); }
bool one_is_picked(const Session& session) { return picked_frames(session).size() == 1; }
bool can_split(const Session& session) { return one_is_picked(session) && has_sheet(session); }
bool can_merge(const Session& session) { return picked_frames(session).size() > 1 && has_sheet(session); }

void pick_all(Session& session) {
    core::Names all;
    for (const core::SourceFrame& frame : session.source()->frames)
        if (!frame.picture.blank()) all.push_back(frame.id);
    session.pick_frames(all);
}

void rename_picked(Session& session) {
    const std::string id = picked_frames(session)[0];
    session.ask(tr("Frame name"), qt(session.frames().find(id)->name), [&session, id](const QString& text) {
        session.edit(tr("Rename frame"),
                     [&](core::Project& project) { core::rename_frame(project, id, text.toStdString()); });
    });
}

void split_picked(core::Split way, Session& session) {
    core::Names parts = picked_frames(session);
    session.edit(tr("Split frame"),
                 [&](core::Project& project) { parts.push_back(core::split_frame(project, parts[0], way)); });
    session.pick_frames(parts);
}

void merge_picked(Session& session) {
    session.edit(tr("Merge frames"),
                 [&](core::Project& project) { core::merge_frames(project, picked_frames(session)); });
}

void delete_picked(Session& session) {
    const core::Names frames = picked_frames(session);
    session.edit(tr("Delete frames"), [&](core::Project& project) { core::delete_frames(project, frames); });
    session.tell_of_edit(tr("Deleted %1.").arg(frames_label(frames.size())));
}

}  // namespace

QList<QAction*> add_frame_commands(Commands& commands, QWidget& sheet) {
    const Command pick_all_command{
        .id = "pick_all",
        .text = tr("Pick &All Frames"),
        .tip = tr("Pick every frame that holds art"),
        .keys = "Ctrl+A",
        .run = pick_all,
        .enabled = has_source,
        .scope = &sheet,
    };
    commands.add(Section::slice_frames, pick_all_command);
    QList<QAction*> actions;
    const Command rename_frame_command{
        .id = "rename_frame",
        .text = tr("Re&name Frame"),
        .tip = tr("Give the picked frame a name that a game can draw it by"),
        .keys = "Shift+F2",
        .run = rename_picked,
        .enabled = one_is_picked,
    };
    actions += commands.add(Section::slice_frames, rename_frame_command);
    const Command split_across_command{
        .id = "split_across",
        .text = tr("Split &Left and Right"),
        .tip = tr("Cut the picked frame in two, where it is emptiest"),
        .run = std::bind_front(split_picked, core::Split::left_right),
        .enabled = can_split,
    };
    actions += commands.add(Section::slice_frames, split_across_command);
    const Command split_down_command{
        .id = "split_down",
        .text = tr("Split &Top and Bottom"),
        .tip = tr("Cut the picked frame in two, where it is emptiest"),
        .run = std::bind_front(split_picked, core::Split::top_bottom),
        .enabled = can_split,
    };
    actions += commands.add(Section::slice_frames, split_down_command);
    const Command merge_frames_command{
        .id = "merge_frames",
        .text = tr("&Merge Frames"),
        .tip = tr("Make one frame of the picked ones"),
        .keys = "M",
        .run = merge_picked,
        .enabled = can_merge,
    };
    actions += commands.add(Section::slice_frames, merge_frames_command);
    const Command delete_frames_command{
        .id = "delete_frames",
        .text = tr("D&elete Frames"),
        .tip = tr("Leave the picked frames out, with the steps that use them"),
        .keys = "Del",
        .run = delete_picked,
        .enabled = any_is_picked,
        .scope = &sheet,
    };
    actions += commands.add(Section::slice_frames, delete_frames_command);
    return actions;
}

}  // namespace flipsheet::ui
