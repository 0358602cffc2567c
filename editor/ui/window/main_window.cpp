#include "ui/window/main_window.hpp"

#include "ui/clips/clips_panel.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/stage/stage.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/widgets/notice_bar.hpp"
#include "ui/window/parts.hpp"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>

namespace flipsheet::ui {
namespace {

/// The part whose size is 0 takes the room that the others leave.
QSplitter* split(const char* name, Qt::Orientation way, std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = new QSplitter{way};
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        splitter->addWidget(widget);
        splitter->setStretchFactor(splitter->count() - 1, size == 0 ? 1 : 0);
        sizes += size == 0 ? 300 : size;
    }
    splitter->setSizes(sizes);
    return splitter;
}

QWidget* stacked(std::initializer_list<QWidget*> widgets) {
    auto* made = new QWidget;
    column(made, widgets);
    return made;
}

QStringList dropped_files(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) files += url.toLocalFile();
    return files;
}

}  // namespace

MainWindow::MainWindow() {
    add_window_commands(commands_, *this);
    auto* pages = new QStackedWidget;
    pages->addWidget(start_screen(commands_, files_));
    pages->addWidget(make_workspace());
    auto* alert = new NoticeBar{session_, "alert", NoticeBar::Kind::banner};
    setCentralWidget(stacked({alert, pages, rule(), status_line(session_, exporter_)}));
    commands_.fill(*menuBar());
    setAcceptDrops(true);
    for (QLineEdit* field : findChildren<QLineEdit*>()) field->setAcceptDrops(false);

    follow(session_, pages, [this, pages] {
        const int page = session_.document().is_open() ? 1 : 0;
        if (page == pages->currentIndex()) return;
        pages->setCurrentIndex(page);
        findChild<SheetView*>()->setFocus();
    });
    connect(&session_.document(), &Document::state_changed, this, &MainWindow::show_title);
    connect(&files_, &Files::alerted, alert, &NoticeBar::show_notice);
    connect(&files_, &Files::saved, this, [this] {
        if (session_.project().output.on_save) session_.attempt([this] { exporter_.export_now(); });
    });
    connect(new SpaceKey{this}, &SpaceKey::tapped, commands_["play"], &QAction::trigger);
    show_title();
    restore_layout(*this, session_);
    files_.offer_recovery();
}

// The panels refer to the session, so they go first.
MainWindow::~MainWindow() {
    if (QWidget* focus = focusWidget()) focus->clearFocus();
    session_.disconnect();
    delete takeCentralWidget();
}

QWidget* MainWindow::make_workspace() {
    auto* timeline = new Timeline{session_};
    QWidget* preview = preview_panel(commands_, *this);
    QWidget* tabs = work_tabs(commands_, *this, exporter_, *timeline);
    QWidget* clips = new ClipsPanel{commands_};
    add_step_commands(commands_, {timeline, preview, tabs->findChild<Stage*>()});
    commands_.offer_on_right_click(timeline, {"cut", "copy", "paste", "", "duplicate_steps", "reverse_steps",
                                              "insert_blank", "loop_from", "add_event", "repoint", "", "delete_steps"});
    QWidget* inspector =
        scrolling(stacked({clip_settings(commands_), step_settings(commands_), step_marks(commands_), nullptr}));
    QWidget* panels = split("columns", Qt::Horizontal,
                            {{split("left", Qt::Vertical, {{clips, 0}, {sources_panel(commands_), 90}}), 216},
                             {tabs, 0},
                             {split("right", Qt::Vertical, {{preview, 0}, {inspector, 0}}), 380}});
    return stacked({tool_bar(commands_), rule(),
                    split("rows", Qt::Vertical, {{panels, 0}, {stacked({transport_bar(commands_), timeline}), 190}})});
}

void MainWindow::show_title() {
    const Document& document = session_.document();
    setWindowTitle(document.is_open() ? tr("%1[*] – Flipsheet").arg(QString{document.title()}.replace("[*]", "[*][*]"))
                                      : tr("Flipsheet[*]"));
    setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.settle_unsaved());
    if (event->isAccepted()) save_layout(*this, session_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);  // Accepting a move would have the file manager delete the art.
    event->setAccepted(!dropped_files(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question does not hold up the program that the files came from.
    QTimer::singleShot(
        0, this, [this, files = dropped_files(*event->mimeData())] { session_.act([&] { files_.drop(files); }); });
}

}  // namespace flipsheet::ui
