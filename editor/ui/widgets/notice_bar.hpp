#pragma once

#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

/// Shows a notice on one line, with its offers as buttons.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    /// A banner has a background of its own, and hides while it has nothing to say.
    enum class Kind : std::uint8_t { line, banner };
    NoticeBar(Session& session, const char* id, Kind kind);

    void show_notice(const Notice& notice);
    void align_right();
    const Notice& notice() const { return notice_; }

private:
    Session* session_;
    Kind kind_;
    Notice notice_;
    ShortLabel* text_;
    QWidget* offers_;
};

}  // namespace flipsheet::ui
