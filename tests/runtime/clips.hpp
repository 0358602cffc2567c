// Clips made in code, and what a player does with them as text.
#pragma once

#include <flipsheet/player.hpp>

#include <QString>

namespace test {

using namespace std::chrono_literals;

/// A clip whose step `i` shows frame `i` and has one event, its name and `i`: `run0`, `run1`…
flipsheet::Clip clip_of(const std::string& name, std::size_t steps, const flipsheet::Playback& playback = {});
/// With as many blank frames as the clips need.
flipsheet::Atlas atlas_of(std::vector<flipsheet::Clip> clips);
/// A player of `clip_of("a", steps, playback)`.
flipsheet::Player player_of(std::size_t steps, const flipsheet::Playback& playback = {});

/// The steps that show at `count` moments 100 ms apart, as letters from A, in lower case once finished.
QString sequence(flipsheet::Player player, int count);
/// Authored events by name and notices as `looped:CLIP` and `finished:CLIP`, each followed by a space.
QString events_in(const flipsheet::Passed& passed);
/// The steps entered, as `run0 run1 `.
QString steps_in(const flipsheet::Passed& passed);
/// The clip and the step, as `run1`.
QString showing(const flipsheet::Player& player);

}  // namespace test
