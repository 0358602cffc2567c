#include "ui/marks/chosen_mark.hpp"

#include <algorithm>

namespace flipsheet::ui {

std::optional<std::size_t> ChosenMark::index_in(const StepSettings& step) const {
    std::size_t passed = 0;
    for (std::size_t i = 0; i < kind->list.count(step); ++i)
        if (kind->list.name(step, i) == name && passed++ == nth) return i;
    return {};
}

std::optional<ChosenMark> chosen_mark(const Session& session) {
    const auto shape = session.selection().shape;
    if (!shape) return {};
    const StepSettings& step = *session.step();
    ChosenMark mark{shape->kind, shape->kind->list.name(step, shape->index)};
    for (std::size_t i = 0; i < shape->index; ++i) mark.nth += shape->kind->list.name(step, i) == mark.name ? 1 : 0;
    return mark;
}

ChosenMark needed_mark(const Session& session) {
    if (auto mark = chosen_mark(session)) return *std::move(mark);
    refuse(tr("select a box, a point or a flag first"));
}

void select_mark(Session& session, const ChosenMark& mark) {
    std::optional<ShapeRef> shape;
    if (const auto index = session.step() ? mark.index_in(*session.step()) : std::nullopt) shape = {mark.kind, *index};
    if (shape != session.selection().shape) session.select_shape(shape);
}

void select_mark(Session& session, const ChosenMark& mark, core::StepSet steps) {
    session.transport().pause();
    if (steps != session.selection().steps) session.select_steps(std::move(steps), session.selection().step);
    select_mark(session, mark);
}

std::optional<core::Bar> bar_near(const Session& session, const ChosenMark& mark, std::size_t step) {
    const auto distance = [step](core::Bar bar) {
        return step < bar.first ? bar.first - step : step - std::min(step, bar.last);
    };
    std::optional<core::Bar> nearest;
    for (const core::Bar bar : core::bars_of(core::steps_with(*session.content(), mark.lane())))
        if (!nearest || distance(bar) < distance(*nearest)) nearest = bar;
    return nearest;
}

Edit on_mark(const Session& session, const ChosenMark& mark, MarkChange change) {
    return session.on_steps([mark, change = std::move(change)](core::ProjectStep& step) {
        if (const auto index = mark.index_in(step)) change(step, *index);
    });
}

void edit_mark(Session& session, const QString& name, const MarkChange& change) {
    const ChosenMark mark = needed_mark(session);
    session.edit(mark.kind->phrase(name), on_mark(session, mark, change));
}

Vec2 shift_to_step(const Session& session, const core::ProjectStep& step) {
    return core::pivot_of(step, session.frames()) - core::pivot_of(*session.step(), session.frames());
}

}  // namespace flipsheet::ui
