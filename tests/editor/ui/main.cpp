#include "support/files.hpp"
#include "support/suite.hpp"
#include "ui/look/theme.hpp"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

int main(int argc, char** argv) {
    // Settings and autosaves stay out of the user's own. A child that a test starts shares its parent's.
    const test::Scratch home;
    const bool is_child = qEnvironmentVariableIsSet("FLIPSHEET_TEST_CHILD");
    if (!is_child)
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, test::qt(home.path()).toUtf8());
    qputenv("SDL_VIDEODRIVER", "dummy");
    const QApplication application{argc, argv};
    // Windows and macOS ignore those variables, so there it is the name that keeps them apart.
    QApplication::setOrganizationName("flipsheet-" + QDir{qEnvironmentVariable("XDG_DATA_HOME")}.dirName());
    QApplication::setApplicationName("flipsheet-editor");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
    const auto clean_up = qScopeGuard([&] {
        if (!is_child) QDir{QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)}.removeRecursively();
    });
    flipsheet::ui::apply_saved_theme();
    return test::run_suites(argc, argv);
}
