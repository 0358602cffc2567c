#include "atlas_state.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet {
namespace {

void check_frame(const Frame& frame, const std::vector<Page>& pages) {
    const auto refuse = [&](const std::string& why) { throw Error({}, "frame " + in_quotes(frame.name), why); };
    if (frame.borders != Borders{} && !frame.borders.fit(frame.size)) refuse("its nine-slice borders do not fit in it");
    if (!(frame.scale >= least_scale && frame.scale <= most_scale)) refuse("its scale is not from 0.001 to 1,000");
    if (!frame.pieces.empty() && std::max(frame.rect.w, frame.rect.h) > limits::image_side)
        refuse("it is over the limit of 32,767 pixels a side");
    if (!frame.pieces.empty() && frame.rotated) refuse("it is diced, so only its pieces can be rotated");
    for (const FramePiece& piece : frame.pieces)
        if (piece.rect.empty() ||
            !lies_within({piece.x, piece.y, piece.rect.w, piece.rect.h}, {frame.rect.w, frame.rect.h}))
            refuse("one of its pieces is empty, or lies outside it");
    for_each_stored(frame, [&](std::size_t index, const Rect& stored) {
        if (index >= pages.size()) refuse("it is on a page that the atlas does not have");
        const Size page = pages[index].size;
        if (page != Size{} && !lies_within(stored, page))
            refuse("its rectangle lies outside its " + std::to_string(page.w) + "x" + std::to_string(page.h) + " page");
    });
}

void check_clip(const Clip& clip, std::size_t frame_count) {
    const auto refuse = [&](const std::string& why) { throw Error({}, "clip " + in_quotes(clip.name), why); };
    if (clip.steps.empty()) refuse("it has no steps");
    if (clip.loop_from >= clip.steps.size()) refuse("it loops from a step past its end");
    if (clip.repeat < 0 || clip.repeat > limits::repeat) refuse("its repeat count is not from 0 to 1,000,000");
    if (!clip.then.empty() && clip.repeat == 0) refuse("it loops forever, so it never reaches " + in_quotes(clip.then));
    for (std::size_t i = 0; i < clip.steps.size(); ++i) {
        if (clip.steps[i].frame >= frame_count) refuse("step " + std::to_string(i) + " names no frame");
        const Time time = step_time(clip.frame_time, clip.steps[i].hold);
        if (time < limits::shortest_step || time > limits::longest_step)
            refuse("step " + std::to_string(i) + " must last from 0.001 ms to one hour");
    }
}

template <class Item>
const Item* find(const detail::NameIndex& names, const std::vector<Item>& items, std::string_view name) {
    const auto found = names.find(name);
    return found && *found < items.size() ? &items[*found] : nullptr;
}

}  // namespace

Atlas::Atlas(AtlasData data) {
    detail::blank_schedule();  // Its first use allocates, which a player may not.
    auto state = std::make_shared<detail::AtlasState>();
    state->data = std::move(data);
    const AtlasData& held = state->data;

    std::size_t steps = 0;
    for (const Clip& clip : held.clips) steps += clip.steps.size();
    limits::check_steps(steps);
    limits::check_frames(held.frames.size());
    for (const Frame& frame : held.frames) check_frame(frame, held.pages);
    state->frame_names = detail::index_names(held.frames, "frames");
    state->clip_names = detail::index_names(held.clips, "clips", &Clip::name, held.sets.size());

    state->schedules.resize(held.clips.size());
    for (std::size_t i = 0; i < held.clips.size(); ++i) {
        const Clip& clip = held.clips[i];
        check_clip(clip, held.frames.size());
        detail::lay_out(state->schedules[i], clip, held.frames);
        if (clip.then.empty()) continue;
        state->schedules[i].then = find(state->clip_names, state->schedules, clip.then);
        if (!state->schedules[i].then)
            throw Error({}, "clip " + in_quotes(clip.name),
                        "it is followed by " + in_quotes(clip.then) + ", which is no clip");
    }
    detail::measure_rings(state->schedules);
    detail::lay_out_characters(*state);
    state_ = std::move(state);
}

const std::vector<Page>& Atlas::pages() const noexcept { return state_->data.pages; }
const std::vector<Frame>& Atlas::frames() const noexcept { return state_->data.frames; }
const std::vector<Clip>& Atlas::clips() const noexcept { return state_->data.clips; }
const std::vector<ClipSet>& Atlas::sets() const noexcept { return state_->data.sets; }
const std::vector<OutfitSlot>& Atlas::slots() const noexcept { return state_->data.slots; }

const Frame* Atlas::find_frame(std::string_view name) const noexcept {
    return find(state_->frame_names, frames(), name);
}

std::optional<std::size_t> Atlas::frame_index(std::string_view name) const noexcept {
    return state_->frame_names.find(name);
}

const Clip* Atlas::find_clip(std::string_view name) const noexcept { return find(state_->clip_names, clips(), name); }

const detail::Schedule* Atlas::find_schedule(std::string_view name) const noexcept {
    return find(state_->clip_names, state_->schedules, name);
}

}  // namespace flipsheet
