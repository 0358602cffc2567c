#include "ui/look/icons.hpp"

#include "ui/look/theme.hpp"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace flipsheet::ui {
namespace {

const char* drawing_of(Icon which) {
    switch (which) {
        case Icon::play: return R"(<path d="M5 3l8 5-8 5z" fill="INK"/>)";
        case Icon::pause: return R"(<path d="M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z" fill="INK"/>)";
        case Icon::previous: return R"(<path d="M3.5 3.5v9M12.5 4L6.5 8l6 4z" fill="INK"/>)";
        case Icon::next: return R"(<path d="M12.5 3.5v9M3.5 4l6 4-6 4z" fill="INK"/>)";
        case Icon::plus: return R"(<path d="M8 3v10M3 8h10"/>)";
        case Icon::close: return R"(<path d="M4.5 4.5l7 7M11.5 4.5l-7 7"/>)";
        case Icon::down: return R"(<path d="M4.5 6.5L8 10l3.5-3.5"/>)";
        case Icon::compare: return R"(<path d="M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z"/>)";
        case Icon::sliders:
            return R"(<path d="M2 5h12M2 11h12"/><circle cx="6" cy="5" r="1.5" fill="INK"/><circle cx="10" cy="11" r="1.5" fill="INK"/>)";
        case Icon::duplicate: return R"(<rect x="5.5" y="5.5" width="8" height="8" rx="1"/><path d="M2.5 10.5v-8h8"/>)";
        case Icon::reverse: return R"(<path d="M13 5H3l2.5-2.5M3 11h10l-2.5 2.5"/>)";
        case Icon::blank: return R"(<path d="M2.5 5.5v-3h3M10.5 2.5h3v3M13.5 10.5v3h-3M5.5 13.5h-3v-3"/>)";
        case Icon::loop:
            return R"(<path d="M6 4.5h4a3.8 3.8 0 010 7.6H6A3.8 3.8 0 012.2 8.5M7.5 2.3L5.3 4.5l2.2 2.2"/>)";
        case Icon::trash: return R"(<path d="M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9"/>)";
        case Icon::note: return R"(<path d="M8.5 11.5v-9l3.5 3"/><circle cx="6.3" cy="11.5" r="2" fill="INK"/>)";
    }
    return "";
}

/// Draws an icon when it is asked for, so that it has the colours of the theme at that moment.
class Engine : public QIconEngine {
public:
    Engine(const char* drawing, Ink ink) : drawing_(drawing), ink_(ink) {}
    QIconEngine* clone() const override { return new Engine{drawing_, ink_}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const bool filled = ink_ == Ink::on_accent || (ink_ == Ink::on_accent_when_on && state == QIcon::On);
        const QColor colour = mode == QIcon::Disabled ? QColor{0x7d8494} : filled ? theme().on_accent : theme().text;
        const QByteArray svg = R"(<svg viewBox="0 0 16 16"><g fill="none" stroke="INK" stroke-width="1.3" )"
                               R"(stroke-linecap="round" stroke-linejoin="round">)" +
                               QByteArray{drawing_} + "</g></svg>";
        QSvgRenderer{QByteArray{svg}.replace("INK", colour.name().toLatin1())}.render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) return {};  // A button may be painted while its layout still squeezes it.
        QPixmap result{size};
        result.fill(Qt::transparent);
        QPainter painter{&result};
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    const char* drawing_;
    Ink ink_;
};

}  // namespace

QIcon icon(const char* drawing, Ink ink) { return QIcon{new Engine{drawing, ink}}; }

QIcon icon(Icon which, Ink ink) { return icon(drawing_of(which), ink); }

QIcon logo() {
    QIcon result;
    for (const int side : {32, 64, 128, 256}) {
        QPixmap picture{side, side};
        picture.fill(Qt::transparent);
        {
            QPainter painter{&picture};
            QSvgRenderer{QString{":/flipsheet.svg"}}.render(&painter);
        }
        result.addPixmap(picture);
    }
    return result;
}

}  // namespace flipsheet::ui
