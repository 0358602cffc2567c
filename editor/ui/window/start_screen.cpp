#include "ui/widgets/controls.hpp"
#include "ui/window/parts.hpp"

#include <QFileInfo>

namespace flipsheet::ui {
namespace {

QWidget* drop_zone(const FileActions& actions) {
    auto* mark = new QLabel;
    mark->setPixmap(logo().pixmap(84, 84));
    QLabel* title = label(tr("Drop a sprite sheet here"), "title");
    QLabel* kinds =
        label(tr("It finds the frames and plays at once. A folder of frames or strips works too,\n"
                 "as do Aseprite files, GIFs, and atlases from TexturePacker, Sparrow or libGDX."));
    for (QLabel* centred : {mark, title, kinds}) centred->setAlignment(Qt::AlignCenter);
    QWidget* open = button(actions.open, tr("Open…"), "primary");
    QWidget* open_folder = button(actions.open_folder, tr("Open a folder…"));
    QWidget* buttons = row({nullptr, open, open_folder, nullptr}, {0, 8, 0, 0}, 8);
    QWidget* zone = stacked({mark, title, kinds, buttons}, {56, 36, 56, 40}, 12);
    set_role(zone, "drop");
    return zone;
}

/// The samples and the recent files, listed anew each time that the start screen comes back.
class FileLinks : public QWidget {
public:
    FileLinks(Session& session, Files& files)
        : session_(&session), files_(&files), lines_(column(this, {}, {0, 18, 0, 0}, 6)) {
        follow(session, this, &FileLinks::refresh);
    }

private:
    void refresh() {
        if (!became(showing_, !session_->document().is_open()) || !showing_) return;
        clear(lines_);
        add_line("open_sample", tr("SAMPLES"), Files::samples());
        add_line("open_recent", tr("RECENT"), Files::recent());
    }

    void add_line(const char* id, const QString& heading, const QStringList& paths) {
        if (paths.isEmpty()) return;
        QWidget* line = row({label(heading, "heading")}, {}, 8);
        for (const QString& path : paths.mid(0, 6)) {
            const QString name = QFileInfo{path}.fileName().remove(".flipsheet");
            const About about{id, line->fontMetrics().elidedText(name, Qt::ElideMiddle, 140), plain_tip(path)};
            const auto open = [this, path] { files_->open({path}); };
            line->layout()->addWidget(button(*session_, about, open, "link"));
        }
        lines_->addWidget(line, 0, Qt::AlignHCenter);
    }

    Session* session_;
    Files* files_;
    QVBoxLayout* lines_;
    bool showing_ = false;
};

}  // namespace

QWidget* start_screen(Session& session, Files& files, const FileActions& actions) {
    QWidget* screen =
        stacked({nullptr, row({nullptr, drop_zone(actions), nullptr}), new FileLinks{session, files}, nullptr});
    screen->setObjectName("start");
    set_role(screen, "well");
    return screen;
}

}  // namespace flipsheet::ui
