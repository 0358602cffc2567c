#include "ui/inspector/inspector.hpp"
#include "ui/stage/stage.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

QWidget* step_settings(Commands& commands) {
    Session& session = commands.session();
    auto* panel = new QWidget;
    QFormLayout* rows = form(panel);
    rows->setContentsMargins(12, 4, 12, 0);
    auto* heading = new ShortLabel{"heading"};
    follow(session, heading, [&session, heading] {
        const std::size_t count = session.selection().steps.size();
        const core::FrameRef frame = session.step() ? session.frames().find(session.step()->frame) : core::FrameRef{};
        heading->show_text(
            count > 1 ? tr("%1 STEPS").arg(count)
            : count == 0
                ? tr("STEP")
                : tr("STEP %1: %2").arg(session.selection().step + 1).arg(frame ? qt(frame->name) : tr("blank")));
    });
    rows->addRow(heading);
    const auto of_step = [&session](auto read) -> Field::Read {
        return [&session, read] { return session.step() ? std::optional{read(*session.step())} : std::nullopt; };
    };
    auto* hold = new Field{
        session,
        {"hold", tr("Hold"),
         tr("How long the selected steps show: a multiple of the frame time such as x2, or a time such as 110 ms")},
        of_step([](const core::ProjectStep& step) { return qt(core::spaced_text(step.hold)); }),
        [&session](const QString& text) {
            // A bare number is a multiple when it is small, as nobody means 2 ms.
            const double bare = text.toDouble();
            const TimeSpec time =
                parse_hold(bare > 0 && bare < 10 ? "x" + text.trimmed().toStdString() : with_unit(text, "ms"));
            session.edit_steps(tr("Hold"), [&](core::ProjectStep& step) { step.hold = time; });
        }};
    auto* offset = new Field{
        session,
        {"offset", tr("Offset"), tr("How far the selected steps are drawn from their pivot, as x, y")},
        of_step([](const core::ProjectStep& step) { return point_label(step.offset); }),
        [&session](const QString& text) {
            session.edit_steps(tr("Offset"),
                               [&](core::ProjectStep& step) { step.offset = core::parse_point(text.toStdString()); });
        }};
    add_row(rows, row({hold, label(tr("Offset")), offset}, {}, 8), tr("Hold"));

    auto* pivot = new Field{session,
                            {"pivot", tr("Pivot"),
                             tr("The point that lands where the game draws: x, y, or center, bottom or top-left. Empty "
                                "puts back the default.")},
                            [&session]() -> std::optional<QString> {
                                const core::FrameRef frame =
                                    session.step() ? session.frames().find(session.step()->frame) : core::FrameRef{};
                                return frame ? std::optional{point_label(frame.pivot())} : std::nullopt;
                            },
                            [&session](const QString& text) {
                                std::optional<Vec2> point;
                                const core::FrameRef frame = session.frames().find(session.step()->frame);
                                if (!text.trimmed().isEmpty())
                                    point = core::pivot_by_rule(core::parse_pivot(text.toStdString()),
                                                                frame->picture.size, frame->source_pivot);
                                session.edit(tr("Pivot"), with_pivot(session, point));
                            }};
    const QStringList scopes{tr("this frame"), tr("this clip"), tr("all frames")};
    const auto set_scope = [&session](int index) {
        session.change_view([&](ViewOptions& view) { view.pivot_scope = static_cast<PivotScope>(index); });
    };
    const auto scope = [&session] { return static_cast<int>(session.view().pivot_scope); };
    const QString tip = tr("Which frames a change of pivot applies to");
    QWidget* scope_choice = choice(
        session, {"pivot_scope", tr("Pivot applies to"), tip}, [scopes] { return QStringList{scopes}; }, scope,
        set_scope);
    scope_choice->setFixedWidth(108);
    add_row(rows, row({pivot, label(tr("for")), scope_choice}, {}, 8), tr("Pivot"));
    for (int i = 0; i < 3; ++i)
        commands.add(Section::edit_pivot,
                     {std::array{"pivot_frame", "pivot_clip", "pivot_all"}.at(static_cast<std::size_t>(i)),
                      tr("Move the pivot of %1").arg(scopes[i]),
                      tip,
                      {},
                      [set_scope, i] { set_scope(i); },
                      {},
                      [scope, i] { return scope() == i; }});
    return panel;
}

}  // namespace flipsheet::ui
