#include "ui/stage/compass.hpp"

#include "ui/widgets/controls.hpp"

#include <QGridLayout>

namespace flipsheet::ui {
namespace {

struct CompassPoint {
    int row;
    int column;
    const char* arrow;
};

// By `Facing`.
constexpr std::array<CompassPoint, facing_count> compass_points{{
    {1, 2, R"(<path d="M3 8h10M9 4l4 4-4 4"/>)"},
    {2, 2, R"(<path d="M4.5 4.5l7 7M11.5 6v5.5H6"/>)"},
    {2, 1, R"(<path d="M8 3v10M4 9l4 4 4-4"/>)"},
    {2, 0, R"(<path d="M11.5 4.5l-7 7M4.5 6v5.5H10"/>)"},
    {1, 0, R"(<path d="M13 8H3M7 4L3 8l4 4"/>)"},
    {0, 0, R"(<path d="M11.5 11.5l-7-7M4.5 10V4.5H10"/>)"},
    {0, 1, R"(<path d="M8 13V3M4 7l4-4 4 4"/>)"},
    {0, 2, R"(<path d="M4.5 11.5l7-7M11.5 10V4.5H6"/>)"},
}};

/// To the next facing that the set has, in eighths of a turn.
void turn_set(std::size_t stride, Session& session) {
    const std::string& clip = session.selection().clip;
    const ClipSet& set = *session.sets().set_of(clip);
    auto side = static_cast<std::size_t>(session.sets().facing_of(clip).value_or(Facing::right));
    do side = (side + stride) % facing_count;
    while (set.clips.at(side).empty());
    session.face(static_cast<Facing>(side));
}

void switch_all_facings(Session& session) {
    session.change_view([](ViewOptions& view) {
        view.all_facings = !view.all_facings || view.compare;
        view.compare = false;
    });
}

bool shows_all_facings(const Session& session) { return session.view().all_facings && !session.view().compare; }

void add_turning_commands(Commands& commands) {
    const Command clockwise{
        .id = "next_facing",
        .text = tr("Turn Clock&wise"),
        .tip = tr("Show the next facing, at the same moment"),
        .keys = "D",
        .run = std::bind_front(turn_set, std::size_t{1}),
        .enabled = has_facings,
    };
    commands.add(Section::view_preview, clockwise);
    const Command back{
        .id = "previous_facing",
        .text = tr("Turn Anticlockwise"),
        .tip = tr("Show the facing before, at the same moment"),
        .keys = "Shift+D",
        .run = std::bind_front(turn_set, facing_count - 1),
        .enabled = has_facings,
    };
    commands.add(Section::view_preview, back);
}

QToolButton* compass_button(Session& session, std::size_t side) {
    const auto facing = static_cast<Facing>(side);
    const About about{"face_" + qt(facing_names.at(side)), tr("Face %1").arg(facing_label(facing)),
                      tr("Face %1 (D turns)").arg(facing_label(facing))};
    QToolButton* made = button(session, about, [&session, facing] { session.face(facing); });
    made->setIcon(icon(compass_points.at(side).arrow, Ink::on_accent_when_on));
    made->setCheckable(true);
    const auto refresh = [&session, made, side] {
        const ClipSet* set = session.sets().set_of(session.selection().clip);
        // With all in view they need the room, and a click on one turns to it.
        made->setVisible(set && !set->clips.at(side).empty() && !shows_all_facings(session));
        made->setChecked(set && set->clips.at(side) == session.selection().clip);
    };
    follow(session, made, refresh);
    QObject::connect(made, &QToolButton::clicked, made, refresh);
    return made;
}

QToolButton* all_facings_button(Commands& commands) {
    const Command all{
        .id = "all_facings",
        .text = tr("All Faci&ngs"),
        .tip = tr("Play every facing at once"),
        .keys = "A",
        .run = switch_all_facings,
        .enabled = has_facings,
        .checked = shows_all_facings,
    };
    QToolButton* made =
        icon_button(commands.add(Section::view_preview, all), icon(Icon::compare, Ink::on_accent_when_on));
    set_role(made, "");
    follow(commands.session(), made, [&session = commands.session(), made] { made->setVisible(has_facings(session)); });
    return made;
}

}  // namespace

void add_compass(Commands& commands, QWidget& preview) {
    add_turning_commands(commands);
    // The first row and column take up the room that is left.
    auto* grid = new QGridLayout{&preview};
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->setContentsMargins(0, 0, 4, 4);
    grid->setSpacing(1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    const auto place = [grid](QToolButton* one, int row, int column) {
        one->setFixedSize(22, 22);
        one->setStyleSheet("QToolButton { padding: 0; } QToolButton:!checked:!hover { background: palette(base); }");
        one->setCursor(Qt::ArrowCursor);
        grid->addWidget(one, row + 1, column + 1);
        one->hide();
    };
    for (std::size_t side = 0; side < facing_count; ++side)
        place(compass_button(commands.session(), side), compass_points.at(side).row, compass_points.at(side).column);
    place(all_facings_button(commands), 1, 1);
}

}  // namespace flipsheet::ui
