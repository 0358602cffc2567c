// Questions about a project.
#pragma once

#include "core/project/project.hpp"

#include <unordered_map>
#include <unordered_set>

namespace flipsheet::core {

struct FrameRef {
    const Source* source = nullptr;
    const SourceFrame* frame = nullptr;
    explicit operator bool() const { return frame != nullptr; }
    const SourceFrame* operator->() const { return frame; }
    Vec2 pivot() const;
    Borders borders() const { return frame->borders.value_or(frame->source_borders); }
};

/// Finds frames by id. It keeps the sources that it was made from.
class FrameIndex {
public:
    explicit FrameIndex(const Project& project);
    /// False when there is no such frame.
    FrameRef find(std::string_view id) const;
    /// Whether the project's sources are still the ones indexed.
    bool is_current(const Project& project) const;

private:
    std::vector<Shared<Source>> sources_;
    std::unordered_map<std::string_view, FrameRef> frames_;
};

/// Finds clips by name, while the project stays as it is. A project will do in its place for one question; a loop
/// makes one index and keeps it.
class ClipIndex {
public:
    ClipIndex(const Project& project) : project_(project) {}
    /// These give null when there is none.
    const ProjectClip* find(std::string_view name) const { return first_with(&ProjectClip::name, name, names_); }
    const ProjectClip* mirror_of(std::string_view name) const {
        return first_with(&ProjectClip::mirror_of, name, mirrors_);
    }

private:
    struct Table {
        int questions = 0;
        std::unordered_map<std::string_view, const ProjectClip*> clips;
    };
    const ProjectClip* first_with(std::string ProjectClip::*field, std::string_view name, Table& table) const;

    const Project& project_;
    mutable Table names_;
    mutable Table mirrors_;
};

/// From the frame's pixels, or else as the project saved them. A blank has none, nor has a frame of an older project.
std::optional<Traits> traits_of(const SourceFrame& frame);

std::optional<std::size_t> find_source(const Project& project, std::string_view id);
std::optional<std::size_t> find_clip(const Project& project, std::string_view name);
/// These throw an `Error` when there is none.
std::size_t source_index(const Project& project, std::string_view id);
std::size_t clip_index(const Project& project, std::string_view name);
inline const Source& source_named(const Project& project, std::string_view id) {
    return *project.sources[source_index(project, id)];
}
inline const ProjectClip& clip_named(const Project& project, std::string_view name) {
    return *project.clips[clip_index(project, name)];
}

/// The clip that holds this one's steps and times: its original when it is mirrored, else itself.
const ProjectClip& content_of(const ClipIndex& clips, const ProjectClip& clip);
/// The clip that follows. A mirrored clip goes on to the mirror of its original's, where there is one.
std::string then_of(const ClipIndex& clips, const ProjectClip& clip);
/// `repeat` as the runtime counts it.
int passes_of(const ClipContent& clip);
/// The time of all steps, each once.
Time length_of(const ClipContent& clip);

/// The ids of frames that clips use. Clips that would be remade count only when `all` is set.
std::unordered_set<std::string> used_frames(const Project& project, bool all = true);
/// Whether the step has no picture that can be trusted.
bool is_broken(const ProjectStep& step, const FrameIndex& frames);
/// What keeps a clip from being exported; empty when nothing does.
std::string clip_problem(const ClipIndex& clips, const ProjectClip& clip, const FrameIndex& frames);

/// What a source's `offer` says of it: "its cells now seem to be 32x32".
std::string offer_text(const Source& source);

/// What to call a source: its file's name, or in a pack its id.
inline std::string label_of(const Source& source) { return source.role ? source.id : name_of(source.path); }

/// Every file that the project's sources were read from.
std::vector<fs::path> source_files(const Project& project);
/// Whether writing this file would replace art of a source, a look or a skin.
bool is_art_of(const Project& project, const fs::path& file);

}  // namespace flipsheet::core
