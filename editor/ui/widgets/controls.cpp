#include "ui/widgets/controls.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QScrollArea>
#include <QTabBar>
#include <QWheelEvent>

namespace flipsheet::ui {
namespace {

class DropDown : public QComboBox {
public:
    DropDown() {
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(16);
        view()->installEventFilter(this);
    }

    void show_options(const QStringList& options, int current) {
        if (became(options_, options)) {
            clear();
            addItems(options);
        }
        setCurrentIndex(current);
        setEnabled(currentIndex() >= 0);
    }

protected:
    // The open list chooses on Enter but does not claim the key, which would go on to play or pause.
    bool eventFilter(QObject* /*list*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) event->accept();
        return false;
    }
    // Scrolling a panel must not change the values that pass under the pointer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    void paintEvent(QPaintEvent* event) override {
        QComboBox::paintEvent(event);
        QPainter painter{this};
        icon(Icon::down)
            .paint(&painter, {width() - 21, height() / 2 - 8, 16, 16}, Qt::AlignCenter,
                   isEnabled() ? QIcon::Normal : QIcon::Disabled);
    }

private:
    QStringList options_;
};

class TabBar : public QTabBar {
protected:
    // Left and Right would go to another step.
    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (!key || (key->key() != Qt::Key_Left && key->key() != Qt::Key_Right)) return QTabBar::event(event);
        event->accept();
        return true;
    }
    // Qt does not ask for room for a tab that has been hidden and now shows.
    void tabLayoutChange() override { updateGeometry(); }
};

QToolButton* bare_button(const char* role) {
    auto* made = new QToolButton;
    made->setFocusPolicy(Qt::TabFocus);
    made->setIconSize({16, 16});
    set_role(made, role);
    return made;
}

}  // namespace

void follow(Session& session, QObject* owner, const Action& refresh) {
    QObject::connect(&session, &Session::changed, owner, refresh);
}

QLabel* label(const QString& text, const char* role) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    set_role(made, role);
    return made;
}

ShortLabel::ShortLabel(const char* role) {
    setTextFormat(Qt::PlainText);
    set_role(this, role);
}

void ShortLabel::show_text(const QString& text) {
    const QString line = QString{text}.replace('\n', ' ');
    if (line == this->text()) return;
    setText(line);
    setToolTip(text.isEmpty() ? text : plain_tip(text));
}

void ShortLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.drawText(rect(), static_cast<int>(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
}

ShortLabel* live_label(Session& session, const Handler<QString()>& read, const char* role) {
    auto* made = new ShortLabel{role};
    follow(session, made, [&session, made, read] { made->show_text(read(session)); });
    return made;
}

QToolButton* button(Session& session, const About& about, const Handler<void()>& run, const char* role) {
    QToolButton* made = bare_button(role);
    describe(made, about);
    made->setText(without_mnemonics(about.name));
    QObject::connect(made, &QToolButton::clicked, made, [&session, run] { session.act([&] { run(session); }); });
    return made;
}

QToolButton* icon_button(Session& session, const About& about, Icon picture, const Handler<void()>& run) {
    QToolButton* made = button(session, about, run, "flat");
    made->setIcon(icon(picture));
    return made;
}

QToolButton* button(QAction* action, const QString& text, const char* role) {
    QToolButton* made = bare_button(role);
    action->setIconText(text);
    made->setDefaultAction(action);
    made->setObjectName(action->objectName());
    made->setAccessibleName(action->text().remove('&'));
    made->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    return made;
}

QToolButton* icon_button(QAction* action, Icon picture) { return icon_button(action, icon(picture)); }

QToolButton* icon_button(QAction* action, const QIcon& picture) {
    action->setIcon(picture);
    QToolButton* made = button(action, {}, "flat");
    made->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return made;
}

QToolButton* menu_button(const About& about, QMenu* menu, const char* role) {
    QToolButton* made = bare_button(role);
    describe(made, about);
    made->setText(about.name);
    made->setIcon(icon(Icon::down));
    made->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    made->setLayoutDirection(Qt::RightToLeft);  // Puts the arrow after the text.
    made->setMenu(menu);
    made->setPopupMode(QToolButton::InstantPopup);
    return made;
}

// These three read their value again after a click, since Qt has changed them even if the edit was refused.

QWidget* check_box(Session& session, const About& about, const Condition& read, const Handler<void(bool)>& write) {
    auto* box = new QCheckBox{without_mnemonics(about.name)};
    describe(box, about);
    box->setFocusPolicy(Qt::TabFocus);
    const auto refresh = [&session, box, read] { box->setChecked(read(session)); };
    refresh();
    follow(session, box, refresh);
    QObject::connect(box, &QCheckBox::clicked, box, [&session, refresh, write](bool on) {
        session.act([&] { write(session, on); });
        refresh();
    });
    return box;
}

QWidget* drop_down(Session& session, const Choice& choice) {
    auto* box = new DropDown;
    describe(box, choice.about);
    const auto refresh = [&session, box, choice] { box->show_options(choice.options(session), choice.read(session)); };
    follow(session, box, refresh);
    QObject::connect(box, &QComboBox::activated, box, [&session, refresh, choice](int index) {
        session.act([&] { choice.write(session, index); });
        refresh();
    });
    return box;
}

QWidget* segments(Session& session, const Choice& choice) {
    QWidget* group = row({}, {}, 3);
    describe(group, choice.about);
    const QStringList options = choice.options(session);
    for (int index = 0; index < options.size(); ++index) {
        const About about{choice.about.id + QString::number(index), options[index], choice.about.tip};
        QToolButton* one = button(session, about, [&session, choice, index] { choice.write(session, index); });
        one->setAccessibleName(choice.about.name + ": " + options[index]);
        one->setCheckable(true);
        one->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        one->setMinimumWidth(one->fontMetrics().horizontalAdvance(options[index]) + 16);
        const auto refresh = [&session, one, choice, index] { one->setChecked(choice.read(session) == index); };
        follow(session, one, refresh);
        QObject::connect(one, &QToolButton::clicked, one, refresh);
        group->layout()->addWidget(one);
    }
    return group;
}

QTabBar* tab_bar(const About& about) {
    auto* bar = new TabBar;
    describe(bar, about);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    bar->setFocusPolicy(Qt::TabFocus);
    return bar;
}

QWidget* row(std::initializer_list<QWidget*> widgets, QMargins margins, int spacing) {
    auto* made = new QWidget;
    auto* layout = new QHBoxLayout{made};
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) widget ? layout->addWidget(widget) : layout->addStretch(1);
    return made;
}

void stretch(QWidget* row, QWidget* widget) { qobject_cast<QBoxLayout*>(row->layout())->setStretchFactor(widget, 1); }

QVBoxLayout* column(QWidget* parent, std::initializer_list<QWidget*> widgets, QMargins margins, int spacing) {
    auto* layout = new QVBoxLayout{parent};
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) widget ? layout->addWidget(widget) : layout->addStretch(1);
    return layout;
}

QWidget* stacked(std::initializer_list<QWidget*> widgets, QMargins margins, int spacing) {
    auto* made = new QWidget;
    column(made, widgets, margins, spacing);
    return made;
}

QWidget* rule() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    set_role(line, "rule");
    return line;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QFormLayout* form(QWidget* parent) {
    auto* layout = new QFormLayout{parent};
    layout->setContentsMargins(12, 8, 12, 6);
    layout->setHorizontalSpacing(8);
    layout->setVerticalSpacing(5);
    layout->setLabelAlignment(Qt::AlignLeft);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

void add_row(QFormLayout* layout, QWidget* control, const QString& name) {
    QLabel* title = label(name.isEmpty() ? control->accessibleName() : name);
    title->setMinimumSize(78, 24);
    layout->addRow(title, control);
}

void clear(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
        delete item;
    }
}

}  // namespace flipsheet::ui
