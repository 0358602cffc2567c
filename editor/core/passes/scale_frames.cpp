#include "core/base/parallel.hpp"
#include "core/formats/page_scale.hpp"
#include "core/image/resample.hpp"
#include "core/passes/passes.hpp"

#include "runtime/base/limits.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flipsheet::core {
namespace {

/// Where within a page's pixel something lies, in `inset_parts`.
using Phase = std::pair<int, int>;

/// A mirrored frame counts as its original, which it is then scaled just like.
Phase phase_of_pivot(const Frame& frame, double scale) {
    const auto phase = [&](double place) {
        return static_cast<int>((std::lround(place * scale * inset_parts) % inset_parts + inset_parts) % inset_parts);
    };
    const double x = frame.pivot.x;
    return {phase(frame.mirror_of.empty() ? x : frame.size.w - x), phase(frame.pivot.y)};
}

/// For each frame, one that stands for all that are shown after it or with it.
std::vector<std::size_t> families_of(const AtlasData& data) {
    std::vector<std::size_t> parent(data.frames.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t i) {
        while (parent[i] != i) i = parent[i] = parent[parent[i]];
        return i;
    };
    const auto join = [&](std::size_t frame, std::size_t other) {
        const std::size_t joint = root(other);
        parent[root(frame)] = joint;
    };
    for (const Clip& clip : data.clips) {
        std::optional<std::size_t> first;
        for (const Step& step : clip.steps) {
            if (data.frames[step.frame].name == blank_frame_name) continue;
            if (first) join(step.frame, *first);
            first = first.value_or(step.frame);
        }
    }
    for (const OutfitSlot& slot : data.slots)
        for (const Look& look : slot.looks)
            for (std::size_t i = 0; i < look.frames.size(); ++i)
                if (look.frames[i] != Look::no_frame) join(look.frames[i], look.first + i);
    for (std::size_t i = 0; i < parent.size(); ++i) parent[i] = root(i);
    return parent;
}

/// Art that stands still would shimmer if each frame of a clip were sampled from its own corner. So they are all
/// sampled on the grid that most of them have about their pivots.
std::vector<Vec2> insets_of(const AtlasData& data, double scale) {
    const std::vector<std::size_t> families = families_of(data);
    std::vector<std::map<Phase, int>> votes(families.size());
    for (std::size_t i = 0; i < families.size(); ++i) ++votes[families[i]][phase_of_pivot(data.frames[i], scale)];
    std::vector<Vec2> insets(families.size());
    for (std::size_t i = 0; i < families.size(); ++i) {
        if (data.frames[i].borders != Borders{}) continue;
        const auto& cast = votes[families[i]];
        const Phase usual =
            std::max_element(cast.begin(), cast.end(), [](auto a, auto b) { return a.second < b.second; })->first;
        const Phase own = phase_of_pivot(data.frames[i], scale);
        const auto inset = [](int parts) {
            return static_cast<float>((parts + inset_parts) % inset_parts) / inset_parts;
        };
        insets[i] = {inset(usual.first - own.first), inset(usual.second - own.second)};
    }
    return insets;
}

void scale_frame(Frame& frame, Picture& picture, float scale, Vec2 inset, bool smooth) {
    if (frame.mirror_of.empty() || frame.borders != Borders{}) {
        picture = resampled(picture, scale, inset, smooth);
    } else {
        picture = mirrored(resampled(mirrored(picture), scale, inset, smooth));
        const double spare = picture.size.w - static_cast<double>(scale) * frame.size.w - inset.x;
        inset.x = static_cast<float>(std::clamp(std::floor(spare * inset_parts + 0.05), 0.0, inset_parts - 1.0) /
                                     inset_parts);
    }
    frame.scale = scale;
    frame.rect = {0, 0, picture.art.w, picture.art.h};
    frame.trim = {(static_cast<float>(picture.art.x) - inset.x) / scale,
                  (static_cast<float>(picture.art.y) - inset.y) / scale};
}

}  // namespace

Resampling resampling_for(const Project& project) {
    if (project.output.resampling != Resampling::automatic) return project.output.resampling;
    constexpr std::size_t most_looked_at = 64;
    std::vector<const Picture*> pictures;
    for (const auto& source : project.sources)
        for (const SourceFrame& frame : source->frames)
            if (frame.available() && frame.picture.image) pictures.push_back(&frame.picture);
    int looked_at = 0;
    int pixel_art = 0;
    for (std::size_t i = 0; i < pictures.size(); i += pictures.size() / most_looked_at + 1, ++looked_at)
        pixel_art += is_pixel_art(*pictures[i]) ? 1 : 0;
    return 4 * pixel_art >= 3 * looked_at ? Resampling::nearest : Resampling::smooth;
}

/// To the first of the project's scales.
Compiled scale_frames(Compiled compiled, const Project& project) {
    const auto scale = static_cast<float>(project.output.scales.at(0));
    if (scale == 1) return compiled;
    double pixels = 0;
    for (const Picture& picture : compiled.pictures) pixels += static_cast<double>(area(picture.art)) * scale * scale;
    if (pixels > limits::project_pixels)
        throw Error("at a scale of " + number_text(scale) + " the frames are over the limit of 2^31 pixels");
    const bool smooth = resampling_for(project) == Resampling::smooth;
    const std::vector<Vec2> insets = insets_of(compiled.data, scale);
    parallel_for(insets.size(), [&](std::size_t i) {
        scale_frame(compiled.data.frames[i], compiled.pictures[i], scale, insets[i], smooth);
    });
    return compiled;
}

}  // namespace flipsheet::core
