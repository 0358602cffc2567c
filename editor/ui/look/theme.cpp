#include "ui/look/theme.hpp"

#include "ui/look/icons.hpp"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace flipsheet::ui {
namespace {

Theme make_theme(bool dark) {
    if (dark)
        return {true,     0x24272f, 0x1a1c21, 0x313540, 0x3d4250, 0x15171b, 0xe6e9ef, 0x99a1b3,
                0x5aa2ff, 0x0d1726, 0x2c405f, 0xf2b84b, 0xff7b7b, 0x363a44, 0x40444f};
    return {false,    0xf1f2f5, 0xfcfcfd, 0xdfe2e9, 0xd0d5df, 0xcdd1da, 0x1d2129, 0x5b6475,
            0x1f6fe0, 0xffffff, 0xc9ddfb, 0x96590a, 0xc62f2f, 0xd9dce2, 0xe8eaee};
}

Theme& current() {
    static Theme theme = make_theme(true);
    return theme;
}

// Widgets choose a look through their "role" property.
constexpr const char* style_sheet = R"(
QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 4px 6px; }
QMenuBar { background: @panel; padding: 2px 4px; }
QMenuBar::item { padding: 4px 10px; border-radius: 4px; }
QMenuBar::item:selected, QMenu::item:selected { background: @selected; color: @text; }
QMenu { background: @panel; border: 1px solid @hover; padding: 4px; }
QMenu::item { padding: 4px 20px 4px 10px; border-radius: 4px; }
QMenu::item:disabled { color: @dim; }
QMenu::separator { height: 1px; background: @hover; margin: 4px 6px; }
QSplitter::handle, [role=rule] { background: @line; }
QLabel[role=heading] { color: @faint; font-size: 11px; font-weight: 600; }
QLabel[role=faint] { color: @faint; }
QLabel[role=warning] { color: @warning; }
QLabel[role=error] { color: @error; }
QLabel[role=title] { font-size: 26px; font-weight: 600; }
QLabel[role=refusal] { background: @error; color: @on_accent; border-radius: 5px; padding: 5px 8px; }
[role=well] { background: @well; }
[role=banner] { background: @raised; }
[role=drop] { border: 2px dashed @hover; border-radius: 14px; }
QToolButton, QPushButton { background: @raised; border: 1px solid transparent; border-radius: 5px; padding: 3px 6px; }
QPushButton { padding: 5px 14px; }
QToolButton:hover, QPushButton:hover { background: @hover; }
QToolButton:checked, QToolButton[role=primary] { background: @accent; color: @on_accent; }
QToolButton[role=primary] { font-weight: 600; padding: 3px 10px; }
QToolButton:disabled { background: @raised; color: @dim; }
QToolButton:focus, QPushButton:focus, QPushButton:default { border-color: @text; }
QToolButton::menu-indicator { image: none; }
QToolButton[role=flat], QToolButton[role=link] { background: transparent; color: @faint; padding: 2px 4px; }
QToolButton[role=link] { color: @accent; font-weight: 600; }
QToolButton[role=flat]:hover, QToolButton[role=link]:hover { background: @hover; }
QToolButton[role=flat]:checked { background: @selected; color: @text; }
QToolButton[role=card] { padding: 5px; }
QToolButton[role=card]:checked { background: @selected; color: @text; border-color: @accent; }
QLineEdit, QComboBox { background: @well; border: 1px solid @edge; border-radius: 5px; padding: 3px 6px; }
QLineEdit:focus, QComboBox:focus { border-color: @accent; }
QLineEdit[role=refused] { border-color: @error; }
QLineEdit[role=chosen] { background: @accent; color: @on_accent; }
QLineEdit:disabled, QComboBox:disabled { color: @dim; }
QComboBox { combobox-popup: 0; padding-left: 8px; }
QCheckBox::indicator { width: 12px; height: 12px; border: 1px solid @dim; border-radius: 3px; background: @well; }
QCheckBox::indicator:checked { background: @accent; border-color: @accent; image: url(:/tick.svg); }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox QAbstractItemView { background: @panel; border: 1px solid @hover; outline: none;
    selection-background-color: @selected; selection-color: @text; }
QTabBar::tab { color: @faint; padding: 7px 2px 6px; margin: 0 10px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: @text; border-color: @accent; }
QListView[role=rows], QScrollArea { background: @panel; border: none; outline: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @hover; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QProgressBar { background: @raised; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: @accent; border-radius: 3px; }
)";

QPalette make_palette(const Theme& colours, const QColor& dim) {
    QPalette palette{colours.raised, colours.panel};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, dim);
    }
    palette.setColor(QPalette::Base, colours.well);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::PlaceholderText, dim);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.on_accent);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

}  // namespace

const Theme& theme() { return current(); }

void apply_theme(bool dark) {
    const Theme& colours = current() = make_theme(dark);
    QSettings{}.setValue("dark", dark);
    const QColor dim = dark ? colours.faint.darker(150) : colours.faint.lighter(160);
    QString sheet = style_sheet;
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@panel", colours.panel},
                                                               {"@well", colours.well},
                                                               {"@raised", colours.raised},
                                                               {"@hover", colours.hover},
                                                               {"@line", colours.line},
                                                               {"@text", colours.text},
                                                               {"@faint", colours.faint},
                                                               {"@accent", colours.accent},
                                                               {"@on_accent", colours.on_accent},
                                                               {"@selected", colours.selected},
                                                               {"@warning", colours.warning},
                                                               {"@error", colours.error},
                                                               {"@edge", dark ? colours.well : colours.line},
                                                               {"@dim", dim}})
        sheet.replace(name, colour.name());
    QApplication::setPalette(make_palette(colours, dim));
    qApp->setStyleSheet(sheet);
}

void apply_saved_theme() {
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
    QApplication::setWindowIcon(logo());
    apply_theme(QSettings{}.value("dark", true).toBool());
}

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QFont small_font(bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(11);
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    return font;
}

}  // namespace flipsheet::ui
