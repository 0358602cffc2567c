#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/base/names.hpp"
#include "core/formats/character_json.hpp"
#include "core/project/clip_json.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "core/project/sets.hpp"
#include "core/timing/report.hpp"

#include "runtime/atlas/atlas_json.hpp"

#include <algorithm>

namespace flipsheet::cli {
namespace {

core::Names names_of_looks(const core::ProjectSlot& slot) {
    core::Names names;
    for (const core::ProjectLook& look : slot.looks) names.push_back(look.name);
    return names;
}

std::string info_json(const core::Project& project, const core::FrameIndex& index) {
    using core::JsonText;
    JsonText sources = JsonText::list();
    JsonText frames = JsonText::list();
    for (const auto& source : project.sources) {
        JsonText item = JsonText::object();
        item.text("id", source->id).text("kind", core::choice_name(source->kind, core::source_kind_names));
        if (source->role) item.text("role", core::choice_name(*source->role, core::image_role_names));
        sources.add(item.text("path", to_utf8(source->path)).text_if("problem", source->problem).line());
        for (const core::SourceFrame& frame : source->frames) {
            if (!frame.available()) continue;
            JsonText entry = JsonText::object();
            entry.text("name", frame.name).text("source", source->id).set("size", core::to_json(frame.picture.size));
            frames.add(entry.set("pivot", core::to_json(index.find(frame.id).pivot()))
                           .flag("blank", frame.picture.blank())
                           .line());
        }
    }
    JsonText clips = JsonText::list();
    for (const auto& clip : project.clips) {
        const core::ProjectClip& content = core::content_of(project, *clip);
        JsonText item = JsonText::object();
        core::write_playback(item.text("name", clip->name), content);
        JsonText steps = JsonText::list();
        JsonText times = JsonText::list();
        for (const core::ProjectStep& step : content.steps) {
            const core::FrameRef frame = index.find(step.frame);
            steps.add(core::step_json(frame ? frame->name : step.frame, step));
            times.add(core::rounded_text(core::milliseconds(step_time(content.frame_time, step.hold)), 3));
        }
        item.number("repeat", core::passes_of(content)).text_if("mirror_of", clip->mirror_of);
        item.set("length_ms", core::rounded_text(core::milliseconds(core::length_of(content)), 3))
            .set("step_ms", times.line());
        clips.add(
            item.text_if("problem", core::clip_problem(project, *clip, index)).set("steps", steps.block()).block());
    }
    JsonText slots = JsonText::list();
    for (const core::ProjectSlot& slot : project.slots) {
        JsonText item = JsonText::object();
        item.text("name", slot.name).flag_if("behind", slot.behind);
        slots.add(item.set("looks", core::json_strings(names_of_looks(slot)).line()).line());
    }
    JsonText out = JsonText::object();
    out.set("sources", sources.block()).set("frames", frames.block()).set("clips", clips.block());
    core::write_sets_and_slots(out, {.sets = core::find_sets(project)});
    return (slots.empty() ? out : out.set("slots", slots.block())).block();
}

std::string clip_line(const core::ProjectClip& clip) {
    if (!clip.mirror_of.empty()) return "mirrors " + clip.mirror_of;
    std::string line = core::counted(clip.steps.size(), "step") + " at " + core::spaced_text(clip.frame_time) + ", " +
                       core::rounded_text(core::milliseconds(core::length_of(clip)), 1) + " ms, ";
    if (clip.direction != Direction::forward)
        line.append(core::choice_name(clip.direction, direction_names)).append(", ");
    line += clip.repeat == 0 ? "loop" : clip.repeat == core::repeat_once ? "once" : "x" + std::to_string(clip.repeat);
    return clip.then.empty() ? line : line + ", then " + clip.then;
}

}  // namespace

void run_info(const Request& request) {
    core::Findings findings;
    const NotePrinter printer{findings.notes};
    const core::Project project = open_request(request, findings);
    const core::FrameIndex index{project};
    for (const auto& source : project.sources)
        if (!source->problem.empty()) findings.notes.warnings.push_back(source->problem);
    for (const auto& clip : project.clips)
        if (const std::string problem = core::clip_problem(project, *clip, index); !problem.empty())
            findings.notes.warnings.push_back("clip " + in_quotes(clip->name) + ": " + problem);
    if (request.json) return print(info_json(project, index));

    for (const auto& source : project.sources) {
        const auto count =
            std::count_if(source->frames.begin(), source->frames.end(), std::mem_fn(&core::SourceFrame::available));
        print(core::label_of(*source) + ": " + core::counted(static_cast<std::size_t>(count), "frame") +
              (source->image
                   ? ", " + core::size_text(source->image->size()) + " px, " + core::slicing_flags(source->slicing)
                   : ""));
    }
    print(core::counted(project.clips.size(), "clip"));
    for (const auto& clip : project.clips) print("  " + clip->name + ": " + clip_line(*clip));
    for (const ClipSet& set : core::find_sets(project)) {
        core::Names facings;
        for (std::size_t i = 0; i < facing_count; ++i)
            if (!set.clips[i].empty()) facings.emplace_back(facing_names[i]);
        print("set " + set.name + ": " + core::listed(facings));
    }
    for (const core::ProjectSlot& slot : project.slots)
        print("slot " + slot.name + ": " + core::listed(names_of_looks(slot), "or", 100));
}

}  // namespace flipsheet::cli
