#include "ui/widgets/controls.hpp"
#include "ui/window/parts.hpp"

namespace flipsheet::ui {
namespace {

QWidget* tool_buttons(const ToolActions& actions) {
    QWidget* buttons = row({}, {0, 0, 12, 0});
    for (const Tool* tool : tools()) {
        if (tool->label.isEmpty()) continue;
        QAction* action = actions.at(tool);
        action->setIcon(icon(tool->icon, Ink::on_accent_when_on));
        buttons->layout()->addWidget(button(action, tool->label));
    }
    return buttons;
}

}  // namespace

QWidget* tool_bar(Session& session, const ToolActions& tools, const SliceActions& slicing, QAction* export_now) {
    QWidget* buttons = tool_buttons(tools);
    const About detect{"detect_menu", tr("Detect"), tr("Find the frames from the art")};
    const About clips{"clips_menu", tr("Auto clips"), tr("Make clips of rows, of columns or of the whole sheet")};
    const std::initializer_list<QWidget*> controls{
        buttons,
        grid_fields(session),
        menu_button(detect, menu_of({slicing.detect, slicing.islands, nullptr, slicing.keep_partial}, buttons)),
        menu_button(clips, menu_of(slicing.clip_rules, buttons)),
        nullptr,
        button(export_now, tr("Export  Ctrl+E"), "primary"),
    };
    return row(controls, {12, 2, 12, 8}, 6);
}

}  // namespace flipsheet::ui
