#include "ui/model/wording.hpp"

#include "ui/model/text.hpp"

namespace flipsheet::ui {

QString words_for(const std::exception& error) { return qt(error.what()); }

QStringList words_for(const std::vector<std::string>& notes) {
    QStringList lines;
    for (const std::string& note : notes) lines += qt(note);
    return lines;
}

}  // namespace flipsheet::ui
