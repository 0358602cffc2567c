#include "core/edits/frame_edits.hpp"
#include "ui/look/paint.hpp"
#include "ui/stage/stage.hpp"

namespace flipsheet::ui {
namespace {

Vec2 on_pixel(QPointF point) { return {qRound(point.x()), qRound(point.y())}; }

RectF box_rect(const QRectF& rect) {
    return {static_cast<float>(rect.x()), static_cast<float>(rect.y()), static_cast<float>(rect.width()),
            static_cast<float>(rect.height())};
}

/// A name that the clip's other steps use and this one lacks, since boxes are drawn step after step.
template <class Item>
std::string next_name(const Session& session, std::vector<Item> StepSettings::*items, const std::string& otherwise) {
    const auto& own = session.step()->*items;
    const auto is_free = [&](const std::string& name) {
        return std::none_of(own.begin(), own.end(), [&](const Item& item) { return item.name == name; });
    };
    const auto& steps = session.content()->steps;
    for (std::size_t back = 1; back < steps.size(); ++back)
        for (const Item& item : steps[(session.selection().step + steps.size() - back) % steps.size()].*items)
            if (is_free(item.name)) return item.name;
    std::string name = otherwise;
    for (int number = 2; !is_free(name); ++number) name = otherwise + std::to_string(number);
    return name;
}

/// Asks for the name of what was just drawn. Leaving the question keeps the suggestion.
template <class Item>
void name_new_shape(Session& session, std::vector<Item> StepSettings::*items, const QString& question) {
    const std::size_t index = (session.step()->*items).size() - 1;
    session.select_shape(ShapeRef{std::is_same_v<Item, Box>, index});
    Q_EMIT session.asked(question, qt((session.step()->*items)[index].name),
                         [&session, items, index, question](const QString& text) {
                             session.edit_step(question, [&](core::ProjectStep& step) {
                                 (step.*items).at(index).name = core::checked_name(text.toStdString());
                             });
                         });
}

Drag drag_shape(Stage& stage, const Pointer& pointer, ShapeRef shape, Qt::Edges edges) {
    Session& session = stage.session();
    session.select_shape(shape);
    const QTransform to_frame = stage.frame_to_view().inverted();
    if (session.view().flip && edges.testFlag(Qt::LeftEdge) != edges.testFlag(Qt::RightEdge))
        edges ^= Qt::LeftEdge | Qt::RightEdge;
    return {.move = [=, &session](const Pointer& now) {
        const Vec2 moved = on_pixel(to_frame.map(now.at) - to_frame.map(pointer.at));
        session.document().try_out(
            !shape.is_box        ? tr("Move point")
            : edges == all_edges ? tr("Move box")
                                 : tr("Resize box"),
            session.on_step([&](core::ProjectStep& step) {
                if (!shape.is_box) {
                    step.points[shape.index].position = step.points[shape.index].position + moved;
                } else if (const RectF rect =
                               box_rect(dragged(qt_rect(step.boxes[shape.index].rect), edges, qt_point(moved)));
                           !rect.empty()) {
                    step.boxes[shape.index].rect = rect;
                }
            }));
    }};
}

}  // namespace

Edit with_pivot(const Session& session, std::optional<Vec2> pivot) {
    const core::FrameRef current = session.frames().find(session.step()->frame);
    if (!current) refuse(tr("A blank step has no pivot."));
    core::Names frames;
    const PivotScope scope = session.view().pivot_scope;
    if (scope == PivotScope::frame)
        for (const std::size_t step : session.selection().steps) frames.push_back(session.content()->steps[step].frame);
    if (scope == PivotScope::clip)
        for (const std::string& name : session.selection().clips)
            for (const core::ProjectStep& step :
                 core::content_of(session.project(),
                                  *session.project().clips[core::clip_index(session.project(), name)])
                     .steps)
                frames.push_back(step.frame);
    return [frames, pivot, scope, id = current->id](core::Project& project) {
        // Frames of the same size get the same pivot. Others move theirs as far, so that they stay in line.
        const core::FrameIndex index{project};
        const core::FrameRef lead = index.find(id);
        const std::unordered_set<std::string> chosen(frames.begin(), frames.end());
        for (auto& source : project.sources) {
            for (std::size_t i = 0; i < source->frames.size(); ++i) {
                if (scope != PivotScope::all && !chosen.contains(source->frames[i].id)) continue;
                const core::FrameRef frame = index.find(source->frames[i].id);
                const bool alike = !pivot || frame->picture.size == lead->picture.size;
                source.edit().frames[i].pivot = alike ? pivot : frame.pivot() + *pivot - lead.pivot();
            }
        }
    };
}

Drag press_to_move_pivot(Stage& stage, const Pointer& pointer) {
    Session& session = stage.session();
    const QTransform to_frame = stage.frame_to_view().inverted();
    const Vec2 offset = session.step()->offset;
    const Vec2 before = session.transport().player().frame().pivot;
    const auto place = [=, &stage, &session](const Pointer& now) {
        const Vec2 pivot = on_pixel(to_frame.map(now.at)) + offset;
        const Edit edit = with_pivot(session, pivot);
        stage.hold_art({(session.view().flip ? -1 : 1) * (pivot.x - before.x), pivot.y - before.y});
        session.document().try_out(tr("Move pivot"), edit);
    };
    place(pointer);
    return {.move = place};
}

Drag press_to_move_offset(Stage& stage, const Pointer& pointer) {
    return {.move = [&session = stage.session(), to_frame = stage.frame_to_view().inverted(),
                     pointer](const Pointer& now) {
        const Vec2 moved = on_pixel(to_frame.map(now.at) - to_frame.map(pointer.at));
        session.document().try_out(
            tr("Move offset"), session.on_steps([&](core::ProjectStep& step) { step.offset = step.offset + moved; }));
    }};
}

Drag press_on_shapes(Stage& stage, const Pointer& pointer) {
    Session& session = stage.session();
    if (const auto shape = stage.shape_at(pointer.at)) return drag_shape(stage, pointer, shape->first, shape->second);
    const QTransform to_frame = stage.frame_to_view().inverted();
    const QPointF start = qt_point(on_pixel(to_frame.map(pointer.at)));
    session.select_shape({});
    if (session.view().tool == Tool::point) {
        const auto place = [=, &session,
                            name = next_name(session, &StepSettings::points, "point")](const Pointer& now) {
            session.document().try_out(tr("Add point"), session.on_step([&](core::ProjectStep& step) {
                step.points.push_back({name, on_pixel(to_frame.map(now.at))});
            }));
        };
        const auto name_it = [&session] { name_new_shape(session, &StepSettings::points, tr("Point name")); };
        place(pointer);
        return {place, [name_it](const Pointer&) { name_it(); }, name_it};
    }
    const std::size_t count = session.step()->boxes.size();
    return {.move =
                [=, &session, name = next_name(session, &StepSettings::boxes, "hit")](const Pointer& now) {
                    const RectF rect = box_rect(QRectF{start, qt_point(on_pixel(to_frame.map(now.at)))}.normalized());
                    session.document().try_out(tr("Draw box"), session.on_step([&](core::ProjectStep& step) {
                        if (!rect.empty()) step.boxes.push_back({name, rect});
                    }));
                },
            .drop =
                [&session, count](const Pointer&) {
                    if (session.step()->boxes.size() > count)
                        name_new_shape(session, &StepSettings::boxes, tr("Box name"));
                },
            .click =
                [&session, start] {
                    for (std::size_t i = 0; i < session.step()->boxes.size(); ++i)
                        if (qt_rect(session.step()->boxes[i].rect).contains(start))
                            session.select_shape(ShapeRef{true, i});
                }};
}

}  // namespace flipsheet::ui
