#include "core/edits/source_edits.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"

namespace flipsheet::ui {
namespace {

void detect_again(Session& session) {
    session.edit_slowly(tr("Detect"), [&session, id = session.selection().source](core::Project& project) -> Action {
        const core::Guess guess = core::detect_again(project, id);
        return [&session, id, guess] { session.set_guess(id, guess); };
    });
}

void find_islands(Session& session) {
    const auto change = [](core::Slicing& slicing) {
        slicing.kind = core::Slicing::Kind::islands;
        slicing.regions.clear();
    };
    session.edit(tr("Find sprites"), resliced(session, change));
}

bool has_grid(const Session& session) {
    return session.sheet() && session.sheet()->slicing.kind == core::Slicing::Kind::grid;
}

bool keeps_partial_cells(const Session& session) {
    return session.sheet() && session.sheet()->slicing.grid.keep_partial;
}

void switch_partial_cells(Session& session) {
    const auto change = [](core::Slicing& slicing) { slicing.grid.keep_partial ^= true; };
    session.edit(tr("Partial cells"), resliced(session, change));
}

void use_clip_rule(core::ClipRule rule, Session& session) {
    core::Names made;
    session.edit(tr("Automatic clips"), [&](core::Project& project) {
        made = core::set_clip_rule(project, session.selection().source, rule);
    });
    if (made.empty()) return;
    session.select_clips({made[0]}, made[0]);
    session.transport().play();
}

QList<QAction*> add_clip_rule_commands(Commands& commands) {
    QList<QAction*> actions;
    const Command clip_per_row_command{
        .id = "clip_per_row",
        .text = tr("Clip per &Row"),
        .tip = tr("Replace the untouched clips with one for each row"),
        .run = std::bind_front(use_clip_rule, core::ClipRule::rows),
        .enabled = has_sheet,
    };
    actions += commands.add(Section::slice_clips, clip_per_row_command);
    const Command clip_per_column_command{
        .id = "clip_per_column",
        .text = tr("Clip per &Column"),
        .tip = tr("Replace the untouched clips with one for each column"),
        .run = std::bind_front(use_clip_rule, core::ClipRule::columns),
        .enabled = has_sheet,
    };
    actions += commands.add(Section::slice_clips, clip_per_column_command);
    const Command clip_per_sheet_command{
        .id = "clip_per_sheet",
        .text = tr("&One Clip for the Sheet"),
        .tip = tr("Replace the untouched clips with one of every frame"),
        .run = std::bind_front(use_clip_rule, core::ClipRule::whole),
        .enabled = has_sheet,
    };
    actions += commands.add(Section::slice_clips, clip_per_sheet_command);
    const Command no_clips_command{
        .id = "no_clips",
        .text = tr("&No Automatic Clips"),
        .tip = tr("Remove the clips that you have not touched"),
        .run = std::bind_front(use_clip_rule, core::ClipRule::none),
        .enabled = has_sheet,
    };
    actions += commands.add(Section::slice_clips, no_clips_command);
    return actions;
}

}  // namespace

SliceActions add_slice_commands(Commands& commands) {
    SliceActions actions;
    const Command detect_command{
        .id = "detect",
        .text = tr("&Detect the Grid"),
        .tip = tr("Find the background and the grid, and show the other likely ones"),
        .keys = "Ctrl+G",
        .run = detect_again,
        .enabled = has_sheet,
    };
    actions.detect = commands.add(Section::slice_detect, detect_command);
    const Command islands_command{
        .id = "islands",
        .text = tr("Find &Irregular Sprites"),
        .tip = tr("Make a frame of each sprite, with no grid"),
        .run = find_islands,
        .enabled = has_sheet,
    };
    actions.islands = commands.add(Section::slice_detect, islands_command);
    const Command keep_partial_command{
        .id = "keep_partial",
        .text = tr("Keep &Partial Cells"),
        .tip = tr("Keep cells that overrun the sheet's edge, padded"),
        .run = switch_partial_cells,
        .enabled = has_grid,
        .checked = keeps_partial_cells,
    };
    actions.keep_partial = commands.add(Section::slice_detect, keep_partial_command);
    actions.clip_rules = add_clip_rule_commands(commands);
    return actions;
}

}  // namespace flipsheet::ui
