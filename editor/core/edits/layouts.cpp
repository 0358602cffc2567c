#include "core/edits/layouts.hpp"

#include "core/base/names.hpp"
#include "core/edits/source_edits.hpp"
#include "core/project/lookup.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <numeric>

namespace flipsheet::core {
namespace {

constexpr std::array<SheetLayout, 4> layout_table{{{"lpc", "LPC character"},
                                                   {"rpgmaker", "RPG Maker VX, MV or MZ characters"},
                                                   {"rpgmaker-xp", "RPG Maker XP character"},
                                                   {"rpgmaker-2000", "RPG Maker 2000 or 2003 characters"}}};
const SheetLayout& lpc_layout = layout_table[0];
const SheetLayout& vx_layout = layout_table[1];
const SheetLayout& xp_layout = layout_table[2];
const SheetLayout& rm2000_layout = layout_table[3];

constexpr Size lpc_shape{13, 21};
constexpr Size xp_shape{4, 4};
constexpr Size one_walker{3, 4};
constexpr Size eight_walkers{12, 8};
constexpr Size rm2000_sheet{288, 256};

using FacingRows = std::array<std::string_view, 4>;
constexpr FacingRows lpc_rows{"up", "left", "down", "right"};
constexpr FacingRows vx_rows{"down", "left", "right", "up"};
constexpr FacingRows rm2000_rows{"up", "right", "down", "left"};

struct LayoutClip {
    std::string name;
    int row = 0;
    std::vector<int> columns;
    TimeSpec frame_time;
    int repeat = 0;
};

std::vector<int> columns_from(int first, int count) {
    std::vector<int> columns(static_cast<std::size_t>(count));
    std::iota(columns.begin(), columns.end(), first);
    return columns;
}

void add_facings(std::vector<LayoutClip>& clips, const FacingRows& rows, LayoutClip clip) {
    const std::string action = clip.name + '_';
    for (const std::string_view facing : rows) {
        clip.name = action + std::string(facing);
        clips.push_back(clip);
        ++clip.row;
    }
}

std::vector<LayoutClip> lpc_clips() {
    constexpr TimeSpec brisk{12, TimeSpec::Unit::fps};
    std::vector<LayoutClip> clips;
    add_facings(clips, lpc_rows, {"idle", 8, {0}});
    add_facings(clips, lpc_rows, {"walk", 8, columns_from(1, 8)});
    add_facings(clips, lpc_rows, {"spellcast", 0, columns_from(0, 7), {}, repeat_once});
    add_facings(clips, lpc_rows, {"thrust", 4, columns_from(0, 8), brisk, repeat_once});
    add_facings(clips, lpc_rows, {"slash", 12, columns_from(0, 6), brisk, repeat_once});
    add_facings(clips, lpc_rows, {"shoot", 16, columns_from(0, 13), brisk, repeat_once});
    clips.push_back({"hurt", 20, columns_from(0, 6), {}, repeat_once});
    return clips;
}

/// XP's walkers stand in their first column and go through all four. The others stand in the middle one of three, and
/// pass through it between strides.
std::vector<LayoutClip> walker_clips(const SheetLayout& layout, Size shape) {
    const FacingRows& rows = &layout == &rm2000_layout ? rm2000_rows : vx_rows;
    const bool xp = &layout == &xp_layout;
    const int count = shape == eight_walkers ? 8 : 1;
    std::vector<LayoutClip> clips;
    for (int i = 0; i < count; ++i) {
        const std::string who = count > 1 ? "character" + std::to_string(i + 1) + '/' : "";
        const int left = i % 4 * one_walker.w;
        const int top = i / 4 * one_walker.h;
        add_facings(clips, rows, {who + "idle", top, {xp ? 0 : left + 1}});
        add_facings(
            clips, rows,
            {who + "walk", top, xp ? columns_from(0, 4) : std::vector{left + 1, left + 2, left + 1, left}, {150}});
    }
    return clips;
}

Size shape_now(const Source& sheet) {
    return sheet.slicing.kind == Slicing::Kind::grid ? grid_shape(sheet.slicing.grid, sheet.size) : Size{};
}

/// RPG Maker's own sign for a sheet of one character.
bool is_named_as_one(const Source& sheet) { return stem_of(sheet.path).substr(0, 2).find('$') != std::string::npos; }

Size shape_in(const SheetLayout& layout, const Source& sheet) {
    const Size size = sheet.size;
    if (&layout == &xp_layout) return xp_shape;
    // Later LPC sheets add rows below the first 21.
    if (&layout == &lpc_layout) return {lpc_shape.w, std::max(lpc_shape.h, size.h / std::max(size.w / lpc_shape.w, 1))};
    if (is_named_as_one(sheet)) return one_walker;
    if (const Size now = shape_now(sheet); now == one_walker || now == eight_walkers) return now;
    return size.w > size.h ? eight_walkers : one_walker;
}

bool divides(const SheetLayout& layout, Size shape, Size sheet) {
    return sheet.w % shape.w == 0 && sheet.h % shape.h == 0 &&
           (&layout != &lpc_layout || sheet.w / shape.w == sheet.h / shape.h);
}

}  // namespace

std::span<const SheetLayout> sheet_layouts() { return layout_table; }

const SheetLayout& layout_named(std::string_view name) {
    Names names;
    for (const SheetLayout& layout : layout_table)
        if (names.emplace_back(layout.name) == squeezed(name)) return layout;
    throw Error(in_quotes(name) + " is not " + listed(names, "or"));
}

const SheetLayout* layout_that_fits(const Project& project, const std::string& source) {
    const Source& sheet = source_named(project, source);
    if (!sheet.image || sheet.role) return nullptr;
    const auto used = used_frames(project, false);
    if (std::any_of(sheet.frames.begin(), sheet.frames.end(),
                    [&](const auto& frame) { return used.contains(frame.id); }))
        return nullptr;
    if (sheet.size.w % (lpc_shape.w * 32) == 0 && divides(lpc_layout, shape_in(lpc_layout, sheet), sheet.size))
        return &lpc_layout;
    if (sheet.size == rm2000_sheet) return &rm2000_layout;
    const Size shape = shape_in(vx_layout, sheet);
    const Size cell = sheet.slicing.grid.cell;
    // A grid of few cells could be anything, so it counts only in the sizes that RPG Maker's own characters have.
    const bool usual = cell == Size{32, 32} || cell == Size{48, 48};
    if (divides(vx_layout, shape, sheet.size) && (is_named_as_one(sheet) || (shape_now(sheet) == shape && usual)))
        return &vx_layout;
    return shape_now(sheet) == xp_shape && cell == Size{32, 48} ? &xp_layout : nullptr;
}

Names apply_layout(Project& project, const std::string& source, const SheetLayout& layout, Notes& notes) {
    const std::size_t index = source_index(project, source);
    const Shared<Source> earlier = project.sources[index];
    if (!earlier->image) throw Error(earlier->path, "a layout is for a sheet");
    const Size shape = shape_in(layout, *earlier);
    if (!divides(layout, shape, earlier->size))
        throw Error(earlier->path, "it is " + size_text(earlier->size) + ", but the layout " +
                                       std::string(layout.name) + " has " + std::to_string(shape.w) + " columns and " +
                                       std::to_string(shape.h) + " rows of " +
                                       (&layout == &lpc_layout ? "square" : "equal") + " cells");
    const Slicing& now = earlier->slicing;
    reslice(project, earlier->id,
            {Slicing::Kind::grid,
             {{earlier->size.w / shape.w, earlier->size.h / shape.h}},
             now.key,
             now.tolerance,
             now.pivot,
             now.second_key});
    set_clip_rule(project, earlier->id, ClipRule::none);

    const Source& sheet = *project.sources[index];
    const auto frame_at = [&](int column, int row) -> const SourceFrame& {
        return sheet.frames.at(static_cast<std::size_t>(row) * static_cast<std::size_t>(shape.w) +
                               static_cast<std::size_t>(column));
    };
    // With several characters, each one's clips are in a folder of its own.
    const std::string folder = project.sources.size() > 1 ? sheet.id + '/' : "";
    Names names;
    for (const LayoutClip& wanted : &layout == &lpc_layout ? lpc_clips() : walker_clips(layout, shape)) {
        ProjectClip clip{{{.frame_time = wanted.frame_time, .repeat = wanted.repeat}}, folder + wanted.name};
        bool blank = true;
        for (const int column : wanted.columns) {
            clip.steps.push_back({{}, frame_at(column, wanted.row).id});
            blank = blank && frame_at(column, wanted.row).picture.blank();
        }
        if (blank) continue;
        if (find_clip(project, clip.name))
            throw Error("there is already a clip " + in_quotes(clip.name) + "; rename or delete it first");
        names.push_back(clip.name);
        project.clips.emplace_back(std::move(clip));
    }
    if (names.empty()) throw Error(sheet.path, "it has no art where the layout has its clips");
    if (&layout == &lpc_layout && shape.h > lpc_shape.h)
        notes.warnings.push_back(name_of(sheet.path) + ": the layout names no clips for its last " +
                                 counted(static_cast<std::size_t>(shape.h - lpc_shape.h), "row") +
                                 "; make clips of those frames yourself");
    if (&layout == &vx_layout && sheet.size == rm2000_sheet)
        notes.warnings.push_back(name_of(sheet.path) +
                                 " has the size of RPG Maker 2000's sheets, whose rows face other "
                                 "ways; if it is one, take that layout");
    return names;
}

}  // namespace flipsheet::core
