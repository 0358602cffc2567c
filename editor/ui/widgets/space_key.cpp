#include "ui/widgets/space_key.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace flipsheet::ui {
namespace {

bool uses_space(const QWidget* control) {
    return qobject_cast<const QLineEdit*>(control) || qobject_cast<const QAbstractButton*>(control) ||
           qobject_cast<const QComboBox*>(control);
}

}  // namespace

SpaceKey::SpaceKey(QWidget* window) : QObject(window) { qApp->installEventFilter(this); }

bool SpaceKey::use_for_pan() { return used_ = held_; }

bool SpaceKey::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) held_ = false;
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) return false;
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    auto* target = qobject_cast<QWidget*>(watched);
    if (!key || key->key() != Qt::Key_Space || !target || target->window() != parent()) return false;
    if (uses_space(QApplication::focusWidget())) return false;
    if (key->isAutoRepeat()) return true;
    const bool was_held = std::exchange(held_, event->type() == QEvent::KeyPress);
    if (held_) used_ = false;
    if (was_held && !held_ && !used_) Q_EMIT tapped();
    return true;
}

}  // namespace flipsheet::ui
