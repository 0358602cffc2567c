#include "atlas_state.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

namespace flipsheet {
namespace {

void check_frame(const Frame& frame, const std::vector<Page>& pages) {
    const auto refuse = [&](const std::string& why) { throw Error({}, "frame " + in_quotes(frame.name), why); };
    if (frame.borders != Borders{} && !frame.borders.fit(frame.size)) refuse("its nine-slice borders do not fit in it");
    if (frame.rect.empty()) return;
    if (frame.page >= pages.size()) refuse("it is on a page that the atlas does not have");
    const Size page = pages[frame.page].size;
    if (page != Size{} && !fits_on_page(frame, page))
        refuse("its rectangle lies outside its " + std::to_string(page.w) + "x" + std::to_string(page.h) + " page");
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
detail::NameIndex index_names(const std::vector<Item>& items, const std::string& kind) {
    detail::NameIndex names(items.size());
    for (const Item& item : items)
        if (!names.add(item.name)) throw Error("two " + kind + " are named " + in_quotes(item.name));
    return names;
}

template <class Item>
const Item* find(const detail::NameIndex& names, const std::vector<Item>& items, std::string_view name) {
    const auto found = names.find(name);
    return found ? &items[*found] : nullptr;
}

}  // namespace

bool fits_on_page(const Frame& frame, Size page) {
    const Rect stored = stored_rect(frame);
    return stored.empty() ||
           (stored.x >= 0 && stored.y >= 0 && stored.w <= page.w - stored.x && stored.h <= page.h - stored.y);
}

Atlas::Atlas(AtlasData data) {
    auto state = std::make_shared<detail::AtlasState>();
    state->data = std::move(data);
    const AtlasData& held = state->data;

    std::size_t steps = 0;
    for (const Clip& clip : held.clips) steps += clip.steps.size();
    limits::check_steps(steps);
    limits::check_frames(held.frames.size());
    for (const Frame& frame : held.frames) check_frame(frame, held.pages);
    state->frame_names = index_names(held.frames, "frames");
    state->clip_names = index_names(held.clips, "clips");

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
