#include "core/edits/frame_edits.hpp"
#include "core/edits/source_edits.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"

namespace flipsheet::ui {
namespace {

void detect_again(Session& session) {
    session.edit_slowly(tr("Detect"), [&session, id = session.selection().source](core::Project& project) -> Action {
        const auto source = project.sources[core::source_index(project, id)];
        const core::Background background = source->slicing.key
                                                ? core::Background{source->slicing.key, source->slicing.tolerance}
                                                : core::detect_background(*source->original);
        core::Guess guess = core::detect_slicing(source->original, background);
        guess.slicing.pivot = source->slicing.pivot;
        core::reslice(project, id, guess.slicing);
        return [&session, id, guess] { session.set_guess(id, guess); };
    });
}

void add_detection(Commands& commands) {
    Session& session = commands.session();
    const auto on_sheet = [&session] { return session.sheet() != nullptr; };
    const auto on_grid = [&session] {
        return session.sheet() && session.sheet()->slicing.kind == core::Slicing::Kind::grid;
    };
    commands.add(Section::slice_detect, {"detect", tr("&Detect the Grid"),
                                         tr("Find the background and the grid, and show the other likely ones"),
                                         "Ctrl+G", [&session] { detect_again(session); }, on_sheet});
    commands.add(Section::slice_detect, {"islands",
                                         tr("Find &Irregular Sprites"),
                                         tr("Make a frame of each sprite, with no grid"),
                                         {},
                                         [&session] {
                                             session.edit(tr("Find sprites"),
                                                          resliced(session, [](core::Slicing& slicing) {
                                                              slicing.kind = core::Slicing::Kind::islands;
                                                          }));
                                         },
                                         on_sheet});
    commands.add(Section::slice_detect,
                 {"keep_partial",
                  tr("Keep &Partial Cells"),
                  tr("Keep cells that overrun the sheet's edge, padded"),
                  {},
                  [&session] {
                      session.edit(tr("Partial cells"), resliced(session, [](core::Slicing& slicing) {
                                       slicing.grid.keep_partial ^= true;
                                   }));
                  },
                  on_grid,
                  [&session] { return session.sheet() && session.sheet()->slicing.grid.keep_partial; }});
    const auto rule = [&](const char* id, const QString& text, const QString& tip, core::ClipRule which) {
        commands.add(Section::slice_clips, {id,
                                            text,
                                            tip,
                                            {},
                                            [&session, which] {
                                                core::Names made;
                                                session.edit(tr("Automatic clips"), [&](core::Project& project) {
                                                    made =
                                                        core::set_clip_rule(project, session.selection().source, which);
                                                });
                                                if (made.empty()) return;
                                                session.select_clips({made[0]}, made[0]);
                                                session.transport().play();
                                            },
                                            on_sheet});
    };
    rule("clip_per_row", tr("Clip per &Row"), tr("Replace the untouched clips with one for each row"),
         core::ClipRule::rows);
    rule("clip_per_column", tr("Clip per &Column"), tr("Replace the untouched clips with one for each column"),
         core::ClipRule::columns);
    rule("clip_per_sheet", tr("&One Clip for the Sheet"), tr("Replace the untouched clips with one of every frame"),
         core::ClipRule::whole);
    rule("no_clips", tr("&No Automatic Clips"), tr("Remove the clips that you have not touched"), core::ClipRule::none);
}

void add_frame_commands(Commands& commands, QWidget& sheet) {
    Session& session = commands.session();
    const core::Names& picked = session.selection().frames;
    const auto one = [&picked] { return picked.size() == 1; };
    commands.add(Section::slice_frames, {"pick_all",
                                         tr("Pick &All Frames"),
                                         tr("Pick every frame that holds art"),
                                         "Ctrl+A",
                                         [&session] {
                                             core::Names all;
                                             for (const core::SourceFrame& frame : session.source()->frames)
                                                 if (!frame.picture.blank()) all.push_back(frame.id);
                                             session.pick_frames(all);
                                         },
                                         [&session] { return session.source() != nullptr; },
                                         {},
                                         &sheet});
    commands.add(
        Section::slice_frames,
        {"rename_frame", tr("Re&name Frame"), tr("Give the picked frame a name that a game can draw it by"), "Shift+F2",
         [&session, &picked] {
             Q_EMIT session.asked(tr("Frame name"), qt(session.frames().find(picked[0])->name),
                                  [&session, id = picked[0]](const QString& text) {
                                      session.edit(tr("Rename frame"), [&](core::Project& project) {
                                          core::rename_frame(project, id, text.toStdString());
                                      });
                                  });
         },
         one});
    const auto split = [&](const char* id, const QString& text, core::Split way) {
        commands.add(Section::slice_frames, {id,
                                             text,
                                             tr("Cut the picked frame in two, where it is emptiest"),
                                             {},
                                             [&session, &picked, way] {
                                                 core::Names parts = picked;
                                                 session.edit(tr("Split frame"), [&](core::Project& project) {
                                                     parts.push_back(core::split_frame(project, picked[0], way));
                                                 });
                                                 session.pick_frames(parts);
                                             },
                                             [&session, one] { return one() && session.sheet(); }});
    };
    split("split_across", tr("Split &Left and Right"), core::Split::left_right);
    split("split_down", tr("Split &Top and Bottom"), core::Split::top_bottom);
    commands.add(Section::slice_frames,
                 {"merge_frames", tr("&Merge Frames"), tr("Make one frame of the picked ones"), "M",
                  [&session, &picked] {
                      session.edit(tr("Merge frames"),
                                   [&](core::Project& project) { core::merge_frames(project, picked); });
                  },
                  [&session, &picked] { return picked.size() > 1 && session.sheet(); }});
    commands.add(Section::slice_frames, {"delete_frames",
                                         tr("D&elete Frames"),
                                         tr("Leave the picked frames out, with the steps that use them"),
                                         "Del",
                                         [&session, &picked] {
                                             const QString what = frames_label(picked.size());
                                             session.edit(tr("Delete frames"), [&](core::Project& project) {
                                                 core::delete_frames(project, picked);
                                             });
                                             session.notify({tr("Deleted %1.").arg(what), {}, {session.undo_offer()}});
                                         },
                                         [&picked] { return !picked.empty(); },
                                         {},
                                         &sheet});
}

}  // namespace

void add_slice_commands(Commands& commands, QWidget& window, QWidget& sheet) {
    add_detection(commands);
    add_frame_commands(commands, sheet);
    add_source_commands(commands, window);
}

}  // namespace flipsheet::ui
