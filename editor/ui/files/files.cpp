#include "ui/files/files.hpp"

#include "core/project/project_file.hpp"
#include "ui/clips/wearing.hpp"
#include "ui/files/characters.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/files/unity_offer.hpp"
#include "ui/model/wording.hpp"

#include <QCryptographicHash>
#include <QDir>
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

bool is_sample(const fs::path& path) {
    return Files::samples().contains(QFileInfo{path_text(path)}.canonicalFilePath());
}

/// What opening has read, on another thread.
struct Opened {
    core::Project project;
    core::Findings findings;
    QByteArray hash;            ///< Of the project's file, if that is to be saved to.
    bool is_character = false;  ///< A folder was taken for a body and its looks.
};

Opened read_inputs(const std::vector<fs::path>& inputs, const core::SlicingOptions& slicing, const fs::path& own_file) {
    // The hash comes first, so that a change during the reading is seen as one afterwards.
    Opened opened{.hash = hash_of_file(own_file)};
    if (inputs.size() == 1 && slicing == core::SlicingOptions{})
        if (auto character = open_character(inputs[0], opened.findings))
            return {.project = std::move(*character), .findings = opened.findings, .is_character = true};
    core::SlicingOptions options = slicing;
    options.pack = !slicing.sheets && std::any_of(inputs.begin(), inputs.end(), core::is_folder);
    opened.project = core::open_inputs(inputs, options, opened.findings);
    return opened;
}

}  // namespace

Files::Files(Session& session, QWidget& window)
    : session_(&session),
      window_(&window),
      file_watcher_([this](const std::vector<fs::path>& /*changed*/) { file_changed(); }),
      source_watch_(session),
      recovery_(session, [this] { return on_disk_; }) {}

QStringList Files::recent() { return QSettings{}.value("recent").toStringList(); }

QStringList Files::samples() {
    QStringList found;
    for (const char* place : {"/../share/flipsheet/samples", "/../Resources/samples"})  // The second is a bundle's.
        for (const QFileInfo& file : QDir{QCoreApplication::applicationDirPath() + place}.entryInfoList(
                 {"*.flipsheet"}, QDir::Files, QDir::Name))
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
    const fs::path first = core::spelt_path(path_of(inputs[0]));
    const bool is_project = core::is_project_file(first);
    // A sample opens as a copy, so that saving asks where.
    const fs::path own_file = is_project && !is_sample(first) ? first : fs::path{};
    const auto show = [=, this, revision = session_->document().revision()](const Opened& opened) {
        // The project that was open may have been edited meanwhile.
        if (revision != session_->document().revision() && !settle_unsaved()) return;
        const fs::path folder = core::is_folder(first) ? first : fs::path{};
        session_->document().reset(opened.project, own_file, path_text(first.filename()), folder);
        know_file(own_file, opened.hash);
        if (inputs.size() == 1 && (!is_project || !own_file.empty())) remember(first);
        if (!opened.is_character) return welcome(opened.findings, {}, {});
        core::Names clips;
        for (const auto& clip : opened.project.clips) clips.push_back(clip->name);
        show_off(*session_, clips);
        welcome(opened.findings, {},
                {{tr("Open as a pack instead"), [this, inputs] { open(inputs, {.pack = true}); }}});
    };
    opening_ = session_->jobs().run(tr("Opening"), [=](const core::Progress& /*progress*/) -> Jobs::Finish {
        return std::bind_front(show, read_inputs(paths_of(inputs), slicing, own_file));
    });
}

void Files::add(const QStringList& inputs) {
    if (inputs.isEmpty()) return;
    session_->edit_slowly(tr("Add art"), [this, inputs](core::Project& project) -> Action {
        core::Findings findings;
        const std::size_t clips = project.clips.size();
        const std::string source = core::add_sources(project, paths_of(inputs), {.pack = true}, findings).at(0);
        const std::string clip = clips < project.clips.size() ? project.clips[clips]->name : "";
        return std::bind_front(&Files::show_added, this, inputs, source, clip, findings);
    });
}

void Files::show_added(const QStringList& inputs, const std::string& source, const std::string& clip,
                       const core::Findings& findings) {
    if (!clip.empty()) session_->select_clips({clip}, clip);
    session_->select_source(source);
    const Notice::Offer undo = session_->undo_offer();
    const auto open_alone = [this, undo, inputs] {
        undo.run();
        open(inputs);
    };
    std::vector<Notice::Offer> offers{{tr("Open it alone instead"), open_alone}, undo};
    const auto wear = [this, undo, inputs] {
        undo.run();
        add_looks(*session_, paths_of(inputs));
    };
    if (!session_->project().slots.empty()) offers.insert(offers.begin(), {tr("Wear it instead"), wear});
    welcome(findings, source, offers);
}

void Files::welcome(core::Findings findings, const std::string& added, std::vector<Notice::Offer> offers) {
    for (auto& [source, guess] : findings.guesses) session_->set_guess(source, std::move(guess));
    // A pack often starts with its backgrounds, which would not show that it plays.
    const core::Project& project = session_->project();
    const auto moves = [](const auto& clip) { return clip->steps.size() > 1; };
    if (const auto first = std::find_if(project.clips.begin(), project.clips.end(), moves);
        added.empty() && !project.packs.empty() && first != project.clips.end())
        session_->select_clips({(*first)->name}, (*first)->name);
    session_->transport().play();
    // The sheet's own banner tells of what is left over.
    std::erase_if(findings.notes.warnings, [](const core::Note& note) {
        return note.kind == core::Note::Kind::leftover_art || note.kind == core::Note::Kind::leftover_pixels;
    });
    session_->art_warnings().add(session_->project(), added, findings.notes.warnings);
    if (!findings.changes.empty()) return tell_of_changes(*session_, findings.changes, false);
    QStringList lines = words_for(findings.notes.warnings) + words_for(findings.notes.remarks);
    const bool warns = !findings.notes.warnings.empty();
    if (!offers.empty()) lines.prepend(added.empty() ? tr("Opened as one character") : tr("Added to this project"));
    // A guess about a lone sheet is shown below it, but a pack's have no place of their own.
    if (findings.guesses.empty() && !findings.notes.guesses.empty()) {
        const QStringList all = lines + words_for(findings.notes.guesses);
        lines += findings.notes.guesses.size() == 1
                     ? all.back()
                     : tr("%1 judgements are guesses; right-click a source to overrule one")
                           .arg(findings.notes.guesses.size());
        offers.push_back({tr("Read all"), [this, all] { show_lines(window_, tr("Notes on the pack"), all); }});
    }
    Notice notice{lines.join("; "), warns ? Notice::Level::warning : Notice::Level::plain, std::move(offers)};
    const auto& sources = session_->project().sources;
    const bool lone_new_source = sources.size() == 1 && session_->document().path().empty();
    offer_layout(*session_, lone_new_source ? sources[0]->id : added, notice);
    offer_unity_sprites(*session_, lone_new_source ? sources[0]->id : added, notice);
    session_->notify(notice);
}

bool Files::settle_unsaved() {
    session_->act([this] { session_->document().commit(); });
    if (!session_->document().modified()) return true;
    const QString question = tr("%1 has changes that are not saved.").arg(session_->document().title());
    const int answer = ask_to_choose(window_, question, {tr("Save"), tr("Discard")});
    return answer == 0 ? save() : answer == 1;
}

void Files::close() {
    if (!settle_unsaved()) return;
    session_->document().reset({}, {}, {});
    know_file({}, {});
    session_->notify({});
}

bool Files::save() {
    const fs::path path = session_->document().path();
    if (path.empty()) return save_as();
    // Held from the look until the file is replaced, so that another editor cannot save in between.
    QLockFile lock{path_text(core::real_path(path)) + ".lock"};
    lock.tryLock(2000);
    if (const QByteArray now = hash_of_file(path); now.isEmpty() || now == on_disk_) return write(path);
    lock.unlock();
    const QString question = tr("%1 has changed on disk since you opened it. Saving here would replace those changes.");
    const int answer =
        ask_to_choose(window_, question.arg(session_->document().title()), {tr("Save As…"), tr("Replace")});
    return answer == 0 ? save_as() : answer == 1 && write(path);
}

/// Beside what was opened, but never among the installed samples.
fs::path Files::place_to_suggest() const {
    const Document& document = session_->document();
    if (!document.path().empty()) return document.path();
    if (!document.folder().empty()) return fs::path{document.folder()} += ".flipsheet";
    const auto& sources = session_->project().sources;
    fs::path opened = (sources.empty() ? fs::path{} : sources[0]->path.parent_path()) / path_of(document.title());
    if (is_sample(opened)) opened = path_of(QDir::homePath()) / opened.filename();
    return opened.replace_extension(".flipsheet");
}

bool Files::save_as() {
    const fs::path path =
        ask_where_to_save(window_, tr("Save Project"), place_to_suggest(), tr("Flipsheet projects (*.flipsheet)"));
    return !path.empty() && write(path);
}

bool Files::write(const fs::path& path) {
    session_->document().commit();
    try {
        core::save_project(session_->project(), path);
    } catch (const Error& error) {
        Q_EMIT alerted({
            .text = tr("Not saved. %1").arg(words_for(error)),
            .level = Notice::Level::error,
            .offers = {{tr("Save As…"), std::bind_front(&Files::save_as, this)}},
        });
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
    const Notice::Offer load_it{tr("Load that version"), std::bind_front(&Files::load_version_on_disk, this, path)};
    Q_EMIT alerted({
        .text = tr("%1 has changed on disk.").arg(session_->document().title()),
        .level = Notice::Level::warning,
        .offers = {load_it, {tr("Save mine as…"), std::bind_front(&Files::save_as, this)}},
    });
}

/// As an edit, so that the work that it replaces can be had back.
void Files::load_version_on_disk(const fs::path& path) {
    session_->edit_slowly(tr("Load from disk"), [this, path](core::Project& project) -> Action {
        const Opened opened = read_inputs({path}, {}, path);
        project = opened.project;
        return [this, path, opened] {
            session_->art_warnings().add(session_->project(), {}, opened.findings.notes.warnings);
            session_->document().mark_saved(path);
            know_file(path, opened.hash);
            session_->tell_of_edit(tr("Loaded the version on disk."));
        };
    });
}

void Files::offer_recovery() {
    Q_EMIT alerted({});  // Lets go of an earlier offer's lock.
    const auto found = Recovery::left_behind();
    if (found.empty()) return;
    const Recovery::Left& left = found[0];
    const auto discard = [this, left] {
        left.discard();
        QTimer::singleShot(0, this, &Files::offer_recovery);  // Once this offer has gone, and its lock with it.
    };
    Q_EMIT alerted({
        .text = tr("Flipsheet stopped with unsaved work in %1.").arg(left.title),
        .level = Notice::Level::warning,
        .offers = {{tr("Restore"), std::bind_front(&Files::restore, this, left)}, {tr("Discard"), discard}},
    });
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
