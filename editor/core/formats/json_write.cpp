// Our own atlas, described in docs/file-formats.md.
#include "core/base/names.hpp"
#include "core/formats/character_json.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/page_scale.hpp"
#include "core/project/clip_json.hpp"
#include "core/timing/report.hpp"

#include "runtime/atlas/atlas_json.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

std::string json_size(Size size) {
    return "{\"w\": " + std::to_string(size.w) + ", \"h\": " + std::to_string(size.h) + "}";
}

std::string json_rect(Rect rect) {
    return "{\"x\": " + std::to_string(rect.x) + ", \"y\": " + std::to_string(rect.y) + ", " +
           json_size({rect.w, rect.h}).substr(1);
}

/// As Phaser spells them, then as PixiJS does. Empty when there are none.
std::string border_members(const Frame& frame) {
    if (frame.borders == Borders{}) return {};
    const auto [left, top, right, bottom] = frame.borders;
    return ", \"scale9Borders\": " + json_rect({left, top, frame.size.w - left - right, frame.size.h - top - bottom}) +
           ", \"borders\": " +
           JsonText::object()
               .number("left", left)
               .number("top", top)
               .number("right", right)
               .number("bottom", bottom)
               .line();
}

/// The members of an entry, without its braces.
std::string entry_members(const Frame& full_size, Vec2 offset, std::int64_t duration) {
    const Frame frame = in_page_pixels(full_size);
    const Vec2 anchor = move_to_page(full_size).of(full_size.pivot - offset);
    const std::string fraction = "{\"x\": " + number_text(static_cast<double>(anchor.x) / std::max(frame.size.w, 1)) +
                                 ", \"y\": " + number_text(static_cast<double>(anchor.y) / std::max(frame.size.h, 1)) +
                                 "}";
    const Rect kept{static_cast<int>(frame.trim.x), static_cast<int>(frame.trim.y), frame.rect.w, frame.rect.h};
    return "\"frame\": " + json_rect(frame.rect) + ", \"rotated\": " + (frame.rotated ? "true" : "false") +
           ", \"trimmed\": " + (Size{kept.w, kept.h} != frame.size ? "true" : "false") +
           ", \"spriteSourceSize\": " + json_rect(kept) + ", \"sourceSize\": " + json_size(frame.size) +
           ", \"anchor\": " + fraction + ", \"pivot\": " + fraction + ", \"duration\": " + std::to_string(duration) +
           border_members(frame);
}

/// Adds to a frame's item what an entry cannot say of one that is scaled or diced.
void add_pieces_and_size(JsonText& item, const Frame& frame) {
    if (frame.scale == 1 && frame.pieces.empty()) return;
    item.set("size", to_json(frame.size));
    if (const Vec2 inset = move_to_page(frame).shift; inset != Vec2{})
        item.set("origin", json_numbers(-inset.x / frame.scale, -inset.y / frame.scale));
    if (const Borders sides = frame.borders; sides != Borders{})
        item.set("borders", json_numbers(sides.left, sides.top, sides.right, sides.bottom));
    if (frame.pieces.empty()) return;
    const Vec2 trim = in_page_pixels(frame).trim;
    JsonText pieces = JsonText::list();
    for (const auto& [page, rect, rotated, x, y] : frame.pieces)
        pieces.add(json_numbers(page, rect.x, rect.y, rect.w, rect.h, x, y, rotated ? 1 : 0));
    item.set("trim", json_numbers(trim.x, trim.y, frame.rect.w, frame.rect.h)).set("pieces", pieces.line());
}

/// Version 2 is for what a runtime of version 1 would draw wrongly.
int lowest_version(const AtlasData& atlas) {
    const auto any = [](const auto& items, auto test) { return std::any_of(items.begin(), items.end(), test); };
    const bool newer =
        any(atlas.pages, [](const Page& page) { return page.premultiplied; }) ||
        any(atlas.frames, [](const Frame& frame) { return frame.scale != 1 || !frame.pieces.empty(); }) ||
        any(atlas.clips, [](const Clip& clip) { return clip.additive; });
    return newer ? 2 : 1;
}

class AtlasWriter {
public:
    AtlasWriter(const WriteJob& job, bool as_array)
        : job_(job),
          atlas_(job.atlas),
          as_array_(as_array),
          entries_(as_array ? JsonText::list() : JsonText::object()),
          page_entries_(atlas_.pages.size() > 1 ? atlas_.pages.size() : 0, JsonText::list()) {}

    std::string write() {
        for (const Clip& clip : atlas_.clips) add_clip(clip);
        for (const Frame& frame : atlas_.frames) add_entry(frame.name, frame, {}, 100);
        JsonText root = JsonText::object();
        root.set("frames", entries_.block());
        JsonText textures = JsonText::list();
        for (std::size_t i = 0; i < page_entries_.size(); ++i) {
            JsonText page = JsonText::object();
            textures.add(
                describe_page(page, i).number("scale", scale()).set("frames", page_entries_[i].block()).block());
        }
        if (!textures.empty()) root.set("textures", textures.block());
        JsonText meta = JsonText::object();
        meta.text("app", "Flipsheet").text("version", "1");
        describe_page(meta, 0).text("scale", number_text(scale())).set("layers", "[]");
        meta.set("slices", scale() == 1 ? slices_json(atlas_) : slices_json(in_page_pixels(atlas_)));
        meta.set("frameTags", tags_.block()).set("flipsheet", own_part());
        tell_engines();
        return root.set("animations", animations_.block()).set("meta", meta.block()).block() + "\n";
    }

private:
    float scale() const { return atlas_.frames.at(0).scale; }

    JsonText& describe_page(JsonText& out, std::size_t page) const {
        return out.text("image", atlas_.pages[page].image)
            .text("format", "RGBA8888")
            .set("size", json_size(atlas_.pages[page].size));
    }

    void add_entry(const std::string& name, const Frame& frame, Vec2 offset, std::int64_t duration) {
        const std::string members = entry_members(frame, offset, duration);
        const auto listed_entry = [&](const std::string& rest) {
            return "{\"filename\": " + json::quote(name) + ", " + rest + "}";
        };
        // No rectangle is the whole of a diced frame, so another engine is given none that it could draw.
        const bool whole = frame.pieces.empty();
        if (whole && !page_entries_.empty()) page_entries_[frame.page].add(listed_entry(members));
        // Phaser looks here for the times of other pages' entries, and PixiJS skips an entry that has no rectangle.
        const std::string& first_page =
            whole && frame.page == 0 ? members : "\"duration\": " + std::to_string(duration);
        if (as_array_) {
            entries_.add(listed_entry(first_page));
        } else {
            entries_.set(name, "{" + first_page + "}");
        }
    }

    void add_clip(const Clip& clip) {
        // Phaser plays a reverse ping-pong forward, so its steps are written reversed.
        const bool turned = clip.direction == Direction::pingpong_reverse;
        const std::size_t count = clip.steps.size();
        const auto position = [&](std::size_t step) { return turned ? count - 1 - step : step; };
        Time end{};
        std::int64_t written = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Step& step = clip.steps[position(i)];
            end += step_time(clip.frame_time, step.hold);
            const std::int64_t duration = std::max<std::int64_t>(std::llround(milliseconds(end)) - written, 1);
            written += duration;
            add_entry(std::to_string(next_ + i), atlas_.frames[step.frame], step.offset, duration);
        }
        JsonText tag = JsonText::object();
        tag.text("name", clip.name).number("from", next_).number("to", next_ + count - 1);
        tag.text("direction", choice_name(turned ? Direction::pingpong : clip.direction, direction_names));
        tags_.add(tag.text_if("repeat", clip.repeat > 0 ? std::to_string(clip.repeat) : "").line());
        std::vector<std::string> cycle;
        for (const Showing& showing : first_cycle(clip))
            cycle.push_back(std::to_string(next_ + position(showing.step)));
        animations_.set(clip.name, json_strings(cycle).line());
        next_ += count;
    }

    std::string own_part() const {
        std::vector<std::string> hashes;
        for (const Page& page : atlas_.pages) hashes.push_back(hex_text(page.hash.value_or(0), 16));
        JsonText frames = JsonText::list();
        for (std::size_t i = 0; i < atlas_.frames.size(); ++i) {
            const Frame& frame = atlas_.frames[i];
            JsonText item = JsonText::object();
            item.text("name", frame.name).set("pivot", to_json(frame.pivot)).flag_if("blank", job_.pictures[i].blank());
            add_pieces_and_size(item, frame);
            frames.add(item.text_if("mirror_of", frame.mirror_of).line());
        }
        JsonText clips = JsonText::list();
        for (const Clip& clip : atlas_.clips) {
            JsonText item = JsonText::object();
            write_playback(item.text("name", clip.name), clip);
            JsonText steps = JsonText::list();
            for (const Step& step : clip.steps) steps.add(step_json(atlas_.frames[step.frame].name, step));
            clips.add(item.number("repeat", clip.repeat)
                          .text_if("mirror_of", clip.mirror_of)
                          .set("steps", steps.block())
                          .block());
        }
        PackOptions packing = job_.packing;
        packing.used_only = false;  // It has been applied: every frame here is wanted.
        JsonText own = JsonText::object();
        own.number("version", lowest_version(atlas_));
        own.flag_if("premultiplied", atlas_.pages[0].premultiplied);
        if (scale() != 1) own.number("scale", scale());
        if (!atlas_.characters.empty()) own.set("characters", json_strings(atlas_.characters).line());
        own.set("page_hashes", json_strings(hashes).line())
            .set("packing", to_json(packing))
            .set("frames", frames.block())
            .set("clips", clips.block());
        return write_sets_and_slots(own, atlas_).block();
    }

    void tell_engines() const {
        const auto is_diced = [](const Frame& frame) { return !frame.pieces.empty(); };
        if (std::any_of(atlas_.frames.begin(), atlas_.frames.end(), is_diced)) {
            job_.notes.remarks.emplace_back(
                "only Flipsheet's own players draw diced frames; an engine's loader cannot");
            return;
        }
        if (atlas_.pages.size() > 1)
            job_.notes.remarks.emplace_back(
                "with several pages, Phaser needs load.multiatlas, and PixiJS one Spritesheet for each of "
                "\"textures\"");
        if (std::any_of(atlas_.frames.begin(), atlas_.frames.end(), [](const auto& frame) { return frame.rotated; }))
            job_.notes.remarks.emplace_back(
                "Phaser draws rotated frames wrongly by itself; PixiJS and Flipsheet's own players take them");
    }

    const WriteJob& job_;
    const AtlasData& atlas_;
    bool as_array_;
    JsonText entries_;
    std::vector<JsonText> page_entries_;
    JsonText tags_ = JsonText::list();
    JsonText animations_ = JsonText::object();
    std::size_t next_ = 0;
};

}  // namespace

std::string write_json_hash(const WriteJob& job) { return AtlasWriter{job, false}.write(); }
std::string write_json_array(const WriteJob& job) { return AtlasWriter{job, true}.write(); }

}  // namespace flipsheet::core
