#include "ui/clips/clips_panel.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/follow/imported_clips.hpp"
#include "core/timing/report.hpp"
#include "ui/widgets/controls.hpp"

#include <QKeyEvent>

namespace flipsheet::ui {
namespace {

QString mode_of(const core::ProjectClip& clip) {
    if (clip.pingpong()) return tr("ping-pong");
    if (clip.repeat == 0) return tr("loop");
    return clip.repeat <= 1 ? tr("once") : tr("×%1").arg(clip.repeat);
}

QString detail_of(const core::ProjectClip& clip) {
    if (!clip.mirror_of.empty()) return tr("mirrors %1").arg(qt(clip.mirror_of));
    const QString seconds = QString::number(core::milliseconds(core::cycle_length(clip)) / 1000, 'f', 2);
    return tr("%1 · %2 s · %3").arg(steps_label(clip.steps.size()), seconds, mode_of(clip));
}

QString problem_of(const Session& session, const core::ProjectClip& clip) {
    const core::Project& project = session.project();
    const core::ProjectClip& content = core::content_of(project, clip);
    std::string problem = core::clip_problem(project, clip, session.frames());
    if (problem.empty() && &content != &clip) problem = core::clip_problem(project, content, session.frames());
    if (problem.empty() && clip.origin && clip.origin->orphaned) return tr("Its tag is no longer in the source.");
    return qt(problem);
}

core::Picture first_picture_of(const Session& session, const core::ProjectClip& clip) {
    for (const core::ProjectStep& step : core::content_of(session.project(), clip).steps)
        if (const core::FrameRef frame = session.frames().find(step.frame); frame && !frame->picture.blank())
            return clip.mirror_of.empty() ? frame->picture : core::mirrored(frame->picture);
    return {};
}

RowList::Row describe_clip(const Session& session, const std::string& name) {
    const auto index = core::find_clip(session.project(), name);
    if (!index) return {};
    const core::ProjectClip& clip = *session.project().clips[*index];
    return {
        .title = qt(name),
        .detail = core::differs_from_import(clip) ? tr("edited · %1").arg(detail_of(clip)) : detail_of(clip),
        .picture = first_picture_of(session, clip),
        .problem = problem_of(session, clip),
    };
}

QString current_clip_name(const Session& session) { return qt(session.selection().clip); }

void rename_current_clip(Session& session, const QString& text) {
    session.edit(tr("Rename clip"), [&](core::Project& project) {
        core::rename_clip(project, session.selection().clip, text.toStdString());
    });
}

Field* clip_name_field(Session& session) {
    const About about{"clip_name", tr("Clip name"), tr("The name that the game plays this clip by")};
    return new Field{session, about, current_clip_name, rename_current_clip};
}

}  // namespace

ClipsPanel::ClipsPanel(Commands& commands)
    : session_(&commands.session()),
      actions_(add_clip_commands(commands, *this)),
      list_(new RowList{std::bind_front(describe_clip, std::cref(*session_))}),
      filter_(new QLineEdit),
      name_(clip_name_field(*session_)) {
    describe(list_, {"clips", tr("Clips"), tr("Click to play a clip, double-click to rename it, drag to reorder")});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->set_reorderable();
    offer_on_right_click(list_,
                         QList<QAction*>{actions_.rename, actions_.duplicate, actions_.mirror, actions_.copy_to_block,
                                         actions_.steady, actions_.revert, nullptr, actions_.remove, nullptr} +
                             add_folder_commands(commands));

    describe(filter_, {"filter", tr("Filter clips"), tr("Show only the clips whose names hold this text")});
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAcceptDrops(false);
    filter_->installEventFilter(this);

    name_->setParent(this);
    name_->hide();
    QWidget* heading =
        row({label(tr("CLIPS"), "heading"), filter_, icon_button(actions_.make, Icon::plus)}, {12, 6, 6, 4}, 8);
    column(this, {heading, list_});
    name_->raise();

    follow(*session_, this, &ClipsPanel::follow_session);
    connect(filter_, &QLineEdit::textChanged, this, &ClipsPanel::refresh);
    connect(name_, &Field::left, name_, &QWidget::hide);
    connect(list_, &QAbstractItemView::doubleClicked, this, &ClipsPanel::start_renaming);
    connect(list_, &RowList::chosen, session_, &Session::select_clips);
    connect(list_, &RowList::dropped, this, &ClipsPanel::move_selected);
}

void ClipsPanel::move_selected(const std::string& folder, const std::string& before) {
    const core::Names clips = session_->selection().clips;
    // A folder that is dragged goes as a whole, but not into itself.
    const std::string dragged = list_->chosen_folder();
    if (!dragged.empty() && (folder + "/").starts_with(dragged + "/")) return;
    const std::string parent = dragged.empty() ? core::shared_folder(clips) : core::folder_of(dragged);
    const auto move = [&](core::Project& project) {
        core::move_clips(project, clips, core::find_clip(project, before).value_or(project.clips.size()));
    };
    const bool stays = parent == folder;
    const core::Renames renames = stays ? core::Renames{} : core::renames_into_folder(clips, parent, folder);
    session_->attempt(
        [&] { rename_keeping_selection(*session_, stays ? tr("Reorder clips") : tr("Move clips"), renames, move); });
}

bool ClipsPanel::matches(const std::string& name) const {
    return qt(name).contains(filter_->text().trimmed(), Qt::CaseInsensitive);
}

void ClipsPanel::follow_session() {
    // The filter belongs to one project, and gives way to a clip that is selected from elsewhere.
    const std::string& clip = session_->selection().clip;
    const bool other_project = became(generation_, session_->document().generation());
    const bool other_clip = became(current_, clip);
    if (other_project) list_->start_afresh();
    if (other_project || (other_clip && !matches(clip))) filter_->clear();
    refresh();
}

void ClipsPanel::refresh() {
    core::Names names;
    for (const auto& clip : session_->project().clips)
        if (matches(clip->name)) names.push_back(clip->name);
    list_->set_all_open(!filter_->text().trimmed().isEmpty());
    list_->show_rows(names, session_->selection().clips, session_->selection().clip);
}

std::string ClipsPanel::next_match(int way, bool wraps) const {
    core::Names clips;
    for (const auto& clip : session_->project().clips) clips.push_back(clip->name);
    clips = in_tree_order(clips);
    const auto current = std::find(clips.begin(), clips.end(), session_->selection().clip);
    if (current == clips.end()) return {};
    const core::Names& selected = session_->selection().clips;
    const std::ptrdiff_t count = std::ssize(clips);
    for (std::ptrdiff_t distance = 1; distance <= count; ++distance) {
        const std::ptrdiff_t at = (current - clips.begin()) + way * distance;
        if (!wraps && (at < 0 || at >= count)) break;
        const std::string& name = clips[static_cast<std::size_t>((at + count) % count)];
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
    // The neighbour that takes over may be hidden, and would have cleared the filter.
    if (!filter.isEmpty() && core::find_clip(session_->project(), next)) {
        session_->select_clips({next}, next);
        filter_->setText(filter);
    }
    const QString names = qt(core::listed(doomed, tr("and").toStdString(), 3));
    session_->tell_of_edit(tr("Deleted %1.").arg(names));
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
