#include "ui/look/paint.hpp"
#include "ui/stage/stage.hpp"
#include "ui/widgets/controls.hpp"

#include <QColorDialog>
#include <QFileDialog>
#include <QScreen>

namespace flipsheet::ui {
namespace {

void add_preview_commands(Commands& commands, QWidget& window) {
    Session& session = commands.session();
    const auto toggle = [&](const char* id, const QString& text, const QString& tip, const QString& keys,
                            bool ViewOptions::*member) {
        commands.add(Section::view_preview,
                     {id,
                      text,
                      tip,
                      keys,
                      [&session, member] { session.change_view([&](ViewOptions& view) { view.*member ^= true; }); },
                      {},
                      [&session, member] { return session.view().*member; }});
    };
    toggle("onion", tr("&Onion Skin"), tr("Show the steps before and after"), "F3", &ViewOptions::onion);
    toggle("flip", tr("Fli&p"), tr("Preview the clip facing the other way"), "F", &ViewOptions::flip);
    toggle("compare", tr("&Compare Rates"), tr("Play the clip at several game rates, side by side"), "C",
           &ViewOptions::compare);
    toggle("show_pivot", tr("Show Pi&vot"), tr("Mark the pivot"), {}, &ViewOptions::pivot);
    toggle("show_boxes", tr("Show &Boxes"), tr("Outline each step's boxes"), {}, &ViewOptions::boxes);
    toggle("show_points", tr("Show Poi&nts"), tr("Mark each step's points"), {}, &ViewOptions::points);

    const auto backdrop = [&](const char* id, const QString& text, Backdrop which,
                              const std::function<bool(ViewOptions&)>& choose) {
        commands.add(Section::view_backdrop, {id,
                                              text,
                                              tr("What the preview draws behind the clip"),
                                              {},
                                              [&session, which, choose] {
                                                  session.change_view([&](ViewOptions& view) {
                                                      if (choose(view)) view.backdrop = which;
                                                  });
                                              },
                                              {},
                                              [&session, which] { return session.view().backdrop == which; }});
    };
    backdrop("checker", tr("Chec&ker Background"), Backdrop::checker, [](ViewOptions&) { return true; });
    backdrop("colour", tr("Co&lour Background…"), Backdrop::colour, [&window](ViewOptions& view) {
        const QColor colour = QColorDialog::getColor(view.colour, &window, tr("Background"));
        if (colour.isValid()) view.colour = colour;
        return colour.isValid();
    });
    backdrop("picture", tr("Pict&ure Background…"), Backdrop::picture, [&window](ViewOptions& view) {
        const QString path =
            QFileDialog::getOpenFileName(&window, tr("Background"), {}, tr("Images (*.png *.jpg *.jpeg *.bmp *.tga)"));
        if (!path.isEmpty()) view.picture = view_of(core::load_image(path_of(path))).copy();
        return !path.isEmpty();
    });
}

QWidget* game_rate_row(Session& session) {
    Transport& transport = session.transport();
    const auto usual = [&transport] {
        const auto* found = std::find(usual_rates.begin(), usual_rates.end(), transport.game_rate());
        return found == usual_rates.end() ? -1 : static_cast<int>(found - usual_rates.begin());
    };
    QStringList names;
    for (const double rate : usual_rates) names += decimal(rate);
    const QString tip = tr("How often the game draws. It changes only this preview, never the clip's own frame time.");
    auto* other = new Field{
        session,
        {"other_rate", tr("Another game rate"), tr("Type any game rate, such as 50")},
        [&transport, usual] { return usual() < 0 ? decimal(transport.game_rate()) : QString{}; },
        [&transport](const QString& text) { transport.set_game_rate(core::parse_game_rate(text.toStdString())); }};
    other->setPlaceholderText("…");
    other->setAlignment(Qt::AlignCenter);
    other->setFixedWidth(44);
    QLabel* title = label(tr("Game FPS"));
    title->setMinimumWidth(68);
    follow(session, other, [other, usual, title, tip, &transport] {
        set_role(other, usual() < 0 ? "chosen" : "");
        const bool above = transport.game_rate() > title->screen()->refreshRate() + 1;
        set_role(title, above ? "warning" : "faint");
        title->setToolTip(above ? tr("This is above your monitor's own %1 Hz, so you cannot see every refresh.")
                                      .arg(decimal(title->screen()->refreshRate(), 0))
                                : tip);
    });
    return row({title,
                segments(session, {"rate", tr("Game rate"), tip}, names, usual,
                         [&transport](int index) {
                             transport.set_game_rate(usual_rates.at(static_cast<std::size_t>(index)));
                         }),
                other},
               {}, 3);
}

}  // namespace

QWidget* preview_panel(Commands& commands, QWidget& window) {
    add_preview_commands(commands, window);
    auto* stage = new Stage{commands.session(), Stage::Kind::preview};
    auto* panel = new QWidget;
    QToolButton* more = menu_button(
        {"preview_options", tr("Preview options"), tr("Background and overlays")},
        commands.menu_of({"checker", "colour", "picture", "", "show_pivot", "show_boxes", "show_points"}, panel),
        "flat");
    more->setIcon(icon(Icon::sliders));
    more->setToolButtonStyle(Qt::ToolButtonIconOnly);
    column(panel,
           {row({label(tr("PREVIEW"), "heading"), nullptr, button(commands["onion"], tr("Onion"), "flat"),
                 button(commands["flip"], tr("Flip"), "flat"), button(commands["compare"], tr("Compare"), "flat"), more,
                 stage->make_zoom_button()},
                {}, 1),
            stage, game_rate_row(commands.session())},
           {12, 6, 12, 8}, 6);
    return panel;
}

}  // namespace flipsheet::ui
