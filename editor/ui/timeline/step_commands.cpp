#include "core/edits/source_edits.hpp"
#include "ui/timeline/timeline.hpp"

#include <numeric>

namespace flipsheet::ui {
namespace {

void insert_after_selected(Session& session, const QString& name, const std::vector<core::ProjectStep>& steps) {
    core::StepSet added;
    const std::size_t position = session.step() ? session.selection().steps.back() + 1 : 0;
    session.edit_clip(name, [&](core::ProjectClip& clip) { added = core::insert_steps(clip, position, steps); });
    session.select_steps(added);
}

void delete_selected(Session& session) {
    if (const auto shape = session.selection().shape) {
        const auto index = static_cast<std::ptrdiff_t>(shape->index);
        session.select_shape({});
        return session.edit_step(shape->is_box ? tr("Remove box") : tr("Remove point"), [&](core::ProjectStep& step) {
            shape->is_box ? void(step.boxes.erase(step.boxes.begin() + index))
                          : void(step.points.erase(step.points.begin() + index));
        });
    }
    const std::size_t first = session.selection().steps.front();
    session.edit_clip(tr("Delete steps"),
                      [&](core::ProjectClip& clip) { core::delete_steps(clip, session.selection().steps); });
    session.select_steps({std::min(first, session.content()->steps.size() - 1)});
}

void nudge_selected(Session& session, Vec2 by) {
    session.transport().pause();
    const bool flipped = session.view().flip == session.clip()->mirror_of.empty();
    if (flipped) by.x = -by.x;
    const auto shape = session.selection().shape;
    if (!shape)
        return session.edit_steps(tr("Nudge"), [&](core::ProjectStep& step) { step.offset = step.offset + by; });
    session.edit_step(shape->is_box ? tr("Move box") : tr("Move point"), [&](core::ProjectStep& step) {
        if (shape->is_box) {
            step.boxes[shape->index].rect.x += by.x;
            step.boxes[shape->index].rect.y += by.y;
        } else {
            step.points[shape->index].position = step.points[shape->index].position + by;
        }
    });
}

core::StepSet all_steps(const Session& session) {
    core::StepSet steps(session.content()->steps.size());
    std::iota(steps.begin(), steps.end(), 0);
    return steps;
}

void add_clipboard(Commands& commands, const Condition& has_step) {
    Session& session = commands.session();
    // Steps name frames by id, which means nothing in another project.
    const auto held = std::make_shared<std::pair<std::uint64_t, std::vector<core::ProjectStep>>>();
    const auto copy = [&session, held] {
        *held = {session.document().generation(), {}};
        for (const std::size_t step : session.selection().steps) held->second.push_back(session.content()->steps[step]);
        session.select_shape({});
    };
    commands.add(Section::edit_clipboard,
                 {"cut", tr("Cu&t Steps"), tr("Copy the selected steps, and delete them"), "Ctrl+X",
                  [&session, copy] {
                      copy();
                      delete_selected(session);
                  },
                  has_step});
    commands.add(Section::edit_clipboard,
                 {"copy", tr("&Copy Steps"), tr("Copy the selected steps"), "Ctrl+C", copy, has_step});
    commands.add(Section::edit_clipboard,
                 {"paste", tr("&Paste Steps"), tr("Insert the copied steps after the selected ones"), "Ctrl+V",
                  [&session, held] { insert_after_selected(session, tr("Paste steps"), held->second); },
                  [&session, held] { return session.clip() && held->first == session.document().generation(); }});
}

}  // namespace

void add_step_commands(Commands& commands, std::initializer_list<QWidget*> scopes) {
    Session& session = commands.session();
    const Selection& selection = session.selection();
    const auto has_step = [&session] { return session.step() != nullptr; };
    add_clipboard(commands, has_step);
    commands.add(Section::step_add, {"insert_frames", tr("&Insert Picked Frames"),
                                     tr("Insert the picked frames after the selected steps"), "I",
                                     [&] {
                                         std::vector<core::ProjectStep> steps;
                                         for (const std::string& frame : selection.frames) steps.push_back({{}, frame});
                                         insert_after_selected(session, tr("Insert frames"), steps);
                                     },
                                     [&] { return session.clip() && !selection.frames.empty(); }});
    commands.add(Section::step_add,
                 {"insert_blank", tr("Insert &Blank"), tr("Insert a step that shows nothing"), "Alt+B",
                  [&] { insert_after_selected(session, tr("Insert blank"), {core::ProjectStep{}}); }, has_step});
    commands.add(Section::step_add, {"duplicate_steps", tr("&Duplicate"), tr("Repeat the selected steps"), "Ctrl+D",
                                     [&] {
                                         core::StepSet added;
                                         session.edit_clip(tr("Duplicate steps"), [&](core::ProjectClip& clip) {
                                             added = core::duplicate_steps(clip, selection.steps);
                                         });
                                         session.select_steps(added);
                                     },
                                     has_step});
    commands.add(
        Section::step_edit,
        {"reverse_steps", tr("&Reverse"), tr("Reverse the selected steps, or all when only one is selected"), "Alt+I",
         [&] {
             const core::StepSet steps = selection.steps.size() > 1 ? selection.steps : all_steps(session);
             session.edit_clip(tr("Reverse steps"), [&](core::ProjectClip& clip) { core::reverse_steps(clip, steps); });
         },
         has_step});
    const auto loops_here = [&] {
        return session.step() && session.content()->loop_from > 0 &&
               session.content()->loop_from == core::play_position(*session.content(), selection.step);
    };
    commands.add(Section::step_edit,
                 {"loop_from", tr("&Loop from Here"), tr("Play the steps before this one only once"), "L",
                  [&, loops_here] {
                      session.edit_clip(tr("Loop from"), [&](core::ProjectClip& clip) {
                          clip.loop_from = loops_here() ? 0 : core::play_position(clip, selection.step);
                      });
                  },
                  [&] {
                      return session.step() && (session.content()->loop_from > 0 ||
                                                core::play_position(*session.content(), selection.step) > 0);
                  },
                  loops_here});
    commands.add(Section::step_edit,
                 {"repoint",
                  tr("&Point at Picked Frame"),
                  tr("Make this step show the picked frame. A lost frame is replaced in every clip."),
                  {},
                  [&] {
                      const std::string from = session.step()->frame;
                      const std::string to = selection.frames[0];
                      if (!core::is_broken(*session.step(), session.frames()))
                          return session.edit_steps(tr("Point at frame"),
                                                    [&](core::ProjectStep& step) { step.frame = to; });
                      session.edit(tr("Point at frame"),
                                   [&](core::Project& project) { core::repoint_frame(project, from, to); });
                  },
                  [&] { return session.step() && selection.frames.size() == 1; }});
    QAction* select_all =
        commands.add(Section::step_edit, {"select_steps",
                                          tr("Select &All"),
                                          tr("Select every step"),
                                          "Ctrl+A",
                                          [&] { session.select_steps(all_steps(session), selection.step); },
                                          has_step,
                                          {},
                                          *scopes.begin()});
    QAction* remove =
        commands.add(Section::step_edit, {"delete_steps",
                                          tr("De&lete"),
                                          tr("Delete the selected box or point, or else the selected steps"),
                                          "Del",
                                          [&] { delete_selected(session); },
                                          has_step,
                                          {},
                                          *scopes.begin()});
    for (QWidget* scope : scopes) scope->addActions({select_all, remove});

    const auto nudge = [&](const char* id, const QString& text, const char* keys, Vec2 by) {
        commands.add(Section::step_nudge,
                     {id, text, tr("Move the selected box or point, or else the selected steps' offset, by one pixel"),
                      keys, [&session, by] { nudge_selected(session, by); }, has_step});
    };
    nudge("nudge_left", tr("Nudge Left"), "Shift+Left", {-1, 0});
    nudge("nudge_right", tr("Nudge Right"), "Shift+Right", {1, 0});
    nudge("nudge_up", tr("Nudge Up"), "Shift+Up", {0, -1});
    nudge("nudge_down", tr("Nudge Down"), "Shift+Down", {0, 1});
}

}  // namespace flipsheet::ui
