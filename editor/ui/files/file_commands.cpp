#include "ui/files/characters.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/files/files.hpp"

#include <QMenu>

namespace flipsheet::ui {
namespace {

/// One folder, or none when the dialog is cancelled.
QStringList chosen_folder(QWidget* window, const QString& title) {
    const QString folder = ask_for_folder(window, title);
    return folder.isEmpty() ? QStringList{} : QStringList{folder};
}

void open_files(Files* files, QWidget* window) { files->open(ask_for_inputs(window, tr("Open"), true)); }
void open_folder(Files* files, QWidget* window) { files->open(chosen_folder(window, tr("Open Folder"))); }

void open_folder_of_sheets(Files* files, QWidget* window) {
    files->open(chosen_folder(window, tr("Open Folder of Sheets")), {.sheets = true});
}

void add_files(Files* files, QWidget* window) { files->add(ask_for_inputs(window, tr("Add Art"), false)); }
void add_folder(Files* files, QWidget* window) { files->add(chosen_folder(window, tr("Add Folder"))); }

void open_sample(Files* files) {
    const QStringList found = Files::samples().mid(0, 1);
    if (found.isEmpty()) refuse(tr("The samples are not installed."));
    files->open(found);
}

void list_recent(Files* files, QMenu* menu) {
    menu->clear();
    for (const QString& path : Files::recent())
        menu->addAction(without_mnemonics(path), files, [files, path] { files->open({path}); });
    if (menu->isEmpty()) menu->addAction(tr("Nothing yet"))->setEnabled(false);
}

void add_opening_commands(Commands& commands, Files& files, FileActions& actions) {
    const Command open_command{
        .id = "open",
        .text = tr("&Open…"),
        .tip = tr("Open a project, a sheet, images or another tool's file"),
        .keys = "Ctrl+O",
        .run = std::bind_front(open_files, &files, commands.window()),
        .enabled = always,
    };
    actions.open = commands.add(Section::file_open, open_command);
    const Command open_folder_command{
        .id = "open_folder",
        .text = tr("Open &Folder…"),
        .tip = tr("Open a folder of frames or strips"),
        .keys = "Ctrl+Shift+O",
        .run = std::bind_front(open_folder, &files, commands.window()),
        .enabled = always,
    };
    actions.open_folder = commands.add(Section::file_open, open_folder_command);
    const Command open_sheets_command{
        .id = "open_sheets",
        .text = tr("Open Folder of S&heets…"),
        .tip = tr("Slice each image of a folder, and make a clip of each"),
        .run = std::bind_front(open_folder_of_sheets, &files, commands.window()),
        .enabled = always,
    };
    commands.add(Section::file_open, open_sheets_command);
    QMenu* recent = commands.add_menu(Section::file_open, tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { list_recent(&files, recent); });
    const Command sample_command{
        .id = "sample",
        .text = tr("Open the &Sample"),
        .tip = tr("Open a character with clips, boxes and events to try things on"),
        .run = std::bind_front(open_sample, &files),
        .enabled = always,
    };
    commands.add(Section::help, sample_command);
}

}  // namespace

FileActions add_file_commands(Commands& commands, Files& files) {
    FileActions actions;
    add_opening_commands(commands, files, actions);
    add_layout_commands(commands);
    const Command save_command{
        .id = "save",
        .text = tr("&Save"),
        .tip = tr("Save the project"),
        .keys = "Ctrl+S",
        .run = std::bind_front(&Files::save, &files),
    };
    commands.add(Section::file_save, save_command);
    const Command save_as_command{
        .id = "save_as",
        .text = tr("Save &As…"),
        .tip = tr("Save the project under another name"),
        .keys = "Ctrl+Shift+S",
        .run = std::bind_front(&Files::save_as, &files),
    };
    commands.add(Section::file_save, save_as_command);
    const Command close_command{
        .id = "close",
        .text = tr("&Close"),
        .tip = tr("Close the project"),
        .keys = "Ctrl+W",
        .run = std::bind_front(&Files::close, &files),
    };
    commands.add(Section::file_save, close_command);
    const Command add_source_command{
        .id = "add_source",
        .text = tr("A&dd Art…"),
        .tip = tr("Add sheets, images or other tools' files to this project"),
        .keys = "Ctrl+I",
        .run = std::bind_front(add_files, &files, commands.window()),
    };
    actions.add_art = commands.add(Section::file_sources, add_source_command);
    const Command add_folder_command{
        .id = "add_folder",
        .text = tr("Add Fo&lder…"),
        .tip = tr("Add a folder of frames or strips to this project"),
        .run = std::bind_front(add_folder, &files, commands.window()),
    };
    commands.add(Section::file_sources, add_folder_command);
    const Command quit_command{
        .id = "quit",
        .text = tr("&Quit"),
        .tip = tr("Leave Flipsheet"),
        .keys = "Ctrl+Q",
        .run = std::bind_front(&QWidget::close, commands.window()),
        .enabled = always,
    };
    commands.add(Section::file_quit, quit_command);
    return actions;
}

}  // namespace flipsheet::ui
