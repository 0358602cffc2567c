#include "core/base/names.hpp"
#include "core/project/clip_json.hpp"
#include "core/project/project_file.hpp"
#include "core/project/slot_json.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"

namespace flipsheet::core {
namespace {

template <std::size_t Count>
std::array<int, Count> integers_or_zeros(const json::Value& value, int least, int most) {
    return value ? read_integers<Count>(value, least, most) : std::array<int, Count>{};
}

Size read_size(const json::Value& value, int least = 0) {
    const auto [w, h] = integers_or_zeros<2>(value, least, limits::image_side);
    return {w, h};
}

Rect read_rect(const json::Value& value) {
    const auto [x, y, w, h] = integers_or_zeros<4>(value, -limits::image_side, limits::image_side);
    if (w < 0 || h < 0) value.fail("a rectangle cannot have a negative size");
    return {x, y, w, h};
}

std::optional<Vec2> read_pivot(const json::Value& value) {
    return value ? std::optional{read_vec2(value)} : std::nullopt;
}

std::vector<std::string> read_strings(const json::Value& list) {
    std::vector<std::string> strings;
    for (const json::Value item : list.list()) strings.emplace_back(item.text());
    return strings;
}

std::string read_name(const json::Value& value) {
    if (value.text().empty()) value.fail("it cannot be empty");
    return std::string(value.text());
}

/// A path that worked on Windows or macOS may differ from the file's in letter case.
fs::path in_disks_case(const fs::path& path) {
    if (path_exists(path) || !path.has_relative_path()) return spelt_path(path);
    const fs::path folder = in_disks_case(path.parent_path());
    std::vector<fs::path> alike = entries_of(folder);
    std::erase_if(alike, [name = folded_case(name_of(path))](const fs::path& entry) {
        return folded_case(name_of(entry)) != name;
    });
    return alike.size() == 1 ? alike[0] : folder / path.filename();
}

fs::path read_art_path(const json::Value& value, const fs::path& file) {
    if (value.text().size() > 4096) value.fail("it is too long for a path");
    return in_disks_case(full_path(beside(file, read_name(value))));
}

Slicing read_slicing(const json::Value& value, Source::Kind kind) {
    Slicing slicing;
    slicing.kind = read_choice(value["kind"], slicing_kind_names, slicing.kind);
    if (kind == Source::Kind::sheet && slicing.kind == Slicing::Kind::grid && !value["cell"])
        value["cell"].fail("it is missing");
    slicing.grid = {read_size(value["cell"], 1), read_size(value["margin"]), read_size(value["spacing"]),
                    read_size(value["end_margin"]), value["keep_partial"].flag_or(false)};
    if (const auto cut_off = value["cut_off"]; cut_off && value["cell"]) {
        const auto [left, top, right, bottom] = integers_or_zeros<4>(cut_off, 0, limits::image_side);
        Grid& grid = slicing.grid;
        slicing.kind = Slicing::Kind::grid;
        grid.margin = {grid.margin.w - left, grid.margin.h - top};
        grid.end_margin = {grid.end_margin.w - right, grid.end_margin.h - bottom};
    }
    if (value["key"]) slicing.key = value["key"].parsed(parse_colour);
    slicing.tolerance = value["tolerance"].integer_or(0, 0, 255);
    if (value["pivot"]) slicing.pivot = value["pivot"].parsed(parse_pivot);
    if (value["second_key"]) slicing.second_key = value["second_key"].parsed(parse_colour);
    for (const json::Value part : value["left_out"].list()) slicing.left_out.push_back(read_rect(part));
    for (const json::Value region : value["regions"].list())
        slicing.regions.push_back(
            {read_rect(region["rect"]), read_size(region["cell"], 1), read_size(region["spacing"])});
    if (value["join"]) slicing.joining.distance = value["join"].integer(0, limits::image_side);
    if (value["least"]) slicing.joining.least = value["least"].integer(1, limits::image_side);
    slicing.own_pixels = value["own_pixels"].flag_or(false);
    return slicing;
}

SourceFrame read_frame(const json::Value& value) {
    SourceFrame frame;
    frame.id = read_name(value["id"]);
    frame.name = read_name(value["name"]);
    frame.renamed = value["renamed"].flag_or(false);
    frame.key = value["key"].text_or();
    const auto [column, row] = integers_or_zeros<2>(value["cell"], 0, 1'000'000'000);
    frame.cell = {column, row};
    frame.rect = read_rect(value["rect"]);
    frame.picture.size = value["size"] ? read_size(value["size"]) : Size{frame.rect.w, frame.rect.h};
    frame.picture.art = read_rect(value["art"]);
    if (!frame.picture.blank()) frame.picture.hash = read_hash(value["hash"]);
    frame.source_pivot = read_pivot(value["source_pivot"]);
    frame.pivot = read_pivot(value["pivot"]);
    if (value["borders"]) {
        const auto [left, top, right, bottom] = integers_or_zeros<4>(value["borders"], 0, limits::image_side);
        frame.borders = Borders{left, top, right, bottom};
    }
    frame.state = read_choice(value["state"], frame_state_names, frame.state);
    frame.deleted = value["deleted"].flag_or(false);
    if (value["traits"] && !frame.picture.blank()) frame.saved_traits = value["traits"].parsed(parse_traits);
    return frame;
}

Source read_source(const json::Value& value, const fs::path& file) {
    Source source;
    source.id = read_name(value["id"]);
    source.kind = read_choice(value["kind"], source_kind_names, source.kind);
    source.path = read_art_path(value["path"], file);
    source.files = read_strings(value["files"]);
    for (std::string& name : source.files) std::replace(name.begin(), name.end(), '\\', '/');
    source.slicing = read_slicing(value["slicing"], source.kind);
    source.clip_rule = read_choice(value["automatic_clips"], clip_rule_names, source.clip_rule);
    if (value["role"]) source.role = read_choice(value["role"], image_role_names, ImageRole::still);
    source.parts = read_strings(value["parts"]);
    for (const json::Value layer : value["layers"]) source.layers[std::string(layer.key())] = layer.flag_or(true);
    if (value["hash"]) source.hash = read_hash(value["hash"]);
    source.size = read_size(value["size"]);
    for (const json::Value frame : value["frames"].list()) source.frames.push_back(read_frame(frame));
    return source;
}

int read_repeat(const json::Value& value) {
    if (value.kind() == json::Kind::number) return value.integer(0, limits::repeat);
    return read_choice(value, std::array<std::string_view, 2>{"loop", "once"}, 0) == 0 ? 0 : repeat_once;
}

ClipContent read_content(const json::Value& value) {
    ClipContent clip{read_playback(value), {}, value["mirror_of"].text_or()};
    clip.repeat = read_repeat(value["repeat"]);
    limits::check_steps(value["steps"].size());
    for (const json::Value step : value["steps"].list())
        clip.steps.push_back({read_step_settings(step), step["frame"].text_or()});
    return clip;
}

ProjectClip read_clip(const json::Value& value) {
    ProjectClip clip{read_content(value), read_name(value["name"])};
    read_membership(value, clip);
    if (const auto from = value["origin"]) {
        clip.origin = {read_name(from["source"]), from["part"].text_or(), from["grows"].flag_or(false),
                       from["untouched"].flag_or(false), from["orphaned"].flag_or(false)};
        if (const auto base = value["as_imported"])
            clip.origin->base = base.kind() == json::Kind::object ? read_content(base) : ClipContent{clip};
    }
    return clip;
}

/// The path against which the project's own are relative: its real one, so that every link to it finds the same files.
/// A project that an earlier version saved through a link finds more of its art by that link.
fs::path anchor_of(const json::Value& root, const fs::path& file) {
    const auto sources_found_from = [&](const fs::path& anchor) {
        std::size_t found = 0;
        for (const json::Value source : root["sources"].list())
            found += path_exists(read_art_path(source["path"], anchor)) ? 1 : 0;
        return found;
    };
    const fs::path real = real_path(file);
    const fs::path given = full_path(file);
    return real != given && sources_found_from(given) > sources_found_from(real) ? given : real;
}

ExportSettings read_export_settings(const json::Value& value, const fs::path& file) {
    ExportSettings output;
    if (value["path"]) output.path = full_path(beside(file, read_name(value["path"])));
    output.format = value["format"].text_or(output.format);
    output.on_save = value["on_save"].flag_or(false);
    output.packing = read_pack_options(value["packing"]);
    if (value["scales"].list().size() > 0) output.scales.clear();
    for (const json::Value scale : value["scales"].list()) output.scales.push_back(scale.number(0.001, 1000));
    output.resampling = read_choice(value["resampling"], resampling_names, output.resampling);
    for (const json::Value other : value["with"].list()) output.with.push_back(read_art_path(other, file));
    return output;
}

Project read_project(const json::Value& root, const fs::path& path) {
    if (root.kind() != json::Kind::object || root["format"].kind() != json::Kind::string ||
        root["format"].text() != "flipsheet-project")
        throw Error(R"(this is not a Flipsheet project: it has no "format": "flipsheet-project")");
    check_version(root["version"], project_version);
    const fs::path file = anchor_of(root, path);

    // A merge can leave two things with one name. Names are made unique; an id that is taken twice is ambiguous.
    Project project;
    UniqueNames source_ids;
    UniqueNames frame_ids;
    UniqueNames frame_names;
    std::size_t frames = 0;
    for (const json::Value value : root["sources"].list()) {
        limits::check_frames(frames += value["frames"].size());
        Source source = read_source(value, file);
        if (source_ids.take(source.id) != source.id)
            value["id"].fail("two sources have the id " + in_quotes(source.id));
        for (SourceFrame& frame : source.frames) {
            if (frame_ids.take(frame.id) != frame.id)
                value["frames"].fail("two frames have the id " + in_quotes(frame.id));
            frame.name = frame_names.take(is_digits(frame.name) ? stem_of(source.path) + "_" + frame.name : frame.name);
        }
        project.sources.emplace_back(std::move(source));
    }
    UniqueNames clip_names;
    std::size_t steps = 0;
    for (const json::Value value : root["clips"].list()) {
        limits::check_steps(steps += value["steps"].size());
        ProjectClip clip = read_clip(value);
        clip.name = clip_names.take(clip.name);
        project.clips.emplace_back(std::move(clip));
    }
    for (const json::Value value : root["skins"].list()) {
        Skin& skin = project.skins.emplace_back(Skin{read_name(value["name"])});
        for (const json::Value source : value["sources"])
            skin.sources[std::string(source.key())] = read_art_path(source, file);
        for (const json::Value state : value["states"])
            skin.states[std::string(state.key())] = {read_hash(state["hash"]), state["behind"].flag_or(false)};
    }
    for (const json::Value value : root["packs"].list()) {
        ArtPack pack{read_art_path(value["path"], file), read_slicing(value["slicing"], Source::Kind::images)};
        for (const json::Value said : value["overruled"])
            pack.overruled[std::string(said.key())] = read_choice(said, image_role_names, ImageRole::still);
        project.packs.push_back(std::move(pack));
    }
    project.slots = read_slots(root["slots"], [&](const json::Value& value) { return read_art_path(value, file); });
    for (const json::Value sound : root["sounds"])
        project.sounds[std::string(sound.key())] = read_art_path(sound, file);
    project.output = read_export_settings(root["export"], file);
    return project;
}

}  // namespace

Project parse_project(std::string_view text, const fs::path& path) {
    return in_file(path, [&] { return read_project(json::Document{text}.root(), path); });
}

}  // namespace flipsheet::core
