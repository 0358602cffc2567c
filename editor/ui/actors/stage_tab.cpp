#include "ui/actors/stage_tab.hpp"

#include "ui/actors/casting.hpp"
#include "ui/actors/ground_field.hpp"
#include "ui/widgets/controls.hpp"

#include <QComboBox>
#include <QMenu>

namespace flipsheet::ui {
namespace {

bool is_staged(const Cast* cast) { return cast->show() != nullptr; }
bool has_company(const Cast* cast) { return cast->show() && cast->show()->actors().size() > 1; }

void add_actor(Cast* cast) {
    cast->session().turn_to(Tab::stage);
    cast->session().use_default_tool();
    if (cast->show()) cast->add();
}

void select_next_actor(Cast* cast) { cast->select((cast->selected() + 1) % cast->show()->actors().size()); }

void flip_actor(Cast* cast) {
    cast->change([](Role& role) { role.flip = !role.flip; });
}

bool is_actor_flipped(const Cast* cast) { return cast->show() && cast->actor().flip; }

void nudge_actor(Cast* cast, QPoint distance) {
    cast->change([&](Role& role) { role.place += distance; });
}

struct ActorActions {
    QAction* add;
    QAction* flip;
    QAction* remove;
};

void add_actor_nudges(Commands& commands, QMenu* menu, Cast* cast) {
    const auto add = [&](const QString& way, const QString& text, QPoint distance) {
        const Command command{
            .id = "actor_" + way.toLower(),
            .text = text,
            .tip = tr("Move the selected actor by a pixel"),
            .keys = "Alt+" + way,
            .run = std::bind_front(nudge_actor, cast, distance),
            .enabled = std::bind_front(is_staged, cast),
        };
        commands.add(menu, command);
    };
    add("Left", tr("Nudge Actor Left"), {-1, 0});
    add("Right", tr("Nudge Actor Right"), {1, 0});
    add("Up", tr("Nudge Actor Up"), {0, -1});
    add("Down", tr("Nudge Actor Down"), {0, 1});
}

ActorActions add_actor_commands(Commands& commands, ActorsView& view, QComboBox* clips, QAction* delete_shape) {
    Cast* cast = &view.cast();
    QMenu* menu = commands.add_menu(Section::play_stage, tr("&Actors"));
    menu->setToolTipsVisible(true);
    ActorActions actions{};
    const Command add_command{
        .id = "add_actor",
        .text = tr("&Add Actor"),
        .tip = tr("Put another player on the stage, facing the current clip"),
        .keys = "Shift+A",
        .run =
            [cast, &view] {
                add_actor(cast);
                view.setFocus();
            },
        .enabled = has_clip,
    };
    actions.add = commands.add(menu, add_command);
    const Command next_command{
        .id = "next_actor",
        .text = tr("&Select Next Actor"),
        .tip = tr("Select each actor in turn"),
        .keys = "S",
        .run =
            [cast, &view] {
                select_next_actor(cast);
                view.setFocus();
            },
        .enabled = std::bind_front(has_company, cast),
    };
    commands.add(menu, next_command);
    const Command clip_command{
        .id = "recast_actor",
        .text = tr("Choose Actor's &Clip"),
        .tip = tr("Open the list of clips for the selected actor"),
        .keys = "Shift+S",
        .run =
            [clips] {
                clips->setFocus();
                clips->showPopup();
            },
        .enabled = std::bind_front(is_staged, cast),
    };
    QAction* choose_clip = commands.add(menu, clip_command);
    const Command flip_command{
        .id = "flip_actor",
        .text = tr("&Flip Actor"),
        .tip = tr("Turn the selected actor the other way"),
        .keys = "Ctrl+Shift+F",
        .run = std::bind_front(flip_actor, cast),
        .enabled = std::bind_front(is_staged, cast),
        .checked = std::bind_front(is_actor_flipped, cast),
    };
    actions.flip = commands.add(menu, flip_command);
    const Command remove_command{
        .id = "remove_actor",
        .text = tr("&Remove Actor"),
        .tip = tr("Take the selected actor off the stage"),
        .keys = "Del",
        .run = std::bind_front(&Cast::remove, cast),
        .enabled =
            [cast](Session& session) { return cast->show() && cast->selected() > 0 && !session.selection().shape; },
        .scope = &view,
    };
    actions.remove = commands.add(menu, remove_command);
    Session& session = commands.session();
    follow(session, &view, [&session, &view, delete_shape] {
        const bool wanted = session.selection().shape.has_value();
        if (wanted != view.actions().contains(delete_shape))
            wanted ? view.addAction(delete_shape) : view.removeAction(delete_shape);
    });
    menu->addSeparator();
    add_actor_nudges(commands, menu, cast);
    offer_on_right_click(&view, {actions.add, nullptr, choose_clip, actions.flip, actions.remove});
    return actions;
}

QWidget* actor_list(Cast* cast) {
    const Choice choice{
        .about = {"actor", tr("Actor"), tr("The selected actor. The first is the current clip.")},
        .options =
            [cast] {
                QStringList names;
                if (cast->show())
                    for (const Actor& actor : cast->show()->actors()) names += actor.name;
                return names;
            },
        .read = [cast] { return cast->show() ? static_cast<int>(cast->selected()) : -1; },
        .write = [cast](int index) { cast->select(static_cast<std::size_t>(index)); },
    };
    return drop_down(cast->session(), choice);
}

/// A clip that is gone is listed last, so that another can be chosen in its place.
QStringList clips_for_actor(const Cast* cast) {
    if (!cast->show()) return {};
    QStringList names;
    for (const auto& clip : cast->session().project().clips) names += qt(clip->name);
    if (!cast->actor().reel) names += tr("%1 (gone)").arg(qt(cast->actor().clip));
    return names;
}

int clip_of_actor(const Cast* cast) {
    const core::Project& project = cast->session().project();
    return cast->show() ? static_cast<int>(core::find_clip(project, cast->actor().clip).value_or(project.clips.size()))
                        : -1;
}

void give_actor_clip(Cast* cast, int index) {
    const auto& clips = cast->session().project().clips;
    if (index >= std::ssize(clips) || index == clip_of_actor(cast)) return;
    const std::string name = clips[static_cast<std::size_t>(index)]->name;
    if (cast->selected() == 0) return cast->session().select_clips({name}, name);
    const Role changed = recast(cast->session(), cast->actor(), name);
    cast->change([&](Role& role) { role = changed; });
}

QComboBox* actor_clip_list(Cast* cast) {
    const Choice choice{
        .about = {"actor_clip", tr("Actor's clip"), tr("What the selected actor plays")},
        .options = std::bind_front(clips_for_actor, cast),
        .read = std::bind_front(clip_of_actor, cast),
        .write = [cast](int index) { give_actor_clip(cast, index); },
    };
    return qobject_cast<QComboBox*>(drop_down(cast->session(), choice));
}

void fill_outfit_menu(QMenu* menu, Cast* cast) {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (!cast->show()) return;
    const auto offer = [cast](QMenu* list, const QString& text, bool worn, const std::function<void(Role&)>& put_on) {
        QAction* item = list->addAction(without_mnemonics(text), cast,
                                        [cast, put_on] { cast->session().act([&] { cast->change(put_on); }); });
        item->setCheckable(true);
        item->setChecked(worn);
    };
    const core::Project& project = cast->session().project();
    const Role& now = cast->actor();
    if (!project.skins.empty()) offer(menu, tr("Own art"), now.skin.empty(), [](Role& role) { role.skin.clear(); });
    for (const core::Skin& skin : project.skins)
        offer(menu, qt(skin.name), now.skin == skin.name, [name = skin.name](Role& role) { role.skin = name; });
    menu->addSeparator();
    for (const core::ProjectSlot& slot : project.slots) {
        const std::string worn = now.wearing.contains(slot.name) ? now.wearing.at(slot.name) : "";
        QMenu* looks =
            menu->addMenu(without_mnemonics(tr("%1: %2").arg(qt(slot.name), worn.empty() ? tr("nothing") : qt(worn))));
        looks->setLayoutDirection(Qt::LeftToRight);
        looks->setObjectName("outfit_" + qt(slot.name));
        offer(looks, tr("Nothing"), worn.empty(), [name = slot.name](Role& role) { role.wearing.erase(name); });
        for (const core::ProjectLook& look : slot.looks)
            offer(looks, qt(look.name), worn == look.name,
                  [name = slot.name, chosen = look.name](Role& role) { role.wearing[name] = chosen; });
    }
}

QWidget* outfit_button(Cast* cast) {
    QToolButton* made = menu_button({"actor_outfit", tr("Outfit"), tr("The selected actor's skin and looks")}, nullptr);
    auto* menu = new QMenu{made};
    menu->setObjectName("outfit");
    menu->setLayoutDirection(Qt::LeftToRight);  // The button has its own reversed.
    made->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, cast, [menu, cast] { fill_outfit_menu(menu, cast); });
    follow(cast->session(), made, [made, cast] {
        const core::Project& project = cast->session().project();
        made->setVisible(cast->show() && !(project.slots.empty() && project.skins.empty()));
    });
    return made;
}

QWidget* place_field(Cast* cast) {
    const auto read = [cast]() -> std::optional<QString> {
        if (!cast->show()) return {};
        return point_label({cast->actor().place.x(), cast->actor().place.y()});
    };
    const auto write = [cast](const QString& text) {
        const Vec2 place = core::parse_point(text.toStdString());
        if (cast->show()) cast->change([&](Role& role) { role.place = QPointF{place.x, place.y}.toPoint(); });
    };
    const About about{"actor_place", tr("Actor's place"), tr("Where the selected actor's pivot is: x, y in pixels")};
    auto* field = new Field{cast->session(), about, read, write};
    field->setFixedWidth(76);
    return field;
}

}  // namespace

StageTab stage_tab(Commands& commands, ActorsView& view, QAction* record, QAction* delete_shape) {
    Cast* cast = &view.cast();
    QWidget* actors = actor_list(cast);
    actors->setFixedWidth(112);
    QComboBox* clips = actor_clip_list(cast);
    clips->setMinimumWidth(96);
    const ActorActions actions = add_actor_commands(commands, view, clips, delete_shape);
    QWidget* settings =
        row({label(tr("ACTOR"), "heading"), actors, clips, outfit_button(cast), label(tr("at")), place_field(cast),
             button(actions.flip, tr("Flip")), icon_button(actions.remove, Icon::trash)},
            {12, 4, 8, 4}, 6);
    stretch(settings, clips);
    QWidget* ground = ground_speed_field(commands.session(), "ground");
    ground->setFixedWidth(76);
    return {
        .page = stacked({&view, settings}),
        .controls =
            row({label(tr("Ground")), ground, button(actions.add, tr("Add actor")), button(record, tr("Record…"))}),
    };
}

}  // namespace flipsheet::ui
