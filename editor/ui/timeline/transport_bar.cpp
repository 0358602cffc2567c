#include "core/clips/set_edits.hpp"
#include "ui/marks/chosen_mark.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/widgets/notice_bar.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

constexpr std::array preview_speeds{0.1, 0.25, 0.5, 1.0, 2.0};

bool can_play(Session& session) { return session.step() && session.transport().reel(); }

void play_or_pause(Session& session) {
    Transport& transport = session.transport();
    transport.playing() ? transport.pause() : transport.play();
}

/// A position in play order. It wraps at both ends, so -1 is the last. A mark stays selected on a step that has it too.
void go_to_position(std::ptrdiff_t position, Session& session) {
    const std::ptrdiff_t count = std::ssize(session.content()->steps);
    const auto mark = chosen_mark(session);
    session.scrub(session.transport().reel()->cycle[static_cast<std::size_t>((position + count) % count)].start);
    if (mark) select_mark(session, *mark);
}

void go_by(std::ptrdiff_t distance, Session& session) {
    session.transport().pause();  // Selects the step that was showing.
    const std::size_t position = core::play_position(*session.content(), session.selection().step);
    go_to_position(static_cast<std::ptrdiff_t>(position) + distance, session);
}

bool replays(Session& session) { return session.transport().replays(); }
void switch_replays(Session& session) { session.transport().set_replays(!replays(session)); }

bool has_speed(double speed, Session& session) { return session.transport().speed() == speed; }
void use_speed(double speed, Session& session) { session.transport().set_speed(speed); }

bool has_game_rate(double rate, Session& session) { return session.transport().game_rate() == rate; }
void use_game_rate(double rate, Session& session) { session.transport().set_game_rate(rate); }

bool compares_rate(double rate, const Session& session) {
    return std::count(session.view().rates.begin(), session.view().rates.end(), rate) > 0;
}

void switch_compared_rate(double rate, Session& session) {
    session.change_view([&](ViewOptions& view) {
        if (std::erase(view.rates, rate) == 0) view.rates.push_back(rate);
    });
}

struct TransportActions {
    QAction* play;
    QAction* previous;
    QAction* next;
};

TransportActions add_transport_commands(Commands& commands) {
    TransportActions actions{};
    const Command play_command{
        .id = "play",
        .text = tr("&Play or Pause"),
        .tip = tr("Play or pause. A tap on Space does too."),
        .keys = "Return; Enter",
        .run = play_or_pause,
        .enabled = can_play,
    };
    actions.play = commands.add(Section::play_transport, play_command);
    const Command previous_step_command{
        .id = "previous_step",
        .text = tr("P&revious Step"),
        .tip = tr("Previous Step"),
        .keys = "Left",
        .run = std::bind_front(go_by, -1),
        .enabled = can_play,
    };
    actions.previous = commands.add(Section::play_transport, previous_step_command);
    const Command next_step_command{
        .id = "next_step",
        .text = tr("&Next Step"),
        .tip = tr("Next Step"),
        .keys = "Right",
        .run = std::bind_front(go_by, 1),
        .enabled = can_play,
    };
    actions.next = commands.add(Section::play_transport, next_step_command);
    const Command first_step_command{
        .id = "first_step",
        .text = tr("&First Step"),
        .tip = tr("First Step"),
        .keys = "Home",
        .run = std::bind_front(go_to_position, 0),
        .enabled = can_play,
    };
    commands.add(Section::play_transport, first_step_command);
    const Command last_step_command{
        .id = "last_step",
        .text = tr("&Last Step"),
        .tip = tr("Last Step"),
        .keys = "End",
        .run = std::bind_front(go_to_position, -1),
        .enabled = can_play,
    };
    commands.add(Section::play_transport, last_step_command);
    const Command replay_command{
        .id = "replay",
        .text = tr("Replay Clips That &End"),
        .tip = tr("Start a clip that has ended again after a rest, in the preview only"),
        .run = switch_replays,
        .checked = replays,
    };
    commands.add(Section::play_transport, replay_command);
    return actions;
}

QToolButton* play_button(Session& session, QAction* play) {
    QToolButton* made = icon_button(play, Icon::play);
    set_role(made, "primary");
    follow(session, made, [&session, play] {
        play->setIcon(icon(session.transport().playing() ? Icon::pause : Icon::play, Ink::on_accent));
    });
    return made;
}

QString clock_text(const Transport& transport) {
    if (!transport.reel()) return {};
    const auto seconds = [](Time time) { return QString::number(core::milliseconds(time) / 1000, 'f', 2); };
    return tr("%1 / %2 s").arg(seconds(transport.playhead()), seconds(transport.reel()->length()));
}

QWidget* clock_label(Session& session) {
    QLabel* clock = label({}, "");
    clock->setFixedSize(112, 22);  // Or every tick would lay the bar out again.
    const auto show_time = [&session, clock] { clock->setText(clock_text(session.transport())); };
    follow(session, clock, show_time);
    QObject::connect(&session.transport(), &Transport::moved, clock, show_time);
    return row({clock}, {8, 0, 0, 0});
}

QToolButton* speed_button(Commands& commands) {
    const QString tip = tr("Slow motion for the preview. The saved times do not change.");
    QMenu* menu = commands.add_menu(Section::play_rates, tr("Preview &Speed"));
    for (const double speed : preview_speeds) {
        const Command speed_command{
            .id = "speed_" + decimal(speed),
            .text = tr("%1×").arg(decimal(speed)),
            .tip = tip,
            .run = std::bind_front(use_speed, speed),
            .checked = std::bind_front(has_speed, speed),
        };
        commands.add(menu, speed_command);
    }
    QToolButton* made = menu_button({"speed", tr("Preview speed"), tip}, menu, "flat");
    Session& session = commands.session();
    follow(session, made,
           [made, &session] { made->setText(tr("Speed %1×").arg(decimal(session.transport().speed()))); });
    return made;
}

QToolButton* rates_button(Commands& commands) {
    const QString tip = tr("The game rates that are shown under the timeline, and compared");
    QMenu* targets = commands.add_menu(Section::play_rates, tr("&Game Rate"));
    QMenu* compared = commands.add_menu(Section::play_rates, tr("Rates to &Compare"));
    for (const double rate : usual_rates) {
        const QString name = tr("%1 FPS").arg(decimal(rate));
        const Command target_command{
            .id = "target_" + decimal(rate),
            .text = name,
            .tip = tr("How often the game draws"),
            .run = std::bind_front(use_game_rate, rate),
            .checked = std::bind_front(has_game_rate, rate),
        };
        commands.add(targets, target_command);
        const Command row_command{
            .id = "row_" + decimal(rate),
            .text = name,
            .tip = tip,
            .run = std::bind_front(switch_compared_rate, rate),
            .checked = std::bind_front(compares_rate, rate),
        };
        commands.add(compared, row_command);
    }
    return menu_button({"rates", tr("Rates"), tip}, compared, "flat");
}

Notice verdict_with_facings(Session& session) {
    Notice notice = timing_verdict(session);
    const std::string& clip = session.selection().clip;
    const ClipSet* set = session.sets().set_of(clip);
    const std::size_t facings = set ? core::linked_facings(session.project(), *set, clip).size() : 0;
    if (facings > 1) notice.text = tr("Timing is shared by %1 facings.").arg(facings) + ' ' + notice.text;
    return notice;
}

QWidget* verdict_line(Session& session) {
    auto* verdict = new NoticeBar{session, "verdict", NoticeBar::Kind::line};
    verdict->align_right();
    follow(session, verdict, [&session, verdict, judged = std::pair<std::shared_ptr<const Reel>, double>{}]() mutable {
        if (became(judged, {session.transport().reel(), session.transport().game_rate()}))
            verdict->show_notice(verdict_with_facings(session));
    });
    return verdict;
}

}  // namespace

QWidget* transport_bar(Commands& commands, const StepActions& steps, const SpaceKey& space) {
    Session& session = commands.session();
    const TransportActions actions = add_transport_commands(commands);
    QObject::connect(&space, &SpaceKey::tapped, actions.play, &QAction::trigger);
    QWidget* verdict = verdict_line(session);
    const std::initializer_list<QWidget*> controls{
        icon_button(actions.previous, Icon::previous),
        play_button(session, actions.play),
        icon_button(actions.next, Icon::next),
        clock_label(session),
        speed_button(commands),
        rates_button(commands),
        icon_button(steps.duplicate, Icon::duplicate),
        icon_button(steps.reverse, Icon::reverse),
        icon_button(steps.insert_blank, Icon::blank),
        icon_button(steps.loop_from, Icon::loop),
        icon_button(steps.remove, Icon::trash),
        verdict,
    };
    QWidget* bar = row(controls, {10, 5, 4, 1}, 3);
    stretch(bar, verdict);
    return bar;
}

}  // namespace flipsheet::ui
