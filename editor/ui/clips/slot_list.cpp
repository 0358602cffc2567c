#include "ui/clips/slot_list.hpp"

#include "core/edits/looks.hpp"
#include "ui/clips/wearing.hpp"
#include "ui/look/paint.hpp"
#include "ui/widgets/controls.hpp"

#include <QMenu>
#include <QMouseEvent>

#include <algorithm>

namespace flipsheet::ui {
namespace {

constexpr int look_side = 20;

QString slot_title(const std::string& slot) { return slot.empty() ? tr("body") : qt(slot); }

QRect chooser_in(const QRect& row) { return row.adjusted(std::clamp(row.width() * 2 / 5, 70, 130), 2, -10, -2); }

void draw_grip(QPainter& painter, QPoint centre) {
    for (const int x : {-3, 1})
        for (const int y : {-5, -1, 3}) painter.fillRect(centre.x() + x, centre.y() + y, 2, 2, theme().faint);
}

void draw_look(QPainter& painter, const core::Picture& picture, const QRectF& area) {
    draw_fitted(painter, picture, area, picture.art);
}

QIcon icon_of_look(const core::Picture& picture) {
    const int side = std::clamp(std::max(picture.art.w, picture.art.h), 16, 64);
    QPixmap pixmap{side, side};
    pixmap.fill(Qt::transparent);
    QPainter painter{&pixmap};
    draw_look(painter, picture, pixmap.rect());
    painter.end();
    return pixmap;
}

}  // namespace

class SlotList::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(SlotList* list) : QAbstractItemDelegate(list), list_(list) {}
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, row_height};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Line& line = list_->line_at(index.row());
        const Option& worn = line.options[line.worn];
        const QRect& area = option.rect;
        const QRect chooser = chooser_in(area);
        if (index.row() == list_->currentRow())
            fill_rounded(*painter, area.adjusted(6, 0, -6, 0), list_->hasFocus() ? theme().selected : theme().raised);
        draw_grip(*painter, {area.left() + 16, area.center().y() + 1});
        painter->setFont(option.font);
        draw_text(*painter, QRect{area.topLeft() + QPoint{26, 0}, QPoint{chooser.left() - 3, area.bottom()}},
                  slot_title(line.slot), theme().text);

        fill_rounded(*painter, chooser, theme().well);
        draw_look(*painter, list_->picture_of(line, worn),
                  QRect{chooser.left() + 4, chooser.top() + 2, look_side, look_side});
        const auto& reel = list_->session_->transport().reel();
        const bool bare = !line.slot.empty() && (!reel || !shows_slot(*reel, line.slot));
        const QColor ink = !worn.problem.isEmpty() ? theme().warning : bare ? theme().faint : theme().text;
        draw_text(*painter, chooser.adjusted(look_side + 8, 0, -18, 0), worn.label, ink);
        arrow_.paint(painter, {chooser.right() - 18, chooser.center().y() - 7, 16, 16});
        const auto is_troubled = [](const Option& each) { return !each.problem.isEmpty(); };
        if (std::any_of(line.options.begin(), line.options.end(), is_troubled))
            draw_tag(*painter, area.topLeft() + QPoint{8, 6}, "!", theme().warning, theme().on_accent);
    }

private:
    SlotList* list_;
    QIcon arrow_ = icon(Icon::down);
};

SlotList::SlotList(Session& session) : session_(&session), portraits_(session) {
    describe(this, {"slots", tr("Wearing"), tr("The slots, from front to back. Drop art here to add a look.")});
    setItemDelegate(new Delegate{this});
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    set_role(this, "rows");
    follow(session, this, &SlotList::refresh);
}

std::string SlotList::current_slot() const { return currentRow() < 0 ? "" : line_at(currentRow()).slot; }

void SlotList::show_slot(const std::string& slot) {
    for (int row = 0; row < count(); ++row)
        if (line_at(row).slot == slot) setCurrentRow(row);
}

QRect SlotList::chooser_rect(int row) const { return chooser_in(visualItemRect(item(row))); }

SlotList::Line SlotList::line_of(const std::string& slot) const {
    const core::Project& project = session_->project();
    const ViewOptions& view = session_->view();
    Line line{slot, {{{}, tr("none")}}};
    if (slot.empty()) {
        line.options[0].label =
            project.sources.size() == 1 ? path_text(project.sources[0]->path.stem()) : tr("own art");
        for (const core::Skin& skin : project.skins) line.options.push_back({skin.name, qt(skin.name)});
    }
    for (const core::ProjectSlot& each : project.slots) {
        if (each.name != slot) continue;
        for (const core::ProjectLook& look : each.looks) {
            QStringList problems;
            for (const core::LookPart& part : look.parts)
                if (!part.problem.empty()) problems += qt(part.problem);
            line.options.push_back({look.name, qt(look.name), problems.join('\n')});
        }
    }
    const std::string worn = slot.empty() ? view.skin : view.wearing.contains(slot) ? view.wearing.at(slot) : "";
    for (std::size_t i = 0; i < line.options.size(); ++i)
        if (line.options[i].name == worn) line.worn = i;
    return line;
}

core::Picture SlotList::picture_of(const Line& line, const Option& option) {
    if (line.slot.empty()) return portraits_.of_skin(option.name);
    return option.name.empty() ? core::Picture{} : portraits_.of_look(line.slot, option.name);
}

void SlotList::refresh() {
    if (became(clip_, session_->selection().clip)) viewport()->update();
    if (!became(revision_, session_->reel_revision())) return;
    viewport()->update();
    const core::Names order = core::drawing_order(session_->project());
    std::vector<Line> lines;
    for (auto slot = order.rbegin(); slot != order.rend(); ++slot) lines.push_back(line_of(*slot));
    if (lines == lines_) return;
    const std::string current = current_slot();
    const int position = currentRow();
    {
        const QSignalBlocker quiet{this};
        while (count() > std::ssize(lines)) delete takeItem(count() - 1);
        lines_ = std::move(lines);
        while (count() < std::ssize(lines_)) addItem(QString{});
    }
    for (int row = 0; row < count(); ++row) {
        const Line& line = line_at(row);
        QStringList tip{tr("%1: %2").arg(slot_title(line.slot), line.options[line.worn].label)};
        item(row)->setText(tip[0]);
        for (const Option& option : line.options)
            if (!option.problem.isEmpty()) tip += option.problem;
        item(row)->setToolTip(plain_tip(tip.join('\n')));
    }
    setCurrentRow(std::clamp(position, 0, count() - 1));
    if (!current.empty() || position == count() - 1) show_slot(current);
    setMinimumHeight(std::clamp(count(), 3, 5) * row_height + 4);
}

void SlotList::wear(const std::string& slot, const std::string& name) {
    session_->change_view([&](ViewOptions& view) {
        if (slot.empty()) {
            view.skin = name;
        } else if (name.empty()) {
            view.wearing.erase(slot);
        } else {
            view.wearing[slot] = name;
        }
    });
}

void SlotList::open_chooser(int row) {
    const Line& line = line_at(row);
    auto* menu = new QMenu{this};
    menu->setObjectName("looks");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    menu->setMinimumWidth(chooser_rect(row).width());
    for (const Option& option : line.options) {
        const QString text = option.problem.isEmpty() ? option.label : tr("%1 (cannot be read)").arg(option.label);
        QAction* action = menu->addAction(icon_of_look(picture_of(line, option)), without_mnemonics(text));
        if (!option.problem.isEmpty()) action->setToolTip(plain_tip(option.problem));
        connect(action, &QAction::triggered, this, std::bind_front(&SlotList::wear, this, line.slot, option.name));
    }
    menu->popup(viewport()->mapToGlobal(chooser_rect(row).bottomLeft()));
    menu->setActiveAction(menu->actions().at(static_cast<int>(line.worn)));
}

void SlotList::move_row(int from, int to) {
    if (from < 0 || to < 0 || to >= count()) return;
    const std::string slot = line_at(from).slot;
    core::Names order;
    for (const Line& line : lines_)
        if (line.slot != slot) order.push_back(line.slot);
    order.insert(order.begin() + to, slot);
    std::reverse(order.begin(), order.end());
    session_->edit(tr("Reorder slots"), [&](core::Project& project) { core::set_drawing_order(project, order); });
    show_slot(slot);
}

Action SlotList::action_for(const QKeyEvent& key) {
    if (currentRow() < 0) return {};
    const QKeySequence pressed{QKeyCombination{key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())}};
    for (const auto& [keys, action] : keys_)
        if (keys == pressed) return std::bind_front(&QAction::trigger, action);
    if (pressed == QKeySequence{"Alt+Down"}) return [this] { open_chooser(currentRow()); };
    if (pressed != QKeySequence{"Left"} && pressed != QKeySequence{"Right"}) return {};
    const Line& line = line_at(currentRow());
    const std::size_t next = line.worn + (key.key() == Qt::Key_Right ? 1 : line.options.size() - 1);
    return std::bind_front(&SlotList::wear, this, line.slot, line.options[next % line.options.size()].name);
}

bool SlotList::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!key || (!gap_ && !action_for(*key))) return QListWidget::event(event);
    event->accept();
    return true;
}

void SlotList::keyPressEvent(QKeyEvent* event) {
    if (gap_) {
        if (event->key() != Qt::Key_Escape) return;
        pressed_y_.reset();
        gap_.reset();
        return viewport()->update();
    }
    const Action action = action_for(*event);
    action ? action() : QListWidget::keyPressEvent(event);
}

void SlotList::mousePressEvent(QMouseEvent* event) {
    const QPoint at = event->position().toPoint();
    const int pressed = indexAt(at).row();
    if (pressed < 0) return;
    setCurrentRow(pressed);
    if (event->button() != Qt::LeftButton) return;
    if (chooser_rect(pressed).contains(at)) return open_chooser(pressed);
    pressed_y_ = at.y();
}

void SlotList::mouseMoveEvent(QMouseEvent* event) {
    const int y = event->position().toPoint().y();
    if (!pressed_y_ || (!gap_ && std::abs(y - *pressed_y_) < 6)) return;
    gap_ = std::clamp((y + verticalOffset() + row_height / 2) / row_height, 0, count());
    scrollToItem(item(std::min(*gap_, count() - 1)));
    viewport()->update();
}

void SlotList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pressed_y_.reset();
    if (const auto gap = std::exchange(gap_, {}))
        session_->act([this, to = *gap] { move_row(currentRow(), to > currentRow() ? to - 1 : to); });
    viewport()->update();
}

void SlotList::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPoint at = event->position().toPoint();
    const int pressed = indexAt(at).row();
    if (pressed < 0 || chooser_rect(pressed).contains(at)) return mousePressEvent(event);
    Q_EMIT rename_asked();  // NOLINT(readability-misleading-indentation): Q_EMIT is empty.
}

void SlotList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter painter{viewport()};
    if (gap_)
        painter.fillRect(6, std::max(*gap_ * row_height - verticalOffset() - 1, 0), viewport()->width() - 12, 2,
                         theme().accent);
    if (count() > 1) return;
    painter.setFont(small_font());
    painter.setPen(theme().faint);
    painter.drawText(viewport()->rect().adjusted(14, row_height, -14, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Drop hair, clothes or weapons here, laid out like the body."));
}

}  // namespace flipsheet::ui
