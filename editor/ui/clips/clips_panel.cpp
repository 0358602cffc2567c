#include "ui/clips/clips_panel.hpp"

#include "core/sources/imported_clips.hpp"
#include "core/timing/report.hpp"
#include "ui/widgets/controls.hpp"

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

    follow(*session_, this, [this] { refresh(); });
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
    const core::Clip& clip = *project.clips[*index];
    const core::Clip& content = core::content_of(project, clip);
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
    for (const core::Step& step : content.steps) {
        const core::FrameRef frame = session_->frames().find(step.frame);
        if (!frame || frame->picture.blank()) continue;
        made.picture = clip.mirror_of.empty() ? frame->picture : core::mirrored(frame->picture);
        break;
    }
    return made;
}

void ClipsPanel::refresh() {
    core::Names names;
    const QString wanted = filter_->text().trimmed();
    for (const auto& clip : session_->project().clips)
        if (wanted.isEmpty() || qt(clip->name).contains(wanted, Qt::CaseInsensitive)) names.push_back(clip->name);
    list_->show_rows(names, session_->selection().clips, session_->selection().clip);
}

void ClipsPanel::start_renaming() {
    if (!qt(session_->selection().clip).contains(filter_->text().trimmed(), Qt::CaseInsensitive)) filter_->clear();
    const QRect title = list_->title_rect(session_->selection().clip);
    name_->setGeometry(QRect{list_->viewport()->mapTo(this, title.topLeft()), title.size()}.adjusted(-6, -3, 0, 3));
    name_->show();
    name_->start_typing();
}

}  // namespace flipsheet::ui
