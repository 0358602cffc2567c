#include "core/base/names.hpp"
#include "runtime/base/text.hpp"
#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/controls.hpp"

namespace flipsheet::ui {
namespace {

/// A field that shows one part of the current source's slicing, and changes it.
struct SlicingField {
    About about;
    int width = 52;
    bool of_grid = true;  ///< It is empty for a sheet that has no grid, and disabled for what is not a sheet.
    QString (*show)(const core::Source& source) = nullptr;
    void (*change)(core::Slicing& slicing, const std::string& text, Size sheet) = nullptr;

    std::optional<QString> read(const Session& session) const {
        const core::Source* source = of_grid ? session.sheet() : session.source();
        if (!source) return {};
        return of_grid && source->slicing.kind != core::Slicing::Kind::grid ? QString{} : show(*source);
    }

    void write(Session& session, const QString& text) const {
        const Size size = session.sheet() ? session.sheet()->image->size() : Size{};
        const auto typed = [&](core::Slicing& slicing) { change(slicing, text.toStdString(), size); };
        session.document().try_out(about.name, resliced(session, typed));
    }
};

QWidget* labelled(Session& session, const SlicingField& part) {
    const Field::Write write = std::bind_front(&SlicingField::write, part);
    auto* field = new Field{session, part.about, std::bind_front(&SlicingField::read, part), write};
    field->set_live(write);
    field->setFixedWidth(part.width);
    field->setAlignment(Qt::AlignCenter);
    field->setPlaceholderText(part.of_grid ? "–" : tr("none"));
    return row({label(part.about.name), field}, {4, 0, 0, 0}, 6);
}

QString show_cell(const core::Source& source) { return size_label(source.slicing.grid.cell); }

void change_cell(core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
    slicing.kind = core::Slicing::Kind::grid;
    slicing.grid.cell = core::parse_cell(text);
    slicing.grid.end_margin = {};
}

template <Size core::Grid::*Gap>
QString show_gap(const core::Source& source) {
    const Size gap = source.slicing.grid.*Gap;
    return point_label({gap.w, gap.h});
}

template <Size core::Grid::*Gap>
void change_gap(core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
    if (slicing.kind != core::Slicing::Kind::grid) refuse(tr("type a cell size first"));
    slicing.grid.*Gap = core::parse_gap(text);
    slicing.grid.end_margin = {};
}

QString show_shape(const core::Source& source) {
    return size_label(core::grid_shape(source.slicing.grid, source.image->size()));
}

void change_shape(core::Slicing& slicing, const std::string& text, Size sheet) {
    slicing.kind = core::Slicing::Kind::grid;
    slicing.grid = core::grid_of_shape(slicing.grid, core::parse_shape(text), sheet);
}

QString show_key(const core::Source& source) {
    return source.slicing.key ? qt(core::colour_text(*source.slicing.key)) : QString{};
}

void change_key(core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
    if (const std::size_t plus = text.find('+'); plus != std::string::npos) {
        slicing.key = core::parse_colour(core::trimmed(text.substr(0, plus)));
        slicing.second_key = core::parse_colour(core::trimmed(text.substr(plus + 1)));
        return;
    }
    const bool none = squeezed(text).empty() || squeezed(text) == "none";
    slicing.key = none ? std::nullopt : std::optional{core::parse_colour(text)};
}

QString show_tolerance(const core::Source& source) { return QString::number(source.slicing.tolerance); }

void change_tolerance(core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
    slicing.tolerance = parse_whole(qt(text), 0, 255);
}

QString show_second_key(const core::Source& source) {
    return source.slicing.second_key ? qt(core::colour_text(*source.slicing.second_key)) : QString{};
}

void change_second_key(core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
    const bool none = squeezed(text).empty() || squeezed(text) == "none";
    slicing.second_key = none ? std::nullopt : std::optional{core::parse_colour(text)};
}

template <std::optional<int> core::Joining::*Measure>
QString show_joining(const core::Source& source) {
    const auto value = source.slicing.joining.*Measure;
    return value ? QString::number(*value) : tr("auto");
}

template <std::optional<int> core::Joining::*Measure, int Least>
void change_joining(core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
    const bool automatic = squeezed(text).empty() || squeezed(text) == "auto";
    slicing.joining.*Measure = automatic ? std::nullopt : std::optional{parse_whole(qt(text), Least, 32767)};
}

bool has_second_key(const core::Slicing& slicing) { return slicing.second_key.has_value(); }

bool has_islands(const core::Slicing& slicing) {
    const auto is_gridless = [](const core::SheetRegion& region) { return region.cell == Size{}; };
    return slicing.kind == core::Slicing::Kind::islands &&
           (slicing.regions.empty() || std::any_of(slicing.regions.begin(), slicing.regions.end(), is_gridless));
}

bool has_gaps(const core::Slicing& slicing) { return !has_islands(slicing); }

/// The field shows only for the sheets that it applies to.
QWidget* labelled_when(Session& session, bool (*applies)(const core::Slicing&), const SlicingField& part) {
    QWidget* field = labelled(session, part);
    QWidget* holder = row({field}, {0, 0, 0, 0}, 0);
    field->hide();  // Or the window would grow to hold it before the first sheet shows.
    follow(session, holder,
           [&session, applies, field] { field->setVisible(session.sheet() && applies(session.sheet()->slicing)); });
    return holder;
}

}  // namespace

QWidget* grid_fields(Session& session) {
    const SlicingField cell{
        .about = {"cell", tr("Cell"), tr("The width and height of a cell, such as 32x48")},
        .width = 84,
        .show = show_cell,
        .change = change_cell,
    };
    const SlicingField margin{
        .about = {"margin", tr("Margin"), tr("Pixels before the first cell: one number, or x, y")},
        .show = show_gap<&core::Grid::margin>,
        .change = change_gap<&core::Grid::margin>,
    };
    const SlicingField spacing{
        .about = {"spacing", tr("Spacing"), tr("Pixels between cells: one number, or x, y")},
        .show = show_gap<&core::Grid::spacing>,
        .change = change_gap<&core::Grid::spacing>,
    };
    const SlicingField join{
        .about = {"join", tr("Join"), tr("How many pixels a sparkle may lie from its sprite")},
        .width = 44,
        .of_grid = false,
        .show = show_joining<&core::Joining::distance>,
        .change = change_joining<&core::Joining::distance, 0>,
    };
    const SlicingField least{
        .about = {"least", tr("Least"), tr("The least size of a sprite: smaller pieces join one")},
        .width = 44,
        .of_grid = false,
        .show = show_joining<&core::Joining::least>,
        .change = change_joining<&core::Joining::least, 1>,
    };
    // Islands have no margin or spacing, so their own fields take that room.
    return row({labelled(session, cell), labelled_when(session, has_gaps, margin),
                labelled_when(session, has_gaps, spacing), labelled_when(session, has_islands, join),
                labelled_when(session, has_islands, least)});
}

QWidget* key_fields(Session& session, QWidget* key_picker) {
    const SlicingField shape{
        .about = {"shape", tr("Grid"), tr("Columns and rows, such as 8x4: another way to give the cell")},
        .width = 64,
        .show = show_shape,
        .change = change_shape,
    };
    const SlicingField key{
        .about = {"key", tr("Key"), tr("The colour that is transparent, such as #ff00ff, or two: #ff00ff + #008080")},
        .width = 72,
        .of_grid = false,
        .show = show_key,
        .change = change_key,
    };
    const SlicingField tolerance{
        .about = {"tolerance", tr("Tolerance"), tr("How far each channel may be from the key colour, from 0 to 255")},
        .width = 38,
        .of_grid = false,
        .show = show_tolerance,
        .change = change_tolerance,
    };
    const SlicingField second_key{
        .about = {"second_key", tr("and"), tr("A second transparent colour, such as that between the cells")},
        .width = 72,
        .of_grid = false,
        .show = show_second_key,
        .change = change_second_key,
    };
    // In a narrow window the tabs beside these need the room.
    QWidget* tolerance_field = labelled(session, tolerance);
    QWidget* holder = row({tolerance_field}, {0, 0, 0, 0}, 0);
    follow(session, holder, [&session, tolerance_field] {
        const core::Source* source = session.source();
        tolerance_field->setVisible(source && (source->slicing.key || source->slicing.second_key));
    });
    return row({labelled(session, shape), labelled(session, key), labelled_when(session, has_second_key, second_key),
                key_picker, holder});
}

}  // namespace flipsheet::ui
