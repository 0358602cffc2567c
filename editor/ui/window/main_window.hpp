#pragma once

#include "ui/atlas/exporter.hpp"
#include "ui/files/files.hpp"
#include "ui/window/workspace.hpp"

#include <QMainWindow>

class QStackedWidget;

namespace flipsheet::ui {

/// Shows the start screen or the workspace, between the menus and the status line.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    void open(const QStringList& inputs) { files_.open(inputs); }
    Session& session() { return session_; }
    const Exporter& exporter() const { return exporter_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void show_page();
    void show_title();

    Session session_;
    Commands commands_{session_, *this};
    Files files_{session_, *this};
    Exporter exporter_{commands_};
    QStackedWidget* pages_;
    Workspace* workspace_;
};

}  // namespace flipsheet::ui
