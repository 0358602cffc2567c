#include "ui/clips/clips_panel.hpp"
#include "ui/model/wording.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {
namespace {

RowList::Row describe_source(const Session& session, const std::string& id) {
    const auto index = core::find_source(session.project(), id);
    if (!index) return {};
    const core::Source& source = *session.project().sources[*index];
    RowList::Row made{path_text(source.path.filename())};
    if (source.role && source.is_folder() && !source.files.empty()) {
        const auto name = [](const std::string& file) { return qt(file).section('/', -1); };
        made.title = source.files.size() == 1 ? name(source.files[0])
                                              : tr("%1 to %2").arg(name(source.files[0]), name(source.files.back()));
    }
    std::size_t count = 0;
    for (const core::SourceFrame& frame : source.frames)
        if (frame.available() && !frame.picture.blank() && count++ == 0) made.picture = frame.picture;
    made.detail =
        source.image ? tr("%1 · %2").arg(size_label(source.image->size()), frames_label(count)) : frames_label(count);
    if (source.role == core::ImageRole::still && count > 0)
        made.detail = tr("%1 · still").arg(size_label(made.picture.size));
    const QStringList problems{source.offer ? tr("It no longer fits its grid.") : qt(source.problem)};
    made.problem = (problems + words_for(source.warnings)).join('\n').trimmed();
    return made;
}

void show_sources(const Session& session, RowList* list) {
    core::Names ids;
    for (const auto& source : session.project().sources) ids.push_back(source->id);
    const int rows_in_view = std::clamp(static_cast<int>(ids.size()), 1, 3);
    list->setMinimumHeight(rows_in_view * RowList::row_height + 2);
    list->show_rows(ids, {session.selection().source}, session.selection().source);
}

}  // namespace

QWidget* sources_panel(Session& session, QAction* add, const QList<QAction*>& on_source) {
    auto* list = new RowList{std::bind_front(describe_source, std::cref(session))};
    describe(list, {"sources", tr("Sources"),
                    tr("The files that the frames come from. They are watched, and never written to.")});
    offer_on_right_click(list, on_source);
    follow(session, list, [&session, list] { show_sources(session, list); });
    QObject::connect(list, &RowList::chosen, list, [&session](const core::Names& /*selected*/, const std::string& id) {
        session.select_source(id);
        session.turn_to(Tab::sheet);
    });
    return stacked(
        {row({label(tr("SOURCES"), "heading"), nullptr, icon_button(add, Icon::plus)}, {12, 4, 6, 0}), list});
}

}  // namespace flipsheet::ui
