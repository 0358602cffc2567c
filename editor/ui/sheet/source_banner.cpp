#include "ui/sheet/regions.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/notice_bar.hpp"

namespace flipsheet::ui {
namespace {

Notice::Offer offer_of(QAction* action, const QString& text) {
    return {text, std::bind_front(&QAction::trigger, action)};
}

Notice::Offer repoint_offer(QAction* repoint) {
    const auto run = [repoint] {
        if (!repoint->isEnabled()) refuse(tr("Select a marked step in the timeline, and pick one frame on the sheet."));
        repoint->trigger();
    };
    return {tr("Point step at frame"), run};
}

void use_offered_grid(Session& session, const core::Slicing& offer) {
    session.edit(tr("Use the new grid"), resliced(session, [&](core::Slicing& slicing) { slicing = offer; }));
}

Notice new_grid_notice(Session& session, const core::Source& source) {
    // A size is written here as the Cell field writes it.
    const bool grid = source.offer->kind == core::Slicing::Kind::grid;
    const QString seems = grid ? tr("its cells now seem to be %1").arg(size_label(source.offer->grid.cell))
                               : qt(core::offer_text(source));
    return {
        .text = tr("The sheet has changed, and %1.").arg(seems),
        .level = Notice::Level::warning,
        .offers = {{tr("Use the new grid"), [&session, offer = *source.offer] { use_offered_grid(session, offer); }}},
    };
}

std::size_t lost_frames_in_use(const core::Project& project, const core::Source& source) {
    // Asked first, since listing the used frames is slow in a large project.
    if (std::none_of(source.frames.begin(), source.frames.end(), std::mem_fn(&core::SourceFrame::lost))) return 0;
    const auto used = core::used_frames(project);
    const auto is_missed = [&](const core::SourceFrame& frame) { return frame.lost() && used.contains(frame.id); };
    return static_cast<std::size_t>(std::count_if(source.frames.begin(), source.frames.end(), is_missed));
}

Notice leftover_notice(const core::Source& source, bool guessed, QAction* keep_partial) {
    if (!source.image || source.slicing.kind != core::Slicing::Kind::grid) return {};
    const core::Leftover leftover = core::leftover_of(source.slicing.grid, *source.image);
    // The blank round a padded texture is news only to someone who has typed a cell.
    if (leftover.pixels == Size{} || (guessed && !leftover.has_art)) return {};
    const QString text = qt(core::describe(leftover)) + ".";
    if (!leftover.has_art) return {text};
    return {
        .text = text, .level = Notice::Level::warning, .offers = {offer_of(keep_partial, tr("Keep partial cells"))}};
}

/// The worst of what is wrong.
Notice trouble_with(Session& session, const core::Source& source, const SourceRemedies& remedies) {
    if (!source.problem.empty())
        return {
            .text = qt(source.problem).remove(path_text(source.path.parent_path() / "")),
            .level = Notice::Level::error,
            .offers = {offer_of(remedies.source.relink, tr("Relink…"))},
        };
    if (session.is_outdated(source))
        return {
            .text = tr("This art is older than its file."),
            .level = Notice::Level::warning,
            .offers = {offer_of(remedies.source.reload, tr("Reload"))},
        };
    if (source.offer) return new_grid_notice(session, source);
    if (const std::size_t lost = lost_frames_in_use(session.project(), source); lost > 0)
        return {
            .text =
                tr("%1 gone or unclear. Pick a marked step and a frame, or accept by cell.").arg(frames_label(lost)),
            .level = Notice::Level::warning,
            .offers = {repoint_offer(remedies.repoint),
                       offer_of(remedies.source.accept_by_cell, tr("Accept all by cell"))},
        };
    const core::Guess* guess = session.guess(source.id);
    Notice leftover =
        leftover_notice(source, guess && guess->slicing.grid == source.slicing.grid, remedies.keep_partial);
    if (!source.original || source.slicing.left_out.empty()) return leftover;
    Notice captions = left_out_notice(session, source);
    if (leftover.offers.empty()) return captions;
    leftover.offers.push_back(captions.offers[0]);
    return leftover;
}

}  // namespace

QWidget* source_banner(Session& session, const SourceRemedies& remedies) {
    auto* banner = new NoticeBar{session, "source_banner", NoticeBar::Kind::banner};
    follow(session, banner,
           [&session, remedies, banner, shown = std::tuple<std::uint64_t, std::string, bool>{}]() mutable {
               const std::string& source = session.selection().source;
               if (!became(shown, {session.document().revision(), source, session.guess(source) != nullptr})) return;
               banner->show_notice(session.source() ? trouble_with(session, *session.source(), remedies) : Notice{});
           });
    return banner;
}

}  // namespace flipsheet::ui
