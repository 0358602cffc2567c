#include "ui/timeline/timeline.hpp"

namespace flipsheet::ui {
namespace {

void use_frame_time(Session& session, TimeSpec time) {
    session.edit_clip(tr("Frame time"), [&](core::ProjectClip& clip) { clip.frame_time = time; });
}

}  // namespace

Notice timing_verdict(Session& session) {
    constexpr std::size_t first_step = 1;
    const auto& reel = session.transport().reel();
    if (!reel) return {};
    const double rate = session.transport().game_rate();
    const core::TimingReport report = core::timing_report(reel->clip(), rate);
    Notice notice{.level = report.even() ? Notice::Level::plain : Notice::Level::warning};
    if (report.even() || report.even_times.empty()) {
        notice.text = qt(core::describe(report, rate, first_step));
        return notice;
    }
    notice.text = tr("%1 These would be even:").arg(qt(core::verdict_of(report, rate, first_step)));
    for (const TimeSpec time : report.even_times)
        notice.offers.push_back({qt(core::spaced_text(time)), [&session, time] { use_frame_time(session, time); }});
    return notice;
}

}  // namespace flipsheet::ui
