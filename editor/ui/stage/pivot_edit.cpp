#include "core/edits/frame_edits.hpp"
#include "ui/stage/stage.hpp"

namespace flipsheet::ui {
namespace {

core::Names frames_in_scope(const Session& session) {
    const core::Project& project = session.project();
    core::Names frames;
    switch (session.view().pivot_scope) {
        case PivotScope::frame: return session.frames_of_steps();
        case PivotScope::clip:
            for (const std::string& name : session.selection().clips)
                for (const core::ProjectStep& step : core::content_of(project, core::clip_named(project, name)).steps)
                    frames.push_back(step.frame);
            break;
        case PivotScope::all:
            for (const auto& source : project.sources)
                for (const core::SourceFrame& frame : source->frames) frames.push_back(frame.id);
    }
    return frames;
}

}  // namespace

Edit pivot_edit(const Session& session, std::optional<Vec2> pivot) {
    if (!session.frame()) refuse(tr("A blank step has no pivot."));
    return [frames = frames_in_scope(session), lead = session.frame()->id, pivot](core::Project& project) {
        pivot ? core::move_pivots(project, frames, lead, *pivot) : core::set_pivot(project, frames, {});
    };
}

}  // namespace flipsheet::ui
