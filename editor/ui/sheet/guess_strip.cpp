#include "core/slice/islands.hpp"
#include "ui/look/paint.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/controls.hpp"

#include <QApplication>

namespace flipsheet::ui {
namespace {

constexpr QSize card_picture{96, 54};

/// The sheet's top-left corner, cut this way. Every card shows the same corner, so that they can be compared.
QPixmap picture_of_slicing(const core::ImagePtr& sheet, const core::Slicing& slicing, Size usual_cell, double ratio) {
    const double fit = fitting_scale(qt_rect(sheet->bounds()).size(), card_picture, ratio);
    // Closer for tiny cells, whose lines would hide everything.
    const double least = slicing.kind == core::Slicing::Kind::grid
                             ? std::min(8.0 / std::min(slicing.grid.cell.w, slicing.grid.cell.h), 4.0)
                             : 0;
    const double scale =
        std::max({fit, least, fitting_scale(QSizeF(usual_cell.w * 3, usual_cell.h * 1.6), card_picture, ratio)});
    const Rect corner =
        core::intersection(sheet->bounds(), whole_rect({{}, QSizeF{card_picture} / scale + QSizeF{1, 1}}));
    const core::ImagePtr art = core::keyed(core::share(core::turned(*sheet, corner, 0)), slicing);
    QPixmap picture{card_picture * ratio};
    picture.setDevicePixelRatio(ratio);
    picture.fill(theme().well);
    QPainter painter{&picture};
    const QTransform view = QTransform::fromScale(scale, scale);
    draw_checker(painter, view.mapRect(qt_rect(corner)));
    draw_image(painter, *art, view.mapRect(qt_rect(corner)), picture.rect());
    const auto cuts = attempt([&] {
        return slicing.kind == core::Slicing::Kind::grid ? core::grid_cuts(slicing.grid, sheet->size())
                                                         : core::find_islands(*art);
    });
    if (cuts)
        for (const core::Cut& cut : *cuts)
            if (cut.rect.overlaps(corner))
                draw_outline(painter, view.mapRect(qt_rect(cut.rect)).adjusted(0, 0, 1, 1), theme().accent);
    return picture;
}

QString name_of_slicing(const core::Slicing& slicing) {
    if (slicing.kind != core::Slicing::Kind::grid) return tr("Irregular");
    const core::Grid& grid = slicing.grid;
    const bool gaps = grid.margin != Size{} || grid.spacing != Size{};
    return size_label(grid.cell) + (gaps ? QString{" · %1/%2"}.arg(grid.margin.w).arg(grid.spacing.w) : QString{});
}

bool cuts_alike(const core::Slicing& a, const core::Slicing& b) {
    return a.kind == b.kind &&
           (a.kind != core::Slicing::Kind::grid || std::tie(a.grid.cell, a.grid.margin, a.grid.spacing) ==
                                                       std::tie(b.grid.cell, b.grid.margin, b.grid.spacing));
}

QToolButton* guess_card(Session& session, const core::Slicing& slicing, Size usual_cell) {
    const QString tip = slicing.kind == core::Slicing::Kind::grid
                            ? tr("Cut into cells of %1, with margin %2 and spacing %3")
                                  .arg(size_label(slicing.grid.cell), qt(core::gap_text(slicing.grid.margin)),
                                       qt(core::gap_text(slicing.grid.spacing)))
                            : tr("Find each sprite by itself");
    QToolButton* card = button(
        session, {"guess", name_of_slicing(slicing), tip},
        [&session, slicing] {
            session.edit(tr("Choose a grid"), resliced(session, [&](core::Slicing& now) {
                             const core::PivotRule pivot = now.pivot;
                             now = slicing;
                             now.pivot = pivot;
                         }));
        },
        "card");
    card->setFont(small_font());
    card->setIcon(picture_of_slicing(session.sheet()->original, slicing, usual_cell, qApp->devicePixelRatio()));
    card->setIconSize(card_picture);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setCheckable(true);
    const auto refresh = [card, &session, slicing] {
        card->setChecked(session.sheet() && cuts_alike(session.sheet()->slicing, slicing));
    };
    follow(session, card, refresh);
    QObject::connect(card, &QToolButton::clicked, card, refresh);
    refresh();
    return card;
}

}  // namespace

QWidget* guess_strip(Commands& commands) {
    Session& session = commands.session();
    QWidget* cards = row({}, {}, 6);
    cards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* verdict = label({});
    verdict->setWordWrap(true);
    verdict->setFixedWidth(96);
    QWidget* strip =
        row({verdict, cards,
             icon_button(session, {"close_guesses", tr("Hide"), tr("Hide these. Detect shows them again.")},
                         Icon::close, [&session] { session.set_guess(session.selection().source, {}); })},
            {12, 6, 6, 6}, 8);
    strip->setObjectName("guesses");
    strip->hide();
    follow(session, strip,
           [&session, strip, cards, verdict, shown = std::vector<core::Slicing>{}, image = core::ImagePtr{}]() mutable {
               const core::Guess* guess = session.sheet() ? session.guess(session.selection().source) : nullptr;
               strip->setVisible(guess != nullptr);
               if (!guess) return image.reset();
               std::vector<core::Slicing> slicings{guess->slicing};
               slicings.insert(
                   slicings.end(), guess->alternatives.begin(),
                   guess->alternatives.begin() + std::min<std::ptrdiff_t>(std::ssize(guess->alternatives), 3));
               if (slicings == shown && image == session.sheet()->original) return;
               shown = slicings;
               image = session.sheet()->original;
               verdict->setText(guess->unsure() ? tr("Not sure of the grid. Which is it?")
                                                : tr("Wrong grid? Pick another."));
               set_role(verdict, guess->unsure() ? "warning" : "faint");
               const Size cell = guess->slicing.kind == core::Slicing::Kind::grid
                                     ? guess->slicing.grid.cell
                                     : Size{image->width() / 4, image->width() / 4};
               clear(cards->layout());
               for (const core::Slicing& slicing : slicings)
                   cards->layout()->addWidget(guess_card(session, slicing, cell));
               qobject_cast<QBoxLayout*>(cards->layout())->addStretch(1);
           });
    qobject_cast<QBoxLayout*>(strip->layout())->setStretch(1, 1);
    return strip;
}

}  // namespace flipsheet::ui
