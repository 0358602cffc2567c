#include "ui/widgets/controls.hpp"
#include "ui/window/parts.hpp"

#include <QFileInfo>

namespace flipsheet::ui {

QWidget* start_screen(Commands& commands, Files& files) {
    Session& session = commands.session();
    auto* mark = new QLabel;
    mark->setPixmap(logo().pixmap(84, 84));
    QLabel* title = label(tr("Drop a sprite sheet here"), "title");
    QLabel* kinds =
        label(tr("It finds the frames and plays at once. A folder of frames or strips works too,\n"
                 "as do Aseprite files, GIFs, and atlases from TexturePacker, Sparrow or libGDX."));
    for (QLabel* centred : {mark, title, kinds}) centred->setAlignment(Qt::AlignCenter);
    auto* zone = new QWidget;
    set_role(zone, "drop");
    column(zone,
           {mark, title, kinds,
            row({nullptr, button(commands["open"], tr("Open…"), "primary"),
                 button(commands["open_folder"], tr("Open a folder…")), nullptr},
                {0, 8, 0, 0}, 8)},
           {56, 36, 56, 40}, 12);

    auto* links = new QWidget;
    QVBoxLayout* lines = column(links, {}, {0, 18, 0, 0}, 6);
    follow(session, links, [&session, &files, lines, stale = true]() mutable {
        if (!std::exchange(stale, session.document().is_open()) || session.document().is_open()) return;
        clear(lines);
        const auto add_line = [&](const char* id, const QString& heading, const QStringList& paths) {
            if (paths.isEmpty()) return;
            QWidget* line = row({label(heading, "heading")}, {}, 8);
            for (const QString& path : paths.mid(0, 6)) {
                const QString name = line->fontMetrics().elidedText(QFileInfo{path}.fileName().remove(".flipsheet"),
                                                                    Qt::ElideMiddle, 140);
                line->layout()->addWidget(button(
                    session, {id, name, plain_tip(path)}, [&files, path] { files.open({path}); }, "link"));
            }
            lines->addWidget(line, 0, Qt::AlignHCenter);
        };
        add_line("open_sample", tr("SAMPLES"), Files::samples());
        add_line("open_recent", tr("RECENT"), Files::recent());
    });
    auto* screen = new QWidget;
    screen->setObjectName("start");
    set_role(screen, "well");
    column(screen, {nullptr, row({nullptr, zone, nullptr}), links, nullptr});
    return screen;
}

}  // namespace flipsheet::ui
