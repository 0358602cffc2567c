#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

struct DraggingOffset {
    Session& session;
    FrameRuler ruler;

    void move(const Pointer& now) const {
        const auto shift = [&](core::ProjectStep& step) { step.offset = step.offset + ruler.moved(now); };
        session.document().try_out(tr("Move offset"), session.on_steps(shift));
    }
};

Drag press_to_drag_offset(Stage& stage, const Pointer& pointer) {
    stage.start_editing();
    return drag_of(DraggingOffset{stage.session(), {stage, pointer}});
}

QCursor offset_cursor(const Stage& /*stage*/, QPointF /*at*/) { return Qt::SizeAllCursor; }

}  // namespace

const Tool& offset_tool() {
    static const Tool tool{
        .id = "offset",
        .name = tr("Offset"),
        .label = tr("Offset"),
        .icon =
            R"(<path d="M8 2v12M2 8h12M6.2 3.6L8 1.8l1.8 1.8M6.2 12.4L8 14.2l1.8-1.8M3.6 6.2L1.8 8l1.8 1.8M12.4 6.2L14.2 8l-1.8 1.8"/>)",
        .key = "O",
        .hint = tr("Drag the step against its neighbours. Shift and an arrow key nudges it."),
        .tab = Tab::step,
        .prepare = [](ViewOptions& view) { view.onion = true; },
        .on_stage = {.press = press_to_drag_offset, .cursor_at = offset_cursor},
    };
    return tool;
}

}  // namespace flipsheet::ui
