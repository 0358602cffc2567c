// The export settings that matter once a game has many characters, or several sizes of screen.
#include "core/export/scales.hpp"
#include "ui/atlas/settings_rows.hpp"

#include <QFileDialog>

namespace flipsheet::ui {
namespace {

QString scales_of(const Session& session) { return qt(core::scales_text(session.project().output.scales)); }

void set_scales(Session& session, const QString& text) {
    const std::vector<double> scales = core::parse_scales(text.toStdString());
    session.edit(tr("Scales"), [&](core::Project& project) { project.output.scales = scales; });
}

/// In the order of `Resampling`.
QStringList resampling_titles() { return {tr("To suit the art"), tr("Smooth"), tr("Nearest pixel")}; }

int resampling_index(const Session& session) { return static_cast<int>(session.project().output.resampling); }

void set_resampling(Session& session, int index) {
    session.edit(tr("Resampling"),
                 [&](core::Project& project) { project.output.resampling = static_cast<core::Resampling>(index); });
}

/// In the order of `PageFormat`.
QStringList image_titles() { return {tr("PNG"), tr("WebP")}; }

int image_index(const Session& session) { return static_cast<int>(session.project().output.packing.image); }

void set_image(Session& session, int index) {
    session.edit(tr("Page files"),
                 [&](core::Project& project) { project.output.packing.image = static_cast<core::PageFormat>(index); });
}

void ask_for_projects(Session& session, QWidget* parent) {
    const fs::path own = session.document().path();
    if (own.empty())
        throw Error(tr("save the project first: in a shared atlas its name goes before its clips'").toStdString());
    std::vector<fs::path> with = session.project().output.with;
    for (const QString& name : QFileDialog::getOpenFileNames(
             parent, tr("Share the Atlas With"), path_text(own.parent_path()), tr("Projects (*.flipsheet)"))) {
        const fs::path file = core::full_path(path_of(name));
        core::check_can_join(file);
        const auto is_it = [&](const fs::path& other) { return core::same_file(other, file); };
        if (!is_it(own) && std::none_of(with.begin(), with.end(), is_it)) with.push_back(file);
    }
    if (with != session.project().output.with)
        session.edit(tr("Share the atlas"), [&](core::Project& project) { project.output.with = with; });
}

QWidget* shared_row(Session& session, const fs::path& file) {
    auto* name = new ShortLabel;
    name->show_text(qt(core::stem_of(file)));
    name->setToolTip(plain_tip(path_text(file)));
    const About about{"unshare " + qt(core::stem_of(file)), tr("Remove"), tr("Leave this project out of the atlas")};
    const auto remove = [&session, file] {
        session.edit(tr("Stop sharing the atlas"),
                     [&](core::Project& project) { std::erase(project.output.with, file); });
    };
    return row({name, nullptr, button(session, about, remove)});
}

/// A line for each project that shares the atlas.
QWidget* shared_list(Session& session) {
    auto* list = new QWidget;
    QVBoxLayout* lines = column(list, {});
    follow(session, list, [&session, lines, shown = std::make_shared<std::vector<fs::path>>()] {
        if (*shown == session.project().output.with) return;
        *shown = session.project().output.with;
        clear(lines);
        for (const fs::path& file : *shown) lines->addWidget(shared_row(session, file));
    });
    return list;
}

}  // namespace

void add_game_rows(QFormLayout* rows, Session& session) {
    const About scales{"scales", tr("Scales"),
                       tr("An atlas is written at each: \"1, 0.5\" gives hero.json and hero@0.5x.json")};
    const Choice resampling{
        .about = {"resampling", tr("Resampling"), tr("How frames are scaled. Pixel art suits the nearest pixel.")},
        .options = resampling_titles,
        .read = resampling_index,
        .write = set_resampling,
    };
    const Choice image{
        .about = {"page_image", tr("Page files"),
                  tr("Both are lossless. WebP is smaller, but not every engine reads it.")},
        .options = image_titles,
        .read = image_index,
        .write = set_image,
    };
    const About dice{"dice", tr("Dice frames"),
                     tr("Save texture memory by storing only the pieces that differ and are not empty. Other engines' "
                        "own loaders cannot draw them.")};
    const About premultiply{"premultiply", tr("Premultiply alpha"), tr("Multiply the pages' colours by their alpha")};
    const About share{"share_atlas", tr("Share with projects…"),
                      tr("Put other projects into this atlas, so that a game draws them all in one call")};
    add_row(rows, new Field{session, scales, [&session] { return scales_of(session); },
                            [&session](const QString& text) { set_scales(session, text); }});
    QWidget* how = drop_down(session, resampling);
    add_row(rows, how);
    rows->setRowVisible(how, false);
    follow(session, how, [&session, rows, how] {
        rows->setRowVisible(how, session.project().output.scales != core::ExportSettings{}.scales);
    });
    add_row(rows, drop_down(session, image));
    rows->addRow(packing_switch(session, dice, &core::PackOptions::dice));
    rows->addRow(packing_switch(session, premultiply, &core::PackOptions::premultiply));
    rows->addRow(
        row({button(session, share, [&session, rows] { ask_for_projects(session, rows->parentWidget()); }), nullptr}));
    rows->addRow(shared_list(session));
}

}  // namespace flipsheet::ui
