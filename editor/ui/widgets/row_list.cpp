#include "ui/widgets/row_list.hpp"

#include "ui/look/paint.hpp"
#include "ui/widgets/field.hpp"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace flipsheet::ui {
namespace {

constexpr int picture_side = 40;

QRect title_area(const QRect& row) {
    return {row.left() + picture_side + 20, row.top() + 7, row.width() - picture_side - 28, 19};
}

}  // namespace

class RowList::Model : public QAbstractListModel {
public:
    explicit Model(RowList* list) : QAbstractListModel(list), list_(list) {}
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(list_->keys_.size());
    }
    Row row_at(const QModelIndex& index) const {
        return list_->describe_(list_->keys_.at(static_cast<std::size_t>(index.row())));
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) return row_at(index).title;
        if (role != Qt::ToolTipRole) return {};
        const Row row = row_at(index);
        return plain_tip(QStringList{row.title, row.detail, row.problem}.join('\n').trimmed());
    }
    void replace(const core::Names& keys) {
        beginResetModel();
        list_->keys_ = keys;
        endResetModel();
    }

private:
    RowList* list_;
};

class RowList::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(Model* model) : QAbstractItemDelegate(model), model_(model) {}
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, row_height};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row row = model_->row_at(index);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected || option.state.testFlag(QStyle::State_MouseOver))
            fill_rounded(*painter, option.rect.adjusted(6, 1, -6, -1), selected ? theme().selected : theme().raised);
        draw_thumbnail(*painter, row.picture,
                       QRectF(option.rect.left() + 12, option.rect.top() + 5, picture_side, picture_side),
                       row.picture.art);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        draw_text(*painter, title_area(option.rect), row.title, theme().text);
        painter->setFont(small_font());
        draw_text(*painter, title_area(option.rect).translated(0, 18), row.detail,
                  row.problem.isEmpty() ? theme().faint : theme().warning);
        if (!row.problem.isEmpty())
            draw_tag(*painter, option.rect.topLeft() + QPoint{9, 3}, "!", theme().warning, theme().on_accent);
    }

private:
    Model* model_;
};

RowList::RowList(Describe describe) : describe_(std::move(describe)), model_(new Model{this}) {
    setModel(model_);
    setItemDelegate(new Delegate{model_});
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    set_role(this, "rows");
}

QModelIndex RowList::index_of(const std::string& key) const {
    return model_->index(static_cast<int>(std::find(keys_.begin(), keys_.end(), key) - keys_.begin()));
}

void RowList::show_rows(const core::Names& keys, const core::Names& selected, const std::string& current) {
    const QScopedValueRollback quiet{showing_, true};
    if (keys != keys_) {
        const int scroll = verticalScrollBar()->value();
        model_->replace(keys);
        doItemsLayout();
        verticalScrollBar()->setValue(scroll);
    }
    QItemSelection rows;
    for (const std::string& key : selected) rows.select(index_of(key), index_of(key));
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    selectionModel()->setCurrentIndex(index_of(current), QItemSelectionModel::NoUpdate);
    viewport()->update();
}

QRect RowList::title_rect(const std::string& key) {
    scrollTo(index_of(key));
    return title_area(visualRect(index_of(key)));
}

void RowList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (!showing_) announce();
}

void RowList::announce() {
    QModelIndexList rows = selectedIndexes();
    std::sort(rows.begin(), rows.end());
    core::Names keys;
    for (const QModelIndex& index : rows) keys.push_back(keys_[static_cast<std::size_t>(index.row())]);
    if (keys.empty()) return;
    Q_EMIT chosen(keys, keys[static_cast<std::size_t>(std::max(rows.indexOf(currentIndex()), qsizetype{0}))]);
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!index.isValid()) return;
    const bool plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    const bool selected = selectionModel()->isSelected(index);
    if (plain) pressed_at_ = event->position().toPoint();
    // A press on a selected row keeps the selection until the release, since it may be the start of a drag.
    holds_selection_ = plain && selected;
    if (holds_selection_ || (selected && event->button() == Qt::RightButton)) return;
    {
        // Told once the click has set both the selection and the current row.
        const QScopedValueRollback quiet{showing_, true};
        QListView::mousePressEvent(event);
    }
    announce();
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    const QPoint at = event->position().toPoint();
    if (!reorderable_ || !pressed_at_ || (!gap_ && std::abs(at.y() - pressed_at_->y()) < 8)) return;
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(bar->value() + std::min(at.y(), 0) + std::max(at.y() - viewport()->height(), 0));
    gap_ = std::clamp((at.y() + bar->value() + row_height / 2) / row_height, 0, static_cast<int>(keys_.size()));
    viewport()->update();
}

void RowList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const auto pressed_at = std::exchange(pressed_at_, {});
    if (const auto gap = std::exchange(gap_, {})) {
        viewport()->update();
        Q_EMIT dropped_before(*gap < std::ssize(keys_) ? std::string{keys_[static_cast<std::size_t>(*gap)]} : "");
    } else if (pressed_at && holds_selection_ && indexAt(*pressed_at).isValid()) {
        const std::string key = keys_[static_cast<std::size_t>(indexAt(*pressed_at).row())];
        Q_EMIT chosen({key}, key);
    }
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return QListView::keyPressEvent(event);
    pressed_at_.reset();
    gap_.reset();
    viewport()->update();
}

void RowList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!gap_) return;
    const int y = std::max(*gap_ * row_height - verticalScrollBar()->value() - 1, 0);
    QPainter{viewport()}.fillRect(6, y, viewport()->width() - 12, 2, theme().accent);
}

}  // namespace flipsheet::ui
