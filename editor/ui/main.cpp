#include "ui/look/theme.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace flipsheet::ui;
    const QApplication application{argc, argv};
    QApplication::setOrganizationName("flipsheet");
    QApplication::setApplicationName("flipsheet-editor");
    QApplication::setApplicationVersion(FLIPSHEET_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("Slices sprite sheets, times clips and exports atlases."));
    parser.addPositionalArgument("INPUT", QObject::tr("A project, a sheet, a folder of images or an atlas."),
                                 "[INPUT...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    apply_saved_theme();
    MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty()) window.open(parser.positionalArguments());
    return QApplication::exec();
}
