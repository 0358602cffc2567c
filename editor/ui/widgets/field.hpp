#pragma once

#include "ui/model/session.hpp"

#include <QLineEdit>
#include <QPointer>

class QLabel;

namespace flipsheet::ui {

/// What every control is given: a name for tests and scripts, one for screen readers, and a tooltip.
struct About {
    QString id;
    QString name;
    QString tip;
};
void describe(QWidget* widget, const About& about);
/// Chooses one of the theme's looks.
void set_role(QWidget* widget, const char* role);
/// Brings it into view, if it is in a scrolling panel or on a page that `turns_to_fields`.
void scroll_to(QWidget* widget);
/// The property of a `QStackedWidget` that lets `scroll_to` turn its pages.
inline constexpr const char* turns_to_fields = "turns_to_fields";

/// A line of text that shows a value, and changes it on Enter or on leaving. Escape puts the value back.
class Field : public QLineEdit {
    Q_OBJECT
public:
    /// No text disables the field.
    using Read = Handler<std::optional<QString>()>;
    /// Throws to refuse the text, and the field then shows why.
    using Write = Handler<void(const QString&)>;

    Field(Session& session, const About& about, Read read, Write write);
    ~Field() override;

    /// Hears each keystroke too. Both it and `write` then make trials, which the field commits or cancels.
    void set_live(Write live);
    /// Enter writes even when nothing was typed.
    void set_confirms() { confirms_ = true; }
    void start_typing();
    /// Shows the value, unless something has been typed.
    void refresh();

Q_SIGNALS:
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// The reason when it is refused, else nothing.
    QString try_writing(const Write& write);
    void show_refusal(const QString& reason);

    Session* session_;
    Read read_;
    Write write_;
    Write live_;
    bool confirms_ = false;
    QPointer<QLabel> refusal_;
};

}  // namespace flipsheet::ui
