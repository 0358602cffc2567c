#include "cli/commands.hpp"
#include "core/base/names.hpp"
#include "core/clips/steady.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::cli {

namespace {

/// Flags that are each right, but wrong together.
void check_usage(const Request& request) {
    const core::SlicingOptions& slicing = request.slicing;
    const bool grid = slicing.cell || slicing.shape;
    if ((slicing.margin || slicing.spacing) && !grid)
        throw UsageError("a margin or a spacing needs a grid: give --cell or --grid too");
    if (slicing.tolerance && !slicing.key && grid) throw UsageError("with a grid, --tolerance needs --key");
    if (slicing.pack &&
        slicing != core::SlicingOptions{
                       .key = slicing.key, .tolerance = slicing.tolerance, .pivot = slicing.pivot, .pack = true})
        throw UsageError(
            "--pack finds each image's cells itself: of the slicing flags, give only --key, --tolerance and --pivot");
    if (request.layout && (grid || slicing.islands || slicing.pack || !slicing.regions.empty() ||
                           !slicing.left_out.empty() || slicing.joining != core::Joining{}))
        throw UsageError("--layout says how the sheet is cut: of the slicing flags, give only key colours and --pivot");
    const auto is_file = [](const core::fs::path& input) {
        return core::path_exists(input) && !core::is_folder(input);
    };
    if (slicing.pack && std::all_of(request.inputs.begin(), request.inputs.end(), is_file))
        throw UsageError("--pack needs a folder; a project remembers its packs without it");
    UniqueNames names;
    for (const core::ClipSpec& spec : request.clips)
        if (names.take(spec.name) != spec.name) throw UsageError("two clips are named " + in_quotes(spec.name));
}

}  // namespace

void note_changes(const core::Project& project, core::Findings& findings) {
    for (const core::Change& change : findings.changes)
        if (project.sources[core::source_index(project, change.source)]->problem.empty())
            findings.notes.remarks.push_back(change.summary);
}

void steady_if_asked(const Request& request, core::Project& project, core::Findings& findings) {
    if (!request.steady) return;
    core::Names clips;
    for (const auto& clip : project.clips) clips.push_back(clip->name);
    findings.notes.remarks.push_back("--steady moved " + core::counted(core::steady_clips(project, clips), "step"));
}

void retime(const Request& request, core::Project& project, core::Notes& notes) {
    for (const core::Retiming& retiming : request.retimings) {
        if (core::retime_clips(project, retiming)) continue;
        core::Names names;
        for (const auto& clip : project.clips) names.push_back(clip->name);
        notes.warnings.push_back("--set: " + in_quotes(retiming.glob) + " matches no clip's whole name" +
                                 (names.empty() ? "" : "; they are " + core::listed(names, "and", 5)));
    }
}

core::Project open_request(const Request& request, core::Findings& findings) {
    check_usage(request);
    core::SlicingOptions slicing = request.slicing;
    if (request.layout && !core::is_project_file(request.inputs[0])) slicing.sheets = true;
    core::Project project = core::open_inputs(request.inputs, slicing, findings);
    lay_out_if_asked(request, project, findings);
    note_changes(project, findings);
    core::switch_layers(project, request.layers, findings.notes);
    if (!request.clips.empty() && !request.slicing.pack && !core::is_project_file(request.inputs[0])) {
        std::erase_if(project.clips, [](const auto& clip) { return clip->origin && !clip->origin->base; });
        for (auto& source : project.sources) source.edit().clip_rule = core::ClipRule::none;
    }
    for (const core::ClipSpec& spec : request.clips) core::add_clip(project, spec);
    add_asked_looks(request, project, findings.notes);
    steady_if_asked(request, project, findings);
    retime(request, project, findings.notes);
    return project;
}

}  // namespace flipsheet::cli
