#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

struct PlacingPivot {
    Stage& stage;
    FrameRuler ruler;
    Vec2 offset;  ///< The step's, by which its art is drawn away from the pivot.
    Vec2 before;

    void move(const Pointer& now) const {
        Session& session = stage.session();
        const Vec2 pivot = ruler.at(now) + offset;
        const Edit edit = pivot_edit(session, pivot);
        stage.hold_art({(session.view().flip ? -1 : 1) * (pivot.x - before.x), pivot.y - before.y});
        session.document().try_out(tr("Move pivot"), edit);
    }
};

Drag press_to_place_pivot(Stage& stage, const Pointer& pointer) {
    stage.start_editing();
    Session& session = stage.session();
    const PlacingPivot placing{
        stage, {stage, pointer}, session.step()->offset, session.transport().player().frame().pivot};
    placing.move(pointer);
    return drag_of(placing);
}

QCursor pivot_cursor(const Stage& /*stage*/, QPointF /*at*/) { return Qt::CrossCursor; }

}  // namespace

const Tool& pivot_tool() {
    static const Tool tool{
        .id = "pivot",
        .name = tr("Pivot"),
        .label = tr("Pivot"),
        .icon = R"(<circle cx="8" cy="8" r="3.5"/><path d="M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4"/>)",
        .key = "T",
        .hint = tr("Drag the point that lands where the game draws."),
        .tab = Tab::step,
        .prepare = [](ViewOptions& view) { view.pivot = true; },
        .on_stage = {.press = press_to_place_pivot, .cursor_at = pivot_cursor},
    };
    return tool;
}

}  // namespace flipsheet::ui
