#include "core/passes/passes.hpp"

namespace flipsheet::core {

/// A frame that is in no clip stays if the artist has named it, since a game then draws it by that name.
Compiled leave_out_unused(Compiled compiled, const Project& project) {
    if (!project.output.packing.used_only) return compiled;
    std::vector<bool> used(compiled.data.frames.size());
    for (const Clip& clip : compiled.data.clips)
        for (const Step& step : clip.steps) used[step.frame] = true;

    const FrameIndex frames{project};
    Compiled kept{{std::move(compiled.data.pages), {}, std::move(compiled.data.clips)}};
    std::vector<std::size_t> places(used.size());
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (!used[i] && !frames.find(compiled.ids[i])->renamed) continue;
        places[i] = kept.pictures.size();
        kept.data.frames.push_back(std::move(compiled.data.frames[i]));
        kept.pictures.push_back(std::move(compiled.pictures[i]));
        kept.ids.push_back(std::move(compiled.ids[i]));
    }
    for (Clip& clip : kept.data.clips)
        for (Step& step : clip.steps) step.frame = places[step.frame];
    return kept;
}

}  // namespace flipsheet::core
