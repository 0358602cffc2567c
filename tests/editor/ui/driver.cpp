#include "driver.hpp"

#include "core/image/png.hpp"
#include "ui/widgets/notice_bar.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace test {
namespace {

/// From Qt 6.5 on, a menu ignores a click where the mouse was when it opened.
void pop_up(QMenu& menu, QWidget& window) {
    QTest::mouseMove(window.windowHandle(), {window.width() - 2, 2});
    menu.popup({10, 10});
    QTest::qWait(1);
}

}  // namespace

core::Image numbered_sheet(const std::vector<Numbers>& rows, int cell) {
    core::Image sheet{flipsheet::Size{static_cast<int>(rows[0].size()) * cell, static_cast<int>(rows.size()) * cell}};
    const int inset = (cell - 16) / 2;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const int number = rows[row][column];
            for (int y = 3 + number % 3; number >= 0 && y < 14; ++y)
                for (int x = 2 + number % 2; x < 11; ++x)
                    sheet.row(static_cast<int>(row) * cell + inset + y)[static_cast<int>(column) * cell + inset + x] =
                        core::rgba(static_cast<unsigned>(number), static_cast<unsigned>(x) * 20,
                                   static_cast<unsigned>(y) * 16);
        }
    }
    return sheet;
}

fs::path write_image(const fs::path& path, const core::Image& image) {
    return write_file(path, core::encode_png(image));
}

Editor::Editor() {
    // The offscreen platform complains of what it lacks. Any other warning of Qt's is a fault of ours.
    QTest::failOnWarning(QRegularExpression{"^(?!This plugin does not support)"});
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    answerer_.callOnTimeout([this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog) return;
        const QString text = answers_.isEmpty() ? "Cancel" : answers_.takeFirst();
        ++actions;
        // Queued, since the answer may open the next dialog.
        QTimer::singleShot(0, dialog, [dialog, text] {
            if (auto* name = dialog->findChild<QLineEdit*>("fileNameEdit"); name && text != "Cancel") {
                if (!text.isEmpty()) name->setText(text);
                return QTest::keyClick(name, Qt::Key_Return);
            }
            for (QPushButton* button : dialog->findChildren<QPushButton*>())
                if (button->text().remove('&') == text) return QTest::mouseClick(button, Qt::LeftButton);
            qobject_cast<QDialog*>(dialog)->reject();
            QFAIL(qPrintable("The dialog has no button " + text));
        });
    });
    answerer_.start(40);
}

Editor::Editor(const std::vector<Numbers>& rows) : Editor() {
    drop(write_image(sheet(), numbered_sheet(rows)));
    key("Home");
}

Editor::~Editor() { QVERIFY2(answers_.isEmpty(), "A dialog that was expected did not come."); }

Numbers Editor::pictures(const std::string& name) {
    Numbers numbers;
    for (const core::ProjectStep& each :
         name.empty() ? clip().steps : project().clips[core::clip_index(project(), name)]->steps) {
        const core::FrameRef frame = session().frames().find(each.frame);
        const bool blank = !frame || frame->picture.blank();
        numbers.push_back(
            blank ? -1 : core::channel(frame->picture.image->row(frame->picture.place.y)[frame->picture.place.x], 0));
    }
    return numbers;
}

QStringList Editor::clip_names() {
    QStringList names;
    for (const auto& each : project().clips) names += ui::qt(each->name);
    return names;
}

void Editor::turn_inspector_to(const QString& name) {
    auto* tabs = window.findChild<QTabBar*>("inspector_tabs");
    const auto* pages = window.findChild<QStackedWidget*>("inspector_pages");
    if (!tabs || !pages || !tabs->isVisible()) return;
    for (const QWidget* each : window.findChildren<QWidget*>(name))
        if (each->isVisible()) return;
    for (int i = 0; i < tabs->count(); ++i)
        if (tabs->isTabVisible(i) && i != tabs->currentIndex() && pages->widget(i)->findChild<QWidget*>(name))
            return click(tabs->mapTo(&window, tabs->tabRect(i).center()));
}

QString Editor::says(const QString& bar) { return window.findChild<ui::NoticeBar*>(bar)->notice().text; }

QPoint Editor::on(const QString& name, int index) {
    settle();
    QWidget& widget = find(name, index);
    for (QScrollArea* area : window.findChildren<QScrollArea*>())
        if (area->isAncestorOf(&widget)) area->ensureWidgetVisible(&widget);
    return widget.mapTo(&window, widget.rect().center());
}

QPoint Editor::on_sheet(double x, double y) {
    settle();
    auto& view = find<ui::SheetView>("sheet");
    return view.mapTo(&window, view.to_view().map(QPointF{x, y}).toPoint());
}

QPoint Editor::on_cell(int frame) {
    const QPointF middle = find<ui::SheetView>("sheet").frames()->rects().at(static_cast<std::size_t>(frame)).center();
    return on_sheet(middle.x(), middle.y());
}

QPoint Editor::on_card(int position, double fraction) {
    settle();
    auto& timeline = find<ui::Timeline>("timeline");
    const QRectF card = timeline.card_rect(static_cast<std::size_t>(position));
    return timeline.mapTo(&window, QPointF{card.left() + card.width() * fraction, card.center().y()}.toPoint());
}

QPoint Editor::on_step(double x, double y) {
    settle();
    auto& stage = find<ui::Stage>("step_view");
    return stage.mapTo(&window, stage.frame_to_view().map(QPointF{x, y}).toPoint());
}

QPoint Editor::on_row(int row, int y) {
    auto& list = find<QListView>("clips");
    return list.viewport()->mapTo(&window, list.visualRect(list.model()->index(row, 0)).topLeft() + QPoint{100, y});
}

void Editor::settle() {
    do QTest::qWait(1);
    while (!session().jobs().idle());
    if (QApplication::focusWindow() == window.windowHandle() || QApplication::activeModalWidget() ||
        QApplication::activePopupWidget())
        return;
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Editor::drop(const fs::path& path, QPoint at) {
    ++actions;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qt(path))});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF entry = at;
#else
    const QPoint entry = at;
#endif
    QDragEnterEvent enter{entry, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {}};
    QDropEvent event{at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {}};
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &event);
    settle();
}

void Editor::click(QPoint at, Keys keys) {
    ++actions;
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, keys, at);
    settle();
}

void Editor::press_and_move(QPoint from, QPoint to, Keys keys, Qt::MouseButton button) {
    ++actions;
    QTest::mousePress(window.windowHandle(), button, keys, from);
    for (const QPoint at : {(from + to) / 2, to})
        QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, keys, at);
}

void Editor::release(QPoint at, Keys keys, Qt::MouseButton button) {
    QTest::mouseRelease(window.windowHandle(), button, keys, at);
    settle();
}

void Editor::drag(QPoint from, QPoint to, Keys keys) {
    press_and_move(from, to, keys);
    release(to, keys);
}

void Editor::wheel(QPoint at, int notches) {
    ++actions;
    QWheelEvent event{at, window.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false};
    QApplication::sendEvent(window.windowHandle(), &event);
}

void Editor::key(const QString& keys) {
    ++actions;
    const QKeyCombination combination = QKeySequence{keys}[0];
    QTest::keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers());
    settle();
}

void Editor::type(const QString& text) {
    for (const QChar letter : text) QTest::keyClick(window.windowHandle(), letter.toLatin1());
}

void Editor::enter(const QString& text) {
    type(text);
    key("Return");
}

void Editor::enter(const QString& field, const QString& text, int index) {
    click(field, index);
    key("Ctrl+A");
    key("Backspace");
    actions -= 2;  // The click has selected the text already.
    enter(text);
}

void Editor::choose(const QString& list, int index) {
    ++actions;
    click(list);
    QWindow* popup = find<QComboBox>(list).view()->window()->windowHandle();
    QTest::keyClick(popup, Qt::Key_Home);
    for (int i = 0; i < index; ++i) QTest::keyClick(popup, Qt::Key_Down);
    QTest::keyClick(popup, Qt::Key_Return);
    settle();
}

void Editor::menu(const QString& command) {
    actions += 2;
    QAction* action = window.findChild<ui::Commands*>()->findChild<QAction*>(command);
    QVERIFY2(action && action->isEnabled(), qPrintable(command));
    for (QMenu* each : window.findChildren<QMenu*>()) {
        if (each->title().isEmpty() || !each->actions().contains(action)) continue;
        pop_up(*each, window);
        QTest::mouseClick(each, Qt::LeftButton, {}, each->actionGeometry(action).center());
        return settle();
    }
    QFAIL(qPrintable(command + " is in no menu"));
}

void Editor::menu(const QString& name, const QString& item) {
    actions += 2;
    auto* list = window.findChild<QMenu*>(name);
    QVERIFY2(list && list->isEnabled(), qPrintable(name));
    pop_up(*list, window);
    for (QAction* action : list->actions()) {
        if (action->text() != item) continue;
        QTest::mouseClick(list, Qt::LeftButton, {}, list->actionGeometry(action).center());
        return settle();
    }
    QFAIL(qPrintable(item + " is not in the menu " + name));
}

void Editor::take_offer(const QString& bar, const QString& label) {
    settle();
    for (QToolButton* offer : find(bar).findChildren<QToolButton*>("offer"))
        if (offer->text() == label) return click(offer->mapTo(&window, offer->rect().center()));
    QFAIL(qPrintable("There is no offer \"" + label + "\" beside: " + says(bar)));
}

void Editor::answer(const QStringList& answers) { answers_ = answers; }

void Undone::check(const core::Project& before) const {
    ui::Session& session = editor.session();
    const core::Project after = editor.project();
    const ui::Selection selection = session.selection();
    session.document().undo();
    QVERIFY(editor.project() == before);
    session.document().redo();
    QVERIFY(editor.project() == after);
    session.select_clips(selection.clips, selection.clip);
    session.select_steps(selection.steps, selection.step);
    session.select_source(selection.source);
    session.pick_frames(selection.frames);
    session.select_shape(selection.shape);
}

}  // namespace test
