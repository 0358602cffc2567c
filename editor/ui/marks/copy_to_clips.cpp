// The menu that gives other clips, facings and characters the selected mark.
#include "core/base/names.hpp"
#include "core/clips/mark_copies.hpp"
#include "ui/marks/mark_commands.hpp"

#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

#include <set>

namespace flipsheet::ui {
namespace {

/// A clip, and the action that it shows: its set's name, or else its own.
struct CopyTarget {
    std::string clip;
    QString action;

    QString folder() const { return action.section('/', 0, -2); }
    QString leaf() const { return action.section('/', -1); }
    bool is_in(const QString& folder) const { return action.startsWith(folder + '/'); }
};

class CopyTargets {
public:
    explicit CopyTargets(const Session& session) {
        const core::Names& chosen = session.selection().clips;
        for (const auto& clip : session.project().clips) {
            const ClipSet* set = session.sets().set_of(clip->name);
            const CopyTarget target{clip->name, qt(set ? set->name : clip->name)};
            if (std::count(chosen.begin(), chosen.end(), clip->name) > 0) selected.insert(target.action);
            (clip->name == session.selection().clip ? current : others.emplace_back()) = target;
        }
    }

    core::Names where(const std::function<bool(const CopyTarget&)>& wanted) const {
        core::Names clips;
        for (const CopyTarget& target : others)
            if (wanted(target)) clips.push_back(target.clip);
        return clips;
    }

    CopyTarget current;
    std::vector<CopyTarget> others;
    std::set<QString> selected;  ///< By action.
};

/// Each name is that of a clip, a set or a folder, in which `*` stands for anything.
void copy_to_named(Session* session, const QString& text) {
    const CopyTargets targets{*session};
    core::Names clips;
    for (const QString& name : text.split(',')) {
        const QString pattern = QRegularExpression::escape(qt(core::checked_name(name.toStdString())));
        const QRegularExpression named{"^" + QString{pattern}.replace("\\*", ".*") + "(/.*)?$"};
        const core::Names found = targets.where([&](const CopyTarget& target) {
            return named.match(qt(target.clip)).hasMatch() || named.match(target.action).hasMatch();
        });
        if (found.empty()) refuse(tr("no other clip is named \"%1\"").arg(name.trimmed()));
        clips.insert(clips.end(), found.begin(), found.end());
    }
    copy_mark_to(*session, clips);
}

void fill_copy_menu(Session& session, QMenu& menu) {
    menu.clear();
    const CopyTargets targets{session};
    const CopyTarget& current = targets.current;
    const auto offer = [&](const char* id, const QString& text, const std::function<bool(const CopyTarget&)>& wanted) {
        const core::Names clips = targets.where(wanted);
        if (clips.empty()) return;
        QAction* item = menu.addAction(without_mnemonics(text) + '\t' + qt(core::counted(clips.size(), "clip")));
        item->setObjectName(id);
        QObject::connect(item, &QAction::triggered, &menu,
                         [&session, clips] { session.act([&] { copy_mark_to(session, clips); }); });
    };
    offer("copy_to_all", tr("All Other Clips"), [](const CopyTarget& /*target*/) { return true; });
    offer("copy_to_facings", tr("The Other Facings"),
          [&](const CopyTarget& target) { return target.action == current.action; });
    if (targets.selected.size() > 1)
        offer("copy_to_selected", tr("The Selected Clips"),
              [&](const CopyTarget& target) { return targets.selected.contains(target.action); });
    if (!current.folder().isEmpty()) {
        offer("copy_to_folder", tr("The Rest of %1").arg(current.folder()),
              [&](const CopyTarget& target) { return target.is_in(current.folder()); });
        offer("copy_to_characters", tr("%1 of the Other Characters").arg(current.leaf()),
              [&](const CopyTarget& target) {
                  return target.leaf() == current.leaf() && target.action != current.action;
              });
    }
    menu.addSeparator();
    QAction* by_name = menu.addAction(tr("By Name…"));
    by_name->setObjectName("copy_by_name");
    QObject::connect(by_name, &QAction::triggered, &menu, [&session] {
        session.ask(tr("Clips, sets or folders, as in walk, orc/*"), {}, std::bind_front(copy_to_named, &session));
    });
}

void offer_copies(QMenu* menu, Session& session) {
    fill_copy_menu(session, *menu);
    QPoint at = menu->parentWidget()->mapToGlobal(menu->parentWidget()->rect().center());
    for (const QToolButton* opener : menu->parentWidget()->findChildren<QToolButton*>("copy_mark"))
        if (opener->isVisible()) at = opener->mapToGlobal(opener->rect().bottomLeft());
    menu->popup(at);
    menu->setActiveAction(menu->actions().front());
}

bool can_copy_to_clips(const Session& session) {
    return has_chosen_mark(session) && session.project().clips.size() > 1;
}

}  // namespace

void copy_mark_to(Session& session, const core::Names& clips) {
    const ChosenMark mark = needed_mark(session);
    const std::uint64_t revision = session.document().revision();
    core::LaneCopies copies;
    session.edit(mark.kind->phrase(tr("Copy %1 to clips")), [&](core::Project& project) {
        copies = core::copy_lane(project, session.frames(), session.selection().clip, mark.lane(), clips);
    });
    if (revision == session.document().revision())
        return session.notify({tr("They have the same \"%1\" already.").arg(qt(mark.name))});

    Notice notice{.text =
                      tr("Copied \"%1\" to %2.").arg(qt(mark.name), qt(core::counted(copies.given.size(), "clip")))};
    const auto tell = [&](const core::Names& names, const QString& words) {
        if (!names.empty()) notice.text += ' ' + words.arg(list_label(names, 3));
    };
    tell(copies.stretched, tr("Check its steps in %1: the number of steps differs, so it was spread in proportion."));
    tell(copies.replaced, tr("It replaced the one in %1."));
    tell(copies.mirrored, tr("It is mirrored in %1."));
    if (!copies.stretched.empty() || !copies.replaced.empty()) notice.level = Notice::Level::warning;
    notice.offers = {session.undo_offer()};
    session.notify(notice);
}

QAction* add_copy_to_clips(Commands& commands) {
    auto* menu = new QMenu{commands.window()};
    menu->setObjectName("copy_menu");
    const Command copy_command{
        .id = "copy_mark",
        .text = tr("Copy to &Clips…"),
        .tip = tr("Give other clips, facings or characters the selected mark, in the same place from their pivots"),
        .keys = "Ctrl+Shift+C",
        .run = std::bind_front(offer_copies, menu),
        .enabled = can_copy_to_clips,
    };
    return commands.add(Section::step_marks, copy_command);
}

}  // namespace flipsheet::ui
