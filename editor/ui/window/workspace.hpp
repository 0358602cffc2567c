#pragma once

#include "ui/atlas/atlas_view.hpp"
#include "ui/stage/stage.hpp"
#include "ui/timeline/timeline.hpp"

class QSplitter;

namespace flipsheet::ui {

class ActorsView;

/// The panels of an open project. It makes them, hands each what it needs of the others, and lays them out.
class Workspace : public QWidget {
    Q_OBJECT
public:
    Workspace(Commands& commands, const Exporter& exporter, QAction* add_art);

    const QList<QSplitter*>& splitters() const { return splitters_; }

private:
    /// The part whose size is 0 takes the room that the others leave. The name is for remembering the sizes.
    QSplitter* split(const char* name, Qt::Orientation way, std::initializer_list<std::pair<QWidget*, int>> parts);
    /// The preview when the pointer is over it, else the tab that shows.
    Canvas& canvas_to_zoom() const;

    Timeline* timeline_;
    SheetView* sheet_;
    Stage* step_view_;
    AtlasView* atlas_view_;
    Stage* preview_;
    ActorsView* actors_view_;
    QList<QSplitter*> splitters_;
};

}  // namespace flipsheet::ui
