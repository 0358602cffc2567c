#include "core/edits/source_edits.hpp"
#include "ui/marks/mark_commands.hpp"
#include "ui/timeline/lanes.hpp"

#include <numeric>

namespace flipsheet::ui {
namespace {

core::StepSet all_steps(const Session& session) {
    core::StepSet steps(session.content()->steps.size());
    std::iota(steps.begin(), steps.end(), 0);
    return steps;
}

void select_all_steps(Session& session) { session.select_steps(all_steps(session), session.selection().step); }

void insert_after_selected(Session& session, const QString& name, const std::vector<core::ProjectStep>& steps) {
    core::StepSet added;
    const std::size_t position = session.step() ? session.selection().steps.back() + 1 : 0;
    session.edit_clip(name, [&](core::ProjectClip& clip) { added = core::insert_steps(clip, position, steps); });
    session.select_steps(added);
}

bool can_insert_frames(const Session& session) { return has_clip(session) && !session.selection().frames.empty(); }

void insert_picked_frames(Session& session) {
    std::vector<core::ProjectStep> steps;
    for (const std::string& frame : session.selection().frames) steps.push_back({{}, frame});
    insert_after_selected(session, tr("Insert frames"), steps);
}

void insert_blank(Session& session) { insert_after_selected(session, tr("Insert blank"), {core::ProjectStep{}}); }

void duplicate_selected(Session& session) {
    core::StepSet added;
    session.edit_clip(tr("Duplicate steps"),
                      [&](core::ProjectClip& clip) { added = core::duplicate_steps(clip, session.selection().steps); });
    session.select_steps(added);
}

void reverse_selected(Session& session) {
    const core::StepSet steps = session.selection().steps.size() > 1 ? session.selection().steps : all_steps(session);
    session.edit_clip(tr("Reverse steps"), [&](core::ProjectClip& clip) { core::reverse_steps(clip, steps); });
}

std::size_t position_of_step(const Session& session) {
    return core::play_position(*session.content(), session.selection().step);
}

bool loops_here(const Session& session) {
    return session.step() && session.content()->loop_from > 0 &&
           session.content()->loop_from == position_of_step(session);
}

bool can_loop_here(const Session& session) {
    return session.step() && (session.content()->loop_from > 0 || position_of_step(session) > 0);
}

void switch_loop_here(Session& session) {
    const std::size_t position = loops_here(session) ? 0 : position_of_step(session);
    session.edit_clip(tr("Loop from"), [&](core::ProjectClip& clip) { clip.loop_from = position; });
}

bool can_repoint(const Session& session) { return session.step() && session.selection().frames.size() == 1; }

void point_at_picked_frame(Session& session) {
    const std::string from = session.step()->frame;
    const std::string to = session.selection().frames[0];
    if (core::is_broken(*session.step(), session.frames())) {
        session.edit(tr("Point at frame"), [&](core::Project& project) { core::repoint_frame(project, from, to); });
    } else {
        session.edit_steps(tr("Point at frame"), [&](core::ProjectStep& step) { step.frame = to; });
    }
}

void delete_selected_steps(Session& session) {
    const std::size_t first = session.selection().steps.front();
    session.edit_clip(tr("Delete steps"),
                      [&](core::ProjectClip& clip) { core::delete_steps(clip, session.selection().steps); });
    session.select_steps({std::min(first, session.content()->steps.size() - 1)});
}

void delete_selected(Session& session) {
    has_chosen_mark(session) ? remove_chosen_mark(session) : delete_selected_steps(session);
}

void nudge_selected(Vec2 by, Session& session) {
    session.transport().pause();
    if (is_seen_flipped(session)) by.x = -by.x;  // The arrow is what the user sees.
    const auto shape = session.selection().shape;
    if (!shape || !shape->kind->on_stage)
        return session.edit_steps(tr("Nudge"), [&](core::ProjectStep& step) { step.offset = step.offset + by; });
    edit_mark(session, tr("Move %1"), [&](core::ProjectStep& step, std::size_t index) {
        shape->kind->on_stage->drag(step, index, all_edges, by);
    });
}

/// Steps name frames by id, which means nothing in another project or program, so they are not on the system's.
class StepClipboard {
public:
    void copy(Session& session) {
        generation_ = session.document().generation();
        steps_.clear();
        for (const std::size_t step : session.selection().steps) steps_.push_back(session.content()->steps[step]);
        session.select_shape({});
    }

    void cut(Session& session) {
        copy(session);
        delete_selected_steps(session);
    }

    bool can_paste(Session& session) const {
        return has_clip(session) && generation_ == session.document().generation();
    }

    void paste(Session& session) const { insert_after_selected(session, tr("Paste steps"), steps_); }

private:
    std::uint64_t generation_ = 0;
    std::vector<core::ProjectStep> steps_;
};

QList<QAction*> add_clipboard_commands(Commands& commands) {
    const auto clipboard = std::make_shared<StepClipboard>();
    QList<QAction*> actions;
    const Command cut_command{
        .id = "cut",
        .text = tr("Cu&t Steps"),
        .tip = tr("Copy the selected steps, and delete them"),
        .keys = "Ctrl+X",
        .run = std::bind_front(&StepClipboard::cut, clipboard),
        .enabled = has_step,
    };
    actions += commands.add(Section::edit_clipboard, cut_command);
    const Command copy_command{
        .id = "copy",
        .text = tr("&Copy Steps"),
        .tip = tr("Copy the selected steps"),
        .keys = "Ctrl+C",
        .run = std::bind_front(&StepClipboard::copy, clipboard),
        .enabled = has_step,
    };
    actions += commands.add(Section::edit_clipboard, copy_command);
    const Command paste_command{
        .id = "paste",
        .text = tr("&Paste Steps"),
        .tip = tr("Insert the copied steps after the selected ones"),
        .keys = "Ctrl+V",
        .run = std::bind_front(&StepClipboard::paste, clipboard),
        .enabled = std::bind_front(&StepClipboard::can_paste, clipboard),
    };
    actions += commands.add(Section::edit_clipboard, paste_command);
    return actions;
}

void add_nudge_commands(Commands& commands) {
    QMenu* menu = commands.add_menu(Section::step_nudge, tr("N&udge"));
    const QString tip = tr("Move the selected box or point, or else the selected steps' offset, by one pixel");
    const Command nudge_left_command{
        .id = "nudge_left",
        .text = tr("Left"),
        .tip = tip,
        .keys = "Shift+Left",
        .run = std::bind_front(nudge_selected, Vec2{-1, 0}),
        .enabled = has_step,
    };
    commands.add(menu, nudge_left_command);
    const Command nudge_right_command{
        .id = "nudge_right",
        .text = tr("Right"),
        .tip = tip,
        .keys = "Shift+Right",
        .run = std::bind_front(nudge_selected, Vec2{1, 0}),
        .enabled = has_step,
    };
    commands.add(menu, nudge_right_command);
    const Command nudge_up_command{
        .id = "nudge_up",
        .text = tr("Up"),
        .tip = tip,
        .keys = "Shift+Up",
        .run = std::bind_front(nudge_selected, Vec2{0, -1}),
        .enabled = has_step,
    };
    commands.add(menu, nudge_up_command);
    const Command nudge_down_command{
        .id = "nudge_down",
        .text = tr("Down"),
        .tip = tip,
        .keys = "Shift+Down",
        .run = std::bind_front(nudge_selected, Vec2{0, 1}),
        .enabled = has_step,
    };
    commands.add(menu, nudge_down_command);
}

void add_inserting_commands(Commands& commands, StepActions& actions) {
    const Command insert_frames_command{
        .id = "insert_frames",
        .text = tr("&Insert Picked Frames"),
        .tip = tr("Insert the picked frames after the selected steps"),
        .keys = "I",
        .run = insert_picked_frames,
        .enabled = can_insert_frames,
    };
    actions.insert_frames = commands.add(Section::step_add, insert_frames_command);
    const Command insert_blank_command{
        .id = "insert_blank",
        .text = tr("Insert &Blank"),
        .tip = tr("Insert a step that shows nothing"),
        .keys = "Alt+B",
        .run = insert_blank,
        .enabled = has_step,
    };
    actions.insert_blank = commands.add(Section::step_add, insert_blank_command);
    const Command duplicate_steps_command{
        .id = "duplicate_steps",
        .text = tr("&Duplicate"),
        .tip = tr("Repeat the selected steps"),
        .keys = "Ctrl+D",
        .run = duplicate_selected,
        .enabled = has_step,
    };
    actions.duplicate = commands.add(Section::step_add, duplicate_steps_command);
}

}  // namespace

StepActions add_step_commands(Commands& commands, std::initializer_list<QWidget*> scopes) {
    StepActions actions{.clipboard = add_clipboard_commands(commands)};
    add_inserting_commands(commands, actions);
    add_nudge_commands(commands);
    const Command reverse_steps_command{
        .id = "reverse_steps",
        .text = tr("&Reverse"),
        .tip = tr("Reverse the selected steps, or all when only one is selected"),
        .keys = "Alt+I",
        .run = reverse_selected,
        .enabled = has_step,
    };
    actions.reverse = commands.add(Section::step_edit, reverse_steps_command);
    const Command loop_from_command{
        .id = "loop_from",
        .text = tr("&Loop from Here"),
        .tip = tr("Play the steps before this one only once"),
        .keys = "L",
        .run = switch_loop_here,
        .enabled = can_loop_here,
        .checked = loops_here,
    };
    actions.loop_from = commands.add(Section::step_edit, loop_from_command);
    const Command repoint_command{
        .id = "repoint",
        .text = tr("&Point at Picked Frame"),
        .tip = tr("Make this step show the picked frame. A lost frame is replaced in every clip."),
        .run = point_at_picked_frame,
        .enabled = can_repoint,
    };
    actions.repoint = commands.add(Section::step_edit, repoint_command);
    const Command select_steps_command{
        .id = "select_steps",
        .text = tr("Select &All"),
        .tip = tr("Select every step"),
        .keys = "Ctrl+A",
        .run = select_all_steps,
        .enabled = has_step,
        .scope = *scopes.begin(),
    };
    QAction* select_all = commands.add(Section::step_edit, select_steps_command);
    add_lane_commands(commands, scopes);
    const Command delete_steps_command{
        .id = "delete_steps",
        .text = tr("De&lete"),
        .tip = tr("Take the selected mark off the selected steps, or else delete those steps"),
        .keys = "Del",
        .run = delete_selected,
        .enabled = has_step,
        .scope = *scopes.begin(),
    };
    actions.remove = commands.add(Section::step_edit, delete_steps_command);
    for (QWidget* scope : scopes) scope->addActions({select_all, actions.remove});
    return actions;
}

}  // namespace flipsheet::ui
