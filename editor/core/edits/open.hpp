// From what a user drops or names to a project. Everything here throws `Error`.
#pragma once

#include "core/base/notes.hpp"
#include "core/clips/clip_edits.hpp"
#include "core/follow/change.hpp"
#include "core/slice/detect.hpp"
#include "core/sources/inputs.hpp"

namespace flipsheet::core {

/// What opening found out, beside the project.
struct Findings {
    Notes notes;
    std::map<std::string, Guess> guesses;  ///< By source id, for the sheets whose slicing was detected.
    std::vector<Change> changes;           ///< How a project's sources differ from when it was saved.
};

/// Opens one project, or any number of sources as a new project with its automatic clips.
Project open_inputs(const std::vector<fs::path>& inputs, const SlicingOptions& options, Findings& findings);

/// Reads a project's sources, and follows their changes. One that cannot be read gets a `problem` instead.
void load_sources(Project& project, Findings& findings);

/// Adds sheets, folders, loose images and other tools' files, with their automatic clips. Returns the sources' ids.
Names add_sources(Project& project, const std::vector<fs::path>& inputs, const SlicingOptions& options,
                  Findings& findings);
/// Reads sources that are new to the project, and adds them. One of a pack that cannot be read is left out with a
/// warning.
Names take_in_sources(Project& project, const std::vector<Source>& sources, const SlicingOptions& options,
                      Findings& findings);

}  // namespace flipsheet::core
