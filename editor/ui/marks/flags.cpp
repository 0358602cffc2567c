// The marks that are only a name: flags, and the slots that a step draws behind the body.
#include "core/clips/clip_edits.hpp"
#include "ui/marks/marks.hpp"
#include "ui/model/text.hpp"

#include <algorithm>

namespace flipsheet::ui {
namespace {

void add_typed_flag(StepSettings& step, const QString& text) {
    const NamedMark flag{core::checked_name(text.toStdString())};
    if (std::find(step.flags.begin(), step.flags.end(), flag) == step.flags.end()) step.flags.push_back(flag);
}

}  // namespace

const MarkKind& flag_marks() {
    static const MarkCommand add{
        .id = "add_flag",
        .text = tr("Add Fla&g"),
        .tip = tr("Add a name that holds over the selected steps, such as a cancel window, for the game to ask about"),
        .keys = "G",
    };
    static const MarkKind kind{
        .id = "flag",
        .noun = tr("Flag"),
        .list = list_of<&StepSettings::flags>(),
        .by_typing = MarkByTyping{.command = add, .question = tr("Flag name"), .add = add_typed_flag},
        .in_lanes = MarkInLanes{R"(<path d="M4 14V2.5"/><path d="M4 3h8.5l-2 3 2 3H4z" fill="INK"/>)"},
    };
    return kind;
}

const MarkKind& behind_marks() {
    static const MarkKind kind{
        .id = "behind",
        .noun = tr("Slot behind"),
        .list = list_of<&StepSettings::behind>(),
        .in_lanes =
            MarkInLanes{
                .icon = R"(<path d="M2.5 2.5h8v3h-5v5h-3z" fill="INK"/><path d="M5.5 5.5h8v8h-8z"/>)",
                .can_rename = false,
            },
    };
    return kind;
}

}  // namespace flipsheet::ui
