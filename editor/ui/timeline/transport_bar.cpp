#include "core/base/names.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/widgets/notice_bar.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

constexpr std::array preview_speeds{0.1, 0.25, 0.5, 1.0, 2.0};

void add_transport_commands(Commands& commands) {
    Session& session = commands.session();
    Transport& transport = session.transport();
    const auto has_step = [&session] { return session.step() && session.transport().reel(); };
    commands.add(Section::play_transport,
                 {"play", tr("&Play or Pause"), tr("Play or pause. A tap on Space does too."), "Return; Enter",
                  [&transport] { transport.playing() ? transport.pause() : transport.play(); }, has_step});
    const auto go = [&](const char* id, const QString& text, const char* keys,
                        const std::function<std::size_t(std::size_t at, std::size_t count)>& to) {
        commands.add(Section::play_transport, {id, text, QString{text}.remove('&'), keys,
                                               [&session, &transport, to] {
                                                   transport.pause();
                                                   const core::ProjectClip& clip = *session.content();
                                                   const std::size_t count = clip.steps.size();
                                                   const std::size_t position =
                                                       to(core::play_position(clip, session.selection().step), count) %
                                                       count;
                                                   session.scrub(transport.reel()->cycle[position].start);
                                               },
                                               has_step});
    };
    go("previous_step", tr("P&revious Step"), "Left", [](std::size_t at, std::size_t count) { return at + count - 1; });
    go("next_step", tr("&Next Step"), "Right", [](std::size_t at, std::size_t /*count*/) { return at + 1; });
    go("first_step", tr("&First Step"), "Home",
       [](std::size_t /*at*/, std::size_t /*count*/) { return std::size_t{0}; });
    go("last_step", tr("&Last Step"), "End", [](std::size_t /*at*/, std::size_t count) { return count - 1; });
    commands.add(Section::play_transport, {"replay",
                                           tr("Replay Clips That &End"),
                                           tr("Start a clip that has ended again after a rest, in the preview only"),
                                           {},
                                           [&transport] { transport.set_replays(!transport.replays()); },
                                           {},
                                           [&transport] { return transport.replays(); }});
}

QToolButton* speed_button(Commands& commands) {
    Transport& transport = commands.session().transport();
    const QString tip = tr("Slow motion for the preview. The saved times do not change.");
    QMenu* menu = commands.add_menu(Section::play_rates, tr("Preview &Speed"));
    for (const double speed : preview_speeds)
        commands.add(menu, {("speed_" + decimal(speed)).toUtf8(),
                            tr("%1×").arg(decimal(speed)),
                            tip,
                            {},
                            [&transport, speed] { transport.set_speed(speed); },
                            {},
                            [&transport, speed] { return transport.speed() == speed; }});
    QToolButton* made = menu_button({"speed", tr("Preview speed"), tip}, menu, "flat");
    follow(commands.session(), made,
           [made, &transport] { made->setText(tr("Speed %1×").arg(decimal(transport.speed()))); });
    return made;
}

QToolButton* rates_button(Commands& commands) {
    Session& session = commands.session();
    const QString tip = tr("The game rates that are shown under the timeline, and compared");
    QMenu* targets = commands.add_menu(Section::play_rates, tr("&Game Rate"));
    QMenu* menu = commands.add_menu(Section::play_rates, tr("Rates to &Compare"));
    for (const double rate : usual_rates) {
        const QString name = tr("%1 FPS").arg(decimal(rate));
        commands.add(targets, {("target_" + decimal(rate)).toUtf8(),
                               name,
                               tr("How often the game draws"),
                               {},
                               [&session, rate] { session.transport().set_game_rate(rate); },
                               {},
                               [&session, rate] { return session.transport().game_rate() == rate; }});
        commands.add(menu, {("row_" + decimal(rate)).toUtf8(),
                            name,
                            tip,
                            {},
                            [&session, rate] {
                                session.change_view([&](ViewOptions& view) {
                                    if (std::erase(view.rates, rate) == 0) view.rates.push_back(rate);
                                });
                            },
                            {},
                            [&session, rate] {
                                return std::count(session.view().rates.begin(), session.view().rates.end(), rate) > 0;
                            }});
    }
    return menu_button({"rates", tr("Rates"), tip}, menu, "flat");
}

Notice timing_verdict(Session& session) {
    const auto& reel = session.transport().reel();
    if (!reel) return {};
    const double rate = session.transport().game_rate();
    const core::TimingReport report = core::timing_report(reel->clip(), rate);
    if (report.even()) return {tr("At %1 FPS every step shows, and is held evenly.").arg(decimal(rate))};
    const auto numbers = [](const auto& values, std::size_t first) {
        std::vector<std::string> texts;
        texts.reserve(values.size());
        for (const auto value : values) texts.push_back(std::to_string(static_cast<std::size_t>(value) + first));
        return texts;
    };
    Notice notice{{}, Notice::Level::warning};
    if (!report.never_shown.empty()) {
        notice.text =
            (report.never_shown.size() == 1 ? tr("At %1 FPS step %2 never shows.")
                                            : tr("At %1 FPS steps %2 never show."))
                .arg(decimal(rate), qt(core::listed(numbers(report.never_shown, 1), tr("and").toStdString(), 4)));
    } else if (report.holds.front() == 0) {
        notice.text = tr("At %1 FPS some loops skip steps.").arg(decimal(rate));
    } else {
        notice.text = tr("At %1 FPS steps are held for %2 refreshes.")
                          .arg(decimal(rate), qt(core::listed(numbers(report.holds, 0), tr("or").toStdString(), 4)));
    }
    notice.text += " " + (report.even_times.empty() ? tr("Multiples of %1 ms would be even.").arg(decimal(1000 / rate))
                                                    : tr("These would be even:"));
    for (const TimeSpec time : report.even_times)
        notice.offers.push_back({qt(core::spaced_text(time)), [&session, time] {
                                     session.edit_clip(tr("Frame time"),
                                                       [&](core::ProjectClip& clip) { clip.frame_time = time; });
                                 }});
    return notice;
}

}  // namespace

QWidget* transport_bar(Commands& commands) {
    Session& session = commands.session();
    Transport& transport = session.transport();
    add_transport_commands(commands);
    QToolButton* play = icon_button(commands["play"], Icon::play);
    set_role(play, "primary");
    QLabel* clock = label({}, "");
    clock->setFixedSize(112, 22);
    const auto show_time = [&transport, clock] {
        const auto seconds = [](Time time) { return QString::number(core::milliseconds(time) / 1000, 'f', 2); };
        clock->setText(transport.reel()
                           ? tr("%1 / %2 s").arg(seconds(transport.playhead()), seconds(transport.reel()->length()))
                           : QString{});
    };
    QObject::connect(&transport, &Transport::moved, clock, show_time);
    auto* verdict = new NoticeBar{session, "verdict", NoticeBar::Kind::line};
    verdict->align_right();
    follow(session, verdict,
           [&session, &transport, verdict, show_time, play = commands["play"],
            judged = std::pair<std::shared_ptr<const Reel>, double>{}]() mutable {
               show_time();
               play->setIcon(icon(transport.playing() ? Icon::pause : Icon::play, Ink::on_accent));
               if (const std::pair now{transport.reel(), transport.game_rate()}; std::exchange(judged, now) != now)
                   verdict->show_notice(timing_verdict(session));
           });
    QWidget* bar = row(
        {icon_button(commands["previous_step"], Icon::previous), play, icon_button(commands["next_step"], Icon::next),
         row({clock}, {8, 0, 0, 0}), speed_button(commands), rates_button(commands),
         icon_button(commands["duplicate_steps"], Icon::duplicate),
         icon_button(commands["reverse_steps"], Icon::reverse), icon_button(commands["insert_blank"], Icon::blank),
         icon_button(commands["loop_from"], Icon::loop), icon_button(commands["delete_steps"], Icon::trash), verdict},
        {10, 5, 4, 1}, 3);
    qobject_cast<QBoxLayout*>(bar->layout())->setStretchFactor(verdict, 1);
    return bar;
}

}  // namespace flipsheet::ui
