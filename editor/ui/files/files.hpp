#pragma once

#include "ui/files/recovery.hpp"
#include "ui/files/source_watch.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

struct FileActions {
    QAction* open = nullptr;
    QAction* open_folder = nullptr;
    QAction* add_art = nullptr;
};

/// Opens, saves and closes the project.
class Files : public QObject {
    Q_OBJECT
public:
    Files(Session& session, QWidget& window);

    /// In place of the open project, after asking about its unsaved work.
    void open(const QStringList& inputs, const core::SlicingOptions& slicing = {});
    void add(const QStringList& inputs);
    /// Adds art to a project that has work in it, and otherwise opens it.
    void drop(const QStringList& inputs);
    /// Returns false when the user chose to stay.
    bool settle_unsaved();
    // Each returns whether the project was saved.
    bool save();
    bool save_as();
    void close();
    /// Offers the work of an editor that died, if there is any.
    void offer_recovery();

    static QStringList recent();
    /// The character comes first.
    static QStringList samples();

Q_SIGNALS:
    void saved();
    /// Something that stays in view until it is dealt with. An empty text takes it away.
    void alerted(const flipsheet::ui::Notice& notice);

private:
    void load(const QStringList& inputs, const core::SlicingOptions& slicing);
    void show_added(const QStringList& inputs, const std::string& source, const std::string& clip,
                    const core::Findings& findings);
    void restore(const Recovery::Left& left);
    /// Plays what has been opened, or the source that has been `added`, and tells what was found.
    void welcome(core::Findings findings, const std::string& added, std::vector<Notice::Offer> offers);
    fs::path place_to_suggest() const;
    bool write(const fs::path& path);
    /// Takes the file with this hash as the one that the work is based on, and watches it.
    void know_file(const fs::path& path, const QByteArray& hash);
    void file_changed();
    void load_version_on_disk(const fs::path& path);

    Session* session_;
    QWidget* window_;
    QByteArray on_disk_;  ///< The hash of the project's file, as it was last read or written here.
    std::shared_ptr<Jobs::Job> opening_;
    core::Watcher file_watcher_;
    SourceWatch source_watch_;
    Recovery recovery_;
};

FileActions add_file_commands(Commands& commands, Files& files);

}  // namespace flipsheet::ui
