// Gives frames their ids and names, and sources their automatic clips.
#pragma once

#include "core/base/names.hpp"
#include "core/clips/clip_edits.hpp"
#include "core/sources/runs.hpp"

namespace flipsheet::core {

class FrameNamer {
public:
    /// Knows the ids and names of every source but the one with this id.
    FrameNamer(const Project& project, std::string_view except);
    /// Names the frames that have no id or no name, in a way that clashes with none.
    void name(Source& source);

private:
    UniqueNames ids_;
    UniqueNames names_;
};

/// A clip that has yet to be given a name of its own.
struct NewClip {
    ProjectClip clip;
    std::string long_name;
    bool by_path = false;  ///< It takes its long name whether or not another clashes with it.
};

NewClip clip_of_run(const Source& source, const Run& run);
/// Clips whose names clash take their long names. Returns the names given.
Names insert_clips(Project& project, std::size_t position, std::vector<NewClip> clips);
/// Whether the clip would be made again if this source were cut again.
bool is_automatic(const ProjectClip& clip, const std::string& source);
/// Replaces the source's untouched clips with those of its rule, where they were in the list.
Names remake_clips(Project& project, const std::string& source);

}  // namespace flipsheet::core
