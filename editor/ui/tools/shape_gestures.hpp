// What the tools that work on the stage share.
#pragma once

#include "ui/look/paint.hpp"
#include "ui/marks/chosen_mark.hpp"
#include "ui/stage/stage.hpp"

namespace flipsheet::ui {

/// Measures a drag on the stage in whole pixels of the step's frame. It keeps the view as it was at the press, since an
/// edit may move the frame under the pointer.
class FrameRuler {
public:
    FrameRuler(const Stage& stage, const Pointer& pressed)
        : to_frame_(stage.frame_to_view().inverted()), pressed_(pressed.at) {}
    Vec2 start() const { return on_pixel(to_frame_.map(pressed_)); }
    Vec2 at(const Pointer& now) const { return on_pixel(to_frame_.map(now.at)); }
    Vec2 moved(const Pointer& now) const { return on_pixel(to_frame_.map(now.at) - to_frame_.map(pressed_)); }

private:
    QTransform to_frame_;
    QPointF pressed_;
};

/// Selects the shape, and moves or resizes it on the selected steps.
Drag drag_shape(Stage& stage, const Pointer& pointer, const ShapeGrip& grip);

// The selected shape has a needle if it has an angle, whose tip turns it.
void paint_needle(const Stage& stage, QPainter& painter);
bool is_on_needle(const Stage& stage, QPointF at);
Drag drag_needle(Stage& stage);

/// A name that the clip's other steps use and the selected ones lack, since shapes are drawn step after step.
std::string suggested_name(const Session& session, const MarkKind& kind, const std::string& otherwise);
/// Selects the shape that was just put on the selected steps, and asks for its name. Leaving the question keeps the
/// suggestion.
void name_new_shape(Session& session, const ChosenMark& mark);

}  // namespace flipsheet::ui
