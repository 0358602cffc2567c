#include "ui/files/files.hpp"

#include "core/project/project_file.hpp"
#include "ui/files/dialogs.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace flipsheet::ui {
namespace {

/// Empty when it cannot be read.
QByteArray hash_of_file(const fs::path& path) {
    QFile file{path_text(path)};
    QCryptographicHash hash{QCryptographicHash::Sha1};
    return !path.empty() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                                  : QByteArray{};
}

void remember(const fs::path& path) {
    QStringList files = Files::recent();
    files.removeAll(path_text(path));
    files.prepend(path_text(path));
    QSettings{}.setValue("recent", files.mid(0, 10));
}

}  // namespace

Files::Files(Commands& commands, QWidget& window)
    : QObject(&window),
      session_(&commands.session()),
      window_(&window),
      file_watcher_([this](const std::vector<fs::path>& /*changed*/) { file_changed(); }),
      source_watch_(*session_),
      recovery_(*session_, [this] { return on_disk_; }) {
    add_commands(commands);
}

void Files::add_commands(Commands& commands) {
    commands.add(Section::file_open,
                 {"open", tr("&Open…"), tr("Open a project, a sheet, images or another tool's file"), "Ctrl+O",
                  [this] { open(ask_for_inputs(window_, tr("Open"), true)); }, Commands::always});
    const auto folder = [this](const QString& title) {
        return QStringList{ask_for_folder(window_, title)}.filter(QRegularExpression{"."});
    };
    commands.add(Section::file_open,
                 {"open_folder", tr("Open &Folder…"), tr("Open a folder of frames or strips"), "Ctrl+Shift+O",
                  [this, folder] { open(folder(tr("Open Folder"))); }, Commands::always});
    commands.add(Section::file_open, {"open_sheets",
                                      tr("Open Folder of S&heets…"),
                                      tr("Slice each image of a folder, and make a clip of each"),
                                      {},
                                      [this, folder] { open(folder(tr("Open Folder of Sheets")), {.sheets = true}); },
                                      Commands::always});
    QMenu* menu = commands.add_menu(Section::file_open, tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : recent())
            menu->addAction(QString{path}.replace('&', "&&"), this, [this, path] { open({path}); });
        if (menu->isEmpty()) menu->addAction(tr("Nothing yet"))->setEnabled(false);
    });
    commands.add(Section::file_save, {"save", tr("&Save"), tr("Save the project"), "Ctrl+S", [this] { save(); }});
    commands.add(Section::file_save, {"save_as", tr("Save &As…"), tr("Save the project under another name"),
                                      "Ctrl+Shift+S", [this] { save_as(); }});
    commands.add(Section::file_save, {"close", tr("&Close"), tr("Close the project"), "Ctrl+W", [this] {
                                          if (!settle_unsaved()) return;
                                          session_->document().reset({}, {}, {});
                                          know_file({}, {});
                                          session_->notify({});
                                      }});
    commands.add(Section::file_sources,
                 {"add_source", tr("A&dd Art…"), tr("Add sheets, images or other tools' files to this project"),
                  "Ctrl+I", [this] { add(ask_for_inputs(window_, tr("Add Art"), false)); }});
    commands.add(
        Section::file_sources,
        {"add_folder", tr("Add Fo&lder…"), tr("Add a folder of frames or strips to this project"), {}, [this, folder] {
             add(folder(tr("Add Folder")));
         }});
    commands.add(Section::file_quit, {"quit", tr("&Quit"), tr("Leave Flipsheet"), "Ctrl+Q",
                                      [this] { window_->close(); }, Commands::always});
}

QStringList Files::recent() { return QSettings{}.value("recent").toStringList(); }

QStringList Files::samples() {
    QStringList found;
    const QDir folder{QCoreApplication::applicationDirPath() + "/../share/flipsheet/samples"};
    for (const QFileInfo& file : folder.entryInfoList({"*.flipsheet"}, QDir::Files, QDir::Name))
        found.insert(file.baseName() == "fox" ? 0 : found.size(), file.canonicalFilePath());
    return found;
}

void Files::open(const QStringList& inputs, const core::SlicingOptions& slicing) {
    if (!inputs.isEmpty() && settle_unsaved()) load(inputs, slicing);
}

void Files::drop(const QStringList& inputs) {
    const Document& document = session_->document();
    const bool has_work = document.modified() || !document.path().empty();
    has_work && !core::is_project_file(path_of(inputs.value(0))) ? add(inputs) : open(inputs);
}

void Files::load(const QStringList& inputs, const core::SlicingOptions& slicing) {
    if (opening_) opening_->cancelled = true;
    const fs::path first = core::full_path(path_of(inputs[0]));
    // A sample opens as a copy, so that saving asks where.
    const bool own = core::is_project_file(first) && !samples().contains(QFileInfo{inputs[0]}.canonicalFilePath());
    opening_ = session_->jobs().run(
        tr("Opening"), [=, this, revision = session_->document().revision()](const core::Progress&) -> Jobs::Finish {
            const QByteArray hash = own ? hash_of_file(first) : QByteArray{};
            core::Findings findings;
            const core::Project project = core::open_inputs(paths_of(inputs), slicing, findings);
            return [=, this] {
                if (revision != session_->document().revision() && !settle_unsaved()) return;
                session_->document().reset(project, own ? first : fs::path{}, path_text(first.filename()),
                                           core::is_folder(first) ? first : fs::path{});
                know_file(own ? first : fs::path{}, hash);
                if (inputs.size() == 1 && (own || !core::is_project_file(first))) remember(first);
                welcome(findings, {}, {});
            };
        });
}

void Files::add(const QStringList& inputs) {
    if (inputs.isEmpty()) return;
    session_->edit_slowly(tr("Add art"), [this, inputs](core::Project& project) -> Action {
        core::Findings findings;
        const std::size_t clips = project.clips.size();
        const std::string source = core::add_sources(project, paths_of(inputs), {}, findings).at(0);
        const std::string clip = clips < project.clips.size() ? project.clips[clips]->name : "";
        return [=, this] {
            if (!clip.empty()) session_->select_clips({clip}, clip);
            session_->select_source(source);
            const Notice::Offer undo = session_->undo_offer();
            welcome(findings, source,
                    {{tr("Open it alone instead"),
                      [this, undo, inputs] {
                          undo.run();
                          open(inputs);
                      }},
                     undo});
        };
    });
}

void Files::welcome(core::Findings findings, const std::string& added, std::vector<Notice::Offer> offers) {
    for (auto& [source, guess] : findings.guesses) session_->set_guess(source, std::move(guess));
    session_->transport().play();
    // The sheet's own banner says that, and so does the export for as long as it is true.
    std::erase_if(findings.notes.warnings,
                  [](const std::string& line) { return line.find("left over") != std::string::npos; });
    session_->art_warnings().add(session_->project(), added, findings.notes.warnings);
    if (!findings.changes.empty()) return tell_of_changes(*session_, findings.changes, false);
    QStringList lines;
    for (const auto* notes : {&findings.notes.warnings, &findings.notes.remarks})
        for (const std::string& line : *notes) lines += qt(line);
    const bool warns = !findings.notes.warnings.empty();
    if (!offers.empty()) lines.prepend(tr("Added to this project"));
    session_->notify({lines.join("; "), warns ? Notice::Level::warning : Notice::Level::plain, std::move(offers)});
}

bool Files::settle_unsaved() {
    session_->act([this] { session_->document().commit(); });
    if (!session_->document().modified()) return true;
    const int answer =
        ask_to_choose(window_, tr("%1 has changes that are not saved.").arg(session_->document().title()),
                      {tr("Save"), tr("Discard")});
    return answer == 0 ? save() : answer == 1;
}

bool Files::save() {
    const fs::path path = session_->document().path();
    if (path.empty()) return save_as();
    // Held from the look until the file is replaced, so that another editor cannot save in between.
    QLockFile lock{path_text(core::real_path(path)) + ".lock"};
    lock.tryLock(2000);
    if (const QByteArray now = hash_of_file(path); now.isEmpty() || now == on_disk_) return write(path);
    lock.unlock();
    const int answer =
        ask_to_choose(window_,
                      tr("%1 has changed on disk since you opened it. Saving here would replace those changes.")
                          .arg(session_->document().title()),
                      {tr("Save As…"), tr("Replace")});
    return answer == 0 ? save_as() : answer == 1 && write(path);
}

bool Files::save_as() {
    fs::path suggestion = session_->document().path();
    if (const fs::path& opened = session_->document().folder(); suggestion.empty() && !opened.empty())
        (suggestion = opened) += ".flipsheet";
    if (suggestion.empty()) {
        const auto& sources = session_->project().sources;
        const fs::path folder = sources.empty() ? fs::path{} : sources[0]->path.parent_path();
        const bool sample = samples().contains(
            QFileInfo{path_text(folder / path_of(session_->document().title()))}.canonicalFilePath());
        suggestion = ((sample ? path_of(QDir::homePath()) : folder) / path_of(session_->document().title()))
                         .replace_extension(".flipsheet");
    }
    const fs::path path =
        ask_where_to_save(window_, tr("Save Project"), suggestion, tr("Flipsheet projects (*.flipsheet)"));
    return !path.empty() && write(path);
}

bool Files::write(const fs::path& path) {
    session_->document().commit();
    try {
        core::save_project(session_->project(), path);
    } catch (const Error& error) {
        Q_EMIT alerted({tr("Not saved. %1").arg(qt(error.what())), Notice::Level::error, {{tr("Save As…"), [this] {
                                                                                               save_as();
                                                                                           }}}});
        return false;
    }
    session_->document().mark_saved(path);
    know_file(path, hash_of_file(path));
    remember(path);
    session_->art_warnings().drop_shown();
    session_->notify({tr("Saved %1").arg(path_text(path))});
    Q_EMIT saved();
    return true;
}

void Files::know_file(const fs::path& path, const QByteArray& hash) {
    on_disk_ = hash;
    file_watcher_.watch(path.empty() ? std::vector<fs::path>{} : std::vector{path});
    offer_recovery();
}

void Files::file_changed() {
    const fs::path path = session_->document().path();
    if (const QByteArray now = hash_of_file(path); now.isEmpty() || now == on_disk_) return;
    const auto reload = [this, path] {
        session_->edit_slowly(tr("Load from disk"), [this, path](core::Project& project) -> Action {
            const QByteArray hash = hash_of_file(path);
            core::Findings findings;
            project = core::open_inputs({path}, {}, findings);
            return [this, path, hash, findings] {
                session_->art_warnings().add(session_->project(), {}, findings.notes.warnings);
                session_->document().mark_saved(path);
                know_file(path, hash);
                session_->notify({tr("Loaded the version on disk."), {}, {session_->undo_offer()}});
            };
        });
    };
    Q_EMIT alerted({tr("%1 has changed on disk.").arg(session_->document().title()),
                    Notice::Level::warning,
                    {{tr("Load that version"), reload}, {tr("Save mine as…"), [this] { save_as(); }}}});
}

void Files::offer_recovery() {
    Q_EMIT alerted({});  // Lets go of an earlier offer's lock.
    const auto found = Recovery::left_behind();
    if (found.empty()) return;
    const Recovery::Left& left = found[0];
    // Once this offer has gone, and its lock with it.
    const auto offer_next = [this] { QTimer::singleShot(0, this, &Files::offer_recovery); };
    Q_EMIT alerted({tr("Flipsheet stopped with unsaved work in %1.").arg(left.title),
                    Notice::Level::warning,
                    {{tr("Restore"), [this, left] { restore(left); }}, {tr("Discard"), [left, offer_next] {
                                                                            left.discard();
                                                                            offer_next();
                                                                        }}}});
}

void Files::restore(const Recovery::Left& left) {
    if (!settle_unsaved()) return;
    if (opening_) opening_->cancelled = true;
    core::Findings findings;
    session_->document().reset(core::open_inputs({left.copy}, {}, findings), left.path, left.title, left.folder);
    session_->document().mark_unsaved();
    on_disk_ = left.on_disk;
    recovery_.save_now();
    left.discard();
    know_file(left.path, left.on_disk);
    welcome(findings, {}, {});
}

}  // namespace flipsheet::ui
