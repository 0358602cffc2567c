#include "ui/clips/clips_panel.hpp"

#include "core/base/names.hpp"
#include "core/follow/imported_clips.hpp"
#include "core/timing/report.hpp"
#include "ui/widgets/controls.hpp"

#include <QKeyEvent>

namespace flipsheet::ui {

ClipsPanel::ClipsPanel(Commands& commands)
    : session_(&commands.session()),
      list_(new RowList{[this](const std::string& name) { return describe_clip(name); }}),
      filter_(new QLineEdit) {
    add_clip_commands(commands, *this);
    describe(list_, {"clips", tr("Clips"), tr("Click to play a clip, double-click to rename it, drag to reorder")});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->set_reorderable();
    describe(filter_, {"filter", tr("Filter clips"), tr("Show only the clips whose names hold this text")});
    filter_->setPlaceholderText(tr("Filter"));
    name_ = new Field{*session_,
                      {"clip_name", tr("Clip name"), tr("The name that the game plays this clip by")},
                      [this] { return qt(session_->selection().clip); },
                      [this](const QString& text) {
                          session_->edit(tr("Rename clip"), [&](core::Project& project) {
                              core::rename_clip(project, session_->selection().clip, text.toStdString());
                          });
                      }};
    name_->setParent(this);
    name_->hide();
    column(this, {row({label(tr("CLIPS"), "heading"), filter_, icon_button(commands["new_clip"], Icon::plus)},
                      {12, 6, 6, 4}, 8),
                  list_});
    name_->raise();
    commands.offer_on_right_click(
        list_, {"rename_clip", "duplicate_clip", "mirror_clip", "copy_clips", "revert_clip", "", "delete_clip"});

    follow(*session_, this, [this] { follow_session(); });
    filter_->installEventFilter(this);
    connect(filter_, &QLineEdit::textChanged, this, &ClipsPanel::refresh);
    connect(name_, &Field::left, name_, &QWidget::hide);
    connect(list_, &QAbstractItemView::doubleClicked, this, &ClipsPanel::start_renaming);
    connect(list_, &RowList::chosen, this,
            [this](const core::Names& names, const std::string& current) { session_->select_clips(names, current); });
    connect(list_, &RowList::dropped_before, this, [this](const std::string& before) {
        session_->attempt([&] {
            session_->edit(tr("Reorder clips"), [&](core::Project& project) {
                core::move_clips(project, session_->selection().clips,
                                 core::find_clip(project, before).value_or(project.clips.size()));
            });
        });
    });
}

RowList::Row ClipsPanel::describe_clip(const std::string& name) const {
    const core::Project& project = session_->project();
    const auto index = core::find_clip(project, name);
    if (!index) return {};
    const core::ProjectClip& clip = *project.clips[*index];
    const core::ProjectClip& content = core::content_of(project, clip);
    RowList::Row made{qt(name)};
    const QString mode = content.pingpong()    ? tr("ping-pong")
                         : content.repeat == 0 ? tr("loop")
                         : content.repeat <= 1 ? tr("once")
                                               : tr("×%1").arg(content.repeat);
    made.detail = tr("%1 · %2 s · %3")
                      .arg(steps_label(content.steps.size()),
                           QString::number(core::milliseconds(core::cycle_length(content)) / 1000, 'f', 2), mode);
    if (!clip.mirror_of.empty()) made.detail = tr("mirrors %1").arg(qt(clip.mirror_of));
    if (core::differs_from_import(clip)) made.detail = tr("edited · %1").arg(made.detail);
    made.problem = qt(core::clip_problem(project, clip, session_->frames()));
    if (made.problem.isEmpty() && &content != &clip)
        made.problem = qt(core::clip_problem(project, content, session_->frames()));
    if (made.problem.isEmpty() && clip.origin && clip.origin->orphaned)
        made.problem = tr("Its tag is no longer in the source.");
    for (const core::ProjectStep& step : content.steps) {
        const core::FrameRef frame = session_->frames().find(step.frame);
        if (!frame || frame->picture.blank()) continue;
        made.picture = clip.mirror_of.empty() ? frame->picture : core::mirrored(frame->picture);
        break;
    }
    return made;
}

bool ClipsPanel::matches(const std::string& name) const {
    return qt(name).contains(filter_->text().trimmed(), Qt::CaseInsensitive);
}

void ClipsPanel::follow_session() {
    // The filter belongs to one project, and gives way to a clip that is selected from elsewhere.
    const std::string& clip = session_->selection().clip;
    const bool other_project =
        std::exchange(generation_, session_->document().generation()) != session_->document().generation();
    const bool other_clip = std::exchange(current_, clip) != clip;
    if (other_project || (other_clip && !matches(clip))) filter_->clear();
    refresh();
}

void ClipsPanel::refresh() {
    core::Names names;
    for (const auto& clip : session_->project().clips)
        if (matches(clip->name)) names.push_back(clip->name);
    list_->show_rows(names, session_->selection().clips, session_->selection().clip);
}

std::string ClipsPanel::next_match(int way, bool wraps) const {
    const auto& clips = session_->project().clips;
    const auto current = core::find_clip(session_->project(), session_->selection().clip);
    if (!current) return {};
    const core::Names& selected = session_->selection().clips;
    const std::ptrdiff_t count = std::ssize(clips);
    for (std::ptrdiff_t distance = 1; distance <= count; ++distance) {
        const std::ptrdiff_t at = static_cast<std::ptrdiff_t>(*current) + way * distance;
        if (!wraps && (at < 0 || at >= count)) break;
        const std::string& name = clips[static_cast<std::size_t>((at + count) % count)]->name;
        if (matches(name) && (wraps || std::count(selected.begin(), selected.end(), name) == 0)) return name;
    }
    return {};
}

void ClipsPanel::go_to_match(int way) {
    if (const std::string name = next_match(way, true); !name.empty()) session_->select_clips({name}, name);
}

void ClipsPanel::delete_selected() {
    const core::Names doomed = session_->selection().clips;
    std::string next = next_match(1, false);
    if (next.empty()) next = next_match(-1, false);
    const QString filter = filter_->text();
    session_->edit(tr("Delete clips"), [&](core::Project& project) { core::delete_clips(project, doomed); });
    if (!filter.isEmpty() && core::find_clip(session_->project(), next)) {
        session_->select_clips({next}, next);
        filter_->setText(filter);
    }
    const QString names = qt(core::listed(doomed, tr("and").toStdString(), 3));
    session_->notify({.text = tr("Deleted %1.").arg(names), .offers = {session_->undo_offer()}});
}

void ClipsPanel::accept_filter() {
    const auto& clips = session_->project().clips;
    const auto first =
        std::find_if(clips.begin(), clips.end(), [this](const auto& clip) { return matches(clip->name); });
    if (first == clips.end()) return;
    const std::string name = matches(session_->selection().clip) ? session_->selection().clip : (*first)->name;
    session_->select_clips({name}, name);
    list_->setFocus();
}

bool ClipsPanel::eventFilter(QObject* /*filter*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || event->type() == QEvent::KeyRelease) return false;
    const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    const bool arrow = key->key() == Qt::Key_Up || key->key() == Qt::Key_Down;
    if (!enter && !arrow && key->key() != Qt::Key_Escape) return false;
    event->accept();  // Claimed when it is first offered as a shortcut, so that Enter does not play.
    if (event->type() != QEvent::KeyPress) return true;
    if (enter) {
        accept_filter();
    } else if (arrow) {
        go_to_match(key->key() == Qt::Key_Up ? -1 : 1);
    } else {
        filter_->clear();
        list_->setFocus();
    }
    return true;
}

void ClipsPanel::start_renaming() {
    if (!matches(session_->selection().clip)) filter_->clear();
    const QRect title = list_->title_rect(session_->selection().clip);
    name_->setGeometry(QRect{list_->viewport()->mapTo(this, title.topLeft()), title.size()}.adjusted(-6, -3, 0, 3));
    name_->show();
    name_->start_typing();
}

}  // namespace flipsheet::ui
