#include "core/follow/imported_clips.hpp"
#include "ui/clips/clips_panel.hpp"

namespace flipsheet::ui {
namespace {

void make_clip_of_picked(Session& session, ClipsPanel& panel) {
    std::string name;
    session.edit(tr("Make clip"),
                 [&](core::Project& project) { name = core::make_clip(project, "clip", session.selection().frames); });
    session.select_clips({name}, name);
    session.transport().play();
    panel.start_renaming();
}

/// Makes a clip from each selected one, and selects what it made.
void make_from_each(Session& session, const QString& name, std::string (*make)(core::Project&, std::string_view)) {
    core::Names made;
    session.edit(name, [&](core::Project& project) {
        for (const std::string& clip : session.selection().clips) made.push_back(make(project, clip));
    });
    session.select_clips(made, made.at(0));
}

void copy_to_block(Session& session) {
    if (session.selection().frames.empty())
        refuse(tr("First pick the top-left frame of the block to copy the clips to."));
    Q_EMIT session.asked(
        tr("Prefix for the copies"), "copy_",
        [&session, clips = session.selection().clips, target = session.selection().frames[0]](const QString& prefix) {
            core::Names made;
            session.edit(tr("Copy clips"), [&](core::Project& project) {
                made = core::copy_clips_to(project, clips, target, prefix.toStdString());
            });
            session.select_clips(made, made.at(0));
        });
}

void move_by_one(Session& session, int way) {
    session.edit(tr("Reorder clips"), [&](core::Project& project) {
        const std::size_t at =
            core::clip_index(project, way < 0 ? session.selection().clips.front() : session.selection().clips.back());
        core::move_clips(project, session.selection().clips, way < 0 ? std::max<std::size_t>(at, 1) - 1 : at + 2);
    });
}

}  // namespace

void add_clip_commands(Commands& commands, ClipsPanel& panel) {
    Session& session = commands.session();
    const Selection& selection = session.selection();
    const auto has_clip = [&session] { return session.clip() != nullptr; };
    commands.add(Section::clip_make, {"new_clip", tr("&New Clip from Frames"), tr("Make a clip of the picked frames"),
                                      "Ctrl+N", [&] { make_clip_of_picked(session, panel); }});
    commands.add(Section::clip_make,
                 {"name_clip", tr("Make or &Rename"),
                  tr("Make a clip of the picked frames, or rename the current clip when none are picked"), "F2", [&] {
                      selection.frames.empty() && session.clip() ? panel.start_renaming()
                                                                 : make_clip_of_picked(session, panel);
                  }});
    commands.add(
        Section::clip_make,
        {"rename_clip", tr("R&ename"), tr("Rename the current clip"), {}, [&] { panel.start_renaming(); }, has_clip});
    commands.add(Section::clip_make,
                 {"duplicate_clip", tr("&Duplicate"), tr("Copy the selected clips"), "Ctrl+Shift+D",
                  [&] { make_from_each(session, tr("Duplicate clips"), core::duplicate_clip); }, has_clip});
    commands.add(Section::clip_make,
                 {"mirror_clip", tr("&Mirror"), tr("Make a clip that faces the other way, and follows this one"),
                  "Ctrl+M", [&] { make_from_each(session, tr("Mirror clips"), core::mirror_clip); }, has_clip});
    commands.add(Section::clip_make, {"copy_clips", tr("&Copy to Picked Block"),
                                      tr("Copy the selected clips to the block whose top-left frame is picked"),
                                      "Ctrl+B", [&] { copy_to_block(session); }, has_clip});
    commands.add(Section::clip_edit,
                 {"revert_clip",
                  tr("Re&vert to Its File"),
                  tr("Drop your changes to clips that came from another tool's file"),
                  {},
                  [&] {
                      session.edit(tr("Revert clips"), [&](core::Project& project) {
                          for (const std::string& name : selection.clips)
                              if (core::differs_from_import(*project.clips[core::clip_index(project, name)]))
                                  core::revert_clip(project, name);
                      });
                  },
                  [&] { return session.clip() && core::differs_from_import(*session.clip()); }});
    commands.add(Section::clip_edit, {"delete_clip",
                                      tr("De&lete"),
                                      tr("Delete the selected clips"),
                                      "Del",
                                      [&] { panel.delete_selected(); },
                                      has_clip,
                                      {},
                                      &panel});
    commands.add(Section::clip_order, {"clip_up", tr("Move &Up"), tr("Move the selected clips up the list"), "Ctrl+Up",
                                       [&] { move_by_one(session, -1); }, has_clip});
    commands.add(Section::clip_order, {"clip_down", tr("Move D&own"), tr("Move the selected clips down the list"),
                                       "Ctrl+Down", [&] { move_by_one(session, 1); }, has_clip});
    for (const int way : {-1, 1})
        commands.add(Section::clip_order,
                     {way < 0 ? "previous_clip" : "next_clip", way < 0 ? tr("Previous Clip") : tr("Next Clip"),
                      tr("Go to the neighbouring clip"), way < 0 ? "PgUp" : "PgDown",
                      [&panel, way] { panel.go_to_match(way); }, has_clip});
    commands.add(Section::clip_order, {"filter_clips", tr("F&ilter"), tr("Show only some clips"), "Ctrl+F",
                                       [&] { panel.start_filtering(); }});
}

}  // namespace flipsheet::ui
