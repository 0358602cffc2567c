#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

void pick_tool(const Tool* tool, Session& session) {
    session.use_tool(*tool);
    session.notify({tool->hint});
}

bool is_in_use(const Tool* tool, const Session& session) { return &session.tool() == tool; }

}  // namespace

const std::vector<const Tool*>& tools() {
    static const std::vector all{
        &select_tool(), &frame_tool(), &region_tool(), &key_tool(),        &pivot_tool(),
        &offset_tool(), &box_tool(),   &point_tool(),  &nine_slice_tool(),
    };
    return all;
}

ToolActions add_tool_commands(Commands& commands) {
    ToolActions actions;
    for (const Tool* tool : tools()) {
        const Command command{
            .id = "tool_" + tool->id,
            .text = tool->name,
            .tip = tool->hint,
            .keys = tool->key,
            .run = std::bind_front(pick_tool, tool),
            .checked = std::bind_front(is_in_use, tool),
        };
        actions[tool] = commands.add(Section::edit_tools, command);
        if (tool->add_commands) tool->add_commands(commands);
    }
    return actions;
}

}  // namespace flipsheet::ui
