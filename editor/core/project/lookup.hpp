// Questions about a project.
#pragma once

#include "core/project/project.hpp"

#include <unordered_map>
#include <unordered_set>

namespace flipsheet::core {

struct FrameRef {
    const Source* source = nullptr;
    const Frame* frame = nullptr;
    explicit operator bool() const { return frame != nullptr; }
    const Frame* operator->() const { return frame; }
    Vec2 pivot() const;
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

std::optional<std::size_t> find_source(const Project& project, std::string_view id);
std::optional<std::size_t> find_clip(const Project& project, std::string_view name);
/// These throw an `Error` when there is none.
std::size_t source_index(const Project& project, std::string_view id);
std::size_t clip_index(const Project& project, std::string_view name);

/// The clip that holds this one's steps and times: its original when it is mirrored, else itself.
const Clip& content_of(const Project& project, const Clip& clip);
/// The clip that follows. A mirrored clip goes on to the mirror of its original's, where there is one.
std::string then_of(const Project& project, const Clip& clip);
/// `repeat` as the runtime counts it.
int passes_of(const ClipContent& clip);
/// The time of all steps, each once.
Time length_of(const ClipContent& clip);

/// The ids of frames that clips use. Clips that would be remade count only when `all` is set.
std::unordered_set<std::string> used_frames(const Project& project, bool all = true);
/// Whether the step has no picture that can be trusted.
bool is_broken(const Step& step, const FrameIndex& frames);
/// What keeps a clip from being exported; empty when nothing does.
std::string clip_problem(const Project& project, const Clip& clip, const FrameIndex& frames);

/// Every file that the project's sources were read from.
std::vector<fs::path> source_files(const Project& project);

}  // namespace flipsheet::core
