#include "ui/marks/mark_commands.hpp"

#include "core/project/marks.hpp"
#include "ui/marks/marks.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

void add_typed_mark(const MarkKind* kind, Session* session, const QString& text) {
    session->edit_steps(kind->phrase(tr("Add %1")), [&](core::ProjectStep& step) { kind->by_typing->add(step, text); });
    if (kind->in_lanes) select_mark(*session, {kind, core::checked_name(text.toStdString())});
}

void ask_for_mark(const MarkKind* kind, Session& session) {
    session.transport().pause();
    session.ask(kind->by_typing->question, {}, std::bind_front(add_typed_mark, kind, &session));
}

void put_slot_behind(Session& session, const std::string& slot, bool behind) {
    const ChosenMark mark{&behind_marks(), slot};
    session.edit_steps(behind ? tr("Put behind the body") : tr("Put before the body"), [&](core::ProjectStep& step) {
        if (!behind) core::remove_marks(step, mark.lane());
        if (behind && !mark.index_in(step)) step.behind.push_back({slot});
    });
}

void fill_behind_menu(Session* session, QMenu* menu) {
    menu->clear();
    session->transport().pause();
    for (const core::ProjectSlot& slot : session->project().slots) {
        QAction* item = menu->addAction(without_mnemonics(qt(slot.name)));
        item->setCheckable(true);
        item->setEnabled(!slot.behind && session->step());
        item->setChecked(slot.behind ||
                         (session->step() && core::has_mark(*session->step(), {&StepSettings::behind, slot.name})));
        QObject::connect(item, &QAction::triggered, menu, [session, name = slot.name](bool on) {
            session->act([&] { put_slot_behind(*session, name, on); });
        });
    }
}

QMenu* add_behind_menu(Commands& commands) {
    Session& session = commands.session();
    QMenu* menu = commands.add_menu(Section::step_marks, tr("Be&hind the Body"));
    menu->setObjectName("behind_menu");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&session, menu] { fill_behind_menu(&session, menu); });
    follow(session, menu, [&session, menu] { menu->menuAction()->setVisible(!session.project().slots.empty()); });
    return menu;
}

void fit_box_to_art(Session& session) {
    std::size_t blanks = 0;
    edit_mark(session, tr("Fit %1 to art"), [&](core::ProjectStep& step, std::size_t index) {
        const core::FrameRef frame = session.frames().find(step.frame);
        if (frame && !frame->picture.blank()) {
            step.boxes[index].rect = art_rect(frame->picture);
        } else {
            ++blanks;
        }
    });
    if (blanks > 0)
        session.notify({tr("The box was left as it was on %1 with no art to fit it to.").arg(steps_label(blanks)),
                        Notice::Level::warning});
}

bool can_copy_forward(const Session& session) {
    return session.step() && (has_chosen_mark(session) || core::has_placed_marks(*session.step()));
}

void copy_marks_forward(Session& session) {
    std::vector<core::Lane> lanes;
    for (const MarkKind* kind : shape_kinds())
        for (std::size_t i = 0; i < kind->list.count(*session.step()); ++i)
            lanes.push_back({kind->list.member, kind->list.name(*session.step(), i)});
    if (const auto mark = chosen_mark(session)) lanes = {mark->lane()};
    const std::size_t from = session.selection().step;
    session.edit_clip(tr("Copy to following steps"), [&](core::ProjectClip& clip) {
        for (const core::Lane& lane : lanes)
            core::spread_marks(clip, session.frames(), lane, from, core::steps_of({from, clip.steps.size() - 1}));
    });
}

void resize_chosen_box(Vec2 by, Session& session) {
    edit_mark(session, tr("Resize %1"), [&](core::ProjectStep& step, std::size_t index) {
        box_marks().on_stage->drag(step, index, Qt::RightEdge | Qt::BottomEdge, by);
    });
}

void turn_chosen_point(float by, Session& session) {
    const MarkOnStage& point = *point_marks().on_stage;
    if (is_seen_flipped(session)) by = -by;
    edit_mark(session, tr("Turn %1"), [&](core::ProjectStep& step, std::size_t index) {
        point.turn(step, index, point.angle(step, index) + by);
    });
}

/// The keys of a box and of a point are the same, since only one of them is ever selected.
void add_shaping_commands(Commands& commands) {
    QMenu* menu = commands.add_menu(Section::step_nudge, tr("Resi&ze or Turn"));
    const auto resize = [&](const char* id, const QString& text, const char* keys, Vec2 by) {
        commands.add(menu, {id, text, tr("Resize the selected box by one pixel"), keys,
                            std::bind_front(resize_chosen_box, by), std::bind_front(has_chosen, &box_marks())});
    };
    resize("box_narrower", tr("Narrower"), "Ctrl+Shift+Left", {-1, 0});
    resize("box_wider", tr("Wider"), "Ctrl+Shift+Right", {1, 0});
    resize("box_shorter", tr("Shorter"), "Ctrl+Shift+Up", {0, -1});
    resize("box_taller", tr("Taller"), "Ctrl+Shift+Down", {0, 1});
    menu->addSeparator();
    const auto turn = [&](const char* id, const QString& text, const char* keys, float by) {
        commands.add(menu, {id, text, tr("Turn the selected point by 5 degrees"), keys,
                            std::bind_front(turn_chosen_point, by), std::bind_front(has_chosen, &point_marks())});
    };
    turn("turn_back", tr("Anticlockwise"), "Ctrl+Shift+Left", -5);
    turn("turn_on", tr("Clockwise"), "Ctrl+Shift+Right", 5);
}

}  // namespace

void remove_chosen_mark(Session& session) {
    const ChosenMark mark = needed_mark(session);
    session.select_shape({});
    session.edit(mark.kind->phrase(tr("Remove %1")), on_mark(session, mark, mark.kind->list.remove));
}

MarkActions add_mark_commands(Commands& commands) {
    MarkActions actions;
    for (const MarkKind* kind : mark_kinds()) {
        if (!kind->by_typing) continue;
        const MarkCommand& add = kind->by_typing->command;
        const Command command{
            .id = add.id,
            .text = add.text,
            .tip = add.tip,
            .keys = add.keys,
            .run = std::bind_front(ask_for_mark, kind),
            .enabled = has_step,
        };
        actions.add[kind] = commands.add(Section::step_marks, command);
    }
    actions.behind = add_behind_menu(commands);
    const Command fit_command{
        .id = "fit_box",
        .text = tr("Fi&t Box to Art"),
        .tip = tr("Put the selected box tightly round the art of each selected step"),
        .keys = "Shift+T",
        .run = fit_box_to_art,
        .enabled = std::bind_front(has_chosen, &box_marks()),
    };
    actions.fit = commands.add(Section::step_marks, fit_command);
    const Command copy_forward_command{
        .id = "copy_shapes",
        .text = tr("Copy to &Following Steps"),
        .tip = tr("Give every later step the selected mark, or this step's boxes and points when none is selected"),
        .keys = "Shift+C",
        .run = copy_marks_forward,
        .enabled = can_copy_forward,
    };
    commands.add(Section::step_marks, copy_forward_command);
    actions.copy = add_copy_to_clips(commands);
    add_shaping_commands(commands);
    return actions;
}

}  // namespace flipsheet::ui
