#include "core/base/names.hpp"
#include "core/edits/relink.hpp"
#include "core/edits/source_edits.hpp"
#include "core/follow/skins.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/files/source_watch.hpp"
#include "ui/sheet/slicing_controls.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

using WithArt = std::function<Action(core::Project&, const std::string& source, const fs::path& art)>;

QAction* menu_item(Session& session, QMenu* menu, QString text, const Action& run) {
    return menu->addAction(text.replace('&', "&&"), menu, [&session, run] { session.act(run); });
}

void add_layer_menu(Commands& commands) {
    Session& session = commands.session();
    QMenu* menu = commands.add_menu(Section::slice_source, tr("La&yers"));
    menu->setObjectName("layers");
    QObject::connect(&session, &Session::changed, menu, [&session, menu] {
        menu->setEnabled(session.source() && !session.source()->layers_read.empty());
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&session, menu] {
        menu->clear();
        const core::Source& source = *session.source();
        for (auto layer = source.layers_read.rbegin(); layer != source.layers_read.rend(); ++layer) {
            const bool shown = source.layers.contains(layer->first) ? source.layers.at(layer->first) : layer->second;
            QAction* item =
                menu_item(session, menu, qt(layer->first),
                          [&session, id = source.id, name = layer->first, usual = layer->second, shown] {
                              session.edit_slowly(tr("Switch layer"), [=](core::Project& project) -> Action {
                                  auto& layers = project.sources[core::source_index(project, id)].edit().layers;
                                  layers.erase(name);
                                  if (shown == usual) layers[name] = !shown;
                                  core::reload_source(project, id);
                                  return [] {};
                              });
                          });
            item->setCheckable(true);
            item->setChecked(shown);
        }
    });
}

void add_skin_menu(Commands& commands) {
    Session& session = commands.session();
    QMenu* menu = commands.add_menu(Section::slice_skins, tr("Remove S&kin"));
    menu->setObjectName("skins");
    QObject::connect(&session, &Session::changed, menu,
                     [&session, menu] { menu->setEnabled(!session.project().skins.empty()); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&session, menu] {
        menu->clear();
        for (const core::Skin& skin : session.project().skins)
            menu_item(session, menu, qt(skin.name), [&session, skin] {
                session.edit(tr("Remove skin"), [&](core::Project& project) { std::erase(project.skins, skin); });
            });
    });
}

}  // namespace

void add_source_commands(Commands& commands, QWidget& window) {
    Session& session = commands.session();
    const auto has_source = [&session] { return session.source() != nullptr; };
    const auto with_art = [&session, &window](const QString& name, const WithArt& change) -> Action {
        return [&session, &window, name, change] {
            const core::Source source = *session.source();
            if (const fs::path art = ask_for_art(&window, name, source); !art.empty())
                session.edit_slowly(
                    name, [change, id = source.id, art](core::Project& project) { return change(project, id, art); });
        };
    };
    commands.add(Section::slice_source, {"reload", tr("Re&load Sources"), tr("Read the art from disk again"), "F5",
                                         [&session] {
                                             core::Names ids;
                                             for (const auto& source : session.project().sources)
                                                 ids.push_back(source->id);
                                             reload_sources(session, ids);
                                         },
                                         has_source});
    commands.add(Section::slice_source,
                 {"relink",
                  tr("Relin&k Source…"),
                  tr("Say where this source's file has moved to"),
                  {},
                  with_art(tr("Relink source"),
                           [&session](core::Project& project, const std::string& id, const fs::path& art) -> Action {
                               auto changes = core::relink_with_siblings(project, id, art);
                               QString done = tr("Relinked to %1").arg(path_text(art.filename()));
                               if (changes.size() > 1)
                                   done += tr(", and found %1 more that moved with it").arg(changes.size() - 1);
                               changes.insert(changes.begin(),
                                              core::Change{.source = id, .summary = done.toStdString()});
                               return [&session, changes] { tell_of_changes(session, changes, true); };
                           }),
                  has_source});
    commands.add(Section::slice_source,
                 {"replace",
                  tr("Replace &Source…"),
                  tr("Put the same clips on another skin, by cell"),
                  {},
                  with_art(tr("Replace source"),
                           [&session](core::Project& project, const std::string& id, const fs::path& art) -> Action {
                               core::Notes notes;
                               core::replace_source(project, id, art, notes);
                               core::Change change{id};
                               change.summary = tr("Replaced by %1").arg(path_text(art.filename())).toStdString();
                               change.warnings = notes.warnings;
                               return [&session, change] { tell_of_changes(session, {change}, true); };
                           }),
                  has_source});
    commands.add(Section::slice_source, {"accept_by_cell",
                                         tr("Accept Lost Frames &by Cell"),
                                         tr("Give each frame that is gone or unclear what is now in its cell"),
                                         {},
                                         [&session] {
                                             session.edit(tr("Accept by cell"), [&](core::Project& project) {
                                                 core::accept_by_cell(project, session.selection().source);
                                             });
                                         },
                                         [&session] {
                                             return session.source() && !session.source()->frames.empty() &&
                                                    session.source()->frames.back().state !=
                                                        core::SourceFrame::State::present;
                                         }});
    commands.add(Section::slice_source,
                 {"remove_source",
                  tr("Remo&ve Source"),
                  tr("Take this source out of the project, with the steps that use it"),
                  {},
                  [&session] {
                      session.edit(tr("Remove source"), [&](core::Project& project) {
                          core::remove_source(project, session.selection().source);
                      });
                      session.notify({tr("Removed the source. Its file is untouched."), {}, {session.undo_offer()}});
                  },
                  has_source});
    add_layer_menu(commands);
    commands.add(
        Section::slice_skins,
        {"add_skin",
         tr("Add Skin…"),
         tr("Export these clips on other art too, as an atlas of its own"),
         {},
         with_art(tr("Add skin"),
                  [&session](core::Project& project, const std::string& id, const fs::path& art) -> Action {
                      core::add_skin(project, id, art);
                      return [&session] {
                          session.notify(
                              {tr("Each export now writes an atlas for this skin too."), {}, {session.undo_offer()}});
                      };
                  }),
         has_source});
    add_skin_menu(commands);
}

}  // namespace flipsheet::ui
