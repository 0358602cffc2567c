#pragma once

#include <flipsheet/geometry.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace platformer {

inline constexpr int tile = 36;

// # ground   B bricks   o coin   s slime   P start   F flag   * bush   ' , flowers   " grass
inline constexpr std::array<std::string_view, 10> map{
    R"(                                                    )",
    R"(                                     oo             )",
    R"(                ooo                                 )",
    R"(                                     BB             )",
    R"(                BBB             o                   )",
    R"(           oo           oo         "#               )",
    R"(             BB                 *  ##    oo         )",
    R"( *P ' "  ,        "  s *     , ######" '      s "F, )",
    R"(###########  ###########  ###############  #########)",
    R"(###########  ###########  ###############  #########)",
};
inline constexpr int columns = static_cast<int>(map[0].size());
inline constexpr int rows = static_cast<int>(map.size());

/// The level's ends are walls; above and below it is air.
inline bool solid(int column, int row) {
    if (column < 0 || column >= columns) return true;
    return row >= 0 && row < rows && (map[row][column] == '#' || map[row][column] == 'B');
}

inline int tile_at(float coordinate) { return static_cast<int>(std::floor(coordinate / tile)); }

inline bool blocked(const flipsheet::RectF& area) {
    for (int row = tile_at(area.y); static_cast<float>(row * tile) < area.bottom(); ++row)
        for (int column = tile_at(area.x); static_cast<float>(column * tile) < area.right(); ++column)
            if (solid(column, row)) return true;
    return false;
}

/// The middle of a tile's bottom edge, where things stand.
inline flipsheet::Vec2 foot_of(int column, int row) { return {column * tile + tile / 2, (row + 1) * tile}; }

}  // namespace platformer
