#include "ui/window/workspace.hpp"

#include "ui/actors/stage_tab.hpp"
#include "ui/clips/clips_panel.hpp"
#include "ui/clips/side_by_side.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/record/record_commands.hpp"
#include "ui/sound/event_sounds.hpp"
#include "ui/window/parts.hpp"

#include <QSplitter>

namespace flipsheet::ui {

Workspace::Workspace(Commands& commands, const Exporter& exporter, QAction* add_art)
    : timeline_(new Timeline{commands.session()}),
      sheet_(new SheetView{commands.session(), *timeline_}),
      step_view_(new Stage{commands.session(), Stage::Kind::step}),
      atlas_view_(new AtlasView{commands.session(), exporter}),
      preview_(new Stage{commands.session(), Stage::Kind::preview}),
      actors_view_(new ActorsView{*new Cast{commands.session(), this}}) {
    Session& session = commands.session();
    auto* space = new SpaceKey{commands.window()};
    for (Surface* surface :
         std::initializer_list<Surface*>{timeline_, sheet_, step_view_, atlas_view_, preview_, actors_view_})
        surface->pan_with(*space);
    setFocusProxy(sheet_);

    // The commands that more than one panel shows.
    const ToolActions tools = add_tool_commands(commands);
    const SliceActions slicing = add_slice_commands(commands);
    const SourceActions source = add_source_commands(commands);
    const StepActions steps = add_step_commands(commands, {timeline_, preview_, step_view_});
    add_zoom_commands(commands, std::bind_front(&Workspace::canvas_to_zoom, this));
    const RecordActions record = add_record_commands(commands, std::bind_front(&ActorsView::film, actors_view_),
                                                     [&exporter] { return exporter.target().parent_path(); });
    add_event_sounds(commands, this, std::bind_front(&Cast::other_reels, &actors_view_->cast()));

    auto* clips = new ClipsPanel{commands};
    QWidget* sources =
        sources_panel(commands, add_art,
                      QList<QAction*>{source.relink, source.replace, source.add_skin, nullptr, source.remove, nullptr} +
                          add_pack_commands(commands));
    QWidget* left = split("left", Qt::Vertical, {{clips, 0}, {sources, 90}});

    const ClipActions& clip = clips->clip_actions();
    QList<QAction*> on_frames{clip.make, steps.insert_frames, clip.copy_to_block, steps.repoint, nullptr};
    offer_on_right_click(sheet_, on_frames << add_frame_commands(commands, *sheet_));
    const SourceRemedies remedies{.source = source, .keep_partial = slicing.keep_partial, .repoint = steps.repoint};
    const WorkTab sheet_tab{
        .title = tr("Sheet"),
        .canvas = sheet_,
        .page = stacked({source_banner(session, remedies), sheet_, guess_strip(session)}),
        .controls = key_fields(session, icon_button(tools.at(&key_tool()), icon(key_tool().icon))),
    };
    const WorkTab step_tab{.title = tr("Step"), .canvas = step_view_, .page = step_view_};
    const WorkTab atlas_tab{
        .title = tr("Packed atlas"),
        .canvas = atlas_view_,
        .page = atlas_page(*atlas_view_, session, exporter),
    };
    const WorkTab together_tab{.title = tr("Side by side"), .page = new SideBySide{session}};
    const StageTab stage = stage_tab(commands, *actors_view_, record.stage, steps.remove);
    const WorkTab actors_tab{
        .title = tr("Stage"), .canvas = actors_view_, .page = stage.page, .controls = stage.controls};
    QWidget* middle = work_tabs(commands, {sheet_tab, step_tab, atlas_tab, together_tab, actors_tab});

    QWidget* preview = preview_panel(commands, *preview_);
    float_record_button(session, record.compare, *preview_);
    QWidget* right = split("right", Qt::Vertical, {{preview, 0}, {make_inspector(commands, *timeline_, steps), 200}});

    QWidget* top = tool_bar(session, tools, slicing, exporter.actions().export_now);
    QWidget* panels = split("columns", Qt::Horizontal, {{left, 216}, {middle, 0}, {right, 380}});
    QWidget* bottom = stacked({transport_bar(commands, steps, *space), timeline_});
    column(this, {top, rule(), split("rows", Qt::Vertical, {{panels, 0}, {bottom, 190}})});
}

QSplitter* Workspace::split(const char* name, Qt::Orientation way,
                            std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = splitters_.emplace_back(new QSplitter{way});
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        splitter->addWidget(widget);
        splitter->setStretchFactor(splitter->count() - 1, size == 0 ? 1 : 0);
        sizes += size == 0 ? 300 : size;
    }
    splitter->setSizes(sizes);
    return splitter;
}

Canvas& Workspace::canvas_to_zoom() const {
    for (Canvas* tab : std::initializer_list<Canvas*>{sheet_, step_view_, atlas_view_, actors_view_})
        if (tab->isVisible() && !preview_->underMouse()) return *tab;
    return *preview_;
}

}  // namespace flipsheet::ui
