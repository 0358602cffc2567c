// Edits to slots and looks. Each throws `Error` when it is refused: edit a copy.
#pragma once

#include "core/base/notes.hpp"
#include "core/clips/clip_edits.hpp"

namespace flipsheet::core {

/// Adds a file or folder as a look that is named by its stem, and returns that name. A slot that is new goes in front.
/// Of several sources that the art fits, it follows those that are laid out alike, or else `source`. Art that fits none
/// is refused with the name of a clip.
std::string add_look(Project& project, const std::string& slot, const fs::path& path, Notes& notes,
                     const std::string& source = {});
/// For art that is dropped with no slot named: a sheet's slot is named after its folder, a folder of sheets is a slot,
/// and a folder of such folders is several. The body's own folder gives skins. Returns a look to wear for each slot.
Wearing add_dropped_looks(Project& project, const std::vector<fs::path>& paths, Notes& notes,
                          const std::string& source = {});
/// Of an Aseprite file: the layer called body, or else the lowest that shows, stays the body. Each other layer becomes
/// a slot, and a group becomes one whose looks are its layers. Returns what to wear for the picture to stay the same.
Wearing layers_to_slots(Project& project, const std::string& source, Notes& notes);

/// For a source that is new to the project. Only one of our own atlases has any.
void add_slots_of_atlas(Project& project, const Source& source);

/// A slot goes with its last look.
void remove_look(Project& project, const std::string& slot, const std::string& look);
void remove_slot(Project& project, const std::string& slot);
/// For a source that is about to go.
void remove_looks_of(Project& project, const std::string& source);
void rename_slot(Project& project, const std::string& slot, std::string_view name);
void rename_look(Project& project, const std::string& slot, const std::string& look, std::string_view name);

/// The slots from back to front, with an empty name for the body.
Names drawing_order(const Project& project);
/// Takes what `drawing_order` gave, in another order.
void set_drawing_order(Project& project, const Names& order);

/// Reads every look again. One that cannot be read keeps its last pictures and gets a `problem`, with a warning.
/// Returns whether any has changed. With `layers_of`, it reads only the looks that are layers of that source.
bool load_looks(Project& project, Notes& notes, const std::string& layers_of = {});

/// The first look of every slot.
Wearing first_looks(const Project& project);
/// Refuses a slot or a look that the project does not have, and lists those that it has.
void check_wearing(const Project& project, const Wearing& wearing);

}  // namespace flipsheet::core
