#include <flipsheet/internal/atlas_json.hpp>
#include <flipsheet/internal/limits.hpp>
#include <flipsheet/internal/text.hpp>

#include <unordered_map>

namespace flipsheet {
namespace {

/// A member of a `frames` list or object.
struct Entry {
    json::Value value;
    std::string_view name;
    std::size_t page = 0;
};

Size read_size(const json::Value& value) {
    return {value["w"].integer(0, limits::image_side), value["h"].integer(0, limits::image_side)};
}

/// Adds the file's pages to `data` and returns their entries, in file order.
std::vector<Entry> read_pages(const json::Value& root, AtlasData& data) {
    std::vector<Entry> entries;
    const auto add_page = [&](const json::Value& page, const json::Value& frames) {
        if (!frames) frames.fail("it is missing");
        for (const json::Value entry : frames)
            entries.push_back({entry, frames.kind() == json::Kind::array ? entry["filename"].text() : entry.key(),
                               data.pages.size()});
        data.pages.push_back({page["image"].text_or(), page["size"] ? read_size(page["size"]) : Size{}, {}});
    };
    for (const json::Value page : root["textures"].list()) add_page(page, page["frames"]);
    if (data.pages.empty()) add_page(root["meta"], root["frames"]);
    return entries;
}

Frame read_entry(const Entry& entry) {
    const json::Value rect = entry.value["frame"];
    const Size size = read_size(rect);
    Frame frame;
    frame.name = entry.name;
    frame.page = entry.page;
    frame.rect = {rect["x"].integer(0, limits::image_side), rect["y"].integer(0, limits::image_side), size.w, size.h};
    frame.rotated = entry.value["rotated"].flag_or(false);
    frame.size = entry.value["sourceSize"] ? read_size(entry.value["sourceSize"]) : size;
    if (const auto kept = entry.value["spriteSourceSize"])
        frame.trim = {kept["x"].integer(-limits::image_side, limits::image_side),
                      kept["y"].integer(-limits::image_side, limits::image_side)};
    return frame;
}

template <class Item>
const Item& look_up(const std::unordered_map<std::string_view, Item>& frames, const json::Value& name) {
    const auto found = frames.find(name.text());
    if (found == frames.end()) name.fail("the atlas has no frame named " + in_quotes(name.text()));
    return found->second;
}

}  // namespace

AtlasData read_atlas_json(const json::Value& root) {
    if (root.kind() != json::Kind::object || !(root["frames"] || root["textures"]))
        throw Error(root.kind() == json::Kind::object && root["sources"]
                        ? "this is a project, not an atlas; export it first"
                        : "this JSON is not an atlas: it has no \"frames\"");
    const json::Value own = root["meta"]["flipsheet"];
    if (!own) throw Error("this atlas was not exported by Flipsheet: it has no \"meta.flipsheet\"");
    check_version(own["version"], atlas_version);
    limits::check_frames(own["frames"].size());

    AtlasData data;
    const std::vector<Entry> entries = read_pages(root, data);
    std::unordered_map<std::string_view, const Entry*> entry_names(entries.size());
    for (const Entry& entry : entries) entry_names.emplace(entry.name, &entry);
    std::size_t page = 0;
    for (const json::Value hash : own["page_hashes"].list())
        if (page < data.pages.size()) data.pages[page++].hash = read_hash(hash);

    std::unordered_map<std::string_view, std::size_t> frame_names(own["frames"].size());
    data.frames.reserve(own["frames"].size());
    for (const json::Value item : own["frames"].list()) {
        frame_names.emplace(item["name"].text(), data.frames.size());
        Frame& frame = data.frames.emplace_back(read_entry(*look_up(entry_names, item["name"])));
        frame.pivot = read_vec2(item["pivot"]);
        frame.mirror_of = item["mirror_of"].text_or();
        if (item["blank"].flag_or(false)) frame.rect = {};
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
    return data;
}

}  // namespace flipsheet
