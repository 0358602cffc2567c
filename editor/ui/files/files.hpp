#pragma once

#include "ui/files/recovery.hpp"
#include "ui/files/source_watch.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// Opens, saves and closes the project.
class Files : public QObject {
    Q_OBJECT
public:
    Files(Commands& commands, QWidget& window);

    /// In place of the open project, after asking about its unsaved work.
    void open(const QStringList& inputs, const core::SlicingOptions& slicing = {});
    /// Adds art to a project that has work in it, and otherwise opens it.
    void drop(const QStringList& inputs);
    /// Returns false when the user chose to stay.
    bool settle_unsaved();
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
    void add_commands(Commands& commands);
    void load(const QStringList& inputs, const core::SlicingOptions& slicing);
    void add(const QStringList& inputs);
    void restore(const Recovery::Left& left);
    /// Plays what has been opened, or the source that has been `added`, and tells what was found.
    void welcome(core::Findings findings, const std::string& added, std::vector<Notice::Offer> offers);
    bool save();
    bool save_as();
    bool write(const fs::path& path);
    void know_file(const fs::path& path, const QByteArray& hash);
    void file_changed();

    Session* session_;
    QWidget* window_;
    QByteArray on_disk_;  ///< The hash of the project's file, as it was last read or written here.
    std::shared_ptr<Jobs::Job> opening_;
    core::Watcher file_watcher_;
    SourceWatch source_watch_;
    Recovery recovery_;
};

}  // namespace flipsheet::ui
