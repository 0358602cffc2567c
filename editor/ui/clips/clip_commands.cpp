#include "core/clips/set_edits.hpp"
#include "core/clips/steady.hpp"
#include "core/follow/imported_clips.hpp"
#include "ui/clips/clips_panel.hpp"

namespace flipsheet::ui {
namespace {

void make_clip_of_picked(ClipsPanel* panel, Session& session) {
    std::string name;
    session.edit(tr("Make clip"),
                 [&](core::Project& project) { name = core::make_clip(project, "clip", session.selection().frames); });
    session.select_clips({name}, name);
    session.transport().play();
    panel->start_renaming();
}

void make_or_rename(ClipsPanel* panel, Session& session) {
    session.selection().frames.empty() && session.clip() ? panel->start_renaming()
                                                         : make_clip_of_picked(panel, session);
}

/// Makes a clip from each selected one, and selects what it made.
void make_from_each(Session& session, const QString& name,
                    const std::function<std::string(core::Project&, const std::string&)>& make) {
    core::Names made;
    session.edit(name, [&](core::Project& project) {
        for (const std::string& clip : session.selection().clips) made.push_back(make(project, clip));
    });
    session.select_clips(made, made.at(0));
}

void duplicate_clips(const ClipsPanel* panel, Session& session) {
    make_from_each(session, tr("Duplicate clips"), [panel](core::Project& project, const std::string& clip) {
        const ClipSet* set = panel->set_in_row(clip);
        return set ? duplicate_set(project, *set).at(clip) : core::duplicate_clip(project, clip);
    });
}

void mirror_clips(const ClipsPanel* panel, Session& session) {
    make_from_each(session, tr("Mirror clips"), [panel](core::Project& project, const std::string& clip) {
        return panel->set_in_row(clip) ? core::mirror_missing_facings(project, clip).at(0)
                                       : core::mirror_clip(project, clip);
    });
}

void copy_with_prefix(Session& session, const core::Names& clips, const std::string& corner, const QString& prefix) {
    core::Names made;
    session.edit(tr("Copy clips"), [&](core::Project& project) {
        made = core::copy_clips_to(project, clips, corner, prefix.toStdString());
    });
    session.select_clips(made, made.at(0));
}

void copy_to_block(const ClipsPanel* panel, Session& session) {
    const Selection& selection = session.selection();
    if (selection.frames.empty()) refuse(tr("First pick the top-left frame of the block to copy the clips to."));
    session.ask(tr("Prefix for the copies"), "copy_",
                std::bind_front(copy_with_prefix, std::ref(session), panel->selected_clips(), selection.frames[0]));
}

void tell_of_steadying(Session& session, std::size_t moved) {
    if (moved == 0) return session.notify({tr("Already steady.")});
    session.tell_of_edit(tr("Steps moved: %1.").arg(moved));
}

void steady_selected(const ClipsPanel* panel, Session& session) {
    const auto steady = [&session, clips = panel->selected_clips()](core::Project& project) -> Action {
        return [&session, moved = core::steady_clips(project, clips)] { tell_of_steadying(session, moved); };
    };
    session.edit_slowly(tr("Steady clips"), steady);
}

bool can_revert(const Session& session) { return session.clip() && core::differs_from_import(*session.clip()); }

void revert_clips(const ClipsPanel* panel, Session& session) {
    session.edit(tr("Revert clips"), [&](core::Project& project) {
        for (const std::string& name : panel->selected_clips())
            if (core::differs_from_import(core::clip_named(project, name))) core::revert_clip(project, name);
    });
}

void add_order_commands(Commands& commands, ClipsPanel& panel) {
    const Command clip_up_command{
        .id = "clip_up",
        .text = tr("Move &Up"),
        .tip = tr("Move the selected clips up the list"),
        .keys = "Ctrl+Up",
        .run = std::bind_front(&ClipsPanel::shift_selected, &panel, -1),
        .enabled = has_clip,
    };
    commands.add(Section::clip_order, clip_up_command);
    const Command clip_down_command{
        .id = "clip_down",
        .text = tr("Move D&own"),
        .tip = tr("Move the selected clips down the list"),
        .keys = "Ctrl+Down",
        .run = std::bind_front(&ClipsPanel::shift_selected, &panel, 1),
        .enabled = has_clip,
    };
    commands.add(Section::clip_order, clip_down_command);
    const Command previous_clip_command{
        .id = "previous_clip",
        .text = tr("Previous Clip"),
        .tip = tr("Go to the neighbouring clip"),
        .keys = "PgUp",
        .run = std::bind_front(&ClipsPanel::go_to_match, &panel, -1),
        .enabled = has_clip,
    };
    commands.add(Section::clip_order, previous_clip_command);
    const Command next_clip_command{
        .id = "next_clip",
        .text = tr("Next Clip"),
        .tip = tr("Go to the neighbouring clip"),
        .keys = "PgDown",
        .run = std::bind_front(&ClipsPanel::go_to_match, &panel, 1),
        .enabled = has_clip,
    };
    commands.add(Section::clip_order, next_clip_command);
    const Command filter_clips_command{
        .id = "filter_clips",
        .text = tr("F&ilter"),
        .tip = tr("Show only some clips"),
        .keys = "Ctrl+F",
        .run = std::bind_front(&ClipsPanel::start_filtering, &panel),
    };
    commands.add(Section::clip_order, filter_clips_command);
}

}  // namespace

ClipActions add_clip_commands(Commands& commands, ClipsPanel& panel) {
    ClipActions actions;
    const Command new_clip_command{
        .id = "new_clip",
        .text = tr("&New Clip from Frames"),
        .tip = tr("Make a clip of the picked frames"),
        .keys = "Ctrl+N",
        .run = std::bind_front(make_clip_of_picked, &panel),
    };
    actions.make = commands.add(Section::clip_make, new_clip_command);
    const Command name_clip_command{
        .id = "name_clip",
        .text = tr("Make or &Rename"),
        .tip = tr("Make a clip of the picked frames, or rename the current clip when none are picked"),
        .keys = "F2",
        .run = std::bind_front(make_or_rename, &panel),
    };
    commands.add(Section::clip_make, name_clip_command);
    const Command rename_clip_command{
        .id = "rename_clip",
        .text = tr("R&ename"),
        .tip = tr("Rename the current clip"),
        .run = std::bind_front(&ClipsPanel::start_renaming, &panel),
        .enabled = has_clip,
    };
    actions.rename = commands.add(Section::clip_make, rename_clip_command);
    const Command duplicate_clip_command{
        .id = "duplicate_clip",
        .text = tr("&Duplicate"),
        .tip = tr("Copy the selected clips"),
        .keys = "Ctrl+Shift+D",
        .run = std::bind_front(duplicate_clips, &panel),
        .enabled = has_clip,
    };
    actions.duplicate = commands.add(Section::clip_make, duplicate_clip_command);
    const Command mirror_clip_command{
        .id = "mirror_clip",
        .text = tr("&Mirror"),
        .tip = tr("Make a clip that faces the other way, and follows this one"),
        .keys = "Ctrl+M",
        .run = std::bind_front(mirror_clips, &panel),
        .enabled = has_clip,
    };
    actions.mirror = commands.add(Section::clip_make, mirror_clip_command);
    const Command copy_clips_command{
        .id = "copy_clips",
        .text = tr("&Copy to Picked Block"),
        .tip = tr("Copy the selected clips to the block whose top-left frame is picked"),
        .keys = "Ctrl+B",
        .run = std::bind_front(copy_to_block, &panel),
        .enabled = has_clip,
    };
    actions.copy_to_block = commands.add(Section::clip_make, copy_clips_command);
    const Command steady_clip_command{
        .id = "steady_clip",
        .text = tr("&Steady"),
        .tip = tr("Line up the frames of the selected clips by their pixels"),
        .run = std::bind_front(steady_selected, &panel),
        .enabled = has_clip,
    };
    actions.steady = commands.add(Section::clip_edit, steady_clip_command);
    const Command revert_clip_command{
        .id = "revert_clip",
        .text = tr("Re&vert to Its File"),
        .tip = tr("Drop your changes to clips that came from another tool's file"),
        .run = std::bind_front(revert_clips, &panel),
        .enabled = can_revert,
    };
    actions.revert = commands.add(Section::clip_edit, revert_clip_command);
    const Command delete_clip_command{
        .id = "delete_clip",
        .text = tr("De&lete"),
        .tip = tr("Delete the selected clips"),
        .keys = "Del",
        .run = std::bind_front(&ClipsPanel::delete_selected, &panel),
        .enabled = has_clip,
        .scope = &panel,
    };
    actions.remove = commands.add(Section::clip_edit, delete_clip_command);
    add_order_commands(commands, panel);
    return actions;
}

}  // namespace flipsheet::ui
