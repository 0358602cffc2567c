#include "core/base/names.hpp"
#include "core/slice/slicing.hpp"

#include <flipsheet/error.hpp>
#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <array>
#include <cmath>

namespace flipsheet::core {
namespace {

/// Indexed by `PivotRule::Kind`.
constexpr std::array<std::string_view, 4> pivot_names{"auto", "bottom", "center", "top-left"};

/// Two numbers, or one that stands for both.
std::optional<std::array<double, 2>> read_pair(std::string_view typed, bool allow_single) {
    std::string text = lower(trimmed(typed));
    // A space separates the numbers only when nothing else does.
    if (text.find_first_of("x,*;\xC3") == std::string::npos && !text.ends_with("px"))
        if (const auto space = text.find(' '); space != std::string::npos) text[space] = ',';
    text = squeezed(text);
    for (auto unit = text.find("px"); unit != std::string::npos; unit = text.find("px")) text.erase(unit, 2);
    const auto split = text.find_first_of("x,*;");
    if (split == std::string::npos && !allow_single) return {};
    const auto first = parse_number(text.substr(0, split));
    const auto second = split == std::string::npos ? first : parse_number(text.substr(split + 1));
    if (!first || !second) return {};
    return std::array{*first, *second};
}

Size read_size(std::string_view text, bool allow_single, int least, const std::string& what,
               const std::string& example) {
    const auto pair = read_pair(text, allow_single);
    if (!pair) throw Error(in_quotes(text) + " is not " + what + ": write it as " + example);
    for (const double value : *pair)
        if (value != std::floor(value) || value < least || value > limits::image_side)
            throw Error(in_quotes(text) + " is not " + what + ": use whole numbers from " + std::to_string(least) +
                        " to 32767");
    return {static_cast<int>((*pair)[0]), static_cast<int>((*pair)[1])};
}

}  // namespace

Size parse_cell(std::string_view text) { return read_size(text, true, 1, "a cell size", "32x48"); }
Size parse_shape(std::string_view text) { return read_size(text, false, 1, "a count of columns and rows", "8x4"); }
Size parse_gap(std::string_view text) { return read_size(text, true, 0, "a distance in pixels", "2 or 2,4"); }

Vec2 parse_point(std::string_view text) {
    const auto pair = read_pair(text, false);
    if (!pair) throw Error(in_quotes(text) + " is not a position: write it as X,Y, such as 16,32");
    if (std::max(std::abs((*pair)[0]), std::abs((*pair)[1])) > limits::image_side)
        throw Error(in_quotes(text) + " is more than 32767 px away");
    return {(*pair)[0], (*pair)[1]};
}

Rect parse_rect(std::string_view text) {
    const auto middle = text.find(',', text.find(',') + 1);
    if (middle == std::string_view::npos) throw Error(in_quotes(text) + " is not a rectangle: write it as X,Y,W,H");
    const Size corner = read_size(text.substr(0, middle), false, 0, "a rectangle's corner", "0,16");
    const Size size = read_size(text.substr(middle + 1), false, 1, "a rectangle's size", "64,32");
    return {corner.w, corner.h, size.w, size.h};
}

SheetRegion parse_region(std::string_view text) {
    const auto first = text.find(':');
    SheetRegion region{parse_rect(text.substr(0, first))};
    if (first == std::string_view::npos) return region;
    const std::string_view grid = text.substr(first + 1);
    const auto second = grid.find(':');
    region.cell = parse_cell(grid.substr(0, second));
    if (second != std::string_view::npos) region.spacing = parse_gap(grid.substr(second + 1));
    if (region.cell.w > region.rect.w || region.cell.h > region.rect.h)
        throw Error("a " + size_text(region.cell) + " cell is larger than the region " + rect_text(region.rect));
    return region;
}

std::string rect_text(Rect rect) {
    return std::to_string(rect.x) + "," + std::to_string(rect.y) + "," + std::to_string(rect.w) + "," +
           std::to_string(rect.h);
}

std::string to_string(const SheetRegion& region) {
    if (region.cell == Size{}) return rect_text(region.rect);
    return rect_text(region.rect) + ":" + size_text(region.cell) +
           (region.spacing == Size{} ? "" : ':' + gap_text(region.spacing));
}

PivotRule parse_pivot(std::string_view text) {
    std::string word = squeezed(text);
    if (word == "centre") word = "center";
    if (word == "topleft" || word == "top_left") word = "top-left";
    for (std::size_t i = 0; i < pivot_names.size(); ++i)
        if (word == pivot_names[i]) return {static_cast<PivotRule::Kind>(i)};
    if (!read_pair(text, false))
        throw Error(in_quotes(text) + " is not a pivot: write X,Y, center, bottom or top-left");
    return {PivotRule::Kind::fixed, parse_point(text)};
}

std::string to_string(const PivotRule& rule) {
    if (rule.kind == PivotRule::Kind::fixed) return number_text(rule.position.x) + "," + number_text(rule.position.y);
    return std::string(pivot_names[static_cast<std::size_t>(rule.kind)]);
}

std::string gap_text(Size gap) { return std::to_string(gap.w) + (gap.w == gap.h ? "" : ',' + std::to_string(gap.h)); }

std::string slicing_flags(const Slicing& slicing) {
    std::string flags = "--islands";
    if (slicing.kind == Slicing::Kind::grid) {
        flags = "--cell " + size_text(slicing.grid.cell);
        if (slicing.grid.margin != Size{}) flags += " --margin " + gap_text(slicing.grid.margin);
        if (slicing.grid.spacing != Size{}) flags += " --spacing " + gap_text(slicing.grid.spacing);
    } else if (!slicing.regions.empty()) {
        flags.clear();
        for (const SheetRegion& region : slicing.regions)
            flags += (flags.empty() ? "--region " : " --region ") + to_string(region);
    }
    if (slicing.kind == Slicing::Kind::islands) {
        if (const auto distance = slicing.joining.distance) flags += " --join " + std::to_string(*distance);
        if (const auto least = slicing.joining.least) flags += " --least " + std::to_string(*least);
    }
    for (const Rect part : slicing.left_out) flags += " --leave-out " + rect_text(part);
    if (slicing.key) flags += " --key " + colour_text(*slicing.key).substr(1);
    if (slicing.second_key) flags += " --second-key " + colour_text(*slicing.second_key).substr(1);
    if (slicing.key && slicing.tolerance > 0) flags += " --tolerance " + std::to_string(slicing.tolerance);
    return flags;
}

}  // namespace flipsheet::core
