#include "ui/inspector/inspector.hpp"
#include "ui/widgets/controls.hpp"

#include "runtime/base/limits.hpp"

#include <QRegularExpression>
#include <QTimer>

namespace flipsheet::ui {
namespace {

RectF parse_box(const QString& text) {
    const QStringList parts = text.split(QRegularExpression{"[\\s,;x×]+"}, Qt::SkipEmptyParts);
    if (parts.size() != 4) refuse(tr("write a box as x, y, width, height"));
    const Vec2 corner = core::parse_point((parts[0] + "," + parts[1]).toStdString());
    const Vec2 size = core::parse_point((parts[2] + "," + parts[3]).toStdString());
    if (size.x <= 0 || size.y <= 0) refuse(tr("a box needs a width and a height above zero"));
    return {corner.x, corner.y, size.x, size.y};
}

QString value_text(const AuthoredEvent& event) { return qt(event.value); }
QString value_text(const Box& box) {
    return point_label({box.rect.x, box.rect.y}) + ", " + point_label({box.rect.w, box.rect.h});
}
QString value_text(const Point& point) { return point_label(point.position); }
void set_value(AuthoredEvent& event, const QString& text) { event.value = text.toStdString(); }
void set_value(Box& box, const QString& text) { box.rect = parse_box(text); }
void set_value(Point& point, const QString& text) { point.position = core::parse_point(text.toStdString()); }

struct MarkKind {
    const char* name_id;
    const char* value_id;
    QString noun;
    QString value_tip;
};

/// A row with the name and the value of one event, box or point.
template <class Item>
QWidget* mark_row(Session& session, const MarkKind& kind, std::vector<Item> StepSettings::*items, std::size_t index) {
    const auto read = [&session, items, index](auto text_of) -> Field::Read {
        return [=, &session]() -> std::optional<QString> {
            if (!session.step() || index >= (session.step()->*items).size()) return {};
            return text_of((session.step()->*items)[index]);
        };
    };
    const auto write = [&session, items, index,
                        name = tr("Edit %1").arg(kind.noun.toLower())](auto change) -> Field::Write {
        return [=, &session](const QString& text) {
            session.edit_step(name, [&](core::ProjectStep& step) { change((step.*items).at(index), text); });
        };
    };
    auto* name =
        new Field{session,
                  {kind.name_id, tr("%1 name").arg(kind.noun), tr("The name that the game asks for")},
                  read([](const Item& item) { return qt(item.name); }),
                  write([](Item& item, const QString& text) { item.name = core::checked_name(text.toStdString()); })};
    auto* value = new Field{session,
                            {kind.value_id, tr("%1 value").arg(kind.noun), kind.value_tip},
                            read([](const Item& item) { return value_text(item); }),
                            write([](Item& item, const QString& text) { set_value(item, text); })};
    name->setFixedWidth(84);
    value->setPlaceholderText(tr("value"));
    QLabel* title = label(kind.noun);
    title->setFixedWidth(40);
    QWidget* made =
        row({title, name, value,
             icon_button(session, {"remove_mark", tr("Remove"), tr("Remove it from this step")}, Icon::close,
                         [&session, items, index, noun = kind.noun] {
                             session.edit_step(tr("Remove %1").arg(noun.toLower()), [&](core::ProjectStep& step) {
                                 (step.*items).erase((step.*items).begin() + static_cast<std::ptrdiff_t>(index));
                             });
                         })},
            {}, 3);
    for (Field* field : {name, value}) {
        field->refresh();
        if constexpr (!std::is_same_v<Item, AuthoredEvent>)
            QObject::connect(field, &Field::focused, made, [&session, index] {
                session.select_shape(ShapeRef{std::is_same_v<Item, Box>, index});
            });
    }
    return made;
}

void add_mark_commands(Commands& commands) {
    Session& session = commands.session();
    commands.add(
        Section::step_marks,
        {"add_event", tr("Add &Event"), tr("Add a named event, which the game hears when this step is entered"), "E",
         [&session] {
             session.transport().pause();
             Q_EMIT session.asked(tr("Event, as name or name = value"), {}, [&session](const QString& text) {
                 const AuthoredEvent event{core::checked_name(text.section('=', 0, 0).toStdString()),
                                           text.section('=', 1).trimmed().toStdString()};
                 session.edit_steps(tr("Add event"), [&](core::ProjectStep& step) { step.events.push_back(event); });
             });
         },
         [&session] { return session.step() != nullptr; }});
    commands.add(
        Section::step_marks,
        {"copy_shapes", tr("Copy Boxes and Points to &Following Steps"),
         tr("Give every later step the selected box or point, or all of this step's when none is selected"), "Shift+C",
         [&session] {
             std::optional<std::string> name;
             if (const auto shape = session.selection().shape)
                 name = shape->is_box ? session.step()->boxes[shape->index].name
                                      : session.step()->points[shape->index].name;
             session.edit_clip(tr("Copy to following steps"), [&](core::ProjectClip& clip) {
                 core::copy_shapes_forward(clip, session.selection().step, name);
             });
         },
         [&session] { return session.step() && !(session.step()->boxes.empty() && session.step()->points.empty()); }});
}

}  // namespace

QWidget* step_marks(Commands& commands) {
    Session& session = commands.session();
    add_mark_commands(commands);
    auto* list = new QWidget;
    QVBoxLayout* rows = column(list, {}, {}, 4);
    follow(session, list,
           [&session, rows, list, shown = std::array<std::size_t, 3>{},
            seen = std::pair<std::uint64_t, std::uint64_t>{}]() mutable {
               const auto [generation, revision] =
                   std::exchange(seen, {session.document().generation(), session.document().revision()});
               const bool edited = generation == seen.first && revision != seen.second;
               const core::ProjectStep* step = session.step();
               const auto counts = step ? std::array{step->events.size(), step->boxes.size(), step->points.size()}
                                        : std::array<std::size_t, 3>{};
               // Once the new row has been laid out.
               if (edited && counts > shown) QTimer::singleShot(30, list, [list] { scroll_to(list->parentWidget()); });
               if (std::exchange(shown, counts) == counts) return;
               clear(rows);
               const auto add = [&](const MarkKind& kind, auto items, std::size_t count) {
                   for (std::size_t i = 0; i < count; ++i) rows->addWidget(mark_row(session, kind, items, i));
               };
               add({"event_name", "event_value", tr("Event"), tr("Any text, which the game gets with the event")},
                   &StepSettings::events, counts[0]);
               add({"box_name", "box_value", tr("Box"), tr("x, y, width and height, in the frame's pixels")},
                   &StepSettings::boxes, counts[1]);
               add({"point_name", "point_value", tr("Point"), tr("x and y, in the frame's pixels")},
                   &StepSettings::points, counts[2]);
           });
    auto* panel = new QWidget;
    column(panel,
           {list, row({button(commands["add_event"], tr("Add event")),
                       button(commands["copy_shapes"], tr("Copy to following steps")), nullptr})},
           {12, 5, 12, 8}, 5);
    return panel;
}

}  // namespace flipsheet::ui
