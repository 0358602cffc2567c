#include "ui/marks/marks.hpp"
#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

struct DrawingBox {
    Session& session;
    FrameRuler ruler;
    std::string name;
    std::size_t boxes_before;

    void move(const Pointer& now) const {
        const RectF rect = float_rect(QRectF{qt_point(ruler.start()), qt_point(ruler.at(now))}.normalized());
        const auto add = [&](core::ProjectStep& step) {
            if (!rect.empty()) step.boxes.push_back({name, rect});
        };
        session.document().try_out(tr("Draw box"), session.on_step(add));
    }

    void drop(const Pointer& /*now*/) const {
        if (session.step()->boxes.size() > boxes_before) name_new_shape(session, box_marks());
    }

    /// A drag inside a box draws another, so it takes a click to select one.
    void click() const {
        for (std::size_t i = 0; i < session.step()->boxes.size(); ++i)
            if (qt_rect(session.step()->boxes[i].rect).contains(qt_point(ruler.start())))
                session.select_shape(ShapeRef{&box_marks(), i});
    }
};

Drag press_to_draw_box(Stage& stage, const Pointer& pointer) {
    stage.start_editing();
    if (const auto grip = stage.grip_at(pointer.at, &box_marks())) return drag_shape(stage, pointer, *grip);
    Session& session = stage.session();
    session.select_shape({});
    return drag_of(DrawingBox{
        session, {stage, pointer}, suggested_name(session, box_marks(), "hit"), session.step()->boxes.size()});
}

QCursor box_cursor(const Stage& stage, QPointF at) {
    return cursor_for(stage.grip_at(at, &box_marks()).value_or(ShapeGrip{}).edges);
}

}  // namespace

const Tool& box_tool() {
    static const Tool tool{
        .id = "box",
        .name = tr("Box"),
        .label = tr("Box"),
        .icon = R"(<rect x="2.5" y="3.5" width="11" height="9" rx="1"/>)",
        .key = "B",
        .hint = tr("Drag to draw a named box. Click one to select it, then drag it or its edges."),
        .tab = Tab::step,
        .prepare = [](ViewOptions& view) { view.hidden_marks.erase(&box_marks()); },
        .on_stage = {.press = press_to_draw_box, .cursor_at = box_cursor},
    };
    return tool;
}

}  // namespace flipsheet::ui
