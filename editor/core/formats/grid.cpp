#include "core/formats/grid.hpp"

#include "core/base/json_text.hpp"
#include "core/base/names.hpp"
#include "core/formats/blank_frame.hpp"
#include "core/formats/engine_limits.hpp"
#include "core/formats/regions.hpp"
#include "core/image/spill.hpp"
#include "core/pack/layout.hpp"
#include "core/timing/report.hpp"

#include "runtime/atlas/atlas_json.hpp"
#include "runtime/base/limits.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

struct GridCell {
    std::size_t frame = 0;
    Vec2 offset;
    Time time{};
};

/// The rows of the clips, in the order that they play, and then rows of the frames that no clip shows.
struct GridRows {
    std::vector<std::vector<GridCell>> rows;
    std::size_t columns = 1;
    Rect cell;  ///< With the pivot at the origin.
};

std::vector<std::size_t> stills_of(const AtlasData& atlas, std::span<const Picture> pictures) {
    std::vector<bool> placed(atlas.frames.size());
    for (const Clip& clip : atlas.clips)
        for (const Step& step : clip.steps) placed[step.frame] = true;
    for (const OutfitSlot& slot : atlas.slots)
        for (const Look& look : slot.looks)
            for (const std::uint32_t frame : look.frames)
                if (frame != Look::no_frame) placed[frame] = true;
    std::vector<std::size_t> stills;
    for (std::size_t i = 0; i < placed.size(); ++i)
        if (!placed[i] && !pictures[i].blank()) stills.push_back(i);
    return stills;
}

GridRows rows_of(const AtlasData& atlas, std::span<const Picture> pictures) {
    GridRows grid;
    std::size_t cells = 0;
    for (const Clip& clip : atlas.clips) {
        auto& row = grid.rows.emplace_back();
        for (const std::size_t position : spelt_out(clip)) {
            const Step& step = clip.steps[position];
            row.push_back({step.frame, step.offset, step_time(clip.frame_time, step.hold)});
        }
        limits::check_frames(cells += row.size());
        grid.columns = std::max(grid.columns, row.size());
    }
    const std::vector<std::size_t> stills = stills_of(atlas, pictures);
    grid.columns = std::max(grid.columns, static_cast<std::size_t>(std::ceil(std::sqrt(stills.size()))));
    for (std::size_t i = 0; i < stills.size(); ++i)
        (i % grid.columns == 0 ? grid.rows.emplace_back() : grid.rows.back()).push_back({stills[i]});
    for (const auto& row : grid.rows)
        for (const GridCell& cell : row)
            if (const Frame& frame = atlas.frames[cell.frame]; frame.name != blank_frame_name)
                grid.cell = united(grid.cell, round_pivot(frame, cell.offset));
    if (grid.cell.empty()) grid.cell = {0, 0, 1, 1};
    return grid;
}

std::int64_t cell_start(std::size_t index, int cell, int margin, int spacing) {
    return margin + static_cast<std::int64_t>(index) * (std::int64_t{cell} + spacing);
}

Size grid_size(const GridRows& grid, const PackOptions& packing) {
    const auto side = [&](std::size_t count, int cell) {
        return cell_start(std::max<std::size_t>(count, 1), cell, 2 * packing.border, packing.padding) - packing.padding;
    };
    const std::int64_t width = side(grid.columns, grid.cell.w);
    const std::int64_t height = side(grid.rows.size(), grid.cell.h);
    if (const int most = longest_side(packing) + 2 * packing.border; std::max(width, height) > most)
        throw Refusal({}, {Note{"a grid is one image, and its " + counted(grid.columns, "column") + " and " +
                                    counted(grid.rows.size(), "row") + " of " + size_text({grid.cell.w, grid.cell.h}) +
                                    " cells need " + std::to_string(std::max(width, height)) +
                                    " px a side, where a page has at most " + std::to_string(most),
                                Note::Kind::too_many_pages}});
    return {static_cast<int>(width), static_cast<int>(height)};
}

std::string row_json(const Clip& clip, std::size_t index, const std::vector<GridCell>& row) {
    JsonText durations = JsonText::list();
    for (const GridCell& cell : row) durations.add(rounded_text(milliseconds(cell.time), 3));
    JsonText item = JsonText::object();
    item.text("name", clip.name).number("row", index).number("count", row.size()).flag("loop", clip.repeat == 0);
    return item.set("durations", durations.line()).line();
}

}  // namespace

Picture paint_grid(AtlasData& atlas, std::span<const Picture> pictures, const PackOptions& packing) {
    const GridRows grid = rows_of(atlas, pictures);
    Image image{grid_size(grid, packing)};
    for (Frame& frame : atlas.frames) frame.rect = {};
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
            const GridCell& cell = grid.rows[row][column];
            const Picture& picture = pictures[cell.frame];
            if (picture.blank()) continue;
            Frame& frame = atlas.frames[cell.frame];
            const Rect placed = round_pivot(frame, cell.offset);
            const int x = static_cast<int>(cell_start(column, grid.cell.w, packing.border, packing.padding)) +
                          placed.x - grid.cell.x + picture.art.x;
            const int y = static_cast<int>(cell_start(row, grid.cell.h, packing.border, packing.padding)) + placed.y -
                          grid.cell.y + picture.art.y;
            copy_pixels(*picture.image, picture.place, image, x, y);
            let_go(picture.image);
            if (frame.rect.empty()) frame.rect = {x, y, picture.art.w, picture.art.h};
        }
    }
    const ImagePtr whole = share(std::move(image));
    return {whole->size(), whole->bounds(), whole->hash(), whole, whole->bounds()};
}

std::string write_grid(const WriteJob& job) {
    const AtlasData& atlas = job.atlas;
    const GridRows grid = rows_of(atlas, job.pictures);
    JsonText clips = JsonText::list();
    JsonText stills = JsonText::list();
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        if (row < atlas.clips.size()) clips.add(row_json(atlas.clips[row], row, grid.rows[row]));
        for (std::size_t column = 0; row >= atlas.clips.size() && column < grid.rows[row].size(); ++column) {
            const std::string& name = atlas.frames[grid.rows[row][column].frame].name;
            stills.add(JsonText::object().text("name", name).number("row", row).number("column", column).line());
        }
    }
    warn_of_losses(job, "a grid");
    warn_of_rounded_pivots(job);
    const Page& page = atlas.pages.at(0);
    JsonText own = JsonText::object();
    own.text("format", "grid").number("version", 1);
    own.set("page_hashes", json_strings({hex_text(page.hash.value_or(0), 16)}).line());
    JsonText root = JsonText::object();
    root.text("image", page.image).set("size", to_json(page.size)).flag_if("premultiplied", page.premultiplied);
    root.set("cell", json_numbers(grid.cell.w, grid.cell.h)).set("pivot", json_numbers(-grid.cell.x, -grid.cell.y));
    root.number("columns", grid.columns).number("rows", grid.rows.size());
    root.number("margin", job.packing.border).number("spacing", job.packing.padding);
    return root.set("clips", clips.block()).set("stills", stills.block()).set("flipsheet", own.line()).block() + '\n';
}

bool is_grid_json(const json::Value& root) {
    return root.kind() == json::Kind::object && root["cell"] && root["flipsheet"] &&
           root["flipsheet"]["format"].text_or() == "grid";
}

Imported read_grid(const json::Value& root, const fs::path& path) {
    check_version(root["flipsheet"]["version"], 1);
    const auto whole = [](const json::Value& value) { return value.integer(0, limits::image_side); };
    const Vec2 sides = read_vec2(root["cell"]);
    if (std::min(sides.x, sides.y) < 1 || std::max(sides.x, sides.y) > limits::image_side)
        root["cell"].fail("it is not the size of a cell");
    const Size cell{static_cast<int>(sides.x), static_cast<int>(sides.y)};
    std::vector<Region> regions;
    const auto add_cell = [&](std::string name, const json::Value& item, std::size_t column) {
        const auto start = [&](std::size_t index, int side) {
            const std::int64_t at = cell_start(index, side, whole(root["margin"]), whole(root["spacing"]));
            return static_cast<int>(std::min<std::int64_t>(at, limits::image_side));
        };
        limits::check_frames(regions.size() + 1);
        const Rect rect{start(column, cell.w), start(static_cast<std::size_t>(whole(item["row"])), cell.h), cell.w,
                        cell.h};
        regions.push_back({.name = std::move(name), .stored = rect, .size = cell, .pivot = read_vec2(root["pivot"])});
    };
    Imported found;
    for (const json::Value item : root["clips"].list()) {
        ProjectClip& clip = found.clips.emplace_back();
        clip.name = item["name"].text();
        clip.repeat = item["loop"].flag_or(true) ? 0 : repeat_once;
        for (const json::Value duration : item["durations"].list()) {
            const TimeSpec time = parse_hold(number_text(duration.number(0.001, 3'600'000)) + "ms");
            add_cell(clip.name + '_' + std::to_string(clip.steps.size()), item, clip.steps.size());
            if (clip.steps.empty()) clip.frame_time = time;
            clip.steps.emplace_back().hold = time == clip.frame_time ? single_hold : time;
        }
    }
    for (const json::Value item : root["stills"].list())
        add_cell(std::string(item["name"].text()), item, static_cast<std::size_t>(whole(item["column"])));
    SourcePage page{beside(path, std::string(root["image"].text()))};
    page.premultiplied = root["premultiplied"].flag_or(false);
    for (const json::Value hash : root["flipsheet"]["page_hashes"].list()) page.hash = read_hash(hash);
    add_regions(found, path, {page}, regions);
    std::size_t next = 0;
    for (ProjectClip& clip : found.clips)
        for (ProjectStep& step : clip.steps) step.frame = found.frames[next++].key;
    return found;
}

}  // namespace flipsheet::core
