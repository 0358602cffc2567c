#include "core/project/marks.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/marks/marks.hpp"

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

void ask_for_mark(const MarkKind* kind, Session& session) {
    session.transport().pause();
    session.ask(kind->by_typing->question, {}, [&session, kind](const QString& text) {
        session.edit_steps(kind->phrase(tr("Add %1")),
                           [&](core::ProjectStep& step) { kind->by_typing->add(step, text); });
    });
}

bool has_shapes(const Session& session) { return session.step() && core::has_placed_marks(*session.step()); }

void copy_shapes_forward(Session& session) {
    std::optional<std::string> name;
    if (const auto shape = session.selection().shape) name = shape->kind->list.name(*session.step(), shape->index);
    session.edit_clip(tr("Copy to following steps"), [&](core::ProjectClip& clip) {
        for (std::size_t later = session.selection().step + 1; later < clip.steps.size(); ++later)
            core::copy_placed_marks(clip.steps[session.selection().step], clip.steps[later], name);
    });
}

}  // namespace

MarkRows::MarkRows(Commands& commands) : session_(&commands.session()), counts_(mark_kinds().size()) {
    auto* buttons = new QWidget;
    auto* line = new QHBoxLayout{buttons};
    line->setContentsMargins({});
    line->setSpacing(4);
    for (const MarkKind* kind : mark_kinds()) {
        if (!kind->by_typing) continue;
        const MarkCommand& add = kind->by_typing->command;
        const Command command{
            .id = add.id,
            .text = add.text,
            .tip = add.tip,
            .keys = add.keys,
            .run = std::bind_front(ask_for_mark, kind),
            .enabled = has_step,
        };
        add_actions_[kind] = commands.add(Section::step_marks, command);
        line->addWidget(button(add_actions_[kind], kind->phrase(tr("Add %1"))));
    }
    const Command copy_shapes_command{
        .id = "copy_shapes",
        .text = tr("Copy Boxes and Points to &Following Steps"),
        .tip = tr("Give every later step the selected box or point, or all of this step's when none is selected"),
        .keys = "Shift+C",
        .run = copy_shapes_forward,
        .enabled = has_shapes,
    };
    QAction* copy = commands.add(Section::step_marks, copy_shapes_command);
    line->addWidget(button(copy, tr("Copy to following steps")));
    line->addStretch(1);

    auto* list = new QWidget;
    rows_ = column(list, {}, {}, 4);
    column(this, {list, buttons}, {12, 5, 12, 8}, 5);
    follow(*session_, this, &MarkRows::refresh);
}

QList<QAction*> MarkRows::add_actions() const {
    QList<QAction*> actions;
    for (const MarkKind* kind : mark_kinds())
        if (kind->by_typing) actions += add_actions_.at(kind);
    return actions;
}

void MarkRows::edit_first(const MarkKind* kind) {
    if (first_names_.contains(kind)) return first_names_[kind]->start_typing();
    if (kind->by_typing) add_actions_.at(kind)->trigger();
}

void MarkRows::refresh() {
    std::vector<std::size_t> counts;
    for (const MarkKind* kind : mark_kinds())
        counts.push_back(session_->step() ? kind->list.count(*session_->step()) : 0);
    const bool other_project = became(generation_, session_->document().generation());
    const bool edited = became(revision_, session_->document().revision()) && !other_project;
    // A mark that was just added is brought into view, once its row has been laid out.
    if (edited && counts > counts_) QTimer::singleShot(30, this, [this] { scroll_to(this); });
    if (!became(counts_, counts)) return;
    clear(rows_);
    first_names_.clear();
    for (std::size_t kind = 0; kind < counts.size(); ++kind)
        for (std::size_t i = 0; i < counts[kind]; ++i) add_row(*mark_kinds()[kind], i);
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

    const auto select_on_stage = [this, mark] { session_->select_shape(ShapeRef{mark.kind, mark.index}); };
    for (Field* field : {name, value}) {
        field->refresh();
        if (kind.on_stage) connect(field, &Field::focused, this, select_on_stage);
    }
    QLabel* title = label(kind.noun);
    title->setFixedWidth(40);
    const About about_remove{"remove_mark", tr("Remove"), tr("Remove it from this step")};
    QWidget* remove = icon_button(*session_, about_remove, Icon::close, std::bind_front(&MarkPlace::remove, mark));
    rows_->addWidget(row({title, name, value, remove}, {}, 3));
}

}  // namespace flipsheet::ui
