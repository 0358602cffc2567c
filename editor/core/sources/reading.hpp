// From a source's files to frames that have no identity yet.
#pragma once

#include "core/base/notes.hpp"
#include "core/project/project.hpp"

#include <atomic>

namespace flipsheet::core {

/// Counts the pixels that one project decodes, and refuses more than the limit before they are allocated.
class PixelBudget {
public:
    /// Counts the sheets among these sources at once, from their headers.
    explicit PixelBudget(const std::vector<const Source*>& sources);
    void spend(std::int64_t pixels);
    bool is_spent() const;

private:
    std::atomic<std::int64_t> spent_ = 0;
};

struct Reading {
    Source source;                   ///< As it was given, with what the disk holds now. A sheet is not cut yet.
    std::vector<ProjectClip> clips;  ///< Those that the file brings. Their steps name frames by key.
    std::optional<PackOptions> packing;
    Notes notes;
};

/// `others` are the project's sources: a folder leaves out the images that are sheets among them. Throws `Error`.
Reading read_source(const Source& source, const std::vector<const Source*>& others, PixelBudget& budget);
std::vector<const Source*> sources_of(const Project& project);

std::vector<SourceFrame> frames_of(const ImagePtr& sheet, const std::vector<Cut>& cuts);
/// Where `sheet` is one of islands, takes each other's art out of those of `frames` that overlap.
void keep_own_pixels(const Source& sheet, std::vector<SourceFrame>& frames);
/// Cuts `sheet.image` by its slicing. Manual slicing takes the rectangles of `sheet.frames`. Throws `Error`.
std::vector<SourceFrame> cut_sheet(const Source& sheet);

}  // namespace flipsheet::core
