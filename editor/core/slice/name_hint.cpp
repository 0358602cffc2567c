#include "core/slice/name_hint.hpp"

#include "core/slice/detect.hpp"
#include "core/slice/seams.hpp"

#include "runtime/base/limits.hpp"

#include <QRegularExpression>

namespace flipsheet::core {
namespace {

/// The last match, as `16x16_hero_32x48` more likely ends with its cell than starts with it.
QRegularExpressionMatch last_match(const QRegularExpression& expression, const QString& text) {
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) last = match;
    return last;
}

/// A name that is nothing but a hint stays whole.
std::string without(const QString& stem, const QRegularExpressionMatch& hint) {
    QString rest = QString{stem}.remove(hint.capturedStart(), hint.capturedLength());
    if (hint.capturedStart() == 0) rest.remove(QRegularExpression{"^[ _.-]+"});
    return (rest.isEmpty() ? stem : rest).toStdString();
}

/// Too thin to be the likelier reading of a name.
bool is_sliver(Size cell) { return std::min(cell.w, cell.h) < 4; }

bool divides_sheet(Size part, Size sheet) {
    return part.w > 0 && part.h > 0 && sheet.w % part.w == 0 && sheet.h % part.h == 0;
}

/// The cell, when the hint is read as its size or as the length of a strip.
std::optional<Size> stated_cell(const NameHint& hint, Size sheet) {
    const Size cell = hint.frames > 0 ? Size{sheet.w / hint.frames, sheet.h} : hint.cell;
    if (!divides_sheet(cell, sheet) || (hint.frames > 0 && cell.w * hint.frames != sheet.w)) return {};
    const std::int64_t count = area(sheet) / area(cell);
    // Nobody draws hundreds of frames that small.
    const bool too_small = hint.frames == 0 && std::min(cell.w, cell.h) < 8 && count > 64;
    if (too_small || count > std::int64_t{limits::frames}) return {};
    return cell;
}

/// The cell, when the hint is read as columns and rows.
std::optional<Size> counted_cell(const NameHint& hint, Size sheet) {
    if (hint.in_pixels || !divides_sheet(hint.cell, sheet) || area(hint.cell) == 1) return {};
    const Size cell{sheet.w / hint.cell.w, sheet.h / hint.cell.h};
    if (std::min(cell.w, cell.h) < (is_sliver(hint.cell) ? 2 : 4) || area(hint.cell) > std::int64_t{limits::frames})
        return {};
    return cell;
}

/// Whether the art fits `counted` better than it fits `stated`.
bool is_a_count(const ImagePtr& sheet, Size counted, std::optional<Size> stated) {
    const Seams seams{cut_picture(sheet, sheet->bounds())};
    const bool stated_is_clean = stated && !is_sliver(*stated) && seams.is_clean(*stated);
    if (!seams.is_clean(counted) || seams.count_filled(counted) == 0) {
        if (stated_is_clean || !stated) return false;
        // The art may fill its cells, and then only its colours can tell.
        const Guess guess = detect_slicing(sheet, detect_background(*sheet));
        return guess.slicing.kind == Slicing::Kind::grid && guess.slicing.grid == Grid{counted} && !guess.unsure();
    }
    // Where neither cuts the art, the wrong one puts several sprites in a cell, or adds only blanks.
    return !stated_is_clean || seams.count_filled(counted) >= 2 * seams.count_filled(*stated);
}

/// The lengths within a pixel of `stated` that divide a side. With none, `stated` if the side is a pixel off.
std::vector<int> lengths_near(int stated, int side) {
    if (side % stated == 0) return {stated};
    std::vector<int> lengths;
    for (const int length : {stated + 1, stated - 1})
        if (side % length == 0) lengths.push_back(length);
    if (side > stated + 1 && (side % stated == 1 || side % stated == stated - 1)) lengths.push_back(stated);
    return lengths;
}

}  // namespace

std::optional<NameHint> name_hint(const std::string& stem) {
    // Compiled once: this is asked of every file in a folder.
    static const QRegularExpression strip_pattern{R"((?i)(?:^|[ _.-]+)strip[ _-]?0*([1-9]\d{0,4})(?![a-z\d]))"};
    static const QRegularExpression cell_pattern{
        R"((?i)[ _.-]*([(\[] *)?(?<!\d)([1-9]\d{0,4}) ?[x\x{d7}] ?([1-9]\d{0,4})(?: ?px)?(?(1) *[)\]]|(?![a-z\d])))"};
    const QString text = QString::fromStdString(stem);
    if (const auto strip = last_match(strip_pattern, text); strip.hasMatch())
        return NameHint{without(text, strip), {}, strip.captured(1).toInt()};
    const auto cell = last_match(cell_pattern, text);
    if (!cell.hasMatch()) return {};
    return NameHint{without(text, cell),
                    {cell.captured(2).toInt(), cell.captured(3).toInt()},
                    0,
                    cell.captured().contains("px", Qt::CaseInsensitive)};
}

std::optional<Grid> hinted_grid(const NameHint& hint, Size sheet, const std::function<ImagePtr()>& pixels) {
    const auto stated = stated_cell(hint, sheet);
    const auto counted = counted_cell(hint, sheet);
    if (counted && counted != stated && is_a_count(pixels(), *counted, stated)) return Grid{*counted};
    return stated ? std::optional{Grid{*stated}} : std::nullopt;
}

std::optional<Grid> nearly_hinted_grid(const NameHint& hint, Size sheet, const std::function<ImagePtr()>& pixels) {
    if (std::min(hint.cell.w, hint.cell.h) < 8) return {};
    std::vector<Size> cells;
    for (const int w : lengths_near(hint.cell.w, sheet.w))
        for (const int h : lengths_near(hint.cell.h, sheet.h)) cells.push_back({w, h});
    if (cells.size() > 1) {
        const ImagePtr image = pixels();
        const Seams seams{cut_picture(image, image->bounds())};
        std::stable_partition(cells.begin(), cells.end(), [&](Size cell) { return seams.is_clean(cell); });
    }
    if (cells.empty() || area(sheet) / area(cells[0]) > std::int64_t{limits::frames}) return {};
    Grid grid{cells[0]};
    grid.keep_partial = sheet.w % grid.cell.w > 1 || sheet.h % grid.cell.h > 1;
    return grid;
}

}  // namespace flipsheet::core
