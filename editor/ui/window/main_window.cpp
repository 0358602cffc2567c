#include "ui/window/main_window.hpp"

#include "ui/widgets/notice_bar.hpp"
#include "ui/window/parts.hpp"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>

namespace flipsheet::ui {
namespace {

QStringList dropped_files(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) files += url.toLocalFile();
    return files;
}

}  // namespace

MainWindow::MainWindow() : session_(select_tool()), pages_(new QStackedWidget) {
    const FileActions file_actions = add_file_commands(commands_, files_);
    add_window_commands(commands_);
    workspace_ = new Workspace{commands_, exporter_, file_actions.add_art};
    pages_->addWidget(start_screen(session_, files_, file_actions));
    pages_->addWidget(workspace_);
    auto* alert = new NoticeBar{session_, "alert", NoticeBar::Kind::banner};
    setCentralWidget(stacked({alert, pages_, rule(), status_line(session_, exporter_)}));
    commands_.fill(*menuBar());
    setAcceptDrops(true);

    follow(session_, this, &MainWindow::show_page);
    connect(&session_.document(), &Document::state_changed, this, &MainWindow::show_title);
    connect(&files_, &Files::alerted, alert, &NoticeBar::show_notice);
    connect(&files_, &Files::saved, &exporter_, &Exporter::follow_save);
    show_title();
    restore_layout(*this, workspace_->splitters(), session_);
    files_.offer_recovery();
}

// The panels refer to the session, so they go first.
MainWindow::~MainWindow() {
    if (QWidget* focus = focusWidget()) focus->clearFocus();
    session_.disconnect();
    delete takeCentralWidget();
}

void MainWindow::show_page() {
    const bool open = session_.document().is_open();
    if (open == (pages_->currentWidget() == workspace_)) return;
    pages_->setCurrentIndex(open ? 1 : 0);
    workspace_->setFocus();
}

void MainWindow::show_title() {
    // Qt shows the mark of unsaved work in place of [*], and takes a doubled one as text.
    const Document& document = session_.document();
    const QString title = QString{document.title()}.replace("[*]", "[*][*]");
    setWindowTitle(document.is_open() ? tr("%1[*] – Flipsheet").arg(title) : tr("Flipsheet[*]"));
    setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.settle_unsaved());
    if (event->isAccepted()) save_layout(*this, workspace_->splitters(), session_);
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
