#pragma once

#include <QIcon>

namespace flipsheet::ui {

enum class Icon : std::uint8_t {
    play,
    pause,
    previous,
    next,
    plus,
    close,
    down,
    compare,
    sliders,
    duplicate,
    reverse,
    blank,
    loop,
    trash,
    note
};

/// Drawn in the theme's colours, at any scale. `on_accent` is for a button that is filled when it is on, or always.
enum class Ink : std::uint8_t { plain, on_accent_when_on, on_accent };
QIcon icon(Icon which, Ink ink = Ink::plain);
/// `drawing` is SVG elements on a square of 16, in which INK stands for the colour. It must outlive the icon.
QIcon icon(const char* drawing, Ink ink = Ink::plain);
QIcon logo();

}  // namespace flipsheet::ui
