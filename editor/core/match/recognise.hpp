// Tells which frames show the same drawing, before and after a source has changed.
#pragma once

#include "core/project/lookup.hpp"

namespace flipsheet::core {

/// What has been found out about one frame.
struct Drawing {
    std::uint64_t id = 0;  ///< The same for frames that show one drawing. Zero for a blank.
    bool known = false;    ///< The other side has this drawing too.
    bool exact = false;    ///< All the frames with its id have the very same pixels.
    std::optional<Traits> traits;
};

struct Drawings {
    std::vector<Drawing> earlier;
    std::vector<Drawing> fresh;
};

/// By their pixels. Then, on a sheet, by their lines, by their outlines, and last by whole rows that look much alike.
Drawings recognise(const std::vector<SourceFrame>& earlier, const std::vector<SourceFrame>& fresh);

/// How unlike two frames look, from 0 to about 1: by their sketches where both have one, and else by their bounds.
double unlikeness(const SourceFrame& a, const Drawing& of_a, const SourceFrame& b, const Drawing& of_b);

}  // namespace flipsheet::core
