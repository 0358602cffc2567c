#include "ui/files/unity_offer.hpp"

#include "core/edits/open.hpp"
#include "core/edits/source_edits.hpp"
#include "core/formats/unity.hpp"

namespace flipsheet::ui {
namespace {

void use_unity_sprites(Session& session, const std::string& sheet, const core::fs::path& meta) {
    session.edit_slowly(tr("Use Unity's sprites"), [&session, sheet, meta](core::Project& project) -> Action {
        core::remove_source(project, sheet);
        core::Findings findings;
        const std::size_t clips = project.clips.size();
        const std::string source = core::add_sources(project, {meta}, {}, findings).at(0);
        const std::string clip = clips < project.clips.size() ? project.clips[clips]->name : "";
        return [&session, source, clip, warnings = findings.notes.warnings] {
            if (!clip.empty()) session.select_clips({clip}, clip);
            session.select_source(source);
            session.transport().play();
            session.tell_of_edit(tr("Using Unity's sprites"), core::Notes{.warnings = warnings}, source);
        };
    });
}

}  // namespace

void offer_unity_sprites(Session& session, const std::string& sheet, Notice& notice) {
    const auto index = core::find_source(session.project(), sheet);
    if (!index || !session.project().sources[*index]->is_sheet()) return;
    const auto meta = core::unity_meta_beside(session.project().sources[*index]->path);
    if (!meta) return;
    notice.text +=
        (notice.text.isEmpty() ? "" : "; ") + tr("Unity has cut %1 from this sheet").arg(frames_label(meta->sprites));
    notice.offers.insert(notice.offers.begin(),
                         Notice::Offer{tr("Use Unity's sprites"), [&session, sheet, path = meta->path] {
                                           use_unity_sprites(session, sheet, path);
                                       }});
}

}  // namespace flipsheet::ui
