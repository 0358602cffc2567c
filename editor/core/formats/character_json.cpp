#include "core/formats/character_json.hpp"

#include <cmath>
#include <map>

namespace flipsheet::core {
namespace {

std::string look_json(const Look& look, const std::vector<Frame>& frames) {
    JsonText pairs = JsonText::object();
    for (std::size_t i = 0; i < look.frames.size(); ++i)
        if (look.frames[i] != Look::no_frame) pairs.text(frames[look.first + i].name, frames[look.frames[i]].name);
    return JsonText::object().text("name", look.name).set("frames", pairs.block()).block();
}

/// One box through all entries.
class SliceKeys {
public:
    void show(std::size_t entry, const RectF& box) {
        const auto whole = [](float value) { return static_cast<int>(std::floor(value + 0.5F)); };
        if (entry != next_) add(next_, {});
        add(entry, {whole(box.x), whole(box.y), whole(box.right()) - whole(box.x), whole(box.bottom()) - whole(box.y)});
        next_ = entry + 1;
    }
    std::string finish() {
        add(next_, {});
        return keys_.block();
    }

private:
    void add(std::size_t entry, Rect rect) {
        if (std::exchange(last_, rect) == rect) return;
        JsonText bounds = JsonText::object();
        bounds.number("x", rect.x).number("y", rect.y).number("w", rect.w).number("h", rect.h);
        keys_.add(JsonText::object().number("frame", entry).set("bounds", bounds.line()).line());
    }

    JsonText keys_ = JsonText::list();
    std::size_t next_ = 0;
    std::optional<Rect> last_;
};

}  // namespace

JsonText& write_sets_and_slots(JsonText& own, const AtlasData& atlas) {
    JsonText sets = JsonText::list();
    for (const ClipSet& set : atlas.sets) {
        JsonText clips = JsonText::object();
        for (std::size_t i = 0; i < facing_count; ++i) clips.text_if(facing_names[i], set.clips[i]);
        sets.add(JsonText::object().text("name", set.name).set("clips", clips.line()).line());
    }
    if (!sets.empty()) own.set("sets", sets.block());
    JsonText slots = JsonText::list();
    for (const OutfitSlot& slot : atlas.slots) {
        JsonText looks = JsonText::list();
        for (const Look& look : slot.looks) looks.add(look_json(look, atlas.frames));
        slots.add(JsonText::object()
                      .text("name", slot.name)
                      .flag_if("behind", slot.behind)
                      .set("looks", looks.block())
                      .block());
    }
    return slots.empty() ? own : own.set("slots", slots.block());
}

std::string slices_json(const AtlasData& atlas) {
    std::map<std::pair<std::string_view, int>, SliceKeys> slices;
    std::size_t entry = 0;
    for (const Clip& clip : atlas.clips) {
        // The entries of a reverse ping-pong are written reversed.
        const bool turned = clip.direction == Direction::pingpong_reverse;
        for (std::size_t i = 0; i < clip.steps.size(); ++i, ++entry) {
            std::map<std::string_view, int> seen;
            for (const Box& box : clip.steps[turned ? clip.steps.size() - 1 - i : i].boxes)
                slices[{box.name, seen[box.name]++}].show(entry, box.rect);
        }
    }
    JsonText list = JsonText::list();
    for (auto& [which, keys] : slices)
        list.add(
            JsonText::object().text("name", which.first).text("color", "#0000ffff").set("keys", keys.finish()).block());
    return list.empty() ? "[]" : list.block();
}

}  // namespace flipsheet::core
