#include "core/formats/formats.hpp"
#include "ui/atlas/atlas_view.hpp"
#include "ui/widgets/controls.hpp"

#include "runtime/base/limits.hpp"

namespace flipsheet::ui {

QWidget* export_settings(Commands& commands, const Exporter& exporter) {
    using Pack = core::PackOptions;
    Session& session = commands.session();
    auto* panel = new QWidget;
    QFormLayout* rows = form(panel);
    const auto set = [&session](const QString& name, auto member, auto value) {
        session.edit(name, [&](core::Project& project) { project.output.packing.*member = value; });
    };
    const auto number = [&](const About& about, int Pack::*member, int least, int most) {
        add_row(rows,
                new Field{session, about,
                          [&session, member] { return QString::number(session.project().output.packing.*member); },
                          [=](const QString& text) { set(about.name, member, parse_whole(text, least, most)); }});
    };
    const auto toggle = [&](const About& about, bool Pack::*member) {
        rows->addRow(check_box(
            session, about, [&session, member] { return session.project().output.packing.*member; },
            [=](bool on) { set(about.name, member, on); }));
    };

    QStringList formats;
    for (const core::Writer& writer : core::writers()) formats += qt(writer.title);
    rows->addRow(label(tr("EXPORT"), "heading"));
    rows->addRow(choice(
        session, {"format", tr("Format"), tr("The kind of atlas to write")}, [formats] { return formats; },
        [&session] {
            int index = 0;
            for (int i = 0; i < std::ssize(core::writers()); ++i)
                if (core::writers()[static_cast<std::size_t>(i)].name == session.project().output.format) index = i;
            return index;
        },
        [&session](int index) {
            session.edit(tr("Format"), [&](core::Project& project) {
                const core::Writer& writer = core::writers()[static_cast<std::size_t>(index)];
                project.output.format = writer.name;
                if (!project.output.path.empty()) project.output.path.replace_extension(writer.extension);
            });
        }));
    auto* place = new ShortLabel;
    QObject::connect(&exporter, &Exporter::packed, place, [place, &exporter] {
        const auto target = attempt([&] { return exporter.target(); });
        place->show_text(target ? path_text(target->filename()) : QString{});
        if (target) place->setToolTip(plain_tip(path_text(*target)));
    });
    rows->addRow(row({place, nullptr, button(commands["export_as"], tr("Change…"))}));
    rows->addRow(check_box(
        session, {"on_save", tr("Export on save"), commands["export_on_save"]->toolTip()},
        [&session] { return session.project().output.on_save; },
        [&commands](bool /*on*/) { commands["export_on_save"]->trigger(); }));

    rows->addRow(label(tr("PACKING"), "heading"));
    number({"max_size", tr("Largest page"), tr("The longest side of a page, in pixels")}, &Pack::max_size, 1,
           limits::image_side);
    number({"padding", tr("Padding"), tr("The empty gap between neighbours")}, &Pack::padding, 0, core::widest_gap);
    number({"extrude", tr("Extrude"),
            tr("How far each frame's edge is repeated, so that filtering takes no colour from a neighbour")},
           &Pack::extrude, 0, core::widest_gap);
    number({"border", tr("Border"), tr("The empty gap round a page")}, &Pack::border, 0, core::widest_gap);
    add_row(rows, choice(
                      session, {"effort", tr("Effort"), tr("How hard to search and compress")},
                      [] {
                          return QStringList{tr("Fast"), tr("Normal"), tr("Best")};
                      },
                      [&session] { return static_cast<int>(session.project().output.packing.effort); },
                      [set](int index) { set(tr("Effort"), &Pack::effort, static_cast<core::Effort>(index)); }));
    toggle({"trim", tr("Trim transparent edges"), tr("Store only the part of each frame that holds art")}, &Pack::trim);
    toggle({"bleed", tr("Bleed colour"),
            tr("Give transparent pixels the nearest colour, against dark fringes under linear filtering")},
           &Pack::bleed);
    toggle({"rotate", tr("Allow rotation"), tr("Let frames be stored turned. Phaser and Godot cannot use that.")},
           &Pack::rotate);
    toggle({"pot", tr("Power-of-two pages"), tr("Make each side of a page a power of two")}, &Pack::power_of_two);
    toggle({"used_only", tr("Used frames only"), tr("Leave out frames that are neither in a clip nor renamed")},
           &Pack::used_only);
    QWidget* area = scrolling(panel);
    area->setFixedWidth(220);
    return area;
}

}  // namespace flipsheet::ui
