#include "core/project/slot_json.hpp"

#include "core/base/names.hpp"
#include "core/project/clip_json.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

std::string part_json(const LookPart& part, const WritePath& write_path) {
    JsonText out = JsonText::object();
    out.text("source", part.source).text_if("layer", part.layer);
    if (!part.layer.empty()) return out.line();
    out.text("path", write_path(part.path));
    if (part.cell != Size{}) out.set("cell", to_json(part.cell)).number("first_row", part.first_row);
    if (part.state.hash != 0) out.text("hash", hex_text(part.state.hash, 16));
    return out.flag_if("behind", part.state.behind).line();
}

LookPart read_part(const json::Value& value, const ReadPath& read_path) {
    LookPart part{.source = std::string(value["source"].text()), .layer = value["layer"].text_or()};
    if (!part.layer.empty()) return part;
    part.path = read_path(value["path"]);
    if (const json::Value cell = value["cell"]) {
        const Vec2 size = read_vec2(cell);
        part.cell = {static_cast<int>(size.x), static_cast<int>(size.y)};
        if (Vec2{part.cell.w, part.cell.h} != size || std::min(part.cell.w, part.cell.h) < 1 ||
            std::max(part.cell.w, part.cell.h) > limits::image_side)
            cell.fail("it must be two whole numbers from 1 to 32,767");
    }
    part.first_row = value["first_row"].integer_or(0, 0, limits::image_side);
    part.state = {value["hash"] ? read_hash(value["hash"]) : 0, value["behind"].flag_or(false)};
    return part;
}

/// A merge can leave two things with one name.
std::string read_unique_name(const json::Value& item, UniqueNames& names) {
    if (item["name"].text().empty()) item["name"].fail("it cannot be empty");
    return names.take(std::string(item["name"].text()));
}

bool is_character_step(const ProjectStep& step) {
    return !step.flags.empty() || !step.behind.empty() ||
           std::any_of(step.points.begin(), step.points.end(), [](const Point& point) { return point.angle != 0; });
}

}  // namespace

JsonText slots_json(const std::vector<ProjectSlot>& slots, const WritePath& write_path) {
    JsonText list = JsonText::list();
    for (const ProjectSlot& slot : slots) {
        JsonText looks = JsonText::list();
        for (const ProjectLook& look : slot.looks) {
            JsonText parts = JsonText::list();
            for (const LookPart& part : look.parts) parts.add(part_json(part, write_path));
            looks.add(JsonText::object().text("name", look.name).set("parts", parts.line()).line());
        }
        list.add(JsonText::object()
                     .text("name", slot.name)
                     .flag_if("behind", slot.behind)
                     .set("looks", looks.block())
                     .block());
    }
    return list;
}

std::vector<ProjectSlot> read_slots(const json::Value& list, const ReadPath& read_path) {
    std::vector<ProjectSlot> slots;
    UniqueNames slot_names;
    for (const json::Value value : list.list()) {
        slots.push_back({read_unique_name(value, slot_names), value["behind"].flag_or(false)});
        UniqueNames look_names;
        for (const json::Value look : value["looks"].list()) {
            slots.back().looks.push_back({read_unique_name(look, look_names)});
            for (const json::Value part : look["parts"].list())
                slots.back().looks.back().parts.push_back(read_part(part, read_path));
        }
    }
    std::stable_partition(slots.begin(), slots.end(), [](const ProjectSlot& slot) { return slot.behind; });
    return slots;
}

void write_membership(JsonText& out, const ProjectClip& clip) {
    if (clip.member) out.text("set", clip.member->set);
    if (clip.member && !clip.member->set.empty()) out.text("facing", choice_name(clip.member->facing, facing_names));
    out.flag_if("unlinked", clip.unlinked);
}

void read_membership(const json::Value& value, ProjectClip& clip) {
    clip.unlinked = value["unlinked"].flag_or(false);
    if (!value["set"]) return;
    if (!value["set"].text().empty() && !value["facing"]) value["facing"].fail("it is missing");
    clip.member = {std::string(value["set"].text()), read_choice(value["facing"], facing_names, Facing::right)};
}

bool has_character_work(const Project& project) {
    return !project.slots.empty() || !project.sounds.empty() ||
           std::any_of(project.clips.begin(), project.clips.end(), [](const Shared<ProjectClip>& clip) {
               return clip->member || clip->unlinked || clip->additive || clip->ground_speed != 0 ||
                      std::any_of(clip->steps.begin(), clip->steps.end(), is_character_step);
           });
}

}  // namespace flipsheet::core
