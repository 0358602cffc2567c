#include "ui/look/theme.hpp"

#include "ui/look/icons.hpp"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPalette>
#include <QSettings>

namespace flipsheet::ui {
namespace {

Theme dark_theme() {
    return {
        .dark = true,
        .panel = 0x24272f,
        .well = 0x1a1c21,
        .raised = 0x313540,
        .hover = 0x3d4250,
        .line = 0x15171b,
        .text = 0xe6e9ef,
        .faint = 0x99a1b3,
        .accent = 0x5aa2ff,
        .on_accent = 0x0d1726,
        .selected = 0x2c405f,
        .warning = 0xf2b84b,
        .error = 0xff7b7b,
        .checker = 0x363a44,
        .checker_other = 0x40444f,
    };
}

Theme light_theme() {
    return {
        .dark = false,
        .panel = 0xf1f2f5,
        .well = 0xfcfcfd,
        .raised = 0xdfe2e9,
        .hover = 0xd0d5df,
        .line = 0xcdd1da,
        .text = 0x1d2129,
        .faint = 0x5b6475,
        .accent = 0x1f6fe0,
        .on_accent = 0xffffff,
        .selected = 0xc9ddfb,
        .warning = 0x96590a,
        .error = 0xc62f2f,
        .checker = 0xd9dce2,
        .checker_other = 0xe8eaee,
    };
}

Theme& current() {
    static Theme theme = dark_theme();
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
QTabBar::tab:selected:focus { background: @selected; }
QTabBar[role=headings] { font-size: 11px; font-weight: 600; }
QTabBar[role=headings]::tab { padding: 7px 0 4px; }
QCheckBox::indicator:focus { border-color: @text; }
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

QString make_style_sheet(const Theme& colours, const QColor& dim) {
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@panel", colours.panel},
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
        {"@edge", colours.dark ? colours.well : colours.line},
        {"@dim", dim},
    };
    QString sheet = style_sheet;
    for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
    return sheet;
}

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
    const Theme& colours = current() = dark ? dark_theme() : light_theme();
    QSettings{}.setValue("dark", dark);
    const QColor dim = dark ? colours.faint.darker(150) : colours.faint.lighter(160);
    QApplication::setPalette(make_palette(colours, dim));
    qApp->setStyleSheet(make_style_sheet(colours, dim));
}

void apply_saved_theme() {
    QApplication::setStyle("Fusion");
    // The downloads carry their font.
    for (const QFileInfo& file :
         QDir{QApplication::applicationDirPath() + "/../share/flipsheet/fonts"}.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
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
