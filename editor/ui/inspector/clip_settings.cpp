#include "core/timing/report.hpp"
#include "runtime/base/limits.hpp"
#include "ui/actors/ground_field.hpp"
#include "ui/inspector/pages.hpp"

namespace flipsheet::ui {
namespace {

/// Reads a value of the current clip, if there is one.
Field::Read of_clip(QString (*read)(const core::ProjectClip&)) {
    return [read](const Session& session) {
        return session.content() ? std::optional{read(*session.content())} : std::nullopt;
    };
}

QString frame_time_text(const core::ProjectClip& clip) { return qt(core::spaced_text(clip.frame_time)); }

QString frame_time_in_other_unit(const Session& session) {
    if (!session.content()) return {};
    const TimeSpec time = session.content()->frame_time;
    return (time.unit == TimeSpec::Unit::fps ? tr("= %1 ms") : tr("= %1 fps")).arg(decimal(1000 / time.amount, 1));
}

/// A bare number keeps the unit that the clip has.
void set_frame_time(Session& session, const QString& text) {
    const bool in_fps = session.content()->frame_time.unit == TimeSpec::Unit::fps;
    const TimeSpec time = parse_frame_time(with_unit(text, in_fps ? "fps" : "ms"));
    session.edit_clips(tr("Frame time"), [&](core::ProjectClip& clip) { clip.frame_time = time; });
}

void edit_time(Field* frame_time, StepFields* steps, const Session& session) {
    session.selection().steps.size() > 1 ? steps->edit_hold() : frame_time->start_typing();
}

QWidget* frame_time_row(Commands& commands, StepFields& steps) {
    Session& session = commands.session();
    const About about{
        .id = "frame_time",
        .name = tr("Frame time"),
        .tip = tr("How long each step of this clip shows, such as 12 fps or 80 ms. It is saved, and is the same at "
                  "every game rate."),
    };
    auto* field = new Field{session, about, of_clip(frame_time_text), set_frame_time};
    QLabel* other_unit = live_label(session, frame_time_in_other_unit);
    other_unit->setFixedWidth(92);
    const Command edit_time_command{
        .id = "edit_time",
        .text = tr("Edit the &Time"),
        .tip = tr("Type the clip's frame time, or the hold when several steps are selected"),
        .keys = "P",
        .run = std::bind_front(edit_time, field, &steps),
        .enabled = has_clip,
    };
    commands.add(Section::clip_edit, edit_time_command);
    return row({field, other_unit}, {}, 8);
}

enum RepeatButton : int { no_button = -1, loop_button, once_button, times_button };

QStringList repeat_names() { return {tr("Loop"), tr("Once"), tr("N times")}; }

int repeat_button(const Session& session) {
    if (!session.content()) return no_button;
    if (session.content()->repeat == 0) return loop_button;
    return session.content()->repeat == core::repeat_once ? once_button : times_button;
}

void set_repeat(Session& session, int repeat) {
    session.edit_clips(tr("Repeat"), [&](core::ProjectClip& clip) { core::set_repeat(clip, repeat); });
}

void press_repeat_button(Field* passes, Session& session, int pressed) {
    if (!session.content()) return;
    if (pressed != times_button) return set_repeat(session, pressed == loop_button ? 0 : core::repeat_once);
    set_repeat(session, std::max(session.content()->repeat, 2));
    passes->start_typing();
}

QString passes_text(const core::ProjectClip& clip) {
    return clip.repeat > 0 ? QString::number(clip.repeat) : QString{};
}

void set_passes(Session& session, const QString& text) { set_repeat(session, parse_whole(text, 1, limits::repeat)); }

QWidget* repeat_row(Session& session) {
    const About about{"passes", tr("Times"), tr("How many one-way passes the clip plays")};
    auto* passes = new Field{session, about, of_clip(passes_text), set_passes};
    passes->setPlaceholderText("N");
    passes->setAlignment(Qt::AlignCenter);
    passes->setFixedWidth(40);
    const Choice repeat{
        .about = {"repeat", tr("Play"), tr("Whether the clip loops, or ends and holds its last step")},
        .options = repeat_names,
        .read = repeat_button,
        .write = std::bind_front(press_repeat_button, passes),
    };
    return row({segments(session, repeat), passes}, {}, 3);
}

/// In the order of `Direction`.
QStringList direction_labels() {
    return {tr("Forward"), tr("Reverse"), tr("Ping-pong"), tr("Ping-pong, from the end")};
}

int direction_index(const Session& session) {
    return session.content() ? static_cast<int>(session.content()->direction) : -1;
}

void set_direction(Session& session, int index) {
    session.edit_clips(tr("Direction"),
                       [&](core::ProjectClip& clip) { clip.direction = static_cast<Direction>(index); });
}

QStringList then_names(const Session& session) {
    QStringList names{tr("Nothing")};
    for (const auto& clip : session.project().clips) names += qt(clip->name);
    return names;
}

int then_index(const Session& session) {
    if (!session.content()) return -1;
    const auto next = core::find_clip(session.project(), session.content()->then);
    return next ? static_cast<int>(*next) + 1 : 0;
}

void set_then(Session& session, int index) {
    const std::string next = index == 0 ? "" : session.project().clips.at(static_cast<std::size_t>(index) - 1)->name;
    session.edit_clips(tr("Then"), [&](core::ProjectClip& clip) { core::set_then(clip, next); });
}

QString length_text(const core::ProjectClip& clip) {
    return tr("%1 ms").arg(decimal(core::milliseconds(core::cycle_length(clip)), 1));
}

void fit_to_length(Session& session, const QString& typed) {
    const QString text = typed.trimmed().toLower();
    if (text.endsWith("fps")) refuse(tr("give a length in ms or s"));
    // A frame time is never in seconds, so those are read as milliseconds and scaled.
    const bool seconds = text.endsWith('s') && !text.endsWith("ms");
    const Time read = step_time(parse_frame_time(with_unit(seconds ? text.chopped(1) : text, "ms")));
    session.edit_clips(tr("Fit to length"),
                       [&](core::ProjectClip& clip) { core::fit_length(clip, read * (seconds ? 1000 : 1)); });
}

QWidget* length_field(Commands& commands) {
    const About about{
        .id = "length",
        .name = tr("Length"),
        .tip = tr("The time of one cycle. Type another, such as 500 ms or 1.5 s, to fit the clip to it."),
    };
    auto* field = new Field{commands.session(), about, of_clip(length_text), fit_to_length};
    const Command fit_length_command{
        .id = "fit_length",
        .text = tr("&Fit to a Length"),
        .tip = tr("Scale the clip's times to a total length"),
        .keys = "Shift+P",
        .run = std::bind_front(&Field::start_typing, field),
        .enabled = has_clip,
    };
    commands.add(Section::clip_edit, fit_length_command);
    return field;
}

bool is_additive(const Session& session) { return session.content() && session.content()->additive; }

void set_additive(Session& session, bool on) {
    session.edit_clips(tr("Additive"), [&](core::ProjectClip& clip) { clip.additive = on; });
}

QWidget* direction_row(Session& session, const Choice& direction) {
    const About about{"additive", tr("Additive"), tr("Add its light to what lies behind it, as for fire and sparks")};
    QWidget* additive = check_box(session, about, is_additive, set_additive);
    follow(session, additive, [&session, additive] { additive->setEnabled(has_clip(session)); });
    QWidget* list = drop_down(session, direction);
    QWidget* both = row({list, additive}, {}, 8);
    stretch(both, list);
    return both;
}

}  // namespace

QWidget* clip_settings(Commands& commands, StepFields& steps) {
    const Choice direction{
        .about = {"direction", tr("Direction"), tr("The order in which the steps play")},
        .options = direction_labels,
        .read = direction_index,
        .write = set_direction,
    };
    const Choice then{
        .about = {"then", tr("Then"), tr("The clip that follows when this one ends")},
        .options = then_names,
        .read = then_index,
        .write = set_then,
    };
    Session& session = commands.session();
    auto* panel = new QWidget;
    QFormLayout* rows = form(panel);
    add_row(rows, frame_time_row(commands, steps), tr("Frame time"));
    add_row(rows, repeat_row(session), tr("Play"));
    add_row(rows, direction_row(session, direction), direction.about.name);
    add_row(rows, drop_down(session, then));
    add_row(rows,
            row({length_field(commands), label(tr("Ground")), ground_speed_field(session, "ground_speed")}, {}, 8),
            tr("Length"));
    return panel;
}

}  // namespace flipsheet::ui
