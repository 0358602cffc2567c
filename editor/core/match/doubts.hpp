#pragma once

#include "core/match/match.hpp"

namespace flipsheet::core {

/// The earlier frames of a sheet whose match is a guess with a rival that is as likely, in rising order.
std::vector<std::size_t> doubtful_matches(const std::vector<SourceFrame>& earlier,
                                          const std::vector<SourceFrame>& fresh, const Drawings& drawings,
                                          const Matches& matches);

}  // namespace flipsheet::core
