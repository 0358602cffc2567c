#include "ui/inspector/pages.hpp"
#include "ui/stage/stage.hpp"

namespace flipsheet::ui {
namespace {

std::optional<QString> hold_text(const Session& session) {
    if (!session.step()) return {};
    return qt(core::spaced_text(session.step()->hold));
}

void set_hold(Session& session, const QString& text) {
    // A bare number is a multiple when it is small, as nobody means 2 ms.
    const double bare = text.toDouble();
    const TimeSpec time =
        parse_hold(bare > 0 && bare < 10 ? "x" + text.trimmed().toStdString() : with_unit(text, "ms"));
    session.edit_steps(tr("Hold"), [&](core::ProjectStep& step) { step.hold = time; });
}

Field* hold_field(Session& session) {
    const About about{
        .id = "hold",
        .name = tr("Hold"),
        .tip =
            tr("How long the selected steps show: a multiple of the frame time such as x2, or a time such as 110 ms"),
    };
    return new Field{session, about, hold_text, set_hold};
}

std::optional<QString> offset_text(const Session& session) {
    if (!session.step()) return {};
    return point_label(session.step()->offset);
}

void set_offset(Session& session, const QString& text) {
    const Vec2 offset = core::parse_point(text.toStdString());
    session.edit_steps(tr("Offset"), [&](core::ProjectStep& step) { step.offset = offset; });
}

Field* offset_field(Session& session) {
    const About about{"offset", tr("Offset"), tr("How far the selected steps are drawn from their pivot, as x, y")};
    return new Field{session, about, offset_text, set_offset};
}

std::optional<QString> pivot_text(const Session& session) {
    if (!session.frame()) return {};
    return point_label(session.frame().pivot());
}

void set_typed_pivot(Session& session, const QString& text) {
    std::optional<Vec2> pivot;
    if (const core::FrameRef frame = session.frame(); frame && !text.trimmed().isEmpty())
        pivot = core::pivot_by_rule(core::parse_pivot(text.toStdString()), frame->picture.size, frame->source_pivot);
    session.edit(tr("Pivot"), pivot_edit(session, pivot));
}

Field* pivot_field(Session& session) {
    const About about{
        .id = "pivot",
        .name = tr("Pivot"),
        .tip = tr("The point that lands where the game draws: x, y, or center, bottom or top-left. Empty puts back the "
                  "default."),
    };
    return new Field{session, about, pivot_text, set_typed_pivot};
}

/// In the order of `PivotScope`.
QStringList scope_names() { return {tr("this frame"), tr("this clip"), tr("all frames")}; }

int scope_index(const Session& session) { return static_cast<int>(session.view().pivot_scope); }

void set_scope(Session& session, int index) {
    session.change_view([&](ViewOptions& view) { view.pivot_scope = static_cast<PivotScope>(index); });
}

QWidget* scope_choice(Commands& commands) {
    const Choice scope{
        .about = {"pivot_scope", tr("Pivot applies to"), tr("Which frames a change of pivot applies to")},
        .options = scope_names,
        .read = scope_index,
        .write = set_scope,
    };
    const QStringList ids{"pivot_frame", "pivot_clip", "pivot_all"};
    for (int i = 0; i < ids.size(); ++i) {
        const Command command{
            .id = ids[i],
            .text = tr("Move the pivot of %1").arg(scope_names().at(i)),
            .tip = scope.about.tip,
            .run = [i](Session& session) { set_scope(session, i); },
            .checked = [i](const Session& session) { return scope_index(session) == i; },
        };
        commands.add(Section::edit_pivot, command);
    }
    QWidget* made = drop_down(commands.session(), scope);
    made->setFixedWidth(108);
    return made;
}

}  // namespace

StepFields::StepFields(Commands& commands) : hold_(hold_field(commands.session())) {
    Session& session = commands.session();
    QFormLayout* rows = form(this);
    rows->setContentsMargins(12, 8, 12, 0);
    add_row(rows, row({hold_, label(tr("Offset")), offset_field(session)}, {}, 8), tr("Hold"));
    add_row(rows, row({pivot_field(session), label(tr("for")), scope_choice(commands)}, {}, 8), tr("Pivot"));
}

}  // namespace flipsheet::ui
