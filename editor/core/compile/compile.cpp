#include "core/compile/compile.hpp"

#include "core/base/names.hpp"
#include "core/compile/dress.hpp"
#include "core/project/look_art.hpp"
#include "core/project/marks.hpp"
#include "core/project/sets.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

class Compiler {
public:
    Compiler(const ClipIndex& clips, const FrameIndex& frames) : clips_(clips), frames_(frames) {
        out_.data.pages.emplace_back();
    }

    std::size_t frame(const FrameRef& from) {
        const auto [entry, added] = plain_.emplace(from->id, out_.pictures.size());
        if (!added) return entry->second;
        bodies_[from.source->id].emplace_back(from, entry->second);
        add(from->name, from->id, from->picture.image ? from->picture : Picture{from->picture.size}, from.pivot());
        if (from.borders().fit(from->picture.size)) out_.data.frames.back().borders = from.borders();
        return entry->second;
    }

    void clip(const ProjectClip& from) {
        const ProjectClip& content = content_of(clips_, from);
        Clip made{content, from.name, {}, from.mirror_of};
        made.repeat = passes_of(content);
        made.then = then_of(clips_, from);
        for (const ProjectStep& step : content.steps) {
            const FrameRef source = frames_.find(step.frame);
            Step& next = made.steps.emplace_back(Step{step, source ? frame(source) : blank()});
            if (from.mirror_of.empty()) continue;
            mirror_marks(next, source ? static_cast<float>(source->picture.size.w) : 0);
            if (source) next.frame = mirror(next.frame);
        }
        if (made.steps.empty()) made.steps.push_back({{}, blank()});
        out_.data.clips.push_back(std::move(made));
    }

    /// After all clips, so that the looks cover their mirrored frames too. Without `only`, it takes every look.
    void slot(const ProjectSlot& from, const std::string* only = nullptr) {
        OutfitSlot made{from.name, from.behind};
        for (const ProjectLook& look : from.looks) {
            if (only && look.name != *only) continue;
            made.looks.push_back({look.name});
            for (const LookPart& part : look.parts) cover(made.looks.back(), from.name + '/' + look.name + '/', part);
        }
        if (!made.looks.empty()) out_.data.slots.push_back(std::move(made));
    }

    Compiled& result() { return out_; }

private:
    void add(const std::string& name, const std::string& id, Picture picture, Vec2 pivot,
             const std::string& mirror_of = {}) {
        out_.data.frames.push_back({names_.take(name),
                                    0,
                                    {0, 0, picture.art.w, picture.art.h},
                                    false,
                                    {picture.art.x, picture.art.y},
                                    picture.size,
                                    pivot,
                                    mirror_of});
        out_.pictures.push_back(std::move(picture));
        out_.ids.push_back(id);
    }

    void cover(Look& look, const std::string& prefix, const LookPart& part) {
        for (const auto& [body, index] : bodies_[part.source]) {
            auto picture = look_picture(part, *body.source, *body.frame);
            if (!picture || picture->blank()) continue;
            const std::size_t made = out_.pictures.size();
            limits::check_frames(made + 1);
            const Vec2 pivot = body.pivot() + inset_of(body->picture.size, picture->size);
            add(prefix + body->name, {}, std::move(*picture), pivot);
            look.set_frame(index, made);
            if (const auto flipped = mirrors_.find(index); flipped != mirrors_.end()) {
                const std::size_t flipped_body = flipped->second;
                look.set_frame(flipped_body, mirror(made));
            }
        }
    }

    std::size_t blank() {
        if (!blank_) {
            blank_ = out_.pictures.size();
            add(std::string(blank_frame_name), {}, {{1, 1}}, {});
        }
        return *blank_;
    }

    std::size_t mirror(std::size_t original) {
        const auto [entry, added] = mirrors_.emplace(original, out_.pictures.size());
        if (added) {
            const Frame from = out_.data.frames[original];
            add(from.name + "_mirrored", std::string(out_.ids[original]), mirrored(out_.pictures[original]),
                {static_cast<float>(from.size.w) - from.pivot.x, from.pivot.y}, from.name);
            out_.data.frames.back().borders = {from.borders.right, from.borders.top, from.borders.left,
                                               from.borders.bottom};
        }
        return entry->second;
    }

    const ClipIndex& clips_;
    const FrameIndex& frames_;
    Compiled out_;
    UniqueNames names_;
    std::unordered_map<std::string_view, std::size_t> plain_;
    std::unordered_map<std::size_t, std::size_t> mirrors_;
    std::unordered_map<std::string_view, std::vector<std::pair<FrameRef, std::size_t>>> bodies_;  ///< By source.
    std::optional<std::size_t> blank_;
};

Note new_grid_note(const Source& source) {
    Note note{name_of(source.path) + ": it no longer fits its grid", Note::Kind::new_grid};
    if (source.offer->kind == Slicing::Kind::manual) {
        note.text += " (" + offer_text(source) + ")";
    } else {
        note.flags = slicing_flags(*source.offer);
    }
    return note;
}

void check_whole(const Project& project, const ClipIndex& clips, const FrameIndex& frames) {
    std::vector<Note> problems;
    const auto add = [&](const std::string& problem) { problems.emplace_back(problem); };
    for (const auto& source : project.sources) {
        if (!source->problem.empty()) add(source->problem);
        for (const SourceFrame& frame : source->frames)
            if (frame.available() && frame.borders && !frame.borders->fit(frame.picture.size))
                add("frame " + in_quotes(frame.name) + ": its nine-slice borders do not fit in it");
        if (source->offer) problems.push_back(new_grid_note(*source));
    }
    // Until a new grid is taken, every step on its sheet is broken for that one reason.
    const auto waits = [&](const ProjectStep& step) {
        const FrameRef frame = frames.find(step.frame);
        return frame && frame.source->offer;
    };
    for (const auto& clip : project.clips)
        if (const std::string problem = clip_problem(clips, *clip, frames);
            !problem.empty() && std::none_of(clip->steps.begin(), clip->steps.end(), waits))
            add("clip " + in_quotes(clip->name) + ": " + problem);
    if (problems.empty())
        each_look_part(project, [&](const ProjectSlot& slot, const ProjectLook& look, const LookPart& part) {
            if (const std::string problem = look_problem(project, part); !problem.empty())
                add("look " + in_quotes(look.name) + " of slot " + in_quotes(slot.name) + ": " + problem);
        });
    if (!problems.empty()) throw Refusal({}, std::move(problems));
}

}  // namespace

Compiled compile_project(const Project& project) {
    const FrameIndex frames{project};
    const ClipIndex clips{project};
    check_whole(project, clips, frames);
    Compiler compiler{clips, frames};
    for (const auto& source : project.sources)
        for (const SourceFrame& frame : source->frames)
            if (frame.available()) compiler.frame({&*source, &frame});
    std::size_t steps = 0;
    for (const auto& clip : project.clips) {
        limits::check_steps(steps += content_of(clips, *clip).steps.size());
        compiler.clip(*clip);
    }
    for (const ProjectSlot& slot : project.slots) compiler.slot(slot);
    compiler.result().data.sets = find_sets(project);
    return project.output.flatten ? flattened(std::move(compiler.result())) : std::move(compiler.result());
}

Compiled compile_clip(const Project& project, const FrameIndex& frames, std::string_view clip, const Wearing& wearing) {
    const ClipIndex clips{project};
    Compiler compiler{clips, frames};
    std::unordered_set<const ProjectClip*> seen;
    for (const ProjectClip* next = &clip_named(project, clip); next && seen.insert(next).second;) {
        compiler.clip(*next);
        Clip& made = compiler.result().data.clips.back();
        made.loop_from = std::min(made.loop_from, made.steps.size() - 1);
        next = clips.find(made.then);
        if (!next) made.then.clear();
    }
    for (const ProjectSlot& slot : project.slots)
        if (const auto worn = wearing.find(slot.name); worn != wearing.end()) compiler.slot(slot, &worn->second);
    return std::move(compiler.result());
}

}  // namespace flipsheet::core
