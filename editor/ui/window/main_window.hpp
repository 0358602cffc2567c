#pragma once

#include "ui/atlas/exporter.hpp"
#include "ui/files/files.hpp"

#include <QMainWindow>

namespace flipsheet::ui {

/// Wires the panels together.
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
    QWidget* make_workspace();
    void show_title();

    Session session_;
    Commands commands_{session_, *this};
    Files files_{commands_, *this};
    Exporter exporter_{commands_, *this};
};

}  // namespace flipsheet::ui
