// A sheet's earlier pictures, as a means to judge a way of cutting the sheet that it has become.
#pragma once

#include "core/project/project.hpp"

#include <unordered_map>

namespace flipsheet::core {

/// The frames that were on the sheet when it was last cut: not those lost before that.
std::vector<const SourceFrame*> frames_on(const Source& sheet);
/// Where its art lies on its sheet; the whole frame for a blank.
Rect art_on_sheet(const SourceFrame& frame);

/// Hashes of a frame's art, the strictest first: its pixels, its lines, its outline, and the size of its bounds. Those
/// that cannot be had are zero.
using ArtKeys = std::array<std::uint64_t, 4>;
inline constexpr std::size_t by_bounds = 3;

/// How well a cut finds the earlier pictures. A slightly wrong grid may hold them all, but they drift in its cells.
struct Fit {
    std::size_t evidence = 0;  ///< A picture found by its pixels counts 3, by its lines 2, and by its outline 1.
    std::size_t found = 0;     ///< The pictures found by any of those.
    std::size_t steady = 0;    ///< Those that have moved alike in their cells. Here the size of their bounds will do.
    std::size_t unmoved = 0;
    std::size_t art = 0;               ///< The cut's frames that are not blank.
    std::vector<std::size_t> severed;  ///< Those of them whose art runs on past an edge, as none did before.
};

class Landmarks {
public:
    explicit Landmarks(const Source& earlier);

    std::size_t count() const { return frames_.size(); }
    /// Whether anything earlier was like it, if only in size.
    bool knows(const SourceFrame& frame) const;
    Fit fit_of(const std::vector<SourceFrame>& frames) const;

private:
    /// By key, how many frames have their art at each place in their cells.
    using Places = std::unordered_map<std::uint64_t, std::map<std::pair<int, int>, std::size_t>>;

    bool is_severed(const SourceFrame& frame) const;

    std::vector<std::pair<ArtKeys, Rect>> frames_;
    Places places_;
    Size joins_;  ///< The most art that can have run on across a side edge, and across a top or bottom one.
};

}  // namespace flipsheet::core
