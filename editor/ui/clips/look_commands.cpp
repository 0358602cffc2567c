#include "core/edits/looks.hpp"
#include "core/project/look_art.hpp"
#include "ui/clips/wearing.hpp"
#include "ui/files/dialogs.hpp"

#include <QMenu>

#include <algorithm>

namespace flipsheet::ui {
namespace {

/// A look may cover only some clips, and would seem not to have been added.
void turn_to_clip_with(Session& session, const std::string& slot, const std::string& look) {
    if (const auto& reel = session.transport().reel(); !reel || shows_slot(*reel, slot)) return;
    core::Names covered;
    core::each_look_part(session.project(), [&](const auto& in_slot, const auto& in_look, const auto& part) {
        if (covered.empty() && in_slot.name == slot && in_look.name == look)
            covered = core::coverage_of(session.project(), part).covered;
    });
    if (covered.empty() || std::count(covered.begin(), covered.end(), session.selection().clip) > 0) return;
    const Facing facing = session.sets().facing_of(session.selection().clip).value_or(Facing::down);
    const std::string clip = session.sets().turned(covered[0], facing);
    session.select_clips({clip}, clip);
}

void put_on(Session& session, const core::Wearing& wearing, const std::string& skin, const core::Notes& notes) {
    session.change_view([&](ViewOptions& view) {
        for (const auto& [slot, look] : wearing) view.wearing[slot] = look;
        if (!skin.empty()) view.skin = skin;
    });
    if (wearing.size() == 1) turn_to_clip_with(session, wearing.begin()->first, wearing.begin()->second);
    core::Names worn;
    for (const auto& [slot, look] : wearing) worn.push_back(tr("%1 (%2)").arg(qt(look), qt(slot)).toStdString());
    if (!skin.empty()) worn.push_back(tr("%1 (skin)").arg(qt(skin)).toStdString());
    session.tell_of_edit(worn.empty() ? QString{} : tr("Wearing %1").arg(list_label(worn, 4)), notes);
}

/// Makes an edit that gives looks to wear. Of a new skin alone, that is worn.
void dress_slowly(Session& session, const QString& name,
                  const std::function<core::Wearing(core::Project&, core::Notes&)>& change) {
    session.edit_slowly(name, [&session, change](core::Project& project) -> Action {
        const std::size_t skins = project.skins.size();
        core::Notes notes;
        const core::Wearing wearing = change(project, notes);
        const std::string skin = wearing.empty() && project.skins.size() > skins ? project.skins.back().name : "";
        return std::bind_front(put_on, std::ref(session), wearing, skin, notes);
    });
}

std::string chosen_slot(SlotList* list) {
    if (list->current_slot().empty()) refuse(tr("First choose a slot in the Wearing panel. The body is not one."));
    return list->current_slot();
}

void ask_for_looks(QWidget* window, Session& session) {
    add_looks(session, paths_of(ask_for_inputs(window, tr("Add Looks"), false)));
}

void ask_for_looks_of_slot(QWidget* window, SlotList* list, Session& session) {
    const std::string slot = chosen_slot(list);
    add_looks(session, paths_of(ask_for_inputs(window, tr("Add Looks to %1").arg(qt(slot)), false)), slot);
}

void ask_for_folder_of_looks(QWidget* window, Session& session) {
    if (const QString folder = ask_for_folder(window, tr("Add Folder of Looks")); !folder.isEmpty())
        add_looks(session, {path_of(folder)});
}

bool has_several_layers(const Session& session) { return session.source() && session.source()->layers_read.size() > 1; }

void make_slots_of_layers(Session& session) {
    const std::string source = session.selection().source;
    session.edit_slowly(tr("Layers to slots"), [&session, source](core::Project& project) -> Action {
        const core::Wearing before = core::first_looks(project);
        core::Notes notes;
        const core::Wearing wearing = core::layers_to_slots(project, source, notes);
        return [&session, before, wearing, notes] {
            // A new slot whose layers were all hidden wears nothing.
            session.change_view([&](ViewOptions& view) {
                std::erase_if(view.wearing, [&](const auto& worn) { return !before.contains(worn.first); });
            });
            put_on(session, wearing, {}, notes);
        };
    });
}

/// The current row's look or, for the body, its skin.
std::string worn_in_row(SlotList* list, const Session& session) {
    if (list->current_slot().empty()) return session.view().skin;
    const auto found = session.view().wearing.find(list->current_slot());
    return found == session.view().wearing.end() ? "" : found->second;
}

void ask_to_rename_slot(SlotList* list, Session& session) {
    const std::string slot = chosen_slot(list);
    session.ask(tr("Slot's name"), qt(slot), [&session, slot](const QString& text) {
        session.edit(tr("Rename slot"),
                     [&](core::Project& project) { core::rename_slot(project, slot, text.toStdString()); });
    });
}

void ask_to_rename_look(SlotList* list, Session& session) {
    const std::string slot = chosen_slot(list);
    const std::string look = worn_in_row(list, session);
    if (look.empty()) refuse(tr("First wear the look that is to be renamed."));
    session.ask(tr("Look's name"), qt(look), [&session, slot, look](const QString& text) {
        session.edit(tr("Rename look"),
                     [&](core::Project& project) { core::rename_look(project, slot, look, text.toStdString()); });
    });
}

void remove_worn(SlotList* list, Session& session) {
    const std::string slot = list->current_slot();
    const std::string name = worn_in_row(list, session);
    if (name.empty()) refuse(tr("First wear the look or the skin that is to be removed."));
    session.edit(slot.empty() ? tr("Remove skin") : tr("Remove look"), [&](core::Project& project) {
        if (!slot.empty()) return core::remove_look(project, slot, name);
        std::erase_if(project.skins, [&](const core::Skin& skin) { return skin.name == name; });
    });
    session.tell_of_edit(tr("Removed %1. Its file is untouched.").arg(qt(name)));
}

void remove_chosen_slot(SlotList* list, Session& session) {
    const std::string slot = chosen_slot(list);
    session.edit(tr("Remove slot"), [&](core::Project& project) { core::remove_slot(project, slot); });
    session.tell_of_edit(tr("Removed %1. Its files are untouched.").arg(qt(slot)));
}

bool has_slots(const Session& session) { return !session.project().slots.empty(); }
bool has_slots_or_skins(const Session& session) { return has_slots(session) || !session.project().skins.empty(); }

/// The commands on the current row. Their keys are other commands' too, so the list takes them while it has the focus.
QList<QAction*> add_row_commands(Commands& commands, QMenu* menu, SlotList& list) {
    QList<QAction*> actions;
    const auto add = [&](const char* id, const QString& text, const QString& tip, const QKeySequence& keys,
                         const Handler<void()>& run, const Condition& enabled = has_slots) {
        const QString shown = keys.isEmpty() ? text : text + '\t' + keys.toString(QKeySequence::NativeText);
        actions += commands.add(menu, {.id = id, .text = shown, .tip = tip, .run = run, .enabled = enabled});
        if (!keys.isEmpty()) list.take_keys(keys, actions.back());
    };
    add("add_to_slot", tr("Add Looks &to This Slot…"), tr("Add art to the chosen slot, whatever its folder is called"),
        {}, std::bind_front(ask_for_looks_of_slot, commands.window(), &list));
    add("rename_slot", tr("&Rename Slot"), tr("Change the name that the game knows the slot by"), {"F2"},
        std::bind_front(ask_to_rename_slot, &list));
    QObject::connect(&list, &SlotList::rename_asked, actions.back(), &QAction::trigger);
    add("rename_look", tr("Re&name Look"), tr("Change the name that the game knows the worn look by"), {"Shift+F2"},
        std::bind_front(ask_to_rename_look, &list));
    add("slot_forward", tr("Bring F&orward"), tr("Draw this row over the one above it"), {"Ctrl+Up"},
        std::bind_front(&SlotList::move_current, &list, -1));
    add("slot_back", tr("Send &Back"), tr("Draw this row under the one below it"), {"Ctrl+Down"},
        std::bind_front(&SlotList::move_current, &list, 1));
    add("remove_look", tr("Re&move Look"), tr("Take the worn look or skin out of the project"), {"Del"},
        std::bind_front(remove_worn, &list), has_slots_or_skins);
    add("remove_slot", tr("Remo&ve Slot"), tr("Take the slot out of the project, with all its looks"), {"Shift+Del"},
        std::bind_front(remove_chosen_slot, &list));
    return actions;
}

}  // namespace

bool shows_slot(const Reel& reel, const std::string& slot) {
    const std::vector<OutfitSlot>& slots = reel.atlas.slots();
    return std::any_of(slots.begin(), slots.end(), [&](const OutfitSlot& each) {
        return each.name == slot && !each.looks.empty() && !each.looks[0].frames.empty();
    });
}

void add_looks(Session& session, const std::vector<fs::path>& paths, const std::string& slot) {
    if (paths.empty()) return;
    const auto add = [paths, slot, source = session.selection().source](core::Project& project, core::Notes& notes) {
        if (slot.empty()) return core::add_dropped_looks(project, paths, notes, source);
        core::Wearing wearing;
        for (const fs::path& path : paths) wearing[slot] = core::add_look(project, slot, path, notes, source);
        return wearing;
    };
    dress_slowly(session, tr("Add looks"), add);
}

LookActions add_look_commands(Commands& commands, SlotList& list, const Action& show) {
    QMenu* menu = commands.add_menu(Section::clip_looks, tr("&Wearing"));
    menu->setToolTipsVisible(true);
    const Command show_command{
        .id = "wearing",
        .text = tr("Show &Wearing"),
        .tip = tr("Dress the character in hair, clothes and weapons"),
        .keys = "W",
        .run = show,
    };
    commands.add(menu, show_command);
    const Command add_command{
        .id = "add_looks",
        .text = tr("&Add Looks…"),
        .tip = tr("Add art that is drawn with the body. Its folder names its slot."),
        .keys = "Shift+W",
        .run = std::bind_front(ask_for_looks, commands.window()),
        .enabled = has_source,
    };
    const Command folder_command{
        .id = "add_folder_of_looks",
        .text = tr("Add &Folder of Looks…"),
        .tip = tr("Add a folder of sheets as a slot, or a folder of such folders as several"),
        .run = std::bind_front(ask_for_folder_of_looks, commands.window()),
        .enabled = has_source,
    };
    const Command layers_command{
        .id = "layers_to_slots",
        .text = tr("&Layers to Slots"),
        .tip = tr("Make a slot of each layer of this source but the body"),
        .run = make_slots_of_layers,
        .enabled = has_several_layers,
    };
    QList<QAction*> actions{commands.add(menu, add_command), commands.add(menu, folder_command),
                            commands.add(menu, layers_command), nullptr};
    menu->addSeparator();
    actions += add_row_commands(commands, menu, list);
    const Command export_command{
        .id = "export_worn",
        .text = tr("Export What Is &Worn…"),
        .tip = tr("Write an atlas of plain frames that show the character as the preview does"),
        .run = std::bind_front(export_worn, commands.window()),
        .enabled = has_slots,
    };
    actions << nullptr << commands.add(Section::file_export, export_command);
    offer_on_right_click(&list, actions);
    return {.add = actions[0], .layers_to_slots = actions[2]};
}

}  // namespace flipsheet::ui
