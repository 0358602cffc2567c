#pragma once

#include "core/clips/clip_edits.hpp"
#include "core/image/picture.hpp"

#include <QListView>

namespace flipsheet::ui {

/// A list of named things, each with a picture and two lines of text. It asks only about the rows that it paints.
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
    void set_reorderable() { reorderable_ = true; }

Q_SIGNALS:
    void chosen(const flipsheet::core::Names& keys, const std::string& current);
    /// The selected rows were dragged to before this one, or to the end when it is empty.
    void dropped_before(const std::string& key);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Delegate;
    QModelIndex index_of(const std::string& key) const;
    void announce();

    Describe describe_;
    core::Names keys_;
    Model* model_;
    bool showing_ = false;  ///< The selection is being set from here, and is not to be announced.
    bool reorderable_ = false;
    std::optional<QPoint> pressed_at_;
    bool holds_selection_ = false;  ///< The press was on one of several selected rows, which may be about to move.
    std::optional<int> gap_;        ///< Where the dragged rows would land.
};

}  // namespace flipsheet::ui
