#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/base/writing.hpp"
#include "core/project/clip_json.hpp"
#include "core/project/lookup.hpp"
#include "core/project/project_file.hpp"
#include "core/project/slot_json.hpp"
#include "core/slice/own_pixels.hpp"

#include <algorithm>
#include <limits>

namespace flipsheet::core {
namespace {

/// The way from the real `folder` to `path` that climbs least. It follows only as many of the path's links as that
/// takes, so art that is linked into the project's folder is stored by its link.
std::string path_from(const fs::path& folder, const fs::path& path) {
    const auto climbs = [](const fs::path& way) {
        return way.is_absolute() ? std::numeric_limits<std::ptrdiff_t>::max()
                                 : std::count(way.begin(), way.end(), "..");
    };
    const fs::path full = spelt_path(path);
    fs::path best = way_from(folder, full);
    fs::path start;
    for (const fs::path& part : full) {
        if (climbs(best) == 0 || has_hidden_server(full)) break;
        start /= part;
        if (!start.has_relative_path() || (start == full && !is_folder(full))) continue;
        const fs::path way = way_from(folder, full_path(real_path(start) / full.lexically_relative(start)));
        if (climbs(way) < climbs(best)) best = way;
    }
    return to_utf8(best);
}

std::string slicing_json(const SavedSource& source) {
    const Slicing& slicing = source.slicing;
    JsonText out = JsonText::object();
    const Grid& grid = slicing.grid;
    const auto kept = [](Size margin) { return Size{std::max(margin.w, 0), std::max(margin.h, 0)}; };
    const Size start = kept(grid.margin);
    const Size end = kept(grid.end_margin);
    // Called manual, a cropped grid is still cut right by a reader that does not know `cut_off`.
    const bool cropped = slicing.kind == Slicing::Kind::grid && (start != grid.margin || end != grid.end_margin);
    if (source.is_sheet())
        out.text("kind", choice_name(cropped ? Slicing::Kind::manual : slicing.kind, slicing_kind_names));
    if (grid.cell != Size{})
        out.set("cell", to_json(grid.cell)).set("margin", to_json(start)).set("spacing", to_json(grid.spacing));
    if (end != Size{}) out.set("end_margin", to_json(end));
    if (cropped)
        out.set("cut_off", json_numbers(start.w - grid.margin.w, start.h - grid.margin.h, end.w - grid.end_margin.w,
                                        end.h - grid.end_margin.h));
    out.flag_if("keep_partial", slicing.grid.keep_partial);
    if (slicing.key) out.text("key", colour_text(*slicing.key));
    if (slicing.tolerance > 0) out.number("tolerance", slicing.tolerance);
    if (slicing.second_key) out.text("second_key", colour_text(*slicing.second_key));
    JsonText parts = JsonText::list();
    for (const Rect part : slicing.left_out) parts.add(to_json(part));
    if (!parts.empty()) out.set("left_out", parts.line());
    JsonText regions = JsonText::list();
    for (const SheetRegion& region : slicing.regions) {
        JsonText entry = JsonText::object();
        entry.set("rect", to_json(region.rect));
        if (region.cell != Size{}) entry.set("cell", to_json(region.cell)).set("spacing", to_json(region.spacing));
        regions.add(entry.line());
    }
    if (!regions.empty()) out.set("regions", regions.line());
    if (const auto distance = slicing.joining.distance) out.number("join", *distance);
    if (const auto least = slicing.joining.least) out.number("least", *least);
    out.flag_if("own_pixels", slicing.own_pixels);
    return out.text("pivot", to_string(slicing.pivot)).line();
}

std::string frame_json(const SourceFrame& frame, bool on_sheet) {
    JsonText out = JsonText::object();
    out.text("id", frame.id).text("name", frame.name).flag_if("renamed", frame.renamed).text_if("key", frame.key);
    out.set("cell", json_numbers(frame.cell.column, frame.cell.row));
    if (on_sheet) {
        out.set("rect", to_json(frame.rect));
    } else {
        out.set("size", to_json(frame.picture.size));
    }
    if (!frame.picture.blank())
        out.set("art", to_json(frame.picture.art)).text("hash", hex_text(frame.picture.hash, 16));
    if (frame.source_pivot) out.set("source_pivot", to_json(*frame.source_pivot));
    if (frame.pivot) out.set("pivot", to_json(*frame.pivot));
    if (const auto& sides = frame.borders)
        out.set("borders", json_numbers(sides->left, sides->top, sides->right, sides->bottom));
    if (frame.state != SourceFrame::State::present) out.text("state", choice_name(frame.state, frame_state_names));
    out.flag_if("deleted", frame.deleted);
    if (const auto traits = on_sheet ? traits_of(frame) : std::nullopt) out.text("traits", to_string(*traits));
    return out.line();
}

std::string source_json(const SavedSource& source, const fs::path& folder) {
    JsonText out = JsonText::object();
    out.text("id", source.id)
        .text("kind", choice_name(source.kind, source_kind_names))
        .text("path", path_from(folder, source.path));
    if (source.role) out.text("role", choice_name(*source.role, image_role_names));
    if (!source.files.empty()) out.set("files", json_strings(source.files).block());
    out.set("slicing", slicing_json(source)).text("automatic_clips", choice_name(source.clip_rule, clip_rule_names));
    if (!source.parts.empty()) out.set("parts", json_strings(source.parts).block());
    JsonText layers = JsonText::object();
    for (const auto& [name, visible] : source.layers) layers.flag(name, visible);
    if (!layers.empty()) out.set("layers", layers.block());
    if (source.hash != 0) out.text("hash", hex_text(source.hash, 16));
    if (source.size != Size{}) out.set("size", to_json(source.size));
    std::vector<std::string> lines(source.frames.size());
    parallel_for(lines.size(), [&](std::size_t i) { lines[i] = frame_json(source.frames[i], source.is_sheet()); });
    JsonText frames = JsonText::list();
    for (std::string& line : lines) frames.add(std::move(line));
    return out.set("frames", frames.block()).block();
}

JsonText& write_content(JsonText& out, const ClipContent& clip) {
    if (!clip.mirror_of.empty()) return out.text("mirror_of", clip.mirror_of);
    write_playback(out, clip);
    if (clip.repeat > 0) {
        out.number("repeat", clip.repeat);
    } else {
        out.text("repeat", clip.repeat == repeat_once ? "once" : "loop");
    }
    JsonText steps = JsonText::list();
    for (const ProjectStep& step : clip.steps) steps.add(step_json(step.frame, step));
    return out.set("steps", steps.block());
}

std::string clip_json(const ProjectClip& clip) {
    JsonText out = JsonText::object();
    write_membership(out.text("name", clip.name), clip);
    if (const auto& origin = clip.origin) {
        JsonText from = JsonText::object();
        from.text("source", origin->source)
            .text("part", origin->part)
            .flag_if("grows", origin->grows)
            .flag_if("untouched", origin->untouched)
            .flag_if("orphaned", origin->orphaned);
        out.set("origin", from.line());
        if (origin->base) {
            JsonText base = JsonText::object();
            out.set("as_imported", **origin->base == clip ? "true" : write_content(base, **origin->base).block());
        }
    }
    return write_content(out, clip).block();
}

std::string skin_json(const Skin& skin, const fs::path& folder) {
    JsonText sources = JsonText::object();
    for (const auto& [id, path] : skin.sources) sources.text(id, path_from(folder, path));
    JsonText states = JsonText::object();
    for (const auto& [id, state] : skin.states)
        states.set(id,
                   JsonText::object().text("hash", hex_text(state.hash, 16)).flag_if("behind", state.behind).line());
    JsonText out = JsonText::object();
    out.text("name", skin.name).set("sources", sources.line());
    if (!states.empty()) out.set("states", states.line());
    return out.line();
}

std::string pack_json(const ArtPack& pack, const fs::path& folder) {
    JsonText out = JsonText::object();
    out.text("path", path_from(folder, pack.path))
        .set("slicing", slicing_json({.kind = Source::Kind::images, .slicing = pack.slicing}));
    JsonText overruled = JsonText::object();
    for (const auto& [file, role] : pack.overruled) overruled.text(file, choice_name(role, image_role_names));
    if (!overruled.empty()) out.set("overruled", overruled.block());
    return out.block();
}

std::string export_json(const ExportSettings& settings, const fs::path& folder) {
    JsonText out = JsonText::object();
    if (!settings.path.empty()) out.text("path", path_from(folder, settings.path));
    out.text("format", settings.format).flag_if("on_save", settings.on_save);
    JsonText scales = JsonText::list();
    for (const double scale : settings.scales) scales.add(number_text(scale));
    if (settings.scales != ExportSettings{}.scales) out.set("scales", scales.line());
    if (settings.resampling != Resampling::automatic)
        out.text("resampling", choice_name(settings.resampling, resampling_names));
    JsonText others = JsonText::list();
    for (const fs::path& other : settings.with) others.add(json::quote(path_from(folder, other)));
    if (!others.empty()) out.set("with", others.block());
    return out.set("packing", to_json(settings.packing)).block();
}

bool needs_version_2(const ExportSettings& settings) {
    const PackOptions& packing = settings.packing;
    return settings.scales != ExportSettings{}.scales || !settings.with.empty() || settings.format == "grid" ||
           packing.dice || packing.premultiply || packing.image != PageFormat::png;
}

/// Whether a version 1 editor would export the source wrongly, or lose work on it by saving.
bool needs_version_2(const SavedSource& source) {
    const Slicing& slicing = source.slicing;
    if (slicing.second_key || !slicing.left_out.empty() || !slicing.regions.empty() || slicing.joining != Joining{} ||
        slicing.own_pixels)
        return true;
    std::vector<Rect> islands;
    for (const SourceFrame& frame : source.frames)
        if (slicing.kind == Slicing::Kind::islands && frame.state == SourceFrame::State::present)
            islands.push_back(frame.rect);
    if (!overlapping_pairs(islands).empty()) return true;
    return std::any_of(source.frames.begin(), source.frames.end(),
                       [](const SourceFrame& frame) { return frame.borders.has_value(); });
}

/// The lowest that holds it.
int version_for(const Project& project) {
    if (!project.packs.empty() || has_character_work(project) || needs_version_2(project.output)) return 2;
    return std::any_of(project.sources.begin(), project.sources.end(),
                       [](const auto& source) { return needs_version_2(*source); })
               ? 2
               : 1;
}

}  // namespace

bool is_project_file(const fs::path& path) { return extension_of(path) == ".flipsheet"; }

std::string project_text(const Project& project, const fs::path& path) {
    const fs::path folder = spelt_path(real_path(path).parent_path());
    JsonText out = JsonText::object();
    out.text("format", "flipsheet-project")
        .number("version", version_for(project))
        .set("export", export_json(project.output, folder));
    JsonText skins = JsonText::list();
    for (const Skin& skin : project.skins) skins.add(skin_json(skin, folder));
    if (!skins.empty()) out.set("skins", skins.block());
    JsonText packs = JsonText::list();
    for (const ArtPack& pack : project.packs) packs.add(pack_json(pack, folder));
    if (!packs.empty()) out.set("packs", packs.block());
    if (!project.slots.empty())
        out.set("slots",
                slots_json(project.slots, [&](const fs::path& art) { return path_from(folder, art); }).block());
    JsonText sounds = JsonText::object();
    for (const auto& [event, sound] : project.sounds) sounds.text(event, path_from(folder, sound));
    if (!sounds.empty()) out.set("sounds", sounds.block());
    JsonText sources = JsonText::list();
    for (const auto& source : project.sources) sources.add(source_json(*source, folder));
    JsonText clips = JsonText::list();
    for (const auto& clip : project.clips) clips.add(clip_json(*clip));
    return out.set("sources", sources.block()).set("clips", clips.block()).block() + "\n";
}

void save_project(const Project& project, const fs::path& path) {
    for (const fs::path& source : source_files(project))
        if (same_file(source, path))
            throw Error(path, "this is one of the project's sources, which are never written to");
    save_file(path, project_text(project, path));
}

}  // namespace flipsheet::core
