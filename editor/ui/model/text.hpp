// Between the core's values and the text that the interface shows.
#pragma once

#include <flipsheet/atlas.hpp>

#include <QCoreApplication>
#include <QStringList>

#include <filesystem>
#include <vector>

namespace flipsheet::ui {

namespace fs = std::filesystem;

/// Translates text that belongs to no class.
inline QString tr(const char* text) { return QCoreApplication::translate("flipsheet::ui", text); }

inline QString qt(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)); }
inline QString path_text(const fs::path& path) { return QString::fromStdU16String(path.u16string()); }
inline fs::path path_of(const QString& text) { return text.toStdU16String(); }
std::vector<fs::path> paths_of(const QStringList& texts);

/// Rounded to at most `decimals` places.
QString decimal(double value, int decimals = 2);
QString size_label(Size size);
QString point_label(Vec2 point);
QString frames_label(std::size_t count);
QString steps_label(std::size_t count);
/// "a, b and 7 more".
QString list_label(const std::vector<std::string>& names, std::size_t most);
/// "up left".
QString facing_label(Facing facing);
/// For a menu or a button that shows `text` as it is, even if it holds an ampersand.
inline QString without_mnemonics(QString text) { return text.replace('&', "&&"); }
/// A tooltip that shows `text` as it is, even if it looks like markup.
QString plain_tip(const QString& text);

/// Throws `Error` unless `text` is a whole number in the range.
int parse_whole(const QString& text, int least, int most);
/// `text`, with `unit` after it when it is a bare number.
std::string with_unit(const QString& text, const char* unit);
/// Throws an `Error` with a translated reason.
[[noreturn]] void refuse(const QString& reason);

}  // namespace flipsheet::ui
