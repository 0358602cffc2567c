#include "atlas_entries.hpp"
#include "name_index.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::detail {
namespace {

Size read_size(const json::Value& value) {
    return {value["w"].integer(0, limits::image_side), value["h"].integer(0, limits::image_side)};
}

std::size_t look_up(const NameIndex& frames, const json::Value& name) {
    const auto found = frames.find(name.text());
    if (!found) name.fail("the atlas has no frame named " + in_quotes(name.text()));
    return *found;
}

Frame read_diced(const json::Value& item) {
    Frame frame;
    frame.name = item["name"].text();
    const auto [left, top, width, height] = read_integers<4>(item["trim"], -limits::image_side);
    frame.trim = {left, top};
    frame.pieces.reserve(item["pieces"].size());
    for (const json::Value piece : item["pieces"].list()) {
        const auto [page, x, y, w, h, at_x, at_y, rotated] = read_integers<8>(piece);
        if (rotated > 1) piece.fail("its last number must be 0 or 1");
        frame.pieces.push_back({static_cast<std::size_t>(page), {x, y, w, h}, rotated == 1, at_x, at_y});
    }
    if (frame.pieces.empty()) return frame;
    frame.rect = {0, 0, width, height};
    frame.page = frame.pieces[0].page;
    return frame;
}

/// Adds what a frame's item says to what its entry or its pieces did.
void read_frame_item(Frame& frame, const json::Value& item, float scale) {
    frame.pivot = read_vec2(item["pivot"]);
    frame.mirror_of = item["mirror_of"].text_or();
    frame.scale = scale;
    frame.trim = {frame.trim.x / scale, frame.trim.y / scale};
    if (const json::Value origin = item["origin"]) frame.trim = frame.trim + read_vec2(origin);
    if (scale != 1 || item["pieces"]) {
        const auto [w, h] = read_integers<2>(item["size"]);
        frame.size = {w, h};
        frame.borders = {};
    }
    if (const json::Value borders = item["borders"]) {
        const auto [left, top, right, bottom] = read_integers<4>(borders);
        frame.borders = {left, top, right, bottom};
    }
    if (!item["blank"].flag_or(false)) return;
    frame.rect = {};
    frame.pieces.clear();
}

ClipSet read_clip_set(const json::Value& item) {
    ClipSet set{std::string(item["name"].text()), {}};
    for (std::size_t i = 0; i < facing_count; ++i) set.clips[i] = item["clips"][facing_names[i]].text_or();
    return set;
}

/// `room` is how many more of the body's frames the looks may span.
Look read_look(const json::Value& item, const NameIndex& frame_names, std::size_t& room) {
    const json::Value frames = item["frames"];
    if (frames.kind() != json::Kind::object) frames.fail("it must be an object");
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const json::Value frame : frames) {
        const auto body = frame_names.find(frame.key());
        if (!body) frame.fail("the atlas has no frame named " + in_quotes(frame.key()));
        pairs.emplace_back(*body, look_up(frame_names, frame));
    }
    std::sort(pairs.begin(), pairs.end());
    Look look;
    look.name = item["name"].text();
    for (const auto& [body, frame] : pairs) look.set_frame(body, frame);
    if (look.frames.size() > room) item.fail("the looks are over the limit of 2^26 frames in all");
    room -= look.frames.size();
    return look;
}

void read_characters(const json::Value& own, const NameIndex& frame_names, AtlasData& data) {
    for (const json::Value name : own["characters"].list()) data.characters.emplace_back(name.text());
    limits::check_steps(own["sets"].size());
    for (const json::Value item : own["sets"].list()) data.sets.push_back(read_clip_set(item));
    std::size_t room = std::size_t{1} << 26;
    for (const json::Value item : own["slots"].list()) {
        OutfitSlot slot{std::string(item["name"].text()), item["behind"].flag_or(false), {}};
        for (const json::Value look : item["looks"].list()) slot.looks.push_back(read_look(look, frame_names, room));
        data.slots.push_back(std::move(slot));
    }
}

}  // namespace

void read_pages(const json::Value& root, std::vector<Page>& pages, std::vector<Entry>& entries) {
    const auto add_page = [&](const json::Value& page, const json::Value& frames) {
        if (!frames) frames.fail("it is missing");
        for (const json::Value entry : frames) {
            const bool listed = frames.kind() == json::Kind::array;
            entries.push_back({entry, listed ? entry["filename"].text_or() : std::string(entry.key()), pages.size()});
        }
        pages.push_back({page["image"].text_or(), page["size"] ? read_size(page["size"]) : Size{}, {}});
    };
    for (const json::Value page : root["textures"].list()) add_page(page, page["frames"]);
    if (root["textures"].size() == 0) add_page(root["meta"], root["frames"]);
}

Frame read_entry(const Entry& entry, int least) {
    const json::Value rect = entry.value["frame"];
    const Size size = read_size(rect);
    Frame frame;
    frame.name = entry.name;
    frame.page = entry.page;
    frame.rect = {rect["x"].integer(least, limits::image_side), rect["y"].integer(least, limits::image_side), size.w,
                  size.h};
    frame.rotated = entry.value["rotated"].flag_or(false);
    frame.size = entry.value["sourceSize"] ? read_size(entry.value["sourceSize"]) : size;
    if (const auto kept = entry.value["spriteSourceSize"])
        frame.trim = {kept["x"].integer(-limits::image_side, limits::image_side),
                      kept["y"].integer(-limits::image_side, limits::image_side)};
    frame.borders = read_borders(entry.value, frame.size).value_or(Borders{});
    return frame;
}

std::optional<Borders> read_borders(const json::Value& entry, Size size) {
    const json::Value sides = entry["borders"];
    const json::Value centre = entry["scale9Borders"];
    if (!sides && !centre) return {};
    const auto at = [&](const char* key) { return (sides ? sides : centre)[key].integer(0, limits::image_side); };
    // An atlas plays without its borders, so odd ones are no reason to refuse it.
    const auto borders = attempt([&] {
        return sides ? Borders{at("left"), at("top"), at("right"), at("bottom")}
                     : borders_around({at("x"), at("y"), at("w"), at("h")}, size);
    });
    return borders && borders->fit(size) ? std::optional{*borders} : std::nullopt;
}

AtlasData read_own_atlas(const json::Value& root, const json::Value& own) {
    check_version(own["version"], atlas_version);
    limits::check_frames(own["frames"].size());

    AtlasData data;
    std::vector<Entry> entries;
    read_pages(root, data.pages, entries);
    NameIndex entry_names(entries.size());
    for (const Entry& entry : entries) entry_names.add(entry.name);
    std::size_t page = 0;
    for (const json::Value hash : own["page_hashes"].list())
        if (page < data.pages.size()) data.pages[page++].hash = read_hash(hash);
    const bool premultiplied = own["premultiplied"].flag_or(false);
    for (Page& each : data.pages) each.premultiplied = premultiplied;
    const auto scale = static_cast<float>(own["scale"] ? own["scale"].number(0.001, most_scale) : 1);

    NameIndex frame_names(own["frames"].size());
    data.frames.reserve(own["frames"].size());
    for (const json::Value item : own["frames"].list()) {
        frame_names.add(item["name"].text());
        data.frames.push_back(item["pieces"] ? read_diced(item)
                                             : read_entry(entries[look_up(entry_names, item["name"])]));
        read_frame_item(data.frames.back(), item, scale);
    }

    std::size_t steps = 0;
    for (const json::Value item : own["clips"].list()) {
        limits::check_steps(steps += item["steps"].size());
        Clip clip{read_playback(item), std::string(item["name"].text()), {}, item["mirror_of"].text_or()};
        clip.repeat = item["repeat"].integer_or(0, 0, limits::repeat);
        clip.steps.reserve(item["steps"].size());
        for (const json::Value step : item["steps"].list())
            clip.steps.push_back({read_step_settings(step), look_up(frame_names, step["frame"])});
        data.clips.push_back(std::move(clip));
    }
    read_characters(own, frame_names, data);
    return data;
}

}  // namespace flipsheet::detail
