#include "ui/model/text.hpp"

#include "core/base/names.hpp"

#include <flipsheet/error.hpp>

#include <QObject>

#include <algorithm>
#include <array>

namespace flipsheet::ui {

std::vector<fs::path> paths_of(const QStringList& texts) {
    std::vector<fs::path> paths;
    for (const QString& text : texts) paths.push_back(path_of(text));
    return paths;
}

QString decimal(double value, int decimals) { return qt(core::rounded_text(value, decimals)); }

QString size_label(Size size) { return QString{"%1 × %2"}.arg(size.w).arg(size.h); }

QString point_label(Vec2 point) { return decimal(point.x) + ", " + decimal(point.y); }

QString frames_label(std::size_t count) {
    return count == 1 ? QObject::tr("1 frame") : QObject::tr("%n frames", nullptr, static_cast<int>(count));
}

QString steps_label(std::size_t count) {
    return count == 1 ? QObject::tr("1 step") : QObject::tr("%n steps", nullptr, static_cast<int>(count));
}

QString list_label(const std::vector<std::string>& names, std::size_t most) {
    return qt(core::listed(names, tr("and").toStdString(), most));
}

QString facing_label(Facing facing) {
    const std::array labels{tr("right"), tr("down right"), tr("down"), tr("down left"),
                            tr("left"),  tr("up left"),    tr("up"),   tr("up right")};
    return labels.at(static_cast<std::size_t>(facing));
}

QString plain_tip(const QString& text) { return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>"; }

int parse_whole(const QString& text, int least, int most) {
    bool read = false;
    const int value = text.trimmed().toInt(&read);
    if (!read || value < least || value > most)
        refuse(QObject::tr("\"%3\" is not a whole number from %1 to %2").arg(least).arg(most).arg(text));
    return value;
}

std::string with_unit(const QString& text, const char* unit) {
    const bool bare = std::none_of(text.begin(), text.end(), [](QChar letter) { return letter.isLetter(); });
    return QString{text}.replace(u'×', 'x').toStdString() + (bare && !text.contains(u'×') ? unit : "");
}

void refuse(const QString& reason) { throw Error(reason.toStdString()); }

}  // namespace flipsheet::ui
