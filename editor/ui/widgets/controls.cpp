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
    DropDown() { view()->installEventFilter(this); }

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
};

QToolButton* bare_button(const char* role) {
    auto* made = new QToolButton;
    made->setFocusPolicy(Qt::TabFocus);
    made->setIconSize({16, 16});
    set_role(made, role);
    return made;
}

QString without_mnemonics(QString text) { return text.replace('&', "&&"); }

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

QToolButton* button(Session& session, const About& about, const Action& run, const char* role) {
    QToolButton* made = bare_button(role);
    describe(made, about);
    made->setText(without_mnemonics(about.name));
    QObject::connect(made, &QToolButton::clicked, made, [&session, run] { session.act(run); });
    return made;
}

QToolButton* icon_button(Session& session, const About& about, Icon picture, const Action& run) {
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

QToolButton* icon_button(QAction* action, Icon picture) {
    action->setIcon(icon(picture));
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

QWidget* check_box(Session& session, const About& about, const Condition& read,
                   const std::function<void(bool)>& write) {
    auto* box = new QCheckBox{without_mnemonics(about.name)};
    describe(box, about);
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(read());
    follow(session, box, [box, read] { box->setChecked(read()); });
    QObject::connect(box, &QCheckBox::clicked, box, [&session, box, read, write](bool on) {
        session.act([&] { write(on); });
        box->setChecked(read());
    });
    return box;
}

QWidget* choice(Session& session, const About& about, const std::function<QStringList()>& options,
                const std::function<int()>& read, const std::function<void(int)>& write) {
    auto* box = new DropDown;
    describe(box, about);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(16);
    const auto refresh = [box, options, read] {
        if (const QStringList now = options(); now != box->property("options").toStringList()) {
            box->setProperty("options", now);
            box->clear();
            box->addItems(now);
        }
        box->setCurrentIndex(read());
        box->setEnabled(box->currentIndex() >= 0);
    };
    follow(session, box, refresh);
    QObject::connect(box, &QComboBox::activated, box, [&session, refresh, write](int index) {
        session.act([&] { write(index); });
        refresh();
    });
    return box;
}

QWidget* segments(Session& session, const About& about, const QStringList& options, const std::function<int()>& read,
                  const std::function<void(int)>& write) {
    QWidget* group = row({}, {}, 3);
    describe(group, about);
    for (int index = 0; index < options.size(); ++index) {
        const QByteArray id = about.id + QByteArray::number(index);
        QToolButton* one = button(session, {id, options[index], about.tip}, [write, index] { write(index); });
        one->setAccessibleName(about.name + ": " + options[index]);
        one->setCheckable(true);
        one->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        one->setMinimumWidth(one->fontMetrics().horizontalAdvance(options[index]) + 16);
        const auto refresh = [one, read, index] { one->setChecked(read() == index); };
        follow(session, one, refresh);
        QObject::connect(one, &QToolButton::clicked, one, refresh);
        group->layout()->addWidget(one);
    }
    return group;
}

QTabBar* tab_bar(const About& about, const QStringList& titles) {
    auto* bar = new QTabBar;
    describe(bar, about);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    for (const QString& title : titles) bar->addTab(title);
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

QVBoxLayout* column(QWidget* parent, std::initializer_list<QWidget*> widgets, QMargins margins, int spacing) {
    auto* layout = new QVBoxLayout{parent};
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) widget ? layout->addWidget(widget) : layout->addStretch(1);
    return layout;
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
