// What an excerpt in the docs may take for granted.
#pragma once

#include <flipsheet/draw.hpp>
#include <flipsheet/sdl.hpp>

#include <SDL.h>

#include <iostream>

extern SDL_Renderer* renderer;
extern SDL_Event event;
extern flipsheet::Sheet sheet;
extern flipsheet::Player hero;
extern flipsheet::Player slime;
extern flipsheet::Time dt;
extern flipsheet::Vec2 camera;
extern flipsheet::Vec2 slime_position;
extern float x;
extern float y;
extern bool facing_left;
extern bool running;
void play_sound();
void squash();
void upload(flipsheet::Size size, const std::uint8_t* rgba);
void submit(const flipsheet::Quad& quad);
std::optional<std::string> read_from_pack(const std::filesystem::path& path);
