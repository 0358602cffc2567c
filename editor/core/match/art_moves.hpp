#pragma once

#include "core/match/match.hpp"
#include "core/project/marks.hpp"

namespace flipsheet::core {

/// How each earlier frame's art has moved within its frame; nothing where that cannot be told. Without `same_art` the
/// fresh frames show other art, which can only have been scaled. `scale` is given when a whole sheet was.
std::vector<std::optional<ArtMove>> art_moves(const Source& earlier, const Source& fresh, const Matches& matches,
                                              bool same_art, std::optional<Vec2> scale);

}  // namespace flipsheet::core
