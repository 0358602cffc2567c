// Commands that overrule what was made of a pack's images.
#include "core/edits/packs.hpp"
#include "ui/clips/clips_panel.hpp"
#include "ui/files/source_watch.hpp"

namespace flipsheet::ui {
namespace {

bool is_judged(const Session& session) {
    return session.source() && session.source()->role && !session.source()->brings_clips();
}

bool is_judged_as(core::ImageRole role, const Session& session) {
    return session.source() && session.source()->role == role;
}

void show_source_and_clip(Session& session, const std::string& source) {
    const auto& clips = session.project().clips;
    const auto is_its = [&](const auto& clip) { return clip->origin && clip->origin->source == source; };
    if (const auto found = std::find_if(clips.begin(), clips.end(), is_its); found != clips.end()) {
        const std::string name = (*found)->name;
        session.select_clips({name}, name);
    }
    session.select_source(source);
}

void treat_as(core::ImageRole role, Session& session) {
    if (is_judged_as(role, session)) return session.select_source(session.selection().source);
    const std::string source = session.selection().source;
    core::Names files;
    for (const std::string& id : session.selection().frames)
        if (const auto frame = session.frames().find(id); frame && frame.source->id == source && !frame->key.empty())
            files.push_back(frame->key);
    session.edit_slowly(tr("Judge image"), [&session, source, files, role](core::Project& project) -> Action {
        core::Findings findings;
        const core::Names now = core::overrule_images(project, source, files, role, findings);
        return [&session, findings, now] {
            for (const auto& [id, guess] : findings.guesses) session.set_guess(id, guess);
            if (!now.empty()) show_source_and_clip(session, now[0]);
            session.tell_of_edit(tr("The project keeps your word on it."));
        };
    });
}

bool has_removed_art(const Session& session) {
    for (const core::ArtPack& pack : session.project().packs)
        for (const auto& [file, role] : pack.overruled)
            if (role == core::ImageRole::removed) return true;
    return false;
}

void restore_removed_art(Session& session) {
    session.edit_slowly(tr("Restore removed art"), [&session](core::Project& project) -> Action {
        core::Findings findings;
        core::restore_removed(project, findings);
        return [&session, findings] { tell_of_changes(session, findings.changes, true); };
    });
}

}  // namespace

QList<QAction*> add_pack_commands(Commands& commands) {
    const auto add = [&](const char* id, const QString& text, const QString& tip, core::ImageRole role) {
        const Command command{
            .id = id,
            .text = text,
            .tip = tip,
            .run = std::bind_front(treat_as, role),
            .enabled = is_judged,
            .checked = std::bind_front(is_judged_as, role),
        };
        return commands.add(Section::slice_pack, command);
    };
    const Command restore{
        .id = "restore_removed",
        .text = tr("Restore Removed Art"),
        .tip = tr("Bring back the images that you have removed from a pack"),
        .run = restore_removed_art,
        .enabled = has_removed_art,
    };
    return {
        add("treat_as_strip", tr("Treat as Strip"), tr("Cut this image of the pack into frames"),
            core::ImageRole::strip),
        add("treat_as_frame", tr("Treat as Numbered Frame"),
            tr("Make this image a frame of the run that it is named like"), core::ImageRole::frame),
        add("treat_as_still", tr("Treat as Still"), tr("Use this image whole, by itself; in a run, the picked frames"),
            core::ImageRole::still),
        commands.add(Section::slice_pack, restore),
    };
}

}  // namespace flipsheet::ui
