#pragma once

#include "core/slice/pieces.hpp"
#include "core/slice/slicing.hpp"

namespace flipsheet::core {

/// Joins the pieces of a sheet that belong to one sprite.
std::vector<Piece> sprites_of(std::vector<Piece> pieces, Size sheet, const Joining& joining = {});

}  // namespace flipsheet::core
