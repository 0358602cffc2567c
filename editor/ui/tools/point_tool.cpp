#include "ui/marks/marks.hpp"
#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

ChosenMark new_point(const Session& session) {
    return {&point_marks(), suggested_name(session, point_marks(), "point")};
}

/// `at` is in the current step's frame.
Edit point_on_steps(const Session& session, const std::string& name, Vec2 at) {
    return session.on_steps([&session, name, at](core::ProjectStep& step) {
        step.points.push_back({name, at + shift_to_step(session, step)});
    });
}

void add_point_amid_art(Session& session) {
    session.use_tool(point_tool());
    session.notify({tr("Shift and an arrow key moves it, and with Ctrl too turns it.")});
    const Rect art = session.frame() ? session.frame()->picture.art : Rect{};
    const ChosenMark point = new_point(session);
    session.edit(tr("Add point"), point_on_steps(session, point.name, on_pixel(qt_rect(art).center())));
    name_new_shape(session, point);
}

void add_point_commands(Commands& commands) {
    const Command add_command{
        .id = "add_point",
        .text = tr("Add Poi&nt"),
        .tip = tr("Give the selected steps a point in the middle of this step's art"),
        .keys = "Shift+N",
        .run = add_point_amid_art,
        .enabled = has_step,
    };
    commands.add(Section::step_marks, add_command);
}

struct PlacingPoint {
    Session& session;
    FrameRuler ruler;
    ChosenMark point;

    void move(const Pointer& now) const {
        session.document().try_out(tr("Add point"), point_on_steps(session, point.name, ruler.at(now)));
    }

    void drop(const Pointer& /*now*/) const { click(); }
    void click() const { name_new_shape(session, point); }
};

Drag press_to_place_point(Stage& stage, const Pointer& pointer) {
    if (is_on_needle(stage, pointer.at)) return drag_needle(stage);
    stage.start_editing();
    if (const auto grip = stage.grip_at(pointer.at, &point_marks())) return drag_shape(stage, pointer, *grip);
    Session& session = stage.session();
    session.select_shape({});
    const PlacingPoint placing{session, {stage, pointer}, new_point(session)};
    placing.move(pointer);
    return drag_of(placing);
}

QCursor point_cursor(const Stage& stage, QPointF at) {
    if (is_on_needle(stage, at)) return Qt::OpenHandCursor;
    return cursor_for(stage.grip_at(at, &point_marks()).value_or(ShapeGrip{}).edges);
}

}  // namespace

const Tool& point_tool() {
    static const Tool tool{
        .id = "point",
        .name = tr("Point"),
        .label = tr("Point"),
        .icon = point_marks().in_lanes->icon,
        .key = "N",
        .hint = tr("Click to add a named point to the selected steps, or drag one. The tip of its needle turns it."),
        .tab = Tab::step,
        .prepare = [](ViewOptions& view) { view.hidden_marks.erase(&point_marks()); },
        .on_stage = {.press = press_to_place_point, .cursor_at = point_cursor, .paint = paint_needle},
        .add_commands = add_point_commands,
    };
    return tool;
}

}  // namespace flipsheet::ui
