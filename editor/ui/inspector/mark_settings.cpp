#include "ui/inspector/pages.hpp"
#include "ui/marks/marks.hpp"
#include "ui/widgets/surface.hpp"

#include <cmath>

namespace flipsheet::ui {
namespace {

/// Reads a value of the selected mark, while that is of this kind.
Field::Read of_mark(const MarkKind& kind, QString (*read)(const Session& session, ShapeRef shape)) {
    return [&kind, read](const Session& session) -> std::optional<QString> {
        const auto shape = session.selection().shape;
        if (!shape || shape->kind != &kind) return {};
        return read(session, *shape);
    };
}

QString mark_name_text(const Session& session, ShapeRef shape) {
    return qt(shape.kind->list.name(*session.step(), shape.index));
}

void rename_chosen_lane(Session& session, const QString& text) {
    const ChosenMark mark = needed_mark(session);
    const std::string name = core::checked_name(text.toStdString());
    session.edit_clip(mark.kind->phrase(tr("Rename %1")),
                      [&](core::ProjectClip& clip) { core::rename_lane(clip, mark.lane(), name); });
    if (chosen_mark(session).value_or(mark).name != name) select_mark(session, {mark.kind, name});
}

QString mark_value_text(const Session& session, ShapeRef shape) {
    return shape.kind->in_inspector.value(*session.step(), shape.index);
}

void set_mark_value(Session& session, const QString& text) {
    const MarkKind& kind = *needed_mark(session).kind;
    edit_mark(session, tr("Edit %1"), [&](core::ProjectStep& step, std::size_t index) {
        kind.in_inspector.set_value(step, index, text);
        if (kind.on_stage) kind.on_stage->drag(step, index, all_edges, shift_to_step(session, step));
    });
}

QString mark_angle_text(const Session& session, ShapeRef shape) {
    return decimal(shape.kind->on_stage->angle(*session.step(), shape.index)) + u'°';
}

void set_mark_angle(Session& session, const QString& text) {
    bool read = false;
    const float angle = QString{text}.remove(u'°').trimmed().toFloat(&read);
    if (!read || !std::isfinite(angle)) refuse(tr("write an angle in degrees, such as 45 or -90"));
    const auto turn = needed_mark(session).kind->on_stage->turn;
    edit_mark(session, tr("Turn %1"), [&](core::ProjectStep& step, std::size_t index) { turn(step, index, angle); });
}

QString mark_steps_text(const Session& session, ShapeRef /*shape*/) {
    return qt(core::steps_text(core::steps_with(*session.content(), needed_mark(session).lane())));
}

void set_mark_steps(Session& session, const QString& text) {
    const ChosenMark mark = needed_mark(session);
    const core::StepSet steps = core::parse_steps(text.toStdString(), session.content()->steps.size());
    session.edit_clip(mark.kind->phrase(tr("Change steps of %1")), [&](core::ProjectClip& clip) {
        core::set_lane_steps(clip, session.frames(), mark.lane(), steps);
    });
    select_mark(session, mark, steps);
}

QWidget* mark_value_row(Session& session, const MarkKind& kind) {
    const About about{kind.id + "_value", kind.in_inspector.value_name,
                      tr("%1. It goes on every selected step that has this mark.").arg(kind.in_inspector.value_tip)};
    auto* value = new Field{session, about, of_mark(kind, mark_value_text), set_mark_value};
    if (!kind.on_stage || !kind.on_stage->angle) return value;
    const About about_angle{kind.id + "_angle", tr("Angle"),
                            tr("Clockwise degrees, by which the game turns what hangs on it")};
    return row({value, label(about_angle.name),
                new Field{session, about_angle, of_mark(kind, mark_angle_text), set_mark_angle}},
               {}, 8);
}

QWidget* mark_buttons(Session& session, const MarkKind& kind, const MarkActions& actions) {
    const About about_remove{"remove_" + kind.id, tr("Remove"), tr("Take it off the selected steps")};
    QWidget* others = row({button(actions.copy, tr("Copy to clips…")), nullptr,
                           icon_button(session, about_remove, Icon::trash, remove_chosen_mark)});
    return &kind == &box_marks() ? row({button(actions.fit, tr("Fit to art")), others}) : others;
}

}  // namespace

QWidget* mark_settings(Session& session, const MarkKind& kind, const MarkActions& actions) {
    auto* page = new QWidget;
    QFormLayout* rows = form(page);
    const About about_name{kind.id + "_name", tr("%1 name").arg(kind.noun),
                           kind.in_lanes->can_rename ? tr("The name that the game asks for, on all steps of this clip")
                                                     : tr("The slot that these steps draw behind the body")};
    auto* name = new Field{session, about_name, of_mark(kind, mark_name_text), rename_chosen_lane};
    name->setReadOnly(!kind.in_lanes->can_rename);
    add_row(rows, name, tr("Name"));
    if (kind.in_inspector.value) add_row(rows, mark_value_row(session, kind), kind.in_inspector.value_name);
    const About about_steps{kind.id + "_steps", tr("Steps"), tr("The steps that have it: 5 to 6, or 1, 3, or all")};
    add_row(rows, new Field{session, about_steps, of_mark(kind, mark_steps_text), set_mark_steps});
    if (kind.on_stage) {
        QWidget* facings = drop_down(session, facings_choice(kind));
        add_row(rows, facings);
        follow(session, facings, [rows, facings] {
            if (facings->isHidden() == facings->isEnabled()) rows->setRowVisible(facings, facings->isEnabled());
        });
    }
    rows->addRow(mark_buttons(session, kind, actions));
    return page;
}

}  // namespace flipsheet::ui
