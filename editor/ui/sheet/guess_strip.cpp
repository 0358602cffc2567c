#include "core/slice/regions.hpp"
#include "ui/look/paint.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/controls.hpp"

#include <QApplication>

namespace flipsheet::ui {
namespace {

constexpr QSize card_picture{96, 54};

/// All of the sheet if that shows its cells, else about three of the likeliest size.
double scale_of_card(const core::Image& sheet, const core::Slicing& slicing, Size usual_cell, double ratio) {
    const double whole = fitting_scale(qt_rect(sheet.bounds()).size(), card_picture, ratio);
    const double few_cells = fitting_scale(QSizeF(usual_cell.w * 3, usual_cell.h * 1.6), card_picture, ratio);
    if (slicing.kind != core::Slicing::Kind::grid) return std::max(whole, few_cells);
    // Closer for tiny cells, whose lines would hide everything.
    return std::max({whole, few_cells, std::min(8.0 / std::min(slicing.grid.cell.w, slicing.grid.cell.h), 4.0)});
}

/// The sheet's top-left corner, cut this way. Every card shows the same corner, so that they can be compared.
QPixmap picture_of_slicing(const core::ImagePtr& sheet, const core::Slicing& slicing, Size usual_cell, double ratio) {
    const double scale = scale_of_card(*sheet, slicing, usual_cell, ratio);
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
    const bool grid = slicing.kind == core::Slicing::Kind::grid;
    const auto cuts = attempt(
        [&] { return grid ? core::grid_cuts(slicing.grid, sheet->size()) : core::irregular_cuts(*art, slicing); });
    if (cuts)
        for (const core::Cut& cut : *cuts)
            if (cut.rect.overlaps(corner))
                draw_outline(painter, view.mapRect(qt_rect(cut.rect)).adjusted(0, 0, 1, 1), theme().accent);
    return picture;
}

QString name_of_slicing(const core::Slicing& slicing) {
    if (slicing.kind != core::Slicing::Kind::grid) return slicing.regions.empty() ? tr("Irregular") : tr("Regions");
    const core::Grid& grid = slicing.grid;
    const bool gaps = grid.margin != Size{} || grid.spacing != Size{};
    return size_label(grid.cell) + (gaps ? QString{" · %1/%2"}.arg(grid.margin.w).arg(grid.spacing.w) : QString{});
}

QString tip_of_slicing(const core::Slicing& slicing) {
    if (!slicing.regions.empty()) return tr("Cut each part of the sheet into its own cells");
    if (slicing.kind != core::Slicing::Kind::grid) return tr("Find each sprite by itself");
    const core::Grid& grid = slicing.grid;
    return tr("Cut into cells of %1, with margin %2 and spacing %3")
        .arg(size_label(grid.cell), qt(core::gap_text(grid.margin)), qt(core::gap_text(grid.spacing)));
}

bool cuts_alike(const core::Slicing& a, const core::Slicing& b) {
    const auto lines = [](const core::Grid& grid) { return std::tie(grid.cell, grid.margin, grid.spacing); };
    return a.kind == b.kind && a.regions == b.regions &&
           (a.kind != core::Slicing::Kind::grid || lines(a.grid) == lines(b.grid));
}

void choose_guess(core::Slicing chosen, Session& session) {
    chosen.pivot = session.source()->slicing.pivot;
    session.edit(tr("Choose a grid"), resliced(session, [&](core::Slicing& slicing) { slicing = chosen; }));
}

void hide_guesses(Session& session) { session.set_guess(session.selection().source, {}); }

QToolButton* guess_card(Session& session, const core::Slicing& slicing, Size usual_cell) {
    const About about{"guess", name_of_slicing(slicing), tip_of_slicing(slicing)};
    QToolButton* card = button(session, about, std::bind_front(choose_guess, slicing), "card");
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

class GuessStrip : public QWidget {
public:
    explicit GuessStrip(Session& session) : session_(&session), verdict_(label({})), cards_(row({}, {}, 6)) {
        setObjectName("guesses");
        verdict_->setWordWrap(true);
        verdict_->setFixedWidth(96);
        cards_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const About about{"close_guesses", tr("Hide"), tr("Hide these. Detect shows them again.")};
        QWidget* line =
            row({verdict_, cards_, icon_button(session, about, Icon::close, hide_guesses)}, {12, 6, 6, 6}, 8);
        stretch(line, cards_);
        column(this, {line});
        hide();
        follow(session, this, &GuessStrip::refresh);
    }

private:
    void refresh() {
        constexpr std::size_t most_cards = 4;
        const core::Guess* guess = session_->sheet() ? session_->guess(session_->selection().source) : nullptr;
        setVisible(guess != nullptr);
        if (!guess) return sheet_.reset();
        std::vector<core::Slicing> slicings{guess->slicing};
        slicings.insert(slicings.end(), guess->alternatives.begin(), guess->alternatives.end());
        slicings.resize(std::min(slicings.size(), most_cards));
        const bool other_sheet = became(sheet_, session_->sheet()->original);
        if (became(slicings_, slicings) || other_sheet) make_cards(*guess);
    }

    void make_cards(const core::Guess& guess) {
        verdict_->setText(guess.unsure() ? tr("Not sure of the grid. Which is it?") : tr("Wrong grid? Pick another."));
        set_role(verdict_, guess.unsure() ? "warning" : "faint");
        const Size quarter{sheet_->width() / 4, sheet_->width() / 4};
        const Size cell = guess.slicing.kind == core::Slicing::Kind::grid ? guess.slicing.grid.cell : quarter;
        clear(cards_->layout());
        for (const core::Slicing& slicing : slicings_)
            cards_->layout()->addWidget(guess_card(*session_, slicing, cell));
        qobject_cast<QBoxLayout*>(cards_->layout())->addStretch(1);
    }

    Session* session_;
    QLabel* verdict_;
    QWidget* cards_;
    // What the cards were made from.
    std::vector<core::Slicing> slicings_;
    core::ImagePtr sheet_;
};

}  // namespace

QWidget* guess_strip(Session& session) { return new GuessStrip{session}; }

}  // namespace flipsheet::ui
