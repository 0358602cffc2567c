#include "cli/commands.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"

namespace flipsheet::cli {

core::Project open_request(const Request& request, core::Findings& findings) {
    core::Project project = core::open_inputs(request.inputs, request.slicing, findings);
    for (const core::Change& change : findings.changes)
        if (project.sources[core::source_index(project, change.source)]->problem.empty())
            findings.notes.remarks.push_back(change.summary);
    if (!request.clips.empty() && !core::is_project_file(request.inputs[0])) {
        std::erase_if(project.clips, [](const auto& clip) { return !clip->origin->base; });
        for (auto& source : project.sources) source.edit().clip_rule = core::ClipRule::none;
    }
    for (const core::ClipSpec& spec : request.clips) core::add_clip(project, spec);
    return project;
}

}  // namespace flipsheet::cli
