#include "core/edits/source_edits.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/notice_bar.hpp"

namespace flipsheet::ui {
namespace {

Notice::Offer command_offer(Commands& commands, const char* id, const QString& text) {
    return {text, [&commands, id] { commands[id]->trigger(); }};
}

Notice trouble_with(Commands& commands, const core::Source& source) {
    Session& session = commands.session();
    if (!source.problem.empty())
        return {qt(source.problem).remove(path_text(source.path.parent_path() / "")),
                Notice::Level::error,
                {command_offer(commands, "relink", tr("Relink…"))}};
    if (session.is_outdated(source))
        return {tr("This art is older than its file."),
                Notice::Level::warning,
                {command_offer(commands, "reload", tr("Reload"))}};
    if (source.offer)
        return {
            source.offer->kind == core::Slicing::Kind::grid
                ? tr("The sheet has changed, and its cells now seem to be %1.").arg(size_label(source.offer->grid.cell))
                : tr("The sheet has changed, and no longer fits its grid."),
            Notice::Level::warning,
            {{tr("Use the new grid"), [&session, offer = *source.offer] {
                  session.edit(tr("Use the new grid"),
                               resliced(session, [&](core::Slicing& slicing) { slicing = offer; }));
              }}}};
    if (std::any_of(source.frames.begin(), source.frames.end(), std::mem_fn(&core::SourceFrame::lost))) {
        const auto used = core::used_frames(session.project());
        const auto count =
            std::count_if(source.frames.begin(), source.frames.end(),
                          [&](const core::SourceFrame& frame) { return frame.lost() && used.contains(frame.id); });
        if (count > 0)
            return {tr("%1 gone or unclear. Pick a marked step and a frame, or accept by cell.")
                        .arg(frames_label(static_cast<std::size_t>(count))),
                    Notice::Level::warning,
                    {{tr("Point step at frame"),
                      [&commands] {
                          if (!commands["repoint"]->isEnabled())
                              refuse(tr("Select a marked step in the timeline, and pick one frame on the sheet."));
                          commands["repoint"]->trigger();
                      }},
                     command_offer(commands, "accept_by_cell", tr("Accept all by cell"))}};
    }
    if (!source.image || source.slicing.kind != core::Slicing::Kind::grid) return {};
    const core::Leftover leftover = core::leftover_of(source.slicing.grid, *source.image);
    if (leftover.pixels == Size{}) return {};
    Notice notice{qt(core::describe(leftover)) + ".", leftover.has_art ? Notice::Level::warning : Notice::Level::plain};
    if (leftover.has_art) notice.offers.push_back(command_offer(commands, "keep_partial", tr("Keep partial cells")));
    return notice;
}

}  // namespace

QWidget* source_banner(Commands& commands) {
    Session& session = commands.session();
    auto* banner = new NoticeBar{session, "source_banner", NoticeBar::Kind::banner};
    follow(session, banner, [&commands, &session, banner, shown = std::pair<std::uint64_t, std::string>{}]() mutable {
        if (const std::pair now{session.document().revision(), session.selection().source};
            std::exchange(shown, now) != now)
            banner->show_notice(session.source() ? trouble_with(commands, *session.source()) : Notice{});
    });
    return banner;
}

}  // namespace flipsheet::ui
