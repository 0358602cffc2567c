#pragma once

#include "core/project/project.hpp"

namespace flipsheet::ui {

/// About how much memory keeping `before` costs, beyond what it shares with `after`.
std::size_t bytes_only_in(const core::Project& before, const core::Project& after);

}  // namespace flipsheet::ui
