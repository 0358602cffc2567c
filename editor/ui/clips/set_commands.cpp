// Commands on sets of facings.
#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/clips/set_edits.hpp"
#include "ui/clips/clips_panel.hpp"
#include "ui/stage/compass.hpp"

#include <QMenu>
#include <QRegularExpression>

#include <algorithm>

namespace flipsheet::ui {
namespace {

using Members = std::vector<std::pair<std::string, Facing>>;

Members members_of(const ClipSet& set) {
    Members members;
    for (std::size_t side = 0; side < facing_count; ++side)
        if (!set.clips.at(side).empty()) members.emplace_back(set.clips.at(side), static_cast<Facing>(side));
    return members;
}

bool has_set_named(const core::Project& project, const std::string& name) {
    const std::vector<ClipSet> sets = core::find_sets(project);
    return std::any_of(sets.begin(), sets.end(), [&](const ClipSet& set) { return set.name == name; });
}

/// `walk_up` in a set that is now `run` is `run_up`. A name that does not hold its set's stays.
std::string name_in_set(std::string clip, const std::string& from, const std::string& to) {
    const auto at = clip.find(from);
    return at == std::string::npos ? clip : clip.replace(at, from.size(), to);
}

/// Says so only where their names do not.
void keep_as_set(core::Project& project, const std::string& name, const Members& members) {
    ClipSet wanted{name};
    for (const auto& [clip, facing] : members) wanted.clips.at(static_cast<std::size_t>(facing)) = clip;
    const auto found = core::set_of(project, members.at(0).first);
    if (!found || found->set != wanted) core::make_set(project, name, members);
}

Facing facing_named(const QString& text) {
    const std::string name = text.trimmed().toLower().replace(QRegularExpression{"[ -]+"}, "_").toStdString();
    if (const auto found = core::membership_by_name("set_" + name); found && found->set == "set") return found->facing;
    refuse(tr("\"%1\" is not a facing, such as up, left or down right.").arg(text.trimmed()));
}

void make_set_as_typed(Session& session, const core::Names& clips, const QString& text) {
    const QStringList sides = text.section(':', -1).split(',');
    if (!text.contains(':') || sides.size() != std::ssize(clips))
        refuse(tr("Write the set's name, a colon, and a facing for each of the %1 clips.").arg(clips.size()));
    Members members;
    for (const QString& side : sides) members.emplace_back(clips[members.size()], facing_named(side));
    const std::string name = core::checked_name(text.section(':', 0, -2).toStdString());
    session.edit(tr("Make set"), [&](core::Project& project) { core::make_set(project, name, members); });
    session.select_clips({clips[0]}, clips[0]);
}

QString usual_facings(std::size_t count) {
    const QStringList all{"down", "left", "right", "up", "down left", "down right", "up left", "up right"};
    return count == 2 ? "left, right" : count == 3 ? "down, right, up" : all.mid(0, static_cast<int>(count)).join(", ");
}

/// What all their names begin with, unless that is one of them.
QString name_for_set(const core::Names& clips) {
    QString name = qt(clips[0]);
    for (const std::string& clip : clips)
        while (!qt(clip).startsWith(name)) name.chop(1);
    name.remove(QRegularExpression{"[ _./-]+$"});
    return name.isEmpty() || std::count(clips.begin(), clips.end(), name.toStdString()) > 0 ? name + "set" : name;
}

void ask_to_make_set(Session& session) {
    const core::Names clips = session.sets().whole(session.selection().clips);
    if (clips.size() < 2 || clips.size() > facing_count) refuse(tr("First select a clip for each of 2 to 8 facings."));
    const ClipSet* set = session.sets().set_of(clips[0]);
    QStringList sides = usual_facings(clips.size()).split(", ");
    for (std::size_t i = 0; i < clips.size(); ++i)
        if (const auto facing = session.sets().facing_of(clips[i])) sides[static_cast<int>(i)] = facing_label(*facing);
    session.ask(tr("Set: facings of %1").arg(list_label(clips, 4)),
                (set ? qt(set->name) : name_for_set(clips)) + ": " + sides.join(", "),
                std::bind_front(make_set_as_typed, std::ref(session), clips));
}

void leave_set(Session& session) {
    const std::string clip = session.selection().clip;
    session.edit(tr("Leave set"), [&](core::Project& project) { core::leave_sets(project, {clip}); });
}

void break_up_sets(Session& session) {
    core::Names clips = session.sets().whole(session.selection().clips);
    std::erase_if(clips, [&](const std::string& clip) { return !session.sets().set_of(clip); });
    const std::string current = session.selection().clip;
    session.edit(tr("Break up set"), [&](core::Project& project) { core::leave_sets(project, clips); });
    session.select_clips(clips, current);
}

void mirror_missing_sides(Session& session) {
    core::Names made;
    session.edit(tr("Mirror facings"), [&](core::Project& project) {
        for (const std::string& clip : session.selection().clips)
            for (const std::string& mirror : core::mirror_missing_facings(project, clip)) made.push_back(mirror);
    });
    session.tell_of_edit(tr("Added %1.").arg(list_label(made, 4)));
}

/// Of these facings, whether any has steps of its own: a mirror only ever follows its original.
bool has_other_steps(const Session& session, const core::Names& facings) {
    const core::Project& project = session.project();
    return std::any_of(facings.begin(), facings.end(), [&](const std::string& name) {
        return &core::content_of(project, core::clip_named(project, name)) != session.content();
    });
}

bool can_link_facing(const Session& session) {
    return has_facings(session) && has_other_steps(session, session.sets().facings_with(session.selection().clip));
}

bool is_linked_facing(const Session& session) {
    const std::string& clip = session.selection().clip;
    const ClipSet* set = session.sets().set_of(clip);
    return set &&
           (!can_link_facing(session) || has_other_steps(session, core::linked_facings(session.project(), *set, clip)));
}

void switch_link(Session& session) {
    const bool linked = is_linked_facing(session);
    session.edit(linked ? tr("Unlink facing") : tr("Link facing"), [&](core::Project& project) {
        (linked ? core::unlink_facing : core::link_facing)(project, session.selection().clip);
    });
}

}  // namespace

core::Renames rename_set(core::Project& project, const ClipSet& set, const std::string& name) {
    if (name == set.name) return {};
    if (has_set_named(project, name)) refuse(tr("Another set is named \"%1\".").arg(qt(name)));
    if (core::find_clip(project, name)) refuse(tr("A clip is named \"%1\".").arg(qt(name)));
    core::Renames renames;
    Members members = members_of(set);
    for (auto& [clip, facing] : members) clip = renames[clip] = name_in_set(clip, set.name, name);
    core::rename_clips(project, renames);
    keep_as_set(project, name, members);
    return renames;
}

core::Renames duplicate_set(core::Project& project, const ClipSet& set) {
    std::string name = set.name + "_copy";
    for (int number = 2; has_set_named(project, name); ++number) name = set.name + "_copy" + std::to_string(number);
    const core::Names originals = SetIndex{project}.facings_with(members_of(set).at(0).first);
    std::size_t position = core::clip_index(project, originals.back());
    core::Renames copies;
    for (const std::string& clip : originals) {
        const core::ProjectClip original = core::clip_named(project, clip);
        core::ProjectClip copy{core::ClipContent{original},
                               core::free_clip_name(project, name_in_set(clip, set.name, name))};
        copy.unlinked = original.unlinked;
        copies[clip] = copy.name;
        project.clips.emplace(project.clips.begin() + static_cast<std::ptrdiff_t>(++position), std::move(copy));
    }
    Members members = members_of(set);
    for (auto& [clip, facing] : members) {
        clip = copies.at(clip);
        core::rename_references(project.clips[core::clip_index(project, clip)].edit(), copies);
    }
    keep_as_set(project, name, members);
    return copies;
}

QAction* add_set_commands(Commands& commands) {
    QMenu* menu = commands.add_menu(Section::clip_facings, tr("&Facings"));
    menu->setToolTipsVisible(true);
    const std::initializer_list<Command> all{
        {
            .id = "make_set",
            .text = tr("Make &Set"),
            .tip = tr("Make the selected clips the facings of one action"),
            .run = ask_to_make_set,
            .enabled = has_clip,
        },
        {
            .id = "mirror_facings",
            .text = tr("&Mirror Missing Sides"),
            .tip = tr("Give the set a mirror for each side that it lacks"),
            .run = mirror_missing_sides,
            .enabled = has_clip,
        },
        {
            .id = "link_facing",
            .text = tr("&Link This Facing"),
            .tip = tr("Share timing, events and flags with the rest of the set"),
            .run = switch_link,
            .enabled = can_link_facing,
            .checked = is_linked_facing,
        },
        {
            .id = "leave_set",
            .text = tr("&Take This Facing Out"),
            .tip = tr("Make the facing that shows a clip by itself"),
            .run = leave_set,
            .enabled = has_facings,
        },
        {
            .id = "break_up_set",
            .text = tr("&Break Up Set"),
            .tip = tr("Make each facing a clip by itself"),
            .run = break_up_sets,
            .enabled = has_facings,
        },
    };
    for (const Command& command : all) commands.add(menu, command);
    return menu->menuAction();
}

}  // namespace flipsheet::ui
