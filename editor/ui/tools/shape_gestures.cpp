#include "ui/tools/shape_gestures.hpp"

namespace flipsheet::ui {
namespace {

struct DraggingShape {
    Session& session;
    FrameRuler ruler;
    ShapeGrip grip;

    void move(const Pointer& now) const {
        const MarkKind& kind = *grip.shape.kind;
        const auto change = [&](core::ProjectStep& step) {
            kind.on_stage->drag(step, grip.shape.index, grip.edges, ruler.moved(now));
        };
        session.document().try_out(kind.phrase(grip.edges == all_edges ? tr("Move %1") : tr("Resize %1")),
                                   session.on_step(change));
    }
};

bool has_mark_named(const StepSettings& step, const MarkKind& kind, const std::string& name) {
    for (std::size_t i = 0; i < kind.list.count(step); ++i)
        if (kind.list.name(step, i) == name) return true;
    return false;
}

}  // namespace

Drag drag_shape(Stage& stage, const Pointer& pointer, const ShapeGrip& grip) {
    Session& session = stage.session();
    session.select_shape(grip.shape);
    // In a flipped view, the edge on the left is the shape's right one.
    Qt::Edges edges = grip.edges;
    if (session.view().flip && edges.testFlag(Qt::LeftEdge) != edges.testFlag(Qt::RightEdge))
        edges ^= Qt::LeftEdge | Qt::RightEdge;
    return drag_of(DraggingShape{session, {stage, pointer}, {grip.shape, edges}});
}

std::string suggested_name(const Session& session, const MarkKind& kind, const std::string& otherwise) {
    const auto is_free = [&](const std::string& name) { return !has_mark_named(*session.step(), kind, name); };
    const auto& steps = session.content()->steps;
    for (std::size_t back = 1; back < steps.size(); ++back) {
        const StepSettings& earlier = steps[(session.selection().step + steps.size() - back) % steps.size()];
        for (std::size_t i = 0; i < kind.list.count(earlier); ++i)
            if (is_free(kind.list.name(earlier, i))) return kind.list.name(earlier, i);
    }
    std::string name = otherwise;
    for (int number = 2; !is_free(name); ++number) name = otherwise + std::to_string(number);
    return name;
}

void name_new_shape(Session& session, const MarkKind& kind) {
    const std::size_t index = kind.list.count(*session.step()) - 1;
    const QString question = tr("%1 name").arg(kind.noun);
    session.select_shape(ShapeRef{&kind, index});
    session.ask(question, qt(kind.list.name(*session.step(), index)), [=, &session, &kind](const QString& text) {
        const std::string name = core::checked_name(text.toStdString());
        session.edit_step(question, [&](core::ProjectStep& step) { kind.list.rename(step, index, name); });
    });
}

}  // namespace flipsheet::ui
