// Plays an exported atlas through SDL. Link flipsheet::sdl for SDL2, or flipsheet::sdl3.
//
//     flipsheet::Sheet sheet{renderer, "hero.json"};
//     flipsheet::Player hero{sheet.atlas(), "run"};
//
//     for (const auto& event : hero.advance(dt))
//         if (event.name == "footstep") play_sound();
//     sheet.draw(hero, {x, y}, {.flip_x = facing_left});
#pragma once

#include <flipsheet/clock.hpp>
#include <flipsheet/group.hpp>
#include <flipsheet/placed.hpp>
#include <flipsheet/player.hpp>
#include <flipsheet/sheet.hpp>
