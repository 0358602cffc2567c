// What the mouse does to steps and lanes, by key.
#include "ui/marks/marks.hpp"
#include "ui/timeline/lanes.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

/// The step that plays after this one for 1, and before it for -1, or itself at the clip's end.
std::size_t step_beside(const Session& session, std::size_t step, int way) {
    const core::ProjectClip& clip = *session.content();
    const std::ptrdiff_t beside = static_cast<std::ptrdiff_t>(step) + (clip.reversed() ? -way : way);
    return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(beside, 0, std::ssize(clip.steps) - 1));
}

void extend_selection(int way, Session& session) {
    session.transport().pause();
    const Selection& now = session.selection();
    const std::size_t end =
        step_beside(session, now.steps.back() > now.step ? now.steps.back() : now.steps.front(), way);
    session.select_steps(core::steps_of({std::min(now.step, end), std::max(now.step, end)}), now.step);
}

/// Goes down the lanes for 1 and up them for -1, and past the last to no mark.
void select_next_lane(int way, Session& session) {
    session.transport().pause();
    // A step's second box of one name has no lane of its own, and comes after the first.
    std::vector<ChosenMark> marks;
    for (const MarkKind* kind : lane_kinds()) {
        for (const core::LaneBars& lane : core::lanes_of(*session.content(), kind->list.member)) {
            marks.push_back({kind, lane.lane.name});
            for (ChosenMark more{kind, lane.lane.name, 1}; more.index_in(*session.step()); ++more.nth)
                marks.push_back(more);
        }
    }
    if (way < 0) std::reverse(marks.begin(), marks.end());
    const auto now = std::find(marks.begin(), marks.end(), chosen_mark(session));
    const auto next = now == marks.end() ? marks.begin() : now + 1;
    if (next == marks.end()) return session.select_shape({});
    if (const auto bar = bar_near(session, *next, session.selection().step))
        select_mark(session, *next, core::steps_of(*bar));
}

void move_bar_end(Qt::Edge end, int way, Session& session) {
    const ChosenMark mark = needed_mark(session);
    const core::Bar from = bar_near(session, mark, session.selection().step).value_or(core::Bar{});
    core::Bar to = from;
    std::size_t& moved = (end == Qt::LeftEdge) != session.content()->reversed() ? to.first : to.last;
    moved = step_beside(session, moved, way);
    if (to.first > to.last) refuse(tr("A bar holds at least one step. Delete removes it."));
    session.edit(mark.kind->phrase(tr("Change steps of %1")), bar_edit(session, mark, from, to));
    select_mark(session, mark, core::steps_of(to));
}

}  // namespace

Edit bar_edit(const Session& session, const ChosenMark& mark, core::Bar from, core::Bar to) {
    return [&session, lane = mark.lane(), from, to](core::Project& project) {
        if (from != to)
            core::resize_bar(core::edit_clip(project, session.selection().clip), session.frames(), lane, from, to);
    };
}

void add_lane_commands(Commands& commands, std::initializer_list<QWidget*> scopes) {
    QWidget* timeline = *scopes.begin();
    QMenu* selecting = commands.add_menu(Section::step_edit, tr("&Select"));
    const QString further = tr("Select one step more, or one fewer");
    commands.add(selecting, {"select_earlier", tr("Towards the Start"), further, "Ctrl+Left",
                             std::bind_front(extend_selection, -1), has_step});
    commands.add(selecting, {"select_later", tr("Towards the End"), further, "Ctrl+Right",
                             std::bind_front(extend_selection, 1), has_step});
    const auto add_walk = [&](const char* id, const QString& text, const char* keys, int way) {
        const Command command{
            .id = id,
            .text = text,
            .tip = tr("Select the nearest bar of that lane, with its mark and its steps"),
            .keys = keys,
            .run = std::bind_front(select_next_lane, way),
            .enabled = has_step,
            .scope = timeline,
        };
        QAction* action = commands.add(selecting, command);
        for (QWidget* scope : scopes) scope->addAction(action);
    };
    add_walk("previous_lane", tr("Lane Above"), "Up", -1);
    add_walk("next_lane", tr("Lane Below"), "Down", 1);

    QMenu* ends = commands.add_menu(Section::step_nudge, tr("&Move an End of the Bar"));
    const auto add_end = [&](const char* id, const QString& text, const char* keys, Qt::Edge end, int way) {
        commands.add(ends, {id, text, tr("Give the selected mark one step more, or one fewer"), keys,
                            std::bind_front(move_bar_end, end, way), has_chosen_mark});
    };
    add_end("start_earlier", tr("Start Earlier"), "{", Qt::LeftEdge, -1);
    add_end("start_later", tr("Start Later"), "}", Qt::LeftEdge, 1);
    add_end("end_earlier", tr("End Earlier"), "[", Qt::RightEdge, -1);
    add_end("end_later", tr("End Later"), "]", Qt::RightEdge, 1);

    const Command focus_command{
        .id = "go_to_timeline",
        .text = tr("Go to the Ti&meline"),
        .tip = tr("Send the keys to the timeline"),
        .keys = "F6",
        .run = [timeline] { timeline->setFocus(Qt::ShortcutFocusReason); },
    };
    commands.add(Section::view_panels, focus_command);
}

}  // namespace flipsheet::ui
