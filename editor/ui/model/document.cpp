#include "ui/model/document.hpp"

#include "core/project/clip_edits.hpp"
#include "ui/model/text.hpp"

namespace flipsheet::ui {
namespace {

constexpr int undo_limit = 1000;

core::Project edited(core::Project project, const Edit& edit) {
    edit(project);
    core::check_limits(project);
    return project;
}

}  // namespace

class Document::Snapshot : public QUndoCommand {
public:
    Snapshot(Document& document, const QString& name, core::Project before, core::Project after)
        : QUndoCommand(name), document_(&document), before_(std::move(before)), after_(std::move(after)) {}
    void undo() override { document_->show(before_); }
    void redo() override { document_->show(after_); }

private:
    Document* document_;
    core::Project before_;
    core::Project after_;
};

Document::Document() {
    history_.setUndoLimit(undo_limit);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::state_changed);
}

// The stack clears itself, with signals, as it is destroyed.
Document::~Document() { history_.disconnect(this); }

void Document::reset(core::Project project, const fs::path& path, const QString& title) {
    trial_.reset();
    path_ = path;
    title_ = title;
    ++generation_;
    history_.clear();
    show(std::move(project));
    Q_EMIT state_changed();
}

void Document::mark_saved(const fs::path& path) {
    path_ = path;
    title_ = path_text(path.filename());
    history_.setClean();
    Q_EMIT state_changed();
}

void Document::mark_unsaved() {
    history_.resetClean();
    Q_EMIT state_changed();
}

void Document::apply(const QString& name, const Edit& edit) {
    commit();
    core::Project after = edited(project_, edit);
    if (after != project_) history_.push(new Snapshot{*this, name, project_, std::move(after)});
}

void Document::try_out(const QString& name, const Edit& edit) {
    if (trial_ && trial_->name != name) commit();
    core::Project after = edited(trial_ ? trial_->before : project_, edit);
    if (after == project_) return;
    if (!trial_) trial_ = Trial{name, project_};
    show(std::move(after));
    Q_EMIT state_changed();
}

void Document::commit() {
    auto trial = std::exchange(trial_, {});
    if (!trial) return;
    if (trial->before != project_) history_.push(new Snapshot{*this, trial->name, std::move(trial->before), project_});
    Q_EMIT state_changed();
}

void Document::cancel() {
    auto trial = std::exchange(trial_, {});
    if (!trial) return;
    show(std::move(trial->before));
    Q_EMIT state_changed();
}

void Document::undo() {
    commit();
    history_.undo();
}

void Document::redo() {
    commit();
    history_.redo();
}

void Document::show(core::Project project) {
    project_ = std::move(project);
    if (!frames_.is_current(project_)) frames_ = core::FrameIndex{project_};
    ++revision_;
    Q_EMIT changed();
}

}  // namespace flipsheet::ui
