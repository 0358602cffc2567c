#include "core/slice/name_hint.hpp"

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
    return NameHint{without(text, cell), {cell.captured(2).toInt(), cell.captured(3).toInt()}};
}

std::optional<Grid> hinted_grid(const NameHint& hint, Size sheet) {
    const Size cell = hint.frames > 0 ? Size{sheet.w / hint.frames, sheet.h} : hint.cell;
    if (cell.w < 1 || cell.h < 1 || sheet.w % cell.w != 0 || sheet.h % cell.h != 0) return {};
    if (hint.frames > 0 && cell.w * hint.frames != sheet.w) return {};
    const std::int64_t count = area(sheet) / area(cell);
    // `walk_4x4` on a large sheet counts columns and rows: nobody draws hundreds of frames that small.
    const bool counts_cells = hint.frames == 0 && std::min(cell.w, cell.h) < 8 && count > 64;
    if (counts_cells || count > std::int64_t{limits::frames}) return {};
    return Grid{cell};
}

}  // namespace flipsheet::core
