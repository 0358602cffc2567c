#include "core/formats/formats.hpp"
#include "runtime/base/limits.hpp"
#include "ui/atlas/atlas_view.hpp"
#include "ui/atlas/settings_rows.hpp"

namespace flipsheet::ui {
namespace {

using Packing = core::PackOptions;

template <class Value>
void set_packing(Session& session, const QString& name, Value Packing::*option, Value value) {
    session.edit(name, [&](core::Project& project) { project.output.packing.*option = value; });
}

QWidget* number_field(Session& session, const About& about, int Packing::*option, int least, int most) {
    const auto read = [&session, option] { return QString::number(session.project().output.packing.*option); };
    const auto write = [=, &session](const QString& text) {
        set_packing(session, about.name, option, parse_whole(text, least, most));
    };
    return new Field{session, about, read, write};
}

QStringList format_titles() {
    QStringList titles;
    for (const core::Writer& writer : core::writers()) titles += qt(writer.title);
    return titles;
}

int format_index(const Session& session) {
    for (std::size_t i = 0; i < core::writers().size(); ++i)
        if (core::writers()[i].name == session.project().output.format) return static_cast<int>(i);
    return 0;
}

void set_format(Session& session, int index) {
    const core::Writer& writer = core::writers()[static_cast<std::size_t>(index)];
    session.edit(tr("Format"), [&](core::Project& project) { core::choose_format(project.output, writer.name); });
}

/// In the order of `Effort`.
QStringList effort_titles() { return {tr("Fast"), tr("Normal"), tr("Best")}; }

int effort_index(const Session& session) { return static_cast<int>(session.project().output.packing.effort); }

void set_effort(Session& session, int index) {
    set_packing(session, tr("Effort"), &Packing::effort, static_cast<core::Effort>(index));
}

QWidget* place_row(const Exporter& exporter) {
    auto* place = new ShortLabel;
    QObject::connect(&exporter, &Exporter::packed, place, [place, &exporter] {
        const auto target = attempt([&] { return exporter.target(); });
        place->show_text(target ? path_text(target->filename()) : QString{});
        if (target) place->setToolTip(plain_tip(path_text(*target)));
    });
    return row({place, nullptr, button(exporter.actions().export_as, tr("Change…"))});
}

void add_export_rows(QFormLayout* rows, Session& session, const Exporter& exporter, QWidget* engine) {
    const Choice format{
        .about = {"format", tr("Format"), tr("The kind of atlas to write")},
        .options = format_titles,
        .read = format_index,
        .write = set_format,
    };
    const About on_save{"on_save", tr("Export on save"), exporter.actions().on_save->toolTip()};
    rows->addRow(label(tr("EXPORT"), "heading"));
    rows->addRow(engine);
    rows->addRow(drop_down(session, format));
    rows->addRow(place_row(exporter));
    rows->addRow(check_box(session, on_save, exports_on_save, set_export_on_save));
}

void add_packing_numbers(QFormLayout* rows, Session& session) {
    const About max_size{"max_size", tr("Largest page"), tr("The longest side of a page, in pixels")};
    const About padding{"padding", tr("Padding"), tr("The empty gap between neighbours")};
    const About extrude{
        "extrude", tr("Extrude"),
        tr("How far each frame's edge is repeated, so that filtering takes no colour from a neighbour")};
    const About border{"border", tr("Border"), tr("The empty gap round a page")};
    const Choice effort{
        .about = {"effort", tr("Effort"), tr("How hard to search and compress")},
        .options = effort_titles,
        .read = effort_index,
        .write = set_effort,
    };
    add_row(rows, number_field(session, max_size, &Packing::max_size, 1, limits::image_side));
    add_row(rows, number_field(session, padding, &Packing::padding, 0, core::widest_gap));
    add_row(rows, number_field(session, extrude, &Packing::extrude, 0, core::widest_gap));
    add_row(rows, number_field(session, border, &Packing::border, 0, core::widest_gap));
    add_row(rows, drop_down(session, effort));
}

void add_packing_switches(QFormLayout* rows, Session& session) {
    const About trim{"trim", tr("Trim transparent edges"), tr("Store only the part of each frame that holds art")};
    const About bleed{"bleed", tr("Bleed colour"),
                      tr("Give transparent pixels the nearest colour, against dark fringes under linear filtering")};
    const About rotate{"rotate", tr("Allow rotation"),
                       tr("Let frames be stored turned. Phaser and Godot cannot use that.")};
    const About pot{"pot", tr("Power-of-two pages"), tr("Make each side of a page a power of two")};
    const About used_only{"used_only", tr("Used frames only"),
                          tr("Leave out frames that are neither in a clip nor renamed")};
    rows->addRow(packing_switch(session, trim, &Packing::trim));
    rows->addRow(packing_switch(session, bleed, &Packing::bleed));
    rows->addRow(packing_switch(session, rotate, &Packing::rotate));
    rows->addRow(packing_switch(session, pot, &Packing::power_of_two));
    rows->addRow(packing_switch(session, used_only, &Packing::used_only));
}

}  // namespace

QWidget* packing_switch(Session& session, const About& about, bool Packing::*option) {
    const auto read = [&session, option] { return session.project().output.packing.*option; };
    const auto write = [=, &session](bool on) { set_packing(session, about.name, option, on); };
    return check_box(session, about, read, write);
}

QWidget* atlas_page(AtlasView& view, Session& session, const Exporter& exporter) {
    const EngineWidgets engine = engine_widgets(session, exporter);
    auto* panel = new QWidget;
    QFormLayout* rows = form(panel);
    add_export_rows(rows, session, exporter, engine.choice);
    rows->addRow(label(tr("PACKING"), "heading"));
    add_packing_numbers(rows, session);
    add_packing_switches(rows, session);
    rows->addRow(label(tr("FOR A WHOLE GAME"), "heading"));
    add_game_rows(rows, session);
    QWidget* area = scrolling(panel);
    area->setFixedWidth(220);
    return row({stacked({&view, engine.lines}), area}, {}, 0);
}

}  // namespace flipsheet::ui
