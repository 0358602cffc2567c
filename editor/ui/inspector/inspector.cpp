#include "ui/inspector/inspector.hpp"

#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {

QWidget* make_inspector(Commands& commands, Timeline& timeline, const StepActions& steps) {
    auto* step_fields = new StepFields{commands};
    auto* marks = new MarkRows{commands};
    QObject::connect(&timeline, &Timeline::step_opened, step_fields, [step_fields] { step_fields->edit_hold(); });
    QObject::connect(&timeline, &Timeline::marks_opened, marks, &MarkRows::edit_first);

    QList<QAction*> menu = steps.clipboard;
    menu << nullptr << steps.duplicate << steps.reverse << steps.insert_blank << steps.loop_from;
    menu << marks->add_actions() << steps.repoint << nullptr << steps.remove;
    offer_on_right_click(&timeline, menu);
    return scrolling(stacked({clip_settings(commands, *step_fields), step_fields, marks, nullptr}));
}

}  // namespace flipsheet::ui
