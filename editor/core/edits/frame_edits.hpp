// Edits to frames, named by id. Each throws `Error` when it is refused: edit a copy.
// Changing a rectangle makes the sheet's slicing manual. Pivots, boxes and points stay on the art.
#pragma once

#include "core/clips/clip_edits.hpp"

namespace flipsheet::core {

/// Returns the new frame's id.
std::string draw_frame(Project& project, const std::string& source, Rect rect);
/// Moves or resizes a frame.
void set_frame_rect(Project& project, const std::string& frame, Rect rect);

enum class Split : std::uint8_t { left_right, top_bottom };
/// Cuts at the emptiest line near the middle. The first part keeps the identity; returns the second's id.
std::string split_frame(Project& project, const std::string& frame, Split split);
/// The first becomes the bounds of all, and takes the others' steps.
void merge_frames(Project& project, const Names& frames);
/// Their steps go too, and the clips that have no others.
void delete_frames(Project& project, const Names& frames);
/// Refuses a name that is taken or is only digits.
void rename_frame(Project& project, const std::string& frame, std::string_view name);
/// With no pivot, they follow their source's rule again.
void set_pivot(Project& project, const Names& frames, std::optional<Vec2> pivot);
/// For nine-slice. With none, they have their source's again.
void set_borders(Project& project, const Names& frames, std::optional<Borders> borders);
/// Gives `lead` a pivot, and so too those of the frames that have its size. The others move theirs as far, so that they
/// stay in line.
void move_pivots(Project& project, const Names& frames, const std::string& lead, Vec2 pivot);

}  // namespace flipsheet::core
