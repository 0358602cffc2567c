#include "core/formats/page_scale.hpp"

#include "core/image/resample.hpp"

#include <cmath>

namespace flipsheet::core {

ArtMove move_to_page(const Frame& frame) {
    // The stored rectangle starts on a whole pixel of the page.
    const auto inset = [&](double trim) {
        const long parts = std::lround(-trim * frame.scale * inset_parts) % inset_parts;
        return static_cast<float>((parts + inset_parts) % inset_parts) / inset_parts;
    };
    if (frame.scale == 1) return {};
    return {{inset(frame.trim.x), inset(frame.trim.y)}, {frame.scale, frame.scale}};
}

Frame in_page_pixels(Frame frame) {
    if (frame.scale == 1) return frame;
    const ArtMove move = move_to_page(frame);
    const Size size = resampled_size(frame.size, frame.scale, move.shift);
    const Vec2 trim = move.of(frame.trim);
    frame.borders = moved_borders(frame.borders, move, frame.size, size);
    frame.size = size;
    frame.trim = {std::round(trim.x), std::round(trim.y)};
    frame.pivot = move.of(frame.pivot);
    frame.scale = 1;
    return frame;
}

AtlasData in_page_pixels(AtlasData atlas) {
    for (Clip& clip : atlas.clips) {
        for (Step& step : clip.steps)
            if (const Frame& frame = atlas.frames[step.frame]; frame.scale != 1) move_marks(step, move_to_page(frame));
        if (!clip.steps.empty()) clip.ground_speed *= atlas.frames[clip.steps[0].frame].scale;
    }
    for (Frame& frame : atlas.frames) frame = in_page_pixels(std::move(frame));
    return atlas;
}

}  // namespace flipsheet::core
