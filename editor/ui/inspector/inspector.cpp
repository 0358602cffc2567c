#include "ui/inspector/inspector.hpp"

#include "ui/inspector/pages.hpp"
#include "ui/marks/marks.hpp"

#include <QApplication>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace flipsheet::ui {
namespace {

/// A tab for the clip, one for the step, and one for each kind in lanes, which shows while such a mark is selected.
/// It turns to whatever the user has just selected.
class Inspector : public QWidget {
public:
    enum Page : int { clip_page, step_page, first_mark_page };

    Inspector(Session& session, QWidget* clip, QWidget* step, const MarkActions& actions)
        : session_(&session),
          tabs_(tab_bar({"inspector_tabs", tr("Settings"), tr("The clip, the step, or the selected mark")})),
          pages_(new QStackedWidget),
          subject_(new ShortLabel),
          tallest_(clip) {
        set_role(tabs_, "headings");
        pages_->setObjectName("inspector_pages");
        pages_->setProperty(turns_to_fields, true);
        add_page(tr("CLIP"), clip);
        add_page(tr("STEP"), step);
        for (const MarkKind* kind : lane_kinds()) {
            add_page(kind->noun.toUpper(), mark_settings(session, *kind, actions));
            tabs_->setTabVisible(tabs_->count() - 1, false);
        }
        column(this, {row({tabs_, nullptr, subject_}, {2, 0, 12, 0}), pages_});
        connect(tabs_, &QTabBar::currentChanged, this, &Inspector::turn_to);
        connect(pages_, &QStackedWidget::currentChanged, this, &Inspector::show_heading);
        follow(session, this, &Inspector::refresh);
    }

    QSize minimumSizeHint() const override {
        return {QWidget::minimumSizeHint().width(), tabs_->sizeHint().height() + tallest_->sizeHint().height()};
    }

    /// The selected mark's page, or else the step's.
    int page_of_selection() const {
        const auto shape = session_->selection().shape;
        if (!shape) return step_page;
        const auto& kinds = lane_kinds();
        return first_mark_page + static_cast<int>(std::find(kinds.begin(), kinds.end(), shape->kind) - kinds.begin());
    }

    void turn_to(int page) {
        if (page == pages_->currentIndex()) return;
        // Or Qt would hand the focus to a field of the new page, which would then swallow every key.
        if (QWidget* focus = QApplication::focusWidget(); focus && pages_->isAncestorOf(focus)) focus->clearFocus();
        pages_->setCurrentIndex(page);
    }

    void edit_page(int page) {
        turn_to(page);
        const QWidget* shown = pages_->widget(page);
        for (QWidget* next = shown->nextInFocusChain(); next != shown; next = next->nextInFocusChain())
            if (auto* field = qobject_cast<Field*>(next); field && shown->isAncestorOf(field) && !field->isReadOnly())
                return field->start_typing();
    }

private:
    void add_page(const QString& title, QWidget* page) {
        tabs_->addTab(title);
        pages_->addWidget(scrolling(stacked({page, nullptr})));
    }

    void refresh() {
        const int selected = page_of_selection();
        const bool other_clip =
            became(clips_, {session_->document().generation(), session_->sets().whole(session_->selection().clips)});
        const bool other_tool = became(tool_, &session_->tool());
        const bool other_mark = became(mark_, chosen_mark(*session_));
        const bool mark_chosen = other_mark && mark_;
        if (!mark_chosen && other_clip && !pages_->isAncestorOf(QApplication::focusWidget())) {
            turn_to(clip_page);
        } else if (mark_chosen || (other_tool && tool_->tab == Tab::step) ||
                   (!mark_ && pages_->currentIndex() >= first_mark_page)) {
            turn_to(selected);
        }
        const QSignalBlocker quiet{tabs_};
        for (int page = first_mark_page; page < tabs_->count(); ++page) {
            if (tabs_->isTabVisible(page) == (page == selected)) continue;
            tabs_->setTabVisible(page, page == selected);
            tabs_->update();
        }
        show_heading();
    }

    void show_heading() {
        const QSignalBlocker quiet{tabs_};
        tabs_->setCurrentIndex(pages_->currentIndex());
        subject_->show_text(subject());
    }

    /// What the fields that show would change.
    QString subject() const {
        const Selection& now = session_->selection();
        if (pages_->currentIndex() == clip_page) {
            if (now.clips.size() > 1) return tr("%1 clips").arg(now.clips.size());
            return session_->content() ? qt(session_->content()->name) : QString{};
        }
        if (now.steps.empty()) return {};
        if (now.steps.size() > 1) return tr("%1 steps selected").arg(now.steps.size());
        return tr("step %1: %2").arg(now.step + 1).arg(session_->frame() ? qt(session_->frame()->name) : tr("blank"));
    }

    Session* session_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    ShortLabel* subject_;
    QWidget* tallest_;
    std::pair<std::uint64_t, core::Names> clips_;  ///< With the project that they are of.
    const Tool* tool_ = nullptr;
    std::optional<ChosenMark> mark_;
};

void add_page_commands(Commands& commands, Inspector* inspector) {
    const QString tip = tr("Show that tab of the settings, and type in its first field");
    QMenu* menu = commands.add_menu(Section::view_panels, tr("Go to the &Settings"));
    commands.add(menu, {"go_to_clip", tr("Of the &Clip"), tip, "Alt+1",
                        [inspector] { inspector->edit_page(Inspector::clip_page); }, has_clip});
    commands.add(menu, {"go_to_step", tr("Of the &Step"), tip, "Alt+2",
                        [inspector] { inspector->edit_page(Inspector::step_page); }, has_step});
    commands.add(menu, {"go_to_mark", tr("Of the Selected &Mark"), tip, "Alt+3",
                        [inspector] { inspector->edit_page(inspector->page_of_selection()); }, has_chosen_mark});
}

}  // namespace

QWidget* make_inspector(Commands& commands, Timeline& timeline, const StepActions& steps) {
    const MarkActions actions = add_mark_commands(commands);
    auto* step_fields = new StepFields{commands};
    auto* marks = new MarkRows{commands.session(), actions};
    auto* inspector = new Inspector{commands.session(), clip_settings(commands, *step_fields),
                                    stacked({step_fields, marks}), actions};
    add_page_commands(commands, inspector);
    QObject::connect(&timeline, &Timeline::chosen, inspector,
                     [inspector] { inspector->turn_to(inspector->page_of_selection()); });
    QObject::connect(&timeline, &Timeline::step_opened, step_fields, [step_fields] { step_fields->edit_hold(); });
    QObject::connect(&timeline, &Timeline::marks_opened, inspector, [inspector, marks](const MarkKind* kind) {
        kind->in_lanes ? inspector->edit_page(inspector->page_of_selection()) : marks->edit_first(kind);
    });

    QList<QAction*> menu = steps.clipboard;
    menu << nullptr << steps.duplicate << steps.reverse << steps.insert_blank << steps.loop_from << steps.repoint;
    menu << nullptr << commands.actions_in(Section::step_marks) << commands.actions_in(Section::step_sounds);
    offer_on_right_click(&timeline, menu << nullptr << steps.remove);
    return inspector;
}

}  // namespace flipsheet::ui
