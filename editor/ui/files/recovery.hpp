#pragma once

#include "ui/model/session.hpp"

#include <QLockFile>
#include <QTimer>

namespace flipsheet::ui {

/// Keeps a copy of unsaved work, and finds the copies of editors that died.
class Recovery : public QObject {
    Q_OBJECT
public:
    /// The work of an editor that did not end properly. No other editor offers it while this is held.
    struct Left {
        fs::path copy;
        fs::path path;    ///< Where its project is saved, if anywhere.
        fs::path folder;  ///< The folder that was opened as the project, if it was one.
        QString title;
        QByteArray on_disk;  ///< The hash of that file when the work began.
        std::shared_ptr<QLockFile> lock;

        void discard() const;
    };

    /// `on_disk` gives the hash of the project's file as this editor knows it.
    Recovery(Session& session, std::function<QByteArray()> on_disk);
    ~Recovery() override;

    /// The newest first.
    static std::vector<Left> left_behind();
    void save_now();

private:
    void follow_document();
    void autosave();

    Session* session_;
    std::function<QByteArray()> on_disk_;
    Left own_;
    QTimer timer_;
};

}  // namespace flipsheet::ui
