#include "ui/files/dialogs.hpp"

#include "core/formats/formats.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace flipsheet::ui {
namespace {

QString input_filter(bool projects_too) {
    QStringList patterns;
    if (projects_too) patterns += "*.flipsheet";
    for (const std::string& extension : core::source_extensions()) patterns += "*" + qt(extension);
    return (projects_too ? tr("Projects and art (%1)") : tr("Art (%1)")).arg(patterns.join(' ')) + ";;" +
           tr("All files (*)");
}

QString last_folder() { return QFileInfo{QSettings{}.value("recent").toStringList().value(0)}.absolutePath(); }

}  // namespace

QStringList ask_for_inputs(QWidget* parent, const QString& title, bool projects_too) {
    return QFileDialog::getOpenFileNames(parent, title, last_folder(), input_filter(projects_too));
}

QString ask_for_folder(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title, last_folder());
}

fs::path ask_for_art(QWidget* parent, const QString& title, const core::Source& like) {
    const QString folder = path_text(like.path.parent_path());
    return path_of(like.is_folder() ? QFileDialog::getExistingDirectory(parent, title, folder)
                                    : QFileDialog::getOpenFileName(parent, title, folder, input_filter(false)));
}

fs::path ask_where_to_save(QWidget* parent, const QString& title, const fs::path& suggestion, const QString& filter) {
    QFileDialog dialog{parent, title, path_text(suggestion), filter};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(path_text(suggestion.extension()));
    if (dialog.exec() != QDialog::Accepted) return {};
    fs::path path = core::spelt_path(path_of(dialog.selectedFiles().value(0)));
    if (filter.contains("*" + qt(core::extension_of(path)))) return path;
    // A name such as `hero.v2` has no extension of ours yet, so the dialog has not asked about replacing this file.
    path += suggestion.extension();
    const bool kept =
        core::path_exists(path) &&
        ask_to_choose(parent, tr("%1 already exists.").arg(path_text(path.filename())), {tr("Replace")}) != 0;
    return kept ? fs::path{} : path;
}

fs::path ask_where_to_export(QWidget* parent, const QString& title, const fs::path& suggestion,
                             const core::Project& project) {
    const core::Writer& writer = core::writer_named(project.output.format);
    return ask_where_to_save(parent, title, suggestion, qt(writer.title) + " (*" + qt(writer.extension) + ")");
}

void refuse_to_replace_art(const core::Project& project, const fs::path& path) {
    if (core::is_art_of(project, path))
        throw Error(path, tr("this is one of the sources, which are never written to").toStdString());
}

int ask_to_choose(QWidget* parent, const QString& question, const QStringList& buttons) {
    QMessageBox box{QMessageBox::NoIcon, tr("Flipsheet"), {}, QMessageBox::Cancel, parent};
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QList<QPushButton*> made;
    for (const QString& text : buttons)
        made += box.addButton(text, made.empty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    box.setDefaultButton(made[0]);
    box.exec();
    return static_cast<int>(made.indexOf(qobject_cast<QPushButton*>(box.clickedButton())));
}

void show_lines(QWidget* parent, const QString& title, const QStringList& lines) {
    QDialog dialog{parent};
    dialog.setWindowTitle(title);
    dialog.resize(640, 320);
    auto* text = new QPlainTextEdit{lines.join("\n\n")};
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Close};
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout{&dialog};
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog.exec();
}

}  // namespace flipsheet::ui
