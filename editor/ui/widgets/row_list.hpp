#pragma once

#include "core/clips/clip_edits.hpp"
#include "core/image/picture.hpp"
#include "ui/widgets/row_tree.hpp"

#include <QListView>

#include <map>

namespace flipsheet::ui {

/// A list of named things, each with a picture and two lines of text. It asks only about the rows that it paints.
/// Slashes in the names make folders. Where several rows can be selected, a folder stands for all that is in it.
class RowList : public QListView {
    Q_OBJECT
public:
    struct Row {
        QString title;
        QString detail;
        core::Picture picture;
        QString problem;  ///< Marks the row, and is its tooltip.
    };
    using Describe = std::function<Row(const std::string& key)>;

    static constexpr int row_height = 50;

    explicit RowList(Describe describe);
    /// Emits nothing.
    void show_rows(const core::Names& keys, const core::Names& selected, const std::string& current);
    /// Where a row's title is, in the viewport, after scrolling to it.
    QRect title_rect(const std::string& key);
    /// Shows what is in closed folders too, from the next `show_rows` on.
    void set_all_open(bool open) { all_open_ = open; }
    /// Forgets which folders are open.
    void start_afresh() {
        open_.clear();
        current_.clear();
    }
    /// The folder whose row is what is selected; empty when there is none.
    const std::string& chosen_folder() const { return chosen_folder_; }
    void set_reorderable() { reorderable_ = true; }

Q_SIGNALS:
    void chosen(const flipsheet::core::Names& keys, const std::string& current);
    /// The selected rows were dragged into a folder, to before this row, or to the end when it is empty.
    void dropped(const std::string& folder, const std::string& before);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Delegate;
    QModelIndex index_of(const std::string& key) const;
    const TreeLine& line_at(const QModelIndex& index) const { return lines_.at(static_cast<std::size_t>(index.row())); }
    core::Names keys_in(const std::string& folder) const;
    bool is_open(const std::string& folder) const;
    void set_open(const std::string& folder, bool open);
    void reveal(const std::string& key);
    void lay_out();
    void show_selection();
    void choose(QModelIndexList rows);
    void announce();

    Describe describe_;
    core::Names keys_;
    std::vector<TreeLine> tree_;
    std::vector<TreeLine> lines_;       ///< Those of the tree that show.
    std::map<std::string, bool> open_;  ///< The folders that have been opened or closed.
    bool all_open_ = false;
    core::Names selected_;
    std::string current_;
    std::string chosen_folder_;
    Model* model_;
    bool showing_ = false;  ///< The selection is being set from here, and is not to be announced.
    bool reorderable_ = false;
    std::optional<QPoint> pressed_at_;
    bool holds_selection_ = false;  ///< The press was on one of several selected rows, which may be about to move.
    /// Where dragged rows would land.
    struct Gap {
        std::string folder;
        std::string before;
        QRect mark;
    };
    Gap gap_at(QPoint at) const;
    std::optional<Gap> gap_;  ///< Where the dragged rows would land.
};

}  // namespace flipsheet::ui
