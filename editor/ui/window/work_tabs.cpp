#include "ui/widgets/controls.hpp"
#include "ui/window/parts.hpp"

#include <QStackedWidget>
#include <QTabBar>

namespace flipsheet::ui {
namespace {

void turn_to_tab(int index, Session& session) { session.turn_to(static_cast<Tab>(index)); }
bool shows_tab(int index, const Session& session) { return session.view().tab == static_cast<Tab>(index); }

class WorkTabs : public QWidget {
public:
    WorkTabs(Session& session, const std::vector<WorkTab>& tabs)
        : session_(&session),
          tabs_(tabs),
          bar_(tab_bar({"tabs", tr("View"), tr("The source, the current step, or the atlas as it will be exported")})),
          pages_(new QStackedWidget) {
        QWidget* heading = row({bar_, nullptr}, {2, 0, 4, 0}, 2);
        for (const WorkTab& tab : tabs) {
            bar_->addTab(tab.title);
            pages_->addWidget(tab.page);
            QWidget* controls = controls_.emplace_back(row({}, {}, 2));
            if (tab.controls) controls->layout()->addWidget(tab.controls);
            if (tab.canvas) controls->layout()->addWidget(tab.canvas->make_zoom_button());
            heading->layout()->addWidget(controls);
            controls->hide();  // Or the window would first widen to hold those of all tabs.
        }
        bar_->setElideMode(Qt::ElideRight);
        column(this, {heading, rule(), pages_});
        connect(bar_, &QTabBar::currentChanged, this, [this](int index) { turn_to_tab(index, *session_); });
        follow(session, this, &WorkTabs::refresh);
    }

private:
    void refresh() {
        const auto index = static_cast<int>(session_->view().tab);
        const QSignalBlocker quiet{bar_};
        // Someone with one plain sheet has no use for these two.
        const bool wanted = session_->view().tab == Tab::side_by_side || !session_->project().packs.empty() ||
                            session_->selection().clip.find('/') != std::string::npos;
        offer(Tab::side_by_side, wanted);
        if (became(generation_, session_->document().generation())) asked_for_stage_ = false;
        asked_for_stage_ = asked_for_stage_ || session_->view().tab == Tab::stage;
        offer(Tab::stage, asked_for_stage_ || !session_->project().slots.empty());
        bar_->setCurrentIndex(index);
        for (int i = 0; i < controls_.size(); ++i)
            if (i != index) controls_[i]->hide();
        controls_[index]->show();
        if (pages_->currentIndex() == index) return;
        pages_->setCurrentIndex(index);
        const WorkTab& tab = tabs_.at(static_cast<std::size_t>(index));
        (tab.canvas ? tab.canvas : tab.page)->setFocus();
    }

    void offer(Tab tab, bool wanted) {
        const auto index = static_cast<int>(tab);
        if (bar_->isTabVisible(index) != wanted) bar_->setTabVisible(index, wanted);
    }

    Session* session_;
    std::vector<WorkTab> tabs_;
    QTabBar* bar_;
    QStackedWidget* pages_;
    QList<QWidget*> controls_;
    std::uint64_t generation_ = 0;
    bool asked_for_stage_ = false;
};

}  // namespace

QWidget* work_tabs(Commands& commands, const std::vector<WorkTab>& tabs) {
    for (int i = 0; i < std::ssize(tabs); ++i) {
        const Command tab_command{
            .id = "tab_" + QString::number(i),
            .text = tabs[static_cast<std::size_t>(i)].title,
            .tip = tr("Show this tab"),
            .keys = "Ctrl+" + QString::number(i + 1),
            .run = std::bind_front(turn_to_tab, i),
            .checked = std::bind_front(shows_tab, i),
        };
        commands.add(Section::view_tabs, tab_command);
    }
    return new WorkTabs{commands.session(), tabs};
}

}  // namespace flipsheet::ui
