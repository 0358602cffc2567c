#include "core/timing/report.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/widgets/controls.hpp"

#include "runtime/base/limits.hpp"

namespace flipsheet::ui {
namespace {

/// Reads a value of the current clip, if there is one.
template <class Read>
Field::Read of_clip(Session& session, Read read) {
    return [&session, read] { return session.content() ? std::optional{read(*session.content())} : std::nullopt; };
}

QWidget* frame_time_row(Commands& commands) {
    Session& session = commands.session();
    auto* field = new Field{
        session,
        {"frame_time", tr("Frame time"),
         tr("How long each step of this clip shows, such as 12 fps or 80 ms. It is saved, and is the same at "
            "every game rate.")},
        of_clip(session, [](const core::ProjectClip& clip) { return qt(core::spaced_text(clip.frame_time)); }),
        [&session](const QString& text) {
            const TimeSpec time = parse_frame_time(
                with_unit(text, session.content()->frame_time.unit == TimeSpec::Unit::fps ? "fps" : "ms"));
            session.edit_clips(tr("Frame time"), [&](core::ProjectClip& clip) { clip.frame_time = time; });
        }};
    QLabel* other = label({});
    other->setFixedWidth(92);
    follow(session, other, [&session, other] {
        if (!session.content()) return other->clear();
        const TimeSpec time = session.content()->frame_time;
        other->setText(
            (time.unit == TimeSpec::Unit::fps ? tr("= %1 ms") : tr("= %1 fps")).arg(decimal(1000 / time.amount, 1)));
    });
    commands.add(Section::clip_edit,
                 {"edit_time", tr("Edit the &Time"),
                  tr("Type the clip's frame time, or the hold when several steps are selected"), "P",
                  [&session, field] {
                      (session.selection().steps.size() > 1 ? field->window()->findChild<Field*>("hold") : field)
                          ->start_typing();
                  },
                  [&session] { return session.clip() != nullptr; }});
    return row({field, other}, {}, 8);
}

QWidget* repeat_row(Session& session) {
    const auto set = [&session](int repeat) {
        session.edit_clips(tr("Repeat"), [&](core::ProjectClip& clip) { core::set_repeat(clip, repeat); });
    };
    auto* count = new Field{session,
                            {"passes", tr("Times"), tr("How many one-way passes the clip plays")},
                            of_clip(session,
                                    [](const core::ProjectClip& clip) {
                                        return clip.repeat > 0 ? QString::number(clip.repeat) : QString{};
                                    }),
                            [set](const QString& text) { set(parse_whole(text, 1, limits::repeat)); }};
    count->setPlaceholderText("N");
    count->setAlignment(Qt::AlignCenter);
    count->setFixedWidth(40);
    return row({segments(
                    session, {"repeat", tr("Play"), tr("Whether the clip loops, or ends and holds its last step")},
                    {tr("Loop"), tr("Once"), tr("N times")},
                    [&session] {
                        return !session.content()               ? -1
                               : session.content()->repeat == 0 ? 0
                               : session.content()->repeat < 0  ? 1
                                                                : 2;
                    },
                    [&session, set, count](int index) {
                        if (!session.content()) return;
                        set(index == 0 ? 0 : index == 1 ? core::repeat_once : std::max(session.content()->repeat, 2));
                        if (index == 2) count->start_typing();
                    }),
                count},
               {}, 3);
}

QWidget* then_choice(Session& session) {
    return choice(
        session, {"then", tr("Then"), tr("The clip that follows when this one ends")},
        [&session] {
            QStringList names{tr("Nothing")};
            for (const auto& clip : session.project().clips) names += qt(clip->name);
            return names;
        },
        [&session] {
            if (!session.content()) return -1;
            const auto next = core::find_clip(session.project(), session.content()->then);
            return next ? static_cast<int>(*next) + 1 : 0;
        },
        [&session](int index) {
            const std::string next =
                index == 0 ? "" : session.project().clips.at(static_cast<std::size_t>(index) - 1)->name;
            session.edit_clips(tr("Then"), [&](core::ProjectClip& clip) { core::set_then(clip, next); });
        });
}

}  // namespace

QWidget* clip_settings(Commands& commands) {
    Session& session = commands.session();
    auto* panel = new QWidget;
    QFormLayout* rows = form(panel);
    auto* heading = new ShortLabel{"heading"};
    follow(session, heading, [&session, heading] {
        const std::size_t count = session.selection().clips.size();
        heading->show_text(count > 1    ? tr("%1 CLIPS").arg(count)
                           : count == 1 ? tr("CLIP: %1").arg(qt(session.content()->name))
                                        : tr("CLIP"));
    });
    rows->addRow(heading);
    add_row(rows, frame_time_row(commands), tr("Frame time"));
    add_row(rows, repeat_row(session), tr("Play"));
    add_row(rows,
            choice(
                session, {"direction", tr("Direction"), tr("The order in which the steps play")},
                [] {
                    return QStringList{tr("Forward"), tr("Reverse"), tr("Ping-pong"), tr("Ping-pong, from the end")};
                },
                [&session] { return session.content() ? static_cast<int>(session.content()->direction) : -1; },
                [&session](int index) {
                    session.edit_clips(tr("Direction"), [&](core::ProjectClip& clip) {
                        clip.direction = static_cast<Direction>(index);
                    });
                }));
    add_row(rows, then_choice(session));
    auto* length = new Field{
        session,
        {"length", tr("Length"),
         tr("The time of one cycle. Type another, such as 500 ms or 1.5 s, to fit the clip to it.")},
        of_clip(session,
                [](const core::ProjectClip& clip) {
                    return tr("%1 ms").arg(decimal(core::milliseconds(core::cycle_length(clip)), 1));
                }),
        [&session](const QString& typed) {
            QString text = typed.trimmed().toLower();
            if (text.endsWith("fps")) refuse(tr("give a length in ms or s"));
            const bool seconds = text.endsWith('s') && !text.endsWith("ms");
            const Time time =
                step_time(parse_frame_time(with_unit(seconds ? text.chopped(1) : text, "ms"))) * (seconds ? 1000 : 1);
            session.edit_clips(tr("Fit to length"), [&](core::ProjectClip& clip) { core::fit_length(clip, time); });
        }};
    add_row(rows, length);
    commands.add(Section::clip_edit,
                 {"fit_length", tr("&Fit to a Length"), tr("Scale the clip's times to a total length"), "Shift+P",
                  [length] { length->start_typing(); }, [&session] { return session.clip() != nullptr; }});
    return panel;
}

}  // namespace flipsheet::ui
