#pragma once

#include "ui/clips/portraits.hpp"

#include <QListWidget>

namespace flipsheet::ui {

/// A row for each slot and one for the body, the frontmost first, each with what it wears.
class SlotList : public QListWidget {
    Q_OBJECT
public:
    static constexpr int row_height = 28;

    explicit SlotList(Session& session);
    /// Empty for the body.
    std::string current_slot() const;
    void show_slot(const std::string& slot);
    /// Moves the current row towards the front for -1, and the back for 1.
    void move_current(int way) { move_row(currentRow(), currentRow() + way); }
    /// In the viewport.
    QRect chooser_rect(int row) const;
    /// Its keys then work here, though a command of the window has the same.
    void take_keys(const QKeySequence& keys, QAction* action) { keys_.emplace_back(keys, action); }

Q_SIGNALS:
    void rename_asked();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;
    /// A look, a skin, or with no name: none, or the project's own art.
    struct Option {
        std::string name;
        QString label;
        QString problem;
        bool operator==(const Option&) const = default;
    };
    struct Line {
        std::string slot;
        std::vector<Option> options;
        std::size_t worn = 0;
        bool operator==(const Line&) const = default;
    };

    Line line_of(const std::string& slot) const;
    const Line& line_at(int row) const { return lines_.at(static_cast<std::size_t>(row)); }
    core::Picture picture_of(const Line& line, const Option& option);
    void refresh();
    void wear(const std::string& slot, const std::string& name);
    void open_chooser(int row);
    void move_row(int from, int to);
    /// Empty when the key is not the list's.
    Action action_for(const QKeyEvent& key);

    Session* session_;
    Portraits portraits_;
    std::vector<Line> lines_;
    std::uint64_t revision_ = 0;
    std::string clip_;  ///< A look that has nothing for it is faint.
    std::vector<std::pair<QKeySequence, QAction*>> keys_;
    std::optional<int> pressed_y_;
    std::optional<int> gap_;  ///< The row before which the dragged one would land.
};

}  // namespace flipsheet::ui
