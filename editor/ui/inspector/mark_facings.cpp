// Which facings of a set have the selected mark.
#include "core/clips/mark_copies.hpp"
#include "core/project/sets.hpp"
#include "ui/inspector/pages.hpp"

#include <tuple>

namespace flipsheet::ui {
namespace {

/// The first option says how things are, and each of the others makes copies.
class MarkFacings {
public:
    explicit MarkFacings(const MarkKind& kind) : kind_(&kind) {}

    QStringList options(Session& session) {
        const auto mark = has_chosen(kind_, session) ? chosen_mark(session) : std::nullopt;
        if (!became(read_, {session.document().revision(), session.selection().clip, mark})) return options_;
        options_.clear();
        targets_.clear();
        const ClipSet* set = session.sets().set_of(session.selection().clip);
        const auto facing = session.sets().facing_of(session.selection().clip);
        if (mark && set && facing) look_at(session, {*set, *facing}, mark->lane());
        return options_;
    }

    int index(Session& session) { return options(session).empty() ? -1 : 0; }

    void choose(Session& session, int index) const {
        if (index > 0) copy_mark_to(session, core::Names{targets_.at(static_cast<std::size_t>(index) - 1)});
    }

private:
    void look_at(const Session& session, const core::SetPlace& place, const core::Lane& lane) {
        core::Names all{place.set.clips.begin(), place.set.clips.end()};
        std::erase(all, "");
        // A facing has the same mark if a copy would not replace its own.
        core::Project trial = session.project();
        const core::Names differing =
            core::copy_lane(trial, session.frames(), session.selection().clip, lane, all).replaced;
        const core::ClipIndex clips{session.project()};
        const Facing opposite = core::mirrored(place.facing);
        QStringList alike{facing_label(place.facing)};
        for (std::size_t i = 0; i < facing_count; ++i) {
            const auto facing = static_cast<Facing>(i);
            if (place.set.clips[i].empty() || facing == place.facing) continue;
            const core::ProjectClip& clip = core::content_of(clips, *clips.find(place.set.clips[i]));
            if (!core::steps_with(clip, lane).empty() &&
                std::count(differing.begin(), differing.end(), clip.name) == 0) {
                alike += facing == opposite ? tr("mirrored to %1").arg(facing_label(facing)) : facing_label(facing);
            } else if (facing == opposite) {
                options_ += tr("Mirror to %1").arg(facing_label(facing));
                targets_.push_back({place.set.clips[i]});
            }
        }
        if (alike.size() + options_.size() < std::ssize(all)) {
            options_ += tr("Copy to all %1 facings").arg(all.size());
            targets_.push_back(all);
        }
        QString state = alike.join(", ");
        if (alike.size() == 1 && differing.empty()) state = tr("%1 only").arg(state);
        if (alike.size() == std::ssize(all) && all.size() > 2) state = tr("all %1").arg(all.size());
        options_.prepend(differing.empty() ? state : tr("%1; others differ").arg(state));
    }

    const MarkKind* kind_;
    std::tuple<std::uint64_t, std::string, std::optional<ChosenMark>> read_;
    QStringList options_;
    std::vector<core::Names> targets_;  ///< Of each option but the first.
};

}  // namespace

Choice facings_choice(const MarkKind& kind) {
    const auto facings = std::make_shared<MarkFacings>(kind);
    return {
        .about = {kind.id + "_facings", tr("Facings"),
                  tr("The facings that have the same mark. Choose others to copy it to.")},
        .options = std::bind_front(&MarkFacings::options, facings),
        .read = std::bind_front(&MarkFacings::index, facings),
        .write = std::bind_front(&MarkFacings::choose, facings),
    };
}

}  // namespace flipsheet::ui
