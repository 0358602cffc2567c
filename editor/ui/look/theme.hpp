#pragma once

#include <QColor>
#include <QFont>

namespace flipsheet::ui {

struct Theme {
    bool dark = true;
    QColor panel;
    QColor well;  ///< Behind canvases and in fields.
    QColor raised;
    QColor hover;
    QColor line;
    QColor text;
    QColor faint;
    QColor accent;
    QColor on_accent;
    QColor selected;
    QColor warning;
    QColor error;
    QColor checker;
    QColor checker_other;
};

const Theme& theme();
/// Restyles the whole application, and remembers the choice.
void apply_theme(bool dark);
void apply_saved_theme();

QColor faded(QColor colour, int alpha);
QFont small_font(bool bold = false);

}  // namespace flipsheet::ui
