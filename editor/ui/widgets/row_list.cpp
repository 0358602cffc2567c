#include "ui/widgets/row_list.hpp"

#include "ui/look/paint.hpp"
#include "ui/widgets/field.hpp"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <unordered_set>

namespace flipsheet::ui {
namespace {

constexpr int picture_side = 40;
constexpr int folder_height = 28;
constexpr int arrow_width = 28;
/// With more names than this, folders start closed.
constexpr std::size_t few_rows = 12;

QRect indented(const QRect& row, const TreeLine& line) { return row.adjusted(8 * std::min(line.depth, 5), 0, 0, 0); }

/// The name less the folders that stand above its row.
QString own_name(const TreeLine& line) { return qt(line.path).section('/', line.depth, -1, QString::SectionSkipEmpty); }

std::string folder_above(const TreeLine& line) {
    return line.depth == 0 ? "" : line.path.substr(0, line.path.rfind('/'));
}

void draw_folder(QPainter& painter, const QRect& area, const TreeLine& line, bool open) {
    const QPointF at{area.left() + 16.0, area.center().y() + 1.0};
    const QPolygonF arrow = open ? QPolygonF{{{-4, -2}, {4, -2}, {0, 3}}} : QPolygonF{{{-2, -4}, {-2, 4}, {3, 0}}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().faint);
    painter.drawPolygon(arrow.translated(at));
    painter.restore();
    draw_text(painter, area.adjusted(arrow_width, 0, -44, 0), own_name(line), theme().text);
    painter.setFont(small_font());
    draw_text(painter, area.adjusted(0, 0, -14, 0), QString::number(line.count), theme().faint,
              Qt::AlignRight | Qt::AlignVCenter);
}

QRect title_area(const QRect& row) {
    return {row.left() + picture_side + 20, row.top() + 7, row.width() - picture_side - 28, 19};
}

}  // namespace

class RowList::Model : public QAbstractListModel {
public:
    explicit Model(RowList* list) : QAbstractListModel(list), list_(list) {}
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(list_->lines_.size());
    }
    Row row_at(const QModelIndex& index) const {
        const TreeLine& line = list_->line_at(index);
        return line.is_folder() ? Row{qt(line.path)} : list_->describe_(line.path);
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) return row_at(index).title;
        if (role != Qt::ToolTipRole) return {};
        const Row row = row_at(index);
        return plain_tip(QStringList{row.title, row.detail, row.problem}.join('\n').trimmed());
    }
    void replace(std::vector<TreeLine> lines) {
        beginResetModel();
        list_->lines_ = std::move(lines);
        endResetModel();
    }

private:
    RowList* list_;
};

class RowList::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(RowList* list) : QAbstractItemDelegate(list), list_(list) {}
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {100, list_->line_at(index).is_folder() ? folder_height : row_height};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const TreeLine& line = list_->line_at(index);
        const QRect area = indented(option.rect, line);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected || option.state.testFlag(QStyle::State_MouseOver))
            fill_rounded(*painter, option.rect.adjusted(6, 1, -6, -1), selected ? theme().selected : theme().raised);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        if (line.is_folder()) return draw_folder(*painter, area, line, list_->is_open(line.path));

        const Row row = list_->describe_(line.path);
        draw_thumbnail(*painter, row.picture, QRectF(area.left() + 12, area.top() + 5, picture_side, picture_side),
                       row.picture.art);
        draw_text(*painter, title_area(area), line.depth > 0 && row.title == qt(line.path) ? own_name(line) : row.title,
                  theme().text);
        painter->setFont(small_font());
        draw_text(*painter, title_area(area).translated(0, 18), row.detail,
                  row.problem.isEmpty() ? theme().faint : theme().warning);
        if (!row.problem.isEmpty())
            draw_tag(*painter, area.topLeft() + QPoint{9, 3}, "!", theme().warning, theme().on_accent);
    }

private:
    RowList* list_;
};

RowList::RowList(Describe describe) : describe_(std::move(describe)), model_(new Model{this}) {
    setModel(model_);
    setItemDelegate(new Delegate{this});
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    set_role(this, "rows");
}

QModelIndex RowList::index_of(const std::string& key) const {
    const auto is_it = [&](const TreeLine& line) { return !line.is_folder() && line.path == key; };
    return model_->index(static_cast<int>(std::find_if(lines_.begin(), lines_.end(), is_it) - lines_.begin()));
}

core::Names RowList::keys_in(const std::string& folder) const {
    const std::string start = folder + "/";
    core::Names keys;
    for (const TreeLine& line : tree_)
        if (!line.is_folder() && line.path.starts_with(start)) keys.push_back(line.path);
    return keys;
}

bool RowList::is_open(const std::string& folder) const {
    const auto found = open_.find(folder);
    return all_open_ || (found == open_.end() ? keys_.size() <= few_rows : found->second);
}

void RowList::set_open(const std::string& folder, bool open) {
    open_[folder] = open;
    lay_out();
    show_selection();
}

void RowList::reveal(const std::string& key) {
    for (auto slash = key.find('/'); slash != std::string::npos; slash = key.find('/', slash + 1))
        open_[key.substr(0, slash)] = true;
}

void RowList::lay_out() {
    std::vector<TreeLine> lines;
    int hidden_below = std::numeric_limits<int>::max();
    for (const TreeLine& line : tree_) {
        if (line.depth > hidden_below) continue;
        hidden_below = line.is_folder() && !is_open(line.path) ? line.depth : std::numeric_limits<int>::max();
        lines.push_back(line);
    }
    if (lines == lines_) return;
    const QScopedValueRollback quiet{showing_, true};
    const int scroll = verticalScrollBar()->value();
    model_->replace(std::move(lines));
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
}

void RowList::show_selection() {
    const QScopedValueRollback quiet{showing_, true};
    const std::unordered_set<std::string_view> selected(selected_.begin(), selected_.end());
    QItemSelection rows;
    QModelIndex current = index_of(current_);
    for (int row = 0; row < std::ssize(lines_); ++row) {
        const QModelIndex index = model_->index(row);
        const TreeLine& line = line_at(index);
        const bool is_chosen = line.is_folder() && line.path == chosen_folder_;
        if (is_chosen) current = index;
        if (is_chosen || (chosen_folder_.empty() && !line.is_folder() && selected.contains(line.path)))
            rows.select(index, index);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    viewport()->update();
}

void RowList::show_rows(const core::Names& keys, const core::Names& selected, const std::string& current) {
    if (keys != keys_) tree_ = tree_lines(keys_ = keys);
    selected_ = selected;
    if (!chosen_folder_.empty() && keys_in(chosen_folder_) != selected) chosen_folder_.clear();
    if (std::exchange(current_, current) != current && chosen_folder_.empty()) reveal(current);
    lay_out();
    show_selection();
}

QRect RowList::title_rect(const std::string& key) {
    reveal(key);
    lay_out();
    show_selection();
    const QModelIndex index = index_of(key);
    if (!index.isValid()) return {};
    scrollTo(index);
    return title_area(indented(visualRect(index), line_at(index)));
}

void RowList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (!showing_) announce();
}

void RowList::announce() { choose(selectedIndexes()); }

void RowList::choose(QModelIndexList rows) {
    std::sort(rows.begin(), rows.end());
    core::Names keys;
    std::string current;
    std::string covered = "/";
    for (const QModelIndex& index : rows) {
        const TreeLine& line = line_at(index);
        if (!line.is_folder() && index == currentIndex()) current = line.path;
        if (!keys.empty() && line.path.starts_with(covered)) continue;
        if (!line.is_folder()) {
            keys.push_back(line.path);
        } else if (selectionMode() != SingleSelection && (rows.size() == 1 || !is_open(line.path))) {
            const core::Names within = keys_in(line.path);
            keys.insert(keys.end(), within.begin(), within.end());
            covered = line.path + "/";
        }
    }
    if (keys.empty()) return;
    chosen_folder_ = rows.size() == 1 && line_at(rows[0]).is_folder() ? line_at(rows[0]).path : "";
    Q_EMIT chosen(keys, current.empty() ? keys[0] : current);
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!index.isValid()) return;
    const bool plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    if (const TreeLine line = line_at(index); line.is_folder() && event->button() == Qt::LeftButton) {
        const bool on_arrow = event->position().x() < indented(visualRect(index), line).left() + arrow_width;
        if (on_arrow || selectionMode() == SingleSelection) return set_open(line.path, !is_open(line.path));
    }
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

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!index.isValid() || !line_at(index).is_folder()) return QListView::mouseDoubleClickEvent(event);
    const std::string folder = line_at(index).path;
    set_open(folder, !is_open(folder));
}

RowList::Gap RowList::gap_at(QPoint at) const {
    if (lines_.empty()) return {};
    const auto line_under = [&](int y) { return QRect{6, std::max(y - 1, 0), viewport()->width() - 12, 2}; };
    const QModelIndex index = indexAt({10, std::max(at.y(), 0)});
    if (!index.isValid())
        return {{}, {}, line_under(visualRect(model_->index(static_cast<int>(lines_.size()) - 1)).bottom() + 1)};
    const TreeLine& line = line_at(index);
    const QRect row = visualRect(index);
    if (line.is_folder()) return {line.path, {}, row.adjusted(6, 1, -6, -1)};
    if (at.y() < row.top() + row_height / 2) return {folder_above(line), line.path, line_under(row.top())};
    const auto next = std::find(keys_.begin(), keys_.end(), line.path) + 1;
    return {folder_above(line), next == keys_.end() ? "" : *next, line_under(row.bottom() + 1)};
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    const QPoint at = event->position().toPoint();
    if (!reorderable_ || !pressed_at_ || (!gap_ && std::abs(at.y() - pressed_at_->y()) < 8)) return;
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(bar->value() + std::min(at.y(), 0) + std::max(at.y() - viewport()->height(), 0));
    gap_ = gap_at(at);
    viewport()->update();
}

void RowList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const auto pressed_at = std::exchange(pressed_at_, {});
    if (const auto gap = std::exchange(gap_, {})) {
        viewport()->update();
        Q_EMIT dropped(gap->folder, gap->before);
    } else if (pressed_at && holds_selection_ && indexAt(*pressed_at).isValid()) {
        choose({indexAt(*pressed_at)});
    }
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const bool folds = event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus;
    if (folds && currentIndex().isValid() && line_at(currentIndex()).is_folder())
        return set_open(std::string{line_at(currentIndex()).path}, event->key() == Qt::Key_Plus);
    if (event->key() != Qt::Key_Escape) return QListView::keyPressEvent(event);
    pressed_at_.reset();
    gap_.reset();
    viewport()->update();
}

void RowList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!gap_) return;
    QPainter painter{viewport()};
    draw_outline(painter, gap_->mark, theme().accent);
}

}  // namespace flipsheet::ui
