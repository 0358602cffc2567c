#include "ui/clips/clips_panel.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {
namespace {

RowList::Row describe_source(const Session& session, const std::string& id) {
    const auto index = core::find_source(session.project(), id);
    if (!index) return {};
    const core::Source& source = *session.project().sources[*index];
    RowList::Row made{path_text(source.path.filename())};
    std::size_t count = 0;
    for (const core::SourceFrame& frame : source.frames)
        if (frame.available() && !frame.picture.blank() && count++ == 0) made.picture = frame.picture;
    made.detail =
        source.image ? tr("%1 · %2").arg(size_label(source.image->size()), frames_label(count)) : frames_label(count);
    made.problem = source.offer ? tr("It no longer fits its grid.") : qt(source.problem);
    for (const std::string& warning : source.warnings) made.problem += "\n" + qt(warning);
    made.problem = made.problem.trimmed();
    return made;
}

}  // namespace

QWidget* sources_panel(Commands& commands) {
    Session& session = commands.session();
    auto* list = new RowList{[&session](const std::string& id) { return describe_source(session, id); }};
    describe(list, {"sources", tr("Sources"),
                    tr("The files that the frames come from. They are watched, and never written to.")});

    commands.offer_on_right_click(list, {"relink", "replace", "add_skin", "", "remove_source"});
    follow(session, list, [&session, list] {
        core::Names ids;
        for (const auto& source : session.project().sources) ids.push_back(source->id);
        list->setMinimumHeight(std::array{52, 52, 102, 152}.at(std::min<std::size_t>(ids.size(), 3)));
        list->show_rows(ids, {session.selection().source}, session.selection().source);
    });
    QObject::connect(list, &RowList::chosen, list, [&session](const core::Names& /*ids*/, const std::string& id) {
        session.select_source(id);
        session.use_tool(session.view().tool < Tool::pivot ? session.view().tool : Tool::select);
    });
    auto* panel = new QWidget;
    column(panel, {row({label(tr("SOURCES"), "heading"), nullptr, icon_button(commands["add_source"], Icon::plus)},
                       {12, 4, 6, 0}),
                   list});
    return panel;
}

}  // namespace flipsheet::ui
