#include "atlas_entries.hpp"
#include "name_index.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/files.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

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

    NameIndex frame_names(own["frames"].size());
    data.frames.reserve(own["frames"].size());
    for (const json::Value item : own["frames"].list()) {
        frame_names.add(item["name"].text());
        Frame& frame = data.frames.emplace_back(read_entry(entries[look_up(entry_names, item["name"])]));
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

}  // namespace flipsheet::detail
