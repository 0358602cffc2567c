#include "core/compile/dress.hpp"
#include "core/export/export.hpp"
#include "core/follow/skins.hpp"
#include "ui/clips/wearing.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/model/wording.hpp"

namespace flipsheet::ui {
namespace {

/// Beside the project's own atlas, under another name.
fs::path place_for_worn(Session& session) {
    fs::path path = session.document().export_path();
    return path.replace_filename(path.stem().concat("-worn") += path.extension());
}

}  // namespace

core::Project as_worn(const core::Project& project, const core::Wearing& wearing, const std::string& skin,
                      core::Notes& notes) {
    core::Project worn = core::wearing_only(project, wearing);
    for (const core::Skin& each : std::exchange(worn.skins, {}))
        if (each.name == skin) worn = core::with_skin(worn, each, notes);
    return worn;
}

void export_worn(QWidget* window, Session& session) {
    const fs::path path =
        ask_where_to_export(window, tr("Export What Is Worn"), place_for_worn(session), session.project());
    if (path.empty()) return;
    core::ExportOptions options{.project_file = session.document().path()};
    options.also_read = core::source_files(session.project());
    options.may_replace = {path};  // The dialog has asked.
    const auto work = [&session, path, options, project = session.project(), wearing = session.view().wearing,
                       skin = session.view().skin](const core::Progress& progress) mutable -> Jobs::Finish {
        core::Notes notes;
        core::Project worn = as_worn(project, wearing, skin, notes);
        worn.output.path = path;
        worn.output.with.clear();  // The other projects of its atlas are not what is worn.
        options.progress = progress;
        const std::string made = core::describe(core::export_project(worn, options, notes).atlas);
        return [&session, path, made, notes] {
            const QStringList warnings = session.art_warnings().of(session.project()) + words_for(notes.warnings);
            const QStringList lines{tr("Exported %1: %2").arg(path_text(path.filename()), qt(made))};
            session.notify(
                {(lines + warnings).join("; "), warnings.empty() ? Notice::Level::plain : Notice::Level::warning});
        };
    };
    session.jobs().run(tr("Exporting"), work);
}

}  // namespace flipsheet::ui
