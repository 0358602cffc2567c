// All that the editor does to a step's settings as a whole. A new kind of mark is a row of the table in marks.cpp.
#pragma once

#include "core/base/json_text.hpp"

#include <flipsheet/atlas.hpp>

#include <set>

namespace flipsheet::core {

/// How art has moved within its frame: scaled from the frame's corner, then shifted.
struct ArtMove {
    Vec2 shift;
    Vec2 scale{1, 1};

    Vec2 of(Vec2 place) const;
    bool scales() const { return scale != Vec2{1, 1}; }
    bool operator==(const ArtMove&) const = default;
};

/// Keeps nine-slice borders on their art, as far as they fit its new frame.
Borders moved_borders(Borders borders, const ArtMove& move, Size from, Size to);

/// Keeps the step's marks on its art.
void move_marks(StepSettings& step, const ArtMove& move);
/// For a frame of this width that is flipped from left to right.
void mirror_marks(StepSettings& step, float width);

/// The artist's value where it has been changed from `base`, and otherwise the file's.
template <class Value>
const Value& merged_value(const Value& base, const Value& ours, const Value& theirs) {
    return ours == base ? theirs : ours;
}
/// Whatever name the artist added, changed or removed is the artist's; the others are the file's.
StepSettings merged_settings(const StepSettings& base, const StepSettings& ours, const StepSettings& theirs);

/// What both have alike.
StepSettings common_settings(const StepSettings& a, const StepSettings& b);
/// What `ours` has that `base` has not.
StepSettings added_settings(const StepSettings& base, const StepSettings& ours);

/// Adds the keys that a project and an atlas both have for a step, but for its frame.
void write_settings(JsonText& out, const StepSettings& step);

/// The names that an atlas uses for each kind of mark. The kind is its key in a file, such as "boxes".
std::vector<std::pair<std::string_view, std::set<std::string>>> mark_names(const AtlasData& atlas);
/// Whether any of its marks has a place on the art.
bool has_placed_marks(const StepSettings& step);

}  // namespace flipsheet::core
