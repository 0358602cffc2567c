#include "ui/atlas/atlas_view.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/stage/stage.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/window/parts.hpp"

#include <QStackedWidget>
#include <QTabBar>

namespace flipsheet::ui {

QWidget* work_tabs(Commands& commands, QWidget& window, const Exporter& exporter, FrameTarget& timeline) {
    Session& session = commands.session();
    auto* sheet = new SheetView{session, timeline};
    add_slice_commands(commands, window, *sheet);
    commands.offer_on_right_click(sheet, {"new_clip", "insert_frames", "copy_clips", "repoint", "", "rename_frame",
                                          "split_across", "split_down", "merge_frames", "delete_frames"});
    const std::array<Canvas*, 3> canvases{sheet, new Stage{session, Stage::Kind::step},
                                          new AtlasView{session, exporter}};
    auto* sheet_page = new QWidget;
    column(sheet_page, {source_banner(commands), sheet, guess_strip(commands)});
    auto* pages = new QStackedWidget;
    pages->addWidget(sheet_page);
    pages->addWidget(canvases[1]);
    pages->addWidget(row({canvases[2], export_settings(commands, exporter)}, {}, 0));

    const QStringList titles{tr("Sheet"), tr("Step"), tr("Packed atlas")};
    QTabBar* bar =
        tab_bar({"tabs", tr("View"), tr("The source, the current step, or the atlas as it will be exported")}, titles);
    bar->setFocusPolicy(Qt::TabFocus);
    const auto turn_to = [&session](int index) {
        session.change_view([&](ViewOptions& view) {
            view.tab = static_cast<Tab>(index);
            if ((view.tool >= Tool::pivot) != (view.tab == Tab::step)) view.tool = Tool::select;
        });
    };
    for (int i = 0; i < titles.size(); ++i)
        commands.add(Section::view_tabs, {"tab_" + QByteArray::number(i),
                                          titles[i],
                                          tr("Show this tab"),
                                          "Ctrl+" + QString::number(i + 1),
                                          [turn_to, i] { turn_to(i); },
                                          {},
                                          [&session, i] { return session.view().tab == static_cast<Tab>(i); }});
    QObject::connect(bar, &QTabBar::currentChanged, bar, turn_to);

    QWidget* keys = key_fields(commands);
    const std::array zooms{canvases[0]->make_zoom_button(), canvases[1]->make_zoom_button(),
                           canvases[2]->make_zoom_button()};
    auto* tabs = new QWidget;
    column(tabs, {row({bar, nullptr, keys, zooms[0], zooms[1], zooms[2]}, {2, 0, 4, 0}, 2), rule(), pages});
    follow(session, tabs, [=, &session] {
        const auto index = static_cast<std::size_t>(session.view().tab);
        const QSignalBlocker quiet{bar};
        bar->setCurrentIndex(static_cast<int>(index));
        keys->setVisible(index == 0);
        for (std::size_t i = 0; i < zooms.size(); ++i) zooms.at(i)->setVisible(i == index);
        if (pages->currentIndex() == bar->currentIndex()) return;
        pages->setCurrentIndex(bar->currentIndex());
        canvases.at(index)->setFocus();
    });
    return tabs;
}

}  // namespace flipsheet::ui
