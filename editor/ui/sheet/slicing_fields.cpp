#include "ui/sheet/sheet_view.hpp"
#include "ui/sheet/slicing_controls.hpp"
#include "ui/widgets/controls.hpp"

#include "runtime/base/text.hpp"

namespace flipsheet::ui {
namespace {

using ShowSlicing = std::function<QString(const core::Source&)>;
using ChangeSlicing = std::function<void(core::Slicing&, const std::string& text, Size sheet)>;

QWidget* slicing_field(Session& session, const About& about, int width, bool of_grid, const ShowSlicing& show,
                       const ChangeSlicing& change) {
    const auto write = [&session, name = about.name, change](const QString& text) {
        const Size size = session.sheet() ? session.sheet()->image->size() : Size{};
        session.document().try_out(
            name, resliced(session, [&](core::Slicing& slicing) { change(slicing, text.toStdString(), size); }));
    };
    const auto read = [&session, of_grid, show]() -> std::optional<QString> {
        const core::Source* source = of_grid ? session.sheet() : session.source();
        if (!source) return {};
        return of_grid && source->slicing.kind != core::Slicing::Kind::grid ? QString{} : show(*source);
    };
    auto* field = new Field{session, about, read, write};
    field->set_live(write);
    field->setFixedWidth(width);
    field->setAlignment(Qt::AlignCenter);
    field->setPlaceholderText(of_grid ? "–" : tr("none"));
    return row({label(about.name), field}, {4, 0, 0, 0}, 6);
}

QWidget* gap_field(Session& session, const About& about, Size core::Grid::*member) {
    return slicing_field(
        session, about, 52, true,
        [member](const core::Source& source) {
            return point_label({(source.slicing.grid.*member).w, (source.slicing.grid.*member).h});
        },
        [member](core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
            if (slicing.kind != core::Slicing::Kind::grid) refuse(tr("type a cell size first"));
            slicing.grid.*member = core::parse_gap(text);
            slicing.grid.end_margin = {};
        });
}

}  // namespace

QWidget* grid_fields(Commands& commands) {
    Session& session = commands.session();
    return row({slicing_field(
                    session, {"cell", tr("Cell"), tr("The width and height of a cell, such as 32x48")}, 84, true,
                    [](const core::Source& source) { return size_label(source.slicing.grid.cell); },
                    [](core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
                        slicing.kind = core::Slicing::Kind::grid;
                        slicing.grid.cell = core::parse_cell(text);
                        slicing.grid.end_margin = {};
                    }),
                gap_field(session, {"margin", tr("Margin"), tr("Pixels before the first cell: one number, or x, y")},
                          &core::Grid::margin),
                gap_field(session, {"spacing", tr("Spacing"), tr("Pixels between cells: one number, or x, y")},
                          &core::Grid::spacing)});
}

QWidget* key_fields(Commands& commands) {
    Session& session = commands.session();
    return row(
        {slicing_field(
             session, {"shape", tr("Grid"), tr("Columns and rows, such as 8x4: another way to give the cell")}, 64,
             true,
             [](const core::Source& source) {
                 return size_label(core::grid_shape(source.slicing.grid, source.image->size()));
             },
             [](core::Slicing& slicing, const std::string& text, Size sheet) {
                 slicing.kind = core::Slicing::Kind::grid;
                 slicing.grid = core::grid_of_shape(slicing.grid, core::parse_shape(text), sheet);
             }),
         slicing_field(
             session, {"key", tr("Key"), tr("The colour that is transparent, such as #ff00ff")}, 72, false,
             [](const core::Source& source) {
                 return source.slicing.key ? qt(core::colour_text(*source.slicing.key)) : QString{};
             },
             [](core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
                 slicing.key = squeezed(text).empty() || squeezed(text) == "none"
                                   ? std::nullopt
                                   : std::optional{core::parse_colour(text)};
             }),
         icon_button(commands["tool_key"], Icon::key),
         slicing_field(
             session,
             {"tolerance", tr("Tolerance"), tr("How far each channel may be from the key colour, from 0 to 255")}, 38,
             false, [](const core::Source& source) { return QString::number(source.slicing.tolerance); },
             [](core::Slicing& slicing, const std::string& text, Size /*sheet*/) {
                 slicing.tolerance = parse_whole(qt(text), 0, 255);
             })});
}

}  // namespace flipsheet::ui
