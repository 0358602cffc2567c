#include "ui/widgets/field.hpp"

#include "ui/model/wording.hpp"

#include <QKeyEvent>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStyle>
#include <QTimer>

namespace flipsheet::ui {

void describe(QWidget* widget, const About& about) {
    widget->setObjectName(about.id);
    widget->setAccessibleName(about.name);
    widget->setToolTip(about.tip);
}

void set_role(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role) return;
    widget->setProperty("role", role);
    if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void scroll_to(QWidget* widget) {
    for (QWidget* owner = widget; owner; owner = owner->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(owner)) area->ensureWidgetVisible(widget, 0, 4);
        auto* pages = qobject_cast<QStackedWidget*>(owner->parentWidget());
        if (pages && pages->property(turns_to_fields).toBool()) pages->setCurrentWidget(owner);
    }
}

Field::Field(Session& session, const About& about, Read read, Write write)
    : session_(&session), read_(std::move(read)), write_(std::move(write)) {
    describe(this, about);
    setMinimumWidth(36);
    setAcceptDrops(false);  // A file that is dropped here is meant for the window.
    connect(session_, &Session::changed, this, &Field::refresh);
    connect(this, &QLineEdit::textEdited, this, [this] { show_refusal(live_ ? try_writing(live_) : QString{}); });
}

Field::~Field() { delete refusal_; }

void Field::set_live(Write live) { live_ = std::move(live); }

void Field::start_typing() {
    refresh();
    scroll_to(this);
    setFocus(Qt::ShortcutFocusReason);
    selectAll();
}

void Field::refresh() {
    if (isModified()) return;
    const auto value = read_(*session_);
    setEnabled(value.has_value());
    if (value.value_or("") == text()) return;
    setText(value.value_or(""));
    hasFocus() ? selectAll() : setCursorPosition(0);
}

QString Field::try_writing(const Write& write) {
    try {
        write(*session_, text());
        return {};
    } catch (const std::exception& error) {
        return words_for(error);
    }
}

void Field::show_refusal(const QString& reason) {
    if (!reason.isEmpty() || refusal_) set_role(this, reason.isEmpty() ? "" : "refused");
    setAccessibleDescription(reason);
    delete refusal_;
    if (reason.isEmpty()) return;
    // A child of the window, so that no panel clips it.
    refusal_ = new QLabel{reason, window()};
    refusal_->setObjectName("refusal");
    refusal_->setTextFormat(Qt::PlainText);
    refusal_->setWordWrap(true);
    refusal_->setAttribute(Qt::WA_TransparentForMouseEvents);
    set_role(refusal_, "refusal");
    refusal_->setFixedWidth(std::min(fontMetrics().horizontalAdvance(reason) + 28, 320));
    refusal_->adjustSize();
    QPoint corner = mapTo(window(), QPoint{0, height() + 3});
    if (corner.y() + refusal_->height() > window()->height()) corner.ry() -= height() + refusal_->height() + 6;
    refusal_->move(std::min(corner.x(), window()->width() - refusal_->width() - 6), corner.y());
    refusal_->show();
}

bool Field::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    // With nothing typed, undo is the project's.
    if (key && !isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) return false;
    // Enter is claimed, since it is also the key for playing.
    if (!key || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)) return QLineEdit::event(event);
    event->accept();
    return true;
}

void Field::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (live_) session_->document().cancel();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        return QLineEdit::keyPressEvent(event);
    } else if (isModified() || confirms_) {
        // Cleared first, since writing may move the focus, which would write again.
        setModified(false);
        const QString typed = text();
        if (const QString reason = try_writing(write_); !reason.isEmpty()) {
            setText(typed);
            setModified(true);
            return show_refusal(reason);
        }
    }
    setModified(false);
    clearFocus();
}

void Field::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason) return;
    // After the click that gave the focus has placed the cursor.
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && !isModified()) selectAll();
    });
}

void Field::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason) return;
    const bool typed = isModified();
    setModified(false);
    if (const QString reason = typed ? try_writing(write_) : QString{}; !reason.isEmpty()) {
        if (live_) session_->document().cancel();
        session_->notify({tr("%1 was not changed: %2").arg(accessibleName(), reason), Notice::Level::error});
    }
    if (live_) session_->document().commit();
    show_refusal({});
    refresh();
    Q_EMIT left();
}

}  // namespace flipsheet::ui
