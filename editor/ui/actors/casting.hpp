// Choosing who joins the stage, and where.
#pragma once

#include "ui/actors/actor.hpp"

namespace flipsheet::ui {

class Session;

/// Where its set or its name says.
std::optional<Facing> facing_of_clip(Session& session, const std::string& clip);
/// Gives a role its reel and its facing. It has no name yet. A skin that cannot be shown comes off, with a notice.
Actor actor_for(Session& session, const Role& role);
/// Calls each by its clip's folder, its skin or its clip, with a number where two would be the same.
void name_actors(Actors& actors);

/// Someone to face the first of `actors`: idle and with a box if there is such a clip, and within reach of its blow.
Role opponent_for(Session& session, const Actors& actors);
/// The actor in another clip. Unless that clip has a facing of its own, it is flipped so as to look the same way.
Role recast(Session& session, const Actor& actor, const std::string& clip);

}  // namespace flipsheet::ui
