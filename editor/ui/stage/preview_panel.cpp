#include "ui/look/paint.hpp"
#include "ui/marks/marks.hpp"
#include "ui/stage/compass.hpp"
#include "ui/stage/stage.hpp"
#include "ui/widgets/controls.hpp"

#include <QColorDialog>
#include <QFileDialog>
#include <QScreen>

namespace flipsheet::ui {
namespace {

using Option = bool ViewOptions::*;

void switch_option(Option option, Session& session) {
    session.change_view([&](ViewOptions& view) { view.*option ^= true; });
}

bool is_option_on(Option option, const Session& session) { return session.view().*option; }

void switch_shapes(const MarkKind* kind, Session& session) {
    session.change_view([&](ViewOptions& view) {
        if (view.hidden_marks.erase(kind) == 0) view.hidden_marks.insert(kind);
    });
}

bool shows_shapes(const MarkKind* kind, const Session& session) { return !session.view().hidden_marks.contains(kind); }

bool has_backdrop(Backdrop backdrop, const Session& session) { return session.view().backdrop == backdrop; }

void use_checker(Session& session) {
    session.change_view([](ViewOptions& view) { view.backdrop = Backdrop::checker; });
}

void choose_backdrop_colour(QWidget* parent, Session& session) {
    const QColor colour = QColorDialog::getColor(session.view().colour, parent, tr("Background"));
    if (!colour.isValid()) return;
    session.change_view([&](ViewOptions& view) {
        view.colour = colour;
        view.backdrop = Backdrop::colour;
    });
}

void choose_backdrop_picture(QWidget* parent, Session& session) {
    const QString path = QFileDialog::getOpenFileName(parent, tr("Background"), {},
                                                      tr("Images (*.png *.jpg *.jpeg *.bmp *.tga *.webp *.psd)"));
    if (path.isEmpty()) return;
    session.change_view([&](ViewOptions& view) {
        view.picture = view_of(core::load_image(path_of(path))).copy();
        view.backdrop = Backdrop::picture;
    });
}

struct PreviewSwitches {
    QAction* onion;
    QAction* flip;
    QAction* compare;
};

PreviewSwitches add_preview_switches(Commands& commands) {
    PreviewSwitches switches{};
    const Command onion_command{
        .id = "onion",
        .text = tr("&Onion Skin"),
        .tip = tr("Show the steps before and after"),
        .keys = "F3",
        .run = std::bind_front(switch_option, &ViewOptions::onion),
        .checked = std::bind_front(is_option_on, &ViewOptions::onion),
    };
    switches.onion = commands.add(Section::view_preview, onion_command);
    const Command flip_command{
        .id = "flip",
        .text = tr("Fli&p"),
        .tip = tr("Preview the clip facing the other way"),
        .keys = "F",
        .run = std::bind_front(switch_option, &ViewOptions::flip),
        .checked = std::bind_front(is_option_on, &ViewOptions::flip),
    };
    switches.flip = commands.add(Section::view_preview, flip_command);
    const Command compare_command{
        .id = "compare",
        .text = tr("&Compare Rates"),
        .tip = tr("Play the clip at several game rates, side by side"),
        .keys = "C",
        .run = std::bind_front(switch_option, &ViewOptions::compare),
        .checked = std::bind_front(is_option_on, &ViewOptions::compare),
    };
    switches.compare = commands.add(Section::view_preview, compare_command);
    return switches;
}

QList<QAction*> add_overlay_commands(Commands& commands) {
    QList<QAction*> actions;
    const Command show_pivot_command{
        .id = "show_pivot",
        .text = tr("Show Pi&vot"),
        .tip = tr("Mark the pivot"),
        .run = std::bind_front(switch_option, &ViewOptions::pivot),
        .checked = std::bind_front(is_option_on, &ViewOptions::pivot),
    };
    actions += commands.add(Section::view_preview, show_pivot_command);
    for (const MarkKind* kind : shape_kinds()) {
        const MarkCommand& show = kind->on_stage->show;
        const Command command{
            .id = show.id,
            .text = show.text,
            .tip = show.tip,
            .keys = show.keys,
            .run = std::bind_front(switch_shapes, kind),
            .checked = std::bind_front(shows_shapes, kind),
        };
        actions += commands.add(Section::view_preview, command);
    }
    return actions;
}

QList<QAction*> add_backdrop_commands(Commands& commands) {
    const QString tip = tr("What the preview draws behind the clip");
    QList<QAction*> actions;
    const Command checker_command{
        .id = "checker",
        .text = tr("Chec&ker Background"),
        .tip = tip,
        .run = use_checker,
        .checked = std::bind_front(has_backdrop, Backdrop::checker),
    };
    actions += commands.add(Section::view_backdrop, checker_command);
    const Command colour_command{
        .id = "colour",
        .text = tr("Co&lour Background…"),
        .tip = tip,
        .run = std::bind_front(choose_backdrop_colour, commands.window()),
        .checked = std::bind_front(has_backdrop, Backdrop::colour),
    };
    actions += commands.add(Section::view_backdrop, colour_command);
    const Command picture_command{
        .id = "picture",
        .text = tr("Pict&ure Background…"),
        .tip = tip,
        .run = std::bind_front(choose_backdrop_picture, commands.window()),
        .checked = std::bind_front(has_backdrop, Backdrop::picture),
    };
    actions += commands.add(Section::view_backdrop, picture_command);
    return actions;
}

QToolButton* preview_options(Commands& commands, QWidget* owner) {
    QList<QAction*> actions = add_backdrop_commands(commands);
    actions << nullptr << add_overlay_commands(commands);
    QToolButton* made = menu_button({"preview_options", tr("Preview options"), tr("Background and overlays")},
                                    menu_of(actions, owner), "flat");
    made->setIcon(icon(Icon::sliders));
    made->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return made;
}

QStringList usual_rate_names() {
    QStringList names;
    for (const double rate : usual_rates) names += decimal(rate);
    return names;
}

/// -1 for a rate that was typed.
int usual_rate_index(Session& session) {
    for (std::size_t i = 0; i < usual_rates.size(); ++i)
        if (usual_rates[i] == session.transport().game_rate()) return static_cast<int>(i);
    return -1;
}

void use_usual_rate(Session& session, int index) {
    session.transport().set_game_rate(usual_rates.at(static_cast<std::size_t>(index)));
}

QString typed_rate(Session& session) {
    return usual_rate_index(session) < 0 ? decimal(session.transport().game_rate()) : QString{};
}

void use_typed_rate(Session& session, const QString& text) {
    session.transport().set_game_rate(core::parse_game_rate(text.toStdString()));
}

QString game_rate_tip() {
    return tr("How often the game draws. It changes only this preview, never the clip's own frame time.");
}

void warn_above_monitor(Session& session, QLabel* title) {
    const double monitor = title->screen()->refreshRate();
    const bool above = session.transport().game_rate() > monitor + 1;
    const QString warning = tr("This is above your monitor's own %1 Hz, so you cannot see every refresh.");
    set_role(title, above ? "warning" : "faint");
    title->setToolTip(above ? warning.arg(decimal(monitor, 0)) : game_rate_tip());
}

QWidget* game_rate_row(Session& session) {
    QLabel* title = label(tr("Game FPS"));
    title->setMinimumWidth(68);
    follow(session, title, [&session, title] { warn_above_monitor(session, title); });

    const Choice usual{
        .about = {"rate", tr("Game rate"), game_rate_tip()},
        .options = usual_rate_names,
        .read = usual_rate_index,
        .write = use_usual_rate,
    };
    const About about{"other_rate", tr("Another game rate"), tr("Type any game rate, such as 50")};
    auto* other = new Field{session, about, typed_rate, use_typed_rate};
    other->setPlaceholderText("…");
    other->setAlignment(Qt::AlignCenter);
    other->setFixedWidth(44);
    follow(session, other, [&session, other] { set_role(other, usual_rate_index(session) < 0 ? "chosen" : ""); });
    return row({title, segments(session, usual), other}, {}, 3);
}

}  // namespace

QWidget* preview_panel(Commands& commands, Stage& stage) {
    const PreviewSwitches switches = add_preview_switches(commands);
    add_compass(commands, stage);
    const std::initializer_list<QWidget*> heading{
        label(tr("PREVIEW"), "heading"),
        nullptr,
        button(switches.onion, tr("Onion"), "flat"),
        button(switches.flip, tr("Flip"), "flat"),
        button(switches.compare, tr("Compare"), "flat"),
        preview_options(commands, &stage),
        stage.make_zoom_button(),
    };
    return stacked({row(heading, {}, 1), &stage, game_rate_row(commands.session())}, {12, 6, 12, 8}, 6);
}

}  // namespace flipsheet::ui
