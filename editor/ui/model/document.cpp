#include "ui/model/document.hpp"

#include "core/clips/set_edits.hpp"
#include "core/export/export.hpp"
#include "ui/model/text.hpp"
#include "ui/model/weight.hpp"

namespace flipsheet::ui {
namespace {

constexpr int undo_limit = 1000;

core::Project edited(const core::Project& before, const Edit& edit) {
    core::Project project = before;
    edit(project);
    core::share_within_sets(before, project);
    return project;
}

}  // namespace

/// One undo step. It is pushed once its edit shows, so the stack's first `redo` has nothing to do.
class Document::Snapshot : public QUndoCommand {
public:
    Snapshot(Document& document, const QString& name, core::Project before, core::Project after, std::size_t bytes)
        : QUndoCommand(name),
          document_(&document),
          before_(std::move(before)),
          after_(std::move(after)),
          bytes_(bytes) {}
    void undo() override { document_->show(before_); }
    void redo() override {
        if (std::exchange(pushed_, true)) document_->show(after_);
    }
    std::size_t bytes() const { return bytes_; }
    std::unique_ptr<Snapshot> copy() const {
        return std::make_unique<Snapshot>(*document_, text(), before_, after_, bytes_);
    }

private:
    Document* document_;
    core::Project before_;
    core::Project after_;
    std::size_t bytes_;
    bool pushed_ = false;
};

Document::Document() {
    history_.setUndoLimit(undo_limit);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::state_changed);
}

// The stack clears itself, with signals, as it is destroyed.
Document::~Document() { history_.disconnect(this); }

fs::path Document::export_path() const {
    if (project_.sources.empty()) return {};
    if (!path_.empty()) return core::output_path(project_, path_);
    return core::output_path(project_, folder_.empty() ? project_.sources[0]->path : folder_);
}

void Document::reset(core::Project project, const fs::path& path, const QString& title, const fs::path& folder) {
    trial_.reset();
    path_ = path;
    folder_ = folder;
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
    replace(name, edited(project_, edit));
}

void Document::replace(const QString& name, core::Project project) {
    commit();
    core::check_limits(project);
    if (project == project_) return;
    record(name, project_, project);
    show(std::move(project));
}

void Document::try_out(const QString& name, const Edit& edit) {
    if (trial_ && trial_->name != name) commit();
    core::Project after = edited(trial_ ? trial_->before : project_, edit);
    core::check_limits(after);
    if (after == project_) return;
    if (!trial_) trial_ = Trial{name, project_};
    show(std::move(after));
    Q_EMIT state_changed();
}

void Document::commit() {
    auto trial = std::exchange(trial_, {});
    if (!trial) return;
    if (trial->before != project_) record(trial->name, trial->before, project_);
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

void Document::record(const QString& name, const core::Project& before, const core::Project& after) {
    history_.push(new Snapshot{*this, name, before, after, bytes_only_in(before, after)});
    forget_oldest_steps();
}

void Document::forget_oldest_steps() {
    const auto step_at = [this](int index) { return static_cast<const Snapshot*>(history_.command(index)); };
    int first = history_.count() - 1;
    std::size_t bytes = step_at(first)->bytes();
    while (first > 0 && (bytes += step_at(first - 1)->bytes()) <= history_bytes_) --first;
    if (first == 0) return;

    // A QUndoStack cannot drop its oldest steps, so it is filled again with the others.
    std::vector<std::unique_ptr<Snapshot>> kept;
    for (int i = first; i < history_.count(); ++i) kept.push_back(step_at(i)->copy());
    const int saved_at = history_.cleanIndex() - first;
    const QSignalBlocker quiet{history_};
    history_.clear();
    if (saved_at != 0) history_.resetClean();
    for (auto& step : kept) {
        history_.push(step.release());
        if (history_.index() == saved_at) history_.setClean();
    }
}

void Document::show(core::Project project) {
    project_ = std::move(project);
    if (!frames_.is_current(project_)) frames_ = core::FrameIndex{project_};
    ++revision_;
    Q_EMIT changed();
}

}  // namespace flipsheet::ui
