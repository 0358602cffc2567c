// Drives the editor as its user does: through the window, with real mouse and key events.
#pragma once

#include "support/files.hpp"
#include "support/suite.hpp"
#include "ui/stage/stage.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QLineEdit>

namespace test {

namespace core = flipsheet::core;
namespace ui = flipsheet::ui;
using Keys = Qt::KeyboardModifiers;
using Numbers = std::vector<int>;

/// A sheet of 16 px cells. Each number is a different picture, and -1 is an empty cell.
core::Image numbered_sheet(const std::vector<Numbers>& rows, int cell = 16);
fs::path write_image(const fs::path& path, const core::Image& image);

class Editor {
public:
    /// On the start screen, at the smallest size that it must be usable at.
    Editor();
    /// Drops a sheet of these pictures, named with its cell size, and pauses on the first step.
    explicit Editor(const std::vector<Numbers>& rows);
    ~Editor();

    ui::Session& session() { return window.session(); }
    const core::Project& project() { return session().project(); }
    const core::ProjectClip& clip() { return *session().content(); }
    const core::ProjectStep& step() { return *session().step(); }
    const QUndoStack& history() { return session().document().history(); }
    /// The picture that each step of a clip shows; -1 for a blank.
    Numbers pictures(const std::string& name = {});
    QStringList clip_names();
    fs::path sheet() const { return folder / "hero (16x16).png"; }

    template <class Widget = QWidget>
    Widget& find(const QString& name, int index = 0) {
        turn_inspector_to(name);
        QList<Widget*> found = window.findChildren<Widget*>(name);
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        if (index >= found.size()) throw flipsheet::Error("nothing named " + name.toStdString() + " is visible");
        return *found[index];
    }
    /// Clicks the inspector's tab that has a control, unless one of that name shows.
    void turn_inspector_to(const QString& name);
    /// The text of a notice bar.
    QString says(const QString& bar = "notices");

    // Places in the window.
    QPoint on(const QString& name, int index = 0);
    QPoint on_sheet(double x, double y);
    QPoint on_cell(int frame);
    QPoint on_card(int position, double fraction = 0.5);
    QPoint on_step(double x, double y);
    QPoint on_row(int row, int y = 25);

    /// Waits for the work that is off the interface thread.
    void settle();
    void drop(const fs::path& path, QPoint at = {600, 300});
    void click(QPoint at, Keys keys = {});
    void click(const QString& name, int index = 0) { click(on(name, index)); }
    void press_and_move(QPoint from, QPoint to, Keys keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(QPoint at, Keys keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Keys keys = {});
    void wheel(QPoint at, int notches);
    void key(const QString& keys);
    void type(const QString& text);
    /// Types and presses Enter; with a name, into that field.
    void enter(const QString& text);
    void enter(const QString& field, const QString& text, int index = 0);
    void choose(const QString& list, int index);
    /// Clicks a command's item in its menu.
    void menu(const QString& command);
    /// Clicks an item of a menu that is filled as it opens.
    void menu(const QString& name, const QString& item);
    void take_offer(const QString& bar, const QString& label);
    /// Answers the next dialogs, each with a file's path or a button's text. An empty path takes the suggestion.
    void answer(const QStringList& answers);
    void stop_answering() { answerer_.stop(); }

    Scratch folder;
    ui::MainWindow window;
    /// What the user has done. A click, a drag, a key, a drop, a typed line and a dialog's answer are one each, and a
    /// choice from a menu or a list is two.
    int actions = 0;

private:
    QStringList answers_;
    QTimer answerer_;
};

}  // namespace test

/// Checks that `action` makes exactly one undo step, of this name, which undoes and redoes it whole.
#define VERIFY_ONE_STEP(editor, action, name)                     \
    do {                                                          \
        const test::core::Project before_it = (editor).project(); \
        const int index_before = (editor).history().index();      \
        action;                                                   \
        (editor).settle();                                        \
        QCOMPARE((editor).history().index(), index_before + 1);   \
        QCOMPARE((editor).history().undoText(), QString{name});   \
        test::Undone{editor}.check(before_it);                    \
        if (QTest::currentTestFailed()) return;                   \
    } while (false)

namespace test {

/// Undoes and redoes the latest step, and puts the selection back.
struct Undone {
    Editor& editor;
    void check(const core::Project& before) const;
};

}  // namespace test
