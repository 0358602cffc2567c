#pragma once

#include "core/project/lookup.hpp"

#include <QUndoStack>

namespace flipsheet::ui {

/// Changes a copy of the project, or throws `Error` to refuse.
using Edit = std::function<void(core::Project&)>;

/// The open project and its history.
class Document : public QObject {
    Q_OBJECT
public:
    Document();
    ~Document() override;

    const core::Project& project() const { return project_; }
    const core::FrameIndex& frames() const { return frames_; }
    const QUndoStack& history() const { return history_; }
    /// Empty until it is saved.
    const core::fs::path& path() const { return path_; }
    const QString& title() const { return title_; }
    /// The folder that was opened as this project, if it was one.
    const core::fs::path& folder() const { return folder_; }
    /// Where its atlas goes; empty while it has no art.
    core::fs::path export_path() const;
    bool is_open() const { return !title_.isEmpty(); }
    bool modified() const { return !history_.isClean() || trial_; }
    /// Rises with every change.
    std::uint64_t revision() const { return revision_; }
    /// Rises when another project is opened.
    std::uint64_t generation() const { return generation_; }

    /// Starts afresh. With no title, nothing is open.
    void reset(core::Project project, const core::fs::path& path, const QString& title,
               const core::fs::path& folder = {});
    void mark_saved(const core::fs::path& path);
    void mark_unsaved();

    /// Makes one undo step, unless nothing changes. Throws what the edit throws, and then changes nothing. What it does
    /// to one facing's timing, it does to those that are linked to it.
    void apply(const QString& name, const Edit& edit);
    /// The same for a project that is to be taken just as it is, such as one that has followed its files.
    void replace(const QString& name, core::Project project);
    /// Shows an edit of the project as it was before the first trial, until `commit` or `cancel`.
    void try_out(const QString& name, const Edit& edit);
    void commit();
    void cancel();
    void undo();
    void redo();
    /// The oldest steps are forgotten when the history holds more than this. The latest is always kept.
    void limit_history(std::size_t bytes) { history_bytes_ = bytes; }

Q_SIGNALS:
    void changed();
    /// The path, the modified mark or the history is different.
    void state_changed();

private:
    class Snapshot;
    struct Trial {
        QString name;
        core::Project before;
    };

    void show(core::Project project);
    void record(const QString& name, const core::Project& before, const core::Project& after);
    void forget_oldest_steps();

    core::Project project_;
    core::FrameIndex frames_{project_};
    std::optional<Trial> trial_;
    core::fs::path path_;
    core::fs::path folder_;
    QString title_;
    std::uint64_t revision_ = 0;
    std::uint64_t generation_ = 0;
    QUndoStack history_;
    std::size_t history_bytes_ = std::size_t{320} << 20;
};

}  // namespace flipsheet::ui
