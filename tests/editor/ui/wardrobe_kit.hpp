// A small character to dress, in RPG Maker's layout: three columns, and a row for each facing.
#pragma once

#include "driver.hpp"

#include <QListView>

namespace test {

/// Every cell has `part` filled, in a colour that tells `mark` by its blue and the cell by its red.
inline core::Image walker_sheet(unsigned mark, flipsheet::Rect part, int cell = 16, int rows = 4) {
    core::Image sheet{flipsheet::Size{3 * cell, rows * cell}};
    for (int i = 0; i < 3 * rows; ++i)
        for (int y = part.y; y < part.y + part.h; ++y)
            for (int x = part.x; x < part.x + part.w; ++x)
                sheet.row(i / 3 * cell + y)[i % 3 * cell + x] =
                    core::rgba(static_cast<unsigned>(i) * 20, static_cast<unsigned>(x * 5 + y), mark);
    return sheet;
}

inline constexpr flipsheet::Rect walker_body{4, 2, 8, 13};

/// Drops the body and takes the layout that is offered. It then rests on the first step of `walk_down`.
inline void open_walker(Editor& editor) {
    editor.drop(write_image(editor.folder / "art/body/$hero.png", walker_sheet(1, walker_body)));
    editor.take_offer("notices", "Use its clips");
    editor.key("Home");
}

/// What the rows of a list say.
inline QStringList rows_of(Editor& editor, const QString& list) {
    const QAbstractItemModel& model = *editor.find<QListView>(list).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) rows += model.index(row, 0).data().toString();
    return rows;
}

}  // namespace test
