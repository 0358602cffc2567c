#include "ui/widgets/commands.hpp"

#include <QMenu>
#include <QMenuBar>

namespace flipsheet::ui {

Commands::Commands(Session& session, QWidget& window) : QObject(&window), session_(&session), window_(&window) {}

QAction* Commands::make(const Command& command) {
    auto* action = new QAction{command.text, this};
    action->setObjectName(command.id);
    if (!command.keys.isEmpty()) action->setShortcuts(QKeySequence::listFromString(command.keys));
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? command.tip : tr("%1 (%2)").arg(command.tip, key));
    action->setCheckable(static_cast<bool>(command.checked));
    action->setIconVisibleInMenu(false);
    if (command.scope) action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    (command.scope ? command.scope : window_)->addAction(action);

    const auto refresh = [this, action, enabled = command.enabled, checked = command.checked] {
        action->setEnabled(enabled ? enabled(*session_) : session_->document().is_open());
        if (checked) action->setChecked(checked(*session_));
    };
    connect(action, &QAction::triggered, this, [this, refresh, run = command.run] {
        session_->act([&] { run(*session_); });
        refresh();  // Qt has flipped a switch by itself, whether or not the command was refused.
    });
    connect(session_, &Session::changed, action, refresh);
    return action;
}

QAction* Commands::add(Section section, const Command& command) {
    return sections_[section].emplace_back(make(command));
}

QMenu* Commands::add_menu(Section section, const QString& title) {
    auto* menu = new QMenu{title, window_};
    sections_[section].append(menu->menuAction());
    return menu;
}

QAction* Commands::add(QMenu* menu, const Command& command) {
    QAction* action = make(command);
    menu->addAction(action);
    return action;
}

QList<QAction*> Commands::actions_in(Section section) const {
    const auto found = sections_.find(section);
    return found == sections_.end() ? QList<QAction*>{} : found->second;
}

void Commands::fill(QMenuBar& bar) const {
    // Each menu runs from its first section up to that of the next.
    const std::map<Section, QString> firsts{
        {Section::file_open, tr("&File")}, {Section::edit_history, tr("&Edit")}, {Section::slice_detect, tr("&Slice")},
        {Section::clip_make, tr("&Clip")}, {Section::step_add, tr("S&tep")},     {Section::play_transport, tr("&Play")},
        {Section::view_tabs, tr("&View")}, {Section::help, tr("&Help")}};
    for (auto first = firsts.begin(); first != firsts.end(); ++first) {
        QMenu* menu = bar.addMenu(first->second);
        menu->setToolTipsVisible(true);
        const auto next = std::next(first);
        const auto end = next == firsts.end() ? sections_.end() : sections_.lower_bound(next->first);
        for (auto section = sections_.lower_bound(first->first); section != end; ++section) {
            if (!menu->isEmpty()) menu->addSeparator();
            menu->addActions(section->second);
        }
    }
}

QMenu* menu_of(const QList<QAction*>& actions, QWidget* parent) {
    auto* menu = new QMenu{parent};
    menu->setToolTipsVisible(true);
    for (QAction* action : actions) menu->addAction(action ? action : menu->addSeparator());
    return menu;
}

void offer_on_right_click(QWidget* widget, const QList<QAction*>& actions) {
    QMenu* menu = menu_of(actions, widget);
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    const auto show = [widget, menu](QPoint at) { menu->popup(widget->mapToGlobal(at)); };
    QObject::connect(widget, &QWidget::customContextMenuRequested, menu, show);
}

}  // namespace flipsheet::ui
