// Small controls that show a value of the session's and keep showing it.
#pragma once

#include "ui/look/icons.hpp"
#include "ui/widgets/commands.hpp"
#include "ui/widgets/field.hpp"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

class QTabBar;

namespace flipsheet::ui {

/// Calls `refresh` after every change, for as long as `owner` lives.
void follow(Session& session, QObject* owner, const Action& refresh);
template <class Owner>
void follow(Session& session, Owner* owner, void (Owner::*refresh)()) {
    QObject::connect(&session, &Session::changed, owner, refresh);
}

/// A label that never reads its text as markup.
QLabel* label(const QString& text, const char* role = "faint");
/// One that takes what width there is, and ends in an ellipsis when that is too little.
class ShortLabel : public QLabel {
public:
    explicit ShortLabel(const char* role = "faint");
    QSize minimumSizeHint() const override { return {20, QLabel::minimumSizeHint().height()}; }
    void show_text(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// One that keeps showing what `read` gives.
ShortLabel* live_label(Session& session, const Handler<QString()>& read, const char* role = "faint");

QToolButton* button(Session& session, const About& about, const Handler<void()>& run, const char* role = "");
QToolButton* icon_button(Session& session, const About& about, Icon picture, const Handler<void()>& run);
/// Stands for a command, under a shorter name.
QToolButton* button(QAction* action, const QString& text, const char* role = "");
QToolButton* icon_button(QAction* action, Icon picture);
QToolButton* icon_button(QAction* action, const QIcon& picture);
QToolButton* menu_button(const About& about, QMenu* menu, const char* role = "");

QWidget* check_box(Session& session, const About& about, const Condition& read, const Handler<void(bool)>& write);

/// One of several values, by its index. An index of -1 is none.
struct Choice {
    About about;
    Handler<QStringList()> options;
    Handler<int()> read;
    Handler<void(int)> write;
};
/// It is disabled while there is no value.
QWidget* drop_down(Session& session, const Choice& choice);
/// A row of buttons of which one, or none, is on. Its options never change.
QWidget* segments(Session& session, const Choice& choice);
QTabBar* tab_bar(const About& about);

/// A null widget is a stretch.
QWidget* row(std::initializer_list<QWidget*> widgets, QMargins margins = {}, int spacing = 4);
/// Gives one widget of a `row` all the room that the others leave.
void stretch(QWidget* row, QWidget* widget);
QVBoxLayout* column(QWidget* parent, std::initializer_list<QWidget*> widgets, QMargins margins = {}, int spacing = 0);
/// A column in a widget of its own.
QWidget* stacked(std::initializer_list<QWidget*> widgets, QMargins margins = {}, int spacing = 0);
QWidget* rule();
QWidget* scrolling(QWidget* content);
QFormLayout* form(QWidget* parent);
/// Labels the row with the control's name, unless it is given another.
void add_row(QFormLayout* layout, QWidget* control, const QString& name = {});
/// Removes all from a layout. It is safe in a handler of one of the widgets.
void clear(QLayout* layout);

}  // namespace flipsheet::ui
