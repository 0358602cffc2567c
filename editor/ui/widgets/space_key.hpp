#pragma once

#include <QWidget>

namespace flipsheet::ui {

/// Tells a tap on Space from holding it to pan. It leaves the key alone in controls that use it.
class SpaceKey : public QObject {
    Q_OBJECT
public:
    explicit SpaceKey(QWidget* window);
    /// Whether Space is down. If so, letting go of it will not be a tap.
    bool use_for_pan();

Q_SIGNALS:
    void tapped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool held_ = false;
    bool used_ = false;
};

}  // namespace flipsheet::ui
