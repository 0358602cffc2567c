#include "ui/marks/marks.hpp"
#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

/// A box on every step is most often the body's.
ChosenMark new_box(const Session& session) {
    const std::size_t selected = session.selection().steps.size();
    const bool whole = selected > 1 && selected == session.content()->steps.size();
    return {&box_marks(), suggested_name(session, box_marks(), whole ? "hurt" : "hit")};
}

/// `rect` is in the current step's frame.
Edit box_on_steps(const Session& session, const std::string& name, RectF rect) {
    return session.on_steps([&session, name, rect](core::ProjectStep& step) {
        const Vec2 shift = shift_to_step(session, step);
        if (!rect.empty()) step.boxes.push_back({name, {rect.x + shift.x, rect.y + shift.y, rect.w, rect.h}});
    });
}

void add_box_round_art(Session& session) {
    session.use_tool(box_tool());
    session.notify({tr("Shift and an arrow key moves it, and with Ctrl too resizes it.")});
    const core::FrameRef frame = session.frame();
    if (!frame || frame->picture.blank())
        refuse(tr("This step has no art to put a box round. Go to another, or draw the box."));
    const ChosenMark box = new_box(session);
    session.edit(tr("Add box"), box_on_steps(session, box.name, art_rect(frame->picture)));
    name_new_shape(session, box);
}

void add_box_commands(Commands& commands) {
    const Command add_command{
        .id = "add_box",
        .text = tr("Add Bo&x"),
        .tip = tr("Give the selected steps a box round this step's art, without drawing it"),
        .keys = "Shift+B",
        .run = add_box_round_art,
        .enabled = has_step,
    };
    commands.add(Section::step_marks, add_command);
}

struct DrawingBox {
    Session& session;
    FrameRuler ruler;
    ChosenMark box;

    void move(const Pointer& now) const {
        const RectF rect = float_rect(QRectF{qt_point(ruler.start()), qt_point(ruler.at(now))}.normalized());
        session.document().try_out(tr("Draw box"), box_on_steps(session, box.name, rect));
    }

    void drop(const Pointer& /*now*/) const {
        if (box.index_in(*session.step())) name_new_shape(session, box);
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
    return drag_of(DrawingBox{session, {stage, pointer}, new_box(session)});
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
        .icon = box_marks().in_lanes->icon,
        .key = "B",
        .hint =
            tr("Drag to draw a named box on the selected steps. Click one to select it, then drag it or its edges."),
        .tab = Tab::step,
        .prepare = [](ViewOptions& view) { view.hidden_marks.erase(&box_marks()); },
        .on_stage = {.press = press_to_draw_box, .cursor_at = box_cursor},
        .add_commands = add_box_commands,
    };
    return tool;
}

}  // namespace flipsheet::ui
