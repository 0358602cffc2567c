#include "ui/marks/marks.hpp"
#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

struct PlacingPoint {
    Session& session;
    FrameRuler ruler;
    std::string name;

    void move(const Pointer& now) const {
        const auto add = [&](core::ProjectStep& step) { step.points.push_back({name, ruler.at(now)}); };
        session.document().try_out(tr("Add point"), session.on_step(add));
    }

    void drop(const Pointer& /*now*/) const { click(); }
    void click() const { name_new_shape(session, point_marks()); }
};

Drag press_to_place_point(Stage& stage, const Pointer& pointer) {
    stage.start_editing();
    if (const auto grip = stage.grip_at(pointer.at, &point_marks())) return drag_shape(stage, pointer, *grip);
    Session& session = stage.session();
    session.select_shape({});
    const PlacingPoint placing{session, {stage, pointer}, suggested_name(session, point_marks(), "point")};
    placing.move(pointer);
    return drag_of(placing);
}

QCursor point_cursor(const Stage& stage, QPointF at) {
    return cursor_for(stage.grip_at(at, &point_marks()).value_or(ShapeGrip{}).edges);
}

}  // namespace

const Tool& point_tool() {
    static const Tool tool{
        .id = "point",
        .name = tr("Point"),
        .label = tr("Point"),
        .icon = R"(<circle cx="8" cy="8" r="5"/><circle cx="8" cy="8" r="1.2" fill="INK"/>)",
        .key = "N",
        .hint = tr("Click to add a named point, or drag one."),
        .tab = Tab::step,
        .prepare = [](ViewOptions& view) { view.hidden_marks.erase(&point_marks()); },
        .on_stage = {.press = press_to_place_point, .cursor_at = point_cursor},
    };
    return tool;
}

}  // namespace flipsheet::ui
