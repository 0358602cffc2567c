#include "core/edits/relink.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/skins.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/files/source_watch.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

/// Edits a copy of the project on another thread, and returns what is to be told once that is the project.
using ArtEdit = Action (*)(Session& session, core::Project& project, const std::string& source, const fs::path& art);

/// Asks for art of the current source's kind, and makes an edit with it.
void edit_with_art(QWidget* window, const QString& name, ArtEdit edit, Session& session) {
    const core::Source source = *session.source();  // A copy, since the art may be reloaded behind the dialog.
    const fs::path art = ask_for_art(window, name, source);
    if (art.empty()) return;
    session.edit_slowly(name, [&session, edit, id = source.id, art](core::Project& project) {
        return edit(session, project, id, art);
    });
}

Action relink_to(Session& session, core::Project& project, const std::string& source, const fs::path& art) {
    auto changes = core::relink_with_siblings(project, source, art);
    QString done = tr("Relinked to %1").arg(path_text(art.filename()));
    if (changes.size() > 1) done += tr(", and found %1 more that moved with it").arg(changes.size() - 1);
    changes.insert(changes.begin(), core::Change{.source = source, .summary = done.toStdString()});
    return [&session, changes] { tell_of_changes(session, changes, true); };
}

Action replace_with(Session& session, core::Project& project, const std::string& source, const fs::path& art) {
    core::Notes notes;
    core::replace_source(project, source, art, notes);
    const QString done = tr("Replaced by %1").arg(path_text(art.filename()));
    const core::Change change{.source = source, .warnings = notes.warnings, .summary = done.toStdString()};
    return [&session, change] { tell_of_changes(session, {change}, true); };
}

Action add_as_skin(Session& session, core::Project& project, const std::string& source, const fs::path& art) {
    core::add_skin(project, source, art);
    return [&session] { session.tell_of_edit(tr("Each export now writes an atlas for this skin too.")); };
}

void reload_all(Session& session) {
    core::Names ids;
    for (const auto& source : session.project().sources) ids.push_back(source->id);
    reload_sources(session, ids);
}

/// The lost frames come last.
bool has_lost_frames(const Session& session) {
    const core::Source* source = session.source();
    return source && !source->frames.empty() && source->frames.back().state != core::SourceFrame::State::present;
}

void accept_lost_frames(Session& session) {
    session.edit(tr("Accept by cell"),
                 [&](core::Project& project) { core::accept_by_cell(project, session.selection().source); });
}

void remove_current_source(Session& session) {
    session.edit(tr("Remove source"),
                 [&](core::Project& project) { core::remove_source(project, session.selection().source); });
    session.tell_of_edit(tr("Removed the source. Its file is untouched."));
}

QAction* add_item(Session& session, QMenu* menu, const std::string& name, const Handler<void()>& run) {
    return menu->addAction(without_mnemonics(qt(name)), menu, [&session, run] { session.act([&] { run(session); }); });
}

void set_layer(const std::string& layer, bool shown, Session& session) {
    session.edit_slowly(tr("Switch layer"), [=, id = session.selection().source](core::Project& project) -> Action {
        core::show_layer(project, id, layer, shown);
        return [] {};
    });
}

bool has_layers(const Session& session) { return session.source() && !session.source()->layers_read.empty(); }

/// The top layer first, as paint programs list them.
void list_layers(Session& session, QMenu* menu) {
    const core::Source& source = *session.source();
    for (auto layer = source.layers_read.rbegin(); layer != source.layers_read.rend(); ++layer) {
        const auto& [name, shown_in_file] = *layer;
        const bool shown = source.layers.contains(name) ? source.layers.at(name) : shown_in_file;
        QAction* item = add_item(session, menu, name, std::bind_front(set_layer, name, !shown));
        item->setCheckable(true);
        item->setChecked(shown);
    }
}

void remove_skin(const core::Skin& skin, Session& session) {
    session.edit(tr("Remove skin"), [&](core::Project& project) { std::erase(project.skins, skin); });
}

bool has_skins(const Session& session) { return !session.project().skins.empty(); }

void list_skins(Session& session, QMenu* menu) {
    for (const core::Skin& skin : session.project().skins)
        add_item(session, menu, skin.name, std::bind_front(remove_skin, skin));
}

/// Has a menu filled each time that it opens.
void fill_on_opening(Session& session, QMenu* menu, const char* id, const Condition& enabled,
                     const Handler<void(QMenu*)>& fill) {
    menu->setObjectName(id);
    follow(session, menu, [&session, menu, enabled] { menu->setEnabled(enabled(session)); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&session, menu, fill] {
        menu->clear();
        fill(session, menu);
    });
}

}  // namespace

SourceActions add_source_commands(Commands& commands) {
    SourceActions actions;
    const Command reload_command{
        .id = "reload",
        .text = tr("Re&load Sources"),
        .tip = tr("Read the art from disk again"),
        .keys = "F5",
        .run = reload_all,
        .enabled = has_source,
    };
    actions.reload = commands.add(Section::slice_source, reload_command);
    const Command relink_command{
        .id = "relink",
        .text = tr("Relin&k Source…"),
        .tip = tr("Say where this source's file has moved to"),
        .run = std::bind_front(edit_with_art, commands.window(), tr("Relink source"), relink_to),
        .enabled = has_source,
    };
    actions.relink = commands.add(Section::slice_source, relink_command);
    const Command replace_command{
        .id = "replace",
        .text = tr("Replace &Source…"),
        .tip = tr("Put the same clips on another skin, by cell"),
        .run = std::bind_front(edit_with_art, commands.window(), tr("Replace source"), replace_with),
        .enabled = has_source,
    };
    actions.replace = commands.add(Section::slice_source, replace_command);
    const Command accept_by_cell_command{
        .id = "accept_by_cell",
        .text = tr("Accept Lost Frames &by Cell"),
        .tip = tr("Give each frame that is gone or unclear what is now in its cell"),
        .run = accept_lost_frames,
        .enabled = has_lost_frames,
    };
    actions.accept_by_cell = commands.add(Section::slice_source, accept_by_cell_command);
    const Command remove_source_command{
        .id = "remove_source",
        .text = tr("Remo&ve Source"),
        .tip = tr("Take this source out of the project, with the steps that use it"),
        .run = remove_current_source,
        .enabled = has_source,
    };
    actions.remove = commands.add(Section::slice_source, remove_source_command);
    const Command add_skin_command{
        .id = "add_skin",
        .text = tr("Add Skin…"),
        .tip = tr("Export these clips on other art too, as an atlas of its own"),
        .run = std::bind_front(edit_with_art, commands.window(), tr("Add skin"), add_as_skin),
        .enabled = has_source,
    };
    actions.add_skin = commands.add(Section::slice_skins, add_skin_command);
    QMenu* layers = commands.add_menu(Section::slice_source, tr("La&yers"));
    fill_on_opening(commands.session(), layers, "layers", has_layers, list_layers);
    QMenu* skins = commands.add_menu(Section::slice_skins, tr("Remove S&kin"));
    fill_on_opening(commands.session(), skins, "skins", has_skins, list_skins);
    return actions;
}

}  // namespace flipsheet::ui
