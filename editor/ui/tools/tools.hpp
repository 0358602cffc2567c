#pragma once

#include "ui/model/tool.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

const Tool& select_tool();
const Tool& frame_tool();
const Tool& region_tool();
const Tool& key_tool();
const Tool& pivot_tool();
const Tool& offset_tool();
const Tool& box_tool();
const Tool& point_tool();
const Tool& nine_slice_tool();

/// Every tool, in the order of the menu and the tool bar.
const std::vector<const Tool*>& tools();

using ToolActions = std::map<const Tool*, QAction*>;
ToolActions add_tool_commands(Commands& commands);

}  // namespace flipsheet::ui
