#include "ui/clips/clips_panel.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/clips/set_edits.hpp"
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

RowList::Row describe_set(const Session& session, const ClipSet& set, const core::ProjectClip& shown) {
    const core::Project& project = session.project();
    const core::Names facings = session.sets().facings_with(shown.name);
    RowList::Row row{qt(set.name).section('/', -1), tr("%1 facings").arg(facings.size())};
    const bool linked = core::linked_facings(project, set, shown.name).size() == facings.size();
    row.detail += " · " + (linked ? mode_of(core::content_of(project, shown)) : tr("timed apart"));
    for (const std::string& name : facings)
        if (const QString problem = problem_of(session, core::clip_named(project, name)); !problem.isEmpty())
            row.problem += (row.problem.isEmpty() ? "" : "\n") + tr("%1: %2").arg(qt(name), problem);
    return row;
}

RowList::Row describe_clip(const Session& session, const core::ProjectClip& clip) {
    return {
        .title = qt(clip.name),
        .detail = core::differs_from_import(clip) ? tr("edited · %1").arg(detail_of(clip)) : detail_of(clip),
        .problem = problem_of(session, clip),
    };
}

}  // namespace

ClipsPanel::ClipsPanel(Commands& commands)
    : session_(&commands.session()),
      portraits_(*session_),
      actions_(add_clip_commands(commands, *this)),
      list_(new RowList{std::bind_front(&ClipsPanel::describe_row, this)}),
      filter_(new QLineEdit),
      name_(new Field{*session_,
                      {"clip_name", tr("Clip name"), tr("The name that the game plays this clip by")},
                      [this] { return current_name(); },
                      [this](const QString& text) { rename_current(text); }}) {
    describe(list_, {"clips", tr("Clips"), tr("Click to play a clip, double-click to rename it, drag to reorder")});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->set_reorderable();
    offer_on_right_click(list_, QList<QAction*>{actions_.rename, actions_.duplicate, actions_.mirror,
                                                actions_.copy_to_block, actions_.steady, actions_.revert,
                                                add_set_commands(commands), nullptr, actions_.remove, nullptr} +
                                    add_folder_commands(commands, *this));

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
    connect(list_, &RowList::chosen, this, &ClipsPanel::choose_rows);
    connect(list_, &RowList::dropped, this, &ClipsPanel::move_selected);
}

const ClipSet* ClipsPanel::set_in_row(const std::string& clip) const {
    return folds_sets() ? session_->sets().set_of(clip) : nullptr;
}

core::Names ClipsPanel::selected_clips() const {
    const core::Names& clips = session_->selection().clips;
    return folds_sets() ? session_->sets().whole(clips) : clips;
}

const std::string& ClipsPanel::row_of(const std::string& clip) const {
    return folds_sets() ? session_->sets().first_with(clip) : clip;
}

const std::string& ClipsPanel::clip_in_row(const std::string& row) const {
    return folds_sets() ? session_->sets().turned(row, facing_) : row;
}

core::Names ClipsPanel::rows() const {
    core::Names names;
    for (const auto& clip : session_->project().clips)
        if (row_of(clip->name) == clip->name) names.push_back(clip->name);
    return names;
}

RowList::Row ClipsPanel::describe_row(const std::string& row) {
    const auto index = core::find_clip(session_->project(), clip_in_row(row));
    if (!index) return {};
    const core::ProjectClip& clip = *session_->project().clips[*index];
    const ClipSet* set = set_in_row(row);
    RowList::Row made = set ? describe_set(*session_, *set, clip) : describe_clip(*session_, clip);
    made.picture = portraits_.of_clip(clip);
    return made;
}

void ClipsPanel::choose_rows(const core::Names& rows, const std::string& current) {
    core::Names clips;
    for (const std::string& row : rows) clips.push_back(clip_in_row(row));
    session_->select_clips(clips, std::string{clip_in_row(current)});
}

QString ClipsPanel::current_name() const {
    const ClipSet* set = set_in_row(session_->selection().clip);
    return qt(set ? set->name : session_->selection().clip);
}

void ClipsPanel::rename_current(const QString& text) {
    const std::string clip = session_->selection().clip;
    const std::string name = core::checked_name(text.toStdString());
    const ClipSet* set = set_in_row(clip);
    session_->edit(set ? tr("Rename set") : tr("Rename clip"), [&](core::Project& project) {
        set ? static_cast<void>(rename_set(project, *set, name)) : core::rename_clip(project, clip, name);
    });
}

void ClipsPanel::shift_selected(int way) {
    const core::Project& project = session_->project();
    const core::Names clips = selected_clips();
    const std::size_t end = core::clip_index(project, way < 0 ? clips.front() : clips.back());
    if (way < 0 ? end == 0 : end + 1 == project.clips.size()) return;
    const std::string& neighbour = project.clips[way < 0 ? end - 1 : end + 1]->name;
    const core::Names passed = folds_sets() ? session_->sets().facings_with(neighbour) : core::Names{neighbour};
    const std::size_t position =
        way < 0 ? core::clip_index(project, passed.front()) : core::clip_index(project, passed.back()) + 1;
    session_->edit(tr("Reorder clips"), [&](core::Project& edited) { core::move_clips(edited, clips, position); });
}

void ClipsPanel::move_selected(const std::string& folder, const std::string& before) {
    const core::Names clips = selected_clips();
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
    facing_ = session_->sets().facing_of(clip).value_or(other_project ? Facing::down : facing_);
    if (other_project || (other_clip && !matches(clip))) filter_->clear();
    refresh();
}

void ClipsPanel::refresh() {
    core::Names names = rows();
    if (!folds_sets()) std::erase_if(names, [this](const std::string& name) { return !matches(name); });
    core::Names selected;
    for (const std::string& clip : session_->selection().clips) selected.push_back(row_of(clip));
    list_->set_all_open(!folds_sets());
    list_->show_rows(names, selected, row_of(session_->selection().clip));
    name_->refresh();
}

std::string ClipsPanel::next_match(int way, bool wraps) const {
    const core::Names clips = in_tree_order(rows());
    const auto current = std::find(clips.begin(), clips.end(), row_of(session_->selection().clip));
    if (current == clips.end()) return {};
    const core::Names selected = selected_clips();
    const std::ptrdiff_t count = std::ssize(clips);
    for (std::ptrdiff_t distance = 1; distance <= count; ++distance) {
        const std::ptrdiff_t at = (current - clips.begin()) + way * distance;
        if (!wraps && (at < 0 || at >= count)) break;
        const std::string& name = clips[static_cast<std::size_t>((at + count) % count)];
        if (matches(name) && (wraps || std::count(selected.begin(), selected.end(), name) == 0))
            return clip_in_row(name);
    }
    return {};
}

void ClipsPanel::go_to_match(int way) {
    if (const std::string name = next_match(way, true); !name.empty()) session_->select_clips({name}, name);
}

void ClipsPanel::delete_selected() {
    const core::Names doomed = selected_clips();
    std::string next = next_match(1, false);
    if (next.empty()) next = next_match(-1, false);
    const QString filter = filter_->text();
    session_->edit(tr("Delete clips"), [&](core::Project& project) { core::delete_clips(project, doomed); });
    // The clip that takes over by itself may be hidden, and would have cleared the filter.
    if (core::find_clip(session_->project(), next)) {
        session_->select_clips({next}, next);
        filter_->setText(filter);
    }
    const QString names = list_label(doomed, 3);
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
    const QRect title = list_->title_rect(row_of(session_->selection().clip));
    name_->setGeometry(QRect{list_->viewport()->mapTo(this, title.topLeft()), title.size()}.adjusted(-6, -3, 0, 3));
    name_->show();
    name_->start_typing();
}

}  // namespace flipsheet::ui
