#include "ui/tools/shape_gestures.hpp"

#include "ui/marks/marks.hpp"
#include "ui/stage/scene.hpp"

#include <QtMath>

namespace flipsheet::ui {
namespace {

struct DraggingShape {
    Session& session;
    FrameRuler ruler;
    ChosenMark mark;
    Qt::Edges edges;

    void move(const Pointer& now) const {
        const auto change = [&](core::ProjectStep& step, std::size_t index) {
            mark.kind->on_stage->drag(step, index, edges, ruler.moved(now));
        };
        session.document().try_out(mark.kind->phrase(edges == all_edges ? tr("Move %1") : tr("Resize %1")),
                                   on_mark(session, mark, change));
    }
};

/// In the frame's pixels.
struct Needle {
    QPointF root;
    float angle = 0;
};

std::optional<Needle> chosen_needle(Session& session) {
    const auto shape = session.selection().shape;
    const auto& reel = session.transport().reel();
    if (!shape || !reel || session.transport().playing() || session.view().hidden_marks.contains(shape->kind))
        return {};
    const auto& on_stage = shape->kind->on_stage;
    if (!on_stage || !on_stage->angle) return {};
    // The reel's step, in which a mirrored clip's shapes have been mirrored.
    const Step& step = reel->clip().steps[session.selection().step];
    return Needle{on_stage->bounds(step, shape->index).topLeft(), on_stage->angle(step, shape->index)};
}

struct TurningShape {
    Session& session;
    QTransform to_frame;
    ChosenMark mark;
    Needle needle;

    void move(const Pointer& now) const {
        const QPointF way = to_frame.map(now.at) - needle.root;
        const double notch = now.keys.testFlag(Qt::ShiftModifier) ? 15 : 1;
        const auto angle =
            static_cast<float>(std::round(qRadiansToDegrees(std::atan2(way.x(), -way.y())) / notch) * notch);
        const MarkOnStage& shape = *mark.kind->on_stage;
        const auto turn = [&](core::ProjectStep& step, std::size_t index) {
            shape.turn(step, index, shape.angle(step, index) - needle.angle + angle);
        };
        session.document().try_out(mark.kind->phrase(tr("Turn %1")), on_mark(session, mark, turn));
    }
};

}  // namespace

Drag drag_shape(Stage& stage, const Pointer& pointer, const ShapeGrip& grip) {
    Session& session = stage.session();
    session.select_shape(grip.shape);
    // In a flipped view, the edge on the left is the shape's right one.
    Qt::Edges edges = grip.edges;
    if (session.view().flip && edges.testFlag(Qt::LeftEdge) != edges.testFlag(Qt::RightEdge))
        edges ^= Qt::LeftEdge | Qt::RightEdge;
    return drag_of(DraggingShape{session, {stage, pointer}, needed_mark(session), edges});
}

void paint_needle(const Stage& stage, QPainter& painter) {
    if (const auto needle = chosen_needle(stage.session()))
        draw_needle(painter, stage.frame_to_view(), needle->root, needle->angle,
                    colour_of_name(needed_mark(stage.session()).name));
}

bool is_on_needle(const Stage& stage, QPointF at) {
    const auto needle = chosen_needle(stage.session());
    return needle && QLineF{needle_tip(stage.frame_to_view(), needle->root, needle->angle), at}.length() <= 7;
}

Drag drag_needle(Stage& stage) {
    stage.start_editing();
    Session& session = stage.session();
    return drag_of(TurningShape{session, stage.frame_to_view().inverted(), needed_mark(session),
                                chosen_needle(session).value_or(Needle{})});
}

std::string suggested_name(const Session& session, const MarkKind& kind, const std::string& otherwise) {
    const auto& steps = session.content()->steps;
    std::set<std::string_view> taken;
    for (const std::size_t step : session.selection().steps)
        for (std::size_t i = 0; i < kind.list.count(steps[step]); ++i) taken.insert(kind.list.name(steps[step], i));
    for (std::size_t back = 1; back < steps.size(); ++back) {
        const StepSettings& earlier = steps[(session.selection().step + steps.size() - back) % steps.size()];
        for (std::size_t i = 0; i < kind.list.count(earlier); ++i)
            if (!taken.contains(kind.list.name(earlier, i))) return kind.list.name(earlier, i);
    }
    std::string name = otherwise;
    for (int number = 2; taken.contains(name); ++number) name = otherwise + std::to_string(number);
    return name;
}

void name_new_shape(Session& session, const ChosenMark& mark) {
    const QString question = tr("%1 name").arg(mark.kind->noun);
    select_mark(session, mark);
    session.ask(question, qt(mark.name), [question, mark, &session](const QString& text) {
        const std::string name = core::checked_name(text.toStdString());
        const auto rename = [&](core::ProjectStep& step, std::size_t index) {
            mark.kind->list.rename(step, index, name);
        };
        session.edit(question, on_mark(session, mark, rename));
    });
}

}  // namespace flipsheet::ui
