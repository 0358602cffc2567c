#include "ui/files/characters.hpp"

#include "core/base/names.hpp"
#include "core/edits/layouts.hpp"
#include "core/edits/looks.hpp"
#include "core/sources/scan.hpp"
#include "ui/model/wording.hpp"

#include <QMenu>

#include <algorithm>

namespace flipsheet::ui {
namespace {

void use_layout(Session& session, const std::string& source, const core::SheetLayout& layout) {
    session.edit_slowly(tr("Use layout"), [&session, source, &layout](core::Project& project) -> Action {
        core::Notes notes;
        const core::Names clips = core::apply_layout(project, source, layout, notes);
        return [&session, source, &layout, clips, notes] {
            session.set_guess(source, {});
            show_off(session, clips);
            const QString made = qt(core::counted(clips.size(), "clip"));
            session.tell_of_edit(tr("%1: made %2").arg(qt(layout.title), made), notes, source);
        };
    });
}

const core::SheetLayout* layout_to_offer(const Session& session, const std::string& source) {
    const auto index = core::find_source(session.project(), source);
    return index && session.project().sources[*index]->is_sheet() ? core::layout_that_fits(session.project(), source)
                                                                  : nullptr;
}

void use_fitting_layout(Session& session) {
    const core::SheetLayout* layout = layout_to_offer(session, session.selection().source);
    if (!layout)
        refuse(
            tr("No layout plainly fits this sheet, or its clips are already yours. Choose one under Slice > Layout."));
    use_layout(session, session.selection().source, *layout);
}

/// The first sheet in the folder called body; empty unless every image is in such a folder, and there are others.
fs::path body_sheet_in(const fs::path& folder) {
    const auto is_body = [](const QString& name) { return name.compare("body", Qt::CaseInsensitive) == 0; };
    const std::vector<fs::path> entries = core::entries_of(folder);
    if (std::none_of(entries.begin(), entries.end(),
                     [&](const fs::path& entry) { return is_body(path_text(entry.filename())); }))
        return {};
    fs::path body;
    bool others = false;
    for (const std::string& image : core::FolderScan{folder}.images) {
        const QStringList parts = qt(image).split('/');
        if (parts.size() != 2) return {};
        if (is_body(parts[0]) && body.empty()) body = folder / path_of(qt(image));
        others = others || !is_body(parts[0]);
    }
    return others ? body : fs::path{};
}

core::Project dressed_character(const fs::path& folder, const fs::path& body, core::Findings& findings) {
    core::Project project = core::open_inputs({body}, {}, findings);
    const std::string source = project.sources.at(0)->id;
    if (const core::SheetLayout* layout = core::layout_that_fits(project, source)) {
        findings = {};
        core::apply_layout(project, source, *layout, findings.notes);
        findings.notes.remarks.emplace_back(tr("laid out as %1").arg(qt(layout->title)).toStdString());
    }
    core::add_dropped_looks(project, {folder}, findings.notes, source);
    return project;
}

}  // namespace

void add_layout_commands(Commands& commands) {
    QMenu* menu = commands.add_menu(Section::slice_clips, tr("Lay&out"));
    menu->setToolTipsVisible(true);
    const Command fitting{
        .id = "fitting_layout",
        .text = tr("The One That &Fits"),
        .tip = tr("Slice, name and time the sheet by the convention that it seems to follow"),
        .keys = "Ctrl+L",
        .run = use_fitting_layout,
        .enabled = has_sheet,
    };
    commands.add(menu, fitting);
    menu->addSeparator();
    for (const core::SheetLayout& layout : core::sheet_layouts()) {
        const Command command{
            .id = "layout_" + qt(layout.name),
            .text = qt(layout.title),
            .tip = tr("Slice, name and time the sheet by this convention"),
            .run = [&layout](Session& session) { use_layout(session, session.selection().source, layout); },
            .enabled = has_sheet,
        };
        commands.add(menu, command);
    }
}

void offer_layout(Session& session, const std::string& source, Notice& notice) {
    const core::SheetLayout* layout = layout_to_offer(session, source);
    if (!layout) return;
    notice.text += (notice.text.isEmpty() ? "" : "; ") + tr("This sheet fits a layout: %1").arg(qt(layout->title));
    notice.offers.insert(notice.offers.begin(), Notice::Offer{tr("Use its clips"), [&session, source, layout] {
                                                                  use_layout(session, source, *layout);
                                                              }});
}

void show_off(Session& session, const core::Names& clips) {
    if (clips.empty()) return;
    const auto walks = [](const std::string& clip) { return qt(clip).contains("walk", Qt::CaseInsensitive); };
    const auto walk = std::find_if(clips.begin(), clips.end(), walks);
    const std::string clip = session.sets().turned(walk == clips.end() ? clips[0] : *walk, Facing::down);
    session.select_clips({clip}, clip);
    session.transport().play();
}

std::optional<core::Project> open_character(const fs::path& folder, core::Findings& findings) {
    const fs::path body = body_sheet_in(folder);
    if (body.empty()) return {};
    core::Findings found;
    auto project = attempt([&] { return dressed_character(folder, body, found); });
    if (!project) {
        findings.notes.remarks.emplace_back(
            tr("opened as a pack, not as one character: %1").arg(words_for(project.error())).toStdString());
        return {};
    }
    // A body of one frame is more likely the first of a run.
    if (project->slots.empty() || project->sources[0]->frames.size() < 2) return {};
    findings = std::move(found);
    return std::move(*project);
}

}  // namespace flipsheet::ui
