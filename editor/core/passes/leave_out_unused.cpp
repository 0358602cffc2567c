#include "core/passes/passes.hpp"

namespace flipsheet::core {

/// A frame that is in no clip stays if the artist has named it, since a game then draws it by that name.
Compiled leave_out_unused(Compiled compiled, const Project& project) {
    if (!project.output.packing.used_only) return compiled;
    std::vector<bool> used(compiled.data.frames.size());
    for (const Clip& clip : compiled.data.clips)
        for (const Step& step : clip.steps) used[step.frame] = true;

    const FrameIndex frames{project};
    for (std::size_t i = 0; i < used.size(); ++i)
        if (const FrameRef frame = frames.find(compiled.ids[i]); frame && frame->renamed) used[i] = true;
    for (const OutfitSlot& slot : compiled.data.slots)
        for (const Look& look : slot.looks)
            for (std::size_t i = 0; i < look.frames.size(); ++i)
                if (look.frames[i] != Look::no_frame && used[look.first + i]) used[look.frames[i]] = true;

    std::vector<Frame> all = std::exchange(compiled.data.frames, {});
    Compiled kept{std::move(compiled.data)};
    std::vector<std::size_t> places(used.size());
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (!used[i]) continue;
        places[i] = kept.pictures.size();
        kept.data.frames.push_back(std::move(all[i]));
        kept.pictures.push_back(std::move(compiled.pictures[i]));
        kept.ids.push_back(std::move(compiled.ids[i]));
    }
    for (OutfitSlot& slot : kept.data.slots) {
        for (Look& look : slot.looks) {
            const Look whole = std::exchange(look, Look{look.name});
            for (std::size_t i = 0; i < whole.frames.size(); ++i)
                if (whole.frames[i] != Look::no_frame && used[whole.first + i])
                    look.set_frame(places[whole.first + i], places[whole.frames[i]]);
        }
    }
    for (Clip& clip : kept.data.clips)
        for (Step& step : clip.steps) step.frame = places[step.frame];
    return kept;
}

}  // namespace flipsheet::core
