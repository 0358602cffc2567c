#include "ui/inspector/pages.hpp"
#include "ui/marks/marks.hpp"
#include "ui/sound/event_sounds.hpp"

#include <QMenu>
#include <QTimer>

namespace flipsheet::ui {
namespace {

/// One mark of whichever step is the current one, so that a row serves every step that has as many.
struct MarkPlace {
    const MarkKind* kind;
    std::size_t index;

    bool exists(const Session& session) const { return session.step() && index < kind->list.count(*session.step()); }

    std::optional<QString> name(const Session& session) const {
        if (!exists(session)) return {};
        return qt(kind->list.name(*session.step(), index));
    }

    std::optional<QString> value(const Session& session) const {
        if (!exists(session)) return {};
        return kind->in_inspector.value(*session.step(), index);
    }

    void rename(Session& session, const QString& text) const {
        const std::string checked = core::checked_name(text.toStdString());
        session.edit_step(kind->phrase(tr("Edit %1")),
                          [&](core::ProjectStep& step) { kind->list.rename(step, index, checked); });
    }

    void set_value(Session& session, const QString& text) const {
        session.edit_step(kind->phrase(tr("Edit %1")),
                          [&](core::ProjectStep& step) { kind->in_inspector.set_value(step, index, text); });
    }

    void remove(Session& session) const {
        session.edit_step(kind->phrase(tr("Remove %1")),
                          [&](core::ProjectStep& step) { kind->list.remove(step, index); });
    }
};

QWidget* behind_button(Session& session, QMenu* menu) {
    const About about{"behind", tr("Behind"), tr("The slots that the selected steps draw behind the body")};
    QWidget* made = menu_button(about, menu);
    follow(session, made, [&session, made] { made->setVisible(!session.project().slots.empty()); });
    return made;
}

}  // namespace

MarkRows::MarkRows(Session& session, const MarkActions& actions)
    : session_(&session), add_actions_(actions.add), counts_(row_kinds().size()) {
    QWidget* buttons = row({});
    for (const MarkKind* kind : mark_kinds())
        if (kind->by_typing) buttons->layout()->addWidget(button(add_actions_.at(kind), kind->phrase(tr("Add %1"))));
    auto* list = new QWidget;
    rows_ = column(list, {}, {}, 4);
    column(this, {list, row({buttons, behind_button(session, actions.behind), nullptr})}, {12, 5, 12, 6}, 5);
    follow(session, this, &MarkRows::refresh);
}

void MarkRows::edit_first(const MarkKind* kind) {
    if (first_names_.contains(kind)) return first_names_[kind]->start_typing();
    if (kind->by_typing) add_actions_.at(kind)->trigger();
}

void MarkRows::refresh() {
    std::vector<std::size_t> counts;
    for (const MarkKind* kind : row_kinds())
        counts.push_back(session_->step() ? kind->list.count(*session_->step()) : 0);
    const bool other_project = became(generation_, session_->document().generation());
    const bool other_step = became(step_, {session_->selection().clip, session_->selection().step});
    const bool edited = became(revision_, session_->document().revision()) && !other_project && !other_step;
    // A mark that was just added is brought into view, and again once its row has been laid out.
    if (edited && counts > counts_) {
        scroll_to(this);
        QTimer::singleShot(30, this, [this] {
            if (isVisible()) scroll_to(this);
        });
    }
    if (!became(counts_, counts)) return;
    clear(rows_);
    first_names_.clear();
    for (std::size_t kind = 0; kind < counts.size(); ++kind)
        for (std::size_t i = 0; i < counts[kind]; ++i) add_row(*row_kinds()[kind], i);
    put_rows_in_tab_order();
}

/// Qt puts a new widget last in its window's order.
void MarkRows::put_rows_in_tab_order() {
    const auto takes_tab = [](const QWidget* widget) { return (widget->focusPolicy() & Qt::TabFocus) != 0; };
    QWidget* before = previousInFocusChain();
    while (before != this && !takes_tab(before)) before = before->previousInFocusChain();
    for (int i = 0; i < rows_->count(); ++i)
        for (QWidget* control : rows_->itemAt(i)->widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (takes_tab(control)) setTabOrder(std::exchange(before, control), control);
}

void MarkRows::add_row(const MarkKind& kind, std::size_t index) {
    const MarkPlace mark{&kind, index};
    const About about_name{kind.id + "_name", tr("%1 name").arg(kind.noun), tr("The name that the game asks for")};
    auto* name = new Field{*session_, about_name, std::bind_front(&MarkPlace::name, mark),
                           std::bind_front(&MarkPlace::rename, mark)};
    name->setFixedWidth(84);
    first_names_.emplace(&kind, name);

    const About about_value{kind.id + "_value", tr("%1 value").arg(kind.noun), kind.in_inspector.value_tip};
    auto* value = new Field{*session_, about_value, std::bind_front(&MarkPlace::value, mark),
                            std::bind_front(&MarkPlace::set_value, mark)};
    value->setPlaceholderText(tr("value"));

    name->refresh();
    value->refresh();
    QLabel* title = label(kind.noun);
    title->setFixedWidth(40);
    const About about_remove{"remove_mark", tr("Remove"), tr("Remove it from this step")};
    QWidget* remove = icon_button(*session_, about_remove, Icon::close, std::bind_front(&MarkPlace::remove, mark));
    QWidget* line = row({title, name, value}, {}, 3);
    const auto event_name = [mark](const Session& session) { return mark.name(session).value_or("").toStdString(); };
    if (&kind == &event_marks()) line->layout()->addWidget(sound_button(*session_, event_name));
    line->layout()->addWidget(remove);
    rows_->addWidget(line);
}

}  // namespace flipsheet::ui
