#include "ui/actors/casting.hpp"

#include "core/clips/clip_names.hpp"
#include "core/project/sets.hpp"
#include "ui/actors/blows.hpp"
#include "ui/look/paint.hpp"
#include "ui/model/session.hpp"
#include "ui/stage/scene.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::ui {
namespace {

std::string likeliest_opponent(const core::Project& project, const std::string& current) {
    const core::ClipIndex index{project};
    std::string best = current;
    int best_score = 1;
    for (const auto& clip : project.clips) {
        const auto& steps = core::content_of(index, *clip).steps;
        const QString action = qt(clip->name).section('/', -1);
        const bool boxed = !steps.empty() && !steps.front().boxes.empty();
        const bool idle = action.contains("idle", Qt::CaseInsensitive) || action.contains("stand", Qt::CaseInsensitive);
        const bool stranger = core::folder_of(clip->name) != core::folder_of(current);
        const int score =
            (boxed ? 8 : 0) + (idle ? 4 : 0) + (stranger && (idle || boxed) ? 2 : 0) + (clip->name == current ? 1 : 0);
        if (score <= best_score) continue;
        best = clip->name;
        best_score = score;
    }
    return best;
}

void turn_role(Session& session, Role& role, Facing wanted) {
    if (const auto place = core::set_of(session.project(), role.clip)) {
        for (const bool flip : {false, true}) {
            const std::string& clip =
                place->set.clips.at(static_cast<std::size_t>(flip ? core::mirrored(wanted) : wanted));
            if (clip.empty()) continue;
            role.clip = clip;
            role.flip = flip;
            return;
        }
    }
    const Facing drawn = facing_of_clip(session, role.clip).value_or(Facing::right);
    role.flip = direction_of(drawn).x() * direction_of(wanted).x() < 0;
}

/// How far a rectangle goes along a direction.
double reach_of(const QRectF& rect, QPointF way) {
    return (way.x() > 0 ? rect.right() : rect.left()) * way.x() + (way.y() > 0 ? rect.bottom() : rect.top()) * way.y();
}

/// About its pivot.
QRectF resting_body(const Actor& actor) {
    const Step& step = actor.reel->clip().steps.front();
    const Rect art = actor.reel->pictures[step.frame].art;
    return art.empty() ? world_bounds(*actor.reel, actor.flip)
                       : frame_to_world(*actor.reel, step, actor.flip).mapRect(qt_rect(art));
}

/// What its striking boxes cover, about its pivot.
QRectF sweep_of(const Actor& actor) {
    const std::vector<std::string> striking = striking_boxes(actor.reel->clip());
    QRectF sweep;
    for (const core::Showing& showing : actor.reel->cycle)
        for (const PlacedBox& box : boxes_of(actor, actor.player_at(showing.start), striking))
            if (box.strikes) sweep |= box.rect.translated(-actor.place);
    return sweep;
}

QPoint place_to_face(const Actors& actors, const Actor& newcomer) {
    const Actor& first = actors.front();
    const QPointF way = direction_of(first.heading());
    const QRectF body = resting_body(newcomer);
    const double front = reach_of(body, -way);
    const double depth = std::max(front + reach_of(body, way), 4.0);
    const double touching = reach_of(resting_body(first), way) + front;
    const QRectF sweep = sweep_of(first);
    // A blow goes two thirds of the way into it.
    double distance =
        sweep.isEmpty() ? touching + depth : std::max(touching, reach_of(sweep, way) + front - depth * 2 / 3);
    const auto is_in_the_way = [&](const Actor& actor) {
        const QPointF apart = first.place + way * distance - actor.place;
        return std::hypot(apart.x(), apart.y()) < depth;
    };
    while (std::any_of(actors.begin() + 1, actors.end(), is_in_the_way)) distance += depth * 1.5;
    return first.place + (way * distance).toPoint();
}

}  // namespace

std::optional<Facing> facing_of_clip(Session& session, const std::string& clip) {
    if (const auto facing = session.sets().facing_of(clip)) return facing;
    // Outside a set, `jump_up` is seen from the side.
    const auto named = core::membership_by_name(clip);
    if (named && direction_of(named->facing).y() == 0) return named->facing;
    return {};
}

Actor actor_for(Session& session, const Role& role) {
    Actor actor{role};
    if (!core::find_clip(session.project(), role.clip)) return actor;
    const auto make = [&] { actor.reel = session.reel_of(actor.clip, actor.wearing, actor.skin); };
    if (!session.attempt(make) && !std::exchange(actor.skin, {}).empty()) session.attempt(make);
    actor.facing = facing_of_clip(session, role.clip);
    return actor;
}

void name_actors(Actors& actors) {
    std::map<QString, int> uses;
    for (Actor& actor : actors) {
        actor.name = actor.skin.empty() ? qt(core::leaf_of(core::folder_of(actor.clip))) : qt(actor.skin);
        if (actor.name.isEmpty()) actor.name = qt(actor.clip);
        if (const int use = ++uses[actor.name]; use > 1) actor.name += ' ' + QString::number(use);
    }
}

Role opponent_for(Session& session, const Actors& actors) {
    const Actor& first = actors.front();
    Role role{.clip = likeliest_opponent(session.project(), first.clip), .wearing = first.wearing, .skin = first.skin};
    turn_role(session, role, static_cast<Facing>((static_cast<std::size_t>(first.heading()) + 4) % facing_count));
    const Actor newcomer = actor_for(session, role);
    if (!newcomer.reel) refuse(tr("The clip %1 cannot be played.").arg(qt(role.clip)));
    role.place = place_to_face(actors, newcomer);
    return role;
}

Role recast(Session& session, const Actor& actor, const std::string& clip) {
    Role role = static_cast<const Role&>(actor);
    role.clip = clip;
    role.flip = !facing_of_clip(session, clip) && direction_of(actor.heading()).x() < 0;
    return role;
}

}  // namespace flipsheet::ui
