#include "ui/record/record_commands.hpp"

#include "core/base/writing.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/model/wording.hpp"
#include "ui/record/encoders.hpp"
#include "ui/widgets/controls.hpp"

#include <QEvent>
#include <QSettings>

#include <algorithm>

namespace flipsheet::ui {
namespace {

/// The format that was used last comes first.
QString film_filter(const QString& extension) {
    QStringList filters{tr("GIF (*.gif)"), tr("WebP (*.webp)"),
                        ffmpeg_program().isEmpty() ? tr("MP4, once ffmpeg is installed (*.mp4)") : tr("MP4 (*.mp4)")};
    std::stable_partition(filters.begin(), filters.end(), [&](const QString& one) { return one.contains(extension); });
    return filters.join(";;");
}

bool lies_among_art(const core::Project& project, const fs::path& path) {
    const auto is_below = [file = core::real_path(path)](const fs::path& folder) {
        const fs::path below = file.lexically_relative(core::real_path(folder));
        return !below.empty() && *below.begin() != "..";
    };
    const auto takes_it = [&](const auto& source) {
        return source->is_folder() && source->files.empty() && is_below(source->path);
    };
    return core::is_image_file(path) && (std::any_of(project.sources.begin(), project.sources.end(), takes_it) ||
                                         std::any_of(project.packs.begin(), project.packs.end(),
                                                     [&](const auto& pack) { return is_below(pack.path); }));
}

class Recorder {
public:
    Recorder(Commands& commands, std::function<fs::path()> first_folder)
        : session_(&commands.session()), window_(commands.window()), first_folder_(std::move(first_folder)) {}

    void record(const Film& film, const QString& title, const QString& suffix) {
        if (became(generation_, session_->document().generation())) folder_.clear();
        const QString extension = QSettings{}.value("record_as", ".gif").toString();
        const QString name = qt(session_->selection().clip).replace('/', '-') + suffix + extension;
        const fs::path suggestion = (folder_.empty() ? first_folder_() : folder_) / path_of(name);
        const fs::path path = ask_where_to_save(window_, title, suggestion, film_filter(extension));
        if (path.empty()) return;
        check_film_name(path);
        folder_ = path.parent_path();
        QSettings{}.setValue("record_as", qt(core::extension_of(path)));

        const auto work = [session = session_, window = window_, film, path,
                           project = session_->project()](const core::Progress& progress) -> Jobs::Finish {
            refuse_to_replace_art(project, path);
            core::Notes notes;
            if (lies_among_art(project, path))
                notes.warnings.emplace_back(
                    tr("it lies in a folder of the project's art, and will be read as art; move it out").toStdString());
            const std::string bytes = encode_film(film, path, notes, progress);
            core::report(progress, 1);  // The last chance to cancel.
            core::save_file(path, bytes);
            const QString seconds = decimal(core::milliseconds(film.length) / 1000 / film.speed);
            const QString done = tr("Recorded %1 s as %2").arg(seconds, path_text(path.filename()));
            return [=] { session->notify(notice_of(window, done, words_for(notes.warnings))); };
        };
        session_->jobs().run(tr("Recording"), work);
    }

private:
    static Notice notice_of(QWidget* window, const QString& done, const QStringList& warnings) {
        if (warnings.isEmpty()) return {done};
        return {.text = tr("%1, but %2").arg(done, warnings.join("; ")),
                .level = Notice::Level::warning,
                .offers = {{tr("Read all"), [=] { show_lines(window, tr("Warnings"), warnings); }}}};
    }

    Session* session_;
    QWidget* window_;
    std::function<fs::path()> first_folder_;
    fs::path folder_;  ///< Of this project's last recording.
    std::uint64_t generation_ = 0;
};

/// Keeps a widget in its parent's top right corner.
class CornerKeeper : public QObject {
public:
    explicit CornerKeeper(QWidget* kept) : QObject(kept), kept_(kept) {}

    bool eventFilter(QObject* /*parent*/, QEvent* event) override {
        if (event->type() != QEvent::Resize) return false;
        kept_->adjustSize();
        kept_->move(kept_->parentWidget()->width() - kept_->width() - 4, 4);
        return false;
    }

private:
    QWidget* kept_;
};

bool can_record_stage(Session& session) { return session.view().tab == Tab::stage && session.transport().reel(); }
bool can_record_compare(Session& session) { return session.view().compare && session.transport().reel(); }

}  // namespace

RecordActions add_record_commands(Commands& commands, const std::function<Film()>& stage_film,
                                  const std::function<fs::path()>& folder) {
    const auto recorder = std::make_shared<Recorder>(commands, folder);
    const Command stage_command{
        .id = "record",
        .text = tr("Recor&d the Stage…"),
        .tip = tr("Save what the stage shows as a looping GIF or WebP, or as an MP4"),
        .keys = "Ctrl+R",
        .run = [=] { recorder->record(stage_film(), tr("Record the Stage"), "-stage"); },
        .enabled = can_record_stage,
    };
    const Command compare_command{
        .id = "record_compare",
        .text = tr("Record Co&mpare…"),
        .tip = tr("Save the compared rates as a looping GIF or WebP, or as an MP4"),
        .keys = "Ctrl+Shift+R",
        .run = [=](Session& session) { recorder->record(compare_film(session), tr("Record Compare"), "-rates"); },
        .enabled = can_record_compare,
    };
    return {commands.add(Section::play_stage, stage_command), commands.add(Section::play_stage, compare_command)};
}

void float_record_button(Session& session, QAction* record, QWidget& preview) {
    QToolButton* made = button(record, tr("Record…"));
    made->setParent(&preview);
    made->setCursor(Qt::ArrowCursor);
    made->hide();
    preview.installEventFilter(new CornerKeeper{made});
    follow(session, made, [made, record] { made->setVisible(record->isEnabled()); });
}

}  // namespace flipsheet::ui
